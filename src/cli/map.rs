//! `powerwalk map`.

use std::path::Path;

use serde_json::json;

use super::{Failure, Report};
use crate::game::Adventure;
use crate::grid::{Area, Grid, Pos, aligned};
use crate::ui::art::picture;
use crate::world::drawn::scenery_word;

pub fn run(untouched: &Adventure, area: Area, png: Option<&Path>) -> Result<Report, Failure> {
    let board = untouched.world().survey(area);
    if let Some(path) = png {
        super::output_file::replace(path, &picture(&board, untouched.terrain()).encode_png()?)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    let rows = board.rows();
    Ok(Report { text: aligned(&rows), json: json!({"grid": rows}), objections: Vec::new() })
}

/// A land by itself, with its scenery as its manifest writes it.
pub fn of_land(alone: &Adventure, png: Option<&Path>) -> Result<Report, Failure> {
    let (terrain, area) = (alone.terrain(), alone.terrain().lands()[0].area);
    let word = |pos| match terrain.land_at(pos) {
        Some(_) => scenery_word(terrain.cell(pos), terrain.surface(pos)),
        None => "_".into(),
    };
    Ok(Report { text: with_coordinates(area, word), ..run(alone, area, png)? })
}

pub fn with_coordinates(area: Area, word: impl Fn(Pos) -> String) -> String {
    let Pos { x, y } = area.top_left;
    let columns: String = (x..x + area.width).map(|x| format!(" {x}")).collect();
    let row = |y| {
        let words: String =
            (x..x + area.width).map(|x| format!(" {}", word(Pos::new(x, y)))).collect();
        format!("{y} |{words}")
    };
    let rows = (y..y + area.height).map(row);
    aligned(&[format!("y\\x |{columns}")].into_iter().chain(rows).collect::<Vec<_>>())
}
