//! Kills, damage and full disks.

use super::*;
use crate::worker::executor;

const SAVE: &str = "adventure-1.sav";
const BACKUP: &str = "adventure-1.bak";

/// Files of three autosaves, with the hash and length after each.
fn played() -> (State, Vec<(u64, usize)>) {
    let (disk, store) = TestDisk::with(State::default());
    let (mut adventure, mut autosave) = (open_country(1), Autosave::anew(&store, FIRST));
    let marks = ["u", "d r", "jr r"].map(|moves| {
        walk(&mut adventure, moves);
        let length = save(&store, &mut autosave, &mut adventure);
        (adventure.hash(), length)
    });
    (disk.snapshot(), marks.into())
}

fn hash_in(state: &State) -> Option<u64> {
    found(&TestDisk::with(state.clone()).1).saved.map(|it| it.hash())
}

/// Opens the save and quits at once, which makes any repair.
fn mended(store: &Store) -> Adventure {
    let (mut adventure, mut autosave) = resumed(store);
    autosave.flush(&mut adventure);
    adventure
}

/// Does this on a disk that dies after 0 steps, 1 step and so on. Returns the states that then load.
fn cut_at_every_step(
    start: &State,
    play: impl Fn(&Store) -> (Adventure, Autosave),
) -> Vec<Option<u64>> {
    executor::go_inline();
    let mut hashes = Vec::new();
    for steps in 0.. {
        let (disk, store) = TestDisk::with(State { steps_left: Some(steps), ..start.clone() });
        let (mut adventure, mut autosave) = play(&store);
        autosave.writer.note_change();
        autosave.flush(&mut adventure);
        hashes.push(hash_in(&disk.snapshot()));
        if autosave.writer.failure().is_none() {
            assert!(steps > 50 && hashes.last() == Some(&Some(adventure.hash())));
            break;
        }
        // The next session must be able to go on from there.
        disk.state().steps_left = None;
        let (mut adventure, mut autosave) = resumed(&store);
        adventure.apply(&Command::ToggleMode).unwrap();
        save(&store, &mut autosave, &mut adventure);
        let Found { saved, damage, .. } = found(&store);
        assert_eq!((damage, saved.unwrap().progress()), (None, adventure.progress()), "{steps}");
    }
    hashes.dedup();
    hashes
}

#[test]
fn a_write_cut_at_any_step_leaves_the_old_state_or_the_new() {
    let (sound, _) = played();
    let go_on = |store: &Store| {
        let (mut adventure, autosave) = resumed(store);
        walk(&mut adventure, "r");
        (adventure, autosave)
    };
    let start_again = |store: &Store| (open_country(2), Autosave::anew(store, FIRST));
    let mut starts = vec![State::default(), sound.clone()];
    for victims in [&[SAVE][..], &[BACKUP], &[SAVE, BACKUP]] {
        let mut damaged = sound.clone();
        for (&name, lost) in victims.iter().zip([3, 900]) {
            let file = damaged.files.get_mut(name).unwrap();
            file.truncate(file.len().saturating_sub(lost));
        }
        starts.push(damaged);
    }
    for (index, start) in starts.iter().enumerate() {
        let hashes = cut_at_every_step(start, go_on);
        assert_eq!((hashes.len(), hashes[0]), (2, hash_in(start)), "start {index}");
    }
    let hashes = cut_at_every_step(&sound, start_again);
    assert_eq!(hashes, [hash_in(&sound), Some(open_country(2).hash())]);
}

#[test]
fn any_damage_to_either_file_loses_nothing_and_is_told_and_kept_aside() {
    executor::go_inline();
    let (sound, marks) = played();
    let bytes = &sound.files[SAVE];
    let cuts = (0..bytes.len()).map(|length| bytes[..length].to_vec());
    let flips = (0..bytes.len())
        .map(|at| [&bytes[..at], &[bytes[at] ^ 2 << (at % 7)], &bytes[at + 1..]].concat());
    // A file that ends with a whole autosave is an earlier copy, and has its own test.
    let cuts = cuts.filter(|cut| marks.iter().all(|&(_, length)| length != cut.len()));
    for damaged in cuts.chain(flips).chain([[bytes, &[0; 99][..]].concat()]) {
        for (name, aside) in
            [(SAVE, "adventure-1-damaged-1.sav"), (BACKUP, "adventure-1-damaged-1.bak")]
        {
            let (disk, store) = TestDisk::with(sound.clone());
            disk.state().files.insert(name.into(), damaged.clone());
            assert!(found(&store).damage.unwrap().to_string().contains(aside));
            assert_eq!(mended(&store).hash(), marks[2].0);
            assert_eq!((found(&store).damage, hash_in(&disk.snapshot())), (None, Some(marks[2].0)));
            assert_eq!(disk.state().files[aside], damaged);
        }
    }
}

