//! Sounds, moods and resting.

use super::*;
use crate::sound::{Effect, Mood};

#[test]
fn each_move_has_its_sound_at_the_pitch_of_its_value() {
    let value = |number| Value::new(number).unwrap();
    let cases = [
        ("@4 . . P", &[Right][..], Effect::Step(value(4))),
        ("@4 0 # P", &[Right], Effect::Step(value(4))),
        ("@4 4 . P", &[Right], Effect::Merge(value(8))),
        ("@4 2 . P", &[Q, Right], Effect::Merge(value(4))),
        ("@4 8 . P", &[Right], Effect::Push(value(4))),
        ("@4 8 -8 P", &[Right], Effect::Annihilate(value(8))),
        ("@4 8 C- P", &[Right], Effect::Chest { is_gain: false }),
        ("@4 . . P", &[Q, Right], Effect::Split(value(2))),
        ("@4 . . # P", &[F, Right], Effect::Shift(value(4))),
        ("@4 # . P", &[Right], Effect::Bump),
        ("@4 !4 . P", &[Right], Effect::Consumed),
    ];
    for (grid, keys, effect) in cases {
        let mut app = in_room(room("", grid));
        app.tap(keys);
        assert_eq!(app.take_sounds().collect::<Vec<_>>(), [effect], "{grid}");
    }
}

#[test]
fn the_music_follows_the_land_and_the_nearest_hostile() {
    let sea = format!("@2{}", [" 0 0 0 0 0 0 0 0"; 8].join("\n0"));
    let mut app = in_adventure(adventure_on(&sea));
    assert_eq!(app.ambience().cue.mood, Mood::Meadow);
    app.tap(&[Down, Down, Down, Right, Right, Right]);
    app.wait(1.0);
    assert!(app.ambience().cue.mood == Mood::Shore && app.shows(say!("land-sea")));

    let tension = |grid| {
        let mut app = in_room(room("", grid));
        app.texts();
        app.ambience().cue.tension
    };
    let tensions = ["P @2 . .", "P @2 . . . . . !4", "P @2 . !4"].map(tension);
    assert!(tensions[0] == 0.0 && tensions.is_sorted_by(|a, b| a < b), "{tensions:?}");
}

#[test]
fn the_game_is_idle_when_nobody_plays_and_nothing_makes_a_sound() {
    let mut app = in_adventure(journey(1));
    app.wait(5.0);
    assert!(app.is_idle());
    app.send([down(Right)]);
    assert!(!app.is_idle());
    app.wait(5.0);
    app.cx.sounds.push(Effect::HostileStep);
    assert!(app.take_sounds().count() > 0 && !app.is_idle());
}

#[test]
fn the_game_rests_only_when_paused_or_out_of_focus_and_its_clock_stops() {
    let mut app = in_adventure(journey(1));
    for (pause, resume) in [(down(Escape), down(Enter)), (Input::Focus(false), Input::Focus(true))]
    {
        app.wait(2.0);
        assert!(!app.is_resting());
        app.send([pause]);
        let played = app.adventure().progress().stats.milliseconds;
        app.wait(2.0);
        assert!(app.is_resting() && app.adventure().progress().stats.milliseconds == played);
        app.send([resume]);
        assert!(!app.is_resting());
    }
}
