use std::collections::HashSet;

use rayon::prelude::*;

use super::*;
use crate::content::Catalogue;
use crate::testing::yard_with;
use crate::world::drawn::WayKind;

/// What `verify` says of the yard, once one of its files has each text replaced.
fn faults(file: &str, edits: &[(&str, &str)]) -> String {
    let edit = |text: String| {
        edits.iter().fold(text, |text, (old, new)| {
            assert!(text.contains(old), "{old}");
            text.replacen(old, new, 1)
        })
    };
    let adventure = match yard_with(file, edit) {
        Ok(adventure) => adventure,
        Err(mistake) => return mistake,
    };
    let land = &adventure.terrain().continent().unwrap().lands[0];
    checks(land).filter_map(|it| it.run().err()).collect::<Vec<_>>().join("; ")
}

#[test]
fn each_mistake_in_a_land_is_named() {
    assert_eq!(faults("land", &[]), "");
    let mistakes = [
        ("land", "%.*.#", "..*.#", "outline is open at 0,3"),
        ("land", "%.*.#", "%.?.#", "'?' at 2,3"),
        ("land", "at = [12, 1]", "at = [8, 1]", "overlaps meadow-meal"),
        ("land", "at = [12, 1]", "at = [24, 1]", "reaches outside"),
        ("land", "at = [10, 3]", "at = [5, 3]", "at 5,3 is not on empty lawn"),
        ("land", "1-1-two-and-two", "nonesuch", "no built-in room"),
        ("land", "savepoints", "savepionts", "unknown field"),
        ("land", "value = 4", "value = 8", "wants 8, and plain play brings 4"),
        ("land", "#.%\n%%%%%%%%%%", "#.%\n%%%.......", "a lawn leads round it"),
        ("land", "r d d sd r", "r d d d d", "move 5 is blocked"),
        ("land", "r d d sd r", "r d d sd", "end at 1,5"),
        ("land", "r d d sd r", "", "would do"),
        ("flock", "S:@4", "S:@8", "meadow-flock at 12,2 wants 8"),
        ("flock", "kin = true", "exit_value = 4", "no exit condition"),
        ("meal", "r r jr", "r d r r u r", "crosses it sooner"),
        ("meal", "r r jr", "r r r", "does not end on P"),
        ("meal", ". 8 C+", ". 1024 C+", "above 512"),
    ];
    for (file, old, new, cause) in mistakes {
        let faults = faults(file, &[(old, new)]);
        assert!(faults.contains(cause), "{new}: {faults}");
    }
}

/// A pocket under the Meal holds the portal, behind one piece of rock.
#[test]
fn a_second_way_must_be_out_of_reach_from_its_own_zone() {
    let with_rock = |rock: &str| {
        let key = format!("key = {{ a = \"M:{rock}\" }}\nzones");
        let pocket = "%%%%%%a%%%%%%%%%%%%%%%%%%%\n%..%%%.";
        let way = "kind = \"fatter\"\nzone = \"meal\"";
        faults(
            "land",
            &[
                ("zones", &key),
                ("%%%%%%%%%%%%%%%%%%%%%%%%%%\n%..%%%%", pocket),
                ("kind = \"cliff\"", way),
                ("at = [2, 5]", "at = [6, 5]"),
                ("r d d sd r", "r r r r r r d d d"),
            ],
        )
    };
    assert!(with_rock("4").contains("it is reached from its zone's savepoint"));
}

#[test]
fn every_built_in_land_passes_its_checks() {
    let all: Vec<_> = Catalogue::drawn_lands().iter().flat_map(checks).collect();
    assert_eq!(all.par_iter().filter_map(|it| it.run().err()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_journey_has_its_lands_zones_secrets_and_hunts() {
    let (hunts, lands): (Vec<_>, Vec<_>) =
        Catalogue::drawn_lands().iter().partition(|it| it.is_hunt());
    assert!(lands.len() == 9 && hunts.len() >= 6 && lands.iter().all(|it| it.landmark.is_some()));
    let zones = || lands.iter().flat_map(|land| land.zones.iter().map(move |it| (land, it)));
    let needs_more_than_a_walk = |(land, zone): &(&&DrawnLand, &crate::world::drawn::Zone)| {
        let is_goal = |board: &Board| board.player_pos() == zone.exit;
        let stays = |_: &Board, step: &Step| step.is_walk() && zone.holds(step.destination());
        let quest = Quest {
            is_goal: &is_goal,
            accepts: &stays,
            is_quick: false,
            longest: usize::MAX,
            positions: 100_000,
        };
        Rehearsal { land, push_limit: 1 }.search(land.entered_at(zone.savepoint), &quest)
            == Verdict::Unsolvable
    };
    assert!(zones().count() >= 80 && zones().filter(needs_more_than_a_walk).count() >= 60);

    let ways = || lands.iter().flat_map(|it| &it.ways);
    // A way that needs only a purchase sets out from its own zone, so it is not counted.
    let second: Vec<_> =
        ways().map(|it| it.kind).filter(|&it| it.is_second_way() && it != WayKind::Limit).collect();
    assert!(second.len() >= 20 && HashSet::<_>::from_iter(second).len() >= 5);
    assert!(
        (2..=4).all(|limit| ways().any(|it| it.kind == WayKind::Limit && it.push_limit == limit))
    );
    assert!(ways().filter(|it| it.kind == WayKind::Cliff).count() >= 8);
    let start = lands[0].entrance;
    let is_in_sight =
        |pos: crate::grid::Pos| (pos.x - start.x).abs() <= 13 && (pos.y - start.y).abs() <= 6;
    assert!(lands[0].ways.iter().any(|it| it.kind == WayKind::Cliff && is_in_sight(it.portal)));
}

#[test]
fn no_room_stands_twice_in_the_journey() {
    let mut seen = HashSet::new();
    let twice = Catalogue::drawn_lands()
        .iter()
        .flat_map(DrawnLand::room_ids)
        .filter(|&id| !seen.insert(id));
    assert_eq!(twice.collect::<Vec<_>>(), [""; 0]);
}
