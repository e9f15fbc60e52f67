use super::*;
use crate::grid::{Piece, Playfield};
use crate::testing::{beacon_named, light, light_landmark};

#[test]
fn quitting_anywhere_in_a_journey_resumes_exactly_there() {
    let state = |it: &mut Adventure| {
        let visit = it.visit().map(|visit| (visit.place, visit.attempt.moves()));
        (everything(it), visit)
    };
    for seed in 0..3 {
        let (store, mut rng, mut adventure) = (empty_store(), rng(seed), journey(seed));
        let (mut autosave, mut in_places) = (Autosave::anew(&store, FIRST), 0);
        for round in 0..30 {
            let moves = adventure.progress().moves + 25;
            play_until(&mut adventure, |it| {
                it.progress().moves >= moves && (round % 4 > 0 || it.visit().is_some())
            });
            for _ in 0..rng.random_range(0..6) {
                let command = random_command(&mut rng, &adventure);
                _ = adventure.take_turn(&command);
            }
            save(&store, &mut autosave, &mut adventure);
            assert_eq!(state(&mut loaded(&store)), state(&mut adventure), "seed {seed}");
            in_places += usize::from(adventure.visit().is_some());
            if round % 3 == 0 {
                (adventure, autosave) = resumed(&store);
            }
        }
        assert!(in_places > 2);
    }
}

#[test]
fn quitting_anywhere_on_the_continent_resumes_exactly_there() {
    let state = |it: &mut Adventure| (everything(it), it.zone_attempt().map(|it| it.moves()));
    let (store, mut rng, mut adventure) = (empty_store(), rng(1), continent(1));
    let (mut autosave, mut in_zones) = (Autosave::anew(&store, FIRST), 0);
    for round in 0..40 {
        let moves = adventure.progress().moves + 15;
        play_until(&mut adventure, |it| {
            it.progress().moves >= moves && (round % 2 > 0 || it.zone_moves() > 2)
        });
        for _ in 0..rng.random_range(0..8) {
            let command = random_command(&mut rng, &adventure);
            _ = adventure.take_turn(&command);
        }
        save(&store, &mut autosave, &mut adventure);
        assert_eq!(state(&mut loaded(&store)), state(&mut adventure), "round {round}");
        in_zones += usize::from(adventure.zone().is_some());
        if round % 3 == 0 {
            (adventure, autosave) = resumed(&store);
        }
    }
    assert!(in_zones > 5);
}

#[test]
fn a_save_holds_its_own_map() {
    let whole = |it: &Adventure| {
        let country = &it.terrain().continent().unwrap().country;
        let surfaces: Vec<_> =
            country.drawing.area.cells().map(|pos| it.terrain().surface(pos)).collect();
        (
            it.world().survey(country.drawing.area),
            surfaces,
            (country.inhabitants.len(), country.beacons.clone()),
            it.portals().to_vec(),
        )
    };
    // No built-in plan has the yard, so it can only have come from the save.
    for mut adventure in [continent(2), yard()] {
        assert!(whole(&reloaded(&mut adventure)) == whole(&adventure));
    }
}

#[test]
fn a_beacon_stays_lit() {
    let mut adventure = continent(2);
    light(&mut adventure, "Old Knuckle");
    let mut adventure = reloaded(&mut adventure);
    adventure.apply(&Command::Restart).unwrap();
    assert_eq!(adventure.world().player_value(), Value::new(32));

    let mill = beacon_named(&adventure, "The Mill");
    light_landmark(&mut adventure, &mill);
    let seated = reloaded(&mut adventure).world().cell(mill.seat.unwrap());
    assert_eq!(seated.piece.and_then(Piece::value), Some(mill.gives));
}

#[test]
fn a_save_keeps_a_place_as_it_was_when_the_journey_began() {
    let pass = room("place = 'pass'\nkeys = [4]", "G:@4 4 8 P").into();
    let mut older = journey_with(|roster| roster.lands[0].places[0].entry.room = pass).unwrap();
    let cells =
        |it: &Adventure| it.world().survey(site_of(it, "meadow-sweet-sixteen").area.grown(20));
    assert_eq!(cells(&reloaded(&mut older)), cells(&older));
    assert_ne!(cells(&journey(1)), cells(&older));
}

#[test]
fn a_journey_of_save_format_2_opens_whole() {
    let bytes = include_bytes!("../../../tests/data/save-format-2/adventure-1.sav");
    let mut adventure = import(bytes, catalogue()).unwrap().adventure;
    let summary = (adventure.progress().rooms_won(), adventure.places_solved(), adventure.points());
    assert_eq!((summary, adventure.hash()), ((13, 5, 3064), 0x427d_3419_d8a2_893f));
    let world = adventure.world();
    assert_eq!(world.hash(), world.recomputed_hash());
    _ = adventure.apply(&Command::Leave);
    while adventure.apply(&Command::Undo).is_ok() {}
    assert_eq!(adventure.world().edits().count(), 0);
}

#[test]
fn a_journey_of_save_format_3_opens_whole_on_its_own_map() {
    let bytes = include_bytes!("../../../tests/data/save-format-3/adventure-1.sav");
    let mut adventure = import(bytes, catalogue()).unwrap().adventure;
    let summary = (adventure.progress().rooms_won(), adventure.points(), adventure.hash());
    assert_eq!(summary, (16, 2568, 0xf345_244f_c10c_acfa));
    let world = adventure.world();
    assert_eq!(world.hash(), world.recomputed_hash());
    _ = adventure.apply(&Command::Leave);
    while adventure.apply(&Command::Undo).is_ok() {}
    assert_eq!(adventure.world().edits().count(), 0);
}
