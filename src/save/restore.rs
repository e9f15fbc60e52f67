//! From records back to an adventure, which is checked whole before anything uses it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Fault;
use super::format::{self, Record};
use crate::game::{
    Adventure, Attempt, Mode, Overworld, Patch, Progress, RoomRecord, Run, Stats, TurnRecord,
};
use crate::grid::{Breed, Change, Dir, Piece, Pos, Sign, Value};
use crate::room::Room;
use crate::rules::{MAX_PUSH_LIMIT, Move, MoveKind};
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
    wild_rooms: BTreeMap<String, Arc<Room>>,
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
                let format::Standing { consumed, undos, milliseconds, .. } = standing;
                self.progress.stats = Stats { consumed, undos, milliseconds };
                self.inside = standing.inside;
            }
            Record::Visited(places) => {
                for place in places {
                    self.progress.visited.push(pos(place)?);
                }
            }
            Record::Explored(squares) => {
                for square in squares {
                    self.progress.explored.add(pos(square)?);
                }
            }
            Record::Learnt(tip) => _ = self.progress.learnt.insert(tip),
            Record::WildRoom { id, room_text } => _ = self.wild_rooms.insert(id, room(&room_text)?),
            Record::RoomResult { id, result } => {
                _ = self.progress.rooms.insert(id, room_record(result)?)
            }
            Record::Overworld(saved) => self.overworld.push(patch(saved, Ok)?),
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
        let Parts { progress, inside, overworld, wild_rooms, attempts } = self;
        if !(1..=MAX_PUSH_LIMIT).contains(&progress.push_limit) {
            return Err(Fault::damaged("its push limit is out of range"));
        }
        if inside.as_ref().is_some_and(|id| !attempts.contains_key(id)) {
            return Err(missing_room());
        }
        let attempt = |(id, (text, patches)): (String, (String, Vec<_>))| {
            Ok((id, Attempt::restored(room(&text)?, &patches).map_err(Fault::damaged)?))
        };
        Ok(Adventure {
            overworld: Overworld::restored(seed, &overworld).map_err(Fault::damaged)?,
            attempts: attempts.into_iter().map(attempt).collect::<Result<_, Fault>>()?,
            progress,
            inside,
            wild_rooms,
        })
    }
}

fn missing_room() -> Fault {
    Fault::damaged("it refers to a room that it does not hold")
}

fn patch<Saved, T>(
    saved: format::Patch<Saved>,
    tally: fn(Saved) -> Result<T, Fault>,
) -> Result<Patch<T>, Fault> {
    let turn = |(changes, saved_tally): (Vec<format::Change>, Saved)| {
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
    let best_run = best_run.into_iter().map(mv).collect::<Result<_, _>>()?;
    Ok(RoomRecord { won, won_within_par, solution_bought, move_bought, best_run })
}

fn run(saved: format::Run) -> Result<Run, Fault> {
    let last = saved.last.map(|(turns, last)| Ok((turns as usize, mv(last)?))).transpose()?;
    Ok(Run { moves: saved.moves, points: saved.points, savepoint: saved.savepoint as usize, last })
}

fn mv(saved: format::Move) -> Result<Move, Fault> {
    let kind = MoveKind::ALL.get(usize::from(saved / 4));
    let kind = kind.ok_or_else(|| Fault::damaged("it holds an unknown move"))?;
    Ok(kind.towards(Dir::ALL[usize::from(saved % 4)]))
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
