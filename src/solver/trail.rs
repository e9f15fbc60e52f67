//! The positions along a run of moves. A board may take a hundred kilobytes and a run may be very long,
//! so each position is kept as a few numbers, and is played again when its board is needed.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::grid::{Floor, Playfield};
use crate::room::{Room, RoomState, Status};
use crate::rules::Move;
use crate::search::Budget;
use crate::slices::pause;

/// A replayed move counts as a state of the budget, but so many are replayed whatever that is.
const LEAST_MOVES: u64 = 256;
/// In a room of the usual weight.
const MOVES_A_SLICE: u64 = 256;
const MOST_LANDINGS: usize = 64;

/// A board's hash, and the chest points.
type Mark = (u64, i64);

pub struct Trail<'a> {
    room: &'a Room,
    moves: &'a [Move],
    /// The start, and the position after each move that was replayed.
    marks: Vec<Mark>,
    wins: bool,
    landings: Vec<RoomState>,
}

impl<'a> Trail<'a> {
    /// It ends early at a move that cannot be made, or when the budget is spent.
    pub async fn of(room: &'a Room, moves: &'a [Move], budget: Budget<'_>) -> Trail<'a> {
        let mut state = RoomState::new(room);
        let mut trail = Trail { room, moves, marks: Vec::new(), wins: false, landings: Vec::new() };
        trail.note(&state);
        let most = usize::try_from(budget.states.max(LEAST_MOVES)).unwrap_or(usize::MAX);
        for index in 0..moves.len().min(most) {
            if !trail.play(&mut state, index).await {
                break;
            }
            trail.note(&state);
        }
        trail.wins = state.status == Status::Won && trail.replayed() == moves.len();
        trail
    }

    pub fn replayed(&self) -> usize {
        self.marks.len() - 1
    }

    /// The position on first reaching each savepoint, if the run wins.
    pub fn landings(&self) -> &[RoomState] {
        if self.wins { &self.landings } else { &[] }
    }

    /// The rest of the run, if it wins and comes through this position.
    pub fn win_from(&self, state: &RoomState) -> Option<Vec<Move>> {
        let done = self.before_the_win().iter().rposition(|&it| it == mark(state))?;
        Some(self.moves[done..].into())
    }

    /// After how many moves this run last stood where one of those, if it wins, also stands.
    pub fn last_shared_with_a_win(&self, others: [&Trail; 2]) -> Option<usize> {
        let winnable: FxHashSet<_> = others.iter().flat_map(|it| it.before_the_win()).collect();
        self.marks.iter().rposition(|mark| winnable.contains(mark))
    }

    /// Makes these of its moves, from the position before the first of them.
    pub async fn play_on(&self, mut state: RoomState, moves: Range<usize>) -> RoomState {
        for index in moves {
            self.play(&mut state, index).await;
        }
        state
    }

    fn before_the_win(&self) -> &[Mark] {
        if self.wins { &self.marks[..self.replayed()] } else { &[] }
    }

    /// Returns whether the move could be made.
    async fn play(&self, state: &mut RoomState, index: usize) -> bool {
        if (index as u64).is_multiple_of(MOVES_A_SLICE.div_ceil(self.room.weight())) {
            pause().await;
        }
        state.play_turn(self.room, self.moves[index]).is_ok()
    }

    fn note(&mut self, state: &RoomState) {
        self.marks.push(mark(state));
        let is_new = |last: &RoomState| last.board.player_pos() != state.board.player_pos();
        if state.board.floor_under_player() == Floor::Savepoint
            && self.landings.last().is_none_or(is_new)
            && self.landings.len() < MOST_LANDINGS
        {
            self.landings.push(state.clone());
        }
    }
}

fn mark(RoomState { board, points, status: _ }: &RoomState) -> Mark {
    (board.hash(), *points)
}
