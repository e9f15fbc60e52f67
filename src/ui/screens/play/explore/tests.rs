use std::rc::Rc;

use super::*;
use crate::game::Bot;
use crate::grid::{Grid, Playfield, Pos, Value};
use crate::rules::notation;
use crate::save::Autosave;
use crate::save::tests::{FIRST, empty_store};
use crate::testing::{
    adventure_on, arrive_beside, at_door, beacon_named, catalogue, continent, journey, light,
    open_country, place_solution, play_until,
};
use crate::ui::art::Pin;
use crate::ui::gfx::Canvas;
use crate::ui::screens::play::help::next_move;
use crate::words::facts;

fn explore(adventure: Adventure) -> Explorer {
    Explorer::new(Session::new(adventure, None))
}

impl Explorer {
    fn type_in(&mut self, text: &str) -> Outcome {
        self.follow(&Order::parse_all(text).unwrap())
    }

    /// Everything that is read out after these orders, none of which may be blocked.
    #[track_caller]
    fn after(&mut self, text: &str) -> String {
        let Outcome { blocked, reading, .. } = self.type_in(text);
        assert_eq!(blocked, None);
        let marks = reading.marks.iter().map(|(_, text)| text);
        reading.says().chain(marks).cloned().collect::<Vec<_>>().join("\n")
    }

    /// Fails if the window writes any text that is not read out, or omits a label that is.
    #[track_caller]
    fn check_against_the_window(&mut self) {
        let (mut canvas, reading) = (Canvas::new(), self.read());
        (canvas.legend, canvas.transcript) = (Rc::new(self.legend()), Some(Vec::new()));
        let page = self.screen.top_menu(&self.cx);
        self.screen.draw(&mut canvas, page.is_none(), &self.cx);
        let drawn: Vec<_> = canvas.transcript.unwrap().into_iter().map(|(text, _)| text).collect();
        let marks = reading.marks.iter().map(|(_, text)| text);
        let words = reading.says().chain(marks).flat_map(|text| text.split_whitespace());
        let read = words.collect::<Vec<_>>().join(" ");
        // The map's key and a defeat's sum explain pictures, which are read out by name.
        let pins = [Pin::Room, Pin::Solved, Pin::SolvedWithinPar, Pin::Savepoint];
        let pins = pins.into_iter().chain([Pin::Crown, Pin::Pass, Pin::VaultOrLair, Pin::Beacon]);
        let captions: Vec<_> = pins.map(Pin::meaning).chain(["+", "="].map(String::from)).collect();
        for text in drawn.iter().filter(|it| !captions.contains(it)) {
            assert!(read.contains(text.as_str()), "{text:?} is drawn, but is not in:\n{read}");
        }
        for (_, label) in &reading.labels {
            let is_drawn = drawn
                .iter()
                .any(|text| !text.is_empty() && (label.ends_with(text) || label.starts_with(text)));
            assert!(is_drawn, "{label:?} is read out, but is not in {drawn:?}");
        }
    }
}

#[test]
fn words_and_numbers_may_stand_among_moves_as_people_type_them() {
    let spelt = |text| Order::parse_all(text).map(|all| all.iter().map(Order::to_string).collect());
    let clean = ["l", "leave", "sr", "revert", "shop", "12", "z", "jd", "journal", "r"];
    assert_eq!(
        spelt("lLeave,SR\r\n revertshop 12z jdjournalr"),
        Ok(clean.map(String::from).to_vec())
    );
    for (text, number, bad) in [("r entre", 2, "entre"), ("r r s", 3, "s"), ("é", 1, "é")] {
        let (text_shown, words) = (format!("{bad:?}"), Order::words());
        let mistake = message!("explore-not-a-move", number, text = text_shown, words);
        assert_eq!(spelt(text), Err(mistake));
    }
}

