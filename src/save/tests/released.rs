//! What each release stored must open whole, for good. That release wrote these files, and the answers
//! beside them.

use super::*;
use crate::grid::zobrist::mix;
use crate::room::Room;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");

fn text(release: u8, name: &str) -> String {
    std::fs::read_to_string(format!("{DATA}/release-{release}/{name}")).unwrap()
}

fn released(release: u8) -> Store {
    Store::new(Some(format!("{DATA}/release-{release}").into())).unwrap()
}

/// Redoes and then undoes all that it can, in the room and then outside, and digests each position.
fn history(mut adventure: Adventure) -> String {
    let (mut counts, mut digest) = ([0, 0], 0);
    for _ in 0..=usize::from(adventure.inside().is_some()) {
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

fn recorded_history(release: u8, file: &str) -> String {
    let table = text(release, "histories.tsv");
    table.lines().find_map(|line| line.strip_prefix(&format!("{file}\t"))).unwrap().into()
}

#[test]
fn each_adventure_opens_with_its_whole_history_and_keeps_it_when_saved_again() {
    for (release, slot) in [1, 2].into_iter().flat_map(|release| Slot::ALL.map(|it| (release, it)))
    {
        let load = |store: &Store| store.load(slot, catalogue()).unwrap().saved.unwrap();
        let (store, copy) = (released(release), empty_store());
        Autosave::anew(&copy, slot).flush(&mut load(&store));
        let expected = recorded_history(release, &format!("adventure-{}", slot.0));
        assert_eq!([history(load(&store)), history(load(&copy))], [expected.as_str(); 2]);
    }
}

#[test]
fn the_ending_and_its_wild_rooms_are_kept() {
    let adventure = released(1).load(Slot(2), catalogue()).unwrap().saved.unwrap();
    assert!(adventure.has_ended() && adventure.wild_rooms().len() == 2);
    assert_eq!(adventure.rooms_summary(), "48 of 48 + 1 wild");
}

#[test]
fn each_classic_game_opens_with_its_whole_history() {
    for size in [2, 4, 8] {
        let mut game = released(1).load_classic(size).unwrap().saved.unwrap().game;
        let redos = std::iter::from_fn(|| game.redo()).count();
        let (mut undos, mut digest) = (0, 0);
        while game.undo() {
            undos += 1;
            digest =
                game.now().board.cells().iter().fold(digest, |it, &rank| mix(it) ^ u64::from(rank));
        }
        let expected = recorded_history(1, &format!("classic-{size}x{size}"));
        assert_eq!(format!("{redos}\t{undos}\t{digest:016x}"), expected);
    }
}

#[test]
fn the_settings_keep_every_value_and_rebound_key() {
    let written = toml::Table::try_from(released(1).load_settings().unwrap().0).unwrap();
    for (key, value) in text(1, "settings.toml").parse::<toml::Table>().unwrap() {
        assert_eq!(written[&key], value, "{key}");
    }
}

#[test]
fn the_draft_the_saved_room_and_its_code_are_as_they_were_written() {
    let (draft, name) = DraftFile::open(&released(1)).1.unwrap().unwrap();
    let written = format!("# A draft of {}\n{}", name.unwrap(), draft.to_text());
    assert_eq!(written, text(1, "draft.toml"));
    let saved = text(1, "rooms/room-1.toml");
    assert_eq!(released(1).load_room("room-1.toml").unwrap().to_text(), saved);
    assert_eq!(Room::from_code(&text(1, "room-code.txt")).unwrap().to_text(), saved);
}

#[test]
fn the_journeys_stand_in_a_place_after_a_regrowth_and_in_the_wild() {
    let [in_place, regrown, in_wild] =
        Slot::ALL.map(|slot| released(2).load(slot, catalogue()).unwrap().saved.unwrap());
    assert!(in_place.visit().unwrap().attempt.run().moves == 3 && in_place.overworld().can_redo());
    let mut notes = regrown.overworld().notes().iter();
    assert!(notes.any(|(_, note)| matches!(note, crate::game::Note::Regrown(_))));
    assert_eq!(in_wild.terrain().land(in_wild.playfield().player_pos()).id, "wild");
}

#[test]
fn the_pack_its_solved_marks_and_a_pw2_code_open_whole() {
    let (pack, (solved, notice)) =
        (released(2).load_pack("pack-1.toml").unwrap(), SolvedRooms::open(&released(2)));
    assert_eq!(pack.to_file().unwrap(), text(2, "packs/pack-1.toml").as_bytes());
    let first_room = &catalogue().pack("journey").chapters[0].rooms[0].room;
    let rooms =
        [first_room, pack.rooms[0].room.as_ref().unwrap(), pack.rooms[1].room.as_ref().unwrap()];
    assert_eq!(rooms.map(|it| solved.best(&it.puzzle_key())), [Some(10), Some(3), None]);
    assert_eq!(notice, None);
    let of_code = Room::from_code(&text(2, "room-code.txt")).unwrap();
    assert_eq!(of_code.source, text(2, "room-of-code.toml"));
}

#[test]
fn the_draft_keeps_its_undo_its_redo_and_its_half_typed_title() {
    let (room, name) = DraftFile::open(&released(2)).1.unwrap().unwrap();
    let (_, mut restored, notice) = DraftHistoryFile::open(&released(2), room);
    assert_eq!((name.as_deref(), notice), (Some("room-2.toml"), None));
    assert_eq!(restored.half_typed.unwrap().text, "Café au lait");
    restored.draft.redo();
    let mut grids = restored.draft.room.start.rows();
    while restored.draft.undo() {
        grids.extend(restored.draft.room.start.rows());
    }
    assert_eq!(grids, ["# # # P", "@4 # # P", "@4 . # P", "@4 . . P"]);
}
