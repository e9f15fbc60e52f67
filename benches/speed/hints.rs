//! How often, and how soon, the solver has a sure answer for a player who has gone astray in one of
//! the Journey's rooms or places.

use rand::RngExt;

use crate::{percentile, size, target, time_target, timed};
use powerwalk::internals::room::{Room, RoomState, Status};
use powerwalk::internals::rules::Move;
use powerwalk::internals::slices::Finish;
use powerwalk::internals::solver::hints::{Advice, Question, advise};
use powerwalk::internals::solver::waiting_budget;
use powerwalk::internals::testing::{Rng, after, catalogue, random_move, rng};

const STRAY_MOVES: usize = 6;

pub fn run() -> bool {
    let (mut rng, mut times) = (rng(0), Vec::new());
    let (mut winnable, mut lost, mut unsure) = (0, 0, Vec::new());
    let entries = catalogue().pack("journey").entries().step_by(size(1, 16));
    for entry in entries.flat_map(|entry| vec![entry; size(5, 1)]) {
        let run = astray(&entry.room, &mut rng);
        let budget = waiting_budget(&entry.room);
        let mut state = after(&entry.room, &run);
        let (advice, seconds) =
            timed(|| advise(&entry.room, &state, &run, &[], Question::NextMove, budget).finish());
        times.push(seconds);
        match advice {
            Advice::Go(way) => {
                let is_legal = way.iter().all(|&it| state.play_turn(&entry.room, it).is_ok());
                assert!(is_legal && state.status == Status::Won, "bad advice in {}", entry.id);
                winnable += 1;
            }
            Advice::Stuck(stuck) if stuck.is_certain => lost += 1,
            Advice::Stuck(_) => unsure.push(entry.id.as_str()),
        }
    }
    let [median, ninth, worst] = [50, 90, 100].map(|percent| percentile(&times, percent) * 1e3);
    let answers =
        format!("{winnable} can be won, {lost} are lost, and {unsure:?} are unknown (at most 2%)");
    let waits =
        format!("median {median:.1} ms, 90% within {ninth:.1} (500), worst {worst:.0} (5000)");
    target(answers, unsure.len() * 50 <= times.len())
        & time_target(waits, ninth <= 500.0 && worst <= 5000.0)
}

/// Part of the official solution, and then moves at random that do not end the room.
fn astray(room: &Room, rng: &mut Rng) -> Vec<Move> {
    let official = room.solution.iter().flat_map(|solution| solution.moves.clone());
    let official: Vec<_> = official.collect();
    let followed = rng.random_range(0..official.len());
    let candidates = official[..followed].iter().copied().chain((0..200).map(|_| random_move(rng)));
    let mut state = RoomState::new(room);
    let goes_on = |&mv: &Move| {
        let mut next = state.clone();
        let goes_on = next.play_turn(room, mv).is_ok() && next.status == Status::Playing;
        goes_on.then(|| state = next).is_some()
    };
    candidates.filter(goes_on).take(followed + STRAY_MOVES).collect()
}
