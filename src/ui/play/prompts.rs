//! Which keys matter now, and the message above them.

use macroquad::prelude::*;

use super::{Play, Visit};
use crate::game::Mode;
use crate::grid::Pos;
use crate::room::Status;
use crate::rules::MoveKind;
use crate::ui::art::palette;
use crate::ui::gfx::{Canvas, Style};
use crate::ui::input::{Action, Device};
use crate::ui::view::prompt_bar::Prompt::{self, Do, Tell};
use crate::ui::view::{prompt_bar, widgets};

const UNDO: Prompt = Do(Action::Undo, "undo");
const RESTART: Prompt = Do(Action::Restart, "restart");
const HELP: Prompt = Do(Action::Help, "help");
const MENU: Prompt = Do(Action::Menu, "menu");

impl Play {
    /// On the map, if that is open.
    pub fn cell_at(&self, at: Vec2) -> Pos {
        self.map.as_ref().map_or(&self.camera, |map| &map.camera).cell_at(at)
    }

    pub fn hover(&mut self, at: Vec2) {
        if let Some(map) = &mut self.map {
            map.pointer = Some(map.camera.cell_at(at));
        }
    }

    pub(super) fn draw_prompts(&self, canvas: &mut Canvas, armed: Option<MoveKind>) {
        let base =
            prompt_bar::draw(canvas, &self.prompts(canvas.legend.device), armed.map(Action::Arm));
        if self.notices.draw_toast(canvas, base) || self.map.is_some() {
            return;
        }
        match (self.shown_fate(), self.headline(armed)) {
            (Some(fate), _) => fate.draw_card(canvas, base),
            (_, Some((text, color))) => {
                let text = canvas.legend.fill(&text);
                widgets::message(canvas, &text, base, Style::bold(19.0, color), palette::PANEL);
            }
            _ => self.draw_tip(canvas, base),
        }
    }

    fn headline(&self, armed: Option<MoveKind>) -> Option<(String, Color)> {
        let status = self.game.attempt().map(|attempt| attempt.state().status);
        Some(match (&self.playback, armed) {
            (Some(playback), _) => (playback.caption(), palette::GOLD),
            _ if self.game.playfield().player_value().is_none() => {
                ("You were consumed".into(), palette::ALERT)
            }
            _ if status == Some(Status::Won) || self.lingering.is_some() => {
                ("Solved!".into(), palette::PORTAL)
            }
            (None, Some(kind)) => (format!("Which way to {}?", kind.name()), palette::LIGHT_TEXT),
            _ if self.game.session().is_some_and(|session| session.is_awaiting_room()) => {
                ("The room is taking shape…".into(), palette::PORTAL)
            }
            (None, None) => (self.help.caption()?, palette::GOLD),
        })
    }

    fn prompts(&self, device: Device) -> Vec<Prompt> {
        if let Some(playback) = &self.playback {
            let [back, on] = if device == Device::Pad {
                [Action::Undo, Action::Redo]
            } else {
                [Action::StepBack, Action::StepOn]
            };
            return vec![
                Do(Action::Confirm, if playback.is_paused { "play" } else { "pause" }),
                Do(back, "back"),
                Do(on, "step"),
                Do(Action::ZoomOut, "slower"),
                Do(Action::ZoomIn, "faster"),
                Do(Action::Menu, "stop"),
            ];
        }
        if self.map.is_some() {
            let click =
                (device != Device::Pad).then_some(Tell("{click}", "travel to a visited place"));
            let keys = [
                Do(Action::Travel, "list them"),
                Do(Action::ZoomOut, "out"),
                Do(Action::ZoomIn, "in"),
                Do(Action::Menu, "close"),
            ];
            return [Tell("{moves}", "pan")].into_iter().chain(click).chain(keys).collect();
        }
        if self.lingering.is_some() {
            return Vec::new();
        }
        let (game, attempt) = (&self.game, self.game.attempt());
        let revert = match attempt {
            None => Some(Do(Action::Revert, "recall")),
            Some(it) => (it.run().savepoint > 0).then_some(Do(Action::Revert, "revert")),
        };
        let restart = attempt.map(|_| RESTART);
        let way_back = self.visit.map(|it| {
            if it == Visit::Playtest {
                Do(Action::Playtest, "edit")
            } else {
                Do(Action::Leave, "leave")
            }
        });
        let is_won = attempt.is_some_and(|attempt| attempt.state().status == Status::Won);
        if is_won || game.playfield().player_value().is_none() {
            let help = attempt.filter(|_| !is_won).map(|_| HELP);
            return [Some(UNDO), revert, restart, help, way_back, Some(MENU)]
                .into_iter()
                .flatten()
                .collect();
        }
        let allows = |kind| attempt.is_none_or(|attempt| attempt.room().allow.contains(&kind));
        let arm = |kind: MoveKind| {
            (game.mode() == Mode::Snap && allows(kind))
                .then_some(Do(Action::Arm(kind), kind.name()))
        };
        let outside = game.adventure().filter(|_| attempt.is_none());
        let portal = outside.and_then(|it| it.check_open(it.portal_underfoot()?).ok());
        let can_buy = outside.is_some_and(|it| it.can_buy_push_limit());
        // A finger needs few, large buttons. The menu has the rest.
        let has_keys = device != Device::Touch;
        let can_redo =
            attempt.map_or(outside.is_some_and(|it| it.overworld.can_redo()), |it| it.can_redo());
        let prompts = [
            portal.map(|_| Do(Action::Confirm, "play room")),
            (portal.is_none() && has_keys).then_some(Tell("{moves}", "move")),
            arm(MoveKind::Split),
            arm(MoveKind::Shift),
            arm(MoveKind::Push).filter(|_| attempt.is_some() || !has_keys),
            Some(UNDO),
            // It takes the place of another, so that the buttons stay where they are.
            if can_redo { Some(Do(Action::Redo, "redo")) } else { restart.or(revert) },
            revert.filter(|_| attempt.is_some() && has_keys),
            attempt.map(|_| HELP),
            attempt.and(game.session()).filter(|_| has_keys).map(|_| Do(Action::Leave, "leave")),
            way_back,
            outside.filter(|_| has_keys).map(|_| Do(Action::Map, "map")),
            outside.filter(|_| has_keys).map(|_| Do(Action::ToggleMode, "mode")),
            can_buy.then_some(Do(Action::Shop, "shop")),
            Some(MENU),
        ];
        prompts.into_iter().flatten().collect()
    }
}
