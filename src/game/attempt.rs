//! One room being played, with its history and savepoints.

use std::sync::Arc;

use super::{Command, Denial, Event, Events, History, Mismatch, Mode, Patch, TurnRecord};
use crate::grid::{Change, Floor, Playfield};
use crate::room::{Illegal, Room, RoomState, Status};
use crate::rules::{Move, MoveKind};

/// The moves that led from the room's start to a position, less those undone or reverted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub moves: u32,
    pub points: i64,
    /// The number of turns in the history when the last savepoint was stepped on, else 0.
    pub savepoint: usize,
    /// The last move, and the number of turns in the history when it was made.
    pub last: Option<(usize, Move)>,
}

pub struct Attempt {
    room: Arc<Room>,
    state: RoomState,
    history: History<Run>,
}

impl Attempt {
    pub fn new(room: Arc<Room>) -> Attempt {
        let state = RoomState::new(&room);
        Attempt { history: History::new(&state.board, Run::default()), room, state }
    }

    pub fn restored(room: Arc<Room>, patches: &[Patch<Run>]) -> Result<Attempt, Mismatch> {
        let mut attempt = Attempt::new(room);
        for patch in patches {
            let looks_ahead = |(done, turn): (usize, &TurnRecord<Run>)| {
                turn.tally.savepoint.max(turn.tally.moves as usize) > done
                    || turn.tally.last.is_some_and(|(at, _)| at >= done)
            };
            if (patch.kept.saturating_add(1)..=usize::MAX).zip(&patch.added).any(looks_ahead) {
                return Err(Mismatch);
            }
            attempt.history.apply_patch(patch)?;
        }
        if !attempt.history.fits(&attempt.state.board) {
            return Err(Mismatch);
        }
        attempt.state.board.apply_all(attempt.history.changes_since(0));
        attempt.sync_with_history();
        Ok(attempt)
    }

    pub fn room(&self) -> &Arc<Room> {
        &self.room
    }

    pub fn state(&self) -> &RoomState {
        &self.state
    }

    pub fn run(&self) -> Run {
        self.history.tally()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Whether the last turn was a restart, a revert or a rewind, and not a move.
    pub fn has_just_returned(&self) -> bool {
        let before = self.history.done().checked_sub(1);
        before.is_some() && self.run().last.map(|(turns, _)| turns) != before
    }

    /// The run's moves, from the start.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves: Vec<_> = self.run_backwards().map(|(_, mv)| mv).collect();
        moves.reverse();
        moves
    }

    fn run_backwards(&self) -> impl Iterator<Item = (usize, Move)> {
        std::iter::successors(self.run().last, |&(turns, _)| self.history.tally_after(turns).last)
    }

    pub fn take_patch(&mut self, whole: bool) -> Patch<Run> {
        self.history.take_patch(whole)
    }

    /// Slide mode moves by pushes alone, so a room that forbids them is played in snap mode. So is
    /// one with kin, in which every step counts.
    pub fn mode(&self, chosen: Mode) -> Mode {
        if self.room.allow.contains(&MoveKind::Push) && !self.room.kin {
            chosen
        } else {
            Mode::Snap
        }
    }

    /// Carries out a command that concerns the room alone.
    pub fn apply(&mut self, command: &Command, mode: Mode) -> Result<Events, Denial> {
        let mode = self.mode(mode);
        let events = match *command {
            Command::Repeat(mv) if self.is_fatal(mv) => Err(Denial::Fatal),
            Command::Move(mv) | Command::Repeat(mv) => {
                let changed = Event::Changed(self.play(mv)?);
                let landed = self.has_landed().then_some(Event::Landed);
                Ok([changed].into_iter().chain(landed).collect())
            }
            Command::Undo => self.history.undo(&mut self.state.board, mode),
            Command::Redo => self.history.redo(&mut self.state.board, mode),
            Command::Revert => self.return_to(self.run().savepoint),
            Command::Restart => self.return_to(0),
            Command::Rewind(moves) => {
                let earlier = self.run_backwards().map(|(turns, _)| turns);
                let goal = earlier.take(moves).last();
                self.return_to(goal.ok_or(Denial::AlreadyThere)?)
            }
            _ => Err(Denial::NotInOverworld),
        }?;
        self.sync_with_history();
        Ok(events)
    }

    /// The player's move and all that follows it, as one turn. Returns what they changed.
    pub(super) fn play(&mut self, mv: Move) -> Result<Vec<Change>, Illegal> {
        let changes = self.state.play_turn(&self.room, mv)?;
        let mut run = Run {
            moves: self.run().moves + 1,
            points: self.state.points,
            last: Some((self.history.done(), mv)),
            ..self.run()
        };
        if self.has_landed() && self.state.board.floor_under_player() == Floor::Savepoint {
            run.savepoint = self.history.done() + 1;
        }
        self.history.push(&changes, run);
        Ok(changes)
    }

    fn has_landed(&self) -> bool {
        self.state.status == Status::Playing && self.state.board.floor_under_player().is_landmark()
    }

    pub fn is_fatal(&self, mv: Move) -> bool {
        let mut trial = self.state.clone();
        trial.play_turn(&self.room, mv).is_ok() && trial.status == Status::Lost
    }

    /// Goes back to an earlier position by a turn of its own, which can be undone.
    fn return_to(&mut self, turns: usize) -> Result<Events, Denial> {
        let run = self.history.tally_after(turns);
        if run == self.run() {
            return Err(Denial::AlreadyThere);
        }
        let mut goal = self.state.board.clone();
        goal.take_back(self.history.changes_since(turns));
        let changes = self.state.board.changes_to(&goal);
        self.state.board.apply_all(&changes);
        self.history.push(&changes, run);
        Ok(vec![Event::Changed(changes)])
    }

    /// Brings points and status into line with the history.
    fn sync_with_history(&mut self) {
        self.state.points = self.run().points;
        // Only a move wins, even in a room that starts the player on its portal.
        let has_moved = self.run().moves > 0;
        self.state.status = if has_moved { self.state.judged(&self.room) } else { Status::Playing };
    }
}
