//! What the overworld's portals show, and the compass.

use macroquad::prelude::*;

use super::card::Card;
use crate::game::{Adventure, Denial, Portal, SUMMIT_ROOMS, SUMMIT_VALUE};
use crate::grid::{Area, Playfield, Pos};
use crate::room::reward;
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::between;
use crate::ui::gfx::{Canvas, centred};
use crate::ui::view::{Camera, Minimap};
use crate::words::numeral;

/// Open Country's portals show their cards within this many cells of the player.
const CARD_RADIUS: i32 = 14;
/// The Journey's stand close together, so only the nearest does, within this many.
const COURT_CARD_RADIUS: i32 = 3;
/// How far from the middle of the screen the compass sits.
const COMPASS_RADIUS: f32 = 176.0;

/// The values that won portals give, and the compass.
pub fn draw_marks(canvas: &mut Canvas, camera: &Camera, adventure: &Adventure, goal: Option<Pos>) {
    if adventure.rules().value_is_key {
        let player = adventure.world().player_pos();
        for portal in
            adventure.portals_in(camera.visible(canvas.viewport)).filter(|it| it.pos != player)
        {
            draw_values(canvas, adventure, portal, camera.project(portal.pos), camera.cell * 0.5);
        }
    }
    // A goal that is only a glade on the way has nothing to show, so the arrow stays.
    let is_shown =
        |goal| is_well_in_view(canvas, camera, goal) && adventure.portal_at(goal).is_some();
    if let Some(goal) = goal.filter(|&goal| !is_shown(goal)) {
        let way = between(adventure.world().player_pos(), goal);
        let reach = COMPASS_RADIUS.min((way.length() - 1.0) * camera.cell);
        if reach > camera.cell {
            let way = way.normalize_or_zero();
            draw_arrow(canvas, canvas.viewport.rect().center() + way * reach, way, palette::PORTAL);
        }
    }
}

pub fn draw_cards(canvas: &mut Canvas, camera: &Camera, adventure: &Adventure, goal: Option<Pos>) {
    let player = adventure.world().player_pos();
    let goal = goal.and_then(|goal| adventure.portal_at(goal));
    let carded: Vec<_> = if adventure.rules().has_crowded_portals {
        // A won portal says enough by its values, until it is stood on.
        let is_news = |it: &Portal| it.pos == player || !adventure.record_of(*it).won;
        let near = adventure.portals_in(Area::around(player, COURT_CARD_RADIUS)).filter(is_news);
        Vec::from_iter(near.min_by_key(|it| it.pos.manhattan(player)).or(goal))
    } else {
        let near = Area::around(player, CARD_RADIUS);
        adventure.portals_in(near).chain(goal.filter(|it| !near.contains(it.pos))).collect()
    };
    for portal in carded {
        if is_well_in_view(canvas, camera, portal.pos) {
            let away = if player.y < portal.pos.y { Vec2::Y } else { Vec2::NEG_Y };
            card(adventure, portal).draw_by(canvas, camera, portal.pos, away);
        }
    }
}

fn is_well_in_view(canvas: &Canvas, camera: &Camera, pos: Pos) -> bool {
    let at = camera.project(pos);
    !Minimap::frame(canvas.viewport).contains(at)
        && at.cmpgt(vec2(30.0, 90.0)).all()
        && at.cmplt(canvas.viewport.size - vec2(30.0, 80.0)).all()
}

pub fn draw_arrow(canvas: &mut Canvas, at: Vec2, way: Vec2, color: Color) {
    canvas.keep_in_view(centred(at, Vec2::splat(34.0)));
    canvas.sprite(Sprite::Disc, at, Vec2::splat(34.0), palette::PLAYER);
    canvas.turned(Sprite::Arrow, at + way * 1.5, 20.0, way, color);
}

/// The values that a won portal gives, as small tiles of this side in a row from its corner.
pub fn draw_values(
    canvas: &mut Canvas,
    adventure: &Adventure,
    portal: Portal,
    at: Vec2,
    side: f32,
) {
    for (index, &value) in adventure.record_of(portal).values.iter().enumerate() {
        let centre = at + vec2(0.8 + index as f32 * 1.05, 0.8) * side;
        canvas.sprite(Sprite::Block, centre, Vec2::splat(side * 1.16), palette::PORTAL_INK);
        canvas.sprite(Sprite::Tile(value), centre, Vec2::splat(side), palette::WHITE);
    }
}

pub fn card(adventure: &Adventure, portal: Portal) -> Card {
    let record = adventure.record_of(portal);
    let standing = match adventure.check_open(portal) {
        _ if record.won_within_par => " · solved within par".into(),
        _ if record.won => " · solved".into(),
        Ok(()) => String::new(),
        Err(Denial::SummitNeedsRooms { .. }) => {
            format!(" · win {SUMMIT_ROOMS} rooms and arrive as {SUMMIT_VALUE}")
        }
        Err(Denial::SummitNeedsValue) => format!(" · arrive as {SUMMIT_VALUE}"),
        Err(Denial::CrownNeedsRooms { won, needed }) => format!(" · {won} of {needed} rooms won"),
        Err(_) => " · shut".into(),
    };
    Card {
        title: format!("{} · {}", portal.label(), adventure.title_of(portal)),
        difficulty: portal.difficulty(),
        note: format!("{} points{standing}", numeral(reward(portal.difficulty()))),
        color: if record.won { palette::PORTAL } else { palette::GOLD },
    }
}
