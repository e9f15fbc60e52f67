//! From records back to an adventure, which is checked whole before anything uses it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Fault;
use super::format::{self, Record};
use crate::game::{
    Adventure, Attempt, Mode, Overworld, Patch, Progress, RoomRecord, Run, TurnRecord,
};
use crate::grid::{Breed, Change, Piece, Pos, Sign, Value};
use crate::room::Room;
use crate::rules::MAX_PUSH_LIMIT;
use crate::world::Terrain;

pub fn restore(mut records: impl Iterator<Item = Record>) -> Result<Adventure, Fault> {
    let seed = match records.next() {
        Some(Record::Begin { seed, terrain_version: Terrain::VERSION }) => seed,
        Some(Record::Begin { .. }) => return Err(Fault::Newer),
        _ => return Err(Fault::damaged("its first entry is missing")),
    };
    let mut parts = Parts::default();
    records.try_for_each(|record| parts.absorb(record))?;
    parts.assemble(seed)
}

#[derive(Default)]
struct Parts {
    progress: Progress,
    inside: Option<String>,
    overworld: Vec<Patch<i64>>,
    attempts: BTreeMap<String, (String, Vec<Patch<Run>>)>,
}

impl Parts {
    fn absorb(&mut self, record: Record) -> Result<(), Fault> {
        match record {
            Record::Begin { .. } => return Err(Fault::damaged("it begins twice")),
            Record::Standing(standing) => {
                self.progress.banked = standing.banked;
                self.progress.push_limit = standing.push_limit;
                self.progress.moves = standing.moves;
                self.progress.mode = if standing.slide_mode { Mode::Slide } else { Mode::Snap };
                self.progress.relaxed = standing.relaxed;
                self.progress.anchor = pos(standing.anchor)?;
                self.inside = standing.inside;
            }
            Record::Visited(places) => {
                for place in places {
                    self.progress.visited.push(pos(place)?);
                }
            }
            Record::RoomResult { id, won, won_within_par, solution_bought } => {
                self.progress.rooms.insert(id, RoomRecord { won, won_within_par, solution_bought });
            }
            Record::Overworld(saved) => self.overworld.push(patch(saved, |points| points)?),
            Record::AttemptBegun { id, room_text } => {
                self.attempts.insert(id, (room_text, Vec::new()));
            }
            Record::Attempt { id, patch: saved } => {
                let (_, patches) = self.attempts.get_mut(&id).ok_or_else(missing_room)?;
                patches.push(patch(saved, run)?);
            }
            Record::AttemptEnded { id } => _ = self.attempts.remove(&id),
        }
        Ok(())
    }

    fn assemble(self, seed: u64) -> Result<Adventure, Fault> {
        let Parts { progress, inside, overworld, attempts } = self;
        if !(1..=MAX_PUSH_LIMIT).contains(&progress.push_limit) {
            return Err(Fault::damaged("its push limit is out of range"));
        }
        if inside.as_ref().is_some_and(|id| !attempts.contains_key(id)) {
            return Err(missing_room());
        }
        let attempt = |(id, (text, patches)): (String, (String, Vec<_>))| {
            let room = Arc::new(Room::parse(&text).map_err(Fault::damaged)?);
            Ok((id, Attempt::restored(room, &patches).map_err(Fault::damaged)?))
        };
        Ok(Adventure {
            overworld: Overworld::restored(seed, &overworld).map_err(Fault::damaged)?,
            attempts: attempts.into_iter().map(attempt).collect::<Result<_, Fault>>()?,
            progress,
            inside,
        })
    }
}

fn missing_room() -> Fault {
    Fault::damaged("it refers to a room that it does not hold")
}

fn patch<Saved, T>(saved: format::Patch<Saved>, tally: fn(Saved) -> T) -> Result<Patch<T>, Fault> {
    let turn = |(changes, saved_tally): (Vec<format::Change>, Saved)| {
        let changes = changes.iter().map(change).collect::<Result<_, _>>()?;
        Ok(TurnRecord { changes, tally: tally(saved_tally) })
    };
    Ok(Patch {
        kept: saved.kept as usize,
        added: saved.added.into_iter().map(turn).collect::<Result<_, Fault>>()?,
        done: saved.done as usize,
        hash: saved.hash,
    })
}

fn run(saved: format::Run) -> Run {
    Run { moves: saved.moves, points: saved.points, savepoint: saved.savepoint as usize }
}

fn change(saved: &format::Change) -> Result<Change, Fault> {
    let (before, after) = (piece(saved.before)?, piece(saved.after)?);
    Ok(Change { pos: pos(saved.pos)?, before, after, linked: saved.linked })
}

fn pos((x, y): format::Pos) -> Result<Pos, Fault> {
    let inside = Some(Pos::new(x, y)).filter(|&pos| Terrain::holds(pos));
    inside.ok_or_else(|| Fault::damaged("it names a cell beyond the world's edge"))
}

fn piece(saved: format::Piece) -> Result<Option<Piece>, Fault> {
    let value = |rank| Value::from_rank(rank).ok_or_else(|| Fault::damaged("a tile is over 4096"));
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
