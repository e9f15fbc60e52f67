//! Random keys, clicks and touches through every screen, with reloads.
//! `FUZZ_SECONDS=600 cargo test monkey` runs it for longer.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use macroquad::miniquad::TouchPhase::{Cancelled, Ended, Moved, Started};

use super::*;

const STEPS: usize = 250;
/// Each run starts from one of these, so that a short one reaches them all.
const ENTRANCES: [&[&str]; 12] = [
    &["menu-continue"],
    &["menu-continue", "prompt-menu", "shop-title"],
    &["menu-continue", "prompt-menu", "journal-title"],
    &["home-new-or-other"],
    &["home-classic-and-versus", "classic-title"],
    &["home-classic-and-versus", "versus-title"],
    &["home-rooms", "editor-title"],
    &["home-rooms", "my-rooms-title"],
    &["home-rooms", "my-rooms-title", "kept-title"],
    &["home-rooms", "packs-title"],
    &["home-rooms", "daily-title"],
    &["settings-title"],
];

/// What only a confirmed action may change.
#[derive(Debug, PartialEq)]
struct Belongings {
    /// The adventure in play, by its slot and its seed.
    adventure: (u8, u64),
    /// Rewards less purchases. Only a purchase lowers it.
    banked: i64,
    /// By file. A solution may be added to a room after it was saved.
    rooms: BTreeMap<String, Option<(String, Vec<String>)>>,
    packs: BTreeMap<String, Vec<u8>>,
}

impl Belongings {
    fn of(app: &App, disk: &TestDisk) -> Belongings {
        let (store, adventure) = (&app.cx.store, app.home().adventure.as_ref().unwrap().get());
        let adventure = adventure.game.adventure().unwrap();
        let design = |name: &str| store.load_room(name).ok().map(|it| (it.title, it.start.rows()));
        let state = disk.state().files.clone();
        Belongings {
            adventure: (app.settings().slot, adventure.seed()),
            banked: adventure.progress().banked,
            rooms: store.room_names().into_iter().map(|it| (it.clone(), design(&it))).collect(),
            packs: state.into_iter().filter(|(name, _)| name.starts_with("packs/")).collect(),
        }
    }
}

fn furnished(seed: u64) -> (Arc<TestDisk>, Store) {
    let (disk, store) = empty_disk();
    let mut adventure = if seed.is_multiple_of(2) { well_travelled(seed) } else { journey(seed) };
    if adventure.rules().value_is_key {
        play_until(&mut adventure, |it| it.progress().rooms_won() > 1 && it.puzzle().is_none());
    }
    Autosave::anew(&store, FIRST).flush(&mut with_points(9000, adventure));
    for grid in ["@2 . 2 P", "@4 P", "P @2 . !4"] {
        store.save_room(&room("", grid), None).unwrap();
    }
    store.remove_room("room-2.toml").unwrap();
    (disk, store)
}

