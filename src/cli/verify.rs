//! `powerwalk verify`.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rayon::iter::Either;
use rayon::prelude::*;
use serde_json::json;

use super::args::DEFAULT_STATES;
use super::{Failure, Report};
use crate::content::{Catalogue, PlayerPack};
use crate::game::rehearsal::{Check, checks};
use crate::grid::{Piece, Pos};
use crate::room::{Room, RoomError};
use crate::save::{LoadError, land_folder, load_land, load_pack, load_room};
use crate::search::{Budget, MEGABYTE};
use crate::slices::Finish;
use crate::solver::audit::{Auditor, Fingerprint, suspects};
use crate::solver::waiting_budget;
use crate::world::drawn::DrawnLand;

/// No more searches run at once than get this much memory each.
const LEAST_SHARE: usize = 128 * MEGABYTE;
/// Of a room's pieces, this many are checked for being idle.
const MOST_SUSPECTS: usize = 64;
/// Those checks share the states of this many searches that a player would wait for.
const WAITS_A_ROOM: u64 = 32;
const BETWEEN_REPORTS: Duration = Duration::from_secs(2);

type Loaded = (PathBuf, Result<Room, RoomError>);

pub fn run(paths: &[PathBuf], bytes: usize) -> Result<Report, Failure> {
    let (folders, others): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|it| land_folder(it).is_some());
    let mut rooms = if paths.is_empty() { built_in() } else { load(&others)? };
    let mut alone = Vec::new();
    for folder in folders {
        match load_land(&folder) {
            Ok(adventure) => alone.push((folder, adventure)),
            Err(error) => rooms.push(as_failed(error)?),
        }
    }
    let of_folders = alone
        .iter()
        .filter_map(|(path, it)| Some((path.clone(), it.terrain().continent()?.lands.first()?)));
    let built_in = paths.is_empty().then(Catalogue::drawn_lands).unwrap_or_default();
    let lands: Vec<_> =
        built_in.iter().map(|it| (it.tract.title().into(), it)).chain(of_folders).collect();
    let first_zone = rooms.len();
    for (path, land) in &lands {
        rooms.extend(land.zones.iter().map(|it| {
            (format!("{}: {}", path.display(), it.id).into(), Ok(Room::clone(&it.room)))
        }));
    }
    refuse_copies(&mut rooms);
    let threads = rayon::current_num_threads().min(bytes / LEAST_SHARE).max(1);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let checked = AtomicUsize::new(0);
    let verdicts = with_progress(&checked, rooms.len(), || {
        let first = |room| {
            let failure = audit(room, bytes / threads).err();
            checked.fetch_add(1, Ordering::Relaxed);
            failure
        };
        let failures: Vec<_> =
            pool.install(|| rooms.par_iter().with_max_len(1).map(first).collect());
        // A search that gave up gets all the memory, so that no verdict depends on the number of cores.
        let verdict = |(loaded, failure): (&Loaded, Option<Failed>)| {
            match failure {
                Some(Failed { is_unsettled: true, .. }) if threads > 1 => audit(loaded, bytes),
                failure => failure.map_or(Ok(()), Err),
            }
            .map_err(|it| LoadError::Invalid(loaded.0.clone(), it.error).to_string())
        };
        let verdicts: Vec<_> = rooms.iter().zip(failures).map(verdict).collect();
        // A piece that is idle in a zone may serve a secret, or make the next zone's value.
        let warn = |(index, (loaded, verdict)): (usize, (_, Result<(), _>))| {
            verdict.map(|()| {
                if index < first_zone { warnings(loaded, bytes / threads) } else { Vec::new() }
            })
        };
        pool.install(|| {
            rooms.par_iter().zip(verdicts).enumerate().with_max_len(1).map(warn).collect::<Vec<_>>()
        })
    });

    let mut objections: Vec<_> = verdicts.iter().filter_map(|it| it.clone().err()).collect();
    objections.extend(pool.install(|| faults_of(&lands)));
    if paths.is_empty() {
        let wonders = Catalogue::continent().wonders.iter();
        objections.extend(
            wonders.filter_map(|it| Some(format!("{}: {}", it.beacon.name, it.check().err()?))),
        );
    }
    let warnings: Vec<_> = verdicts.into_iter().flatten().flatten().collect();
    warnings.iter().for_each(|warning| super::complain(&format!("warning: {warning}")));
    let zones: usize = lands.iter().map(|(_, it)| it.zones.len()).sum();
    let (checked, failed) = (rooms.len(), objections.len());
    let of_lands = if lands.is_empty() {
        String::new()
    } else {
        format!(", with {zones} zones in their lands")
    };
    Ok(Report {
        text: format!("{checked} checked{of_lands}, {failed} failed"),
        json: json!({"rooms": checked - zones, "zones": zones, "lands": lands.len(), "failed": failed, "problems": objections, "warnings": warnings}),
        objections,
    })
}

fn faults_of(lands: &[(PathBuf, &DrawnLand)]) -> Vec<String> {
    let all = lands.iter().flat_map(|(path, land)| checks(land).map(move |check| (path, check)));
    let fault = |(path, check): &(&PathBuf, Check)| {
        check.run().err().map(|it| format!("{}: {it}", path.display()))
    };
    all.collect::<Vec<_>>().par_iter().with_max_len(1).filter_map(fault).collect()
}

