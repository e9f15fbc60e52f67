//! A land that is drawn: a map, with zones, places and portals at fixed cells. `docs/making-lands.md`
//! has the format.

mod compose;
mod drawing;
mod manifest;
mod zone;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use drawing::{CLIFF, Drawing, Surface, scenery_word};
pub use manifest::{Number, WayKind};
pub use zone::Zone;

use super::land::{HUNT, Monument};
use super::{Site, Tract};
use crate::grid::{
    Area, Board, Cell, Change, Floor, Grid, Piece, Playfield, Pos, Value, WithPlayer,
};
use crate::room::Room;
use crate::rules::{Move, Refusal, Step, Stroke, parse_strokes, resolve};

/// The texts that a land is read from. A save keeps them, so that a later release can redraw it.
#[derive(Debug, PartialEq, Eq)]
pub struct LandSource {
    pub manifest: String,
    /// Each zone and place, by the name that the manifest has for it.
    pub files: BTreeMap<String, String>,
}

/// All of its cells are the world's.
pub struct DrawnLand {
    pub source: Arc<LandSource>,
    pub tract: Tract,
    /// It has the zones and places in it, and no player.
    pub drawing: Drawing,
    /// Where play begins: the Journey's start, or else the first gate.
    pub entrance: Pos,
    /// Its savepoints and gates.
    pub flags: Vec<Flag>,
    pub zones: Vec<Zone>,
    pub places: Vec<DrawnPlace>,
    /// Those that are in plain view, by their rooms' ids.
    pub portals: Vec<(String, Pos)>,
    pub crown: Option<(String, Pos)>,
    pub ways: Vec<Way>,
    pub inhabitants: Vec<Inhabitant>,
    pub landmark: Option<Landmark>,
    /// The savepoint that is its landmark's beacon, and the number that it gives.
    pub beacon: Option<(Pos, Value)>,
    pub hints: Vec<String>,
}

/// What is built of a land's stonework.
pub struct Landmark {
    pub name: String,
    /// It just holds all the stones.
    pub area: Area,
    pub picture: Option<Monument>,
}

/// A savepoint or a gate, and what a player who starts again there becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flag {
    pub pos: Pos,
    pub value: Value,
}

pub struct DrawnPlace {
    pub id: String,
    pub room: Arc<Room>,
    pub site: Site,
    /// The id of the room behind its portal.
    pub secret: Option<String>,
}

/// A portal that plain play does not reach, and a walkthrough that does.
pub struct Way {
    pub kind: WayKind,
    pub room: String,
    pub portal: Pos,
    /// The index of the zone that it bends.
    pub zone: Option<usize>,
    pub from: Flag,
    pub push_limit: u8,
    pub moves: Vec<Move>,
}

#[derive(Clone)]
pub struct Inhabitant {
    pub pos: Pos,
    pub name: String,
    pub says: String,
    /// What one in a land says instead, when its beacon is lit.
    pub once_lit: Option<String>,
}

impl DrawnLand {
    pub fn is_hunt(&self) -> bool {
        *self.tract.land == HUNT
    }

    /// Those of its rooms and its places.
    pub fn room_ids(&self) -> impl Iterator<Item = &str> {
        let in_view = self.portals.iter().chain(&self.crown).map(|(id, _)| id);
        let places = self.places.iter().flat_map(|it| [&it.id].into_iter().chain(&it.secret));
        in_view.chain(places).chain(self.ways.iter().map(|it| &it.room)).map(String::as_str)
    }

    pub fn gates(&self) -> impl Iterator<Item = Flag> {
        self.flags.iter().copied().filter(|it| self.drawing.cell(it.pos).floor == Floor::Door)
    }

    pub fn flag_at(&self, pos: Pos) -> Option<Flag> {
        self.flags.iter().copied().find(|it| it.pos == pos)
    }

    pub fn zone_at(&self, pos: Pos) -> Option<&Zone> {
        self.zones.iter().find(|zone| zone.holds(pos))
    }

    /// The land as it begins, with the player on one cell.
    pub fn entered_at(&self, Flag { pos, value }: Flag) -> Board {
        let mut board = self.drawing.board();
        board.apply(Change::in_place(pos, board.cell(pos).piece, Some(Piece::Player(value))));
        board
    }

    /// What the move of a player who stands in this land would do.
    pub fn resolve(&self, field: &impl Playfield, mv: Move, limit: u8) -> Result<Step, Refusal> {
        let (from, ahead) = (field.player_pos(), field.player_pos().step(mv.dir));
        let (here, there) = (self.zone_at(from), self.zone_at(ahead));
        let limit =
            [here, there].iter().flatten().fold(limit, |it, zone| it.min(zone.room.push_limit));
        let Some(zone) = here else { return resolve(field, from, mv, limit) };
        let Some(value) = zone.backing_out_as(field, mv.dir) else {
            // A shift stops where the plain way ends, as it does on the portal of the zone's file.
            return resolve(field, from, mv, limit).map(|step| step.stopped_at(Some(zone.exit)));
        };
        let mut step = resolve(&WithPlayer { field, value }, from, mv, limit)?;
        step.changes[0].before = field.cell(from).piece;
        Ok(step)
    }

    /// The steps with which a zone's kin and hostiles answer the player's, which is not yet applied.
    pub fn answer(&self, field: &impl Playfield, step: &Step) -> Vec<Step> {
        let zone = self.zone_at(field.player_pos()).filter(|it| it.holds(step.destination()));
        zone.map(|zone| zone.answer(field, step)).unwrap_or_default()
    }

    /// A cell as the country's breeds know it, while the player is in this land. They hunt only in a
    /// hunt, and nothing outside it has a say, so that its walkthrough holds on every seed.
    pub fn as_hunted(&self, pos: Pos, cell: Cell) -> Cell {
        match cell {
            _ if !self.drawing.holds(pos) => Cell::WALL,
            _ if cell.has_hostile() && !self.is_hunt() => Cell::bare(cell.floor),
            _ => cell,
        }
    }
}

/// Recorded moves, in their notation.
pub fn walkthrough(text: &str) -> Result<Vec<Move>, String> {
    let only_move = |stroke| match stroke {
        Stroke::Move(mv) => Ok(mv),
        Stroke::Undo | Stroke::Redo => Err("its moves cannot undo or redo".into()),
    };
    parse_strokes(text)?.into_iter().map(only_move).collect()
}
