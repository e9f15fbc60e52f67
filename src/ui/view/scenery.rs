//! The small things that tell one land from another: what grows or lies on its ground, its walls, its
//! cliffs and its water. They keep within their own kind of cell, so that they hide nothing that matters.

use macroquad::prelude::*;

use super::Lands;
use crate::grid::Pos;
use crate::ui::art::{LandColors, Scenery, Sprite, palette};
use crate::ui::gfx::{Canvas, centred};

/// One cell, and where it is drawn.
pub struct Spot<'a> {
    pub pos: Pos,
    pub scenery: Scenery,
    pub colors: &'a LandColors,
    pub square: Rect,
    pub lands: &'a Lands,
}

impl Spot<'_> {
    /// In a zone there is only a faint pattern, as all else that lies there matters.
    pub fn on_ground(&self, canvas: &mut Canvas, is_in_zone: bool) {
        let Spot { scenery, square, .. } = *self;
        // Plates and a crust of salt cover all, and the other grounds lie as they fell.
        let share = match scenery {
            Scenery::Foundry | Scenery::SaltFlats => 1.0,
            Scenery::Quarry => 0.6,
            // Its seedlings would make the ground look like the paddies.
            Scenery::Terraces => 0.0,
            _ => 0.36,
        };
        if self.roll(0) < share {
            let size = square.size() * vec2(if self.roll(1) < 0.5 { -1.0 } else { 1.0 }, 1.0);
            let tint = self.colors.marks.with_alpha(if is_in_zone { 0.3 } else { 0.7 });
            canvas.sprite(Sprite::GroundPattern(scenery), square.center(), size, tint);
        }
        if self.roll(0) > 0.93 && !is_in_zone {
            self.scatter(canvas, Sprite::GroundProp(scenery), 0.4);
        }
    }

    /// `top` is the part of the cell that is the top of the wall. A deep cell has only wall round it.
    pub fn on_wall(&self, canvas: &mut Canvas, top: Rect, is_deep: bool) {
        // The Mere's rooms are islands in its lake.
        if self.scenery == Scenery::Mere && self.roll(0) < 0.17 {
            return self.scatter(canvas, Sprite::LilyPads, 0.6);
        }
        let is_regular =
            matches!(self.scenery, Scenery::Terraces | Scenery::Quarry | Scenery::Meadow);
        if is_regular || self.roll(0) < 0.55 {
            let is_alive = matches!(self.scenery, Scenery::Foundry | Scenery::SaltFlats);
            let tint = self.colors.rim.with_alpha(if is_alive {
                0.4 + 0.25 * self.swell(canvas)
            } else {
                0.42
            });
            canvas.sprite(Sprite::WallPattern(self.scenery), top.center(), top.size(), tint);
        }
        if self.roll(5) < 0.07 {
            self.stand(canvas, top, is_deep);
        }
    }

    pub fn on_cliff(&self, canvas: &mut Canvas, top: Rect, is_deep: bool) {
        // Ledges tell a cliff from a built wall, in gray too. In the earth of the Warrens they are clods.
        let ledge = if self.scenery == Scenery::Warrens { Sprite::Disc } else { Sprite::Boulder };
        for (throw, tone) in [(0, BLACK), (3, WHITE)] {
            let size = top.size() * vec2(0.35 + 0.3 * self.roll(throw), 0.28);
            let corner = top.point()
                + (top.size() - size) * vec2(self.roll(throw + 1), self.roll(throw + 2));
            canvas.sprite(
                ledge,
                corner + size / 2.0,
                size,
                palette::blend(self.colors.cliff, tone, 0.11),
            );
        }
        // Where the cliffs are most of a land, they wear what its walls do.
        let (pattern, props) = match self.scenery {
            Scenery::Quarry => (0.45, 0.06),
            Scenery::Foundry => (0.2, 0.05),
            Scenery::Warrens => (0.6, 0.16),
            Scenery::Ice => (0.3, 0.12),
            Scenery::Mountain => (0.3, 0.3),
            _ => return,
        };
        if self.roll(7) < pattern {
            canvas.sprite(
                Sprite::WallPattern(self.scenery),
                top.center(),
                top.size(),
                self.colors.rim.with_alpha(0.4),
            );
        }
        if self.roll(8) < props && is_deep {
            self.stand(canvas, top, is_deep);
        }
    }

    pub fn on_lake(&self, canvas: &mut Canvas, is_deep: bool) {
        let (square, swell, white) = (self.square, self.swell(canvas), canvas.look.dimmed(WHITE));
        match (self.scenery, self.roll(0)) {
            // Rice stands in rows.
            (Scenery::Terraces, _) if self.pos.y % 2 == 0 => {
                let green = palette::blend(
                    self.colors.lake,
                    canvas.look.dimmed(Color::from_hex(0xc8f08a)),
                    0.6,
                );
                canvas.sprite(
                    Sprite::GroundPattern(self.scenery),
                    square.center() + Vec2::Y * 0.05 * square.h,
                    0.9 * square.size(),
                    green,
                )
            }
            (Scenery::Mere, ..0.17) => self.scatter(canvas, Sprite::LilyPads, 0.8),
            (Scenery::Mere, ..0.26) => {
                self.stand(canvas, centred(square.center(), 0.7 * square.size()), false)
            }
            (Scenery::SaltFlats, ..0.1) if is_deep => self.stand(canvas, square, true),
            // Molten metal bubbles.
            (Scenery::Foundry, ..0.3) => {
                let side = (0.2 + 0.1 * swell) * square.w;
                canvas.sprite(
                    Sprite::Disc,
                    self.within(),
                    Vec2::splat(side),
                    canvas.look.dimmed(palette::EMBER),
                );
            }
            // Floes drift.
            (Scenery::Ice, ..0.16) => {
                let turn = Vec2::from_angle(6.3 * self.roll(1) + 0.1 * swell);
                canvas.turned(
                    Sprite::Boulder,
                    self.within(),
                    (0.16 + 0.2 * self.roll(6)) * square.w,
                    turn,
                    white.with_alpha(0.7),
                );
            }
            (_, 0.6..) => {
                let at = square.center() + vec2(0.08 * swell, 0.4 * self.roll(2) - 0.1) * square.w;
                canvas.sprite(
                    Sprite::Boulder,
                    at,
                    vec2(0.42, 0.06) * square.w,
                    white.with_alpha(0.22 + 0.12 * swell),
                );
            }
            _ => {}
        }
    }

    /// Draws the land's tall thing, which in a deep cell may be taller than the cell.
    fn stand(&self, canvas: &mut Canvas, top: Rect, is_deep: bool) {
        let side = if is_deep {
            (1.0 + 0.4 * self.roll(6)) * self.square.w
        } else {
            top.size().min_element()
        };
        let is_swaying = matches!(self.scenery, Scenery::Meadow | Scenery::Mere | Scenery::Heath);
        let sway = Vec2::from_angle(if is_swaying { 0.06 * self.swell(canvas) } else { 0.0 });
        let at = top.center() - Vec2::Y * (side - self.square.h).max(0.0) / 2.0;
        canvas.turned(Sprite::WallProp(self.scenery), at, side, sway, canvas.look.dimmed(WHITE));
    }

    /// Draws something that is this part of a cell across, and lies flat.
    fn scatter(&self, canvas: &mut Canvas, sprite: Sprite, side: f32) {
        let at = self.within().lerp(self.square.center(), side);
        canvas.sprite(
            sprite,
            at,
            side * self.square.size(),
            canvas.look.dimmed(WHITE).with_alpha(0.85),
        );
    }

    /// A point near the middle of the cell.
    fn within(&self) -> Vec2 {
        self.square.center() + (vec2(self.roll(2), self.roll(3)) - 0.5) * 0.5 * self.square.w
    }

    /// From −1 to 1 and back, out of step with the other cells.
    fn swell(&self, canvas: &Canvas) -> f32 {
        (1.2 * canvas.clock + 6.3 * self.roll(4)).sin()
    }

    fn roll(&self, throw: u64) -> f32 {
        self.lands.roll(self.pos, throw)
    }
}
