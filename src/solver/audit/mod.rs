//! What makes a room a puzzle, and not merely solvable. `powerwalk verify` and the generator share it.

mod fingerprint;
mod lesson;
mod naive;
#[cfg(test)]
mod tests;

pub use fingerprint::Fingerprint;

use super::{Solver, solve, solve_from};
use crate::grid::{Cell, Floor, Piece, Pos, Value};
use crate::room::{Room, RoomError, after_lure, check_teaching};
use crate::rules::notation;
use crate::search::memory::MEGABYTE;
use crate::search::{Budget, Search, Verdict};
use crate::words::Message;

/// From this difficulty up, a room must hold out against play without thought.
const TAKES_THOUGHT: u8 = 3;
/// In a room with kin, this many tiles of one size are a crowd.
const CROWD: usize = 4;

/// Runs searches on one room and its variants, and counts what they cost.
pub struct Auditor<'a> {
    /// For each search.
    budget: Budget<'a>,
    solver: Solver,
    /// A room fails if this many random plays win.
    too_many_wins: usize,
    pub expanded: u64,
    /// How many searches have run out of states or memory.
    pub unsettled: usize,
}

impl<'a> Auditor<'a> {
    pub fn new(budget: Budget<'a>) -> Auditor<'a> {
        let too_many_wins = naive::PLAYS / 200;
        Auditor { budget, solver: Solver::AStar, too_many_wins, expanded: 0, unsettled: 0 }
    }

    /// For a search that tries room after room. It would find those that pass only by the luck of
    /// these random plays, so it is held to a third as many wins.
    pub fn strict(solver: Solver, budget: Budget<'a>) -> Auditor<'a> {
        let usual = Auditor::new(budget);
        Auditor { solver, too_many_wins: usual.too_many_wins / 3, ..usual }
    }

    /// The first check that the room fails.
    pub async fn check(&mut self, room: &Room) -> Result<(), RoomError> {
        let solution = check_teaching(room)?;
        let length = solution.moves.len();
        if !room.best_known {
            let at_solution = |cause| RoomError::at(solution.line, cause);
            self.check_shortest(room, length).await.map_err(at_solution)?;
            self.check_lessons(room, length).await.map_err(RoomError::whole)?;
        }
        self.check_lure(room).await?;
        if let Some(place) = &room.place {
            let keys = self.keys(room).await.map_err(RoomError::whole)?;
            if keys != place.keys {
                let keys = format!("{keys:?}");
                return Err(RoomError::whole(message!("audit-wrong-keys", keys)));
            }
        }
        if room.difficulty >= TAKES_THOUGHT {
            self.check_takes_thought(room, length).await.map_err(RoomError::whole)?;
        }
        Ok(())
    }

    /// The lure, if there is one, must be legal and leave no way to win.
    pub async fn check_lure(&mut self, room: &Room) -> Result<(), RoomError> {
        let Some((lure, state)) = room.lure.as_ref().zip(after_lure(room)?) else { return Ok(()) };
        let search = solve_from(room, state, self.solver, self.budget).await;
        let (states, megabytes) = self.limits();
        let cause = match self.count(search) {
            Verdict::Unsolvable => return Ok(()),
            Verdict::Solved(moves) if moves.is_empty() => message!("audit-lure-wins"),
            Verdict::Solved(moves) => message!("audit-lure-recovers", moves = notation(&moves)),
            Verdict::Unknown => message!("audit-lure-unproved", states, megabytes),
        };
        Err(RoomError::at(lure.line, cause))
    }

    /// The first of the room's [`suspects`] that is idle.
    pub async fn first_idle_piece(&mut self, room: &Room) -> Option<Pos> {
        let length = room.solution.as_ref()?.moves.len();
        for (pos, _) in suspects(room) {
            if self.is_idle(room, pos, length).await {
                return Some(pos);
            }
        }
        None
    }

    /// The room's difficulty, or a lower one if it can be won without thought.
    pub async fn difficulty_upheld(&mut self, room: &Room, length: usize) -> u8 {
        let is_too_easy = room.difficulty >= TAKES_THOUGHT
            && self.check_takes_thought(room, length).await.is_err();
        if is_too_easy { TAKES_THOUGHT - 1 } else { room.difficulty }
    }

    /// Whether the shortest solution still has this length without the piece at `gone`.
    pub async fn is_idle(&mut self, room: &Room, gone: Pos, length: usize) -> bool {
        let emptied = |pos, cell: Cell| if pos == gone { Cell::bare(cell.floor) } else { cell };
        let variant = Room { start: room.start.mapped(emptied), ..room.clone() };
        self.keeps_length(&variant, length).await == Some(true)
            && match &room.place {
                // A piece that only turns other values away is doing its job.
                Some(place) => self.keys(&variant).await.as_ref() == Ok(&place.keys),
                None => true,
            }
    }

    /// Every value that can solve a place, in rising order.
    pub async fn keys(&mut self, place: &Room) -> Result<Vec<Value>, Message> {
        let mut keys = Vec::new();
        for value in Value::all() {
            match self.search(&place.entered_as(value), usize::MAX).await {
                Verdict::Solved(_) => keys.push(value),
                Verdict::Unsolvable => {}
                Verdict::Unknown => {
                    let (states, megabytes) = self.limits();
                    return Err(message!("audit-key-unsettled", states, megabytes, value));
                }
            }
        }
        Ok(keys)
    }

    async fn check_shortest(&mut self, room: &Room, length: usize) -> Result<(), Message> {
        let (states, megabytes) = self.limits();
        match self.search(room, length - 1).await {
            Verdict::Unsolvable => Ok(()),
            Verdict::Solved(moves) => {
                let (shortest, moves) = (moves.len(), notation(&moves));
                Err(message!("audit-not-shortest", length, shortest, moves))
            }
            Verdict::Unknown => Err(message!("audit-shortest-unproved", states, megabytes)),
        }
    }

    async fn check_lessons(&mut self, room: &Room, moves: usize) -> Result<(), Message> {
        let (states, megabytes) = self.limits();
        for &mechanic in &room.teaches {
            let Some((variant, taken)) = lesson::taken_away(room, mechanic) else { continue };
            let (lesson, limit) = (mechanic.name(), variant.push_limit);
            match self.keeps_length(&variant, moves).await {
                Some(false) => {}
                Some(true) => {
                    return Err(message!("audit-lesson-skipped", lesson, taken, limit, moves));
                }
                None => return Err(message!("audit-lesson-unproved", states, megabytes, lesson)),
            }
        }
        Ok(())
    }

    async fn check_takes_thought(&mut self, room: &Room, length: usize) -> Result<(), Message> {
        let difficulty = room.difficulty;
        let beeline = naive::beeline(room, self.solver, self.budget).await;
        match self.count(beeline) {
            Verdict::Unsolvable => {}
            Verdict::Solved(moves) => {
                return Err(message!("audit-beeline-wins", difficulty, moves = notation(&moves)));
            }
            Verdict::Unknown => return Err(message!("audit-beeline-may-win", difficulty)),
        }
        let wins = naive::random_wins(room, 6 * length).await;
        // A random move costs about a sixth of a state.
        self.expanded += (naive::PLAYS * length) as u64;
        if wins >= self.too_many_wins {
            return Err(message!("audit-chance-wins", difficulty, wins, plays = naive::PLAYS));
        }
        Ok(())
    }

    /// Whether the shortest solution has just this length; `None` if the search gave up.
    async fn keeps_length(&mut self, variant: &Room, length: usize) -> Option<bool> {
        match self.search(variant, length).await {
            Verdict::Solved(moves) => Some(moves.len() == length),
            Verdict::Unsolvable => Some(false),
            Verdict::Unknown => None,
        }
    }

    async fn search(&mut self, room: &Room, longest: usize) -> Verdict {
        let search = solve(room, self.solver, self.budget.within(longest)).await;
        self.count(search)
    }

    fn count(&mut self, search: Search) -> Verdict {
        self.expanded += search.expanded;
        self.unsettled += usize::from(search.verdict == Verdict::Unknown);
        search.verdict
    }

    /// The states and the megabytes that each search may use.
    fn limits(&self) -> (u64, usize) {
        (self.budget.states, self.budget.bytes.div_ceil(MEGABYTE))
    }
}

/// The pieces that ought to matter: those of a sparse room whose solution is a shortest one. A crowd
/// of kin is there to be many, so its members are not asked to matter one by one.
pub fn suspects(room: &Room) -> Vec<(Pos, Piece)> {
    let ground = room.start.floors(|it| it != Floor::Wall).count();
    let is_checked = 2 * room.start.pieces().count() <= ground && !room.best_known;
    let size = |piece| if let Piece::Tile(value) = piece { Some(value.rank().abs()) } else { None };
    let mut alike = [0; Value::TOP_RANK as usize + 1];
    room.start.pieces().filter_map(|(_, it)| size(it)).for_each(|it| alike[it as usize] += 1);
    let is_in_crowd = |piece| room.kin && size(piece).is_some_and(|it| alike[it as usize] >= CROWD);
    let is_suspect = |piece: Piece| is_checked && !piece.is_player() && !is_in_crowd(piece);
    room.start.pieces().filter(|&(_, piece)| is_suspect(piece)).collect()
}
