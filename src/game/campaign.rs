//! The built-in rooms, in the order of their portals.

use std::sync::{Arc, LazyLock};

use crate::room::Room;
use crate::world::{CAMPAIGN_PORTALS, CHAPTER_LENGTH};

pub const CHAPTERS: [&str; CAMPAIGN_PORTALS / CHAPTER_LENGTH] = [
    "Doubling",
    "Halving",
    "Signs and Zeros",
    "Chests and Convoys",
    "Membranes",
    "Hostiles",
    "Shifting",
    "The Ascent",
];

pub struct Entry {
    /// The file's name in `puzzles/`. Saves know a room by it, so it must never change.
    pub id: &'static str,
    pub room: Arc<Room>,
}

macro_rules! puzzles {
    ($($id:literal),* $(,)?) => {
        [$(($id, include_str!(concat!("../../puzzles/", $id, ".toml")))),*]
    };
}

const FILES: [(&str, &str); CAMPAIGN_PORTALS] = puzzles![
    "1-1-two-and-two",
    "1-2-elbow-room",
    "1-3-matchmaker",
    "1-4-light-lunch",
    "1-5-the-quarry",
    "1-6-second-helpings",
    "2-1-cut-to-fit",
    "2-2-tunnel-vision",
    "2-3-trading-places",
    "2-4-crash-diet",
    "2-5-the-well",
    "2-6-wallflowers",
    "3-1-blank-slate",
    "3-2-cancelled",
    "3-3-soft-ground",
    "3-4-turncoat",
    "3-5-salt-and-pepper",
    "3-6-leave-no-trace",
    "4-1-piggy-bank",
    "4-2-hands-off",
    "4-3-freight",
    "4-4-double-negative",
    "4-5-out-of-pocket",
    "4-6-convoy",
    "5-1-members-only",
    "5-2-red-letter",
    "5-3-gray-veins",
    "5-4-smuggler",
    "5-5-letterbox",
    "5-6-landfill",
    "6-1-cork",
    "6-2-follow-me",
    "6-3-bait",
    "6-4-blind-date",
    "6-5-hired-help",
    "6-6-overfed",
    "7-1-head-start",
    "7-2-brakes",
    "7-3-beneath-notice",
    "7-4-three-doors",
    "7-5-laps",
    "7-6-roundabout",
    "8-1-border-crossing",
    "8-2-red-handed",
    "8-3-toll-road",
    "8-4-last-orders",
    "8-5-out-of-the-frying-pan",
    "8-6-the-summit",
];

pub fn rooms() -> &'static [Entry] {
    static ROOMS: LazyLock<[Entry; CAMPAIGN_PORTALS]> = LazyLock::new(|| {
        FILES.map(|(id, text)| Entry {
            id,
            room: Arc::new(Room::parse(text).expect("built-in rooms are tested")),
        })
    });
    &*ROOMS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::Mechanic::{self, *};
    use crate::rules::MoveKind;

    fn chapters() -> impl Iterator<Item = &'static [Entry]> {
        rooms().chunks(CHAPTER_LENGTH)
    }

    #[test]
    fn the_list_is_the_puzzles_folder() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles")).unwrap();
        let mut files: Vec<_> = folder.map(|file| file.unwrap().file_name()).collect();
        files.sort();
        let listed = rooms().iter().map(|entry| format!("{}.toml", entry.id));
        assert_eq!(files, listed.map(std::ffi::OsString::from).collect::<Vec<_>>());
    }

    #[test]
    fn every_room_states_its_idea_and_has_a_hint_and_a_title_of_its_own() {
        let mut titles = std::collections::HashSet::new();
        for Entry { id, room } in rooms() {
            assert!(room.source.to_lowercase().starts_with("# the idea: "), "{id}");
            assert!(!room.hint.is_empty() && titles.insert(&room.title), "{id}");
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
            &Mechanic::ALL,
        ];
        for (chapter, subject) in chapters().zip(subjects) {
            for Entry { id, room } in chapter {
                assert!(room.teaches.iter().any(|it| subject.contains(it)), "{id}");
            }
            assert!(chapter.is_sorted_by_key(|entry| entry.room.difficulty), "{}", chapter[0].id);
        }
    }

    #[test]
    fn a_room_allows_every_move_that_has_been_taught() {
        let taught_in = [1, 2, 7, 4];
        for (number, chapter) in (1..).zip(chapters()) {
            let taught = MoveKind::ALL.into_iter().zip(taught_in).filter(|&(_, at)| at <= number);
            let taught: Vec<_> = taught.map(|(kind, _)| kind).collect();
            chapter.iter().for_each(|entry| assert_eq!(entry.room.allow, taught, "{}", entry.id));
        }
    }

    #[test]
    fn all_five_difficulties_are_used_and_few_solutions_are_unproved() {
        let count =
            |holds: &dyn Fn(&Room) -> bool| rooms().iter().filter(|it| holds(&it.room)).count();
        assert!((1..=5).all(|level| count(&|room| room.difficulty == level) > 0));
        assert!(count(&|room| room.difficulty >= 3) >= 20);
        assert!(count(&|room| room.best_known) <= 10);
    }
}
