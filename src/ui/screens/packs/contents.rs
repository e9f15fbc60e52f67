//! What a pack's pages list, whether it is built in or a player's.

use crate::content::{Pack, PlayerPack};
use crate::room::one_line;
use crate::ui::screens::listed_room::ListedRoom;
use crate::ui::stack::Context;

#[derive(Clone)]
pub struct Contents {
    pub title: String,
    pub author: String,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone)]
pub struct Chapter {
    pub title: String,
    pub rooms: Vec<Result<ListedRoom, BrokenRoom>>,
}

#[derive(Clone)]
pub struct BrokenRoom {
    pub name: String,
    pub mistake: String,
}

impl Contents {
    pub fn built_in(title: &str, pack: &Pack) -> Contents {
        let chapters = pack.chapters.iter().map(|chapter| Chapter {
            title: chapter.title.clone(),
            rooms: chapter.all_rooms().map(|it| Ok(ListedRoom::new(it.room.clone()))).collect(),
        });
        Contents { title: title.into(), author: String::new(), chapters: chapters.collect() }
    }

    pub fn of(pack: &PlayerPack) -> Contents {
        let chapters = pack.rooms.chunk_by(|a, b| a.chapter == b.chapter).map(|run| Chapter {
            title: if run[0].chapter.is_empty() { &pack.title } else { &run[0].chapter }.clone(),
            rooms: (run.iter())
                .map(|it| match &it.room {
                    Ok(room) => Ok(ListedRoom::new(room.clone())),
                    Err(error) => {
                        Err(BrokenRoom { name: one_line(&it.name), mistake: error.to_string() })
                    }
                })
                .collect(),
        });
        Contents {
            title: pack.title.clone(),
            author: pack.author.clone(),
            chapters: chapters.collect(),
        }
    }
}

/// Such as "3 of 15 solved".
pub fn progress(chapters: &[Chapter], cx: &Context) -> String {
    let rooms = || chapters.iter().flat_map(|chapter| &chapter.rooms);
    let solved = rooms().flatten().filter(|it| it.best(cx).is_some()).count();
    format!("{solved} of {} solved", rooms().count())
}
