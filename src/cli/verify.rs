//! `powerwalk verify`.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde_json::json;

use super::args::DEFAULT_STATES;
use super::{Failure, Report};
use crate::content::Catalogue;
use crate::room::{Room, RoomError};
use crate::save::LoadError;
use crate::save::load_room;
use crate::search::audit::{Auditor, Fingerprint};
use crate::slices::Finish;

/// A proof can take most of a gigabyte, so no more than this many run at once.
const MOST_THREADS: usize = 4;

type Loaded = (PathBuf, Result<Room, RoomError>);

pub fn run(paths: &[PathBuf]) -> Result<Report, Failure> {
    let mut rooms = if paths.is_empty() { built_in() } else { load(paths)? };
    refuse_copies(&mut rooms);
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let verdicts: Vec<_> = pool.install(|| rooms.par_iter().with_max_len(1).map(check).collect());

    let objections: Vec<_> = verdicts.iter().filter_map(|it| it.clone().err()).collect();
    let warnings: Vec<_> = verdicts.into_iter().flatten().flatten().collect();
    warnings.iter().for_each(|warning| super::complain(&format!("warning: {warning}")));
    let (rooms, failed) = (rooms.len(), objections.len());
    Ok(Report {
        text: format!("{rooms} checked, {failed} failed"),
        json: json!({"rooms": rooms, "failed": failed, "problems": objections, "warnings": warnings}),
        objections,
    })
}

/// The room's warnings, or why it fails.
fn check((path, room): &Loaded) -> Result<Vec<String>, String> {
    let mut auditor = Auditor::new(DEFAULT_STATES);
    let room = room.clone().and_then(|room| auditor.check(&room).finish().map(|()| room));
    let room = room.map_err(|error| LoadError::Invalid(path.clone(), error).to_string())?;
    let warnings =
        auditor.idle_pieces(&room, usize::MAX).finish().into_iter().map(|(pos, piece)| {
            let place = format!("row {}, cell {}", pos.y + 1, pos.x + 1);
            format!("{}: removing the {piece} in {place} changes nothing", path.display())
        });
    Ok(warnings.collect())
}

fn refuse_copies(rooms: &mut [Loaded]) {
    let mut originals = HashMap::new();
    for (path, loaded) in rooms {
        let Ok(room) = loaded else { continue };
        match originals.entry(Fingerprint::of(&room.start)) {
            Entry::Vacant(spot) => _ = spot.insert(path.display()),
            Entry::Occupied(original) => {
                *loaded = Err(RoomError::whole(format!(
                    "this is the same room as {}, but for rotation, reflection, sign or doubling",
                    original.get()
                )));
            }
        }
    }
}

fn built_in() -> Vec<Loaded> {
    Catalogue::built_in()
        .rooms()
        .map(|entry| (entry.id.as_str().into(), Ok((*entry.room).clone())))
        .collect()
}

fn load(paths: &[PathBuf]) -> Result<Vec<Loaded>, Failure> {
    let mut rooms: Vec<Loaded> = Vec::new();
    for path in paths {
        for file in room_files(path)? {
            match load_room(&file) {
                // A file that is named twice is no copy of itself.
                _ if rooms.iter().any(|(known, _)| *known == file) => {}
                Ok(room) => rooms.push((file, Ok(room))),
                Err(LoadError::Invalid(_, error)) => rooms.push((file, Err(error))),
                Err(unreadable) => return Err(unreadable.into()),
            }
        }
    }
    Ok(rooms)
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