/// Says how far the work has come, every few seconds.
fn with_progress<T>(checked: &AtomicUsize, rooms: usize, work: impl FnOnce() -> T) -> T {
    let ((working, finished), start) = (crossbeam_channel::bounded::<()>(0), Instant::now());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while finished.recv_timeout(BETWEEN_REPORTS).is_err_and(|it| it.is_timeout()) {
                let stage = match checked.load(Ordering::Relaxed) {
                    done if done < rooms => format!("{done} of {rooms} rooms done"),
                    _ => "looking for idle pieces".into(),
                };
                let seconds = start.elapsed().as_secs();
                _ = writeln!(std::io::stderr(), "checking for {seconds} s: {stage}");
            }
        });
        let _until_done = working;
        work()
    })
}

struct Failed {
    error: RoomError,
    /// A search gave up.
    is_unsettled: bool,
}

fn audit((_, room): &Loaded, bytes: usize) -> Result<(), Failed> {
    let mut auditor = Auditor::new(Budget { bytes, ..Budget::of(DEFAULT_STATES) });
    let checked = room.as_ref().map_err(Clone::clone).and_then(|room| auditor.check(room).finish());
    checked.map_err(|error| Failed { error, is_unsettled: auditor.unsettled > 0 })
}

/// The room's idle pieces, and how many could not be judged.
fn warnings((path, room): &Loaded, bytes: usize) -> Vec<String> {
    let Ok(room) = room else { return Vec::new() };
    let (suspects, length) = (suspects(room), room.official_moves().len());
    let judge_all = |suspects: &[(Pos, Piece)]| {
        let states = waiting_budget(room).states * WAITS_A_ROOM / suspects.len().max(1) as u64;
        let judge = |&(pos, piece): &(Pos, Piece)| {
            let mut auditor = Auditor::new(Budget { bytes, ..Budget::of(states) });
            let (row, cell) = (pos.y + 1, pos.x + 1);
            let warning = format!("removing the {piece} in row {row}, cell {cell} changes nothing");
            let warning = auditor.is_idle(room, pos, length).finish().then_some(warning);
            if auditor.unsettled == 0 { Either::Left(warning) } else { Either::Right((pos, piece)) }
        };
        suspects.par_iter().with_max_len(1).partition_map::<Vec<_>, Vec<_>, _, _, _>(judge)
    };
    let checks = suspects.len().min(MOST_SUSPECTS);
    let (mut judged, unsettled) = judge_all(&suspects[..checks]);
    // Where most checks were quick, the few others get the states that those left.
    if unsettled.len() * 3 <= checks {
        judged.extend(judge_all(&unsettled).0);
    }
    let left = Some(suspects.len() - judged.len()).filter(|&count| count > 0);
    let left = left.map(|count| {
        format!("it would take too long to tell whether {count} of its pieces matter")
    });
    judged.into_iter().flatten().chain(left).map(|it| format!("{}: {it}", path.display())).collect()
}

fn refuse_copies(rooms: &mut [Loaded]) {
    let mut originals = HashMap::new();
    for (path, loaded) in rooms {
        let Ok(room) = loaded else { continue };
        match originals.entry(Fingerprint::of(room)) {
            Entry::Vacant(spot) => _ = spot.insert(path.display()),
            Entry::Occupied(original) => {
                let text = format!(
                    "this is the same room as {}, but for rotation, reflection, sign or doubling",
                    original.get()
                );
                *loaded = Err(RoomError::whole(message!("verbatim", text)));
            }
        }
    }
}

fn built_in() -> Vec<Loaded> {
    let entries = Catalogue::built_in().rooms();
    entries.map(|it| (it.id.as_str().into(), Ok(Room::clone(&it.room)))).collect()
}

fn load(paths: &[PathBuf]) -> Result<Vec<Loaded>, Failure> {
    let mut rooms = Vec::new();
    for path in paths {
        if let Some(of_pack) = rooms_of_pack(path)? {
            rooms.extend(of_pack);
            continue;
        }
        for file in room_files(path)? {
            rooms.extend(match rooms_of_pack(&file)? {
                Some(of_pack) => of_pack,
                None => vec![load_room(&file).map(|room| (file, Ok(room))).or_else(as_failed)?],
            });
        }
    }
    // A file that is named twice is no copy of itself.
    let mut seen = HashSet::new();
    rooms.retain(|(path, _)| seen.insert(path.clone()));
    Ok(rooms)
}

/// `None` if it is no pack. A mistake in a manifest counts as one failed room.
fn rooms_of_pack(path: &Path) -> Result<Option<Vec<Loaded>>, LoadError> {
    let rooms = |pack: PlayerPack| {
        let label = |name| format!("{}: {name}", path.display()).into();
        let rooms = pack.rooms.into_iter();
        rooms.map(|it| (label(it.name), it.room.map(Arc::unwrap_or_clone))).collect()
    };
    match load_pack(path) {
        Ok(pack) => Ok(pack.map(rooms)),
        Err(error) => Ok(Some(vec![as_failed(error)?])),
    }
}

/// A mistake in a file is a failed check, and only one that cannot be read is bad input.
fn as_failed(error: LoadError) -> Result<Loaded, LoadError> {
    match error {
        LoadError::Invalid(path, mistake) => Ok((path, Err(mistake))),
        unreadable => Err(unreadable),
    }
}

/// The path itself, or if it is a folder, the `.toml` files in it.
fn room_files(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = (path.read_dir())
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .map_err(|error| LoadError::Unreadable(path.to_owned(), error))?;
    files.retain(|file| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")));
    files.sort();
    if files.is_empty() {
        return Err(format!("{} holds no .toml files", path.display()).into());
    }
    Ok(files)
}
