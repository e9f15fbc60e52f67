use super::rings::SLOTS_A_RING;
use super::*;
use crate::grid::{Board, Breed, Dir, Floor, Playfield, zobrist};
use crate::world::Terrain;

const SEEDS: std::ops::Range<u64> = 0..20;

/// The cells round the start.
fn land(seed: u64, radius: i32) -> Board {
    Terrain::open_country(seed).survey(Area::around(Pos::ORIGIN, radius))
}

fn tile(cell: Cell) -> Option<Value> {
    match cell.piece {
        Some(Piece::Tile(value)) => Some(value),
        _ => None,
    }
}

#[test]
fn over_a_third_of_cells_hold_a_tile_and_most_tiles_are_small() {
    for seed in SEEDS {
        for centre in [Pos::ORIGIN, Pos::new(999_999_000, -999_999_000)] {
            let land = Terrain::open_country(seed).survey(Area::around(centre, 100));
            let tiles: Vec<_> = land.iter().filter_map(|(_, cell)| tile(cell)).collect();
            let small = tiles.iter().filter(|value| value.get().abs() <= 8).count();
            assert!(tiles.len() * 3 > land.iter().count(), "seed {seed}: {} tiles", tiles.len());
            assert!(small * 3 > tiles.len() * 2, "seed {seed}: {small} of {}", tiles.len());
        }
    }
}

#[test]
fn every_world_has_every_kind_of_thing() {
    for seed in SEEDS {
        let text = land(seed, 200).rows().join(" ");
        let found: std::collections::HashSet<_> = text.split(' ').collect();
        for cell in "256 -256 0 # G B R P S C+ C- !2 !-2".split(' ') {
            assert!(found.contains(cell), "seed {seed} has no {cell}");
        }
    }
}

#[test]
fn every_world_has_open_meadows_and_seas_of_zeros() {
    for seed in SEEDS {
        let land = land(seed, 128);
        let has_patch = |of| {
            land.area().cells().any(|pos| {
                pos.chebyshev(Pos::ORIGIN) > 10
                    && Area::around(pos, 4).cells().all(|pos| land.cell(pos) == of)
            })
        };
        assert!(has_patch(Cell::EMPTY) && has_patch(Cell::holding(Piece::ZERO)), "seed {seed}");
    }
}

#[test]
fn hills_and_pits_climb_one_power_at_a_time() {
    for seed in SEEDS {
        let land = land(seed, 128);
        let terrain = OpenCountry::new(seed);
        // Anything above 8 is part of a hill, or of a ruin.
        let high = land.iter().filter_map(|(pos, cell)| Some((pos, tile(cell)?.rank())));
        for (pos, rank) in high.filter(|&(pos, rank)| rank.abs() > 4 && !terrain.is_built_on(pos)) {
            for next in Dir::ALL.into_iter().filter_map(|dir| tile(land.cell(pos.step(dir)))) {
                assert!(next.rank().abs_diff(rank) <= 1, "seed {seed}: a cliff at {pos:?}");
            }
        }
    }
}

#[test]
fn the_start_is_a_safe_clearing_with_the_first_portal_in_sight() {
    for seed in (0..200).chain([u64::MAX, u32::MAX.into()]) {
        let land = land(seed, 22);
        assert_eq!(land.cell(Pos::ORIGIN).to_string(), "@2");
        let clearing = Area::around(Pos::ORIGIN, 3).cells().filter(|&pos| pos != Pos::ORIGIN);
        let path = (1..6).map(|x| Pos::new(x, 0));
        assert!(clearing.chain(path).all(|pos| land.cell(pos) == Cell::EMPTY), "seed {seed}");
        assert_eq!(land.cell(Pos::new(6, 0)), Cell::bare(Floor::Portal));
        assert_eq!(land.hostiles().next(), None, "seed {seed}");
    }
}

#[test]
fn every_portal_and_savepoint_has_a_clearing() {
    for seed in SEEDS {
        let (terrain, land) = (Terrain::open_country(seed), land(seed, 128));
        let portals = terrain.slots();
        assert!(portals.iter().all(|&pos| terrain.cell(pos).floor == Floor::Portal), "seed {seed}");
        for centre in land.floors(Floor::is_landmark).chain(portals) {
            let mut around = Area::around(centre, 1).cells().filter(|&pos| pos != centre);
            assert!(around.all(|pos| terrain.cell(pos) == Cell::EMPTY), "seed {seed}: {centre:?}");
        }
    }
}

#[test]
fn a_valley_of_small_tiles_joins_the_first_portals() {
    for seed in 0..100 {
        let terrain = OpenCountry::new(seed);
        for leg in terrain.slots()[..=SLOTS_A_RING].windows(2) {
            let (from, way) = (leg[0], leg[1] - leg[0]);
            for pos in (0..=40).map(|step| from + Pos::new(way.x * step / 40, way.y * step / 40)) {
                // An 8 may be a stray tile.
                let size = tile(terrain.cell(pos)).map_or(0, |value| value.get().abs());
                assert!(size <= 8 || terrain.is_built_on(pos), "seed {seed}: {size} at {pos:?}");
            }
        }
    }
}

