//! Shortest walks over empty cells, moving nothing.

use std::ops::RangeInclusive;

use pathfinding::prelude::{astar, bfs};
use rustc_hash::FxHashSet;

use super::deepening::deepening;
use super::jps::Jumper;
use super::space::{Advance, Budget, Search, Space, Verdict};
use super::walk_map::{WalkMap, least_steps};
use crate::grid::{Board, Dir, Playfield, Pos, zobrist};
use crate::rules::{Move, MoveKind};
use crate::slices::Finish;

#[derive(Clone, Copy, Debug)]
pub enum Router {
    Bfs,
    AStar,
    IdaStar,
    Jps,
}

/// From the player to the nearest portal. Only IDA* can spend the budget: the others expand each
/// cell once at most.
pub fn route(board: &Board, router: Router, budget: Budget) -> Search {
    let from = board.player_pos();
    let map = WalkMap::around(board, from);
    let portals = board.iter().filter(|&(pos, cell)| cell.floor.is_goal() && map.is_open(pos));
    let goals: Vec<_> = portals.map(|(pos, _)| pos).collect();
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
            return deepening(
                Walk {
                    map: &map,
                    goals: &goals,
                    is_goal: &is_goal,
                    here: from,
                    target: Vec::new(),
                },
                budget,
            )
            .finish();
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

fn slides(corners: &[Pos]) -> Vec<Move> {
    let leg = |ends: &[Pos]| {
        let length = ends[0].manhattan(ends[1]);
        let dir = Dir::ALL.into_iter().find(|&dir| ends[0].step(dir).manhattan(ends[1]) < length);
        std::iter::repeat_n(dir.map(|dir| MoveKind::Slide.towards(dir)), length as usize).flatten()
    };
    corners.windows(2).flat_map(leg).collect()
}

struct Walk<'a> {
    map: &'a WalkMap,
    goals: &'a [Pos],
    is_goal: &'a dyn Fn(&Pos) -> bool,
    here: Pos,
    target: Vec<Pos>,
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
            self.target.push(std::mem::replace(&mut self.here, next));
            Advance::Made
        })
    }

    fn retreat(&mut self) {
        self.here = self.target.pop().unwrap_or(self.here);
    }

    fn key(&self) -> u64 {
        zobrist::keyed(self.here, 0)
    }

    fn is_goal(&self) -> bool {
        (self.is_goal)(&self.here)
    }
}
