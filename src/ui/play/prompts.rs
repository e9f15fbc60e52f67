//! Which keys matter now, the line of text above them, and what a click does.

use macroquad::prelude::*;

use super::Play;
use super::notices::MESSAGE_LINE;
use crate::game::Mode;
use crate::room::Status;
use crate::rules::MoveKind;
use crate::ui::art::palette;
use crate::ui::gfx::{Canvas, Screen, Style};
use crate::ui::input::Action;
use crate::ui::view::prompt_bar::{self, Prompt};
use crate::ui::view::{Minimap, widgets};

const UNDO: Prompt = ("Z", "undo", Some(Action::Undo));
const RESTART: Prompt = ("R", "restart", Some(Action::Restart));
const HELP: Prompt = ("C", "help", Some(Action::Help));
const MENU: Prompt = ("Esc", "menu", Some(Action::Menu));

impl Play {
    /// What a click there does.
    pub fn action_at(&self, screen: Screen, at: Vec2) -> Option<Action> {
        let hit = prompt_bar::hit(screen, &self.prompts(), at);
        let is_on_minimap =
            Minimap::rect(screen.rect()).contains(at) && self.shown_room().is_none();
        match (hit, &self.map) {
            (Some((_, _, action)), _) => action,
            (None, Some(map)) => Some(Action::Point(map.camera.cell_at(at))),
            (None, None) if is_on_minimap => Some(Action::Map),
            (None, None) => Some(Action::Point(self.camera.cell_at(at))),
        }
    }

    pub fn hover(&mut self, at: Vec2) {
        if let Some(map) = &mut self.map {
            map.pointer = Some(map.camera.cell_at(at));
        }
    }

    pub(super) fn draw_prompts(&self, canvas: &mut Canvas, armed: Option<MoveKind>) {
        let screen = canvas.screen;
        prompt_bar::draw(canvas, &self.prompts());
        match self.headline(armed) {
            _ if self.notices.toast().is_some() || self.map.is_some() => {}
            Some((text, color)) => {
                let at = vec2(screen.size.x / 2.0, screen.size.y - MESSAGE_LINE);
                widgets::pill(canvas, &text, at, Style::bold(19.0, color), palette::PANEL);
            }
            None => self.draw_tip(canvas),
        }
    }

    fn headline(&self, armed: Option<MoveKind>) -> Option<(String, Color)> {
        let status = self.game.attempt().map(|attempt| attempt.state().status);
        Some(match (&self.playback, armed) {
            (Some(playback), _) => (playback.caption(), palette::GOLD),
            _ if self.game.stage().player_value().is_none() => {
                ("You were consumed".into(), palette::ALERT)
            }
            _ if status == Some(Status::Won) || self.lingering.is_some() => {
                ("Solved!".into(), palette::PORTAL)
            }
            (None, Some(kind)) => (format!("Which way to {}?", kind.name()), palette::LIGHT_TEXT),
            _ if self.game.session().is_some_and(|session| session.has_knocked()) => {
                ("The room is taking shape…".into(), palette::PORTAL)
            }
            (None, None) => (self.help.caption()?, palette::GOLD),
        })
    }

    fn prompts(&self) -> Vec<Prompt> {
        if let Some(playback) = &self.playback {
            return vec![
                ("Space", if playback.is_paused { "play" } else { "pause" }, Some(Action::Pause)),
                (",", "back", Some(Action::StepBack)),
                (".", "step", Some(Action::StepOn)),
                ("−", "slower", Some(Action::ZoomOut)),
                ("+", "faster", Some(Action::ZoomIn)),
                ("Any other key", "stop", None),
            ];
        }
        if self.map.is_some() {
            return vec![
                ("WASD", "pan", None),
                ("−", "out", Some(Action::ZoomOut)),
                ("+", "in", Some(Action::ZoomIn)),
                ("Click", "travel to a visited place", None),
                ("G", "list them", Some(Action::Travel)),
                ("M", "close", Some(Action::Map)),
            ];
        }
        if self.lingering.is_some() {
            return Vec::new();
        }
        let (game, attempt) = (&self.game, self.game.attempt());
        let revert = match attempt {
            None => Some(("T", "recall", Some(Action::Revert))),
            Some(it) => (it.run().savepoint > 0).then_some(("T", "revert", Some(Action::Revert))),
        };
        let restart = attempt.map(|_| RESTART);
        let is_won = attempt.is_some_and(|attempt| attempt.state().status == Status::Won);
        if is_won || game.stage().player_value().is_none() {
            let help = attempt.filter(|_| !is_won).map(|_| HELP);
            return [Some(UNDO), revert, restart, help, Some(MENU)].into_iter().flatten().collect();
        }
        let allows = |kind| attempt.is_none_or(|attempt| attempt.room().allow.contains(&kind));
        let arm = |key, kind: MoveKind| {
            let prompt = (key, kind.name(), None);
            (game.mode() == Mode::Snap && allows(kind)).then_some(prompt)
        };
        let outside = game.adventure().filter(|_| attempt.is_none());
        let portal = outside.and_then(|it| it.check_open(it.portal_underfoot()?).ok());
        let can_buy = outside.is_some_and(|it| it.can_buy_push_limit());
        let prompts = [
            portal.map(|_| ("Enter", "play room", Some(Action::Confirm))),
            portal.is_none().then_some(("WASD", "move", None)),
            arm("Q", MoveKind::Split),
            arm("F", MoveKind::Shift),
            arm("V", MoveKind::Push).filter(|_| attempt.is_some()),
            Some(UNDO),
            revert,
            restart,
            attempt.map(|_| HELP),
            attempt.and(game.session()).map(|_| ("L", "leave", Some(Action::Leave))),
            outside.map(|_| ("M", "map", Some(Action::Map))),
            outside.map(|_| ("X", "mode", Some(Action::ToggleMode))),
            can_buy.then_some(("B", "shop", Some(Action::Shop))),
            Some(MENU),
        ];
        prompts.into_iter().flatten().collect()
    }
}
