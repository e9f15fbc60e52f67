//! `powerwalk generate`.

use serde_json::json;

use super::Report;
use crate::generator::generate;
use crate::slices::Finish;

pub fn run(seed: u64, difficulty: u8) -> Report {
    let room = generate(seed, difficulty).finish();
    let json = json!({"title": room.title, "difficulty": difficulty, "room": room.source});
    Report { text: room.source.trim_end().into(), json, objections: Vec::new() }
}
