//! From records back to an adventure, which is checked whole before anything uses it.

mod map;
mod places;

use std::collections::BTreeMap;
use std::sync::Arc;

use strum::VariantArray;

use super::format::{self, Format, Record, Text, v2, v3};
use super::{Fault, frame};
use crate::content::{Catalogue, RoomId};
use crate::game::{
    Adventure, Attempt, Explored, Mismatch, Mode, Patch, Position, RoomRecord, Run, Stats, Stored,
    TurnRecord,
};
use crate::grid::{Breed, Change, Dir, Piece, Pos, Sign, Value};
use crate::room::Room;
use crate::rules::{MAX_PUSH_LIMIT, Move, MoveKind};
use crate::world::{Terrain, WorldId, WorldVersion};

/// No count or score of a real game comes near this, and from here no play can overflow one.
const MOST: u64 = 1 << 48;

pub fn restore(
    format: Format,
    payloads: &[&[u8]],
    catalogue: &'static Catalogue,
) -> Result<Adventure, Fault> {
    let mut records: Box<dyn Iterator<Item = Result<v3::Record, Fault>>> = match format {
        Format::V1 => Box::new(frame::records::<Record>(payloads).map(|it| it.map(Into::into))),
        Format::V2 => Box::new(frame::records::<v2::Record>(payloads).map(|it| it.map(Into::into))),
        Format::V3 => Box::new(frame::records(payloads)),
    };
    let Some(v3::Record::V2(v2::Record::V1(Record::Begin { seed, terrain_version: number @ 1.. }))) =
        records.next().transpose()?
    else {
        return Err(Fault::Damaged(message!("restore-no-start")));
    };
    let known = WorldVersion::VARIANTS.iter().find(|&&it| format::terrain_number(it) == number);
    let version = *known.ok_or(Fault::Newer)?;
    let world = WorldId { seed, version };
    let at_its_start = match Format::of_world(version) {
        Format::V1 => Adventure::new(world, catalogue),
        Format::V2 => {
            let roster = places::roster(records.next().transpose()?, catalogue)?;
            Adventure::in_glades(seed, roster, catalogue).map_err(Fault::damaged)?
        }
        // A room that this release does not know can only have come from a later one.
        Format::V3 => Adventure::on(map::continent(seed, records.next().transpose()?)?, catalogue)
            .or(Err(Fault::Newer))?,
    };
    at_its_start.restored(|mut adventure| {
        let mut attempts = Attempts::new();
        for record in records {
            match record? {
                v3::Record::V2(v2::Record::V1(record)) => {
                    absorb(&mut adventure, &mut attempts, record)?
                }
                record => places::absorb(&mut adventure, record)?,
            }
        }
        finish(adventure, attempts)
    })
}

impl From<Mismatch> for Fault {
    fn from(mismatch: Mismatch) -> Fault {
        Fault::damaged(mismatch)
    }
}

/// The text of each room under way, and the patches of its history.
type Attempts = BTreeMap<RoomId, (String, Vec<Patch<Run>>)>;

fn absorb(adventure: &mut Stored, attempts: &mut Attempts, record: Record) -> Result<(), Fault> {
    let Stored { overworld, progress, inside, wild_rooms, .. } = adventure;
    match record {
        Record::Begin { .. } => return Err(Fault::Damaged(message!("restore-two-starts"))),
        Record::Standing(standing) => {
            progress.banked = points(standing.banked)?;
            progress.push_limit = standing.push_limit;
            progress.moves = standing.moves;
            progress.mode = if standing.slide_mode { Mode::Slide } else { Mode::Snap };
            progress.relaxed = standing.relaxed;
            progress.recall_point = pos(standing.anchor)?;
            let format::Standing { consumed, undos, milliseconds, .. } = standing;
            if [standing.moves, consumed, undos, milliseconds].iter().any(|&count| count > MOST) {
                return Err(out_of_range());
            }
            progress.stats = Stats { consumed, undos, milliseconds };
            **inside = standing.inside.map(room_id);
        }
        Record::Visited(landmarks) => {
            for landmark in landmarks {
                progress.visited.push(pos(landmark)?);
            }
        }
        Record::Explored(squares) => {
            // The player sees a little way beyond the edge.
            let most = (Terrain::EDGE / Explored::SIDE + 8) as u32;
            for (x, y) in squares {
                let square = Some(Pos::new(x, y)).filter(|it| it.chebyshev(Pos::ORIGIN) <= most);
                progress.explored.add(square.ok_or_else(out_of_range)?);
            }
        }
        Record::TipOrBoughtMove(Text(text)) => match bought_move(&text) {
            Some(position) => _ = progress.bought_moves.insert(position),
            None => _ = progress.retired_tips.insert(text),
        },
        Record::WildRoom { id, room_text: Text(room_text) } => {
            _ = wild_rooms.insert(room_id(id), room(&room_text)?)
        }
        Record::RoomResult { id, result } => {
            _ = progress.rooms.insert(room_id(id), room_record(result)?)
        }
        Record::Overworld(saved) => overworld.history.apply_patch(&patch(saved, points)?)?,
        Record::AttemptBegun { id, room_text: Text(room_text) } => {
            attempts.insert(room_id(id), (room_text, Vec::new()));
        }
        Record::Attempt { id, patch: saved } => {
            let (_, patches) = attempts.get_mut(&room_id(id)).ok_or_else(missing_room)?;
            patches.push(room_patch(saved)?);
        }
        Record::AttemptEnded { id } => _ = attempts.remove(&room_id(id)),
    }
    Ok(())
}

