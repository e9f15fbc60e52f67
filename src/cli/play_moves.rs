//! `powerwalk run`.

use std::path::Path;
use std::sync::Arc;

use serde_json::json;

use super::{Failure, Report, hex};
use crate::game::{Attempt, Command, Mode};
use crate::grid::{Playfield, aligned};
use crate::room::Status;
use crate::rules::{Stroke, parse_strokes};
use crate::save::load_room;

pub fn run(room: &Path, moves: &str) -> Result<Report, Failure> {
    let mut attempt = Attempt::new(Arc::new(load_room(room)?));
    let blocked = (1..).zip(parse_strokes(moves)?).find_map(|(number, stroke)| {
        let command = match stroke {
            Stroke::Move(mv) => Command::Move(mv),
            Stroke::Undo => Command::Undo,
            Stroke::Redo => Command::Redo,
        };
        let reason = attempt.apply(&command, Mode::Snap).err()?;
        Some((number, stroke, reason.to_string()))
    });

    let state = attempt.state();
    let status = match state.status {
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    let (rows, points, hash) = (state.board.rows(), state.points, hex(state.board.hash()));
    Ok(Report {
        text: format!("{}\n\nstatus: {status}\npoints: {points}\nhash:   {hash}", aligned(&rows)),
        json: json!({
            "status": status,
            "points": points,
            "hash": hash,
            "grid": rows,
            "blocked": blocked.as_ref().map(|(number, _, why)| json!({"move": number, "reason": why})),
        }),
        objections: Vec::from_iter(
            blocked
                .map(|(number, stroke, why)| format!("move {number} ({stroke}) is blocked: {why}")),
        ),
    })
}
