//! Shortest walks over empty cells, moving nothing.

use std::ops::RangeInclusive;

use pathfinding::prelude::{astar, bfs};
use rustc_hash::FxHashSet;

use super::assumptions::{
    Assumptions, EXIT_CONDITIONS, FOUR_PIECES, KIN, ROCK, STILL_FLOORS, STRAIGHT_MOVES,
};
use super::{Solver, solve_using};
use crate::grid::{Cell, Change, Floor, Piece, Playfield, Pos, zobrist};
use crate::room::{Exit, Room, RoomState};
use crate::rules::{Move, MoveKind};
use crate::search::deepening::deepening;
use crate::search::jps::Jumper;
use crate::search::space::{Advance, Budget, Search, Space, Verdict};
use crate::search::walk_map::{WalkMap, least_steps};
use crate::slices::Finish;

/// A slide onto an empty cell that admits the player ends there, and does nothing else. Kin are
/// held still.
const ASSUMES: Assumptions =
    Assumptions(&[STILL_FLOORS, FOUR_PIECES, STRAIGHT_MOVES, EXIT_CONDITIONS, ROCK, KIN]);

#[derive(Clone, Copy, Debug)]
pub enum Router {
    Bfs,
    AStar,
    IdaStar,
    Jps,
}

/// From the player to the nearest portal, with hostiles and kin standing still and whatever the exit asks.
/// Of the routers only IDA* can spend the budget: the others expand each cell once at most.
pub fn route(room: &Room, router: Router, budget: Budget) -> Search {
    if !ASSUMES.hold_in(room) {
        return by_the_rules(room, budget);
    }
    let (board, from) = (&room.start, room.start.player_pos());
    let map = WalkMap::around(board, from);
    let goals: Vec<_> = board.floors(Floor::is_goal).filter(|&pos| map.is_open(pos)).collect();
    let goal_set: FxHashSet<_> = goals.iter().copied().collect();
    let is_goal = |pos: &Pos| goal_set.contains(pos);

    let mut expanded = 0;
    let mut neighbours = |&pos: &Pos| {
        expanded += 1;
        map.neighbours(pos)
    };
    let corners = match router {
        Router::Bfs => bfs(&from, neighbours, is_goal),
        Router::AStar => {
            let steps = |pos: &Pos| neighbours(pos).map(|next| (next, 1));
            astar(&from, steps, |&pos| least_steps(pos, &goals), is_goal).map(|(path, _)| path)
        }
        Router::IdaStar => {
            let (map, goals, goal_set) = (&map, &goals[..], &goal_set);
            let walk = Walk { map, goals, goal_set, here: from, behind: Vec::new() };
            return deepening(walk, budget).finish();
        }
        Router::Jps => {
            let (found, jump_points) = Jumper::new(&map, &goals).search(from);
            expanded = jump_points;
            found.map(|(corners, _)| corners)
        }
    };
    let verdict = corners.map_or(Verdict::Unsolvable, |corners| Verdict::Solved(slides(&corners)));
    Search { verdict, expanded }
}

/// The same walk, found by playing turns in place of reading a map.
fn by_the_rules(room: &Room, budget: Budget) -> Search {
    let start = room.start.mapped(|_, cell| if cell.has_hostile() { Cell::WALL } else { cell });
    let room = Room {
        start,
        allow: vec![MoveKind::Slide],
        exit: Exit::default(),
        kin: false,
        ..room.clone()
    };
    let mut state = RoomState::new(&room);
    state.status = state.judged(&room);
    let moves_nothing =
        |turn: &[Change]| turn.iter().all(|it| it.before.is_none_or(Piece::is_player));
    solve_using(&room, state, Solver::Bfs, moves_nothing, budget).finish()
}

fn slides(corners: &[Pos]) -> Vec<Move> {
    let leg = |ends: &[Pos]| {
        let slide = MoveKind::Slide.towards(ends[0].dir_to(ends[1]));
        std::iter::repeat_n(slide, ends[0].manhattan(ends[1]) as usize)
    };
    corners.windows(2).flat_map(leg).collect()
}

