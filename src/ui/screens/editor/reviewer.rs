//! Adds the solution and the difficulty to rooms that were saved before the solver had them. The store
//! remembers which those are, so neither a new draft nor a reload makes one go without.

use std::collections::VecDeque;

use crate::room::Room;
use crate::save::Store;
use crate::solver::review::{Review, review};
use crate::worker::LatestJob;

pub struct Reviewer {
    store: Store,
    /// The names of the rooms that wait.
    queue: VecDeque<String>,
    /// The name and the text of the room that is with the solver.
    current: Option<(String, String)>,
    job: LatestJob<Room, Review>,
    pub rewrites: usize,
}

/// A file of My rooms that has gained what the solver found.
pub struct Rewritten {
    pub name: String,
    pub text_before: String,
    pub room: Room,
}

impl Reviewer {
    pub fn new(store: Store) -> Reviewer {
        let queue = store.unreviewed_rooms().into();
        Reviewer { store, queue, current: None, job: LatestJob::new(review), rewrites: 0 }
    }

    pub fn add(&mut self, name: String) {
        if self.current.take_if(|(current, _)| *current == name).is_some() {
            self.job.cancel();
        }
        if !self.queue.contains(&name) {
            self.queue.push_back(name);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_busy() || !self.queue.is_empty()
    }

    pub fn update(&mut self) -> Option<Rewritten> {
        let reviewed = self.job.poll().and_then(|review| self.rewrite(review.room));
        while !self.job.is_busy()
            && let Some(name) = self.queue.pop_front()
        {
            // A file that has been typed in since would lose its comments.
            match self.store.load_room(&name).ok().filter(|room| room.source == room.to_text()) {
                Some(room) => {
                    self.current = Some((name, room.source.clone()));
                    self.job.submit(room);
                }
                None => _ = self.store.mark_unreviewed(&name, false),
            }
        }
        reviewed
    }

    /// A room that cannot be written keeps its mark, and is tried again at the next start.
    fn rewrite(&mut self, room: Room) -> Option<Rewritten> {
        let (name, text_before) = self.current.take()?;
        self.store.load_room(&name).ok().filter(|it| it.source == text_before)?;
        self.store.save_room(&room, Some((&name, &text_before))).ok()?;
        _ = self.store.mark_unreviewed(&name, false);
        self.rewrites += 1;
        Some(Rewritten { name, text_before, room })
    }
}
