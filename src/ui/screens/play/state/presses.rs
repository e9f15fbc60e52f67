//! What a press does in each phase.

use super::Play;
use crate::game::{Command, Denial, Setback};
use crate::ui::input::{Action, Source};
use crate::ui::screens::play::map::Map;
use crate::ui::screens::play::pages::{Choice, Page};
use crate::ui::screens::play::phase::Phase;

impl Play {
    /// A press in play may retire a tip, and it stops a walk.
    pub fn note_press(&mut self, action: Action) {
        self.tips.learn_from(action, self.tip(), &mut self.game);
        if !matches!(action, Action::ZoomIn | Action::ZoomOut) {
            self.walk.stop();
        }
    }

    /// An unbound key has no action. Returns what is left for the screen to do, such as to open a page.
    pub fn press(&mut self, action: Option<Action>, source: Source) -> Option<Choice> {
        match (&mut self.phase, action) {
            (Phase::Ending(lookback), Some(Action::Confirm | Action::Menu)) => lookback.skip(),
            (Phase::Ending(_), _) => {}
            // The win that leads to the ending must not be cut short by a key from the last move.
            (Phase::Won { victory, .. }, _) if victory.is_ending => {}
            // A key that only meant "go on" must not enter the room again.
            (Phase::Won { .. }, Some(Action::Confirm)) => self.dismiss_win(),
            (Phase::Playback(_), _) => self.press_in_playback(action),
            (Phase::Map(_), _) => return self.press_in_map(action?, source),
            (Phase::Live | Phase::Won { .. }, _) => return self.press_in_game(action?, source),
        }
        None
    }

    /// Whether the player stands on a won portal that has values to give.
    pub fn is_offered_values(&self) -> bool {
        let outside = self.game.adventure().filter(|it| it.puzzle().is_none());
        outside.is_some_and(|it| {
            it.portal_underfoot().is_some_and(|portal| !it.record_of(portal).values.is_empty())
        })
    }

    fn press_in_game(&mut self, action: Action, source: Source) -> Option<Choice> {
        let open = |page| Some(Choice::Open(page));
        let is_adventure = self.game.session().is_some();
        let (is_in_room, is_outdoors) =
            (self.game.attempt().is_some(), self.game.puzzle().is_none());
        match action {
            Action::Confirm if self.can_preview() => self.toggle_preview(source),
            Action::Move(mv) => self.steer(mv, source),
            Action::Point(cell) => self.point_at(cell),
            // "Which way?" is shown where a toast would be.
            Action::Arm(_) => self.effects.notices.clear_toast(),
            Action::Undo => match self.game.last_setback().filter(|_| source == Source::Repeat) {
                Some(setback) => self.halt_undo_at(setback),
                None => _ = self.command(&Command::Undo),
            },
            Action::Redo => _ = self.command(&Command::Redo),
            Action::Restart => _ = self.command(&Command::Restart),
            Action::Revert => _ = self.command(&Command::Revert),
            Action::ToggleMode => _ = self.command(&Command::ToggleMode),
            Action::Leave if is_adventure => _ = self.command(&Command::Leave),
            Action::Confirm if is_outdoors && self.effects.notices.banner.is_some() => {
                self.effects.notices.banner = None
            }
            Action::Confirm if self.is_offered_values() => return open(Page::WonPortal),
            Action::Confirm if !is_in_room => _ = self.command(&Command::Enter),
            Action::ZoomIn => self.zoom_by(1),
            Action::ZoomOut => self.zoom_by(-1),
            Action::Map if !is_in_room => self.open_map(),
            Action::Map if self.view.other_view().is_some() => self.view.toggle_whole_room(),
            Action::Travel if is_outdoors => return open(Page::Travel(None)),
            Action::Journal if is_outdoors => return open(Page::Journal),
            Action::Map | Action::Travel | Action::Journal if is_adventure => {
                self.refuse(Denial::NotInOverworld)
            }
            Action::Help if !self.game.has_help() => self.refuse(Denial::NotInRoom),
            Action::Help => return open(Page::Help),
            Action::Shop if is_adventure => return open(Page::Shop),
            Action::Menu | Action::Home => return open(Page::Pause),
            Action::Controls => return Some(Choice::Controls),
            Action::Solution => return Some(Choice::solution(&self.game)),
            _ => {}
        }
        None
    }

    fn press_in_map(&mut self, action: Action, source: Source) -> Option<Choice> {
        let (Phase::Map(map), Some(adventure)) = (&mut self.phase, self.game.adventure()) else {
            return None;
        };
        match action {
            Action::Move(mv) => map.pan(mv.dir, adventure),
            Action::ZoomIn => map.zoom_by(1),
            Action::ZoomOut => map.zoom_by(-1),
            Action::Point(at) => match map.pin_at(at, adventure) {
                Some(pin) => _ = self.command(&Command::Travel(pin)),
                None => map.centre_on(at, adventure),
            },
            Action::Map | Action::Menu | Action::Confirm | Action::Undo => self.phase = Phase::Live,
            Action::Travel | Action::Journal | Action::Controls => {
                return self.press_in_game(action, source);
            }
            _ => {}
        }
        None
    }

    /// Any key but its own stops a playback.
    fn press_in_playback(&mut self, action: Option<Action>) {
        let Phase::Playback(playback) = &mut self.phase else { return };
        match action {
            Some(Action::Confirm) => playback.is_paused ^= true,
            Some(Action::ZoomIn) => playback.change_speed(1),
            Some(Action::ZoomOut) => playback.change_speed(-1),
            Some(step @ (Action::StepOn | Action::StepBack)) => {
                playback.is_paused = true;
                self.step_playback(step == Action::StepOn);
            }
            _ => self.cut_to(Phase::Live),
        }
    }

    fn halt_undo_at(&mut self, setback: Setback) {
        self.requests.halt_keys = true;
        self.say(match setback {
            Setback::Restart => say!("play-undo-restart"),
            Setback::Regrowth => say!("play-undo-regrowth"),
            Setback::Jump => say!("play-undo-jump"),
        });
    }

    fn open_map(&mut self) {
        self.dismiss_win();
        let is_close = self.game.world_has(|it| it.has_crowded_portals);
        self.phase = Phase::Map(Map::at(self.game.playfield().player_pos(), is_close));
    }
}
