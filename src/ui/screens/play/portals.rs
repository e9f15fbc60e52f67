//! The cards on the overworld's portals, and the compass.

use macroquad::prelude::*;

use crate::game::{Adventure, Denial, Portal, SUMMIT_ROOMS, SUMMIT_VALUE};
use crate::grid::{Area, Grid, Playfield};
use crate::room::reward;
use crate::ui::art::{Sprite, numeral, palette};
use crate::ui::geometry::between;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::view::{Camera, Minimap, widgets};

const TITLE: Style = Style::bold(15.0, palette::LIGHT_TEXT);
const NOTE: Style = Style::medium(13.0, palette::GOLD);
/// Portals within this many cells of the player show their cards.
const CARD_RADIUS: i32 = 14;
/// Half the width of all but the summit's.
const CARD_REACH: f32 = 150.0;
const CARD_HEIGHT: f32 = 48.0;
/// How far from the middle of the screen the compass sits: clear of every panel.
const COMPASS_RADIUS: f32 = 176.0;

pub fn draw(canvas: &mut Canvas, camera: &Camera, adventure: &Adventure, goal: Option<Portal>) {
    let (player, view) = (adventure.overworld.world.player_pos(), canvas.viewport.rect());
    let minimap = Minimap::frame(canvas.viewport);
    let in_view = |portal: &Portal| {
        let at = camera.project(portal.pos);
        !minimap.contains(at)
            && at.cmpgt(vec2(30.0, 90.0)).all()
            && at.cmplt(view.size() - vec2(30.0, 80.0)).all()
    };
    let near = Area::around(player, CARD_RADIUS);
    let far_goal = goal.filter(|goal| !near.contains(goal.pos));
    for portal in adventure.portals_in(near).chain(far_goal).filter(in_view) {
        // On the side that does not hide the player.
        let side = if player.y < portal.pos.y { Vec2::Y } else { Vec2::NEG_Y };
        let at = camera.project(portal.pos) + side * (camera.cell + CARD_HEIGHT + 6.0) / 2.0;
        // No card may hide a hostile.
        let beneath = Area::around(camera.cell_at(at), (CARD_REACH / camera.cell).ceil() as i32);
        let is_covered =
            |pos| (camera.project(pos).y - at.y).abs() < (camera.cell + CARD_HEIGHT) / 2.0;
        let world = &adventure.overworld.world;
        if !beneath.cells().any(|pos| is_covered(pos) && world.cell(pos).has_hostile()) {
            draw_card(canvas, adventure, portal, at);
        }
    }
    if let Some(goal) = goal.filter(|goal| !in_view(goal)) {
        let way = between(player, goal.pos).normalize_or_zero();
        draw_arrow(canvas, view.center() + way * COMPASS_RADIUS, way, palette::PORTAL);
    }
}

pub fn draw_arrow(canvas: &mut Canvas, at: Vec2, way: Vec2, color: Color) {
    canvas.sprite(Sprite::Disc, at, Vec2::splat(34.0), palette::PANEL.with_alpha(0.92));
    canvas.turned(Sprite::Arrow, at + way * 1.5, 20.0, way, color);
}

pub fn draw_card(canvas: &mut Canvas, adventure: &Adventure, portal: Portal, centre: Vec2) {
    let (title, (note, color)) = (adventure.title_of(portal), standing(adventure, portal));
    let title = format!("{} · {title}", portal.label());
    let second_line = widgets::PIPS_WIDTH + 10.0 + NOTE.width(&note);
    let size = vec2(TITLE.width(&title).max(second_line) + 28.0, CARD_HEIGHT);
    let mut centre = centre.max(size / 2.0).min(canvas.viewport.size - size / 2.0);
    let minimap = Minimap::frame(canvas.viewport);
    if centred(centre, size).overlaps(&minimap) {
        centre.x = minimap.x - 4.0 - size.x / 2.0;
    }
    canvas.rounded(centred(centre, size), 12.0, palette::PANEL.with_alpha(0.92));
    canvas.text(&title, centre - Vec2::Y * 9.0, Align::Centre, TITLE);
    let left = centre + vec2(-second_line / 2.0, 11.0);
    widgets::pips(canvas, portal.difficulty(), left);
    canvas.text(&note, left + Vec2::X * second_line, Align::Right, Style { color, ..NOTE });
}

fn standing(adventure: &Adventure, portal: Portal) -> (String, Color) {
    let (record, reward) = (adventure.record_of(portal), reward(portal.difficulty()));
    let points = format!("{} points", numeral(reward));
    match (record.won, adventure.check_open(portal)) {
        (true, _) if record.won_within_par => {
            (format!("{points} · solved within par"), palette::PORTAL)
        }
        (true, _) => (format!("{points} · solved"), palette::PORTAL),
        (false, Err(Denial::SummitNeedsRooms { .. })) => (
            format!("{points} · win {SUMMIT_ROOMS} rooms and arrive as {SUMMIT_VALUE}"),
            palette::GOLD,
        ),
        (false, Err(_)) => (format!("{points} · arrive as {SUMMIT_VALUE}"), palette::GOLD),
        (false, Ok(())) => (points, palette::GOLD),
    }
}
