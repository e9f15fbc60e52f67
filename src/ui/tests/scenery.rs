//! The lands' looks, the player's face, and the moments.

use super::*;
use crate::sound::{Effect, Mood};
use crate::ui::art::Scenery;
use crate::ui::view::{Lands, Moment, Reaction, land_of};
use crate::world::drawn::DrawnLand;

#[test]
fn each_land_has_its_scenery_and_its_rooms_have_it_too() {
    let adventure = continent(1);
    for (index, land) in adventure.terrain().lands().iter().map(|it| it.land).enumerate() {
        for portal in adventure.portals_of(index) {
            let room = &catalogue().room(portal.id().as_str()).unwrap().room;
            assert_eq!(land_of(room), land, "{}", room.title);
        }
        assert!(adventure.court_portals(index).all(|it| Lands::of(&adventure).at(it.pos) == land));
    }
    assert_eq!(land_of(&room("title = 'Cairn'", "@2 P")).scenery, Scenery::Heath);
}

#[test]
fn open_country_s_summit_is_named_as_such() {
    let mut adventure = with_wins(32);
    let summit = adventure.summit().pos;
    arrive_beside(&mut adventure, summit, 2);
    let mut app = in_adventure(adventure);
    assert!(app.shows(say!("land-summit")) && app.ambience().cue.mood == Mood::Mountain);
}

#[test]
fn the_player_reacts_to_a_merge_a_split_a_refusal_and_a_deadly_hostile() {
    let after = |grid, keys: &[KeyCode]| {
        let mut app = in_room(room("", grid));
        app.tap(keys);
        let face = app.playing().effects.face;
        (face.reaction(), face.threat)
    };
    assert_eq!(after("@2 . P", &[Right]), (None, None));
    assert_eq!(after("@2 2 P", &[Right]), (Some(Reaction::Glad), None));
    assert_eq!(after("@2 . P", &[Q, Right]), (Some(Reaction::Strained), None));
    assert_eq!(after("@2 . P", &[Left]), (Some(Reaction::Cross), None));
    assert_eq!(after("P @2 # !2", &[]), (None, Some(Vec2::X)));
    assert_eq!(after("P @2 # !8", &[]), (None, None));
}

#[test]
fn opening_a_pass_is_a_moment_and_then_the_next_land_is_named_while_play_goes_on() {
    let (mut adventure, inwards) = at_door(1, "meadow-sweet-sixteen", 16);
    adventure.apply(&Command::Move(inwards)).unwrap();
    let (moves, mut app) = (place_solution(&adventure), in_adventure(adventure));
    app.make_moves(&moves);
    app.wait(0.1);
    assert!(matches!(app.playing().effects.moments.current(), Some((Moment::PassOpened, _))));
    app.make_moves(&[inwards]);
    app.wait(2.5);
    assert!(
        app.shows(say!("arrival-land", number = 2, all = 8))
            && app.ambience().cue.mood == Mood::Terraces
    );
    app.check_layout("a land's name");
    app.wait(3.0);
    assert!(!app.shows(say!("arrival-land", number = 2, all = 8)));
}

#[test]
fn winning_a_crown_is_a_moment() {
    let is_in_crown =
        |it: &Adventure| it.attempt().is_some_and(|attempt| it.is_crown(attempt.room()));
    let mut app = in_adventure(journey_until(is_in_crown));
    app.win();
    app.wait(1.5);
    let first = [true, false, false, false, false, false, false];
    let moment = app.playing().effects.moments.current();
    assert!(matches!(moment, Some((Moment::Crown(it), _)) if it == first));
}

#[test]
fn a_large_room_opens_whole_comes_close_at_a_move_and_is_seen_whole_with_one_key() {
    let grid = format!("@2 P{}{}", " .".repeat(118), format!("\n{}", ". ".repeat(120)).repeat(59));
    let mut app = in_room(room("", &grid));
    let is_whole = |app: &mut App| {
        app.wait(1.5);
        let [near, far] =
            [Vec2::ZERO, Viewport::default().size].map(|at| app.playing().cell_at(at));
        near.x <= 0 && near.y <= 0 && far.x >= 119 && far.y >= 59
    };
    assert!(is_whole(&mut app) && app.shows(say!("prompt-close-up")));
    app.tap(&[Down]);
    assert!(!is_whole(&mut app) && app.shows(say!("prompt-whole-room")));
    app.tap(&[M, X]);
    assert!(is_whole(&mut app));
    app.hold(&[Down], 0.3);
    assert!(!is_whole(&mut app), "gliding is moving too");
}

#[test]
fn growing_becoming_0_and_changing_sign_each_have_a_reaction_and_a_sound() {
    let mut app = in_room(room("", "@2 2 -4 -8 8 16 -16 -2 P"));
    let mut step = || {
        app.tap(&[Right]);
        let is_own = |it: &Effect| matches!(it, Effect::Emptied | Effect::Flip { .. });
        let sounds = Vec::from_iter(app.take_sounds().filter(is_own));
        let reaction = app.playing().effects.face.reaction().unwrap();
        (reaction, app.value(), sounds)
    };
    assert_eq!(step(), (Reaction::Glad, 4, vec![]));
    assert_eq!(step(), (Reaction::Emptied, 0, vec![Effect::Emptied]));
    assert_eq!(step(), (Reaction::Flipped, -8, vec![Effect::Flip { is_to_negative: true }]));
    assert_eq!(step(), (Reaction::Emptied, 0, vec![Effect::Emptied]));
    assert_eq!(step(), (Reaction::Flipped, 16, vec![Effect::Flip { is_to_negative: false }]));

    let mut app = in_room(room("", "@2 -2 8 P"));
    app.tap(&[Right, Right]);
    assert_eq!(app.playing().effects.face.reaction(), Some(Reaction::Glad), "it kept its sign");
}

#[test]
fn the_cliffs_light_up_only_while_the_player_is_in_them() {
    let mut adventure = continent(1);
    adventure.overworld_mut().teleport(Pos::new(-1, -2), Value::SUMMIT).unwrap();
    let mut app = in_adventure(adventure);
    for (key, is_lit) in [(Left, false), (Up, true), (Z, false)] {
        app.tap(&[key]);
        app.wait(1.0);
        assert_eq!(app.playing().effects.swim.is_on(), is_lit, "{key:?}");
    }
}

#[test]
fn each_land_has_a_picture_and_music_of_its_own() {
    let terrain = continent(1).terrain().clone();
    let lands: Vec<_> =
        terrain.continent().unwrap().lands.iter().filter(|it| !it.is_hunt()).collect();
    let own =
        |it: &DrawnLand| (it.landmark.as_ref().unwrap().picture.unwrap(), it.tract.land.music);
    for (a, b) in (0..lands.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let (a, b) = (own(lands[a]), own(lands[b]));
        assert!(a.0 != b.0 && a.1 != b.1, "{a:?} and {b:?}");
    }
}
