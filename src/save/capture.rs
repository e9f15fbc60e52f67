//! From a live adventure to the records of what changed in it.

use std::collections::{BTreeMap, BTreeSet};

use super::format::{self, Format, Record, Text, v2, v3};
use super::frame;
use crate::content::RoomId;
use crate::game::places::{Roster, RosterLand, RosterPlace};
use crate::game::{
    Adventure, Mode, Note, NotesPatch, Patch, Position, RoomRecord, Run, TurnRecord,
};
use crate::grid::{Breed, Change, Piece, Pos, Sign};
use crate::rules::Move;
use crate::world::PlaceRole;
use crate::world::continent::{Beacon, Continent, Country};
use crate::world::drawn::DrawnLand;

/// Deflate's quickest levels do nearly as well on a map as its best.
const MAP_COMPRESSION: u8 = 2;

/// What the file already holds. The default is an empty file.
#[derive(Default)]
pub struct Baseline {
    is_begun: bool,
    visited: usize,
    explored: usize,
    retired_tips: BTreeSet<String>,
    bought_moves: BTreeSet<Position>,
    wild_rooms: BTreeSet<RoomId>,
    results: BTreeMap<RoomId, RoomRecord>,
    /// For each room under way: how many turns it has, and how many are in effect.
    attempts: BTreeMap<RoomId, (usize, usize)>,
}

impl Baseline {
    /// For an adventure that was just loaded.
    pub fn of(adventure: &mut Adventure) -> Baseline {
        let mut baseline = Baseline { is_begun: true, ..Baseline::default() };
        baseline.capture(adventure);
        baseline
    }

    /// The records that bring the file up to date. They are taken to be in it from now on.
    pub fn capture(&mut self, adventure: &mut Adventure) -> Vec<v3::Record> {
        let whole = !std::mem::replace(&mut self.is_begun, true);
        let mut records = Vec::new();
        let world = adventure.world_id();
        let format = Format::of_world(world.version);
        if whole {
            let terrain_version = format::terrain_number(world.version);
            records.push(Record::Begin { seed: world.seed, terrain_version }.into());
            records
                .extend((format == Format::V2).then(|| roster(adventure.places().roster()).into()));
            records.extend(adventure.terrain().continent().map(map));
        }
        let (turns, NotesPatch { kept, added }) = adventure.take_overworld_patch(whole);
        let mut common = vec![Record::Overworld(patch(turns, |it| it))];
        let changed_rooms = changed(&adventure.progress().rooms, &mut self.results);
        self.capture_progress(adventure, &mut common);
        for (id, record) in &changed_rooms {
            common.push(Record::RoomResult { id: text(id), result: result(record) });
        }
        self.capture_attempts(adventure, &mut common);
        records.extend(common.into_iter().map(v3::Record::from));
        if format >= Format::V2 {
            for (id, record) in changed_rooms {
                let ranks = record.values.iter().map(|value| value.rank()).collect();
                records.push(v2::Record::Values { id: text(&id), ranks }.into());
            }
            for (id, record) in changed(&adventure.progress().places, &mut self.results) {
                records.push(
                    v2::Record::PlaceResult { id: text(&id), result: result(&record) }.into(),
                );
            }
            let (kept, added) =
                (kept as u32, added.into_iter().map(|(turn, it)| (turn as u32, note(it))));
            let of_v2 =
                |(turn, it)| if let v3::Note::V2(old) = it { Some((turn, old)) } else { None };
            records.push(match format {
                Format::V3 => v3::Record::Notes { kept, added: added.collect() },
                _ => v2::Record::Notes { kept, added: added.filter_map(of_v2).collect() }.into(),
            });
        }
        records
    }

