//! The way that the player has come through the overworld, read from its history.

use crate::game::Adventure;
use crate::grid::{Area, Piece, Pos, Value, chains};

/// A longer route keeps only some of its stops.
const MOST_STOPS: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub pos: Pos,
    pub value: Value,
    /// It was reached by fast travel or a recall, so no line leads to it.
    pub is_jump: bool,
}

/// It has one stop at least: the start.
pub fn route_of(adventure: &Adventure) -> Vec<Stop> {
    let stops = chains(adventure.overworld().changes_since(0)).filter_map(|chain| {
        chain.iter().find_map(|change| match change.after {
            Some(Piece::Player(value)) => {
                Some(Stop { pos: change.pos, value, is_jump: chain.len() == 1 })
            }
            _ => None,
        })
    });
    let start = Stop { pos: Pos::ORIGIN, value: Value::TWO, is_jump: true };
    let stops: Vec<_> = stops.collect();
    let last_of =
        |run: &[Stop]| Stop { is_jump: run.iter().any(|it| it.is_jump), ..run[run.len() - 1] };
    [start].into_iter().chain(stops.chunks(stops.len() / MOST_STOPS + 1).map(last_of)).collect()
}

pub fn bounds(route: &[Stop]) -> Area {
    Area::holding(Pos::ORIGIN, route.iter().map(|it| it.pos)).grown(8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Command;
    use crate::testing::{open_country, walk};

    #[test]
    fn a_route_has_each_step_in_effect_and_marks_a_recall_as_a_jump() {
        let mut adventure = open_country(1);
        walk(&mut adventure, "r r r");
        adventure.apply(&Command::Undo).unwrap();
        adventure.apply(&Command::Revert).unwrap();
        let stops: Vec<_> = route_of(&adventure).iter().map(|it| (it.pos.x, it.is_jump)).collect();
        assert_eq!(stops, [(0, true), (1, false), (2, false), (0, true)]);
    }
}
