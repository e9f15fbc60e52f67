//! The order in which the play screen is drawn.

use super::Play;
use crate::game::Mode;
use crate::rules::{Move, MoveKind};
use crate::ui::art::palette;
use crate::ui::gfx::{Canvas, Style};
use crate::ui::input::Action;
use crate::ui::screens::play::defeat::Defeat;
use crate::ui::screens::play::hud::{self, Heading};
use crate::ui::screens::play::origin::Origin;
use crate::ui::screens::play::phase::Phase;
use crate::ui::screens::play::{markers, places, portals, prompts};
use crate::ui::view::{prompt_bar, widgets};

impl Play {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        match (&mut self.phase, self.game.adventure()) {
            (Phase::Map(map), Some(adventure)) => map.draw(canvas, adventure, self.view.compass),
            _ => self.draw_board(canvas),
        }
        hud::draw_stats(canvas, &self.game, &self.phase);
    }

    /// Draws the keys and messages, which are left out under a page.
    pub fn draw_prompts(&self, canvas: &mut Canvas, origin: Origin, armed: Option<MoveKind>) {
        let notices = &self.effects.notices;
        let keys = prompts::prompts(&self.game, &self.phase, origin, canvas.legend.device);
        let base = prompt_bar::draw(canvas, &keys, armed.map(Action::Arm));
        if !notices.draw_toast(canvas, base) && !self.phase.is_map() {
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
        notices.draw_gains(canvas, &self.view.camera);
        if self.shown().puzzle().is_none() && !self.phase.is_map() {
            notices.draw_banner(canvas);
        }
    }

    fn draw_board(&mut self, canvas: &mut Canvas) {
        let (game, shown) = (&self.game, self.phase.shown(&self.game));
        self.view.plan_room(shown);
        let (view, camera, player) = (&self.view, &self.view.camera, shown.playfield.player_pos());
        view.draw_board(canvas, game, shown, &self.effects, &self.glide);
        markers::draw_last_position(canvas, camera, shown.playfield);
        self.draw_merges(canvas);
        self.walk.draw(canvas, camera);
        if let Some(defeat) = self.shown_defeat() {
            defeat.spotlight(canvas, camera);
        }
        let heading = Heading::of(canvas.viewport, shown, self.help.hints_shown);
        if let Some(((room, _), heading)) = shown.puzzle().zip(heading) {
            view.draw_threats(canvas, game, shown, &self.effects.animator);
            if let Some(place) = shown.place {
                places::dim_outside(canvas, camera, place.area());
            }
            markers::draw_exits(canvas, camera, shown);
            if !self.phase.is_playback() {
                self.help.draw_next_move(canvas, camera, player);
            }
            view.draw_opening(canvas, player);
            heading.draw(canvas, room);
        } else if let Some(adventure) = game.adventure() {
            view.region.draw_motes(canvas, camera);
            places::draw(canvas, camera, adventure);
            view.draw_threats(canvas, game, shown, &self.effects.animator);
            portals::draw(canvas, camera, adventure, view.compass);
            view.draw_opening(canvas, player);
            let name = adventure.land_name(player).unwrap_or(view.region.name());
            self.view.minimap.draw(canvas, adventure, name);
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
