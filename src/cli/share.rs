//! `powerwalk share`, `powerwalk import` and `powerwalk pack`.

use std::io::Read;
use std::path::Path;

use serde_json::json;

use super::{Failure, Report};
use crate::room::{MAX_BYTES, Room};
use crate::save::{load_pack, load_room};

pub fn share(path: &Path) -> Result<Report, Failure> {
    let code = load_room(path)?.to_sound_code()?;
    Ok(Report { json: json!({"code": code}), text: code, objections: Vec::new() })
}

pub fn import(code: &str) -> Result<Report, Failure> {
    let mut piped = Vec::new();
    if code == "-" {
        std::io::stdin().take(4 * MAX_BYTES).read_to_end(&mut piped)?;
    }
    let room =
        Room::from_code(&if code == "-" { String::from_utf8_lossy(&piped) } else { code.into() })?;
    let json = json!({"title": room.title, "room": room.source});
    Ok(Report { text: room.source.trim_end().into(), json, objections: Vec::new() })
}

pub fn pack(path: &Path) -> Result<Report, Failure> {
    let shown = path.display();
    let pack =
        load_pack(path)?.ok_or(format!("{shown} is not a pack: a folder with a pack.toml"))?;
    let text = String::from_utf8(pack.to_file().map_err(|error| format!("{shown}: {error}"))?)?;
    let broken = pack.rooms.iter().filter_map(|it| Some((&it.name, it.room.as_ref().err()?)));
    broken.for_each(|(name, error)| super::complain(&format!("warning: {shown}: {name}: {error}")));
    let json = json!({"title": pack.title, "rooms": pack.rooms.len(), "pack": text});
    Ok(Report { text: text.trim_end().into(), json, objections: Vec::new() })
}