#[test]
fn chapters_lie_in_rings_and_wild_portals_beyond_them() {
    for seed in SEEDS {
        let terrain = Terrain::open_country(seed);
        let radii =
            Vec::from_iter(terrain.slots().iter().map(|pos| pos.distance(Pos::ORIGIN) as u32));
        let rings: Vec<_> = radii.chunks(SLOTS_A_RING).collect();
        assert!(rings.is_sorted_by(|a, b| a.iter().max() < b.iter().min()), "{radii:?}");

        let area = Area::new(Pos::new(200, -100), 400, 200);
        let land = terrain.survey(area);
        let portals = land.floors(|it| it == Floor::Portal);
        let drawn: Vec<_> = portals.filter(|it| !terrain.slots().contains(it)).collect();
        let listed = terrain.wild_portals(area);
        assert!(drawn.len() > 3 && drawn.len() == listed.len(), "seed {seed}");
        let is_beyond = |pos: &Pos| pos.distance(Pos::ORIGIN) as u32 > radii[SUMMIT];
        assert!(drawn.iter().all(|it| listed.contains(it) && is_beyond(it)));
    }
}

#[test]
fn the_summit_is_a_mountain_that_can_be_eaten_one_power_at_a_time_from_every_side() {
    for seed in 0..100 {
        let terrain = Terrain::open_country(seed);
        for dir in Dir::ALL {
            let way = std::iter::successors(Some(terrain.slots()[SUMMIT]), |it| Some(it.step(dir)));
            let ranks: Vec<_> =
                way.skip(3).take(12).map(|it| tile(terrain.cell(it)).unwrap().rank()).collect();
            assert_eq!(ranks[0], Value::new(1024).unwrap().rank());
            assert!(ranks.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1), "{ranks:?}");
        }
    }
}

#[test]
fn chests_are_scarce_and_far_from_large_tiles_and_some_lie_by_the_way() {
    for seed in SEEDS {
        let (terrain, land) = (Terrain::open_country(seed), land(seed, 300));
        let is_chest = |&pos: &Pos| matches!(land.cell(pos).piece, Some(Piece::Chest(_)));
        let chests: Vec<_> = land.area().cells().filter(is_chest).collect();
        assert!(chests.len() < 48, "seed {seed}: {} chests", chests.len());
        for &chest in &chests {
            let near = Area::around(chest, 20).cells().filter(|pos| pos.distance(chest) <= 20.0);
            let largest =
                near.filter_map(|pos| tile(land.cell(pos))).map(|it| it.get().abs()).max();
            assert!(largest <= Some(128), "seed {seed}: {largest:?} near {chest:?}");
        }
        let is_by_the_way =
            |chest: &&Pos| terrain.slots().iter().any(|it| it.distance(**chest) < 24.0);
        assert!(chests.iter().filter(is_by_the_way).count() >= 8, "seed {seed}");
    }
}

#[test]
fn breeds_appear_one_by_one_with_distance_and_are_mostly_small() {
    for seed in SEEDS {
        let land = land(seed, 160);
        let hostile = |pos| match land.cell(pos).piece {
            Some(Piece::Hostile(value, breed)) => Some((pos.chebyshev(Pos::ORIGIN), value, breed)),
            _ => None,
        };
        let all: Vec<_> = land.hostiles().filter_map(hostile).collect();
        let nearest = Breed::ALL
            .map(|breed| all.iter().filter(|it| it.2 == breed).map(|it| it.0).min().unwrap());
        assert!(nearest.windows(2).all(|pair| pair[0] + 15 < pair[1]), "seed {seed}: {nearest:?}");
        let small = all.iter().filter(|(_, value, _)| value.get().abs() <= 8).count();
        assert!(small * 10 > all.len() * 9, "seed {seed}: {small} of {}", all.len());
    }
}

#[test]
fn the_world_goes_on_past_a_billion_and_ends_in_a_wall() {
    let terrain = Terrain::open_country(1);
    let far = terrain.survey(Area::around(Pos::new(-1_000_000_000, 1_000_000_000), 30));
    assert!(far.floors(|it| it == Floor::Ground).count() > 3000);
    for x in [Terrain::EDGE + 1, i32::MAX, i32::MIN] {
        assert_eq!(terrain.cell(Pos::new(x, 0)), Cell::WALL);
    }
}

/// Saves hold only edits, so the ground under them must never move.
#[test]
fn the_terrain_of_this_version_is_pinned() {
    let catalogue = include_str!("../../../tests/data/terrain-1.tsv");
    let row = |line: &str| {
        let seed = line.split('\t').next().unwrap();
        let terrain = Terrain::open_country(seed.parse().unwrap());
        let corner = Pos::new(-Terrain::EDGE, Terrain::EDGE);
        let centres = [Pos::ORIGIN, terrain.slots()[SUMMIT], Pos::new(5000, -700), corner];
        let lands = centres.map(|pos| terrain.survey(Area::around(pos, 90)).hash());
        let wild = terrain.wild_portals(Area::around(Pos::ORIGIN, 700));
        let portals = terrain.slots().iter().copied().chain(wild).fold(0, |hash, pos| {
            let wild = terrain.wild_room(pos);
            let slot = terrain.slots().iter().position(|&it| it == pos).map(|it| it as u64);
            let room = slot.unwrap_or(wild.seed << 8 | u64::from(wild.difficulty));
            zobrist::keyed(pos, hash ^ room)
        });
        let hashes = lands.into_iter().chain([portals]);
        hashes.fold(seed.to_owned(), |row, hash| format!("{row}\t{hash:016x}"))
    };

    assert_eq!(catalogue.lines().count(), 17);
    catalogue.lines().skip(1).for_each(|line| assert_eq!(row(line), line));
}
