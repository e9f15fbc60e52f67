//! The ending: the player walks its own route again, across the chart, and then sees it whole.

use macroquad::prelude::*;

use super::arrival::rooms_won_in;
use super::route::{self, Stop};
use crate::game::{Adventure, Lock};
use crate::grid::{Piece, Pos};
use crate::ui::art::{Pin, Sprite, label, palette};
use crate::ui::geometry::between;
use crate::ui::gfx::{Canvas, Style, Viewport};
use crate::ui::view::pins;
use crate::ui::view::{
    Camera, Chart, Face, Lands, Reaction, centre_of, draw_piece, draw_rays, landmark, widgets,
};
use crate::words::{amount, facts};
use crate::world::land::Land;

/// Seconds: on the summit before the chart appears, at the start of the route, and over its whole.
const ON_THE_SUMMIT: f32 = 1.8;
const AT_THE_START: f32 = 2.5;
const OVER_THE_WHOLE: f32 = 6.0;
/// Stops a second, unless the walk would then take longer than this many seconds.
const PACE: f32 = 40.0;
const LONGEST_WALK: f32 = 45.0;
const CLOSE_CELL: f32 = 13.0;
const SMALLEST_CELL: f32 = 1.0;
const WALKER: f32 = 46.0;

pub struct Lookback {
    route: Vec<Stop>,
    /// Seconds since the chart appeared.
    age: f32,
    camera: Camera,
    chart: Chart,
    face: Face,
    /// Its page of figures has been opened.
    pub is_over: bool,
}

impl Lookback {
    pub fn new(adventure: &Adventure, waits_on_the_summit: bool) -> Lookback {
        Lookback {
            route: route::route_of(adventure),
            age: if waits_on_the_summit { -ON_THE_SUMMIT } else { 0.0 },
            camera: Camera::at(centre_of(Pos::ORIGIN), 2.0 * CLOSE_CELL),
            chart: Chart::default(),
            face: Face::default(),
            is_over: false,
        }
    }

    pub fn shows_chart(&self) -> bool {
        self.age >= 0.0
    }

