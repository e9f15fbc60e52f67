//! `powerwalk map`.

use std::path::Path;

use serde_json::json;

use super::{Failure, Report};
use crate::content::Catalogue;
use crate::game::Adventure;
use crate::grid::{Area, Pos, aligned};
use crate::ui::art::picture;
use crate::world::WorldId;

pub fn run(
    world: WorldId,
    at: Pos,
    size: (i32, i32),
    png: Option<&Path>,
) -> Result<Report, Failure> {
    let untouched = Adventure::new(world, Catalogue::built_in());
    let board = untouched.world().survey(Area::new(at, size.0, size.1));
    if let Some(path) = png {
        super::output_file::replace(path, &picture(&board).encode_png()?)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    let rows = board.rows();
    Ok(Report { text: aligned(&rows), json: json!({"grid": rows}), objections: Vec::new() })
}
