//! The full map: a chart of all that was explored, and of what is unsolved there.

use macroquad::prelude::*;

use super::card::Card;
use super::{doors, map_key, portals};
use crate::game::{Adventure, Explored, Portal};
use crate::grid::{Area, Dir, Playfield, Pos, Value};
use crate::ui::art::{Pin, Sprite, palette};
use crate::ui::geometry::heading;
use crate::ui::gfx::{Canvas, Style, Viewport, centred};
use crate::ui::view::widgets::Pill;
use crate::ui::view::{Camera, Chart, centre_of, landmark, pins};
use crate::world::Site;
use crate::world::land::{HUNT, Land, Monument};

/// The side of a cell on screen, at each zoom.
const SCALES: [f32; 6] = [1.5, 2.5, 4.0, 6.5, 10.0, 16.0];
/// How far a key pans, and how near to a pin counts as on it.
const PAN: f32 = 80.0;
const PIN_REACH: f32 = 16.0;
/// A pointer that moves less than this is clicking, and not dragging.
const SLIP: f32 = 8.0;
/// A landmark shows through the cloud once the map reaches within this many cells of it.
const LANDMARK_SIGHT: i32 = 48;

pub struct Map {
    centre: DVec2,
    /// Where a drag began, on screen and on the map.
    grip: Option<(Vec2, DVec2)>,
    zoom: usize,
    camera: Camera,
    pointer: Option<Pos>,
    chart: Chart,
}

/// What stands on the chart.
pub struct MapDescription {
    pub area: Area,
    pub pins: Vec<(Pos, Pin)>,
    /// What each won portal gives, once the map is close enough.
    values: Vec<(Pos, Vec<Value>)>,
    pub doors: Vec<MapDoor>,
    pub lands: Vec<MapLand>,
    /// Each by the area of its stones, with its name.
    pub landmarks: Vec<(Area, Monument, String)>,
    /// Those of portals.
    pub cards: Vec<(Pos, Card)>,
    /// Where the compass points.
    pub goal: Option<Pos>,
    pub summit: Pos,
}

/// An unsolved place shows its card to the pointer, and otherwise what it needs.
pub struct MapDoor {
    pub pos: Pos,
    card: Option<Card>,
    pub needs: Option<String>,
}

pub struct MapLand {
    pub area: Area,
    pub land: &'static Land,
    pub title: String,
    /// A drawn land needs none, as its cliffs show.
    has_border: bool,
}

impl Map {
    /// It opens closer in where portals stand close together.
    pub fn at(centre: Pos, has_crowded_portals: bool) -> Map {
        let zoom = if has_crowded_portals { 3 } else { 2 };
        let camera = Camera::at(centre_of(centre), SCALES[zoom]);
        Map {
            centre: camera.centre,
            grip: None,
            zoom,
            camera,
            pointer: None,
            chart: Chart::default(),
        }
    }

    pub fn cell_at(&self, at: Vec2) -> Pos {
        self.camera.cell_at(at)
    }

