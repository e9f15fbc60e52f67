//! Keeps the chunks around a point cached, and evicts the far ones.

use rustc_hash::FxHashSet;

use super::JobQueue;
use crate::grid::{Area, Pos};
use crate::world::{Chunk, Chunks, World};

/// In chunks. At least 96 cells each way: beyond the widest view, and the minimap.
const LOAD_RADIUS: i32 = 3;
/// Wider, so that pacing over a chunk's border makes no work.
const KEEP_RADIUS: u32 = 5;

pub struct Streamer {
    queue: JobQueue<(Pos, Chunk), Chunk>,
    requested: FxHashSet<Pos>,
    spare_buffers: Vec<Chunk>,
    centre: Option<Pos>,
}

impl Streamer {
    pub fn new(world: &World) -> Streamer {
        let terrain = world.terrain().clone();
        Streamer {
            queue: JobQueue::new(move |(key, buffer): (Pos, Chunk)| buffer.refilled(&terrain, key)),
            requested: FxHashSet::default(),
            spare_buffers: Vec::new(),
            centre: None,
        }
    }

    pub fn update(&mut self, chunks: &mut Chunks, focus: Pos) {
        // The cells of a chunk that crashed are worked out on the spot, like any missing chunk's.
        for chunk in std::iter::from_fn(|| self.queue.poll()).flatten() {
            self.requested.remove(&chunk.key());
            chunks.add(chunk);
        }
        let centre = Chunk::key_of(focus);
        if self.centre.replace(centre) == Some(centre) {
            return;
        }
        self.spare_buffers.extend(chunks.evict(|key| key.chebyshev(centre) > KEEP_RADIUS));
        let mut wanted: Vec<_> = Area::around(centre, LOAD_RADIUS).cells().collect();
        wanted.sort_by_key(|key| key.manhattan(centre));
        for key in wanted {
            if !chunks.has(key) && self.requested.insert(key) {
                self.queue.submit((key, self.spare_buffers.pop().unwrap_or_default()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chunks_are_made_ahead_and_evicted_behind() {
        let mut world = World::new(crate::world::Terrain::open_country(1));
        let mut streamer = Streamer::new(&world);
        let mut settle_at = |world: &mut World, x| {
            crate::testing::wait_until(|| {
                streamer.update(&mut world.chunks, Pos::new(x, 0));
                streamer.requested.is_empty()
            });
        };
        settle_at(&mut world, 0);
        assert!(world.chunks.has(Pos::new(3, -3)) && !world.chunks.has(Pos::new(4, 0)));
        settle_at(&mut world, 10_000);
        assert!(!world.chunks.has(Pos::ORIGIN));
        assert_eq!(world.chunks.evict(|_| true).count(), 49);
    }
}
