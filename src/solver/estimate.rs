//! A lower bound on the moves from each cell of a room to a portal.

use std::collections::VecDeque;

use super::assumptions::{
    Assumptions, EXIT_CONDITIONS, FOUR_PIECES, KIN, ROCK, STILL_FLOORS, STRAIGHT_MOVES,
};
use crate::grid::{Area, Board, Dir, Floor, Grid, Pos};
use crate::room::Room;
use crate::rules::{Move, MoveKind};

/// The player gets about only by its own moves, each of one cell or one straight run over floors that
/// admit it, and wins only on a goal.
const ASSUMES: Assumptions =
    Assumptions(&[STILL_FLOORS, FOUR_PIECES, STRAIGHT_MOVES, EXIT_CONDITIONS, ROCK, KIN]);

/// Distances in the room without its pieces, so walls and membranes count and nothing else does.
///
/// A piece could stop a shift anywhere, so where shifts are allowed any straight run is one move.
pub struct Estimate {
    area: Area,
    distances: Vec<Option<u32>>,
    /// By direction, the least distance at which a shift from each cell could end.
    after_shift: [Vec<Option<u32>>; 4],
    /// The answer for every cell outside the area.
    elsewhere: Option<u32>,
}

impl Estimate {
    /// Knows nothing, which turns A* into breadth-first search.
    pub fn zero() -> Estimate {
        let (distances, after_shift) = Default::default();
        Estimate { area: Area::new(Pos::ORIGIN, 0, 0), distances, after_shift, elsewhere: Some(0) }
    }

    pub fn of(room: &Room) -> Estimate {
        if ASSUMES.hold_in(room) {
            Estimate::reaching(&room.start, longest_move(room))
        } else {
            Estimate::zero()
        }
    }

    /// Steps on foot, which is how far a portal looks to a player. It is not a bound.
    pub fn walking(room: &Room) -> Estimate {
        Estimate::reaching(&room.start, 1)
    }

    /// For moves of up to `reach` cells.
    fn reaching(board: &Board, reach: usize) -> Estimate {
        let (area, distances) = (board.area(), to_goal(board, reach));
        let after_shift = Dir::ALL.map(|dir| {
            let mut least = vec![None; distances.len()];
            let mut cells: Vec<_> = area.cells().enumerate().collect();
            // Each cell needs the answer of the one ahead of it.
            if matches!(dir, Dir::Right | Dir::Down) {
                cells.reverse();
            }
            for (index, pos) in cells {
                let next = pos.step(dir);
                let ahead = area.index(next).filter(|_| board.cell(next).floor.admits_player());
                least[index] =
                    ahead.and_then(|it| distances[it].into_iter().chain(least[it]).min());
            }
            least
        });
        Estimate { area, distances, after_shift, elsewhere: None }
    }

    pub fn bytes(&self) -> usize {
        (1 + self.after_shift.len()) * size_of_val(&self.distances[..])
    }

    /// No more than the estimate at any cell where this move could end.
    #[inline]
    pub fn after(&self, from: Pos, mv: Move) -> Option<u32> {
        match mv.kind {
            MoveKind::Shift => self.look_up(&self.after_shift[mv.dir as usize], from),
            _ => self.at(from.step(mv.dir)),
        }
    }

    /// `None` if no portal can be reached from there.
    #[inline]
    pub fn at(&self, pos: Pos) -> Option<u32> {
        self.look_up(&self.distances, pos)
    }

    #[inline]
    fn look_up(&self, table: &[Option<u32>], pos: Pos) -> Option<u32> {
        self.area.index(pos).map_or(self.elsewhere, |index| table[index])
    }
}

/// In cells.
pub fn longest_move(room: &Room) -> usize {
    if room.allow.contains(&MoveKind::Shift) { usize::MAX } else { 1 }
}

/// The player's moves from each cell to a goal.
pub fn to_goal(board: &Board, reach: usize) -> Vec<Option<u32>> {
    distances(board, board.floors(Floor::is_goal), Floor::admits_player, reach)
}

/// From each cell to the nearest of the `goals`, in straight moves of up to `reach` cells.
pub fn distances(
    board: &Board,
    goals: impl Iterator<Item = Pos>,
    may_enter: fn(Floor) -> bool,
    reach: usize,
) -> Vec<Option<u32>> {
    let (area, mut queue) = (board.area(), VecDeque::new());
    let mut distances = vec![None; board.cells().len()];
    for (goal, index) in goals.filter_map(|goal| Some((goal, area.index(goal)?))) {
        distances[index] = Some(0);
        queue.push_back((goal, 0));
    }
    // This goes backwards. A move may start on a floor that it could not enter, as a piece may
    // stand there at first.
    let mut swept = vec![[false; 4]; distances.len()];
    while let Some((to, distance)) = queue.pop_front() {
        for dir in Dir::ALL {
            // Beyond a cell that an earlier run left this way, that run was no longer.
            let mut is_new = |pos| {
                area.index(pos)
                    .is_some_and(|it| !std::mem::replace(&mut swept[it][dir as usize], true))
            };
            let passed = std::iter::successors(Some(to), |pos| Some(pos.step(dir))).take(reach);
            let open = passed.take_while(|&pos| may_enter(board.cell(pos).floor) && is_new(pos));
            for origin in open.map(|pos| pos.step(dir)) {
                if let Some(index) = area.index(origin).filter(|&it| distances[it].is_none()) {
                    distances[index] = Some(distance + 1);
                    queue.push_back((origin, distance + 1));
                }
            }
        }
    }
    distances
}
