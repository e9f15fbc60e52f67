//! The bar of keys at the bottom of the screen. It shows what matters now, and can be clicked.

use macroquad::prelude::*;

use super::Play;
use super::notices::MESSAGE_LINE;
use crate::game::Mode;
use crate::room::Status;
use crate::rules::MoveKind;
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Screen, Style, centred};
use crate::ui::input::Action;
use crate::ui::view::widgets;

const MEANING: Style = Style::medium(15.0, palette::LIGHT_TEXT);
const GAP: f32 = 18.0;
const HEIGHT: f32 = 44.0;

/// A key, what it does, and the action that a click on it takes.
type Prompt = (&'static str, &'static str, Option<Action>);

const UNDO: Prompt = ("Z", "undo", Some(Action::Undo));
const RESTART: Prompt = ("R", "restart", Some(Action::Restart));
const MENU: Prompt = ("Esc", "menu", Some(Action::Menu));

impl Play {
    pub fn action_at(&self, screen: Screen, at: Vec2) -> Option<Action> {
        let prompts = self.prompts();
        let hit = places(screen, &prompts).zip(&prompts).find(|(place, _)| place.contains(at));
        hit.and_then(|(_, (_, _, action))| *action)
    }

    pub(super) fn draw_prompts(&self, canvas: &mut Canvas, armed: Option<MoveKind>) {
        let (screen, prompts) = (canvas.screen, self.prompts());
        if let Some(bar) = places(screen, &prompts).reduce(|a, b| a.combine_with(b)) {
            widgets::panel(canvas, centred(bar.center(), bar.size() + vec2(GAP / 2.0, 0.0)), 1.0);
        }
        for (place, (key, meaning, _)) in places(screen, &prompts).zip(&prompts) {
            let left = vec2(place.x + GAP / 2.0, place.center().y);
            let right = widgets::keycap(canvas, key, left);
            canvas.text(meaning, vec2(right + 8.0, left.y), Align::Left, MEANING);
        }
        if let Some((text, color)) = self.headline(armed).filter(|_| self.notices.toast().is_none())
        {
            let at = vec2(screen.size.x / 2.0, screen.size.y - MESSAGE_LINE);
            widgets::pill(canvas, &text, at, Style::bold(19.0, color), palette::PANEL);
        }
    }

    fn headline(&self, armed: Option<MoveKind>) -> Option<(String, Color)> {
        let status = self.game.attempt().map(|attempt| attempt.state().status);
        Some(match (&self.playback, armed) {
            (Some(playback), _) => (
                format!("Solution: {} of {}", playback.played, playback.moves.len()),
                palette::GOLD,
            ),
            _ if self.game.stage().player_value().is_none() => {
                ("You were consumed".into(), palette::ALERT)
            }
            _ if status == Some(Status::Won) || self.lingering.is_some() => {
                ("Solved!".into(), palette::PORTAL)
            }
            (None, Some(kind)) => (format!("Which way to {}?", kind.name()), palette::LIGHT_TEXT),
            (None, None) => return None,
        })
    }

    fn prompts(&self) -> Vec<Prompt> {
        if self.playback.is_some() {
            return vec![("Any key", "back to your own position", None)];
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
            return [Some(UNDO), revert, restart, Some(MENU)].into_iter().flatten().collect();
        }
        let allows = |kind| attempt.is_none_or(|attempt| attempt.room().allow.contains(&kind));
        let snaps = |kind| game.mode() == Mode::Snap && allows(kind);
        let outside = game.adventure().filter(|_| attempt.is_none());
        let portal = outside.and_then(|it| it.room_at(it.stage().player_pos()));
        let can_buy = outside.is_some_and(|it| {
            it.progress.next_push_limit_price().is_some_and(|price| price <= it.points())
        });
        let prompts = [
            portal.map(|_| ("Enter", "play room", Some(Action::Confirm))),
            Some(("WASD", "move", None)),
            snaps(MoveKind::Split).then_some(("Q", "split", None)),
            snaps(MoveKind::Shift).then_some(("Shift", "shift", None)),
            Some(UNDO),
            revert,
            restart,
            attempt
                .and_then(|it| it.room().solution.as_ref())
                .map(|_| ("P", "solution", Some(Action::Solution))),
            attempt.and(game.session()).map(|_| ("L", "leave", Some(Action::Leave))),
            outside.map(|_| ("X", "mode", Some(Action::ToggleMode))),
            can_buy.then_some(("B", "shop", Some(Action::Shop))),
            Some(MENU),
        ];
        prompts.into_iter().flatten().collect()
    }
}

fn places(screen: Screen, prompts: &[Prompt]) -> impl Iterator<Item = Rect> {
    let width = |(key, meaning, _): &Prompt| {
        widgets::keycap_width(key) + 8.0 + MEANING.width(meaning) + GAP
    };
    let mut x = (screen.size.x - prompts.iter().map(width).sum::<f32>()) / 2.0;
    prompts.iter().map(move |prompt| {
        let place = Rect::new(x, screen.size.y - 16.0 - HEIGHT, width(prompt), HEIGHT);
        x = place.right();
        place
    })
}
