//! What the overworld's portals show, and the compass.

use macroquad::prelude::*;

use super::card::Card;
use crate::game::{Adventure, Denial, Portal, SUMMIT_ROOMS, SUMMIT_VALUE};
use crate::grid::{Area, Playfield, Pos, Value};
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::between;
use crate::ui::gfx::{Canvas, Viewport, centred};
use crate::ui::view::Camera;
use crate::words::facts;

/// Portals show their cards within this many cells of the player.
const CARD_RADIUS: i32 = 14;
/// Where they stand close together, only the nearest does, within this many.
const COURT_CARD_RADIUS: i32 = 2;
/// How far from the player the compass sits.
const COMPASS_RADIUS: f32 = 176.0;

pub struct PortalMark {
    pub pos: Pos,
    pub state: PortalState,
    /// What it gives. The player's own tile covers those of the portal underfoot.
    pub values: Vec<Value>,
}

#[derive(Clone, Copy)]
pub enum PortalState {
    Open,
    Shut,
    Solved,
}

pub fn marks(adventure: &Adventure, area: Area) -> Vec<PortalMark> {
    let mark = |portal: Portal| {
        let (pos, record) = (portal.pos, adventure.record_of(portal));
        let state = match adventure.check_open(portal) {
            _ if record.won => PortalState::Solved,
            Ok(()) => PortalState::Open,
            Err(_) => PortalState::Shut,
        };
        let is_covered = pos == adventure.world().player_pos();
        PortalMark { pos, state, values: if is_covered { vec![] } else { record.values.clone() } }
    };
    adventure.portals_in(area).map(mark).collect()
}

/// Where the compass stands, from the player, if it is needed.
pub fn arrow(
    adventure: &Adventure,
    goal: Pos,
    camera: &Camera,
    viewport: Viewport,
) -> Option<Vec2> {
    // A goal that is only a glade on the way has nothing to show, so the arrow stays.
    let is_shown = is_well_in_view(viewport, camera, goal) && adventure.portal_at(goal).is_some();
    let way = between(adventure.world().player_pos(), goal);
    let reach = COMPASS_RADIUS.min((way.length() - 1.0) * camera.cell);
    (!is_shown && reach > camera.cell).then(|| way.normalize_or_zero() * reach)
}

pub fn cards(
    adventure: &Adventure,
    goal: Option<Pos>,
    camera: &Camera,
    viewport: Viewport,
) -> impl Iterator<Item = (Pos, Vec2, Card)> {
    let player = adventure.world().player_pos();
    let goal = goal.and_then(|goal| adventure.portal_at(goal));
    let carded: Vec<_> = if adventure.rules().has_crowded_portals {
        // A won portal says enough by its values, until it is stood on.
        let is_news = |it: &Portal| {
            it.pos == player || (!adventure.record_of(*it).won && adventure.is_known(*it))
        };
        // A card would hide part of the zone that the player is working on.
        let radius = if adventure.zone().is_some() { 0 } else { COURT_CARD_RADIUS };
        let near = adventure.portals_in(Area::around(player, radius)).filter(is_news);
        Vec::from_iter(near.min_by_key(|it| it.pos.manhattan(player)).or(goal))
    } else {
        let near = Area::around(player, CARD_RADIUS);
        adventure.portals_in(near).chain(goal.filter(|it| !near.contains(it.pos))).collect()
    };
    carded.into_iter().filter(move |it| is_well_in_view(viewport, camera, it.pos)).map(move |it| {
        (it.pos, if player.y < it.pos.y { Vec2::Y } else { Vec2::NEG_Y }, card(adventure, it))
    })
}

pub fn is_well_in_view(viewport: Viewport, camera: &Camera, pos: Pos) -> bool {
    let at = camera.project(pos);
    at.cmpgt(vec2(30.0, 90.0)).all() && at.cmplt(viewport.size - vec2(30.0, 130.0)).all()
}

pub fn draw_arrow(canvas: &mut Canvas, at: Vec2, way: Vec2, color: Color) {
    canvas.keep_in_view(centred(at, Vec2::splat(34.0)));
    canvas.sprite(Sprite::Disc, at, Vec2::splat(34.0), palette::PLAYER);
    canvas.turned(Sprite::Arrow, at + way * 1.5, 20.0, way, color);
}

/// The values that a won portal gives, as small tiles of this side in a row from its corner.
pub fn draw_values(canvas: &mut Canvas, values: &[Value], at: Vec2, side: f32) {
    for (index, &value) in values.iter().enumerate() {
        let centre = at + vec2(0.8 + index as f32 * 1.05, 0.8) * side;
        canvas.sprite(Sprite::Block, centre, Vec2::splat(side * 1.16), palette::PORTAL_INK);
        canvas.sprite(Sprite::Tile(value), centre, Vec2::splat(side), palette::WHITE);
    }
}

pub fn card(adventure: &Adventure, portal: Portal) -> Card {
    let record = adventure.record_of(portal);
    let standing = match adventure.check_open(portal) {
        _ if record.won_within_par => say!("card-within-par"),
        _ if record.won => say!("journal-solved"),
        Ok(()) => String::new(),
        Err(Denial::SummitNeedsRooms { .. }) => {
            say!("card-summit-rooms", needed = SUMMIT_ROOMS, value = SUMMIT_VALUE)
        }
        Err(Denial::SummitNeedsValue) => say!("card-summit-value", value = SUMMIT_VALUE),
        Err(Denial::CrownNeedsRooms { won, needed }) => say!("rooms-won", won, all = needed),
        Err(Denial::PackAtLarge(count)) => say!("card-hunt", count),
        Err(_) => say!("card-shut"),
    };
    Card {
        title: facts([portal.label(), adventure.title_of(portal)]),
        difficulty: portal.difficulty(),
        note: standing,
        color: if record.won { palette::PORTAL } else { palette::GOLD },
    }
}
