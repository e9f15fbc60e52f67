use std::fs;

use rand::RngExt;
use tempfile::TempDir;

use super::store::read;
use super::*;
use crate::game::{Adventure, Command};
use crate::testing::*;

fn empty_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Some(folder.path().join("data"))).unwrap();
    (folder, store)
}

/// Saves, and returns the file's length.
fn save(store: &Store, autosave: &mut Autosave, adventure: &mut Adventure) -> usize {
    autosave.note_change();
    autosave.flush(adventure);
    assert_eq!(autosave.failure(), None);
    fs::metadata(store.path()).unwrap().len() as usize
}

/// Everything that a save must keep, undo and redo included.
fn everything(adventure: &mut Adventure) -> impl PartialEq + std::fmt::Debug + use<> {
    let attempts: Vec<_> = (adventure.attempts.iter_mut())
        .map(|(id, attempt)| (id.clone(), attempt.state().clone(), attempt.take_patch(true)))
        .collect();
    let overworld = (adventure.overworld.take_patch(true), adventure.overworld.surroundings());
    (overworld, attempts, adventure.progress.clone(), adventure.inside.clone(), adventure.hash())
}

#[test]
fn quitting_anywhere_resumes_exactly_there() {
    for seed in 0..8 {
        let (_folder, store) = empty_store();
        let (mut rng, mut adventure) = (rng(seed), well_travelled(seed));
        let mut autosave = Autosave::anew(&store);
        win_first_room(&mut adventure);
        for round in 0..40 {
            for _ in 0..rng.random_range(0..30) {
                _ = adventure.apply(&random_command(&mut rng, &adventure));
            }
            save(&store, &mut autosave, &mut adventure);
            let mut loaded = store.load().unwrap().unwrap();
            assert_eq!(
                everything(&mut loaded.adventure),
                everything(&mut adventure),
                "seed {seed}"
            );
            if round % 3 == 0 {
                autosave = Autosave::resume(&store, &mut loaded);
                adventure = loaded.adventure;
            }
        }
    }
}

#[test]
fn a_room_won_and_entered_again_between_two_saves_starts_afresh() {
    let (_folder, store) = empty_store();
    let (mut adventure, mut autosave) = (Adventure::new(1), Autosave::anew(&store));
    walk(&mut adventure, "jr r");
    adventure.apply(&Command::Undo).unwrap();
    save(&store, &mut autosave, &mut adventure);
    solve_room(&mut adventure, 0);
    adventure.apply(&Command::Enter).unwrap();
    save(&store, &mut autosave, &mut adventure);
    let mut loaded = store.load().unwrap().unwrap().adventure;
    assert_eq!(everything(&mut loaded), everything(&mut adventure));
}

#[test]
fn a_wild_room_that_was_entered_is_kept_as_it_was_even_after_its_win() {
    let (_folder, store) = empty_store();
    let (mut adventure, mut autosave) = (with_wins(48), Autosave::anew(&store));
    let portal = adventure.nearest_unsolved().unwrap();
    arrive_beside(&mut adventure, portal.pos, 2);
    walk(&mut adventure, "r");
    // No generator would make this, so it can only have come from the save.
    let room = std::sync::Arc::new(room("title = 'Of Old'", "@2 P"));
    adventure.apply(&Command::EnterWild(room.clone())).unwrap();
    walk(&mut adventure, "r");
    save(&store, &mut autosave, &mut adventure);
    let mut loaded = store.load().unwrap().unwrap().adventure;
    loaded.apply(&Command::Enter).unwrap();
    assert_eq!(
        (loaded.attempt().unwrap().room(), loaded.title_of(portal)),
        (&room, "Of Old".into())
    );
}

#[test]
fn a_long_game_saves_as_cheaply_as_a_new_one() {
    let (_folder, store) = empty_store();
    let (mut adventure, mut autosave) = (Adventure::new(1), Autosave::anew(&store));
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
fn a_write_cut_at_any_byte_leaves_the_save_before_it() {
    let (_folder, store) = empty_store();
    let (mut adventure, mut autosave) = (Adventure::new(1), Autosave::anew(&store));
    walk(&mut adventure, "r");
    let (sound, hash) = (save(&store, &mut autosave, &mut adventure), adventure.hash());
    walk(&mut adventure, "jr r");
    save(&store, &mut autosave, &mut adventure);
    let bytes = fs::read(store.path()).unwrap();
    for cut in sound..bytes.len() {
        assert_eq!(read(&bytes[..cut]).unwrap().adventure.hash(), hash, "cut at {cut}");
    }

    fs::write(store.path(), &bytes[..bytes.len() - 1]).unwrap();
    let mut loaded = store.load().unwrap().unwrap();
    let mut autosave = Autosave::resume(&store, &mut loaded);
    walk(&mut loaded.adventure, "u");
    save(&store, &mut autosave, &mut loaded.adventure);
    let again = store.load().unwrap().unwrap();
    assert_eq!((again.adventure.hash(), again.unread), (loaded.adventure.hash(), 0));
}

#[test]
fn a_failed_write_is_reported_and_made_good_by_the_next() {
    let (folder, store) = empty_store();
    let (mut adventure, mut autosave) = (Adventure::new(1), Autosave::anew(&store));
    let obstacle = folder.path().join("data");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    walk(&mut adventure, "r");
    autosave.flush(&mut adventure);
    assert!(autosave.failure().is_some());
    fs::remove_file(obstacle).unwrap();
    autosave.flush(&mut adventure);
    assert_eq!(autosave.failure(), None);
    assert_eq!(store.load().unwrap().unwrap().adventure.hash(), adventure.hash());
}

#[test]
fn what_is_not_a_save_of_this_version_is_refused_by_name() {
    let fault = |bytes: &[u8]| read(bytes).err().unwrap().to_string();
    assert_eq!(fault(b""), "it is damaged (it does not start like a Powerwalk save)");
    assert_eq!(fault(b"PWRWALK\x1a\x01\0\0\0"), "it is damaged (its first entry is missing)");
    assert!(fault(b"PWRWALK\x1a\x02\0\0\0").contains("newer version"));
}

#[test]
fn a_save_of_format_1_keeps_what_status_does_not_show() {
    let bytes = include_bytes!("../../tests/data/save-format-1/adventure.sav");
    let adventure = read(bytes).unwrap().adventure;
    let (progress, attempt) = (&adventure.progress, adventure.attempt().unwrap());
    assert_eq!(attempt.moves(), moves("u r u r d d r r u r r"));
    assert!(attempt.can_redo() && progress.room("1-6-second-helpings").move_bought);
    assert_eq!(progress.room("7-1-head-start").best_run, moves("u jr jd r"));
    assert!(progress.learnt.contains("shop") && progress.explored.holds(adventure.summit().pos));
    assert_eq!((adventure.wild_rooms.len(), progress.stats.undos), (1, 1));
}

#[test]
fn a_second_copy_of_the_game_is_kept_out() {
    let (_folder, store) = empty_store();
    let lock = store.lock().unwrap();
    assert!(matches!(store.lock(), Err(SaveError::InUse(_))));
    drop(lock);
    assert!(store.lock().is_ok());
}