#[test]
fn a_copy_from_another_time_is_loaded_and_is_no_damage_and_the_backup_is_kept_aside() {
    let (sound, marks) = played();
    // The file that is shorter, its autosaves, those that load, and whether the two are told apart.
    let cases =
        [(SAVE, 0, 0, true), (SAVE, 1, 1, true), (BACKUP, 0, 2, true), (BACKUP, 1, 2, false)];
    for (name, kept, loaded, is_copy) in cases {
        let (disk, store) = TestDisk::with(sound.clone());
        disk.state().files.get_mut(name).unwrap().truncate(marks[kept].1);
        let backup = disk.state().files[BACKUP].clone();
        let Found { damage, copy_notice, .. } = found(&store);
        assert_eq!((damage, copy_notice.is_some()), (None, is_copy), "{name} {kept}");
        mended(&store);
        assert_eq!(hash_in(&disk.snapshot()), Some(marks[loaded].0));
        assert_eq!(disk.state().files.get("adventure-1-old-1.bak"), is_copy.then_some(&backup));
        assert_eq!(found(&store).report(), None);
    }
}

#[test]
fn either_missing_file_is_reported_and_made_good() {
    for name in [SAVE, BACKUP] {
        let (mut state, marks) = played();
        state.files.remove(name);
        let (disk, store) = TestDisk::with(state);
        let damage = found(&store).damage.unwrap().to_string();
        assert!(damage.starts_with(&say!("save-missing", file = name)));
        assert_eq!((mended(&store).hash(), disk.state().files.len()), (marks[2].0, 2));
    }
}

#[test]
fn an_import_takes_just_what_a_slot_would_load_of_a_file_cut_anywhere() {
    let (sound, marks) = played();
    for length in 0..=marks[2].1 {
        let cut = &sound.files[SAVE][..length];
        let alone = store_with(SAVE, cut).0.snapshot();
        let imported = import(cut, catalogue()).ok();
        assert_eq!(imported.as_ref().map(|it| it.adventure.hash()), hash_in(&alone), "{length}");
        let is_whole = marks.iter().any(|mark| mark.1 == length);
        assert!(imported.is_none_or(|it| it.damage.is_none() == is_whole), "{length}");
    }
}

#[test]
fn a_write_that_fails_leaves_no_part_of_its_file() {
    let (disk, store) = TestDisk::with(State { capacity: Some(30), ..State::default() });
    let mut autosave = Autosave::anew(&store, FIRST);
    autosave.flush(&mut open_country(1));
    assert!(autosave.writer.failure().is_some() && disk.state().files.is_empty());
}

#[test]
fn nonsense_with_a_true_checksum_in_both_files_loses_only_what_follows_it() {
    let (mut state, marks) = played();
    for bytes in state.files.values_mut() {
        let at = marks[1].1;
        bytes.splice(at..at, frame::seal(b"\x01\x63"));
    }
    assert_eq!(hash_in(&state), Some(marks[1].0));
}

#[test]
fn a_full_or_read_only_disk_keeps_the_old_save_and_the_game_catches_up_by_itself() {
    executor::go_inline();
    let (sound, marks) = played();
    let used = 2 * marks[2].1;
    let faults = [0, 9, 70].map(|room| State { capacity: Some(used + room), ..sound.clone() });
    for fault in faults.into_iter().chain([State { is_read_only: true, ..sound.clone() }]) {
        let (disk, store) = TestDisk::with(fault);
        let (mut adventure, mut autosave) = resumed(&store);
        let mut pass_a_second = |adventure: &mut Adventure, moves: &str| {
            walk(adventure, moves);
            moves.split_whitespace().for_each(|_| autosave.writer.note_change());
            for _ in 0..2 {
                autosave.update(adventure, 0.5);
                executor::work_while(|| true);
            }
            autosave.writer.failure().is_some()
        };
        assert_eq!(["r d d r", "", "r"].map(|it| pass_a_second(&mut adventure, it)), [true; 3]);
        assert_eq!((hash_in(&disk.snapshot()), found(&store).damage), (Some(marks[2].0), None));
        let files = disk.state().files.clone();
        *disk.state() = State { files, ..State::default() };
        assert!(!pass_a_second(&mut adventure, ""));
        assert_eq!(hash_in(&disk.snapshot()), Some(adventure.hash()));
    }
}

