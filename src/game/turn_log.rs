//! What the overworld's turns did besides changing cells. It is undone and redone with them.

use super::Mismatch;
use crate::grid::{Pos, Value};
use crate::rules::Move;

/// Places and lands are known by their numbers in the terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// `crowns` has a bit for each crown that was won by then.
    Entered {
        place: usize,
        value: Value,
        push_limit: u8,
        crowns: u8,
    },
    /// A move inside the place, in its file's directions.
    Moved(Move),
    /// The run inside the place was cut back to this many moves.
    Rewound(usize),
    Left,
    /// The place was solved, or opened from behind.
    Cleared(usize),
    /// The chest or the hostile that began on this cell has paid.
    Paid(Pos),
    /// The chest that began on this cell grows back, and has paid this much in all.
    Fed(Pos, i32),
    Regrown(usize),
    /// The cells were put back as they stood after this many turns.
    Reverted(usize),
}

#[derive(Default)]
pub struct TurnLog {
    /// Each note with the number of its turn, from 1, in order.
    notes: Vec<(usize, Note)>,
    /// Leading notes that have not changed since the last patch.
    saved: usize,
}

/// Brings an older copy of the log up to date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotesPatch {
    pub kept: usize,
    pub added: Vec<(usize, Note)>,
}

impl TurnLog {
    /// The notes of the first so many turns.
    pub fn through(&self, turns: usize) -> &[(usize, Note)] {
        &self.notes[..self.notes.partition_point(|&(turn, _)| turn <= turns)]
    }

    pub fn push(&mut self, turn: usize, note: Note) {
        self.notes.push((turn, note));
    }

    pub fn forget_after(&mut self, turns: usize) {
        self.notes.truncate(self.through(turns).len());
        self.saved = self.saved.min(self.notes.len());
    }

    /// What changed since the last patch, or with `whole`, since the beginning.
    pub fn take_patch(&mut self, whole: bool) -> NotesPatch {
        let kept = if whole { 0 } else { self.saved };
        self.saved = self.notes.len();
        NotesPatch { kept, added: self.notes[kept..].into() }
    }

    pub fn apply_patch(&mut self, patch: NotesPatch) -> Result<(), Mismatch> {
        let last_kept = self.notes.get(..patch.kept).ok_or(Mismatch)?.last();
        if !last_kept.into_iter().chain(&patch.added).is_sorted_by_key(|&(turn, _)| turn) {
            return Err(Mismatch);
        }
        self.notes.splice(patch.kept.., patch.added);
        self.saved = self.notes.len();
        Ok(())
    }
}