#[test]
fn it_reads_out_what_the_window_writes_all_through_both_worlds() {
    for (start, rooms) in [(journey as fn(u64) -> Adventure, 24), (open_country, 5)] {
        let (mut bot, mut explorer) = (Bot::new(false), explore(start(3)));
        for turn in 0..5000 {
            if explorer.with_adventure(|it| it.progress().rooms_won()) == rooms {
                break;
            }
            let command = explorer.with_adventure(|it| bot.next_command(it)).unwrap();
            explorer.screen.play.get_mut().command(&command);
            explorer.settle();
            if turn % 7 == 0 {
                explorer.check_against_the_window();
            }
        }
        assert_eq!(explorer.with_adventure(|it| it.progress().rooms_won()), rooms);
        explorer.after("map");
        explorer.check_against_the_window();
    }
}

#[test]
fn kin_opposites_and_lit_rock_are_read_out_where_the_window_draws_them() {
    let marks_in = |id: &str, word: String| {
        let mut adventure = journey(1);
        let portal = adventure.portals().iter().find(|it| it.id().as_str() == id).unwrap().pos;
        arrive_beside(&mut adventure, portal, 2);
        let mut explorer = explore(adventure);
        let reading = explorer.type_in("r").reading;
        explorer.check_against_the_window();
        reading.marks.iter().filter(|(_, text)| *text == word).count()
    };
    assert_eq!(marks_in("mere-entourage", say!("explore-kin")), 12);
    assert_eq!(marks_in("mere-parting-sea", say!("explore-opposite")), 4);
    assert_eq!(marks_in("quarry-rough-hewn", say!("explore-lit-rock")), 9);
}

#[test]
fn travel_on_the_continent_goes_by_district_and_each_place_keeps_its_row() {
    let mut adventure = continent(1);
    light(&mut adventure, "Old Knuckle");
    let mut explorer = explore(adventure);
    let districts = explorer.after("travel");
    let meadow = facts(["1. Meadow".into(), say!("beacon-dark", name = "The Mill")]);
    assert!(districts.contains("2. Beacons") && districts.contains(&meadow), "{districts}");
    assert!(explorer.after("travel 1 1 r r r travel 1").contains("2. Breakfast"));
    assert_eq!(explorer.type_in("travel 1 1").reading.view.player_pos(), Pos::ORIGIN);
    assert_eq!(explorer.type_in("travel 2 1").reading.view.player_value(), Value::new(32));
}

#[test]
fn a_landmark_s_zone_is_all_in_view_from_its_flag() {
    let terrain = continent(1).terrain().clone();
    for land in terrain.continent().unwrap().lands.iter().filter(|it| it.beacon.is_some()).skip(1) {
        let zone = land.zones.iter().max_by_key(|it| it.area.size()).unwrap();
        let mut adventure = continent(1);
        adventure.reveal_landmarks(&[zone.savepoint.pos]);
        adventure.apply(&Command::Travel(zone.savepoint.pos)).unwrap();
        let view = explore(adventure).type_in("").reading.view.area();
        assert_eq!(view.joined(zone.area), view, "{}", zone.id);
    }
}

#[test]
fn a_flag_remarks_on_another_value_only_to_a_player_who_arrives_as_that() {
    let remark = say!("play-other-value", value = "2");
    let remark = remark.split('.').next().unwrap();
    assert!(explore(continent(1)).after("r sr r").contains(remark));
    assert!(!explore(continent(1)).after("r r r r sd pu l").contains(remark));
}

#[test]
fn a_zone_says_whether_it_has_kin_and_whether_it_lowers_the_push_limit() {
    let terrain = continent(1).terrain().clone();
    let zones = || terrain.continent().unwrap().lands.iter().flat_map(|it| &it.zones);
    for (has_kin, push_limit) in [(true, 1), (false, 1), (false, 2)] {
        let zone = zones().find(|it| it.room.kin == has_kin && it.room.push_limit == 1).unwrap();
        let mut adventure = continent(1);
        adventure.progress_mut().push_limit = push_limit;
        adventure.reveal_landmarks(&[zone.savepoint.pos]);
        adventure.apply(&Command::Travel(zone.savepoint.pos)).unwrap();
        let said = explore(adventure).after("");
        assert_eq!(said.contains(&say!("play-kin-rule")), has_kin);
        assert_eq!(said.contains(&say!("play-push-limit", limit = 1)), push_limit == 2);
    }
}

