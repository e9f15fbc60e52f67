//! The pages of places that the player can travel to. The continent has too many for one list, so its
//! first page is of districts.

use rustc_hash::FxHashSet;

use super::choice::{Choice, District, Page};
use crate::game::{Adventure, Command, TravelValue};
use crate::grid::{Playfield, Pos, Value};
use crate::ui::art::label;
use crate::ui::menu::{Menu, back, menu, row};
use crate::ui::screens::play::arrival::beacon_standing;
use crate::words::{amount, facts};
use crate::world::continent::Continent;
use crate::world::land::WILD;

impl District {
    fn of(continent: &Continent, pos: Pos) -> District {
        match continent.land_at(pos) {
            Some(land) if continent.lands[land].is_hunt() => District::Hunts,
            Some(land) => District::Land(land),
            None if continent.beacon_of(pos).is_some() => District::Beacons,
            None if continent.holds(pos) => District::Forks,
            None => District::Wild,
        }
    }

    fn title(self, adventure: &Adventure) -> String {
        match self {
            District::Beacons => say!("travel-beacons"),
            District::Land(land) => adventure.chapter_title(land),
            District::Hunts => say!("travel-hunts"),
            District::Forks => say!("travel-forks"),
            District::Wild => WILD.name.to_string(),
        }
    }
}

/// The first page, or else a district's.
pub fn page(adventure: &Adventure, district: Option<District>) -> Menu<Choice> {
    let world = adventure.world();
    let place = |pos: Pos| {
        let is_unsolved = adventure.portal_at(pos).is_some_and(|it| !adventure.record_of(it).won);
        let distance = say!("travel-distance", cells = amount(pos.manhattan(world.player_pos())));
        row(
            name_of(adventure, pos),
            if is_unsolved { say!("journal-unsolved") } else { distance },
            Choice::Do(Command::Travel(pos)),
        )
    };
    let opener = |it: District| {
        let standing = match it {
            District::Land(land) => beacon_standing(adventure, land),
            _ => None,
        };
        row(it.title(adventure), standing.unwrap_or_default(), Choice::Open(Page::Travel(Some(it))))
    };
    let rows: Vec<_> = match districts(adventure).filter(|_| district.is_none()) {
        Some(districts) => districts.into_iter().map(opener).chain([back()]).collect(),
        None => goals(adventure, district).into_iter().map(place).chain([back()]).collect(),
    };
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
    menu(district.map_or_else(|| say!("travel-title"), |it| it.title(adventure)), blurb, rows)
}

pub fn nearest_row(adventure: &Adventure, district: Option<District>) -> Option<usize> {
    let player = adventure.world().player_pos();
    let goals = goals(adventure, district).into_iter().enumerate();
    let (row, nearest) = goals.min_by_key(|(_, pos)| pos.manhattan(player))?;
    let Some(continent) = adventure.terrain().continent().filter(|_| district.is_none()) else {
        return Some(row);
    };
    districts(adventure)?.iter().position(|&it| it == District::of(continent, nearest))
}

/// In the order of their first visits, so that each keeps its row. `None` in a world with one list.
fn districts(adventure: &Adventure) -> Option<Vec<District>> {
    let continent = adventure.terrain().continent()?;
    let visited = adventure.travel_goals().map(|it| District::of(continent, it));
    let mut listed = FxHashSet::default();
    Some(visited.filter(|&it| listed.insert(it)).collect())
}

/// A district's are in that order too. One list of all has the latest first.
fn goals(adventure: &Adventure, district: Option<District>) -> Vec<Pos> {
    match adventure.terrain().continent().zip(district) {
        Some((continent, district)) => {
            adventure.travel_goals().filter(|&it| District::of(continent, it) == district).collect()
        }
        None => adventure.travel_goals().rev().collect(),
    }
}

fn name_of(adventure: &Adventure, pos: Pos) -> String {
    match (adventure.portal_at(pos), adventure.terrain().continent()) {
        (Some(portal), _) => facts([portal.label(), adventure.title_of(portal)]),
        (None, Some(continent)) => flag_name(adventure, continent, pos),
        (None, None) => savepoint_name(adventure, pos),
    }
}

fn flag_name(adventure: &Adventure, continent: &Continent, pos: Pos) -> String {
    let value = adventure.value_on(continent, pos).map(label).unwrap_or_default();
    let flag = say!("travel-flag", value);
    let signpost = continent.country.signposts.iter().find(|it| it.pos.chebyshev(pos) == 1);
    match (continent.beacon_of(pos), continent.zone_at(pos), continent.drawn_land_at(pos)) {
        (Some(beacon), ..) if pos == beacon.pos => say!("travel-beacon", name = &beacon.name),
        (Some(beacon), ..) if adventure.has_lit(beacon) => facts([beacon.name.clone(), flag]),
        (Some(beacon), ..) => say!("beacon-dark", name = &beacon.name),
        (_, Some(zone), _) => facts([zone.room.title.clone(), flag]),
        (_, _, Some(land)) if land.is_hunt() => land.tract.title(),
        _ if adventure.is_gate(pos) => say!("travel-gate"),
        _ if adventure.terrain().site_at(pos).is_some() => say!("kind-summit"),
        (_, _, Some(_)) => flag,
        (_, _, None) => signpost.map_or_else(
            || say!("travel-savepoint"),
            |it| facts(it.arms.iter().map(|&(_, land)| adventure.chapter_title(land))),
        ),
    }
}

/// It is named for the place beside it, or else for its land.
fn savepoint_name(adventure: &Adventure, pos: Pos) -> String {
    if adventure.terrain().lands().is_empty() {
        return say!("travel-savepoint");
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