    /// The land that the walker is in.
    pub fn land(&self, adventure: &Adventure) -> &'static Land {
        Lands::of(adventure).at(self.walker().pos)
    }

    pub fn has_run_out(&self) -> bool {
        self.age >= self.arrival() + OVER_THE_WHOLE
    }

    pub fn skip(&mut self) {
        self.age = self.arrival() + OVER_THE_WHOLE;
    }

    pub fn advance(&mut self, seconds: f32) {
        let before = self.walker();
        self.age += seconds;
        let now = self.walker();
        self.face.aim = between(before.pos, now.pos).normalize_or(self.face.aim);
        if self.has_arrived() && self.face.reaction().is_none() {
            self.face.react(Reaction::Glad);
        }
        self.face.update(seconds);
    }

    /// With reduced motion, the camera holds the whole route from the first.
    pub fn aim(&mut self, viewport: Viewport, seconds: f32, is_motion_reduced: bool) {
        let bounds = route::bounds(&self.route);
        let middle = (centre_of(bounds.top_left) + centre_of(bounds.bottom_right())) / 2.0;
        let fitting =
            (viewport.size - vec2(20.0, 170.0)) / vec2(bounds.width as f32, bounds.height as f32);
        let fitting = fitting.min_element().clamp(SMALLEST_CELL, CLOSE_CELL);
        if is_motion_reduced {
            self.camera = Camera::at(middle, fitting);
        } else if self.has_arrived() {
            self.camera.glide(middle, fitting, 0.2 * seconds);
        } else if self.shows_chart() {
            self.camera.glide(centre_of(self.walker().pos), CLOSE_CELL, 0.3 * seconds);
        }
        self.camera.anchor = viewport.size / 2.0 + Vec2::Y * 10.0;
    }

    pub fn draw(&mut self, canvas: &mut Canvas, adventure: &Adventure) {
        let area = self.chart.draw(canvas, &self.camera, adventure);
        let (camera, walked) = (&self.camera, &self.route[..=self.reached()]);
        for (monument, stones) in Lands::of(adventure).monuments() {
            landmark::draw_on_chart(canvas, camera, monument, stones);
        }
        let width = (0.4 * camera.cell).max(2.0);
        for (width, color) in [(width + 2.5, palette::DARK_TEXT), (width, palette::GOLD)] {
            for pair in walked.windows(2).filter(|it| !it[1].is_jump && area.contains(it[1].pos)) {
                let [from, to] = [0, 1].map(|end| camera.project(pair[end].pos));
                let overrun = (to - from).normalize_or_zero() * width / 2.0;
                canvas.line(from - overrun, to + overrun, width, color);
            }
        }
        // A room that was won shows as such once the walker has come by.
        let side = (1.8 * camera.cell).clamp(10.0, pins::LARGE);
        for &portal in adventure.portals().iter().filter(|it| area.contains(it.pos)) {
            let is_passed =
                || self.has_arrived() || walked.iter().any(|it| it.pos.manhattan(portal.pos) <= 1);
            // The last scene: each chamber shines out of its cliff.
            if portal.lock == Some(Lock::Chamber)
                && adventure.has_won_every_chamber()
                && is_passed()
            {
                draw_rays(canvas, camera.project(portal.pos), 4.0 * WALKER, 1.6);
            }
            if adventure.is_known(portal) && adventure.progress().explored.holds(portal.pos) {
                let pin = if is_passed() { Pin::of_portal(adventure, portal) } else { Pin::Room };
                pin.draw(canvas, camera.project(portal.pos), side);
            }
        }
        let (walker, view) = (self.walker(), canvas.viewport.rect());
        let at = camera.project(walker.pos);
        if self.has_arrived() {
            draw_rays(canvas, at, 9.0 * WALKER, 1.6);
        }
        canvas.sprite(Sprite::Haze, at, Vec2::splat(3.0 * WALKER), palette::WHITE);
        draw_piece(canvas, Piece::Player(walker.value), self.face, at, Vec2::splat(WALKER));
        canvas.sprite(
            Sprite::Vignette,
            view.center(),
            view.size(),
            palette::DARK_TEXT.with_alpha(0.5),
        );
        let land = canvas.look.land(self.land(adventure).scenery);
        let style = Style::bold(24.0, palette::LIGHT_TEXT);
        if !self.is_over {
            widgets::pill(
                canvas,
                &self.caption(adventure),
                vec2(view.center().x, 52.0),
                style,
                land.front,
            );
        }
        canvas.fill(view, palette::WHITE.with_alpha((1.0 - 2.0 * self.age).max(0.0)));
    }

    /// Before the chart, the summit shines, and the view fades into that light.
    pub fn draw_over_summit(&self, canvas: &mut Canvas, player: Vec2) {
        draw_rays(
            canvas,
            player,
            canvas.viewport.size.max_element(),
            (self.age + ON_THE_SUMMIT).min(1.4),
        );
        canvas.fill(
            canvas.viewport.rect(),
            palette::WHITE.with_alpha((1.0 + 2.0 * self.age).max(0.0)),
        );
    }

    fn caption(&self, adventure: &Adventure) -> String {
        let walker = self.walker();
        let land = adventure.terrain().land_at(walker.pos);
        match land {
            _ if self.age < AT_THE_START => say!("ending-set-out"),
            _ if self.has_arrived() => {
                say!("ending-walked", moves = amount(adventure.progress().moves))
            }
            Some(land) => {
                facts([self.land(adventure).name.to_string(), rooms_won_in(adventure, land)])
            }
            None => {
                let values = self.route[..=self.reached()].iter().map(|it| it.value);
                let largest = values.max_by_key(|it| it.get()).unwrap_or(walker.value);
                say!("ending-largest", value = label(largest))
            }
        }
    }

    /// The age at which the walker comes to the end.
    fn arrival(&self) -> f32 {
        AT_THE_START + (self.route.len() as f32 / PACE).min(LONGEST_WALK)
    }

    fn has_arrived(&self) -> bool {
        self.age >= self.arrival()
    }

    fn reached(&self) -> usize {
        let share = (self.age - AT_THE_START) / (self.arrival() - AT_THE_START);
        (share.clamp(0.0, 1.0) * (self.route.len() - 1) as f32) as usize
    }

    fn walker(&self) -> Stop {
        self.route[self.reached()]
    }
}
