//! Where the camera should look, in the space that the panels leave.

use macroquad::math::{DVec2, Rect, dvec2};

use super::game::Game;
use super::phase::Shown;
use crate::game::Adventure;
use crate::grid::{Area, Floor, Playfield};
use crate::room::Room;
use crate::ui::gfx::Viewport;
use crate::ui::view::centre_of;

pub const OVERWORLD_CELL: f32 = 44.0;
/// On a land's lawns a wide view comes closer, so that it has less far to go for each zone.
pub const LAWN_CELL: f32 = 52.0;
/// A room is fitted to the window with cells between these sizes.
const ROOM_CELL: (f32, f32) = (30.0, 84.0);
/// A puzzle in the open is shown only a little larger than the land, of which it stays a part. It may
/// get small cells, as kin that step off the screen cannot be planned for.
const OPEN_AIR_CELL: (f32, f32) = (16.0, 60.0);
/// The least is about that of the player's own farthest zoom, so that a viewpoint costs a frame no more.
const VISTA_CELL: (f32, f32) = (17.7, 26.0);
const SMALLEST_CELL: f32 = 16.0;
/// How far a zone's frame reaches out to take in the landmark that stands over it.
const LANDMARK_REACH: i32 = 6;
/// A beacon looks out this many cells each way.
const BEACON_VIEW: i32 = 16;

/// Heights that are kept clear whatever the panels need, above and below, in a wide view and in a
/// narrow one. They hold the usual messages, so that the board does not jump when one comes.
const KEPT_CLEAR: [(f32, f32); 2] = [(56.0, 136.0), (100.0, 250.0)];
/// A low view cannot spare more than these shares of its height.
const MOST_KEPT_CLEAR: (f32, f32) = (0.11, 0.25);

/// How far the panels reached into the view from the top and from the bottom, when it was last drawn.
#[derive(Clone, Copy, Default)]
pub struct Insets {
    pub top: f32,
    pub bottom: f32,
}

impl Insets {
    /// The part of the view that is left for play.
    pub fn stage(self, viewport: Viewport) -> Rect {
        let (size, kept) = (viewport.size, KEPT_CLEAR[usize::from(viewport.is_narrow())]);
        let top = (self.top + 4.0).max(kept.0.min(MOST_KEPT_CLEAR.0 * size.y));
        let bottom = (self.bottom + 4.0).max(kept.1.min(MOST_KEPT_CLEAR.1 * size.y));
        Rect::new(8.0, top, size.x - 16.0, (size.y - top - bottom).max(90.0))
    }
}

/// Where a camera should be.
pub struct Framing {
    pub centre: DVec2,
    pub cell: f32,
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
        Subject { area, margin: if is_walled { -1.4 } else { 0.3 }, cell: ROOM_CELL }
    }

    /// The place, the zone or the hunt that the player is in. With reduced motion the camera comes no
    /// closer for it.
    pub fn in_the_open(game: &Game, shown: Shown, is_motion_reduced: bool) -> Option<Subject> {
        let area = puzzle_in_the_open(game, shown)?;
        Some(Subject {
            area,
            // A wide one has no width to spare on a phone.
            margin: if area.width > 9 { 0.5 } else { 1.4 },
            cell: (
                OPEN_AIR_CELL.0,
                if is_motion_reduced { OVERWORLD_CELL } else { OPEN_AIR_CELL.1 },
            ),
        })
    }

    /// What the player sees from a viewpoint: from a gate its land, and from a beacon all round.
    pub fn vista(adventure: &Adventure) -> Option<Subject> {
        let (terrain, player) = (adventure.terrain(), adventure.world().player_pos());
        let land = terrain.drawn_land_at(player).filter(|_| adventure.is_gate(player));
        let round = terrain.beacon_at(player).map(|_| Area::around(player, BEACON_VIEW));
        let area = land.map(|it| it.drawing.area).or(round)?;
        Some(Subject { area, margin: 4.0, cell: VISTA_CELL })
    }

    /// All of it, however small that makes its cells.
    pub fn whole(self, stage: Rect) -> Framing {
        Subject { cell: (0.0, self.cell.1), ..self }.framed(stage, DVec2::ZERO, 1.0)
    }

    pub fn framed(&self, stage: Rect, player: DVec2, zoom: f32) -> Framing {
        let whole = dvec2(self.area.width.into(), self.area.height.into());
        let cells = whole + self.margin;
        let fitting =
            (stage.size() / cells.as_vec2()).min_element().clamp(self.cell.0, self.cell.1);
        let cell = (fitting * zoom).max(SMALLEST_CELL.min(fitting));
        // What is too large for the stage scrolls, but no further than its edges.
        let slack = ((cells - (stage.size() / cell).as_dvec2()) / 2.0).max(DVec2::ZERO);
        let middle = centre_of(self.area.top_left) + (whole - 1.0) / 2.0;
        Framing { centre: player.clamp(middle - slack, middle + slack), cell }
    }
}

/// The cells of the place, the zone or the hunt that the player is in. A land's largest zone, if it lies
/// in the landmark, takes in the near part of that too.
pub fn puzzle_in_the_open(game: &Game, shown: Shown) -> Option<Area> {
    let land =
        game.adventure().filter(|_| shown.room.is_none()).and_then(|it| it.overworld().land());
    let with_landmark = |zone: Area| {
        let stones = land.and_then(|it| it.landmark.as_ref()).map(|it| it.area);
        let is_largest =
            land.is_some_and(|it| it.zones.iter().all(|it| it.area.size() <= zone.size()));
        let stones =
            stones.filter(|it| is_largest && it.overlaps(zone)).into_iter().flat_map(Area::cells);
        let beacon = land
            .and_then(|it| it.beacon)
            .map(|(pos, _)| pos)
            .filter(|&it| zone.grown(1).contains(it));
        let near = stones.chain(beacon).filter(|&pos| zone.grown(LANDMARK_REACH).contains(pos));
        zone.joined(Area::holding(zone.top_left, near))
    };
    let hunt = land.filter(|it| it.is_hunt()).map(|it| it.drawing.area);
    shown.place.map(|it| it.area()).or(shown.zone.map(|it| with_landmark(it.area()))).or(hunt)
}
