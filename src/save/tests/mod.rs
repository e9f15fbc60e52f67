mod faults;
mod journey;
mod released;

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

pub use super::test_disk::{State, TestDisk, empty_store};

use super::format::Format;
use super::recovery::Found;
use super::*;
use crate::game::{Adventure, Command};
use crate::grid::{Cell, Grid, Pos, Value};
use crate::testing::*;
use crate::world::Terrain;

pub const FIRST: Slot = Slot(1);
pub const FORMAT_1: &[u8] = include_bytes!("../../../tests/data/save-format-1/adventure-1.sav");

/// The payloads of a save's frames.
pub fn payloads(bytes: &[u8]) -> Vec<Vec<u8>> {
    frame::split(bytes).unwrap().payloads.into_iter().map(Vec::from).collect()
}

/// A save of these payloads, with true checksums.
pub fn sealed(payloads: &[Vec<u8>]) -> Vec<u8> {
    sealed_like(FORMAT_1, payloads)
}

/// The same, in the format of another save.
pub fn sealed_like(original: &[u8], payloads: &[Vec<u8>]) -> Vec<u8> {
    let frames = payloads.iter().flat_map(|payload| frame::seal(payload));
    original[..frame::HEADER_BYTES].iter().copied().chain(frames).collect()
}

pub fn store_with(name: &str, bytes: impl Into<Vec<u8>>) -> (Arc<TestDisk>, Store) {
    TestDisk::with(State { files: [(name.into(), bytes.into())].into(), ..State::default() })
}

/// It is in a real folder, which lasts as long as the first of the two.
pub fn store_in_folder() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Some(folder.path().into())).unwrap();
    (folder, store)
}

/// Saves, and returns the file's length.
pub fn save(store: &Store, autosave: &mut Autosave, adventure: &mut Adventure) -> usize {
    autosave.writer.note_change();
    autosave.flush(adventure);
    assert_eq!(autosave.writer.failure(), None);
    store.disk.length("adventure-1.sav").unwrap().unwrap() as usize
}

fn found(store: &Store) -> Found<Adventure> {
    store.load(FIRST, catalogue()).unwrap()
}

fn loaded(store: &Store) -> Adventure {
    found(store).saved.unwrap()
}

/// What is saved, or else a new adventure.
fn resumed(store: &Store) -> (Adventure, Autosave) {
    Autosave::resume(found(store), || open_country(1))
}

/// What comes back from a new save of it.
pub fn reloaded(adventure: &mut Adventure) -> Adventure {
    let store = empty_store();
    save(&store, &mut Autosave::anew(&store, FIRST), adventure);
    loaded(&store)
}

/// Everything that a save must keep, undo and redo included.
fn everything(adventure: &mut Adventure) -> impl PartialEq + std::fmt::Debug + use<> {
    let states: Vec<_> = adventure.attempts().map(|attempt| attempt.state().clone()).collect();
    let rooms = adventure.take_room_patches(|_| true).into_iter().map(|(id, it)| (id, it.1));
    let rooms = (rooms.collect::<Vec<_>>(), states, adventure.inside().cloned());
    let overworld = (adventure.take_overworld_patch(true), adventure.overworld().surroundings());
    (overworld, rooms, adventure.progress().clone(), adventure.hash())
}

#[test]
fn quitting_anywhere_resumes_exactly_there() {
    for seed in 0..8 {
        let store = empty_store();
        let (mut rng, mut adventure) = (rng(seed), well_travelled(seed));
        let mut autosave = Autosave::anew(&store, FIRST);
        win_first_room(&mut adventure);
        for round in 0..40 {
            for _ in 0..rng.random_range(0..30) {
                _ = adventure.apply(&random_command(&mut rng, &adventure));
            }
            save(&store, &mut autosave, &mut adventure);
            assert_eq!(everything(&mut loaded(&store)), everything(&mut adventure), "seed {seed}");
            if round % 3 == 0 {
                (adventure, autosave) = resumed(&store);
            }
        }
    }
}

#[test]
fn a_room_won_and_entered_again_between_two_saves_starts_afresh() {
    let store = empty_store();
    let (mut adventure, mut autosave) = (open_country(1), Autosave::anew(&store, FIRST));
    walk(&mut adventure, "jr r");
    adventure.apply(&Command::Undo).unwrap();
    save(&store, &mut autosave, &mut adventure);
    solve_room(&mut adventure, 0);
    adventure.apply(&Command::Enter).unwrap();
    save(&store, &mut autosave, &mut adventure);
    assert_eq!(everything(&mut loaded(&store)), everything(&mut adventure));
}

