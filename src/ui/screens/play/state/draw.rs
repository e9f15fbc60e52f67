//! Draws the play screen's description: the board, then the panels, and then the cards that keep
//! clear of both.

use macroquad::math::Vec2;

use super::Play;
use crate::game::{Adventure, Mode};
use crate::grid::Playfield;
use crate::rules::{Move, MoveKind};
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Canvas, Style};
use crate::ui::input::{Action, Device};
use crate::ui::screens::play::description::{Commentary, Description, Outdoors, Remark};
use crate::ui::screens::play::origin::Origin;
use crate::ui::screens::play::phase::Phase;
use crate::ui::screens::play::tips::Tip;
use crate::ui::screens::play::{markers, portals, prompts, score, threats};
use crate::ui::view::{prompt_bar, touch_bar, widgets};

impl Play {
    /// Under a page there is no `origin`, and the keys and the messages are left out.
    pub fn draw(&mut self, canvas: &mut Canvas, origin: Option<Origin>, armed: Option<MoveKind>) {
        let description = self.describe(canvas.viewport);
        let commentary = origin.map(|origin| self.comment(origin, &canvas.legend, armed));
        let goal = self.view.compass;
        match (&mut self.phase, self.game.adventure()) {
            (Phase::Map(map), Some(adventure)) => map.draw(canvas, adventure, goal),
            (Phase::Ending(lookback), Some(adventure)) if lookback.shows_chart() => {
                lookback.draw(canvas, adventure)
            }
            _ => self.draw_board(canvas, &description),
        }
        let is_on_board = !self.phase.is_map() && !self.phase.is_ending();
        if is_on_board {
            let top = self.draw_top(canvas, &description, commentary.as_ref());
            self.view.insets.top = top;
        }
        if let Some(commentary) = &commentary {
            let edge = self.draw_bottom(canvas, commentary, armed);
            if is_on_board {
                self.view.insets.bottom = canvas.viewport.size.y - edge;
            }
        }
        match (&self.phase, self.game.adventure(), &description.outdoors) {
            (Phase::Map(map), Some(adventure), _) => map.draw_labels(canvas, adventure, goal),
            (_, _, Some(outdoors)) => self.draw_cards(canvas, outdoors),
            _ => {}
        }
    }

    fn draw_board(&self, canvas: &mut Canvas, description: &Description) {
        let (view, shown) = (&self.view, self.shown());
        let (camera, player) = (&view.camera, shown.playfield.player_pos());
        view.draw_board(
            canvas,
            &self.game,
            shown,
            &self.effects,
            &self.glide,
            &description.portals,
        );
        if !view.is_far() {
            self.draw_marks(canvas, description);
        }
        view.draw_opening(canvas, player);
        let drawn_at = camera.project(player) + self.effects.animator.offset(player) * camera.cell;
        if shown.room.is_none() && !self.game.is_consumed() {
            markers::ring_player(canvas, drawn_at, camera.cell);
        }
        if let Phase::Ending(lookback) = &self.phase {
            lookback.draw_over_summit(canvas, drawn_at);
        } else if let Some((moment, age)) = self.moment() {
            moment.celebrate(canvas, age, drawn_at, camera.cell);
        }
        if let Some(arrow) = description.outdoors.as_ref().and_then(|it| it.arrow) {
            portals::draw_arrow(
                canvas,
                drawn_at + arrow,
                arrow.normalize_or_zero(),
                palette::PORTAL,
            );
        }
        self.effects.notices.draw_gains(canvas, camera, score::CORNER);
    }

    /// What is drawn on the cells, over their pieces.
    fn draw_marks(&self, canvas: &mut Canvas, description: &Description) {
        let (camera, shown) = (&self.view.camera, self.shown());
        let cell = Vec2::splat(camera.cell);
        for (pos, waymark) in &description.waymarks {
            waymark.draw(canvas, camera, *pos, shown.playfield);
        }
        for portal in &description.portals {
            portals::draw_values(canvas, &portal.values, camera.project(portal.pos), cell.x * 0.5);
        }
        for &(pos, value) in description.outdoors.iter().flat_map(|it| &it.summit_tiles) {
            let outline = (Sprite::Ring, palette::GOLD);
            let (sprite, tint) = value.map_or(outline, |it| (Sprite::Tile(it), palette::WHITE));
            canvas.sprite(sprite, camera.project(pos), cell, tint);
        }
        markers::draw_last_position(canvas, camera, shown.playfield);
        self.draw_merges(canvas);
        self.view.spotlight.draw(canvas, camera);
        self.walk.draw(canvas, camera);
        if let Some(defeat) = self.shown_defeat() {
            defeat.spotlight(canvas, camera);
        }
        threats::draw(canvas, &description.threats, camera, &self.effects.animator);
        markers::draw_exits(canvas, camera, shown);
        if let Some(preview) = &self.preview {
            preview.draw(canvas, camera, shown.playfield.player_pos());
        }
        if shown.in_turns().is_some() && !self.phase.is_playback() {
            self.help.draw_next_move(canvas, camera, shown.playfield.player_pos());
        }
    }

