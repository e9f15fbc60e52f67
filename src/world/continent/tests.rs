use std::collections::HashSet;

use super::*;
use crate::content::Catalogue;
use crate::grid::{Dir, Floor};
use crate::testing::{beacon_named, continent};
use crate::world::drawn::Drawing;

fn each_continent(seeds: std::ops::Range<u64>, check: impl Fn(&Continent, u64)) {
    seeds.for_each(|seed| check(continent(seed).terrain().continent().unwrap(), seed));
}

fn gates(continent: &Continent) -> impl Iterator<Item = Pos> {
    continent.lands.iter().flat_map(DrawnLand::gates).map(|it| it.pos)
}

fn road(continent: &Continent) -> HashSet<Pos> {
    let is_road = |pos| continent.land_at(pos).is_none() && continent.surface(pos) == Surface::Path;
    gates(continent).next().unwrap().flood(is_road).collect()
}

#[test]
fn one_road_with_no_wall_on_it_leads_to_every_gate() {
    each_continent(0..40, |continent, seed| {
        let road = road(continent);
        assert!(
            gates(continent).all(|gate| gate.neighbours().iter().any(|it| road.contains(it))),
            "seed {seed}"
        );
        assert!(road.iter().all(|&pos| continent.cell(pos).floor.admits_player()), "seed {seed}");
    });
}

#[test]
fn a_road_crosses_between_two_lands_that_lie_far_apart() {
    let source = &Catalogue::continent().lands[0];
    let origins = [Pos::ORIGIN, Pos::new(132, 0)];
    let lands = read_all(origins.into_iter().map(|it| (source.clone(), it))).unwrap();
    let plan = ContinentPlan { lands: Vec::new(), waysides: Vec::new(), wonders: Vec::new() };
    let country = Country::generate(0, &lands, &[[0, 1]], &plan);
    let continent = Continent::of(0, lands, country).unwrap();
    let (road, far_gate) = (road(&continent), gates(&continent).last().unwrap());
    assert!(far_gate.neighbours().iter().any(|it| road.contains(it)));
}

#[test]
fn no_road_runs_beside_another_or_leads_nowhere() {
    each_continent(0..60, |continent, seed| {
        let road = road(continent);
        for &pos in road.iter().filter(|&&it| continent.land_at(it).is_none()) {
            let is_wide = Area::new(pos, 2, 2).cells().all(|it| road.contains(&it));
            let leads_on =
                |it: &&Pos| road.contains(it) || gates(continent).any(|gate| gate == **it);
            let ways = pos.neighbours().iter().filter(leads_on).count();
            assert!(!is_wide && ways >= 2, "seed {seed}: {pos:?}");
        }
    });
}

#[test]
fn the_start_is_at_the_origin_and_the_mountain_lies_among_the_other_lands() {
    each_continent(0..20, |continent, seed| {
        assert_eq!(continent.cell(Pos::ORIGIN).piece, Some(Piece::Player(Value::TWO)));
        let mut lands: Vec<_> = continent
            .lands
            .iter()
            .filter(|it| !it.is_hunt())
            .map(|it| it.tract.area.middle())
            .collect();
        let mountain = lands.pop().unwrap();
        let sides: HashSet<_> =
            lands.iter().map(|it| (it.x < mountain.x, it.y < mountain.y)).collect();
        assert_eq!(sides.len(), 4, "seed {seed}");
    });
}

#[test]
fn no_tile_of_the_country_is_above_64_but_in_a_wonder_and_only_the_reunion_gives_more_than_512() {
    let wonders = &Catalogue::continent().wonders;
    let large = |drawing: &Drawing| {
        let tiles = drawing.iter().filter_map(|(_, cell, _)| cell.piece?.value());
        tiles.filter(|it| it.get().abs() > 64).count()
    };
    let beacons = continent(0).terrain().beacons().to_vec();
    let small_seats = beacons.iter().filter(|it| it.seat.is_some() && it.gives.get() <= 64).count();
    let in_wonders: usize = wonders.iter().map(|it| large(&it.scene.drawing)).sum();
    each_continent(0..20, |continent, seed| {
        assert_eq!(large(&continent.country.drawing), in_wonders + small_seats, "seed {seed}");
    });
    let largest = beacons.iter().filter(|it| it.gives.get().abs() > 512);
    assert!(largest.map(|it| (&*it.name, it.gives.get())).eq([("The Reunion", 1024)]));
}

#[test]
fn every_wonder_stands_on_every_seed_and_no_inhabitant_stands_twice() {
    each_continent(0..60, |continent, seed| {
        let Country { beacons, inhabitants, .. } = &continent.country;
        let of_wonders = beacons.iter().filter(|it| continent.land_at(it.pos).is_none());
        assert_eq!(of_wonders.count(), Catalogue::continent().wonders.len(), "seed {seed}");
        let lines: HashSet<_> = inhabitants.iter().map(|it| &it.says).collect();
        assert_eq!(lines.len(), inhabitants.len(), "seed {seed}");
    });
}

