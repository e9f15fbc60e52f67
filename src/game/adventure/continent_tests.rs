//! The continent's rules, most of them in the land of `tests/data/lands/yard/`.

use super::Adventure;
use crate::game::rehearsal::next_in_hunt;
use crate::game::{Command, Denial, Event, Mode, Purchase};
use crate::grid::{Area, Breed, Grid, Piece, Playfield, Pos, Sign, Value};
use crate::room::Illegal;
use crate::rules::{Obstacle, Refusal};
use crate::testing::{
    beacon_named, continent, light, light_landmark, moves, mv, put, yard, yard_with,
};
use crate::world::continent::Beacon;
use crate::world::drawn::CLIFF;

const GATE: Pos = Pos::new(0, 2);
const MEAL: Pos = Pos::new(4, 2);
const FLOCK: Pos = Pos::new(12, 2);
const TO_FLOCK: &str = "r r r r  r r r r  r r r r";

fn play(adventure: &mut Adventure, notation: &str) -> Vec<Event> {
    let turns =
        moves(notation).into_iter().map(|it| adventure.take_turn(&Command::Move(it)).unwrap());
    turns.flatten().collect()
}

fn after(notation: &str) -> Adventure {
    let mut adventure = yard();
    play(&mut adventure, notation);
    adventure
}

fn player(adventure: &Adventure) -> (Pos, Option<i32>) {
    (adventure.world().player_pos(), adventure.world().player_value().map(Value::get))
}

fn cell(adventure: &Adventure, x: i32, y: i32) -> String {
    adventure.world().cell(Pos::new(x, y)).to_string()
}

fn set_down(adventure: &mut Adventure, pos: Pos, value: i64) {
    adventure.overworld.teleport(pos, Value::new(value).unwrap()).unwrap();
}

#[test]
fn a_lit_beacon_shows_the_country_and_its_foot_then_gives_its_number() {
    let mut adventure = continent(5);
    let beacon = beacon_named(&adventure, "Old Knuckle");
    light(&mut adventure, "Old Knuckle");
    assert_eq!(player(&adventure), (beacon.pos, Some(beacon.gives.get())));
    assert!(Area::around(beacon.pos, 30).cells().all(|it| adventure.progress.explored.holds(it)));

    adventure.apply(&Command::Restart).unwrap();
    assert_eq!(player(&adventure), (beacon.foot, Some(beacon.gives.get())));
    assert_eq!(adventure.apply(&Command::Travel(beacon.pos)), Err(Denial::NotVisited));
    adventure.apply(&Command::Travel(Pos::ORIGIN)).unwrap();
    adventure.apply(&Command::Travel(beacon.foot)).unwrap();
    assert_eq!(player(&adventure), (beacon.foot, Some(beacon.gives.get())));

    light(&mut adventure, "Old Knuckle");
    assert_eq!(adventure.points(), 256);

    let mut unlit = continent(5);
    unlit.reveal_landmarks(&[beacon.foot]);
    unlit.apply(&Command::Travel(beacon.foot)).unwrap();
    assert_eq!(player(&unlit), (beacon.foot, Some(2)));
}

#[test]
fn a_land_s_beacon_gives_its_number_outside_the_gate_and_sends_it_to_its_seat() {
    let mut adventure = continent(5);
    let mill = beacon_named(&adventure, "The Mill");
    let seat = |it: &Adventure| it.world().cell(mill.seat.unwrap()).piece?.value().map(Value::get);
    assert_eq!(seat(&adventure), Some(2048));
    assert_eq!(adventure.apply(&Command::Travel(mill.foot)), Err(Denial::NotVisited));

    light_landmark(&mut adventure, &mill);
    assert_eq!((seat(&adventure), adventure.points()), (Some(4), 256));
    adventure.apply(&Command::Restart).unwrap();
    assert_eq!(player(&adventure), (mill.pos, Some(256)));

    // The seat stays taken when the step is undone, once the country has grown back.
    (0..2).for_each(|_| _ = adventure.apply(&Command::Undo).unwrap());
    adventure.apply(&Command::Travel(mill.foot)).unwrap();
    assert_eq!((player(&adventure), seat(&adventure)), ((mill.foot, Some(4)), Some(4)));
    assert!(mill.foot.neighbours().into_iter().any(|it| adventure.is_gate(it)));
}

