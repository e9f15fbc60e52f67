//! The page of places that the player can travel to.

use super::choice::Choice;
use crate::game::{Adventure, Command};
use crate::grid::{Playfield, Pos};
use crate::ui::art::numeral;
use crate::ui::menu::{Menu, back, menu, row};

pub fn page(adventure: &Adventure) -> Menu<Choice> {
    let world = &adventure.overworld.world;
    let place = |&pos: &Pos| {
        let name = adventure.portal_at(pos).map_or("Savepoint".into(), |portal| {
            format!("{} · {}", portal.label(), adventure.title_of(portal))
        });
        let is_unsolved = adventure.portal_at(pos).is_some_and(|it| !adventure.record_of(it).won);
        let distance = match pos.manhattan(world.player_pos()) {
            0 => "here".into(),
            1 => "1 cell away".into(),
            cells => format!("{} cells away", numeral(cells.into())),
        };
        row(
            name,
            if is_unsolved { "unsolved".into() } else { distance },
            Choice::Do(Command::Travel(pos)),
        )
    };
    let rows: Vec<_> = adventure.progress.visited.iter().rev().map(place).chain([back()]).collect();
    let blurb = match rows.len() {
        1 => "Portals and savepoints appear here once you have stood on them.",
        _ => "Go to a place that you have visited, keeping your value.",
    };
    menu("Fast travel", blurb, rows)
}
