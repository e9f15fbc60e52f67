//! How often, and how soon, the solver has a sure answer for a player who has gone astray.

use rand::RngExt;

use crate::room::{Room, RoomState, Status};
use crate::rules::Move;
use crate::search::Budget;
use crate::search::hints::{Advice, STATES, advise};
use crate::slices::Finish;
use crate::testing::open_country_rooms;
use crate::testing::{Rng, random_move, rng};
use crate::timed;

const RUNS_A_ROOM: usize = 5;
const STRAY_MOVES: usize = 6;

/// It has no target.
pub fn run() -> bool {
    let (mut rng, mut times) = (rng(0), Vec::new());
    let (mut winnable, mut lost, mut unsure) = (0, 0, Vec::new());
    for entry in open_country_rooms().iter().flat_map(|entry| [entry; RUNS_A_ROOM]) {
        let run = astray(&entry.room, &mut rng);
        let (advice, seconds) = timed(|| advise(&entry.room, &run, Budget::of(STATES)).finish());
        times.push(seconds);
        match advice {
            Advice::Go(_) => winnable += 1,
            Advice::Stuck(stuck) if stuck.is_certain => lost += 1,
            Advice::Stuck(_) => unsure.push(&entry.id.as_str()[..3]),
        }
    }
    times.sort_by(f64::total_cmp);
    let [median, ninth, worst] = [50, 90, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!(
        "{winnable} can be won, {lost} are lost, {} unknown: {}",
        unsure.len(),
        unsure.join(" ")
    );
    println!("median {median:.3} s, 90th percentile {ninth:.2} s, worst {worst:.1} s");
    true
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
