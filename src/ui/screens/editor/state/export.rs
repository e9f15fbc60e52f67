//! Saves the draft to My rooms, and copies its code.

use super::Editor;
use crate::sound::Effect;
use crate::ui::screens::editor::reviewer::Rewritten;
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
        let Some(seconds_left) = self.pending_copy.take() else { return };
        if self.analysis.is_reviewing() && seconds_left > 0.0 {
            self.pending_copy = Some(seconds_left - seconds);
            self.notices.say(say!("editor-waiting"));
        } else if let Some(room) = self.playable() {
            self.notices.clear_toast();
            share(&room, cx).unwrap_or_else(|why| self.notices.say(why));
        }
    }

    pub fn note_rewritten(&mut self, Rewritten { name, text_before, room }: &Rewritten) {
        if self.origin.as_ref().is_some_and(|origin| (&origin.0, &origin.1) == (name, text_before))
        {
            self.set_origin(Some((room.clone(), name.clone())));
        }
    }

    /// Returns whether it was saved. If not, the player is told why.
    pub(super) fn save(&mut self, is_copy: bool) -> bool {
        let Some(room) = self.playable() else { return false };
        let replaces = self.origin.as_ref().filter(|_| !is_copy);
        match self.store.save_room(&room, replaces.map(|(name, text)| (&**name, &**text))) {
            Ok(name) => {
                let is_early = self.analysis.review.is_none();
                // Without its mark it is still reviewed, unless the game is closed first.
                _ = self.store.mark_unreviewed(&name, is_early);
                self.saved_early.extend(is_early.then(|| name.clone()));
                self.set_origin(Some((room, name)));
                self.file.writer.note_change();
                true
            }
            Err(why) => {
                self.notices.say(say!("editor-not-saved", cause = why.to_string()));
                false
            }
        }
    }
}
