//! The full map: a chart of all that was explored, and of what is unsolved there.

use macroquad::prelude::*;

use super::arrival::rooms_won_in;
use super::card::Card;
use super::{doors, map_key, portals};
use crate::game::{Adventure, Explored, Portal};
use crate::grid::{Area, Dir, Playfield, Pos, Value};
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::heading;
use crate::ui::gfx::{Align, Canvas, Style, Viewport, centred};
use crate::ui::view::pins::{self, Pin};
use crate::ui::view::{Camera, Chart, centre_of, widgets};
use crate::world::Site;
use crate::world::land::Land;

/// The side of a cell on screen, at each zoom.
const SCALES: [f32; 6] = [1.5, 2.5, 4.0, 6.5, 10.0, 16.0];
/// How far a key pans, and how near to a pin counts as on it.
const PAN: f32 = 80.0;
const PIN_REACH: f32 = 16.0;
/// A pointer that moves less than this is clicking, and not dragging.
const SLIP: f32 = 8.0;
/// How far above its pin a card stands.
const CARD_LIFT: Vec2 = vec2(0.0, 42.0);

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
    pub progress: String,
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
        let is_in_view = |pos, lift| viewport.rect().contains(camera.project(pos) - lift);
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
                .filter(|_| camera.cell > SCALES[1] + 0.5 && is_in_view(pos, Vec2::ZERO)),
        };
        let lands = adventure.terrain().lands().iter().enumerate();
        let lands = lands.filter(|(_, it)| {
            it.area.grown(-4).blocks(Explored::SIDE).cells().any(|it| explored.holds_square(it))
        });
        let lands = lands.map(|(index, it)| MapLand {
            area: it.area,
            land: it.land,
            title: it.title(),
            has_border: adventure.terrain().continent().is_none(),
            progress: rooms_won_in(adventure, index),
        });
        let doors = adventure.places().unsolved().filter(|(_, it)| explored.holds(it.door));
        let is_ahead = |it: Portal| {
            Some(it.pos) == goal || (adventure.is_summit(it) && !adventure.has_ended())
        };
        let pointed_at = known.iter().find(|it| is_pointed_at(it.pos));
        let carded = known.iter().filter(|&&it| is_ahead(it)).chain(pointed_at);
        let carded = carded.filter(|it| is_in_view(it.pos, CARD_LIFT));
        MapDescription {
            area,
            pins: savepoints.chain(Pin::all_in(adventure, area, is_pinned)).collect(),
            values: values.collect(),
            doors: doors.map(door).collect(),
            lands: lands.collect(),
            cards: carded.map(|&it| (it.pos, portals::card(adventure, it))).collect(),
            goal,
            summit: adventure.summit().pos,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, adventure: &Adventure, goal: Option<Pos>) {
        let (map, camera) = (self.describe(adventure, goal, canvas.viewport), &self.camera);
        self.chart.draw(canvas, camera, adventure);
        let side = (1.7 * camera.cell).clamp(pins::SMALL, pins::LARGE);
        for &(pos, pin) in &map.pins {
            let is_door = matches!(pin, Pin::Pass | Pin::VaultOrLair);
            pin.draw(canvas, camera.project(pos), if is_door { pins::LARGE } else { side });
        }
        let player = camera.project(adventure.world().player_pos());
        canvas.keep_in_view(centred(player, Vec2::splat(1.5 * pins::LARGE)));
        point_to_summit(canvas, camera.project(map.summit));
        let side = (2.0 * camera.cell).min(20.0);
        for (pos, values) in &map.values {
            portals::draw_values(canvas, values, camera.project(*pos) - 0.8 * side, side);
        }
        map.doors.iter().for_each(|door| door.draw(canvas, camera.project(door.pos)));
        map.lands.iter().for_each(|land| land.draw(canvas, camera));
        if let Some(goal) = map.goal {
            canvas.sprite(Sprite::Ring, camera.project(goal), Vec2::splat(32.0), palette::PORTAL);
        }
        canvas.sprite(Sprite::Glow, player, Vec2::splat(3.0 * pins::LARGE), palette::WHITE);
        Pin::Player.draw(canvas, player, pins::LARGE);
        map_key::draw(canvas, adventure.terrain());
        map.cards
            .iter()
            .for_each(|(pos, card)| card.draw(canvas, camera.project(*pos) - CARD_LIFT));
    }
}

impl MapDoor {
    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        canvas.keep_in_view(centred(at, Vec2::splat(pins::LARGE)));
        if let Some(card) = &self.card {
            card.draw(canvas, at - CARD_LIFT);
        } else if let Some(needs) = &self.needs {
            let (at, style) = (at - Vec2::Y * 24.0, Style::bold(13.0, palette::LIGHT_TEXT));
            canvas
                .panel(&[Vec2::Y * 48.0], |it| widgets::pill(it, needs, at, style, palette::PANEL));
        }
    }
}

impl MapLand {
    /// Its border, and its name on a label.
    fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let MapLand { area, land: Land { scenery, .. }, title: name, progress, has_border } = self;
        let (near, far) = (camera.project(area.top_left), camera.project(area.bottom_right()));
        let corners = [near, vec2(far.x, near.y), far, vec2(near.x, far.y), near];
        let land = canvas.look.land(*scenery);
        let sides = corners.windows(2).filter(|_| *has_border);
        sides.for_each(|it| canvas.line(it[0], it[1], 2.5, land.front));
        let at = if *has_border {
            (near + far) / 2.0
        } else {
            vec2((near.x + far.x) / 2.0, near.y - 16.0)
        };
        let (title, note) =
            (Style::bold(17.0, palette::WHITE), Style::medium(12.0, palette::LIGHT_TEXT));
        let size = vec2(title.width(name).max(note.width(progress)) + 22.0, 44.0);
        let shifts = [-30.0, 30.0, -60.0, 60.0].map(|down| Vec2::Y * down);
        canvas.panel(&shifts, |canvas| {
            canvas.rounded(centred(at, size + 4.0), 12.0, land.rim);
            canvas.rounded(centred(at, size), 10.0, land.front);
            canvas.text(name, at - Vec2::Y * 7.0, Align::Centre, title);
            canvas.text(progress, at + Vec2::Y * 11.0, Align::Centre, note);
        });
    }
}

/// Draws an arrow at the edge of the map, if the summit lies beyond it.
fn point_to_summit(canvas: &mut Canvas, summit: Vec2) {
    let view = canvas.viewport.rect();
    if !view.contains(summit) {
        let (way, reach) = (summit - view.center(), view.size() / 2.0 - vec2(70.0, 130.0));
        let at = view.center() + way / (way.abs() / reach).max_element();
        portals::draw_arrow(canvas, at, way.normalize(), palette::GOLD);
        let style = Style::bold(14.0, palette::GOLD);
        canvas.panel(&[], |it| {
            widgets::pill(it, &say!("kind-summit"), at + Vec2::Y * 32.0, style, palette::PANEL)
        });
    }
}

/// Keeps the view over the explored world, or the way from there to the summit.
fn within(adventure: &Adventure, centre: DVec2) -> DVec2 {
    let corners = adventure.progress().explored.areas().map(|it| it.top_left);
    let whole = Area::holding(Pos::ORIGIN, corners.chain([adventure.summit().pos]));
    centre.clamp(centre_of(whole.top_left), centre_of(whole.bottom_right()))
}
