//! What the first release stored must open whole, for good. That release wrote these files, and
//! the answers beside them.

use super::*;
use crate::grid::zobrist::mix;
use crate::room::Room;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/release-1");

fn text(name: &str) -> String {
    std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

fn released() -> Store {
    Store::new(Some(FOLDER.into())).unwrap()
}

/// Redoes and then undoes all that it can, in the room and then outside, and digests each position.
fn history(mut adventure: Adventure) -> String {
    let (mut counts, mut digest) = ([0, 0], 0);
    for _ in 0..=usize::from(adventure.inside.is_some()) {
        for (count, command) in counts.iter_mut().zip([Command::Redo, Command::Undo]) {
            while adventure.apply(&command).is_ok() {
                *count += 1;
                digest = mix(digest ^ adventure.hash()) ^ adventure.points() as u64;
            }
        }
        _ = adventure.apply(&Command::Leave);
    }
    format!("{}\t{}\t{digest:016x}", counts[0], counts[1])
}

fn recorded_history(file: &str) -> String {
    let table = text("histories.tsv");
    table.lines().find_map(|line| line.strip_prefix(&format!("{file}\t"))).unwrap().into()
}

#[test]
fn each_adventure_opens_with_its_whole_history_and_keeps_it_when_saved_again() {
    for slot in Slot::ALL {
        let load = |store: &Store| store.load(slot, catalogue()).unwrap().saved.unwrap();
        let (expected, copy) = (recorded_history(&format!("adventure-{}", slot.0)), empty_store());
        Autosave::anew(&copy, slot).flush(&mut load(&released()));
        assert_eq!([history(load(&released())), history(load(&copy))], [expected.as_str(); 2]);
    }
}

#[test]
fn the_ending_and_its_wild_rooms_are_kept() {
    let adventure = released().load(Slot(2), catalogue()).unwrap().saved.unwrap();
    assert!(adventure.has_ended() && adventure.wild_rooms.len() == 2);
    assert_eq!(adventure.rooms_summary(), "48 of 48 + 1 wild");
}

#[test]
fn each_classic_game_opens_with_its_whole_history() {
    for size in [2, 4, 8] {
        let mut game = released().load_classic(size).unwrap().saved.unwrap().game;
        let redos = std::iter::from_fn(|| game.redo()).count();
        let (mut undos, mut digest) = (0, 0);
        while game.undo() {
            undos += 1;
            digest =
                game.now().board.cells().iter().fold(digest, |it, &rank| mix(it) ^ u64::from(rank));
        }
        assert_eq!(
            format!("{redos}\t{undos}\t{digest:016x}"),
            recorded_history(&format!("classic-{size}x{size}"))
        );
    }
}

#[test]
fn the_settings_keep_every_value_and_rebound_key() {
    let written = toml::Table::try_from(released().load_settings().unwrap().0).unwrap();
    for (key, value) in text("settings.toml").parse::<toml::Table>().unwrap() {
        assert_eq!(written[&key], value, "{key}");
    }
}

#[test]
fn the_draft_the_saved_room_and_its_code_are_as_they_were_written() {
    let (draft, name) = DraftFile::open(&released()).1.unwrap().unwrap();
    assert_eq!(format!("# A draft of {}\n{}", name.unwrap(), draft.to_text()), text("draft.toml"));
    let rooms = [
        released().load_room("room-1.toml").unwrap(),
        Room::from_code(&text("room-code.txt")).unwrap(),
    ];
    assert_eq!(rooms.map(|room| room.to_text()), [text("rooms/room-1.toml").as_str(); 2]);
}
