//! The records that format 2 adds: a world's places, and what was done in them.

use super::{missing_room, mv, out_of_range, pos, room, room_id, room_record, value};
use crate::content::{Catalogue, Entry};
use crate::game::places::{Roster, RosterLand, RosterPlace};
use crate::game::{Note, NotesPatch, Stored};
use crate::rules::MAX_PUSH_LIMIT;
use crate::save::Fault;
use crate::save::format::{Text, v2, v3};
use crate::world::PlaceRole;

/// It is the record after `Begin`.
pub fn roster(record: Option<v3::Record>, catalogue: &'static Catalogue) -> Result<Roster, Fault> {
    let Some(v3::Record::V2(v2::Record::Roster(lands))) = record else {
        return Err(Fault::Damaged(message!("restore-no-roster")));
    };
    // A room that this release does not know can only have come from a later one.
    let entry = |Text(id)| catalogue.room(&id).ok_or(Fault::Newer);
    let place = |saved: v2::Place| {
        Ok(RosterPlace {
            entry: Entry { id: room_id(saved.id), room: room(&saved.text.0)? },
            role: match saved.role {
                v2::Role::Inner => PlaceRole::Inner,
                v2::Role::Exit => PlaceRole::Exit,
                v2::Role::Side => PlaceRole::Side,
                v2::Role::Summit => PlaceRole::Summit,
            },
            secret: saved.secret.map(entry).transpose()?,
        })
    };
    let land = |saved: v2::Land| {
        Ok(RosterLand {
            rooms: saved.rooms.into_iter().map(entry).collect::<Result<_, _>>()?,
            crown: saved.crown.map(entry).transpose()?,
            places: saved.places.into_iter().map(place).collect::<Result<_, Fault>>()?,
        })
    };
    Ok(Roster { lands: lands.into_iter().map(land).collect::<Result<_, Fault>>()? })
}

pub fn absorb(adventure: &mut Stored, record: v3::Record) -> Result<(), Fault> {
    let misplaced = || Fault::Damaged(message!("restore-order"));
    let record = match record {
        _ if adventure.overworld.world.terrain().lands().is_empty() => return Err(misplaced()),
        v3::Record::Map(_) => return Err(misplaced()),
        v3::Record::Notes { kept, added } => {
            return absorb_notes(adventure, kept, added.into_iter());
        }
        v3::Record::V2(record) => record,
    };
    match record {
        v2::Record::V1(_) | v2::Record::Roster(_) => return Err(misplaced()),
        v2::Record::Notes { kept, added } => absorb_notes(
            adventure,
            kept,
            added.into_iter().map(|(turn, it)| (turn, v3::Note::V2(it))),
        )?,
        v2::Record::Values { id, ranks } => {
            let record = adventure.progress.rooms.get_mut(&room_id(id)).ok_or_else(missing_room)?;
            record.values = ranks.into_iter().map(value).collect::<Result<_, _>>()?;
        }
        v2::Record::PlaceResult { id, result } => {
            _ = adventure.progress.places.insert(room_id(id), room_record(result)?)
        }
    }
    Ok(())
}

fn absorb_notes(
    adventure: &mut Stored,
    kept: u32,
    added: impl Iterator<Item = (u32, v3::Note)>,
) -> Result<(), Fault> {
    let places = adventure.overworld.world.terrain().sites().len();
    let added = added.map(|(turn, saved)| Ok((turn as usize, note(saved, places)?)));
    let patch = NotesPatch { kept: kept as usize, added: added.collect::<Result<_, Fault>>()? };
    Ok(adventure.overworld.log.apply_patch(patch)?)
}

fn note(saved: v3::Note, places: usize) -> Result<Note, Fault> {
    let saved = match saved {
        v3::Note::V2(saved) => saved,
        v3::Note::Reverted(turns) => return Ok(Note::Reverted(turns as usize)),
        v3::Note::Fed(home, points) => return Ok(Note::Fed(pos(home)?, points)),
    };
    let checked =
        |place: u8| Some(usize::from(place)).filter(|&it| it < places).ok_or_else(out_of_range);
    Ok(match saved {
        v2::Note::Entered { place, rank, push_limit: push_limit @ 1..=MAX_PUSH_LIMIT, crowns } => {
            Note::Entered { place: checked(place)?, value: value(rank)?, push_limit, crowns }
        }
        v2::Note::Entered { .. } => return Err(out_of_range()),
        v2::Note::Moved(saved) => Note::Moved(mv(saved)?),
        v2::Note::Rewound(moves) => Note::Rewound(moves as usize),
        v2::Note::Left => Note::Left,
        v2::Note::Cleared(place) => Note::Cleared(checked(place)?),
        v2::Note::Paid(home) => Note::Paid(pos(home)?),
        v2::Note::Regrown(land) => Note::Regrown(land.into()),
    })
}