    fn capture_progress(&mut self, adventure: &Adventure, records: &mut Vec<Record>) {
        let progress = adventure.progress();
        records.push(Record::Standing(format::Standing {
            banked: progress.banked,
            push_limit: progress.push_limit,
            moves: progress.moves,
            slide_mode: progress.mode == Mode::Slide,
            relaxed: progress.relaxed,
            anchor: pos(progress.recall_point),
            inside: adventure.inside().map(text),
            consumed: progress.stats.consumed,
            undos: progress.stats.undos,
            milliseconds: progress.stats.milliseconds,
        }));
        records.extend(added(&progress.visited, &mut self.visited).map(Record::Visited));
        records
            .extend(added(progress.explored.squares(), &mut self.explored).map(Record::Explored));
        let tips = progress.retired_tips.iter().filter(|&it| self.retired_tips.insert(it.clone()));
        let moves = progress.bought_moves.iter().filter(|&it| self.bought_moves.insert(it.clone()));
        let moves = moves.map(|it| format!("move {} {:x} {}", it.puzzle, it.hash, it.points));
        records.extend(tips.cloned().chain(moves).map(Text).map(Record::TipOrBoughtMove));
        for (id, room) in adventure.wild_rooms() {
            if self.wild_rooms.insert(id.clone()) {
                records
                    .push(Record::WildRoom { id: text(id), room_text: Text(room.source.clone()) });
            }
        }
    }

    fn capture_attempts(&mut self, adventure: &mut Adventure, records: &mut Vec<Record>) {
        let patches = adventure.take_room_patches(|id| !self.attempts.contains_key(id));
        let ended = self.attempts.extract_if(.., |id, _| !patches.contains_key(id));
        records.extend(ended.map(|(id, _)| Record::AttemptEnded { id: text(&id) }));
        for (ref id, (room, changed)) in patches {
            let extent = (changed.kept + changed.added.len(), changed.done);
            if self.attempts.insert(id.clone(), extent) == Some(extent) && changed.added.is_empty()
            {
                continue;
            }
            // A history that keeps nothing may be a new attempt, begun since a win.
            if changed.kept == 0 {
                let room_text = Text(room.source.clone());
                records.push(Record::AttemptBegun { id: text(id), room_text });
            }
            records.push(Record::Attempt { id: text(id), patch: room_patch(changed) });
        }
    }
}

/// The records that differ from their `saved` copies, which are brought up to date.
fn changed(
    records: &BTreeMap<RoomId, RoomRecord>,
    saved: &mut BTreeMap<RoomId, RoomRecord>,
) -> Vec<(RoomId, RoomRecord)> {
    let differing = records.iter().filter(|&(id, record)| saved.get(id) != Some(record));
    let changed: Vec<_> = differing.map(|(id, record)| (id.clone(), record.clone())).collect();
    saved.extend(changed.iter().cloned());
    changed
}

fn roster(roster: &Roster) -> v2::Record {
    let place = |it: &RosterPlace| v2::Place {
        id: text(&it.entry.id),
        text: Text(it.entry.room.source.clone()),
        role: match it.role {
            PlaceRole::Inner => v2::Role::Inner,
            PlaceRole::Exit => v2::Role::Exit,
            PlaceRole::Side => v2::Role::Side,
            PlaceRole::Summit => v2::Role::Summit,
        },
        secret: it.secret.map(|entry| text(&entry.id)),
    };
    let land = |it: &RosterLand| v2::Land {
        rooms: it.rooms.iter().map(|entry| text(&entry.id)).collect(),
        crown: it.crown.map(|entry| text(&entry.id)),
        places: it.places.iter().map(place).collect(),
    };
    v2::Record::Roster(roster.lands.iter().map(land).collect())
}

fn map(continent: &Continent) -> v3::Record {
    let Country { drawing, inhabitants, signposts, beacons } = &continent.country;
    let words = |it: &String| Text(it.clone());
    let land = |it: &DrawnLand| v3::Land {
        top_left: pos(it.tract.area.top_left),
        manifest: words(&it.source.manifest),
        files: it.source.files.iter().map(|(name, text)| (words(name), words(text))).collect(),
    };
    let arm = |&(dir, land)| (dir as u8, land as u8);
    let beacon = |it: &Beacon| v3::Beacon {
        name: words(&it.name),
        pos: pos(it.pos),
        foot: pos(it.foot),
        gives: it.gives.get() as i16,
        seat: it.seat.map(pos),
    };
    let map = v3::Map {
        beacons: beacons.iter().map(beacon).collect(),
        lands: continent.lands.iter().map(land).collect(),
        top_left: pos(drawing.area.top_left),
        width: drawing.area.width as u16,
        cells: drawing
            .iter()
            .map(|(_, it, surface)| (it.floor as u8, piece(it.piece), surface as u8))
            .collect(),
        inhabitants: inhabitants
            .iter()
            .map(|it| (pos(it.pos), words(&it.name), words(&it.says)))
            .collect(),
        signposts: signposts
            .iter()
            .map(|it| (pos(it.pos), it.arms.iter().map(arm).collect()))
            .collect(),
    };
    v3::Record::Map(miniz_oxide::deflate::compress_to_vec(&frame::to_bytes(map), MAP_COMPRESSION))
}