#[test]
fn points_that_fly_to_the_score_are_read_out() {
    let mut adventure = continent(1);
    let mill = beacon_named(&adventure, "The Mill");
    adventure.overworld_mut().teleport(mill.pos + Pos::new(0, 1), Value::TWO).unwrap();
    assert!(explore(adventure).after("u").contains(&say!("explore-gain", gain = "+256")));
}

#[test]
fn a_hunt_offers_help_with_its_hints_and_its_next_move() {
    let mut adventure = continent(1);
    let lands = &adventure.terrain().clone();
    let hunt = lands.continent().unwrap().lands.iter().find(|it| it.is_hunt()).unwrap();
    adventure.overworld_mut().teleport(hunt.entrance, hunt.ways[0].from.value).unwrap();
    let mut explorer = explore(adventure);
    let before = explorer.after("");
    assert!(before.contains("[help]") && !before.contains(&hunt.hints[0]), "{before}");
    assert!(explorer.after("help 1").contains(&hunt.hints[0]));
    assert!(explorer.after("help 2").contains(&next_move(hunt.ways[0].moves[0])));
    assert!(!explorer.after("travel 1 1").contains(&hunt.hints[0]));
}

#[test]
fn a_room_is_entered_restarted_left_and_won_in_words() {
    let mut explorer = explore(open_country(1));
    let inside = explorer.type_in("jr").reading;
    let room = explorer.with_adventure(|it| it.attempt().unwrap().room().clone());
    assert_eq!(inside.view.rows(), room.start.rows());
    let solution = room.official_moves();
    assert_ne!(explorer.type_in(&solution[0].to_string()).reading.view, inside.view);
    assert_eq!(explorer.type_in("restart").reading.view, inside.view);
    assert!(explorer.after("leave").contains(&format!("[enter] {}", say!("prompt-enter"))));
    let won = explorer.after(&format!("enter {}", notation(solution)));
    assert!(won.contains(&say!("win-title", title = &room.title)), "{won}");
    assert_eq!(explorer.with_adventure(|it| it.progress().rooms_won()), 1);
}

#[test]
fn a_blocked_order_ends_the_list_and_messages_that_went_by_are_kept() {
    let mut explorer = explore(open_country(1));
    let outcome = explorer.type_in("u z z r");
    let why = say!("denied-undo");
    assert_eq!(outcome.blocked, Some((3, Order::Press(Action::Undo), why)));
    assert_eq!(outcome.reading.view.player_pos(), Pos::ORIGIN);
    for typed in ["back", "1", "values", "help", "enter", "shop 0", "shop 1", "shop 9"] {
        assert!(explorer.type_in(typed).blocked.is_some(), "{typed}");
    }

    explorer.after("jr");
    let room = explorer.with_adventure(|it| it.attempt().unwrap().room().clone());
    let solution = room.official_moves();
    let outcome = explorer.type_in(&format!("{} l l l", notation(solution)));
    let title = say!("win-title", title = &room.title);
    assert!(!outcome.reading.says().any(|text| text.contains(&title)));
    let banner = outcome.earlier.iter().find(|(_, text)| text.contains(&title));
    assert_eq!(banner.unwrap().0, solution.len());
}

#[test]
fn hints_and_solutions_are_read_out_only_once_they_are_asked_for() {
    let mut adventure = journey(1);
    play_until(&mut adventure, |it| it.progress().rooms_won() == 3 && it.attempt().is_some());
    let room = adventure.attempt().unwrap().room().clone();
    let (hint, solution) = (&room.hints[0], notation(room.official_moves()));
    let mut explorer = explore(adventure);
    let unasked = explorer.after("") + &explorer.after("help") + &explorer.after("solution");
    for secret in [hint, &solution, &room.idea] {
        assert!(!unasked.contains(secret.as_str()), "{secret}");
    }
    assert!(explorer.after("help 1").contains(hint));
    assert!(explorer.after("help 2").contains(&say!("play-can-win", puzzle = "room")));
    let points = explorer.with_adventure(Adventure::points);
    assert!(explorer.after("solution 2").contains(&solution));
    assert_eq!(explorer.with_adventure(Adventure::points), points - room.solution_price());
    // A playback steps its own copy of the room, and a move goes back to the real one.
    assert_ne!(explorer.type_in("y").reading.view.rows(), room.start.rows());
    assert!(!explorer.after(&solution).contains(&solution));
    assert_eq!(explorer.with_adventure(|it| it.progress().rooms_won()), 4);
}

