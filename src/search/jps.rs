//! Jump point search on a four-connected grid.
//!
//! Among equally short walks, it takes the one that goes up or down as early as it can. Such a walk
//! turns off a row only just past an obstacle, so a row is scanned 64 cells at a time for the next
//! such *forced* turn, and a column stops only at rows where that scan finds one.

use pathfinding::prelude::astar;

use super::walk_map::{WalkMap, is_set, least_steps, set};
use crate::grid::Pos;

pub struct Jumper<'a> {
    map: &'a WalkMap,
    goals: &'a [Pos],
    goal_bits: Vec<u64>,
    /// Where a scan to the right or the left stops: closed cells, forced turns and goals.
    right_stops: Vec<u64>,
    left_stops: Vec<u64>,
}

impl<'a> Jumper<'a> {
    pub fn new(map: &'a WalkMap, goals: &'a [Pos]) -> Jumper<'a> {
        let (open, row) = (&map.open[..], map.stride() / 64);
        let mut goal_bits = vec![0; open.len()];
        goals.iter().filter_map(|&goal| map.bit(goal)).for_each(|bit| set(&mut goal_bits, bit));
        let stops = |opens_up: &dyn Fn(usize) -> u64| -> Vec<u64> {
            let openings: Vec<_> = (0..open.len()).map(opens_up).collect();
            let beside = |word: usize| openings.get(word).copied().unwrap_or(0);
            let forced = |word: usize| beside(word.wrapping_sub(row)) | beside(word + row);
            (0..open.len()).map(|word| !open[word] | forced(word) | goal_bits[word]).collect()
        };
        let word = |index: usize| open.get(index).copied().unwrap_or(0);
        let right_stops = stops(&|at| open[at] & !(open[at] << 1 | word(at.wrapping_sub(1)) >> 63));
        let left_stops = stops(&|at| open[at] & !(open[at] >> 1 | word(at + 1) << 63));
        Jumper { map, goals, goal_bits, right_stops, left_stops }
    }

    /// The corners of a shortest walk to a goal and its length, and the jump points expanded.
    pub fn search(&self, from: Pos) -> (Option<(Vec<Pos>, u32)>, u64) {
        let mut expanded = 0;
        let successors = |&pos: &Pos| {
            expanded += 1;
            self.jumps(pos).into_iter().flatten()
        };
        let is_goal =
            |&pos: &Pos| self.map.bit(pos).is_some_and(|bit| is_set(&self.goal_bits, bit));
        let found = astar(&from, successors, |&pos| least_steps(pos, self.goals), is_goal);
        (found, expanded)
    }

    fn jumps(&self, from: Pos) -> [Option<(Pos, u32)>; 4] {
        let Some(bit) = self.map.bit(from) else { return [None; 4] };
        let stride = self.map.stride() as isize;
        let by = |steps: Option<usize>, x: i32, y: i32| {
            steps.map(|steps| (from + Pos::new(x * steps as i32, y * steps as i32), steps as u32))
        };
        [
            by(self.right(bit), 1, 0),
            by(self.left(bit), -1, 0),
            by(self.along_column(bit, stride), 0, 1),
            by(self.along_column(bit, -stride), 0, -1),
        ]
    }

    /// Steps to the next jump point; `None` if an obstacle comes first.
    fn right(&self, from: usize) -> Option<usize> {
        let mut word = (from + 1) / 64;
        let mut stops = self.right_stops[word] & u64::MAX << ((from + 1) % 64);
        while stops == 0 {
            word += 1;
            stops = self.right_stops[word];
        }
        let stop = word * 64 + stops.trailing_zeros() as usize;
        is_set(&self.map.open, stop).then_some(stop - from)
    }

    fn left(&self, from: usize) -> Option<usize> {
        let mut word = (from - 1) / 64;
        let mut stops = self.left_stops[word] & u64::MAX >> (63 - (from - 1) % 64);
        while stops == 0 {
            word -= 1;
            stops = self.left_stops[word];
        }
        let stop = word * 64 + 63 - stops.leading_zeros() as usize;
        is_set(&self.map.open, stop).then_some(from - stop)
    }

    fn along_column(&self, from: usize, stride: isize) -> Option<usize> {
        let column = (1..).map(|steps| from.wrapping_add_signed(stride * steps));
        let is_jump_point = |bit| {
            is_set(&self.goal_bits, bit) || self.right(bit).is_some() || self.left(bit).is_some()
        };
        let mut open = column.take_while(|&bit| is_set(&self.map.open, bit));
        open.position(is_jump_point).map(|passed| passed + 1)
    }
}