fn finish(adventure: Stored, attempts: Attempts) -> Result<(), Fault> {
    if !(1..=MAX_PUSH_LIMIT).contains(&adventure.progress.push_limit) {
        return Err(Fault::Damaged(message!("restore-push-limit")));
    }
    if adventure.inside.as_ref().is_some_and(|id| !attempts.contains_key(id)) {
        return Err(missing_room());
    }
    for (id, (text, patches)) in attempts {
        adventure.attempts.insert(id, Attempt::restored(room(&text)?, &patches)?);
    }
    Ok(())
}

/// Reads `move ID HASH POINTS`.
fn bought_move(text: &str) -> Option<Position> {
    let (rest, points) = text.strip_prefix("move ")?.rsplit_once(' ')?;
    let (puzzle, hash) = rest.rsplit_once(' ')?;
    let (hash, points) = (u64::from_str_radix(hash, 16).ok()?, points.parse().ok()?);
    Some(Position { puzzle: puzzle.into(), hash, points })
}

fn room_id(Text(id): Text) -> RoomId {
    id.as_str().into()
}

fn points(saved: i64) -> Result<i64, Fault> {
    Some(saved).filter(|points| points.unsigned_abs() <= MOST).ok_or_else(out_of_range)
}

fn out_of_range() -> Fault {
    Fault::Damaged(message!("restore-number"))
}

fn missing_room() -> Fault {
    Fault::Damaged(message!("restore-room"))
}

pub(super) fn room_patch(saved: format::Patch<format::Run>) -> Result<Patch<Run>, Fault> {
    patch(saved, run)
}

fn patch<Saved, T>(
    saved: format::Patch<Saved>,
    tally: fn(Saved) -> Result<T, Fault>,
) -> Result<Patch<T>, Fault> {
    let turn = |(changes, saved_tally): (smallvec::SmallVec<[format::Change; 2]>, Saved)| {
        let changes = changes.iter().map(change).collect::<Result<_, _>>()?;
        Ok(TurnRecord { changes, tally: tally(saved_tally)? })
    };
    Ok(Patch {
        kept: saved.kept as usize,
        added: saved.added.into_iter().map(turn).collect::<Result<_, Fault>>()?,
        done: saved.done as usize,
        hash: saved.hash,
    })
}

fn room(text: &str) -> Result<Arc<Room>, Fault> {
    Room::parse(text).map(Arc::new).map_err(Fault::damaged)
}

fn room_record(saved: format::RoomResult) -> Result<RoomRecord, Fault> {
    let format::RoomResult { won, won_within_par, solution_bought, move_bought, best_run } = saved;
    let (best_run, values) = (best_run.into_iter().map(mv).collect::<Result<_, _>>()?, Vec::new());
    Ok(RoomRecord { won, won_within_par, solution_bought, move_bought, best_run, values })
}

fn run(format::Run { moves, points: saved, savepoint, last }: format::Run) -> Result<Run, Fault> {
    let last = last.map(|(turns, last)| mv(last).map(|it| (turns as usize, it))).transpose()?;
    Ok(Run { moves, points: points(saved)?, savepoint: savepoint as usize, last })
}

fn mv(saved: format::Move) -> Result<Move, Fault> {
    let kind = MoveKind::ALL.get(usize::from(saved / 4));
    let kind = kind.ok_or_else(|| Fault::Damaged(message!("restore-move")))?;
    Ok(kind.towards(Dir::ALL[usize::from(saved % 4)]))
}

fn change(saved: &format::Change) -> Result<Change, Fault> {
    let (before, after) = (piece(saved.before)?, piece(saved.after)?);
    Ok(Change { pos: pos(saved.pos)?, before, after, linked: saved.linked })
}

fn pos((x, y): format::Pos) -> Result<Pos, Fault> {
    let inside = Some(Pos::new(x, y)).filter(|&pos| Terrain::holds(pos));
    inside.ok_or_else(|| Fault::Damaged(message!("restore-cell")))
}

fn value(rank: i8) -> Result<Value, Fault> {
    Value::from_rank(rank).ok_or_else(|| Fault::Damaged(message!("restore-tile")))
}

fn piece(saved: format::Piece) -> Result<Option<Piece>, Fault> {
    Ok(match saved {
        format::Piece::None => None,
        format::Piece::Tile(rank) => Some(Piece::Tile(value(rank)?)),
        format::Piece::Player(rank) => Some(Piece::Player(value(rank)?)),
        format::Piece::Prowler(rank) => Some(Piece::Hostile(value(rank)?, Breed::Prowler)),
        format::Piece::Hunter(rank) => Some(Piece::Hostile(value(rank)?, Breed::Hunter)),
        format::Piece::Trapper(rank) => Some(Piece::Hostile(value(rank)?, Breed::Trapper)),
        format::Piece::Runner(rank) => Some(Piece::Hostile(value(rank)?, Breed::Runner)),
        format::Piece::PlusChest => Some(Piece::Chest(Sign::Plus)),
        format::Piece::MinusChest => Some(Piece::Chest(Sign::Minus)),
    })
}
