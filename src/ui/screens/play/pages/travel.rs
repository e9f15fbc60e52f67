//! The page of places that the player can travel to.

use super::choice::Choice;
use crate::game::{Adventure, Command};
use crate::grid::{Playfield, Pos};
use crate::ui::menu::{Menu, back, menu, row};
use crate::ui::view::Lands;
use crate::words::numeral;

pub fn page(adventure: &Adventure) -> Menu<Choice> {
    let world = adventure.world();
    let place = |&pos: &Pos| {
        let name = adventure.portal_at(pos).map_or_else(
            || savepoint_name(adventure, pos),
            |portal| format!("{} · {}", portal.label(), adventure.title_of(portal)),
        );
        let is_unsolved = adventure.portal_at(pos).is_some_and(|it| !adventure.record_of(it).won);
        let distance = match pos.manhattan(world.player_pos()) {
            0 => "here".into(),
            1 => "1 cell away".into(),
            cells => format!("{} cells away", numeral(cells)),
        };
        row(
            name,
            if is_unsolved { "unsolved".into() } else { distance },
            Choice::Do(Command::Travel(pos)),
        )
    };
    let rows: Vec<_> =
        adventure.progress().visited.iter().rev().map(place).chain([back()]).collect();
    let blurb = match rows.len() {
        1 => "Portals and savepoints appear here once you have stood on them.",
        _ if adventure.rules().travel_value.is_some() => {
            "Go to a place that you have visited. You arrive as a 2."
        }
        _ => "Go to a place that you have visited, keeping your value.",
    };
    menu("Fast travel", blurb, rows)
}

pub fn nearest_row(adventure: &Adventure) -> Option<usize> {
    let player = adventure.world().player_pos();
    let rows = adventure.progress().visited.iter().rev().enumerate();
    rows.min_by_key(|(_, pos)| pos.manhattan(player)).map(|(row, _)| row)
}

/// It is named for the place beside it, or else for its land.
fn savepoint_name(adventure: &Adventure, pos: Pos) -> String {
    if adventure.terrain().lands().is_empty() {
        return "Savepoint".into();
    }
    let sites = adventure.terrain().sites().iter().zip(adventure.places().all());
    match sites
        .filter(|(site, _)| site.savepoint() == Some(pos) || site.key_source() == pos)
        .min_by_key(|(site, _)| site.door.manhattan(pos))
    {
        Some((site, place)) if site.key_source() == pos => {
            format!("Before {}", place.entry.room.title)
        }
        Some((_, place)) => format!("Beyond {}", place.entry.room.title),
        None => format!("{} · Savepoint", Lands::of(adventure).at(pos).name),
    }
}
