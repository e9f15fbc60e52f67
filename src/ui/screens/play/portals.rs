//! What the overworld's portals show, and the compass.

use macroquad::prelude::*;

use super::card::Card;
use crate::game::{Adventure, Denial, Portal, SUMMIT_ROOMS, SUMMIT_VALUE};
use crate::grid::{Area, Playfield, Pos};
use crate::room::reward;
use crate::ui::art::{Sprite, numeral, palette};
use crate::ui::geometry::between;
use crate::ui::gfx::Canvas;
use crate::ui::view::{Camera, Minimap};

/// Open Country's portals show their cards within this many cells of the player.
const CARD_RADIUS: i32 = 14;
/// The Journey's stand close together, so only the nearest does, within this many.
const COURT_CARD_RADIUS: i32 = 3;
/// How far from the middle of the screen the compass sits: clear of every panel.
const COMPASS_RADIUS: f32 = 176.0;

pub fn draw(canvas: &mut Canvas, camera: &Camera, adventure: &Adventure, goal: Option<Pos>) {
    let (player, view) = (adventure.overworld.world.player_pos(), canvas.viewport.rect());
    let minimap = Minimap::frame(canvas.viewport);
    let in_view = |pos: Pos| {
        let at = camera.project(pos);
        !minimap.contains(at)
            && at.cmpgt(vec2(30.0, 90.0)).all()
            && at.cmplt(view.size() - vec2(30.0, 80.0)).all()
    };
    let goal_portal = goal.and_then(|goal| adventure.portal_at(goal));
    let carded: Vec<_> = if adventure.journey.is_some() {
        for portal in adventure.portals_in(camera.visible(canvas.viewport)) {
            draw_values(canvas, adventure, portal, camera.project(portal.pos), camera.cell * 0.5);
        }
        // A won portal says enough by its values, until it is stood on.
        let is_news = |it: &Portal| it.pos == player || !adventure.record_of(*it).won;
        let near = adventure.portals_in(Area::around(player, COURT_CARD_RADIUS)).filter(is_news);
        Vec::from_iter(near.min_by_key(|it| it.pos.manhattan(player)).or(goal_portal))
    } else {
        let near = Area::around(player, CARD_RADIUS);
        adventure.portals_in(near).chain(goal_portal.filter(|it| !near.contains(it.pos))).collect()
    };
    for portal in carded.into_iter().filter(|it| in_view(it.pos)) {
        card(adventure, portal).draw_by(canvas, camera, adventure, portal.pos);
    }
    // A goal that is only a glade on the way has nothing to show, so the arrow stays.
    if let Some(goal) = goal.filter(|&goal| !in_view(goal) || goal_portal.is_none()) {
        let reach = COMPASS_RADIUS.min(between(player, goal).length() * camera.cell - camera.cell);
        let way = between(player, goal).normalize_or_zero();
        if reach > camera.cell {
            draw_arrow(canvas, view.center() + way * reach, way, palette::PORTAL);
        }
    }
}

pub fn draw_arrow(canvas: &mut Canvas, at: Vec2, way: Vec2, color: Color) {
    canvas.sprite(Sprite::Disc, at, Vec2::splat(34.0), palette::PANEL.with_alpha(0.92));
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
