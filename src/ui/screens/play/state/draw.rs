//! Draws the play screen's description, in order.

use macroquad::math::{Vec2, vec2};

use super::Play;
use crate::game::Mode;
use crate::rules::{Move, MoveKind};
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::{Align, Canvas, Style};
use crate::ui::input::{Action, Device};
use crate::ui::screens::play::description::{Commentary, Description, Outdoors, Remark};
use crate::ui::screens::play::origin::Origin;
use crate::ui::screens::play::phase::Phase;
use crate::ui::screens::play::tips::Tip;
use crate::ui::screens::play::{doors, markers, portals, prompts, threats, waymarks};
use crate::ui::view::{prompt_bar, touch_bar, widgets};

/// How far a message may move up, to keep clear of what lies under it.
const RISES: [f32; 5] = [50.0, 100.0, 150.0, 200.0, 250.0];
/// In a lower view, a tip waits until the player has left the inhabitant.
const HEIGHT_FOR_SPEECH_AND_TIP: f32 = 600.0;
/// How far an inhabitant's words may move aside, in parts of the view.
const ASIDES: [f32; 3] = [0.0, -0.28, 0.28];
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
        let description = self.describe(canvas.viewport);
        match (&mut self.phase, self.game.adventure()) {
            (Phase::Map(map), Some(adventure)) => {
                map.draw(canvas, adventure, self.view.compass);
                draw_figures(canvas, &description);
            }
            (Phase::Ending(lookback), Some(adventure)) if lookback.shows_chart() => {
                lookback.draw(canvas, adventure)
            }
            _ => self.draw_board(canvas, &description),
        }
    }

    /// Draws the keys and messages, which are left out under a page.
    pub fn draw_prompts(&self, canvas: &mut Canvas, origin: Origin, armed: Option<MoveKind>) {
        let (camera, device) = (&self.view.camera, canvas.legend.device);
        let Commentary { prompts: keys, remark, speech, banner, moment, .. } =
            self.comment(origin, &canvas.legend, armed);
        let lit = armed.map(Action::Arm).or(self.preview.as_ref().map(|_| Action::Confirm));
        let base = if device == Device::Touch && matches!(self.phase, Phase::Live) {
            let (fixed, extras) = prompts::touch_buttons(&self.game, &keys);
            canvas.panel(&[], |it| touch_bar::draw(it, &fixed, &extras, lit))
        } else {
            canvas.panel(&[], |it| prompt_bar::draw(it, &keys, lit))
        };
        if self.phase.is_ending() {
            return;
        }
        let rises = RISES.map(|it| Vec2::NEG_Y * it);
        let is_crowded = speech.is_some() && canvas.viewport.size.y < HEIGHT_FOR_SPEECH_AND_TIP;
        if let Some(remark) = &remark.filter(|it| !(is_crowded && matches!(it, Remark::Tip(_)))) {
            canvas.panel(&rises, |it| draw_remark(it, remark, base));
        }
        if let Some(speech) = speech {
            let asides = ASIDES.map(|share| Vec2::X * share * canvas.viewport.size.x);
            let heights =
                [Vec2::ZERO].into_iter().chain(rises).chain([Vec2::NEG_Y * (base.y - 260.0)]);
            let shifts: Vec<_> =
                heights.flat_map(|rise| asides.map(|aside| rise + aside)).collect();
            canvas.panel(&shifts, |it| speech.draw(it, base));
        }
        self.effects.notices.draw_gains(canvas, camera);
        if let Some(banner) = banner {
            let shifts = BANNER_SHIFTS.map(|share| Vec2::from(share) * canvas.viewport.size);
            canvas.panel(&shifts, |canvas| banner.draw(canvas));
        }
        if let Some((moment, age)) = moment {
            let player = self.game.playfield().player_pos();
            let at = camera.project(player) + self.effects.animator.offset(player) * camera.cell;
            moment.draw(canvas, age, at, camera.cell);
        }
    }

    fn draw_board(&mut self, canvas: &mut Canvas, description: &Description) {
        let (view, shown) = (&self.view, self.shown());
        let player = shown.playfield.player_pos();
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
        if let Phase::Ending(lookback) = &self.phase {
            lookback.draw_over_summit(canvas, view.camera.project(player));
        } else if let Some(heading) = &description.heading {
            draw_figures(canvas, description);
            heading.draw(canvas);
        } else if let Some(outdoors) = &description.outdoors {
            self.draw_outdoors(canvas, description, outdoors);
        }
    }

    fn draw_outdoors(&mut self, canvas: &mut Canvas, all: &Description, outdoors: &Outdoors) {
        let (camera, cell) = (&self.view.camera, Vec2::splat(self.view.camera.cell));
        for portal in &all.portals {
            portals::draw_values(canvas, &portal.values, camera.project(portal.pos), cell.x * 0.5);
        }
        if let Some(arrow) = outdoors.arrow {
            let at = canvas.viewport.rect().center() + arrow;
            portals::draw_arrow(canvas, at, arrow.normalize_or_zero(), palette::PORTAL);
        }
        for &(pos, value) in &outdoors.summit_tiles {
            let outline = (Sprite::Ring, palette::GOLD);
            let (sprite, tint) = value.map_or(outline, |it| (Sprite::Tile(it), palette::WHITE));
            canvas.sprite(sprite, camera.project(pos), cell, tint);
        }
        draw_figures(canvas, all);
        if let Some(adventure) = self.game.adventure() {
            let Outdoors { region, pins, .. } = outdoors;
            canvas.panel(&[], |it| self.view.minimap.draw(it, adventure, region, pins));
        }
        waymarks::draw_zone_heading(canvas, &outdoors.zone);
        // Signs and cards come last, so that they can keep clear of the panels that never move.
        outdoors.signs.iter().for_each(|sign| sign.draw(canvas, camera));
        for (pos, side, card) in &outdoors.cards {
            card.draw_by(canvas, camera, *pos, *side);
        }
    }

    /// What is drawn on the cells, over their pieces.
    fn draw_marks(&self, canvas: &mut Canvas, description: &Description) {
        let (camera, shown) = (&self.view.camera, self.shown());
        description
            .waymarks
            .iter()
            .for_each(|(pos, it)| it.draw(canvas, camera, *pos, shown.playfield));
        markers::draw_last_position(canvas, camera, shown.playfield);
        self.draw_merges(canvas);
        self.walk.draw(canvas, camera);
        if let Some(defeat) = self.shown_defeat() {
            defeat.spotlight(canvas, camera);
        }
        threats::draw(canvas, &description.threats, camera, &self.effects.animator);
        if let Some(place) = shown.place {
            doors::dim_outside(canvas, camera, place.area());
        }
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
}

fn draw_figures(canvas: &mut Canvas, description: &Description) {
    canvas
        .panel(&[], |it| widgets::figures(it, &description.figures, vec2(16.0, 16.0), Align::Left));
}

/// It stands just above `base`.
fn draw_remark(canvas: &mut Canvas, remark: &Remark, base: Vec2) {
    match remark {
        Remark::Toast(toast) => toast.draw(canvas, base),
        Remark::Headline(text, color) => {
            widgets::message(canvas, text, base, Style::bold(19.0, *color), palette::PANEL);
        }
        Remark::Defeat(defeat) => defeat.draw_card(canvas, base),
        Remark::Tip(words) => Tip::draw(canvas, words, base),
    }
}
