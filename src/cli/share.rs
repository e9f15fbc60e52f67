//! `powerwalk share` and `powerwalk import`.

use std::io::Read;
use std::path::Path;

use serde_json::json;

use super::{Failure, Report};
use crate::room::{MAX_BYTES, Room};
use crate::save::load_room;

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
