//! From records back to an adventure, which is checked whole before anything uses it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::format::{self, Record, Text};
use super::{Fault, frame};
use crate::game::{
    Adventure, Attempt, Explored, History, Mode, Overworld, Patch, Progress, RoomRecord, Run,
    Stats, TurnRecord,
};
use crate::grid::{Breed, Change, Dir, Piece, Pos, Sign, Value};
use crate::room::Room;
use crate::rules::{MAX_PUSH_LIMIT, Move, MoveKind};
use crate::world::{Terrain, World};

/// No count or score of a real game comes near this, and from here no play can overflow one.
const MOST: u64 = 1 << 48;

pub fn restore(payloads: &[&[u8]]) -> Result<Adventure, Fault> {
    let mut records = frame::records(payloads);
    let world = match records.next().transpose()? {
        Some(Record::Begin { seed, terrain_version: Terrain::VERSION }) => World::new(seed),
        Some(Record::Begin { terrain_version: 1.., .. }) => return Err(Fault::Newer),
        _ => return Err(Fault::damaged("its first entry is missing")),
    };
    let (progress, inside, wild_rooms, attempts) = Default::default();
    let mut parts =
        Parts { history: History::new(&world, 0), world, progress, inside, wild_rooms, attempts };
    records.try_for_each(|record| parts.absorb(record?))?;
    parts.assemble()
}

struct Parts {
    world: World,
    history: History<i64>,
    progress: Progress,
    inside: Option<String>,
    wild_rooms: BTreeMap<String, Arc<Room>>,
    attempts: BTreeMap<String, (String, Vec<Patch<Run>>)>,
}

impl Parts {
    fn absorb(&mut self, record: Record) -> Result<(), Fault> {
        match record {
            Record::Begin { .. } => return Err(Fault::damaged("it begins twice")),
            Record::Standing(standing) => {
                self.progress.banked = points(standing.banked)?;
                self.progress.push_limit = standing.push_limit;
                self.progress.moves = standing.moves;
                self.progress.mode = if standing.slide_mode { Mode::Slide } else { Mode::Snap };
                self.progress.relaxed = standing.relaxed;
                self.progress.recall_point = pos(standing.anchor)?;
                let format::Standing { consumed, undos, milliseconds, .. } = standing;
                if [standing.moves, consumed, undos, milliseconds].iter().any(|&count| count > MOST)
                {
                    return Err(out_of_range());
                }
                self.progress.stats = Stats { consumed, undos, milliseconds };
                self.inside = standing.inside.map(|Text(id)| id);
            }
            Record::Visited(places) => {
                for place in places {
                    self.progress.visited.push(pos(place)?);
                }
            }
            Record::Explored(squares) => {
                for (x, y) in squares {
                    // The player sees a little way beyond the edge.
                    let is_near = Pos::new(x, y).chebyshev(Pos::ORIGIN)
                        <= (Terrain::EDGE / Explored::SIDE + 8) as u32;
                    self.progress
                        .explored
                        .add(is_near.then_some(Pos::new(x, y)).ok_or_else(out_of_range)?);
                }
            }
            Record::Learnt(Text(tip)) => _ = self.progress.learnt.insert(tip),
            Record::WildRoom { id: Text(id), room_text: Text(room_text) } => {
                _ = self.wild_rooms.insert(id, room(&room_text)?)
            }
            Record::RoomResult { id: Text(id), result } => {
                _ = self.progress.rooms.insert(id, room_record(result)?)
            }
            Record::Overworld(saved) => {
                self.history.apply_patch(&patch(saved, points)?).map_err(Fault::damaged)?
            }
            Record::AttemptBegun { id: Text(id), room_text: Text(room_text) } => {
                self.attempts.insert(id, (room_text, Vec::new()));
            }
            Record::Attempt { id: Text(id), patch: saved } => {
                let (_, patches) = self.attempts.get_mut(&id).ok_or_else(missing_room)?;
                patches.push(patch(saved, run)?);
            }
            Record::AttemptEnded { id: Text(id) } => _ = self.attempts.remove(&id),
        }
        Ok(())
    }

    fn assemble(self) -> Result<Adventure, Fault> {
        let Parts { world, history, progress, inside, wild_rooms, attempts } = self;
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
            overworld: Overworld::restored(world, history),
            attempts: attempts.into_iter().map(attempt).collect::<Result<_, Fault>>()?,
            progress,
            inside,
            wild_rooms,
        })
    }
}

fn points(saved: i64) -> Result<i64, Fault> {
    Some(saved).filter(|points| points.unsigned_abs() <= MOST).ok_or_else(out_of_range)
}

fn out_of_range() -> Fault {
    Fault::damaged("a number is out of range")
}

fn missing_room() -> Fault {
    Fault::damaged("it refers to a room that it does not hold")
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
    let best_run = best_run.into_iter().map(mv).collect::<Result<_, _>>()?;
    Ok(RoomRecord { won, won_within_par, solution_bought, move_bought, best_run })
}

fn run(saved: format::Run) -> Result<Run, Fault> {
    let last =
        saved.last.map(|(turns, last)| Ok::<_, Fault>((turns as usize, mv(last)?))).transpose()?;
    Ok(Run {
        moves: saved.moves,
        points: points(saved.points)?,
        savepoint: saved.savepoint as usize,
        last,
    })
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
