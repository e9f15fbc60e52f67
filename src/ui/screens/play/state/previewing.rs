//! Begins, aims and ends the preview of a turn.

use super::Play;
use crate::game::Mode;
use crate::grid::Dir;
use crate::rules::{Move, MoveKind};
use crate::ui::geometry::{direction_of, heading};
use crate::ui::input::Source;
use crate::ui::screens::play::phase::Phase;
use crate::ui::screens::play::preview::Preview;

impl Play {
    /// The confirm key previews wherever it has nothing else to do. In a place without kin, it says
    /// why the portal there does not open.
    pub(super) fn can_preview(&self) -> bool {
        let has_kin = self.game.rules_here().is_some_and(|it| it.kin);
        (has_kin || self.game.attempt().is_some())
            && matches!(self.phase, Phase::Live)
            && self.game.mode() == Mode::Snap
            && !self.game.is_won()
            && !self.game.is_consumed()
    }

    /// It opens on a move that can be made, and if possible on the way that the player faces.
    pub(super) fn toggle_preview(&mut self, source: Source) {
        let is_held = !matches!(source, Source::Pointer(_));
        if self.preview.take().is_none() || is_held {
            let ways = [direction_of(self.effects.face.aim)].into_iter().chain(Dir::ALL);
            let moves = MoveKind::ALL
                .into_iter()
                .flat_map(|it| ways.clone().map(move |dir| it.towards(dir)));
            let first = moves.into_iter().find(|&mv| self.game.resolve(mv).is_ok());
            self.preview =
                Preview::of(&self.game, self.shown(), first.unwrap_or(Move::SLIDES[0]), is_held);
            self.effects.notices.clear_toast();
        }
    }

    /// Returns whether the preview took the move, which is then not to be made.
    pub(super) fn aim_preview(&mut self, mv: Move, source: Source) -> bool {
        match &self.preview {
            None => false,
            Some(_) if source == Source::Repeat => true,
            Some(it) if !it.is_held && it.is_chosen && it.mv == mv => false,
            Some(it) => {
                self.preview = Preview::of(&self.game, self.shown(), mv, it.is_held);
                self.preview.iter_mut().for_each(|it| it.is_chosen = true);
                self.effects.face.aim = heading(mv.dir);
                // Letting go of the other key first must not set this one repeating.
                self.requests.halt_keys = true;
                true
            }
        }
    }

    pub fn let_go_of_preview(&mut self) {
        self.preview.take_if(|it| it.is_held);
    }
}
