//! Unlimited undo and redo, as the changes of each turn. Rooms and the overworld both use it.

use smallvec::SmallVec;

use super::{Denial, Event, Events, Mode};
use crate::grid::{Board, Change, Grid, Playfield, chains};

/// `T` is whatever else a turn alters, such as points. It is stored as it stood after each turn.
pub struct History<T> {
    changes: Vec<Change>,
    /// The state before any turn, then the state after each.
    marks: Vec<Mark<T>>,
    /// Turns in effect. Those beyond can be redone.
    done: usize,
    /// Leading turns that have not changed since the last patch.
    saved: usize,
}

#[derive(Clone, Copy)]
struct Mark<T> {
    /// Where this turn's changes end.
    end: usize,
    hash: u64,
    tally: T,
}

/// Brings an older copy of a history up to date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch<T> {
    /// Turns of the older copy that still stand.
    pub kept: usize,
    pub added: Vec<TurnRecord<T>>,
    pub done: usize,
    /// Of the state after `done` turns.
    pub hash: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnRecord<T> {
    pub changes: SmallVec<[Change; 2]>,
    pub tally: T,
}

/// A saved history that does not fit the game that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("restore-history"))]
pub struct Mismatch;

impl<T: Copy> History<T> {
    pub fn new(playfield: &impl Playfield, tally: T) -> History<T> {
        let start = Mark { end: 0, hash: playfield.hash(), tally };
        History { changes: Vec::new(), marks: vec![start], done: 0, saved: 0 }
    }

    pub fn done(&self) -> usize {
        self.done
    }

    pub fn can_redo(&self) -> bool {
        self.done + 1 < self.marks.len()
    }

    pub fn tally(&self) -> T {
        self.tally_after(self.done)
    }

    pub fn tally_after(&self, turns: usize) -> T {
        self.marks[turns].tally
    }

    /// Every change in effect that came after the first `turns` turns.
    pub fn changes_since(&self, turns: usize) -> &[Change] {
        &self.changes[self.marks[turns].end..self.marks[self.done].end]
    }

    /// Records a turn that has been applied, and forgets what could have been redone.
    pub fn push(&mut self, changes: &[Change], tally: T) {
        self.forget_redo();
        make_room(&mut self.marks, 1);
        self.marks.push(Mark { tally, ..self.marks[self.done] });
        self.done += 1;
        self.extend(changes, tally);
    }

    /// Adds to the last turn, so that one undo takes back both.
    pub fn extend(&mut self, changes: &[Change], tally: T) {
        debug_assert!(self.done > 0 && self.done + 1 == self.marks.len());
        make_room(&mut self.changes, changes.len());
        self.changes.extend_from_slice(changes);
        let mark = &mut self.marks[self.done];
        let hash = changes.iter().fold(mark.hash, |hash, change| hash ^ change.hash_delta());
        *mark = Mark { end: self.changes.len(), hash, tally };
        self.saved = self.saved.min(self.done - 1);
    }

    /// One turn; in slide mode, on through mere walking to before the last push of a piece.
    pub fn undo(&mut self, playfield: &mut impl Playfield, mode: Mode) -> Result<Events, Denial> {
        let mut events = Vec::new();
        while self.done > 0 {
            self.done -= 1;
            let turn = self.turn(self.done);
            playfield.take_back(turn);
            debug_assert_eq!(playfield.hash(), self.marks[self.done].hash);
            events.push(Event::Undone(turn.to_vec()));
            if mode == Mode::Snap || !is_walk(turn) {
                break;
            }
        }
        if playfield.player_value().is_none() && self.done > 0 {
            // Back in a state with no player: rerun its turn, so that the playfield knows where it fell.
            let fatal = self.turn(self.done - 1);
            playfield.take_back(fatal);
            playfield.apply_all(fatal);
        }
        if events.is_empty() { Err(Denial::NothingToUndo) } else { Ok(events) }
    }

    /// Puts back what one undo took.
    pub fn redo(&mut self, playfield: &mut impl Playfield, mode: Mode) -> Result<Events, Denial> {
        let mut events = Vec::new();
        while self.can_redo() {
            let turn = self.turn(self.done);
            if !events.is_empty() && (mode == Mode::Snap || !is_walk(turn)) {
                break;
            }
            playfield.apply_all(turn);
            events.push(Event::Changed(turn.to_vec()));
            self.done += 1;
            debug_assert_eq!(playfield.hash(), self.marks[self.done].hash);
        }
        if events.is_empty() { Err(Denial::NothingToRedo) } else { Ok(events) }
    }

    /// What changed since the last patch, or with `whole`, since the beginning.
    pub fn take_patch(&mut self, whole: bool) -> Patch<T> {
        let kept = if whole { 0 } else { self.saved };
        self.saved = self.marks.len() - 1;
        let record = |index| TurnRecord {
            changes: self.turn(index).into(),
            tally: self.tally_after(index + 1),
        };
        let added = (kept..self.saved).map(record).collect();
        Patch { kept, added, done: self.done, hash: self.marks[self.done].hash }
    }

    /// Once the last patch is in, [`History::changes_since`] 0 brings a fresh playfield up to date.
    pub fn apply_patch(&mut self, patch: &Patch<T>) -> Result<(), Mismatch> {
        if patch.kept >= self.marks.len() {
            return Err(Mismatch);
        }
        self.done = patch.kept;
        self.forget_redo();
        patch.added.iter().for_each(|turn| self.push(&turn.changes, turn.tally));
        self.saved = self.done;
        self.marks.get(patch.done).filter(|mark| mark.hash == patch.hash).ok_or(Mismatch)?;
        self.done = patch.done;
        Ok(())
    }

    /// Whether every turn, undone or not, finds on the `start`ing board what it says it found.
    pub fn fits(&self, start: &Board) -> bool {
        let mut board = start.clone();
        self.changes.iter().all(|&change| {
            let fits =
                board.area().contains(change.pos) && board.cell(change.pos).piece == change.before;
            board.apply(change);
            fits
        })
    }

    /// The changes of one turn, counting from 0.
    pub fn turn(&self, index: usize) -> &[Change] {
        &self.changes[self.marks[index].end..self.marks[index + 1].end]
    }

    fn forget_redo(&mut self) {
        self.marks.truncate(self.done + 1);
        self.changes.truncate(self.marks[self.done].end);
    }
}

/// Grows by an eighth, where `Vec` would double, so that a plain step never costs over 64 bytes.
fn make_room<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve_exact(more.max(list.len() / 8).max(16));
    }
}

/// Whether the player only stepped onto an empty cell.
fn is_walk(turn: &[Change]) -> bool {
    matches!(
        chains(turn).next(),
        Some([from, to]) if from.after.is_none() && to.before.is_none()
            && from.pos.manhattan(to.pos) == 1
    )
}
