//! What `verify` asks of a land, besides that each zone's file passes as a room.

use super::{MARGIN, Quest, Rehearsal, cropped, routes, secrets};
use crate::grid::{Floor, Grid, Playfield, Pos};
use crate::rules::notation;
use crate::search::Verdict;
use crate::world::PlaceRole;
use crate::world::drawn::{DrawnLand, Flag, Way, Zone};

/// No plain play makes the player larger, or the summit would not be their first 2048.
pub const LARGEST_PLAIN_VALUE: i32 = 512;
const SHORTCUT_POSITIONS: usize = 100_000;

/// One piece of work. They share nothing, so that many can run at once.
pub enum Check<'a> {
    PlainPlay(&'a DrawnLand),
    Zone(&'a DrawnLand, &'a Zone),
    Way(&'a DrawnLand, &'a Way),
}

pub fn checks(land: &DrawnLand) -> impl Iterator<Item = Check<'_>> {
    let zones = land.zones.iter().map(move |zone| Check::Zone(land, zone));
    let ways = land.ways.iter().map(move |way| Check::Way(land, way));
    [Check::PlainPlay(land)].into_iter().chain(zones).chain(ways)
}

impl Check<'_> {
    /// The first thing that is wrong.
    pub fn run(&self) -> Result<(), String> {
        match *self {
            Check::PlainPlay(land) => plain_play(land),
            Check::Zone(land, it) => zone(land, it).map_err(|cause| format!("{}: {cause}", it.id)),
            Check::Way(land, way) => secrets::check(land, way)
                .map_err(|cause| format!("the way to {}: {cause}", way.room)),
        }
    }
}

fn plain_play(land: &DrawnLand) -> Result<(), String> {
    let routes = routes(land);
    let arrival = |pos: Pos, what: &str| {
        let route = routes.iter().find(|it| it.to == pos).map(|it| it.value);
        route.ok_or_else(|| format!("plain play does not reach {what} at {}", land.name_of(pos)))
    };
    let arrives_as = |Flag { pos, value }, what: &str| match arrival(pos, what)? {
        brought if brought == value => Ok(()),
        brought => Err(format!(
            "{what} at {} wants {value}, and plain play brings {brought}",
            land.name_of(pos)
        )),
    };
    for &flag in &land.flags {
        let is_beyond_pass = land.places.iter().any(|it| it.site.savepoint() == Some(flag.pos));
        match land.drawing.cell(flag.pos).floor {
            _ if flag.value.get().abs() > LARGEST_PLAIN_VALUE => {
                return Err(format!(
                    "plain play is above {LARGEST_PLAIN_VALUE} at {}",
                    land.name_of(flag.pos)
                ));
            }
            _ if flag.pos == land.entrance || is_beyond_pass => {}
            Floor::Door => _ = arrival(flag.pos, "the gate")?,
            _ => arrives_as(flag, land.zone_at(flag.pos).map_or("the savepoint", |it| &it.id))?,
        }
    }
    for place in &land.places {
        match place.site.role {
            PlaceRole::Summit => _ = arrival(place.site.door, &place.id)?,
            role if role.is_pass() && place.room.push_limit > 1 => {
                return Err(format!(
                    "the pass {} needs a push limit that must be bought",
                    place.id
                ));
            }
            _ => arrives_as(Flag { pos: place.site.door, value: place.site.key }, &place.id)?,
        }
    }
    land.portals.iter().chain(&land.crown).try_for_each(|(id, pos)| arrival(*pos, id).map(drop))?;
    let secrets = land.ways.iter().filter(|_| !land.is_hunt());
    match secrets.into_iter().find(|way| arrival(way.portal, "").is_ok()) {
        Some(way) => Err(format!("plain play reaches the hidden portal of {}", way.room)),
        None => Ok(()),
    }
}

fn zone(land: &DrawnLand, zone: &Zone) -> Result<(), String> {
    let (room, plain_way) = (&zone.room, zone.room.official_moves());
    let loose =
        room.start.cells().iter().filter(|it| !it.is_rock()).filter_map(|it| it.piece?.value());
    if room.hints.is_empty() || loose.into_iter().any(|it| it.get().abs() > LARGEST_PLAIN_VALUE) {
        return Err(format!("it needs a hint, and no loose tile above {LARGEST_PLAIN_VALUE}"));
    }
    for push_limit in 1..=room.push_limit {
        let mut board = land.entered_at(zone.savepoint);
        let played = Rehearsal { land, push_limit }.replay(&mut board, plain_way);
        if played.is_err() || board.player_pos() != zone.exit {
            return Err(format!(
                "in its land, with a push limit of {push_limit}, its solution does not end on P"
            ));
        }
    }
    let is_lawn = |pos| {
        let cell = land.drawing.cell(pos);
        cell.piece.is_none()
            && cell.floor.admits_player()
            && !cell.floor.is_door()
            && land.zone_at(pos).is_none()
    };
    if zone.savepoint.pos.flood(is_lawn).skip(1).any(|it| it.manhattan(zone.exit) == 1) {
        return Err("a lawn leads round it".into());
    }
    let quest = Quest {
        is_goal: &|board| board.player_pos() == zone.exit,
        accepts: &|_, _| true,
        is_quick: false,
        longest: plain_way.len().saturating_sub(1),
        positions: SHORTCUT_POSITIONS,
    };
    let start = cropped(land, zone, zone.savepoint, zone.area.grown(MARGIN));
    match (Rehearsal { land, push_limit: 1 }).search(start, &quest) {
        Verdict::Solved(moves) => {
            Err(format!("in its land, {:?} crosses it sooner", notation(&moves)))
        }
        Verdict::Unsolvable | Verdict::Unknown => Ok(()),
    }
}
