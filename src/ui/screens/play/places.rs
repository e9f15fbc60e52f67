//! What the Journey's places show: their doors' signs, their cards, and the summit's tiles.

use macroquad::prelude::*;

use super::card::Card;
use crate::game::Adventure;
use crate::game::places::{RosterPlace, Visit};
use crate::grid::{Area, Grid, Piece, Playfield};
use crate::room::{Place, PlaceKind};
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::heading;
use crate::ui::gfx::{Canvas, Style};
use crate::ui::view::Camera;
use crate::ui::view::widgets::Pill;
use crate::words::numeral;
use crate::world::journey::{PlaceRole, Site};

/// A place shows its card to a player within this many cells of its door.
const CARD_RADIUS: u32 = 2;

pub fn draw_card(canvas: &mut Canvas, camera: &Camera, adventure: &Adventure) {
    let player = adventure.world().player_pos();
    for (place, site) in
        adventure.places().unsolved().filter(|(_, it)| it.door.chebyshev(player) <= CARD_RADIUS)
    {
        let aside = if heading(site.placement.forward).y == 0.0 { Vec2::Y } else { Vec2::NEG_X };
        card(adventure, place).draw_by(canvas, camera, site.door, aside);
    }
}

pub fn draw_marks(canvas: &mut Canvas, camera: &Camera, adventure: &Adventure) {
    let visible = camera.visible(canvas.viewport);
    for (place, site) in
        adventure.places().unsolved().filter(|(_, site)| site.area.overlaps(visible))
    {
        let contents = adventure.places().get(place);
        if site.role == PlaceRole::Summit {
            draw_crown_tiles(canvas, camera, site, contents, adventure.crowns());
        }
        if canvas.viewport.rect().contains(camera.project(site.door)) {
            draw_sign(canvas, camera, adventure, site, contents);
        }
    }
}

pub fn card(adventure: &Adventure, place: usize) -> Card {
    let contents = adventure.places().get(place);
    let room = &contents.entry.room;
    let kind = match room.place.as_ref().map(|place| place.kind) {
        _ if contents.role == PlaceRole::Summit => "Summit",
        Some(PlaceKind::Vault) => "Vault",
        Some(PlaceKind::Lair) => "Lair",
        _ => "Pass",
    };
    let needs = needs(adventure, contents).map_or(String::new(), |it| format!(" · needs {it}"));
    Card {
        title: format!("{kind} · {}", room.title),
        difficulty: room.difficulty,
        note: format!("{} points{needs}", numeral(room.reward())),
        color: palette::GOLD,
    }
}

/// What a place asks for in the open. A vault or a lair keeps its keys to itself.
pub fn needs(adventure: &Adventure, contents: &RosterPlace) -> Option<String> {
    let room = &contents.entry.room;
    match contents.role {
        PlaceRole::Inner | PlaceRole::Exit => room.place.as_ref().map(Place::keys_in_words),
        PlaceRole::Summit => Some(format!("{} crowns", adventure.each_crown().count())),
        PlaceRole::Side => (room.push_limit > adventure.progress().push_limit)
            .then(|| format!("push limit {}", room.push_limit)),
    }
}

/// Darkens the world outside a place, which holds still while the player is in it.
pub fn dim_outside(canvas: &mut Canvas, camera: &Camera, area: Area) {
    let (size, shade) = (canvas.viewport.size, palette::WALL.with_alpha(0.62));
    let near = (camera.project(area.top_left) - camera.cell / 2.0).round().clamp(Vec2::ZERO, size);
    let far = (camera.project(area.bottom_right()) + camera.cell / 2.0).round().clamp(near, size);
    canvas.fill(Rect::new(0.0, 0.0, size.x, near.y), shade);
    canvas.fill(Rect::new(0.0, far.y, size.x, size.y - far.y), shade);
    canvas.fill(Rect::new(0.0, near.y, near.x, far.y - near.y), shade);
    canvas.fill(Rect::new(far.x, near.y, size.x - far.x, far.y - near.y), shade);
}

/// The sign stands on the wall beside the door. Both light up for a player who has a pass's key.
fn draw_sign(
    canvas: &mut Canvas,
    camera: &Camera,
    adventure: &Adventure,
    site: &Site,
    contents: &RosterPlace,
) {
    let Some(text) = needs(adventure, contents) else { return };
    let (place, value) = (&contents.entry.room.place, adventure.world().player_value());
    let has_key = match site.role {
        PlaceRole::Summit => adventure.each_crown().all(|is_won| is_won),
        role => {
            role.is_pass()
                && place
                    .as_ref()
                    .zip(value)
                    .is_some_and(|(place, value)| place.keys.contains(&value))
        }
    };
    let (door, cell) = (camera.project(site.door), Vec2::splat(camera.cell));
    let (ink, back) = if has_key {
        (palette::PANEL, palette::GOLD)
    } else {
        (palette::LIGHT_TEXT, palette::KEYCAP)
    };
    if has_key {
        canvas.sprite(Sprite::Glow, door, cell * 2.2, palette::GOLD.with_alpha(0.7));
        canvas.sprite(Sprite::Ring, door, cell * 1.08, palette::GOLD);
    }
    let pill = Pill::new(canvas.viewport, &text, Style::bold(16.0, ink));
    let (forward, half) = (heading(site.placement.forward), (pill.size + cell) / 2.0 + 3.0);
    let beside = if forward.y == 0.0 { vec2(0.0, -half.y) } else { vec2(half.x, 0.0) };
    canvas.panel(&[-2.0 * beside], |canvas| pill.draw(canvas, door + beside, back));
}

/// The terrain leaves the summit bare. A tile whose crown is still to be won shows as an outline.
fn draw_crown_tiles(
    canvas: &mut Canvas,
    camera: &Camera,
    site: &Site,
    contents: &RosterPlace,
    crowns: u8,
) {
    let file = &contents.entry.room;
    let (won, cell) = (Visit::summit_with(file, crowns).start, Vec2::splat(camera.cell));
    for (pos, piece) in file.start.iter().filter_map(|(pos, cell)| Some((pos, cell.piece?))) {
        let at = camera.project(site.placement.pos_to_world(pos));
        match piece {
            Piece::Tile(value) if won.cell(pos).piece.is_some() => {
                canvas.sprite(Sprite::Tile(value), at, cell, palette::WHITE)
            }
            Piece::Tile(_) => canvas.sprite(Sprite::Ring, at, cell, palette::GOLD),
            _ => {}
        }
    }
}
