//! `powerwalk verify`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Failure, Report};
use crate::game::campaign;
use crate::room::{LoadError, Room, verify};

pub fn run(paths: &[PathBuf]) -> Result<Report, Failure> {
    let mut verdicts = Vec::new();
    if paths.is_empty() {
        verdicts.extend(campaign::rooms().iter().map(|it| check(&it.room, Path::new(it.id))));
    }
    for path in paths {
        for file in room_files(path)? {
            verdicts.push(match Room::load(&file) {
                Err(error @ LoadError::Unreadable(..)) => return Err(error.into()),
                loaded => loaded.and_then(|room| check(&room, &file)),
            });
        }
    }
    let rooms = verdicts.len();
    let problems: Vec<_> = verdicts.iter().filter_map(|it| it.as_ref().err()).collect();
    let objections: Vec<_> = problems.iter().map(ToString::to_string).collect();
    Ok(Report {
        text: format!("{rooms} checked, {} failed", problems.len()),
        json: json!({"rooms": rooms, "failed": problems.len(), "problems": objections}),
        objections,
    })
}

fn check(room: &Room, path: &Path) -> Result<(), LoadError> {
    verify(room).map_err(|error| error.in_file(path))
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
