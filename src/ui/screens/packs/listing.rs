//! What a pack's pages list, whether it is built in or a player's.

use std::collections::BTreeSet;

use crate::content::{Entry, Pack, PlayerPack, RoomId};
use crate::room::one_line;
use crate::ui::screens::listed_room::ListedRoom;
use crate::ui::stack::Context;

#[derive(Clone)]
pub struct Listing {
    pub title: String,
    pub author: String,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone)]
pub struct Chapter {
    pub title: String,
    pub rooms: Vec<Result<ListedRoom, BrokenRoom>>,
    /// They join the list once found in an adventure, or once the chapter's other rooms are solved.
    secrets: Vec<ListedRoom>,
}

/// A chapter's index, and a room's within it.
pub type Position = (usize, usize);

#[derive(Clone)]
pub struct BrokenRoom {
    pub name: String,
    pub mistake: String,
}

impl Listing {
    /// `found` are the rooms that the player's adventures have come upon.
    pub fn built_in(title: String, pack: &Pack, found: &BTreeSet<RoomId>, cx: &Context) -> Listing {
        let chapters = pack.chapters.iter().map(|chapter| {
            let listed = |entry: &Entry| ListedRoom::new(entry.room.clone());
            let is_known = |it: &&Entry| found.contains(&it.id) || listed(it).best(cx).is_some();
            let (known, secrets): (Vec<_>, Vec<_>) =
                chapter.places.iter().flat_map(|it| &it.secret).partition(is_known);
            let open = chapter.rooms.iter().chain(&chapter.crown).chain(known);
            Chapter {
                title: chapter.title(),
                rooms: open.map(listed).map(Ok).collect(),
                secrets: secrets.into_iter().map(listed).collect(),
            }
        });
        Listing { title, author: String::new(), chapters: chapters.collect() }
    }

    /// Adds the secret rooms of each chapter whose other rooms are all solved.
    pub fn reveal_secrets(&mut self, cx: &Context) {
        for Chapter { rooms, secrets, .. } in &mut self.chapters {
            if !secrets.is_empty() && rooms.iter().flatten().all(|it| it.best(cx).is_some()) {
                rooms.extend(secrets.drain(..).map(Ok));
            }
        }
    }

    pub fn has_secrets(&self) -> bool {
        self.chapters.iter().any(|chapter| !chapter.secrets.is_empty())
    }

    pub fn room(&self, (chapter, index): Position) -> Option<&ListedRoom> {
        self.chapters[chapter].rooms[index].as_ref().ok()
    }

    /// In their order.
    pub fn unsolved(&self, cx: &Context) -> Vec<Position> {
        let chapters = self.chapters.iter().enumerate();
        let all =
            chapters.flat_map(|(chapter, it)| (0..it.rooms.len()).map(move |at| (chapter, at)));
        all.filter(|&it| self.room(it).is_some_and(|room| room.best(cx).is_none())).collect()
    }

    /// Where the player has got to among these unsolved rooms: one that is under way, or else the first.
    pub fn furthest_on(&self, unsolved: &[Position], cx: &Context) -> Option<Position> {
        let is_under_way =
            |&&position: &&Position| self.room(position).is_some_and(|it| it.is_under_way(cx));
        unsolved.iter().rfind(is_under_way).or(unsolved.first()).copied()
    }

    pub fn of(pack: &PlayerPack) -> Listing {
        let PlayerPack { title, author, rooms, .. } = pack;
        let chapters = rooms.chunk_by(|a, b| a.chapter == b.chapter).map(|run| {
            let title = if run[0].chapter.is_empty() { title } else { &run[0].chapter };
            let rooms = run.iter().map(|it| match &it.room {
                Ok(room) => Ok(ListedRoom::new(room.clone())),
                Err(why) => Err(BrokenRoom { name: one_line(&it.name), mistake: why.to_string() }),
            });
            Chapter { title: title.clone(), rooms: rooms.collect(), secrets: Vec::new() }
        });
        Listing { title: title.clone(), author: author.clone(), chapters: chapters.collect() }
    }
}

/// Such as "3 of 15 solved".
pub fn progress(chapters: &[Chapter], cx: &Context) -> String {
    let rooms = || chapters.iter().flat_map(|chapter| &chapter.rooms);
    let solved = rooms().flatten().filter(|it| it.best(cx).is_some()).count();
    say!("packs-progress", solved, rooms = rooms().count())
}