#[test]
fn nobody_in_a_land_calls_its_beacon_dark_once_it_is_lit() {
    let mut adventure = continent(5);
    let terrain = adventure.terrain().clone();
    let complaints = |adventure: &Adventure| {
        let everyone = terrain.continent().unwrap().lands.iter().flat_map(|it| &it.inhabitants);
        let words = everyone.map(|it| adventure.words_of(it));
        words
            .filter(|it| ["is dark", "gone dark", "No light"].iter().any(|dark| it.contains(dark)))
            .count()
    };
    assert_eq!(complaints(&adventure), 7);
    let in_lands = terrain.beacons().iter().filter(|it| terrain.land_at(it.pos).is_some());
    in_lands.for_each(|it| light_landmark(&mut adventure, it));
    assert_eq!(complaints(&adventure), 0);
}

#[test]
fn the_way_into_the_reunion_is_open_only_when_every_land_s_beacon_is_lit() {
    let reaches_heart = |adventure: &Adventure| {
        let Beacon { pos, foot, .. } = beacon_named(adventure, "The Reunion");
        let is_open = |it| {
            let cell = adventure.world().cell(it);
            !cell.floor.is_solid() && cell != CLIFF && it.chebyshev(pos) < 12
        };
        pos.flood(is_open).any(|it| it == foot)
    };
    let mut guests = continent(3).terrain().beacons().to_vec();
    guests.retain(|it| it.seat.is_some());
    assert_eq!(guests.len(), 8);
    for last in &guests {
        let mut adventure = continent(3);
        guests.iter().filter(|&it| it != last).for_each(|it| light_landmark(&mut adventure, it));
        assert!(!reaches_heart(&adventure), "{}", last.name);
        light_landmark(&mut adventure, last);
        assert!(reaches_heart(&adventure), "{}", last.name);
    }
}

#[test]
fn a_shift_in_the_country_stops_at_the_first_sight_of_a_pack_that_means_harm() {
    let shifted = |value, ahead: i32| {
        let mut adventure = yard();
        let spot = GATE + Pos::new(-2, 0);
        put(&mut adventure, (1..16).map(|it| (spot - Pos::new(it, 0), None)));
        let prowler = Piece::Hostile(Value::TWO, Breed::Prowler);
        put(&mut adventure, [(spot - Pos::new(ahead, 0), Some(prowler))]);
        set_down(&mut adventure, spot, value);
        let events = adventure.apply(&Command::Move(mv("jl"))).unwrap();
        (spot.manhattan(player(&adventure).0), events.contains(&Event::PulledUp))
    };
    assert_eq!(shifted(2, 14), (6, true));
    assert_eq!(shifted(8, 14), (13, false));
    assert_eq!(shifted(2, 8), (7, false));
}

#[test]
fn a_pack_in_the_country_rests_unless_one_of_it_could_consume_the_player() {
    let stirs = |value, pack: &[(i64, Breed)]| {
        let mut adventure = yard();
        let spot = GATE + Pos::new(-3, 0);
        set_down(&mut adventure, spot, value);
        let hostile = |&(value, breed)| Some(Piece::Hostile(Value::new(value).unwrap(), breed));
        let cells = [-3, -4].map(|x| spot + Pos::new(x, 0));
        put(&mut adventure, cells.into_iter().zip(pack.iter().map(hostile)));
        let before = adventure.world().cell(cells[0]);
        play(&mut adventure, "r");
        adventure.world().cell(cells[0]) != before
    };
    let (prowler, hunter) = (Breed::Prowler, Breed::Hunter);
    assert!(stirs(2, &[(4, prowler)]) && !stirs(8, &[(4, prowler)]));
    assert!(stirs(8, &[(4, prowler), (8, prowler)]));
    assert!(stirs(16, &[(4, hunter)]) && !stirs(32, &[(4, hunter)]));
}

#[test]
fn a_hunt_s_help_leads_from_its_gate_to_its_portal_and_knows_no_other_position() {
    let mut adventure = continent(4);
    let terrain = adventure.terrain().clone();
    for hunt in terrain.continent().unwrap().lands.iter().filter(|it| it.is_hunt()) {
        adventure.reveal_landmarks(&[hunt.entrance]);
        adventure.apply(&Command::Travel(hunt.entrance)).unwrap();
        for _ in &hunt.ways[0].moves {
            let Some(next) = next_in_hunt(hunt, adventure.world()) else { break };
            adventure.take_turn(&Command::Move(next)).unwrap();
        }
        assert!(adventure.attempt().is_some(), "{}", hunt.tract.title());
        adventure.apply(&Command::Leave).unwrap();
        set_down(&mut adventure, hunt.entrance, 1024);
        assert_eq!(next_in_hunt(hunt, adventure.world()), None);
    }
}

