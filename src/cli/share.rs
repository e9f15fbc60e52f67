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
    let mut text = Vec::from(code);
    if code == "-" {
        text.clear();
        std::io::stdin().take(4 * MAX_BYTES).read_to_end(&mut text)?;
    }
    let room = Room::from_code(&String::from_utf8_lossy(&text))?;
    let json = json!({"title": room.title, "room": room.source});
    Ok(Report { text: room.source.trim_end().into(), json, objections: Vec::new() })
}

pub fn pack(path: &Path) -> Result<Report, Failure> {
    let shown = path.display();
    let Some(pack) = load_pack(path)? else {
        // A text with a mistake cannot be told from a room, whose reader names the line.
        if path.is_file() {
            load_room(path)?;
        }
        return Err(format!("{shown} is not a pack: a folder with a pack.toml").into());
    };
    let text = String::from_utf8(pack.to_file().map_err(|error| format!("{shown}: {error}"))?)?;
    for (room, flaw) in pack.flaws() {
        super::complain(&format!("warning: {shown}: {room}: {flaw}"));
    }
    let json = json!({"title": pack.title, "rooms": pack.rooms.len(), "pack": text});
    Ok(Report { text: text.trim_end().into(), json, objections: Vec::new() })
}