#[test]
fn files_that_vanish_or_change_in_mid_game_and_a_write_that_panics_are_made_good() {
    let mishaps: [fn(&mut State); 4] = [
        |state| state.files.clear(),
        |state| state.files.get_mut(SAVE).unwrap().truncate(20),
        |state| state.files.get_mut(BACKUP).unwrap().push(1),
        |state| state.panics_once = true,
    ];
    for mishap in mishaps {
        let (disk, store) = TestDisk::with(played().0);
        let (mut adventure, mut autosave) = resumed(&store);
        mishap(&mut disk.state());
        walk(&mut adventure, "r");
        save(&store, &mut autosave, &mut adventure);
        assert_eq!(found(&store).damage, None);
        assert_eq!(everything(&mut loaded(&store)), everything(&mut adventure));
    }
}

#[test]
fn a_newer_format_or_terrain_in_either_file_is_refused() {
    let terrain = frame::encode(&[format::Record::Begin { seed: 1, terrain_version: 99 }]);
    for newer in [
        b"PWRWALK\x1a\x63\0\0\0what is to come".to_vec(),
        [frame::header(Format::V1), terrain].concat(),
    ] {
        for names in [&[SAVE][..], &[SAVE, BACKUP]] {
            let (disk, store) = TestDisk::with(played().0);
            disk.state().files.extend(names.iter().map(|&name| (name.into(), newer.clone())));
            let refusal = store.load(FIRST, catalogue()).err().unwrap();
            assert_eq!(refusal.gist(), format!("save-unusable {SAVE} save-newer"));
        }
    }
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let (folder, store) = store_in_folder();
    for name in [SAVE, "settings.toml"] {
        std::fs::write(folder.path().join(name), frame::header(Format::V1)).unwrap();
        let file = std::fs::File::options().write(true).open(folder.path().join(name)).unwrap();
        file.set_len(1 << 30).unwrap();
    }
    let damage = found(&store).damage.unwrap().to_string();
    assert!(damage.contains(&say!("save-too-large", mebibytes = 512)));
    let too_large = Fault::Damaged(message!("save-too-large", mebibytes = 1));
    assert_eq!(store.load_settings(), Err(too_large));
}

#[test]
fn a_second_copy_of_the_game_can_write_nothing_until_the_first_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Store::new(Some(folder.path().into())).unwrap());
    save(&first, &mut Autosave::anew(&first, FIRST), &mut open_country(1));
    assert_eq!(second.claim().unwrap_err().id, "save-in-use");
    let mut intruder = Autosave::anew(&second, FIRST);
    intruder.flush(&mut open_country(2));
    assert_eq!(intruder.writer.failure(), Some(&message!("save-other-copy")));
    assert_eq!(loaded(&second).seed(), 1);
    drop(first);
    assert!(second.claim().is_ok());
}

#[test]
fn damaged_settings_give_a_notice_and_are_kept_aside() {
    let cases: [(&[u8], &str); 6] = [
        (b"", "it is empty"),
        (b"slot = 1\nmusic_volume = ", "line 2"),
        (b"slot = 1\nmusic_volum = 3", "music_volum: there is no such setting"),
        (b"theme = 'pink'", "theme: must be \"light\" or \"dark\""),
        (b"music_volume = 101", "music_volume: must be a whole number from 0 to 100"),
        (b"\xc3\x28", "not UTF-8"),
    ];
    for (bytes, cause) in cases {
        let (disk, store) = store_with("settings.toml", bytes);
        let (mut file, notice) = SettingsFile::open(&store, |_| Ok(()));
        assert!(notice.as_ref().unwrap().to_string().contains(cause), "{notice:?}");
        assert_eq!(*file.get(), Settings::default());
        for slot in [2, 3] {
            file.change(|settings| settings.slot = slot);
            file.flush();
        }
        assert_eq!((store.load_settings().unwrap().0.slot, disk.state().files.len()), (3, 2));
        assert_eq!(disk.state().files["settings-damaged-1.toml"], bytes);
    }
}

#[test]
fn newer_settings_are_left_alone() {
    let (disk, store) = store_with("settings.toml", "format = 2\nsmell = 1");
    let before = disk.state().files.clone();
    let (mut file, notice) = SettingsFile::open(&store, |_| Ok(()));
    file.change(|settings| settings.slot = 2);
    file.flush();
    assert!(notice.unwrap().to_string().contains(&say!("save-newer")));
    assert_eq!(disk.state().files, before);
}