#[test]
fn each_wonder_can_be_lit_where_it_stands() {
    for seed in 0..5 {
        let mut adventure = continent(seed);
        for beacon in &adventure.terrain().beacons().to_vec() {
            match adventure.terrain().land_at(beacon.pos) {
                Some(_) => light_landmark(&mut adventure, beacon),
                None => light(&mut adventure, &beacon.name),
            }
            assert!(adventure.has_lit(beacon), "seed {seed}: {}", beacon.name);
        }
    }
}

#[test]
fn kin_step_only_for_a_move_within_their_zone() {
    let mut adventure = after(TO_FLOCK);
    assert_eq!((player(&adventure), cell(&adventure, 13, 1)), ((FLOCK, Some(4)), "4".into()));
    play(&mut adventure, "r");
    assert_eq!(cell(&adventure, 14, 1), "4");
    play(&mut adventure, "l l l r");
    assert_eq!(cell(&adventure, 13, 1), "4");
}

#[test]
fn a_zone_s_hostile_holds_still_until_the_player_is_in_it() {
    let mut adventure = after(&format!("{TO_FLOCK} jr r r r"));
    assert_eq!((player(&adventure).0, cell(&adventure, 22, 1)), (Pos::new(19, 2), "!4".into()));
    play(&mut adventure, "r");
    assert_eq!(cell(&adventure, 22, 2), "!4");
    assert_eq!(adventure.apply(&Command::Repeat(mv("r"))), Err(Denial::Fatal));
    play(&mut adventure, "r");
    assert_eq!((player(&adventure).1, adventure.progress.stats.consumed), (None, 1));
    adventure.apply(&Command::Revert).unwrap();
    assert_eq!(
        (player(&adventure), cell(&adventure, 22, 1)),
        ((Pos::new(19, 2), Some(4)), "!4".into())
    );
}

#[test]
fn a_shift_stops_where_the_plain_way_ends_and_kin_make_a_zone_snap() {
    let mut adventure = after(TO_FLOCK);
    adventure.apply(&Command::ToggleMode).unwrap();
    assert_eq!(adventure.mode(), Mode::Snap);
    play(&mut adventure, "jr");
    assert!(adventure.has_crossed_zone());
    play(&mut adventure, "r");
    assert_eq!(adventure.mode(), Mode::Slide);
}

#[test]
fn backing_out_over_a_savepoint_brings_down_a_larger_value_or_a_0() {
    for (brought, left_as) in [(16, 4), (-8, 4), (0, 4), (2, 2), (-4, -4)] {
        let mut adventure = yard();
        set_down(&mut adventure, FLOCK, brought);
        let is_told = play(&mut adventure, "l").iter().any(|it| matches!(it, Event::BackedOut(_)));
        assert_eq!(is_told, i64::from(left_as) != brought);
        assert_eq!(player(&adventure).1, Some(left_as), "{brought}");
        adventure.apply(&Command::Undo).unwrap();
        assert_eq!(player(&adventure), (FLOCK, Some(brought as i32)));
    }
}

#[test]
fn the_push_limit_counts_only_up_to_the_zone_s() {
    let row = |text: String| text.replace("S:@2 . 2 .  P", "S:@2 4 8 .  P");
    for (setting, refusal) in [("", Some(Refusal::ZoneLimit(1))), ("push_limit = 2\n", None)] {
        let mut adventure = yard_with("meal", |text| format!("{setting}{}", row(text))).unwrap();
        adventure.progress.push_limit = 3;
        play(&mut adventure, "r r r r");
        assert_eq!(adventure.resolve(mv("r")).err(), refusal.map(Into::into));
    }
}

#[test]
fn restart_regrows_the_land_and_gives_the_savepoint_s_value_and_can_be_undone() {
    let mut adventure = after("r r r r r r d");
    let before = adventure.hash();
    adventure.apply(&Command::Restart).unwrap();
    assert_eq!((player(&adventure), cell(&adventure, 6, 2)), ((MEAL, Some(2)), "2".into()));
    adventure.apply(&Command::Undo).unwrap();
    assert_eq!(adventure.hash(), before);
}

#[test]
fn restart_goes_to_the_last_savepoint_for_a_player_who_came_from_behind() {
    let mut adventure = after(&format!("{TO_FLOCK} l l l l l"));
    assert_eq!(adventure.zone().unwrap().savepoint.pos, MEAL);
    adventure.apply(&Command::Restart).unwrap();
    assert_eq!(player(&adventure), (FLOCK, Some(4)));
}

#[test]
fn revert_goes_back_to_the_moment_of_entering_and_help_has_the_run_that_is_left() {
    let mut adventure = after("r r r r");
    let entered = adventure.hash();
    play(&mut adventure, "r r d l");
    adventure.apply(&Command::Rewind(2)).unwrap();
    play(&mut adventure, "r");
    assert_eq!(adventure.zone_attempt().unwrap().moves(), moves("r r r"));
    adventure.apply(&Command::Revert).unwrap();
    assert_eq!(adventure.hash(), entered);
    assert_eq!(adventure.apply(&Command::Revert), Err(Denial::AlreadyThere));
}

