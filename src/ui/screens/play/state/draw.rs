//! The order in which the play screen is drawn.

use macroquad::math::Vec2;

use super::Play;
use crate::game::Mode;
use crate::rules::{Move, MoveKind};
use crate::ui::art::palette;
use crate::ui::gfx::{Canvas, Style};
use crate::ui::input::{Action, Device};
use crate::ui::screens::play::defeat::Defeat;
use crate::ui::screens::play::hud::{self, Heading};
use crate::ui::screens::play::origin::Origin;
use crate::ui::screens::play::phase::{Phase, Shown};
use crate::ui::screens::play::{markers, places, portals, prompts};
use crate::ui::view::{Moment, prompt_bar, touch_bar, widgets};

/// How far a message may move up, to keep clear of what lies under it.
const RISES: [f32; 5] = [50.0, 100.0, 150.0, 200.0, 250.0];
/// Where a win's banner may move to, in parts of the view.
const BANNER_SHIFTS: [(f32, f32); 7] = [
    (0.0, 0.06),
    (-0.12, 0.0),
    (0.12, 0.0),
    (-0.25, 0.0),
    (0.0, 0.42),
    (-0.25, 0.42),
    (0.25, 0.42),
];

impl Play {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        match (&mut self.phase, self.game.adventure()) {
            (Phase::Map(map), Some(adventure)) => {
                map.draw(canvas, adventure, self.view.compass);
                hud::draw_stats(canvas, &self.game, &self.phase);
            }
            (Phase::Ending(lookback), Some(adventure)) if lookback.shows_chart() => {
                lookback.draw(canvas, adventure)
            }
            _ => self.draw_board(canvas),
        }
    }

    /// Draws the keys and messages, which are left out under a page.
    pub fn draw_prompts(&self, canvas: &mut Canvas, origin: Origin, armed: Option<MoveKind>) {
        let (notices, camera, device) =
            (&self.effects.notices, &self.view.camera, canvas.legend.device);
        let keys =
            prompts::prompts(&self.game, &self.phase, origin, device, self.view.other_view());
        let lit = armed.map(Action::Arm);
        let base = if device == Device::Touch && matches!(self.phase, Phase::Live) {
            let (fixed, extras) = prompts::touch_buttons(&self.game, &keys);
            canvas.panel(&[], |it| touch_bar::draw(it, &fixed, &extras, lit))
        } else {
            canvas.panel(&[], |it| prompt_bar::draw(it, &keys, lit))
        };
        if self.phase.is_ending() {
            return;
        }
        canvas.panel(&RISES.map(|it| Vec2::NEG_Y * it), |it| self.draw_message(it, base, armed));
        notices.draw_gains(canvas, camera);
        if self.shown().puzzle().is_none() && !self.phase.is_map() {
            let shifts = BANNER_SHIFTS.map(|share| Vec2::from(share) * canvas.viewport.size);
            canvas.panel(&shifts, |canvas| notices.draw_banner(canvas));
            let player = self.game.playfield().player_pos();
            let at = camera.project(player) + self.effects.animator.offset(player) * camera.cell;
            self.effects.moments.draw(canvas, at, camera.cell);
        }
    }

    /// The most pressing one, just above `base`.
    fn draw_message(&self, canvas: &mut Canvas, base: Vec2, armed: Option<MoveKind>) {
        if self.effects.notices.draw_toast(canvas, base) || self.phase.is_map() {
            return;
        }
        if let Some(defeat) = self.shown_defeat() {
            defeat.draw_card(canvas, base);
        } else if let Some((text, color)) =
            prompts::headline(&self.game, &self.phase, &self.help, armed)
        {
            let text = canvas.legend.fill(&text);
            widgets::message(canvas, &text, base, Style::bold(19.0, color), palette::PANEL);
        } else if let Some(tip) = self.tip() {
            tip.draw(canvas, base);
        }
    }

    fn draw_board(&mut self, canvas: &mut Canvas) {
        let (game, shown) = (&self.game, self.phase.shown(&self.game));
        self.view.plan_room(shown);
        let (view, camera, player) = (&self.view, &self.view.camera, shown.playfield.player_pos());
        view.draw_board(canvas, game, shown, &self.effects, &self.glide);
        if !view.is_far() {
            self.draw_marks(canvas, shown);
        }
        view.draw_opening(canvas, player);
        let heading = Heading::of(canvas.viewport, shown, self.help.hints_shown);
        if let Phase::Ending(lookback) = &self.phase {
            lookback.draw_over_summit(canvas, camera.project(player));
        } else if let Some(((room, _), heading)) = shown.puzzle().zip(heading) {
            hud::draw_stats(canvas, game, &self.phase);
            heading.draw(canvas, room);
        } else if let Some(adventure) = game.adventure() {
            // Cards come last, so that they can keep clear of the panels that never move.
            portals::draw_marks(canvas, camera, adventure, view.compass);
            places::draw_marks(canvas, camera, adventure);
            hud::draw_stats(canvas, game, &self.phase);
            canvas.panel(&[], |canvas| {
                self.view.minimap.draw(canvas, adventure, &self.view.region.name())
            });
            if !matches!(self.effects.moments.current(), Some(Moment::Crown(_))) {
                places::draw_card(canvas, &self.view.camera, adventure);
                portals::draw_cards(canvas, &self.view.camera, adventure, self.view.compass);
            }
        }
    }

    /// What is drawn on the cells, over their pieces.
    fn draw_marks(&self, canvas: &mut Canvas, shown: Shown) {
        let camera = &self.view.camera;
        markers::draw_last_position(canvas, camera, shown.playfield);
        self.draw_merges(canvas);
        self.walk.draw(canvas, camera);
        if let Some(defeat) = self.shown_defeat() {
            defeat.spotlight(canvas, camera);
        }
        self.view.draw_threats(canvas, &self.game, shown, &self.effects.animator);
        if let Some(place) = shown.place {
            places::dim_outside(canvas, camera, place.area());
        }
        markers::draw_exits(canvas, camera, shown);
        if shown.puzzle().is_some() && !self.phase.is_playback() {
            self.help.draw_next_move(canvas, camera, shown.playfield.player_pos());
        }
    }

    /// Marks the tiles that a slide would merge the player with.
    fn draw_merges(&self, canvas: &mut Canvas) {
        if matches!(self.phase, Phase::Live) && self.game.mode() == Mode::Snap {
            let steps = Move::SLIDES.into_iter().filter_map(|mv| self.game.resolve(mv).ok());
            for step in steps.filter(|it| !self.effects.animator.is_arriving(it.destination())) {
                markers::draw_merge(canvas, &self.view.camera, &step);
            }
        }
    }

    fn shown_defeat(&self) -> Option<Defeat> {
        let is_consumed = self.shown().playfield.player_value().is_none();
        self.effects.defeat.filter(|_| is_consumed && !self.phase.is_playback())
    }
}
