//! The built-in rooms, in the order of their portals.

use std::sync::{Arc, LazyLock};

use crate::room::Room;
use crate::world::CAMPAIGN_PORTALS;

pub struct Entry {
    /// The file's name in `puzzles/`. Saves know a room by it, so it must never change.
    pub id: &'static str,
    pub room: Arc<Room>,
}

macro_rules! puzzles {
    ($($id:literal),* $(,)?) => {
        [$(($id, include_str!(concat!("../../puzzles/", $id, ".toml")))),*]
    };
}

const FILES: [(&str, &str); CAMPAIGN_PORTALS] = puzzles![
    "1-1-two-and-two",
    "1-2-elbow-room",
    "1-3-matchmaker",
    "1-4-light-lunch",
    "1-5-the-quarry",
    "1-6-second-helpings",
];

pub fn rooms() -> &'static [Entry] {
    static ROOMS: LazyLock<[Entry; CAMPAIGN_PORTALS]> = LazyLock::new(|| {
        FILES.map(|(id, text)| Entry {
            id,
            room: Arc::new(Room::parse(text).expect("built-in rooms are tested")),
        })
    });
    &*ROOMS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::verify;
    use crate::search::{Budget, Solver, Verdict, solve};

    #[test]
    fn every_official_solution_wins_and_is_a_shortest_one() {
        for Entry { id, room } in rooms() {
            assert_eq!(verify(room), Ok(()), "{id}");
            let Verdict::Solved(shortest) = solve(room, Solver::Bfs, Budget::of(u64::MAX)).verdict
            else {
                panic!("{id} was not solved");
            };
            assert_eq!(shortest.len(), room.solution.as_ref().unwrap().moves.len(), "{id}");
        }
    }
}