#[test]
fn a_gate_passes_no_tile_and_regrows_the_land_and_makes_the_player_a_2() {
    let mut adventure = after("r r r r r r");
    set_down(&mut adventure, Pos::new(1, 2), 16);
    play(&mut adventure, "sr");
    assert!(matches!(adventure.resolve(mv("pl")), Err(Illegal::Blocked(Refusal::Floor(_)))));
    assert!(play(&mut adventure, "l l").contains(&Event::GatePassed));
    assert_eq!((player(&adventure), cell(&adventure, 6, 2)), ((GATE, Some(2)), "2".into()));
}

#[test]
fn travel_goes_to_savepoints_and_not_to_portals_and_regrows() {
    let mut adventure = after("r r r r  r r r r  r r d");
    adventure.apply(&Command::Leave).unwrap();
    assert_eq!(adventure.apply(&Command::Travel(Pos::new(10, 3))), Err(Denial::NotVisited));
    assert_eq!(adventure.travel_goals().collect::<Vec<_>>(), [GATE, MEAL]);
    adventure.apply(&Command::Travel(MEAL)).unwrap();
    assert_eq!((player(&adventure), cell(&adventure, 6, 2)), ((MEAL, Some(2)), "2".into()));
}

#[test]
fn a_win_puts_the_player_back_as_they_were() {
    let mut adventure = after("r r r r  r r r r  r r d");
    for mv in adventure.attempt().unwrap().room().official_moves().to_vec() {
        adventure.apply(&Command::Move(mv)).unwrap();
    }
    assert_eq!((adventure.progress.rooms_won(), player(&adventure).1), (1, Some(4)));
}

#[test]
fn a_chest_grows_back_but_pays_once_however_it_was_put_back() {
    for back in [Command::Restart, Command::Revert, Command::Rewind(1)] {
        let mut adventure = after("r r r r r u r");
        assert_eq!(adventure.points(), 8);
        adventure.apply(&back).unwrap();
        let again = if back == Command::Rewind(1) { "r" } else { "r u r" };
        assert!(play(&mut adventure, again).contains(&Event::EmptyChest), "{back:?}");
        assert_eq!(adventure.points(), 8);
    }
}

#[test]
fn a_chest_that_has_grown_back_pays_the_difference_for_a_better_tile() {
    let mut adventure = after("r r r r");
    let mut feed = |value| {
        put(&mut adventure, [(Pos::new(6, 1), Value::new(value).map(Piece::Tile))]);
        play(&mut adventure, "r u r");
        adventure.apply(&Command::Restart).unwrap();
        adventure.points()
    };
    assert_eq!([4, 64, 16, 64].map(&mut feed), [4, 64, 64, 64]);
}

#[test]
fn help_in_a_zone_is_free() {
    let mut adventure = after("r r r r");
    for purchase in [Purchase::Move, Purchase::Solution] {
        assert_eq!(adventure.apply(&Command::Buy(purchase)), Ok(Vec::new()));
    }
    assert_eq!(adventure.points(), 0);
}

#[test]
fn a_chest_is_stopped_by_a_cliff_and_not_by_the_mortar_under_it() {
    let mut adventure = after("r");
    put(&mut adventure, [(Pos::new(1, 3), Some(Piece::Chest(Sign::Plus)))]);
    assert_eq!(adventure.resolve(mv("d")), Err(Refusal::Scenery(Obstacle::Cliff).into()));
}

#[test]
fn only_a_2048_swims_and_a_chamber_is_not_counted_or_listed_until_it_is_found() {
    let mut adventure = after("r d");
    assert_eq!(adventure.resolve(mv("d")), Err(Refusal::Scenery(Obstacle::Cliff).into()));
    assert_eq!((adventure.rooms_summary(), adventure.findings().count()), ("0 of 2".into(), 1));
    set_down(&mut adventure, Pos::new(1, 3), 2048);
    play(&mut adventure, "d sd r");
    assert_eq!(adventure.world().cell(Pos::new(1, 4)).piece, Some(Piece::Tile(Value::SUMMIT)));
    assert_eq!(adventure.rooms_summary(), "0 of 3");
    let solution = adventure.attempt().unwrap().room().official_moves().to_vec();
    let events: Vec<_> =
        solution.into_iter().flat_map(|it| adventure.apply(&Command::Move(it)).unwrap()).collect();
    assert!(matches!(events.last(), Some(Event::Won(victory)) if victory.is_ending));
}