#[test]
fn a_place_is_played_where_it_lies_and_the_map_keeps_to_what_was_explored() {
    let first = journey(1);
    let pass = first.places().all().find(|it| it.role.is_pass()).unwrap().entry.clone();
    let key = pass.room.start.player_value().unwrap().get();
    let (adventure, inwards) = at_door(1, pass.id.as_str(), key.into());
    let mut explorer = explore(adventure);
    assert!(explorer.after("").contains(&say!("explore-lit-door")));
    let view = explorer.type_in(&inwards.to_string()).reading.view;
    explorer
        .with_adventure(|it| assert!(view.iter().all(|(pos, cell)| it.world().cell(pos) == cell)));
    let solution = notation(&explorer.with_adventure(place_solution));
    assert!(explorer.after(&solution).contains(&say!("win-title", title = &pass.room.title)));

    let (corner, rows) = explorer.type_in("map").reading.chart.unwrap();
    let explored = explorer.with_adventure(|it| it.progress().explored.clone());
    for (y, row) in (0..).zip(&rows) {
        for (x, symbol) in (0..).zip(row.chars()) {
            assert_eq!(symbol != ' ', explored.holds(corner + Pos::new(x, y)));
        }
    }
}

#[test]
fn a_save_in_the_midst_of_play_has_the_player_s_own_mode_and_pace() {
    let (store, mut adventure) = (empty_store(), open_country(1));
    adventure.apply(&Command::ToggleMode).unwrap();
    let mut explorer = Explorer::new(Session::new(adventure, Autosave::anew(&store, FIRST)));
    for (moves, typed) in (0..).zip(["", "su", "d"]) {
        explorer.after(typed);
        explorer.save().unwrap();
        let saved = store.load(FIRST, catalogue()).unwrap().saved.unwrap().progress().clone();
        assert_eq!((saved.mode, saved.relaxed, saved.moves), (Mode::Slide, false, moves));
    }
}

#[test]
fn hostiles_take_turns_and_show_what_they_mean_to_do() {
    let mut explorer = explore(adventure_on("@2 . . . !2"));
    let intent = say!("explore-intent", kind = "slide", way = "left");
    let said = explorer.after("r");
    assert!(said.contains(&intent) && said.contains(&say!("explore-deadly")), "{said}");
    assert!(explorer.type_in("").reading.view.cell(Pos::new(3, 0)).has_hostile());
    assert!(explorer.after("r").contains(&say!("defeat-by-merge", player = 2, hostile = 2)));
    explorer.check_against_the_window();
}

#[test]
fn the_summit_ends_on_its_page_and_the_wild_opens_its_rooms() {
    let mut adventure = open_country(1);
    play_until(&mut adventure, |it| it.inside() == Some(&it.summit().id()));
    let solution = notation(adventure.attempt().unwrap().room().official_moves());
    let mut explorer = explore(adventure);
    let page = explorer.after(&solution);
    assert!(page.contains(&say!("ending-title")) && page.contains(&say!("ending-undos")), "{page}");
    assert!(explorer.after("1").contains(&say!("prompt-map")));

    let mut adventure = crate::testing::with_wins(48);
    let mut portals = adventure.portals_in(crate::grid::Area::around(Pos::ORIGIN, 600));
    let wild = portals.find(|it| it.wild_room().is_some_and(|it| it.difficulty == 1)).unwrap();
    drop(portals);
    arrive_beside(&mut adventure, wild.pos, 2);
    let mut explorer = explore(adventure);
    explorer.after("r");
    assert_eq!(explorer.with_adventure(|it| it.inside().cloned()), Some(wild.id()));
}
