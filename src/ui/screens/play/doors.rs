//! What a place shows from outside: its door's sign, its card, and the summit's tiles.

use macroquad::prelude::*;

use super::card::Card;
use crate::game::Adventure;
use crate::game::places::{RosterPlace, Visit};
use crate::grid::{Area, Dir, Grid, Piece, Playfield, Pos, Value};
use crate::room::Place;
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::heading;
use crate::ui::gfx::{Canvas, Style};
use crate::ui::view::Camera;
use crate::ui::view::widgets::Pill;
use crate::words::facts;
use crate::world::{PlaceRole, Site};

/// A place shows its card to a player within this many cells of its door.
const CARD_RADIUS: u32 = 2;

/// It stands on the wall beside a door. Both light up for a player who has a pass's key.
pub struct Sign {
    pub door: Pos,
    forward: Dir,
    pub text: String,
    pub is_lit: bool,
}

pub fn signs(adventure: &Adventure, is_in_view: impl Fn(Pos) -> bool) -> Vec<Sign> {
    let sign = |(place, site): (usize, &Site)| {
        let (place, value) = (adventure.places().get(place), adventure.world().player_value());
        let opens = |(it, value): (&Place, Value)| it.keys.contains(&value);
        let is_lit = match site.role {
            PlaceRole::Summit => adventure.each_crown().all(|is_won| is_won),
            role => role.is_pass() && place.entry.room.place.as_ref().zip(value).is_some_and(opens),
        };
        let text = needs(adventure, place)?;
        Some(Sign { door: site.door, forward: site.placement.forward, text, is_lit })
    };
    adventure.places().unsolved().filter(|(_, it)| is_in_view(it.door)).filter_map(sign).collect()
}

/// The terrain leaves the summit bare, as its tiles come from the crowns.
pub fn summit_tiles(adventure: &Adventure, visible: Area) -> Vec<(Pos, Option<Value>)> {
    let is_shown = |site: &Site| site.role == PlaceRole::Summit && site.area.overlaps(visible);
    let summit = adventure.places().unsolved().find(|(_, site)| is_shown(site));
    let Some((place, site)) = summit else { return Vec::new() };
    let file = &adventure.places().get(place).entry.room;
    let won = Visit::summit_with(file, adventure.crowns()).start;
    let tiles = file.start.iter().filter(|(_, it)| matches!(it.piece, Some(Piece::Tile(_))));
    let value = |pos| won.cell(pos).piece.and_then(Piece::value);
    tiles.map(|(pos, _)| (site.placement.pos_to_world(pos), value(pos))).collect()
}

pub fn cards(adventure: &Adventure) -> impl Iterator<Item = (Pos, Vec2, Card)> {
    let is_near = |site: &Site| site.door.chebyshev(adventure.world().player_pos()) <= CARD_RADIUS;
    adventure.places().unsolved().filter(move |(_, site)| is_near(site)).map(|(place, site)| {
        let aside = if heading(site.placement.forward).y == 0.0 { Vec2::Y } else { Vec2::NEG_X };
        (site.door, aside, card(adventure, place))
    })
}

pub fn card(adventure: &Adventure, place: usize) -> Card {
    let place = adventure.places().get(place);
    let room = &place.entry.room;
    let kind = match &room.place {
        Some(it) if place.role != PlaceRole::Summit => it.kind.title(),
        _ => message!("kind-summit"),
    };
    let needs = needs(adventure, place).map(|what| say!("card-needs", what));
    Card {
        title: facts([kind.to_string(), room.title.clone()]),
        difficulty: room.difficulty,
        note: needs.unwrap_or_default(),
        color: palette::GOLD,
    }
}

/// What a place asks for in the open. A vault or a lair keeps its keys to itself.
pub fn needs(adventure: &Adventure, place: &RosterPlace) -> Option<String> {
    let room = &place.entry.room;
    match place.role {
        PlaceRole::Inner | PlaceRole::Exit => room.place.as_ref().map(Place::keys_in_words),
        PlaceRole::Summit => Some(say!("sign-crowns", count = adventure.each_crown().count())),
        PlaceRole::Side => (room.push_limit > adventure.progress().push_limit)
            .then(|| say!("sign-push-limit", limit = room.push_limit)),
    }
}

impl Sign {
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let (door, cell) = (camera.project(self.door), Vec2::splat(camera.cell));
        let (ink, back) = if self.is_lit {
            canvas.sprite(Sprite::Glow, door, cell * 2.2, palette::GOLD.with_alpha(0.7));
            canvas.sprite(Sprite::Ring, door, cell * 1.08, palette::GOLD);
            (palette::PANEL, palette::GOLD)
        } else {
            (palette::LIGHT_TEXT, palette::KEYCAP)
        };
        let pill = Pill::new(canvas.viewport, &self.text, Style::bold(16.0, ink));
        let way = if heading(self.forward).y == 0.0 { Vec2::NEG_Y } else { Vec2::X };
        pill.draw_by(canvas, door, cell.x, way, back);
    }
}
