use std::path::Path;

use strum::VariantArray;

use super::*;
use crate::grid::zobrist;
use crate::room::Mechanic::{self, *};
use crate::rules::MoveKind;
use crate::testing::{catalogue, open_country_rooms};

fn chapters() -> impl Iterator<Item = &'static Chapter> {
    catalogue().pack("open-country").chapters.iter()
}

fn read(files: &[(&str, &str)]) -> Result<Catalogue, String> {
    Catalogue::read(files.iter().map(|&(path, text)| (Path::new(path), text)))
}

#[test]
fn a_room_is_one_file_and_one_line_and_a_mistake_names_its_file() {
    let room = ("new.toml", "grid = '@2 P'");
    let manifest = ("packs/mine.toml", "[[chapters]]\nland = 'ice'\nrooms = ['new']");
    let catalogue = read(&[manifest, room]).unwrap();
    assert_eq!(catalogue.pack("mine").entries().next(), catalogue.room("new"));

    let mistake = |files: &[_]| read(files).err().unwrap();
    assert_eq!(mistake(&[manifest]), "packs/mine.toml: there is no room \"new\"");
    assert!(mistake(&[("bad.toml", "grid = '@2'")]).starts_with("bad.toml: line 1"));
    assert!(mistake(&[room, ("more/new.toml", room.1)]).contains("the same name"));
}

#[test]
fn a_manifest_adds_notes_to_a_room_and_to_its_text() {
    let room = ("old.toml", "hint = 'Old.'\ngrid = '@2 . P'");
    let manifest =
        |id| format!("chapters = []\n[notes.{id}]\nidea = 'I.'\nhints = ['A.', 'B.']\nlure = 'r'");
    let catalogue = read(&[("packs/mine.toml", &manifest("old")), room]).unwrap();
    let noted = crate::room::Room::parse(&catalogue.room("old").unwrap().room.source).unwrap();
    assert_eq!((noted.idea.as_str(), noted.hints.len(), noted.lure.is_some()), ("I.", 2, true));
    assert!(read(&[("packs/mine.toml", &manifest("new")), room]).is_err());
}

#[test]
fn notes_replace_only_what_they_name() {
    let room = ("old.toml", "idea = 'Own.'\nhint = 'Old.'\nlure = 'r'\ngrid = '@2 . P'");
    let manifest = ("packs/mine.toml", "chapters = []\n[notes.old]\nhints = ['New.']");
    let catalogue = read(&[manifest, room]).unwrap();
    let noted = &catalogue.room("old").unwrap().room;
    assert_eq!(
        (&*noted.idea, &*noted.hints.concat(), noted.lure.is_some()),
        ("Own.", "New.", true)
    );
}

#[test]
fn a_chapter_is_tied_to_its_land_by_id_wherever_it_stands() {
    let chapter = |land| format!("[[chapters]]\nland = '{land}'\nrooms = []\n");
    let manifest = ["ice", "meadow", "quarry"].map(chapter).concat();
    let catalogue = read(&[("packs/mine.toml", &manifest)]).unwrap();
    let lands: Vec<_> = catalogue.pack("mine").journey_chapters().map(|it| it.land.id).collect();
    assert_eq!(lands, ["meadow", "quarry", "ice"]);
    assert!(read(&[("packs/mine.toml", &chapter("moon"))]).is_err());
}

#[test]
fn a_player_s_manifest_and_a_built_in_one_refuse_each_other_s_keys() {
    let chapter = "[[chapters]]\ntitle = 'One'\nrooms = []\n";
    for extra in ["land = 'ice'", "crown = 'a'", "places = []", "[notes]"] {
        let error = PlayerPack::read(format!("{chapter}{extra}").as_bytes(), None).unwrap_err();
        assert_eq!(error.cause.id, "room-unknown-word", "{extra}");
    }
    let built_in = |extra| read(&[("packs/mine.toml", &format!("{chapter}land = 'ice'\n{extra}"))]);
    assert!(built_in("").is_ok() && built_in("[files]").is_err());
}

#[test]
fn every_room_is_in_a_pack_or_a_land() {
    for entry in catalogue().rooms() {
        let mut packed = catalogue().packs.values().flat_map(Pack::entries);
        let is_in_land = Catalogue::drawn_land_of(&entry.id).is_some();
        assert!(is_in_land || packed.any(|it| it == entry), "{}", entry.id);
    }
}

/// Saves know these rooms by id, and hold winning runs for them.
#[test]
fn open_country_keeps_its_released_ids_and_texts() {
    let text = |id| {
        let path = Path::new("open-country").join(format!("{id}.toml"));
        Catalogue::built_in_files().find(|it| it.0 == path).unwrap().1
    };
    let texts = open_country_rooms().iter().flat_map(|it| [it.id.as_str(), text(&it.id)]);
    let digest = texts.flat_map(str::bytes).fold(0, |hash, it| zobrist::mix(hash) ^ u64::from(it));
    assert_eq!((open_country_rooms().len(), digest), (48, 0x8665_a804_b84e_9c93));
}

#[test]
fn every_room_states_its_idea_and_has_a_hint_and_a_title_of_its_own() {
    let mut titles = std::collections::HashSet::new();
    for Entry { id, room } in catalogue().rooms() {
        assert!(!room.idea.is_empty() || room.source.starts_with("# The idea: "), "{id}");
        assert!(!room.hints.is_empty() && titles.insert(&room.title), "{id}");
    }
}

#[test]
fn each_chapter_keeps_to_its_subject_and_grows_harder() {
    let subjects: [&[Mechanic]; 8] = [
        &[Merge],
        &[Split],
        &[Negative, Zero],
        &[Chest, Limit, Push],
        &[Membrane],
        &[Hostile],
        &[Shift],
        Mechanic::VARIANTS,
    ];
    for (chapter, subject) in chapters().zip(subjects) {
        for Entry { id, room } in &chapter.rooms {
            assert!(room.teaches.iter().any(|it| subject.contains(it)), "{id}");
        }
        assert!(chapter.rooms.is_sorted_by_key(|it| it.room.difficulty), "{}", chapter.title());
    }
}

#[test]
fn a_room_allows_every_move_that_has_been_taught() {
    let taught_in = [1, 2, 7, 4];
    for (number, chapter) in (1..).zip(chapters()) {
        let taught = MoveKind::ALL.into_iter().zip(taught_in).filter(|&(_, at)| at <= number);
        let taught: Vec<_> = taught.map(|(kind, _)| kind).collect();
        chapter.rooms.iter().for_each(|entry| assert_eq!(entry.room.allow, taught, "{}", entry.id));
    }
}

#[test]
fn all_five_difficulties_are_used_and_few_solutions_are_unproved() {
    let count = |holds: &dyn Fn(&Room) -> bool| {
        open_country_rooms().iter().filter(|it| holds(&it.room)).count()
    };
    assert!((1..=5).all(|level| count(&|room| room.difficulty == level) > 0));
    assert!(count(&|room| room.difficulty >= 3) >= 20);
    assert!(count(&|room| room.best_known) <= 10);
}
