//! The page of places that the player can travel to.

use super::choice::Choice;
use crate::game::{Adventure, Command};
use crate::grid::{Playfield, Pos};
use crate::ui::menu::{Menu, back, menu, row};
use crate::words::{amount, facts};

pub fn page(adventure: &Adventure) -> Menu<Choice> {
    let world = adventure.world();
    let place = |&pos: &Pos| {
        let name = adventure.portal_at(pos).map_or_else(
            || savepoint_name(adventure, pos),
            |portal| facts([portal.label(), adventure.title_of(portal)]),
        );
        let is_unsolved = adventure.portal_at(pos).is_some_and(|it| !adventure.record_of(it).won);
        let distance = say!("travel-distance", cells = amount(pos.manhattan(world.player_pos())));
        row(
            name,
            if is_unsolved { say!("journal-unsolved") } else { distance },
            Choice::Do(Command::Travel(pos)),
        )
    };
    let rows: Vec<_> =
        adventure.progress().visited.iter().rev().map(place).chain([back()]).collect();
    let blurb = match adventure.rules().travel_value {
        _ if rows.len() == 1 => say!("travel-none"),
        Some(value) => say!("travel-as", value),
        None => say!("travel-keeping-value"),
    };
    menu(say!("travel-title"), blurb, rows)
}

pub fn nearest_row(adventure: &Adventure) -> Option<usize> {
    let player = adventure.world().player_pos();
    let rows = adventure.progress().visited.iter().rev().enumerate();
    rows.min_by_key(|(_, pos)| pos.manhattan(player)).map(|(row, _)| row)
}

/// It is named for the place beside it, or else for its land.
fn savepoint_name(adventure: &Adventure, pos: Pos) -> String {
    if adventure.terrain().lands().is_empty() {
        return say!("travel-savepoint");
    }
    let sites = adventure.terrain().sites().iter().zip(adventure.places().all());
    match sites
        .filter(|(site, _)| site.savepoint() == Some(pos) || site.key_source() == pos)
        .min_by_key(|(site, _)| site.door.manhattan(pos))
    {
        Some((site, place)) if site.key_source() == pos => {
            say!("travel-before", title = &place.entry.room.title)
        }
        Some((_, place)) => say!("travel-beyond", title = &place.entry.room.title),
        None => facts([adventure.terrain().land(pos).name.to_string(), say!("travel-savepoint")]),
    }
}