fn note(note: Note) -> v3::Note {
    v3::Note::V2(match note {
        Note::Reverted(turns) => return v3::Note::Reverted(turns as u32),
        Note::Fed(home, points) => return v3::Note::Fed(pos(home), points),
        Note::Entered { place, value, push_limit, crowns } => {
            v2::Note::Entered { place: place as u8, rank: value.rank(), push_limit, crowns }
        }
        Note::Moved(it) => v2::Note::Moved(mv(it)),
        Note::Rewound(moves) => v2::Note::Rewound(moves as u32),
        Note::Left => v2::Note::Left,
        Note::Cleared(place) => v2::Note::Cleared(place as u8),
        Note::Paid(home) => v2::Note::Paid(pos(home)),
        Note::Regrown(land) => v2::Note::Regrown(land as u8),
    })
}

fn text(id: &RoomId) -> Text {
    Text(id.to_string())
}

pub(super) fn room_patch(changed: Patch<Run>) -> format::Patch<format::Run> {
    patch(changed, run)
}

fn patch<T, Saved>(patch: Patch<T>, tally: impl Fn(T) -> Saved) -> format::Patch<Saved> {
    let turn = |turn: TurnRecord<T>| (turn.changes.iter().map(change).collect(), tally(turn.tally));
    format::Patch {
        kept: patch.kept as u32,
        added: patch.added.into_iter().map(turn).collect(),
        done: patch.done as u32,
        hash: patch.hash,
    }
}

/// What a list that only grows holds beyond its `saved` length.
fn added(cells: &[Pos], saved: &mut usize) -> Option<Vec<format::Pos>> {
    let new = &cells[std::mem::replace(saved, cells.len())..];
    (!new.is_empty()).then(|| new.iter().copied().map(pos).collect())
}

fn result(record: &RoomRecord) -> format::RoomResult {
    let RoomRecord { won, won_within_par, solution_bought, move_bought, .. } = *record;
    let best_run = record.best_run.iter().copied().map(mv).collect();
    format::RoomResult { won, won_within_par, solution_bought, move_bought, best_run }
}

fn run(run: Run) -> format::Run {
    let last = run.last.map(|(turns, last)| (turns as u32, mv(last)));
    format::Run { moves: run.moves, points: run.points, savepoint: run.savepoint as u32, last }
}

fn mv(mv: Move) -> format::Move {
    4 * mv.kind as u8 + mv.dir as u8
}

fn change(change: &Change) -> format::Change {
    let (before, after) = (piece(change.before), piece(change.after));
    format::Change { pos: pos(change.pos), before, after, linked: change.linked }
}

fn pos(pos: Pos) -> format::Pos {
    (pos.x, pos.y)
}

fn piece(piece: Option<Piece>) -> format::Piece {
    match piece {
        None => format::Piece::None,
        Some(Piece::Tile(value)) => format::Piece::Tile(value.rank()),
        Some(Piece::Player(value)) => format::Piece::Player(value.rank()),
        Some(Piece::Hostile(value, Breed::Prowler)) => format::Piece::Prowler(value.rank()),
        Some(Piece::Hostile(value, Breed::Hunter)) => format::Piece::Hunter(value.rank()),
        Some(Piece::Hostile(value, Breed::Trapper)) => format::Piece::Trapper(value.rank()),
        Some(Piece::Hostile(value, Breed::Runner)) => format::Piece::Runner(value.rank()),
        Some(Piece::Chest(Sign::Plus)) => format::Piece::PlusChest,
        Some(Piece::Chest(Sign::Minus)) => format::Piece::MinusChest,
    }
}