    /// Marks the tiles that a slide would merge the player with.
    fn draw_merges(&self, canvas: &mut Canvas) {
        if matches!(self.phase, Phase::Live)
            && self.game.mode() == Mode::Snap
            && self.preview.is_none()
        {
            let steps = Move::SLIDES.into_iter().filter_map(|mv| self.game.resolve(mv).ok());
            for step in steps.filter(|it| !self.effects.animator.is_arriving(it.destination())) {
                markers::draw_merge(canvas, &self.view.camera, &step);
            }
        }
    }

    /// One title at a time: that of a land, of a win, or of a puzzle. Returns the panels' lower edge.
    fn draw_top(
        &mut self,
        canvas: &mut Canvas,
        all: &Description,
        said: Option<&Commentary>,
    ) -> f32 {
        let arrival = said.and_then(|it| it.moment.as_ref()?.0.draw_title(canvas));
        let title = arrival.or_else(|| Some(said?.banner.as_ref()?.draw(canvas)));
        let bottom = title.or_else(|| Some(all.heading.as_ref()?.draw(canvas))).unwrap_or(0.0);
        if let (Some(adventure), Some(Outdoors { region, pins: Some(pins), .. })) =
            (self.game.adventure(), &all.outdoors)
        {
            self.view.minimap.draw(canvas, adventure, region, pins, bottom);
        }
        let score = all.score.as_ref().map(|words| score::draw(canvas, words, bottom));
        score.map_or(bottom, |it| it.bottom().max(bottom))
    }

    /// The keys, and the messages above them. Returns their upper edge.
    fn draw_bottom(&self, canvas: &mut Canvas, said: &Commentary, armed: Option<MoveKind>) -> f32 {
        let lit = armed.map(Action::Arm).or(self.preview.as_ref().map(|_| Action::Confirm));
        let is_touch = canvas.legend.device == Device::Touch && matches!(self.phase, Phase::Live);
        let mut base = if is_touch {
            let (fixed, extras) = prompts::touch_buttons(&self.game, &said.prompts);
            touch_bar::draw(canvas, &fixed, &extras, lit)
        } else {
            prompt_bar::draw(canvas, &said.prompts, lit)
        };
        let is_at_start = |it: &Adventure| it.world().player_pos() == it.terrain().start();
        let is_new =
            self.game.adventure().is_some_and(|it| it.progress().moves == 0 && is_at_start(it));
        match said.remark.as_ref().filter(|_| !self.phase.is_ending()) {
            // The very first tip stands over the player, and so also says which tile that is.
            Some(Remark::Tip(words)) if is_new && self.tip().is_some_and(Tip::is_how_to_move) => {
                let (camera, player) = (&self.view.camera, self.game.playfield().player_pos());
                Tip::draw(canvas, words, camera.project(player) - Vec2::Y * 0.6 * camera.cell);
            }
            Some(remark) => base.y = draw_remark(canvas, remark, base),
            None => {}
        }
        said.speech.as_ref().map_or(base.y, |speech| speech.draw(canvas, base))
    }

    fn draw_cards(&self, canvas: &mut Canvas, outdoors: &Outdoors) {
        let camera = &self.view.camera;
        outdoors.signs.iter().for_each(|sign| sign.draw(canvas, camera));
        for (pos, side, card) in &outdoors.cards {
            card.draw_by(canvas, camera.project(*pos), camera.cell, *side);
        }
    }
}

/// It stands just above `base`. Returns its upper edge.
fn draw_remark(canvas: &mut Canvas, remark: &Remark, base: Vec2) -> f32 {
    match remark {
        Remark::Toast(toast) => toast.draw(canvas, base),
        Remark::Headline(text, color) => {
            widgets::message(canvas, text, base, Style::bold(19.0, *color), palette::PANEL)
        }
        Remark::Defeat(defeat) => defeat.draw_card(canvas, base),
        Remark::Tip(words) => Tip::draw(canvas, words, base),
    }
}
