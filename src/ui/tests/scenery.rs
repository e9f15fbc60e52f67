//! The lands' looks, the player's face, the moments, and what panels may not hide.

use super::*;
use crate::game::Bot;
use crate::grid::Floor;
use crate::sound::Mood;
use crate::ui::art::{Scenery, palette};
use crate::ui::view::{Lands, Moment, Reaction, land_of};

fn phone() -> Viewport {
    Viewport::new(vec2(1080.0, 2220.0), 3.0, 1.0)
}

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
fn no_panel_hides_a_portal_a_door_a_hostile_or_the_player() {
    for viewport in [Viewport::default(), phone()] {
        let (mut app, mut bot) = (in_adventure(journey(2)), Bot::new(false));
        let (mut canvas, mut seen) = (Canvas::new(), 0);
        for turn in 0..900 {
            app.wait_for_hostiles();
            let command = bot.next_command(&app.adventure()).unwrap();
            app.playing_mut().command(&command);
            if turn % 9 > 0 {
                continue;
            }
            (0..30).for_each(|_| app.frame([].into_iter(), viewport, 0.05));
            app.draw(&mut canvas);
            let play = app.playing();
            // The middles of the cells in view, found by asking what a click there would mean.
            let points = (0..viewport.size.y as u32 / 4).flat_map(|y| {
                (0..viewport.size.x as u32 / 4).map(move |x| vec2(x as f32, y as f32) * 4.0)
            });
            let mut cells = std::collections::HashMap::<_, (Vec2, f32)>::new();
            for at in points {
                let (sum, count) = cells.entry(play.cell_at(at)).or_default();
                (*sum, *count) = (*sum + at, *count + 1.0);
            }
            let whole = cells.values().map(|it| it.1).fold(0.0, f32::max) * 0.7;
            for (pos, (sum, count)) in cells.into_iter().filter(|(_, it)| it.1 >= whole) {
                let cell = play.game.playfield().cell(pos);
                if matches!(cell.floor, Floor::Portal | Floor::Door)
                    || cell.piece.is_some_and(|it| !it.is_pushable())
                {
                    seen += 1;
                    let is_hidden = canvas.is_covered(sum / count, palette::PANEL);
                    assert!(!is_hidden, "{cell} at turn {turn} in {viewport:?}");
                }
            }
        }
        assert!(seen > 200, "{seen}");
    }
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
fn chest_points_are_counted_in_the_corner_that_they_fly_to() {
    let mut app = in_room(room("", "@2 8 C+ P"));
    app.tap(&[Right]);
    assert!(app.centre_of(say!("figure-chests")).x < 80.0 && app.centre_of("8").x < 80.0);
    assert!(!in_adventure(journey_on("@2")).shows(say!("figure-chests")));
}
