//! Slots, warnings and quitting.

use super::*;
use crate::ui::screens::UnsavedScreen;

fn seeds(store: &Store) -> [Option<u64>; 3] {
    Slot::ALL.map(|slot| Some(store.load(slot, catalogue()).unwrap().saved?.seed()))
}

#[test]
fn another_seed_takes_another_slot_and_replaces_an_adventure_only_when_asked() {
    let (disk, store) = empty_disk();
    let launch = |seed, keys: &[KeyCode]| {
        let mut app = start(&store, seed);
        keys.iter().for_each(|&key| app.tap(&[key]));
        app.flush().unwrap();
        let adventure = app.adventure();
        (adventure.seed(), adventure.progress().moves)
    };
    assert_eq!(launch(1, &[Enter, Right]), (1, 1));
    assert_eq!(launch(2, &[Enter]), (1, 1));
    assert_eq!(launch(2, &[Down, Enter, Down, Enter, Enter]), (2, 0));
    assert_eq!(launch(3, &[Enter]), (2, 0), "the last one played is continued");
    assert_eq!(launch(3, &[Down, Enter, Up, Enter, Enter]), (1, 1));
    assert_eq!(launch(3, &[Down, Enter, Enter, Down, Enter, Enter]), (1, 1));
    assert_eq!(seeds(&store), [Some(1), Some(2), None]);
    let old = disk.state().files["adventure-1.sav"].clone();
    assert_eq!(launch(3, &[Down, Enter, Enter, Down, Enter, Down, Enter, Enter]), (3, 0));
    assert_eq!(seeds(&store), [Some(3), Some(2), None]);
    assert_eq!(disk.state().files["adventure-1-old-1.sav"], old);
}

#[test]
fn a_ruined_save_is_kept_aside_and_a_newer_one_is_passed_over() {
    let cases = [
        (&b"garbage"[..], say!("save-not-a-save"), "adventure-1-damaged-1.sav"),
        (b"PWRWALK\x1a\x04\0\0\0", say!("save-newer"), "adventure-1.sav"),
    ];
    for (bytes, told, kept_as) in cases {
        let (disk, store) = store_with("adventure-1.sav", bytes);
        let mut app = start(&store, 1);
        assert!(app.home().notice.as_ref().unwrap().contains(&told));
        app.tap(&[Enter, Right]);
        app.flush().unwrap();
        assert_eq!(disk.state().files[kept_as], bytes);
        assert_eq!(start(&store, 1).adventure().progress().moves, 1);
    }
}

#[test]
fn while_nothing_can_be_saved_the_game_warns_plays_on_and_will_not_drop_the_adventure_unasked() {
    let (disk, store) = TestDisk::with(State { is_read_only: true, ..State::default() });
    let mut app = start(&store, 1);
    app.tap(&[Enter, Right]);
    app.until(|app| app.save_failure().is_some());
    app.wait(5.0);
    app.tap(&[Right, H, Down, Enter, Down, Enter, Enter]);
    let cause = app.save_failure().unwrap();
    assert_eq!(app.home().notice, Some(say!("home-stays-open", cause)));
    app.quit();
    assert!(!app.has_quit() && app.page::<UnsavedScreen>().is_some());
    disk.state().is_read_only = false;
    app.until(|app| app.save_failure().is_none());
    assert_eq!(saved_in(&store, 1).progress().moves, 2);
}

#[test]
fn a_panic_on_a_worker_is_shown() {
    let (disk, store) = empty_disk();
    let mut app = resumed(&store, journey(1));
    app.settle();
    disk.state().panics_once = true;
    app.tap(&[Right]);
    app.until(|app| app.toast().is_some_and(|it| it.contains("on fire")));
    app.flush().unwrap();
}
