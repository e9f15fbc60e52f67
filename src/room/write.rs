//! A room as the text of a file.

use super::{Mechanic, Room};
use crate::grid::{aligned, zobrist};
use crate::rules::{MoveKind, notation};

impl Room {
    /// Leaves out the keys that are at their defaults, and aligns the grid.
    pub fn to_text(&self) -> String {
        text_of(self.settings(), &aligned(&self.start.rows()))
    }

    /// Names the grid and the rules, so a room keeps it when only its words or its file change.
    /// `solved.toml` holds these, so it must never change.
    pub fn puzzle_key(&self) -> String {
        let is_rule =
            |key: &str| matches!(key, "push_limit" | "allow" | "kin") || key.starts_with("exit_");
        let rules = self.settings().filter(|(key, _)| is_rule(key));
        let text = text_of(rules, &self.start.rows().join("\n"));
        format!("{:016x}", text.bytes().fold(0, |hash, byte| zobrist::mix(hash ^ u64::from(byte))))
    }

    /// Each key but the grid that is not at its default, with its value in TOML.
    pub(super) fn settings(&self) -> impl Iterator<Item = (&'static str, String)> {
        let teaches: Vec<_> = self.teaches.iter().copied().map(Mechanic::name).collect();
        let allow: Vec<_> = self.allow.iter().copied().map(MoveKind::name).collect();
        let prose = |text: &str| (!text.is_empty()).then(|| quoted(text));
        let hints: Vec<_> = self.hints.iter().map(|it| quoted(it)).collect();
        let all = [
            ("title", Some(quoted(&self.title))),
            ("author", prose(&self.author)),
            ("hint", (hints.len() == 1).then(|| hints.concat())),
            ("hints", (hints.len() > 1).then(|| format!("[{}]", hints.join(", ")))),
            ("idea", prose(&self.idea)),
            ("place", self.place.as_ref().map(|it| quoted(it.kind.name()))),
            ("keys", self.place.as_ref().map(|it| format!("{:?}", it.keys))),
            ("difficulty", Some(self.difficulty.to_string())),
            ("teaches", (!teaches.is_empty()).then(|| format!("{teaches:?}"))),
            ("push_limit", (self.push_limit != 1).then(|| self.push_limit.to_string())),
            ("allow", (self.allow != MoveKind::ALL).then(|| format!("{allow:?}"))),
            ("kin", self.kin.then(|| "true".into())),
            ("exit_value", self.exit.value.map(|value| value.to_string())),
            ("exit_points", self.exit.points.map(|points| points.to_string())),
            ("exit_clear", self.exit.clear.then(|| "true".into())),
            ("solution", self.solution.as_ref().map(|it| quoted(&notation(&it.moves)))),
            ("lure", self.lure.as_ref().map(|it| quoted(&notation(&it.moves)))),
            ("best_known", self.best_known.then(|| "true".into())),
        ];
        all.into_iter().filter_map(|(key, value)| Some((key, value?)))
    }
}

pub(super) fn text_of<'a>(settings: impl Iterator<Item = (&'a str, String)>, grid: &str) -> String {
    let lines: String = settings.map(|(key, value)| format!("{key} = {value}\n")).collect();
    format!("{lines}grid = \"\"\"\n{grid}\n\"\"\"\n")
}

/// A room's prose has no control characters, so these two are all that TOML needs escaped.
fn quoted(prose: &str) -> String {
    format!("\"{}\"", prose.replace('\\', "\\\\").replace('"', "\\\""))
}
