//! Where the camera should look: at the player, or at a whole room if it fits.

use macroquad::math::{DVec2, Vec2, dvec2, vec2};

use super::Play;
use super::hud::Heading;
use crate::grid::Floor;
use crate::ui::gfx::Screen;
use crate::ui::view::{Camera, centre_of};

pub const OVERWORLD_CELL: f32 = 44.0;
/// A room is fitted to the window with cells between these sizes.
const ROOM_CELL: (f32, f32) = (30.0, 84.0);
const SMALLEST_CELL: f32 = 16.0;
const ZOOM_STEP: f32 = 1.2;
/// Kept clear below a room for the prompts, in one line or in two.
const FOOTROOM: [f32; 2] = [112.0, 170.0];

/// Steps in from the default. The overworld and the rooms are zoomed apart.
#[derive(Default)]
pub struct Zoom([i32; 2]);

impl Play {
    pub fn zoom_by(&mut self, steps: i32) {
        let zoom = &mut self.zoom.0[usize::from(self.shown_room().is_some())];
        *zoom = (*zoom + steps).clamp(-5, 4);
    }

    pub fn zoom_factor(&self) -> f32 {
        ZOOM_STEP.powi(self.zoom.0[usize::from(self.shown_room().is_some())])
    }

    pub(super) fn aim_camera(&mut self, screen: Screen, is_calm: bool, seconds: f32) {
        let (centre, cell, anchor) = self.framing(screen);
        if self.since_cut == 0.0 {
            self.camera = Camera::at(centre, cell * if is_calm { 1.0 } else { 0.9 });
        }
        self.camera.anchor = anchor;
        self.camera.follow(centre, cell, seconds);
    }

    fn framing(&self, screen: Screen) -> (DVec2, f32, Vec2) {
        let pos = self.shown_playfield().player_pos();
        let player = centre_of(pos) + (self.animator.offset(pos) + self.glide.offset).as_dvec2();
        let Some((room, state)) = self.shown_room() else {
            return (player, OVERWORLD_CELL * self.zoom_factor(), screen.size / 2.0);
        };
        let headroom = Heading::of(screen, room, state).bottom + 8.0;
        let footroom = FOOTROOM[usize::from(screen.is_narrow())];
        let space = (screen.size - vec2(32.0, headroom + footroom)).max(Vec2::splat(90.0));
        let area = room.start.area();
        let whole = dvec2(area.width.into(), area.height.into());
        // A wall all round looks just like what lies beyond it, and need not be fitted in.
        let is_rim = |pos| !area.grown(-1).contains(pos);
        let is_walled =
            room.start.iter().all(|(pos, cell)| cell.floor == Floor::Wall || !is_rim(pos));
        let cells = if is_walled { whole - 1.7 } else { whole };
        let fitting = (space / cells.as_vec2()).min_element().clamp(ROOM_CELL.0, ROOM_CELL.1);
        let cell = (fitting * self.zoom_factor()).max(SMALLEST_CELL);
        // A room too large for the window scrolls, but no further than its edges.
        let slack = ((cells - (space / cell).as_dvec2()) / 2.0).max(DVec2::ZERO);
        let middle = (whole - 1.0) / 2.0;
        let anchor = vec2(screen.size.x / 2.0, headroom + space.y / 2.0);
        (player.clamp(middle - slack, middle + slack), cell, anchor)
    }
}
