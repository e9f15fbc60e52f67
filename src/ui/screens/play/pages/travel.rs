//! The page of places that the player can travel to.

use super::choice::Choice;
use crate::game::{Adventure, Command, TravelValue};
use crate::grid::{Playfield, Pos, Value};
use crate::ui::menu::{Menu, back, menu, row};
use crate::words::{amount, facts};
use crate::world::land::WILD;

pub fn page(adventure: &Adventure) -> Menu<Choice> {
    let world = adventure.world();
    let place = |pos: Pos| {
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
    let rows: Vec<_> = adventure.travel_goals().rev().map(place).chain([back()]).collect();
    let blurb = match adventure.rules().travel_value {
        _ if rows.len() == 1 => say!("travel-none"),
        TravelValue::Two => say!("travel-as", value = Value::TWO),
        TravelValue::Kept => say!("travel-keeping-value"),
        TravelValue::OfSavepoint
            if adventure.has_ended() && world.player_value() == Some(Value::SUMMIT) =>
        {
            say!("travel-keeping-value")
        }
        TravelValue::OfSavepoint => say!("travel-as-shown"),
    };
    menu(say!("travel-title"), blurb, rows)
}

pub fn nearest_row(adventure: &Adventure) -> Option<usize> {
    let player = adventure.world().player_pos();
    let rows = adventure.travel_goals().rev().enumerate();
    rows.min_by_key(|(_, pos)| pos.manhattan(player)).map(|(row, _)| row)
}

/// It is named for the place beside it, or else for its land.
fn savepoint_name(adventure: &Adventure, pos: Pos) -> String {
    if adventure.terrain().lands().is_empty() {
        return say!("travel-savepoint");
    }
    if let Some(continent) = adventure.terrain().continent() {
        if let Some((beacon, value)) =
            continent.beacon_of(pos).zip(adventure.value_on(continent, pos))
        {
            return facts([beacon.name.clone(), say!("travel-flag", value)]);
        }
        let land = continent.land_at(pos).map(|it| adventure.chapter_title(it));
        let spot = match continent.zone_at(pos) {
            Some(zone) => zone.room.title.clone(),
            None if adventure.is_gate(pos) => say!("travel-gate"),
            None if adventure.terrain().site_at(pos).is_some() => say!("kind-summit"),
            None => continent
                .value_at(pos)
                .filter(|_| land.is_some())
                .map_or_else(|| say!("travel-savepoint"), |value| say!("travel-flag", value)),
        };
        let near = continent.lands.iter().flat_map(|it| it.gates().map(move |gate| (it, gate)));
        let near =
            near.min_by_key(|(_, gate)| gate.pos.manhattan(pos)).filter(|_| continent.holds(pos));
        let near = near.map(|(it, _)| say!("travel-near", land = it.tract.title()));
        return facts([land.or(near).unwrap_or_else(|| WILD.name.to_string()), spot]);
    }
    let sites = adventure.terrain().sites().iter().zip(adventure.places().all());
    match sites
        .filter(|(site, _)| site.savepoint() == Some(pos) || site.key_source == pos)
        .min_by_key(|(site, _)| site.door.manhattan(pos))
    {
        Some((site, place)) if site.key_source == pos => {
            say!("travel-before", title = &place.entry.room.title)
        }
        Some((_, place)) => say!("travel-beyond", title = &place.entry.room.title),
        None => facts([adventure.terrain().land(pos).name.to_string(), say!("travel-savepoint")]),
    }
}