/// Also returns whether it could confirm something on a page.
fn random_input(app: &mut App, rng: &mut Rng) -> (Vec<Input>, bool) {
    let texts = app.texts();
    // Most points are on a text, as that is where the buttons are.
    let point = |rng: &mut Rng| match texts.choose(rng).filter(|_| rng.random_ratio(3, 4)) {
        Some((_, place)) => place.center() * app.cx.viewport.pixels_per_unit,
        None => vec2(rng.random_range(-9.0..1290.0), rng.random_range(-9.0..730.0)),
    };
    let (at, to, finger) = (point(rng), point(rng), rng.random_range(0..3));
    let usual = [Up, Down, Down, Left, Right, Enter, Enter, Escape].map(Key::Board);
    let all: Vec<_> = Key::all().collect();
    let key = *if rng.random_bool(0.5) { &usual[..] } else { &all }.choose(rng).unwrap();
    let [shift, ctrl, alt, logo] = [0; 4].map(|_| rng.random_ratio(1, 25));
    let [press, release] = stroke(key, KeyMods { shift, ctrl, alt, logo });
    let bindings = &app.cx.keyboard.bindings;
    let action = bindings.slot_for(key).map(|it| crate::ui::input::CONTROLS[it.control].action);
    // Left and right turn a dial, such as a room's place in a pack.
    let picks = matches!(action, Some(Action::Confirm | Action::Move(_))) || app.is_typing();
    match rng.random_range(0..20) {
        0..9 => (vec![press, release], picks),
        9 => (vec![press], picks),
        10..13 => (click(at).into(), true),
        13 | 14 => (vec![touch(finger, Started, at), touch(finger, Ended, at)], true),
        15 => (vec![touch(finger, Started, at), touch(finger, Moved, to)], false),
        16 => (vec![touch(finger, *[Ended, Cancelled].choose(rng).unwrap(), at)], true),
        17 => (vec![Input::RightClick(at), Input::Pointer(to), Input::RightRelease], false),
        18 => (vec![Input::Wheel(rng.random_range(-2.0..2.0)), Input::Typed('é')], false),
        _ => (vec![Input::Focus(false), Input::Focus(true)], false),
    }
}

fn run(seed: u64, seen: &mut BTreeSet<String>) {
    let ((disk, store), mut rng) = (furnished(seed), rng(seed));
    let mut app = start(&store, seed);
    app.choose(ENTRANCES[(seed / 2) as usize % ENTRANCES.len()]);
    let mut is_buying_a_move = false;
    for step in 0..STEPS {
        let (before, had_page) = (Belongings::of(&app, &disk), app.has_page());
        let mut may_confirm = false;
        if app.has_quit() || rng.random_ratio(1, 90) {
            assert_eq!(app.flush(), Ok(()));
            for slot in Slot::ALL {
                assert_eq!(store.load(slot, catalogue()).unwrap().damage, None);
            }
            app = start(&store, seed);
            assert_eq!(app.home().notice, None);
            assert_eq!(Belongings::of(&app, &disk), before);
        } else {
            let (inputs, picks) = random_input(&mut app, &mut rng);
            may_confirm = picks && had_page;
            app.send(inputs);
            let mut slices = 0..20;
            executor::work_while(|| slices.next().is_some());
            app.frame([].into_iter(), Viewport::default(), *[0.02, 0.5].choose(&mut rng).unwrap());
        }
        let after = Belongings::of(&app, &disk);
        // A move that was asked for on a page is paid for when the solver has found it.
        let may_pay = may_confirm || is_buying_a_move;
        is_buying_a_move =
            may_pay && app.playing().help.caption().is_some_and(|it| it == say!("play-thinking"));
        let is_kept = (after.adventure, &after.rooms, &after.packs)
            == (before.adventure, &before.rooms, &before.packs);
        assert!(may_confirm || is_kept, "step {step}: {before:?} became {after:?}");
        assert!(may_pay || after.banked >= before.banked, "step {step}: points were spent");
        seen.extend(app.texts().into_iter().map(|(text, _)| text));
        seen.extend((after.banked < before.banked).then(|| "a purchase".into()));
        seen.extend((after.rooms != before.rooms).then(|| "a change of rooms".into()));
    }
}

#[test]
fn no_input_panics_spoils_a_save_or_spends_anything_unconfirmed() {
    executor::go_inline();
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let (start, mut seen) = (Instant::now(), BTreeSet::new());
    let is_due =
        |&seed: &u64| seed < 2 * ENTRANCES.len() as u64 || start.elapsed().as_secs() < seconds;
    for seed in (0..).take_while(is_due) {
        println!("seed {seed}");
        run(seed, &mut seen);
    }
    let sights = [
        "classic-figure-score",
        "versus-figure-combo",
        "editor-figure-solver",
        "settings-controls",
        "prompt-leave",
        "a purchase",
        "a change of rooms",
    ];
    for sight in sights {
        assert!(seen.contains(&wording(sight)), "the monkey never came to {sight}");
    }
}
