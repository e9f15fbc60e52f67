//! Where the camera should look: at the player, or at a whole room if it fits.

use macroquad::math::{DVec2, Vec2, dvec2, vec2};

use super::heading::Heading;
use super::phase::ShownPlace;
use crate::grid::{Area, Floor};
use crate::room::Room;
use crate::ui::gfx::Viewport;
use crate::ui::view::centre_of;

pub const OVERWORLD_CELL: f32 = 44.0;
/// A room is fitted to the window with cells between these sizes.
const ROOM_CELL: (f32, f32) = (30.0, 84.0);
/// A place is shown only a little larger than the land, of which it stays a part.
const PLACE_CELL: (f32, f32) = (26.0, 56.0);
const SMALLEST_CELL: f32 = 16.0;

/// The height that is kept clear below a room for one line of prompts, and for two.
const FOOTROOM: [f32; 2] = [112.0, 170.0];

/// Where a camera should be.
pub struct Framing {
    pub centre: DVec2,
    pub cell: f32,
    pub anchor: Vec2,
}

impl Framing {
    pub fn overworld(viewport: Viewport, player: DVec2, zoom: f32) -> Framing {
        Framing { centre: player, cell: OVERWORLD_CELL * zoom, anchor: viewport.size / 2.0 }
    }

    pub fn room(
        viewport: Viewport,
        room: &Room,
        heading: &Heading,
        player: DVec2,
        zoom: f32,
    ) -> Framing {
        Subject::room(room, ROOM_CELL).framed(viewport, heading, player, zoom)
    }

    pub fn whole_room(viewport: Viewport, room: &Room, heading: &Heading) -> Framing {
        Subject::room(room, (0.0, ROOM_CELL.1)).framed(viewport, heading, DVec2::ZERO, 1.0)
    }

    pub fn place(
        viewport: Viewport,
        place: ShownPlace,
        heading: &Heading,
        player: DVec2,
        zoom: f32,
    ) -> Framing {
        Subject { area: place.area(), margin: 0.6, cell: PLACE_CELL }
            .framed(viewport, heading, player, zoom)
    }
}

/// Cells that should all be in view.
struct Subject {
    area: Area,
    /// Cells that are added to its width and to its height.
    margin: f64,
    /// The least and the greatest size of a cell.
    cell: (f32, f32),
}

impl Subject {
    fn room(room: &Room, cell: (f32, f32)) -> Subject {
        let area = room.start.area();
        // A wall all round looks just like what lies beyond it, and need not be fitted in.
        let is_rim = |pos| !area.grown(-1).contains(pos);
        let is_walled =
            room.start.iter().all(|(pos, cell)| cell.floor == Floor::Wall || !is_rim(pos));
        Subject { area, margin: if is_walled { -1.7 } else { 0.0 }, cell }
    }

    fn framed(&self, viewport: Viewport, heading: &Heading, player: DVec2, zoom: f32) -> Framing {
        let headroom = heading.layout(viewport).bottom + 8.0;
        let footroom = FOOTROOM[usize::from(viewport.is_narrow())];
        let space = (viewport.size - vec2(32.0, headroom + footroom)).max(Vec2::splat(90.0));
        let whole = dvec2(self.area.width.into(), self.area.height.into());
        let cells = whole + self.margin;
        let fitting = (space / cells.as_vec2()).min_element().clamp(self.cell.0, self.cell.1);
        let cell = (fitting * zoom).max(SMALLEST_CELL.min(fitting));
        // What is too large for the window scrolls, but no further than its edges.
        let slack = ((cells - (space / cell).as_dvec2()) / 2.0).max(DVec2::ZERO);
        let middle = centre_of(self.area.top_left) + (whole - 1.0) / 2.0;
        let anchor = vec2(viewport.size.x / 2.0, headroom + space.y / 2.0);
        Framing { centre: player.clamp(middle - slack, middle + slack), cell, anchor }
    }
}
