//! Saves the draft to My rooms, and copies its code.

use super::Editor;
use crate::sound::Effect;
use crate::ui::screens::editor::share::share;
use crate::ui::stack::Context;

/// Seconds that a code waits for the solver to find the draft's solution.
const SOLVER_WAIT: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Export {
    Save,
    /// Saves to a new file, of which this is the draft from then on.
    SaveCopy,
    CopyCode,
}

impl Editor {
    /// A room is saved at once, and again when the solver has finished. A code cannot be mended
    /// once it is sent, so it waits.
    pub fn export(&mut self, export: Export) {
        if export == Export::CopyCode {
            self.pending_copy = Some(SOLVER_WAIT);
        } else if self.save(export == Export::SaveCopy) {
            self.sounds.push(Effect::Savepoint);
        }
    }

    pub(super) fn update_export(&mut self, seconds: f32, cx: &mut Context) {
        let is_solving = self.analysis.is_reviewing();
        if self.is_save_early && !is_solving && self.origin.is_some() && !self.has_unsaved_work() {
            self.save(false);
        }
        let Some(seconds_left) = self.pending_copy.take() else { return };
        if is_solving && seconds_left > 0.0 {
            self.pending_copy = Some(seconds_left - seconds);
            self.notices.say("Waiting for the solver");
        } else if let Some(room) = self.playable() {
            self.notices.say(share(&room, cx));
        }
    }

    /// Returns whether it was saved. If not, the player is told why.
    fn save(&mut self, is_copy: bool) -> bool {
        self.is_save_early = false;
        let Some(room) = self.playable() else { return false };
        let replaces = self.origin.as_ref().filter(|_| !is_copy);
        match self.store.save_room(&room, replaces.map(|(name, text)| (&**name, &**text))) {
            Ok(name) => {
                (self.origin, self.last_saved) =
                    (Some((name, room.to_text())), self.draft.room.clone());
                self.is_save_early = self.analysis.is_reviewing();
                self.file.note_change();
                true
            }
            Err(why) => {
                self.notices.say(format!("The room was not saved: {why}"));
                false
            }
        }
    }
}
