//! "My rooms": the pages that list the player's room files.

use super::menu::{self, Choice, Menu, back, menu, row};
use crate::room::Room;
use crate::save::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    List,
    /// Each number is a place on the shelf.
    Room(usize),
    Remove(usize),
    /// The draft has unsaved work, and this room or a blank one would replace it.
    Discard(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Play(usize),
    /// Asks first, if that would drop unsaved work.
    Edit(Option<usize>),
    Discard(Option<usize>),
    Share(usize),
    Remove(usize),
    Paste,
    OpenDraft,
    SaveDraft,
    ShareDraft,
    /// Puts the room that came by a link on the shelf.
    Keep,
}

/// A file's name, with its title and summary or else its mistake.
type Entry = (String, Result<(String, String), String>);

/// As last surveyed.
#[derive(Default)]
pub struct Shelf {
    entries: Vec<Entry>,
    place: String,
    /// Shown in place of the page's usual words, until the next choice.
    pub news: Option<String>,
}

impl Shelf {
    pub fn survey(&mut self, store: &Store) {
        let describe = |name: String| {
            (store.load_room(&name).map(|room| (room.title.clone(), summary(&room))), name)
        };
        self.entries = store
            .room_names()
            .into_iter()
            .map(describe)
            .map(|(about, name)| (name, about))
            .collect();
        self.place = store.rooms_place();
    }

    pub fn name(&self, index: usize) -> &str {
        self.entries.get(index).map_or("", |(name, _)| name)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|(it, _)| it == name)
    }

    pub fn menu(&self, page: Page) -> Menu {
        let order = |label, order| row(label, "", Choice::Shelf(order));
        let blurb = |usual: String| self.news.clone().unwrap_or(usual);
        match (page, if let Page::Room(index) = page { self.entries.get(index) } else { None }) {
            (Page::Room(index), Some((name, about))) => {
                let uses = [
                    ("Play", Order::Play(index)),
                    ("Edit", Order::Edit(Some(index))),
                    ("Copy its code", Order::Share(index)),
                ];
                let uses =
                    uses.into_iter().filter(|_| about.is_ok()).map(|(label, it)| order(label, it));
                let rows =
                    uses.chain([row("Remove", "", Page::Remove(index).open()), back()]).collect();
                match about {
                    Ok((title, summary)) => menu(title, blurb(format!("{name} · {summary}")), rows),
                    Err(mistake) => menu(name, mistake.clone(), rows),
                }
            }
            (Page::Remove(index), _) => {
                let blurb = format!("{} will move to the folder old-rooms.", self.name(index));
                menu(
                    "Remove this room?",
                    blurb,
                    vec![back(), order("Remove it", Order::Remove(index))],
                )
            }
            (Page::Discard(next), _) => {
                let rows = vec![
                    order("Go to the draft", Order::OpenDraft),
                    order("Discard it", Order::Discard(next)),
                    back(),
                ];
                menu(
                    "Discard your draft?",
                    "The editor holds changes that are not in My rooms.",
                    rows,
                )
            }
            _ => {
                let entry = |(index, (name, about)): (usize, &Entry)| match about {
                    Ok((title, summary)) => row(title, summary, Page::Room(index).open()),
                    Err(mistake) => row(name, mistake, Page::Room(index).open()).flagged(),
                };
                let rest = [
                    order("Make a new room", Order::Edit(None)),
                    order("Paste a room code", Order::Paste),
                    back(),
                ];
                let rows = self.entries.iter().enumerate().map(entry).chain(rest).collect();
                menu(
                    "My rooms",
                    blurb(format!(
                        "They earn no adventure points, and are kept in {}.",
                        self.place
                    )),
                    rows,
                )
            }
        }
    }
}

impl Page {
    pub fn open(self) -> Choice {
        Choice::Open(menu::Page::Shelf(self))
    }
}

fn summary(room: &Room) -> String {
    let author =
        if room.author.is_empty() { String::new() } else { format!(" · by {}", room.author) };
    match &room.solution {
        Some(_) => format!("difficulty {}{author}", room.difficulty),
        None => format!("no solution{author}"),
    }
}
