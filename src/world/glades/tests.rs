use std::collections::HashSet;

use super::*;
use crate::grid::{Breed, Floor, Piece};
use crate::rules::chase::{DistanceMap, is_lethal, sight};
use crate::testing::{journey, room};
use crate::world::Terrain;

fn terrains(seeds: std::ops::Range<u64>) -> impl Iterator<Item = std::sync::Arc<Terrain>> {
    seeds.map(|seed| journey(seed).terrain().clone())
}

/// It does not depend on the pack.
fn blueprint(portals: impl Fn(usize) -> usize) -> Vec<LandBlueprint> {
    let place = |role, kind: &str, key: i32| {
        let drawing = format!("# # # # #\nG:@{key} . 8 . P\n# # # # #");
        let board = room(&format!("place = '{kind}'\nkeys = [{key}]"), &drawing).start;
        PlaceBlueprint { role, board }
    };
    let land = |index: usize| {
        let mut places = vec![
            place(PlaceRole::Inner, "pass", 4),
            place(PlaceRole::Side, "vault", -16),
            place(PlaceRole::Side, "lair", 1),
        ];
        let roads = ROADS.iter().filter(|road| road.from == index);
        places.extend(roads.map(|_| place(PlaceRole::Exit, "pass", 64)));
        places.extend((index == LANDS - 1).then(|| place(PlaceRole::Summit, "vault", 16)));
        LandBlueprint { portals: portals(index), added_portals: 0, places }
    };
    (0..LANDS).map(land).collect()
}

/// The cells that a player could get to if no piece were in the way.
fn reach(terrain: &Terrain, from: Pos, through_doors: bool) -> HashSet<Pos> {
    let is_open = |pos| {
        let floor = terrain.cell(pos).floor;
        let is_inside = terrain.land_at(pos).is_some() || terrain.site_at(pos).is_some();
        is_inside && floor.admits_player() && (through_doors || !floor.is_door())
    };
    from.flood(is_open).collect()
}

#[test]
fn walls_close_every_land_and_every_place_so_that_doors_are_the_only_way() {
    for terrain in terrains(0..12) {
        for site in terrain.sites() {
            let outside = reach(&terrain, site.doorstep(), false);
            assert!(outside.iter().all(|&pos| terrain.land_at(pos) == Some(site.land) && !site.area.contains(pos)));
            assert!(outside.contains(&site.key_source));
            assert!(site.savepoint().is_none_or(|beyond| !outside.contains(&beyond)));
        }
        for land in terrain.layouts() {
            let rim = land.area().cells().filter(|&pos| !land.area().grown(-1).contains(pos));
            let mut gaps = rim.filter(|&pos| terrain.cell(pos).floor != Floor::Wall);
            assert!(gaps.all(|pos| terrain.site_at(pos).is_some()), "seed {}", terrain.id().seed);
        }
    }
}

#[test]
fn every_court_and_door_is_joined_to_the_start() {
    for terrain in terrains(0..12) {
        // A pass may hold membranes that only its own puzzle gets round.
        let starts = terrain.sites().iter().filter_map(Site::savepoint).chain([Pos::ORIGIN]);
        let reached: HashSet<_> = starts.flat_map(|it| reach(&terrain, it, false)).collect();
        let portals = terrain.layouts().iter().flat_map(|land| land.portals.clone());
        for pos in portals.chain(terrain.sites().iter().map(Site::doorstep)) {
            assert!(reached.contains(&pos), "{pos:?} on seed {}", terrain.id().seed);
        }
    }
}

#[test]
fn no_hostile_starts_within_sight_of_a_landmark_and_every_guarded_key_has_an_enemy() {
    for terrain in terrains(0..8) {
        for (index, land) in terrain.layouts().iter().enumerate() {
            let board = Board::from_fn(land.area().grown(12), |pos| terrain.cell(pos));
            let at_large: Vec<_> =
                board.hostiles().filter(|&pos| terrain.site_at(pos).is_none()).collect();
            for landmark in board.floors(Floor::is_landmark) {
                let distances = DistanceMap::spread(&board, landmark, sight(Breed::Runner));
                for &pos in &at_large {
                    let Some(Piece::Hostile(_, breed)) = board.cell(pos).piece else { panic!() };
                    assert!(distances.distance(pos).is_none_or(|steps| steps > sight(breed)));
                    assert!(pos.manhattan(landmark) > sight(Breed::Prowler));
                }
            }
            let sites = terrain.sites().iter().filter(|site| site.land == index);
            let guarded = sites.zip(&land.approaches).filter(|(_, it)| it.source != it.edge);
            let guarded: Vec<_> = guarded.map(|(site, _)| site).collect();
            assert_eq!(guarded.len(), RECIPES[index].patrol.glades);
            for site in guarded {
                let near = at_large.iter().filter(|it| it.chebyshev(site.door) <= 7);
                let values = near.filter_map(|&it| board.cell(it).piece?.value());
                let enemies = values.filter(|&it| is_lethal(it, site.key)).count();
                assert!(enemies >= 2, "seed {}", terrain.id().seed);
            }
        }
    }
}

#[test]
fn nearly_every_field_that_is_drawn_is_a_good_one() {
    for (land, recipe) in RECIPES.iter().enumerate() {
        let fields = (0..40).map(|seed| field::generate(&recipe.field, &mut Chance::new(seed, 0)));
        assert_eq!(
            fields.filter(|it| field::is_good(it, &recipe.field)).count(),
            40,
            "land {land}"
        );
    }
}

#[test]
fn courts_are_sized_for_any_number_of_rooms_that_a_blueprint_allows() {
    for portals in [1, 3, 15, 16, 40] {
        let terrain = Glades::new(1, &blueprint(|_| portals)).unwrap();
        for land in &terrain.lands {
            let is_portal = |pos: &&Pos| terrain.cell(**pos).floor == Floor::Portal;
            let distinct: HashSet<_> = land.portals.iter().filter(is_portal).collect();
            assert_eq!(distinct.len(), portals);
        }
    }
}

#[test]
fn a_survey_agrees_with_single_cells() {
    let adventure = journey(5);
    let (terrain, last) = (adventure.terrain(), adventure.summit().pos);
    for area in [Area::around(Pos::ORIGIN, 50), Area::around(last, 70)] {
        assert_eq!(terrain.survey(area), Board::from_fn(area, |pos| terrain.cell(pos)));
    }
}

/// Saves hold only edits, so a released terrain must never change.
#[test]
fn terrain_2_is_as_it_was_released() {
    let blueprint = blueprint(|land| 6 + land);
    let hash = |seed| {
        let terrain = Glades::new(seed, &blueprint).unwrap();
        let cells = terrain.lands.iter().flat_map(|land| land.area().grown(6).cells());
        let describe = |pos| match terrain.cell(pos) {
            cell @ Cell { piece: Some(Piece::Hostile(_, breed)), .. } => {
                format!("{cell}{} ", breed as u8)
            }
            cell => format!("{cell} "),
        };
        crc32fast::hash(cells.map(describe).collect::<String>().as_bytes())
    };
    assert_eq!([0, 1, u64::MAX].map(hash), [3021564061, 4141115461, 404242059]);
}