/// A large wonder cannot stand beside a cramped road, so a few lie farther off.
#[test]
fn nine_in_ten_wonders_that_want_a_number_stand_within_64_cells_of_one_that_gives_it() {
    let wonders = &Catalogue::continent().wonders;
    let mut carries = Vec::new();
    for adventure in (0..60).map(continent) {
        let foot = |it: &Wonder| beacon_named(&adventure, &it.beacon.name).foot;
        for (index, wonder) in wonders.iter().enumerate() {
            let key = wonders[..index].iter().rfind(|it| it.beacon.gives == wonder.arrives);
            carries.extend(key.map(|it| foot(it).manhattan(foot(wonder))));
        }
    }
    let long = carries.iter().filter(|&&it| it > 64).count();
    assert!(10 * long < carries.len(), "{long} of {}", carries.len());
}

#[test]
fn each_wonder_can_be_lit_as_a_2_or_as_what_an_earlier_one_gives() {
    let wonders = &Catalogue::continent().wonders;
    for (index, wonder) in wonders.iter().enumerate() {
        let mut keys = wonders[..index].iter().map(|it| it.beacon.gives).chain([Value::TWO]);
        assert!(keys.any(|it| it == wonder.arrives), "{}", wonder.beacon.name);
        assert_eq!(wonder.check(), Ok(()), "{}", wonder.beacon.name);
    }
}

#[test]
fn a_wonder_s_check_finds_a_blocked_move_and_a_wrong_number() {
    let check = |moves: &str, gives: i32| {
        let text = format!(
            "name = ''\nidea = ''\nkey = {{ a = 'M:2' }}\nmoves = '{moves}'\ngives = {gives}\nmap = \"S\\na\\n@\""
        );
        toml::from_str::<Wonder>(&text).unwrap().check()
    };
    assert_eq!(check("u u", 4), Ok(()));
    assert!(check("pu u", 4).unwrap_err().starts_with("move 1 is blocked"));
    assert!(check("u u", 8).is_err() && check("u", 4).is_err());
}

#[test]
fn a_shift_along_a_road_never_leaves_it() {
    each_continent(0..20, |continent, seed| {
        let road = road(continent);
        let is_road = |pos| road.contains(&pos) || gates(continent).any(|it| it == pos);
        let outside = road.iter().filter(|&&it| continent.land_at(it).is_none());
        for (pos, dir) in outside.flat_map(|&it| Dir::ALL.map(|dir| (it, dir))) {
            let is_stopped = continent.cell(pos).floor.is_landmark()
                || continent.cell(pos.step(dir)).floor.is_solid();
            let runs_off = is_road(pos.step(dir.opposite())) && !is_road(pos.step(dir));
            assert!(is_stopped || !runs_off, "seed {seed}: {pos:?}");
        }
    });
}

/// A sight is a scene's piece or wall beside the road, a signpost's savepoint, or a gate. The stones at
/// a bend are none.
#[test]
fn no_stretch_of_road_has_more_than_25_steps_with_nothing_beside_it() {
    each_continent(0..60, |continent, seed| {
        let (road, gates): (_, Vec<_>) = (road(continent), gates(continent).collect());
        let is_sight = |pos: Pos| {
            let cell = continent.cell(pos);
            let is_at_bend = Dir::ALL
                .into_iter()
                .any(|dir| [1, 2].iter().all(|&cells| road.contains(&pos.steps(dir, cells))));
            let is_of_scene = continent.land_at(pos).is_none()
                && (road.contains(&pos) || !is_at_bend)
                && (cell.floor != Floor::Ground || cell.piece.is_some_and(|it| !it.is_pushable()));
            is_of_scene || gates.contains(&pos) || (road.contains(&pos) && cell.piece.is_some())
        };
        let is_dull = |pos: Pos| road.contains(&pos) && !Area::around(pos, 3).cells().any(is_sight);
        let longest = road
            .iter()
            .filter(|&&it| is_dull(it))
            .map(|&it| (it.flood(is_dull).count(), it.x, it.y))
            .max();
        assert!(longest.is_none_or(|it| it.0 <= 25), "seed {seed}: {longest:?}");
    });
}

#[test]
fn each_arm_of_a_signpost_points_along_a_road() {
    each_continent(0..10, |continent, seed| {
        let (road, signposts) = (road(continent), &continent.country.signposts);
        assert!(!signposts.is_empty(), "seed {seed}");
        for Signpost { pos, arms } in signposts {
            let is_fork = |it: &Pos| continent.cell(*it).floor == Floor::Savepoint;
            let leads_on = |fork: Pos| arms.iter().all(|&(dir, _)| road.contains(&fork.step(dir)));
            assert!(
                arms.len() >= 2 && Area::around(*pos, 1).cells().filter(is_fork).any(leads_on),
                "seed {seed}"
            );
        }
    });
}

#[test]
fn a_survey_agrees_with_single_cells_across_the_coast() {
    let adventure = continent(3);
    let (terrain, country) =
        (adventure.terrain(), adventure.terrain().continent().unwrap().country.drawing.area);
    let strip = Area::new(Pos::new(country.top_left.x - 10, -3), country.width + 20, 6);
    assert!(terrain.survey(strip).iter().all(|(pos, cell)| terrain.cell(pos) == cell));
    assert!(
        terrain
            .wild_portals(country.grown(60))
            .iter()
            .all(|&it| terrain.cell(it).floor == Floor::Portal)
    );
}

#[test]
fn seeds_arrange_the_lands_differently() {
    let origins =
        |seed| continent(seed).terrain().lands().iter().map(|it| it.area).collect::<Vec<_>>();
    assert_eq!((0..8).map(origins).collect::<HashSet<_>>().len(), 8);
    assert_eq!(origins(1), origins(1));
}
