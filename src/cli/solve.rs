//! `powerwalk solve` and `powerwalk route`.

use std::cell::Cell;
use std::io::Write;
use std::path::Path;
use std::time::Instant;

use serde_json::json;

use super::{Failure, Report};
use crate::room::Room;
use crate::rules::notation;
use crate::save::load_room;
use crate::search::{Budget, Search, Verdict};

const SECONDS_BETWEEN_REPORTS: f64 = 1.0;

pub fn run(
    room: &Path,
    max_states: u64,
    search: impl Fn(&Room, Budget) -> Search,
) -> Result<Report, Failure> {
    let room = load_room(room)?;
    let (start, reported) = (Instant::now(), Cell::new(0.0));
    let report = |expanded, fewest_moves| {
        let seconds = start.elapsed().as_secs_f64();
        if seconds - reported.get() >= SECONDS_BETWEEN_REPORTS {
            reported.set(seconds);
            let bound = match fewest_moves {
                0 => String::new(),
                moves => format!(", no solution under {}", say!("moves", moves)),
            };
            _ = writeln!(
                std::io::stderr(),
                "searching for {seconds:.0} s: {expanded} states{bound}"
            );
        }
    };
    let Search { verdict, expanded } =
        search(&room, Budget { report: &report, ..Budget::of(max_states) });
    let seconds = start.elapsed().as_secs_f64();

    let limit = if expanded < max_states { "memory" } else { "states" };
    let (result, objection) = match verdict {
        Verdict::Solved(_) => ("solved", None),
        Verdict::Unsolvable => ("unsolvable", Some("there is no solution".into())),
        Verdict::Unknown => {
            ("unknown", Some(format!("the search ran out of {limit}; see --max-{limit}")))
        }
    };
    let solution = verdict.solution();
    let moves = notation(solution.as_deref().unwrap_or_default());
    let length = solution.map(|moves| moves.len());
    let found =
        length.map_or(String::new(), |length| format!("moves:    {moves}\nlength:   {length}\n"));
    Ok(Report {
        text: format!("result:   {result}\n{found}expanded: {expanded}\nseconds:  {seconds:.3}"),
        json: json!({
            "result": result, "moves": moves, "length": length, "expanded": expanded, "seconds": seconds,
        }),
        objections: Vec::from_iter(objection),
    })
}
