//! Lists open where the player is, lead on after a win, and can always be left.

use super::*;
use crate::ui::menu::{back, menu, row};

#[test]
fn a_win_leads_to_the_next_unsolved_room_in_whatever_chapter() {
    let file = |name: &str, value| {
        format!("{name} = \"title = '{name}'\\nsolution = 'r'\\ngrid = '@{value} P'\"\n")
    };
    let text = "[[chapters]]\ntitle = 'One'\nrooms = ['A', 'B']\n[[chapters]]\ntitle = 'Two'\nrooms = ['C']\n[files]\n".to_owned()
        + &[file("A", 2), file("B", 4), file("C", 8)].concat();
    let mut app = App::in_pack(empty_store(), PlayerPack::read(text.as_bytes(), None).unwrap());
    app.choose(&["One", "B"]);
    for next in ["@8 P", "@2 P"] {
        app.win();
        app.choose(&["prompt-next-room"]);
        assert_eq!(app.board(), next);
    }
    app.win();
    app.choose(&["prompt-go-on"]);
    assert!(app.shows("One") && app.shows(say!("packs-progress", solved = 2, rooms = 2)));
}

#[test]
fn rooms_counts_an_adventure_s_wins_and_opens_on_the_first_room_that_is_left() {
    let adventure = journey_until(|it| it.progress().rooms_won() == 25);
    let mut rooms =
        catalogue().pack("journey").chapters.iter().flat_map(|it| it.rooms.iter().chain(&it.crown));
    let next = rooms.find(|it| !adventure.record(&it.id).won).unwrap();
    let mut app = in_adventure(adventure);
    app.choose(&["prompt-menu", "pause-home", "home-rooms", "packs-title"]);
    // Each secret room that the bot has found makes the list longer.
    assert!((listed_at_first()..listed_at_first() + 17).any(|rooms| app.shows(say!(
        "packs-progress",
        solved = 25,
        rooms
    ))));
    app.tap(&[Enter; 3]);
    assert_eq!(app.playing().game.puzzle_file(), Some(&next.room));
}

#[test]
fn a_secret_room_is_listed_once_it_is_found_or_its_chapter_is_solved() {
    let meadow = &catalogue().pack("journey").chapters[0];
    let (open, secrets) =
        (meadow.rooms.len() + 1, meadow.all_rooms().count() - meadow.rooms.len() - 1);
    let meadow_shows = |app: &mut App, solved: usize, rooms: usize| {
        app.choose(&["home-rooms", "packs-title", "packs-journey", "land-meadow"]);
        assert!(app.shows(say!("packs-progress", solved, rooms)), "{:?}", app.texts());
    };

    let mut app = start(&empty_store(), 1);
    meadow_shows(&mut app, 0, open);
    for _ in 0..open {
        app.tap(&[Enter]);
        app.win();
    }
    app.tap(&[L]);
    assert!(app.shows(say!("packs-progress", solved = open, rooms = open + secrets)));

    let adventure = journey_until(|it| it.findings().any(|it| it.label == say!("kind-secret")));
    let won = adventure.progress().rooms_won();
    assert!(won < open);
    let mut app = in_adventure(adventure);
    app.tap(&[H]);
    meadow_shows(&mut app, won, open + 1);
}

#[test]
fn the_journal_and_fast_travel_open_where_the_player_stands() {
    let mut adventure = journey_until(|it| it.progress().rooms_won() == 30);
    let portal =
        adventure.court_portals(1).filter(|&it| adventure.record_of(it).won).nth(2).unwrap();
    adventure.apply(&Command::Travel(portal.pos)).unwrap();
    let title = adventure.title_of(portal);
    let mut app = in_adventure(adventure);
    app.tap(&[J, Enter, Enter]);
    assert!(app.shows(&title) && app.shows(say!("journal-solution")));
    app.tap(&[Escape, Escape, Escape, G]);
    assert!(app.shows(&title));
    app.tap(&[Enter]);
    assert!(app.shows(say!("denied-already-there")));
}

#[test]
fn every_part_of_a_long_list_has_a_row_of_its_own_and_a_way_back() {
    for size in [vec2(390.0, 780.0), vec2(780.0, 390.0), vec2(1280.0, 720.0)] {
        let viewport = Viewport::new(size, 1.0, 1.0);
        for length in 1..45 {
            let rows = (0..length).map(|_| row("Item", "", ())).chain([back()]);
            let list = menu("List", "", rows.collect());
            for selected in 0..=length {
                let mut canvas = Canvas::new();
                canvas.begin(viewport, Default::default());
                canvas.transcript = Some(Vec::new());
                list.draw(&mut canvas, selected);
                let texts = canvas.transcript.unwrap();
                let spot =
                    |words: &str| texts.iter().find(|it| it.0 == words).map(|it| it.1.center());
                let at = spot("Item").and(spot(&say!("back"))).expect("both are shown");
                let in_list = || Some(list.row_at(viewport, selected, at)?.0);
                assert_eq!(list.way_out_at(viewport, selected, at).or_else(in_list), Some(length));
            }
        }
    }
}
