use std::collections::HashSet;

use super::*;
use crate::grid::Floor;
use crate::testing::continent;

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
fn no_tile_of_the_country_is_above_64() {
    each_continent(0..20, |continent, seed| {
        let tiles = continent.country.drawing.iter().filter_map(|(_, cell, _)| cell.piece?.value());
        assert!(tiles.map(|it| it.get().abs()).max().unwrap() <= 64, "seed {seed}");
    });
}

/// A sight is a scene's piece or wall beside the road, a signpost's savepoint, or a gate.
#[test]
fn no_stretch_of_road_has_more_than_25_steps_with_nothing_beside_it() {
    each_continent(0..60, |continent, seed| {
        let (road, gates): (_, Vec<_>) = (road(continent), gates(continent).collect());
        let is_sight = |pos: Pos| {
            let cell = continent.cell(pos);
            let is_of_scene = continent.land_at(pos).is_none()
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
