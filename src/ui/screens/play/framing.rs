//! Where the camera should look: at the player, or at a whole room if it fits.

use macroquad::math::{DVec2, Vec2, dvec2, vec2};

use super::heading::Heading;
use crate::grid::{Area, Floor};
use crate::room::Room;
use crate::ui::gfx::Viewport;
use crate::ui::view::centre_of;

pub const OVERWORLD_CELL: f32 = 44.0;
/// A room is fitted to the window with cells between these sizes.
const ROOM_CELL: (f32, f32) = (30.0, 84.0);
/// A place is shown only a little larger than the land, of which it stays a part.
const PLACE_CELL: (f32, f32) = (26.0, 56.0);
/// A zone may get small cells, as kin that step off the screen cannot be planned for.
const ZONE_CELL: (f32, f32) = (18.0, OVERWORLD_CELL);
/// Any wider zone is a landmark's, and is shown whole.
const WIDEST_SMALL_ZONE: i32 = 11;
/// The height that is kept clear above a zone, for the figures and its heading.
const ZONE_HEADROOM: f32 = 152.0;
const SMALLEST_CELL: f32 = 16.0;

/// The height that is kept clear below a room for one line of prompts, and for two.
const FOOTROOM: [f32; 2] = [112.0, 170.0];

/// Where a camera should be.
pub struct Framing {
    pub centre: DVec2,
    pub cell: f32,
    pub anchor: Vec2,
}

/// Cells that should all be in view.
pub struct Subject {
    area: Area,
    /// Cells that are added to its width and to its height.
    margin: f64,
    /// The least and the greatest size of a cell.
    cell: (f32, f32),
}

impl Subject {
    pub fn room(room: &Room) -> Subject {
        let area = room.start.area();
        // A wall all round looks just like what lies beyond it, and need not be fitted in.
        let is_rim = |pos| !area.grown(-1).contains(pos);
        let is_walled =
            room.start.iter().all(|(pos, cell)| cell.floor == Floor::Wall || !is_rim(pos));
        Subject { area, margin: if is_walled { -1.7 } else { 0.0 }, cell: ROOM_CELL }
    }

    pub fn place(area: Area) -> Subject {
        Subject { area, margin: 0.6, cell: PLACE_CELL }
    }

    /// `None` for a small one, through which the camera follows the player.
    pub fn large_zone(area: Area, viewport: Viewport, at: DVec2, zoom: f32) -> Option<Framing> {
        let subject = Subject { area, margin: 0.0, cell: ZONE_CELL };
        (area.width > WIDEST_SMALL_ZONE).then(|| subject.below(ZONE_HEADROOM, viewport, at, zoom))
    }

    /// All of it, however small that makes its cells.
    pub fn whole(self, viewport: Viewport, heading: &Heading) -> Framing {
        Subject { cell: (0.0, self.cell.1), ..self }.framed(viewport, heading, DVec2::ZERO, 1.0)
    }

    pub fn framed(&self, viewport: Viewport, heading: &Heading, at: DVec2, zoom: f32) -> Framing {
        self.below(heading.layout(viewport).bottom + 8.0, viewport, at, zoom)
    }

    fn below(&self, headroom: f32, viewport: Viewport, at: DVec2, zoom: f32) -> Framing {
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
        Framing { centre: at.clamp(middle - slack, middle + slack), cell, anchor }
    }
}