#[test]
fn a_wild_room_that_was_entered_is_kept_as_it_was_even_after_its_win() {
    let mut adventure = with_wins(48);
    let portal = adventure.nearest_unsolved().unwrap();
    arrive_beside(&mut adventure, portal.pos, 2);
    walk(&mut adventure, "r");
    // No generator would make this, so it can only have come from the save.
    let room = Arc::new(room("title = 'Of Old'", "@2 P"));
    adventure.apply(&Command::EnterWild(room.clone())).unwrap();
    walk(&mut adventure, "r");
    let mut loaded = reloaded(&mut adventure);
    loaded.apply(&Command::Enter).unwrap();
    assert_eq!(loaded.attempt().unwrap().room(), &room);
    assert_eq!(loaded.title_of(portal), "Of Old");
}

#[test]
fn a_long_game_saves_as_cheaply_as_a_new_one() {
    let store = empty_store();
    let (mut adventure, mut autosave) = (open_country(1), Autosave::anew(&store, FIRST));
    let mut bytes_for_a_move_after = |detour: &str| {
        walk(&mut adventure, detour);
        let before = save(&store, &mut autosave, &mut adventure);
        walk(&mut adventure, "u");
        save(&store, &mut autosave, &mut adventure) - before
    };
    let (early, late) = (bytes_for_a_move_after(""), bytes_for_a_move_after(&"du".repeat(50_000)));
    // Three counters grow from one byte to five.
    assert!(early < 64 && late <= early + 12, "{early} bytes, then {late}");
}

#[test]
fn a_hundred_thousand_steps_can_be_undone_after_quitting() {
    let mut adventure = open_country(1);
    walk(&mut adventure, &"ud".repeat(50_000));
    let mut adventure = reloaded(&mut adventure);
    assert_eq!(std::iter::from_fn(|| adventure.apply(&Command::Undo).ok()).count(), 100_000);
    assert_eq!(adventure.hash(), open_country(1).hash());
}

#[test]
fn moves_are_blocked_at_the_world_s_edge_and_a_game_there_is_saved() {
    for (x, y, outwards) in [(1, 1, "r d"), (-1, -1, "l u")] {
        let (mut adventure, mut rng) = (open_country(1), rng(1));
        let corner = Pos::new(x * Terrain::EDGE, y * Terrain::EDGE);
        adventure.overworld_mut().teleport(corner, Value::TWO).unwrap();
        for _ in 0..2000 {
            let mv = if rng.random() {
                *moves(outwards).choose(&mut rng).unwrap()
            } else {
                random_move(&mut rng)
            };
            let at_edge = !Terrain::holds(adventure.playfield().player_pos().step(mv.dir));
            assert!(adventure.apply(&Command::Move(mv)).is_err() || !at_edge);
        }
        let mut last_cell = open_country(1);
        let mut edge = (0..).map(|along| corner - Pos::new(0, y * along));
        let free = edge.find(|&pos| last_cell.world().cell(pos) == Cell::EMPTY).unwrap();
        last_cell.overworld_mut().teleport(free, Value::TWO).unwrap();
        let refusal = last_cell.apply(&Command::Move(moves(outwards)[0])).unwrap_err();
        assert_eq!(refusal.to_string(), "A wall is in the way");
        assert_eq!(everything(&mut reloaded(&mut adventure)), everything(&mut adventure));
    }
}

#[test]
fn a_save_of_format_1_keeps_what_status_does_not_show() {
    let adventure = import(FORMAT_1, catalogue()).unwrap().adventure;
    let (progress, attempt) = (adventure.progress(), adventure.attempt().unwrap());
    assert_eq!(attempt.moves(), moves("u r u r d d r r u r r"));
    assert!(attempt.can_redo() && progress.room(&"1-6-second-helpings".into()).move_bought);
    assert_eq!(progress.room(&"7-1-head-start".into()).best_run, moves("u jr jd r"));
    assert!(progress.retired_tips.contains("shop"));
    assert!(progress.explored.holds(adventure.summit().pos));
    assert_eq!((adventure.wild_rooms().len(), progress.stats.undos), (1, 1));
}
