//! The main loop's update while 200 hostiles are awake.

use std::time::Duration;

use rand::seq::SliceRandom;

use crate::{percentile, size, target, time_target, timed};
use powerwalk::internals::game::Command;
use powerwalk::internals::grid::{Area, Board, Breed, Cell, Floor, Grid, Piece, Pos, Value};
use powerwalk::internals::rules::Move;
use powerwalk::internals::save::{Autosave, Slot, Store};
use powerwalk::internals::session::Session;
use powerwalk::internals::testing::{adventure_with, rng};
use powerwalk::internals::world::Terrain;

const FRAMES: usize = 240;
const FRAME: f32 = 1.0 / 60.0;

pub fn run() -> bool {
    let (mut times, mut steps) = (Vec::new(), 0);
    for round in 0..size(5, 1) {
        let folder = tempfile::tempdir().unwrap();
        let autosave = Autosave::anew(&Store::new(Some(folder.path().into())).unwrap(), Slot(1));
        let mut session = Session::new(adventure_with(&crowd(round)), autosave);
        session.update_always(0.0);
        for frame in 0..FRAMES {
            std::thread::sleep(Duration::from_secs_f32(FRAME));
            let (events, seconds) = timed(|| {
                // Circling at a running pace, so that the worker always has a new plan to make.
                if frame % 5 == 0 {
                    _ = session.apply(&Command::Move(Move::SLIDES[frame / 5 % 4]));
                }
                session.update_always(FRAME);
                session.update_unpaused(FRAME)
            });
            steps += events.len();
            times.push(seconds * 1e3);
        }
    }

    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(&times, percent));
    println!("{} frames, median {median:.3} ms, worst {worst:.3} ms", times.len());
    target(format!("{steps} hostile steps (some)"), steps > 0)
        & time_target(format!("{p99:.3} ms at the 99th percentile (under 2)"), p99 < 2.0)
}

/// Fifty of each breed, each within its sight of a player too large to be consumed.
fn crowd(seed: u64) -> Board {
    let (area, terrain) = (Area::around(Pos::ORIGIN, 26), Terrain::open_country(1));
    let mut free: Vec<_> =
        area.cells().filter(|&pos| terrain.cell(pos).floor == Floor::Ground).collect();
    free.shuffle(&mut rng(seed));
    let mut pieces = vec![(Pos::ORIGIN, Piece::Player(Value::clamped(13)))];
    for (breed, sight) in Breed::ALL.into_iter().zip([8, 14, 14, 24]) {
        let in_sight = free.extract_if(.., |pos| (3..=sight).contains(&pos.manhattan(Pos::ORIGIN)));
        pieces.extend(in_sight.take(50).map(|pos| (pos, Piece::Hostile(Value::TWO, breed))));
    }
    assert_eq!(pieces.len(), 201);
    let at = |pos| pieces.iter().find(|(start, _)| *start == pos).map(|&(_, piece)| piece);
    Board::from_fn(area, |pos| Cell { piece: at(pos), ..Cell::EMPTY })
}