struct Walk<'a> {
    map: &'a WalkMap,
    goals: &'a [Pos],
    goal_set: &'a FxHashSet<Pos>,
    here: Pos,
    behind: Vec<Pos>,
}

impl Space for Walk<'_> {
    fn moves(&self) -> &[Move] {
        &Move::SLIDES
    }

    fn estimate(&self) -> Option<u32> {
        (!self.goals.is_empty()).then(|| least_steps(self.here, self.goals))
    }

    fn advance(&mut self, mv: Move, wanted: RangeInclusive<u32>) -> Advance {
        let next = self.here.step(mv.dir);
        let estimate = self.map.is_open(next).then(|| least_steps(next, self.goals));
        Advance::ruled_out(estimate, &wanted).unwrap_or_else(|| {
            self.behind.push(std::mem::replace(&mut self.here, next));
            Advance::Made
        })
    }

    fn retreat(&mut self) {
        self.here = self.behind.pop().unwrap_or(self.here);
    }

    fn key(&self) -> u64 {
        zobrist::keyed(self.here, 0)
    }

    fn is_goal(&self) -> bool {
        self.goal_set.contains(&self.here)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::{IndexedRandom, SliceRandom};

    use super::*;
    use crate::grid::{Area, Board, Value};
    use crate::room::Status;
    use crate::solver::properties::any_room;
    use crate::testing::{after, rng, room};

    const ROUTERS: [Router; 4] = [Router::Bfs, Router::AStar, Router::IdaStar, Router::Jps];

    #[test]
    fn every_router_agrees_with_the_rules_in_rooms_of_every_feature() {
        let length = |search: Search| match search.verdict {
            Verdict::Solved(moves) => Ok(moves.len()),
            verdict => Err(verdict),
        };
        let (budget, mut reached) = (Budget::of(u64::MAX), 0);
        for room in (0..2000).map(any_room) {
            let expected = length(by_the_rules(&room, budget));
            for router in ROUTERS {
                let found = length(route(&room, router, budget));
                assert_eq!(found, expected, "{router:?} on\n{}", room.source);
            }
            reached += i32::from(expected.is_ok());
        }
        assert!((400..1600).contains(&reached), "{reached} of 2000 portals were reached");
    }

    #[test]
    fn every_router_finds_a_walk_as_short_as_the_crates_bfs() {
        let mut reached = 0;
        for seed in 0..600 {
            let mut rng = rng(seed);
            // Wide enough for rows to span several words, and to end on a word's last bit.
            let width = *[1, 7, 30, 61, 62, 63, 64, 126, 140].choose(&mut rng).unwrap();
            let area = Area::new(Pos::ORIGIN, width, rng.random_range(2..24));
            let mut spots: Vec<_> = area.cells().collect();
            spots.shuffle(&mut rng);
            spots.truncate(2 + seed as usize % 3);
            let clutter = *[0.0, 0.03, 0.15, 0.3, 0.4].choose(&mut rng).unwrap();
            let board =
                Board::from_fn(area, |pos| match spots.iter().position(|&spot| spot == pos) {
                    Some(0) => Cell::holding(Piece::Player(Value::TWO)),
                    Some(_) => Cell::bare(Floor::Portal),
                    None if rng.random_bool(clutter) => {
                        ["#", "2", "R"].choose(&mut rng).unwrap().parse().unwrap()
                    }
                    None => Cell::EMPTY,
                });
            let room = room("", &board.rows().join("\n"));
            let lengths =
                ROUTERS.map(|router| match route(&room, router, Budget::of(u64::MAX)).verdict {
                    Verdict::Solved(moves) => {
                        let end = after(&room, &moves);
                        assert_eq!(end.status, Status::Won);
                        assert_eq!(board.changes_to(&end.board).len(), 2);
                        Some(moves.len())
                    }
                    other => (other != Verdict::Unsolvable).then(|| panic!("{router:?} gave up")),
                });
            assert_eq!(lengths, [lengths[0]; 4], "seed {seed}");
            reached += i32::from(lengths[0].is_some());
        }
        assert!((300..550).contains(&reached), "{reached} of 600 portals were reached");
    }
}