    pub fn grip(&mut self, at: Vec2) {
        self.centre = self.camera.centre;
        self.grip = Some((at, self.centre));
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    /// Returns whether the pointer is dragging the map.
    pub fn follow(&mut self, at: Vec2, adventure: &Adventure) -> bool {
        let is_drag = |&(start, centre): &(Vec2, DVec2)| {
            start.distance(at) > SLIP || centre != self.camera.centre
        };
        let grip = self.grip.filter(is_drag);
        if let Some((start, centre)) = grip {
            self.centre = within(adventure, centre + ((start - at) / self.camera.cell).as_dvec2());
            self.camera.centre = self.centre;
        }
        self.pointer = Some(self.cell_at(at));
        grip.is_some()
    }

    pub fn pan(&mut self, dir: Dir, adventure: &Adventure) {
        let way = heading(dir) * PAN / SCALES[self.zoom];
        self.centre = within(adventure, self.centre + way.as_dvec2());
    }

    pub fn centre_on(&mut self, pos: Pos, adventure: &Adventure) {
        self.centre = within(adventure, centre_of(pos));
    }

    pub fn zoom_by(&mut self, steps: isize) {
        self.zoom = self.zoom.saturating_add_signed(steps).min(SCALES.len() - 1);
    }

    /// The visited place whose pin is under this cell.
    pub fn pin_at(&self, at: Pos, adventure: &Adventure) -> Option<Pos> {
        let pins = adventure.travel_goals().filter(|&pin| self.is_on(pin, at));
        pins.min_by_key(|pin| pin.manhattan(at))
    }

    pub fn update(&mut self, viewport: Viewport, seconds: f32) {
        self.camera.anchor = viewport.size / 2.0;
        self.camera.glide(self.centre, SCALES[self.zoom], seconds);
    }

    fn is_on(&self, pin: Pos, at: Pos) -> bool {
        pin.distance(at) as f32 * self.camera.cell <= PIN_REACH
    }

    pub fn describe(
        &self,
        adventure: &Adventure,
        goal: Option<Pos>,
        viewport: Viewport,
    ) -> MapDescription {
        let (camera, explored) = (&self.camera, &adventure.progress().explored);
        let area = camera.visible(viewport);
        let is_pointed_at = |pos| self.pointer.is_some_and(|at| self.is_on(pos, at));
        let is_in_view = |pos| viewport.rect().contains(camera.project(pos));
        let is_sought = |it: Portal| Some(it.pos) == goal || adventure.is_summit(it);
        let is_pinned = |pos| match adventure.portal_at(pos) {
            Some(portal) => {
                adventure.is_known(portal) && (explored.holds(pos) || is_sought(portal))
            }
            None => explored.holds(pos),
        };
        let known: Vec<_> = adventure.portals_in(area).filter(|it| is_pinned(it.pos)).collect();

        let savepoints = adventure
            .travel_goals()
            .filter(|&pos| area.contains(pos) && adventure.portal_at(pos).is_none());
        let savepoints = savepoints.map(|pos| (pos, Pin::Savepoint));
        let valued = known.iter().filter(|_| camera.cell > SCALES[3] + 1.0);
        let values = valued.map(|&it| (it.pos, adventure.record_of(it).values.clone()));
        let door = |(place, &Site { door: pos, .. }): (usize, &Site)| MapDoor {
            pos,
            card: is_pointed_at(pos).then(|| doors::card(adventure, place)),
            needs: doors::needs(adventure, adventure.places().get(place))
                .filter(|_| camera.cell > SCALES[1] + 0.5 && is_in_view(pos)),
        };
        let is_explored =
            |area: Area| area.blocks(Explored::SIDE).cells().any(|it| explored.holds_square(it));
        let lands = adventure.terrain().lands().iter().filter(|it| is_explored(it.area.grown(-4)));
        let lands = lands.map(|it| MapLand {
            area: it.area,
            land: it.land,
            title: it.title(),
            has_border: adventure.terrain().continent().is_none(),
        });
        let drawn = adventure.terrain().continent().into_iter().flat_map(|it| &it.lands);
        let landmarks = drawn.flat_map(|it| &it.landmark).filter_map(|it| {
            let picture = it.picture?;
            let is_seen = picture == Monument::Peak || is_explored(it.area.grown(LANDMARK_SIGHT));
            is_seen.then(|| (it.area, picture, it.name.clone()))
        });
        let doors = adventure.places().unsolved().filter(|(_, it)| explored.holds(it.door));
        let is_ahead = |it: Portal| {
            Some(it.pos) == goal || (adventure.is_summit(it) && !adventure.has_ended())
        };
        let pointed_at = known.iter().find(|it| is_pointed_at(it.pos));
        let ahead = known.iter().filter(|&&it| is_ahead(it) && !is_pointed_at(it.pos));
        let carded = pointed_at.into_iter().chain(ahead).filter(|it| is_in_view(it.pos));
        MapDescription {
            area,
            pins: savepoints.chain(Pin::all_in(adventure, area, is_pinned)).collect(),
            values: values.collect(),
            doors: doors.map(door).collect(),
            lands: lands.collect(),
            landmarks: landmarks.collect(),
            cards: carded.map(|&it| (it.pos, portals::card(adventure, it))).collect(),
            goal,
            summit: adventure.summit().pos,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, adventure: &Adventure, goal: Option<Pos>) {
        let (map, camera) = (self.describe(adventure, goal, canvas.viewport), &self.camera);
        self.chart.draw(canvas, camera, adventure);
        map.lands.iter().for_each(|land| land.draw_border(canvas, camera));
        for &(stones, monument, _) in &map.landmarks {
            landmark::draw_on_chart(canvas, camera, monument, stones);
        }
        let side = (2.8 * camera.cell).clamp(pins::SMALL, pins::LARGE);
        for &(pos, pin) in &map.pins {
            pin.draw(canvas, camera.project(pos), side);
        }
        let side = (2.0 * camera.cell).min(20.0);
        for (pos, values) in &map.values {
            portals::draw_values(canvas, values, camera.project(*pos) - 0.8 * side, side);
        }
        if let Some(goal) = map.goal {
            canvas.sprite(Sprite::Ring, camera.project(goal), Vec2::splat(32.0), palette::PORTAL);
        }
        let player = camera.project(adventure.world().player_pos());
        let pulse = 3.4 + 0.4 * (3.0 * canvas.clock).sin();
        canvas.sprite(Sprite::Glow, player, Vec2::splat(pulse * pins::LARGE), palette::WHITE);
        Pin::Player.draw(canvas, player, 1.3 * pins::LARGE);
        canvas.keep_in_view(centred(player, Vec2::splat(1.8 * pins::LARGE)));
    }

    /// They come after the panels. Each takes the nearest place that is clear, the most wanted first.
    pub fn draw_labels(&self, canvas: &mut Canvas, adventure: &Adventure, goal: Option<Pos>) {
        let (map, camera) = (self.describe(adventure, goal, canvas.viewport), &self.camera);
        map_key::draw(canvas, adventure.terrain());
        let of_doors = map.doors.iter().filter_map(|it| Some((&it.pos, it.card.as_ref()?)));
        for (pos, card) in of_doors.chain(map.cards.iter().map(|(pos, card)| (pos, card))) {
            canvas.keep_in_view(centred(camera.project(*pos), Vec2::splat(pins::LARGE)));
            card.draw_by(canvas, camera.project(*pos), pins::LARGE, Vec2::NEG_Y);
        }
        map.lands.iter().for_each(|land| land.draw_name(canvas, camera));
        point_to_summit(canvas, camera.project(map.summit));
        for door in map.doors.iter().filter(|it| it.card.is_none()) {
            let style = Style::bold(12.0, palette::LIGHT_TEXT);
            if let Some(pill) = door.needs.as_ref().map(|it| Pill::new(canvas.viewport, it, style))
            {
                pill.draw_by(
                    canvas,
                    camera.project(door.pos),
                    pins::LARGE,
                    Vec2::NEG_Y,
                    palette::PANEL,
                );
            }
        }
    }
}

impl MapLand {
    fn draw_border(&self, canvas: &mut Canvas, camera: &Camera) {
        let (near, far) =
            (camera.project(self.area.top_left), camera.project(self.area.bottom_right()));
        let corners = [near, vec2(far.x, near.y), far, vec2(near.x, far.y), near];
        let ink = canvas.look.land(self.land.scenery).front;
        corners
            .windows(2)
            .filter(|_| self.has_border)
            .for_each(|it| canvas.line(it[0], it[1], 2.5, ink));
    }

    /// It would rather stand under the land. If that is off the screen, it stands on what shows of it.
    fn draw_name(&self, canvas: &mut Canvas, camera: &Camera) {
        let size = if *self.land == HUNT { 12.0 } else { 17.0 };
        let pill = Pill::new(canvas.viewport, &self.title, Style::bold(size, palette::WHITE));
        let (near, far) =
            (camera.project(self.area.top_left), camera.project(self.area.bottom_right()));
        let whole = Rect::new(near.x, near.y, far.x - near.x, far.y - near.y);
        if let Some(shown) = whole.intersect(canvas.viewport.rect()) {
            let (foot, back) =
                (vec2(shown.center().x, shown.bottom()), canvas.look.land(self.land.scenery).front);
            pill.draw_by(canvas, foot, -pill.size.y, Vec2::Y, back);
        }
    }
}

/// Draws an arrow near the edge of the map, if the summit lies beyond it.
fn point_to_summit(canvas: &mut Canvas, summit: Vec2) {
    let view = canvas.viewport.rect();
    let (way, reach) = (summit - view.center(), view.size() / 2.0 - 40.0);
    let inwards = (0..8_u8).map(|step| {
        view.center() + way / (way.abs() / reach).max_element() * (1.0 - 0.1 * f32::from(step))
    });
    if let Some(place) =
        canvas.clear_place(Vec2::splat(40.0), inwards).filter(|_| !view.contains(summit))
    {
        portals::draw_arrow(canvas, place.center(), way.normalize(), palette::GOLD);
        let pill =
            Pill::new(canvas.viewport, &say!("kind-summit"), Style::bold(14.0, palette::GOLD));
        pill.draw_by(canvas, place.center(), 36.0, Vec2::Y, palette::PANEL);
    }
}

/// Keeps the view over the explored world, or the way from there to the summit.
fn within(adventure: &Adventure, centre: DVec2) -> DVec2 {
    let corners = adventure.progress().explored.areas().map(|it| it.top_left);
    let whole = Area::holding(Pos::ORIGIN, corners.chain([adventure.summit().pos]));
    centre.clamp(centre_of(whole.top_left), centre_of(whole.bottom_right()))
}
