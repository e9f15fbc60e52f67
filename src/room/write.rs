//! A room as the text of a file.

use super::{Mechanic, Room};
use crate::grid::aligned;
use crate::rules::{MoveKind, notation};

impl Room {
    /// Leaves out the keys that are at their defaults, and aligns the grid.
    pub fn to_text(&self) -> String {
        let teaches: Vec<_> = self.teaches.iter().copied().map(Mechanic::name).collect();
        let allow: Vec<_> = self.allow.iter().copied().map(MoveKind::name).collect();
        let lines = [
            Some(format!("title = {}", quoted(&self.title))),
            (!self.hint.is_empty()).then(|| format!("hint = {}", quoted(&self.hint))),
            Some(format!("difficulty = {}", self.difficulty)),
            (!teaches.is_empty()).then(|| format!("teaches = {teaches:?}")),
            (self.push_limit != 1).then(|| format!("push_limit = {}", self.push_limit)),
            (self.allow != MoveKind::ALL).then(|| format!("allow = {allow:?}")),
            self.exit.value.map(|value| format!("exit_value = {value}")),
            self.exit.points.map(|points| format!("exit_points = {points}")),
            self.exit.clear.then(|| "exit_clear = true".into()),
            self.solution.as_ref().map(|it| format!("solution = \"{}\"", notation(&it.moves))),
            self.best_known.then(|| "best_known = true".into()),
            Some(format!("grid = \"\"\"\n{}\n\"\"\"", aligned(&self.start.rows()))),
        ];
        lines.into_iter().flatten().map(|line| line + "\n").collect()
    }
}

/// A room's prose has no control characters, so these two are all that TOML needs escaped.
fn quoted(prose: &str) -> String {
    format!("\"{}\"", prose.replace('\\', "\\\\").replace('"', "\\\""))
}
