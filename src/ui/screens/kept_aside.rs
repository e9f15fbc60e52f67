//! Lists the files that were kept aside, and brings them back, hands them over or deletes them.

use std::error::Error;

use chrono::Timelike;

use super::adventure_summary::{progress, summary};
use crate::content::PlayerPack;
use crate::grid::Area;
use crate::room::{Room, decode};
use crate::save::{self, KeptFile, KeptKind};
use crate::ui::host::HostRequest;
use crate::ui::menu::{Menu, back, menu, question, row};
use crate::ui::stack::{Context, HasPages, News, Pages, Screen, Transition, pages_getters};
use crate::words::sentences;

pub struct KeptAsideScreen {
    things: Vec<Thing>,
    pages: Pages<Page>,
}

/// A file, and what it holds in the player's terms.
struct Thing {
    file: KeptFile,
    label: String,
    /// A sentence for its page, or nothing.
    about: String,
}

/// Each number is an index into the list of things.
#[derive(Clone, Copy)]
pub enum Page {
    List,
    Thing(usize),
    Delete(usize),
}

pub enum Choice {
    Open(Page),
    BringBack(usize),
    Download(usize),
    Delete(usize),
}

impl Thing {
    fn of(file: KeptFile, cx: &Context) -> Thing {
        let if_damaged = match &file.kind {
            KeptKind::Other(words) => {
                return Thing { label: words.into(), file, about: String::new() };
            }
            KeptKind::Adventure => say!("kept-damaged-adventure"),
            KeptKind::Room => say!("kept-damaged-room"),
            KeptKind::Draft => say!("kept-damaged-draft"),
            KeptKind::Pack => say!("kept-damaged-pack"),
        };
        let (label, about) = describe(&file, cx)
            .unwrap_or_else(|why| (if_damaged, say!("kept-about-damage", cause = why.to_string())));
        Thing {
            label: if file.is_backup() { say!("kept-backup", label) } else { label },
            file,
            about,
        }
    }

    fn blurb(&self) -> String {
        let file = self.file.name();
        let whence = self.file.last_changed.map_or(say!("kept-file", file), |it| {
            let time = format!("{:02}:{:02}", it.hour(), it.minute());
            say!("kept-dated-file", file, date = it.date().to_string(), time)
        });
        sentences([&self.about, &whence])
    }
}

/// Its label, and a sentence about it.
fn describe(file: &KeptFile, cx: &Context) -> Result<(String, String), Box<dyn Error>> {
    let bytes = cx.store.read_kept(file)?;
    Ok(match file.kind {
        KeptKind::Adventure => {
            let save::Import { adventure, damage } = save::import(&bytes, cx.catalogue)?;
            let moves = adventure.progress().moves;
            let about = say!("kept-about-adventure", adventure = summary(&adventure), moves);
            (progress(&adventure), sentences([about, sentences(damage)]))
        }
        KeptKind::Pack => {
            let pack = PlayerPack::read(&bytes, None)?;
            let rooms = pack.rooms.len();
            (say!("kept-pack", title = pack.title), say!("kept-about-pack", rooms))
        }
        _ => {
            let Room { title, start, .. } = Room::parse_draft(&decode(&bytes)?)?;
            let Area { width, height, .. } = start.area();
            let about = say!("kept-about-room", width, height);
            match file.kind {
                KeptKind::Draft => (say!("kept-draft", title), about),
                _ => (say!("kept-room", title), about),
            }
        }
    })
}

impl KeptAsideScreen {
    pub fn new(cx: &Context) -> KeptAsideScreen {
        let things = cx.store.kept_files().into_iter().map(|file| Thing::of(file, cx)).collect();
        KeptAsideScreen { things, pages: Pages::overlay(Page::List) }
    }

    /// The file stays where it is. A room or a pack goes back to the byte, with its comments and any
    /// mistake, so that it can be mended.
    fn bring_back(&mut self, index: usize, cx: &Context) -> Result<Transition, Box<dyn Error>> {
        let file = &self.things[index].file;
        let bytes = cx.store.read_kept(file)?;
        let draft = (file.kind == KeptKind::Draft).then(|| cx.store.read_kept_draft(file));
        Ok(Transition::HomeWith(match (&file.kind, draft) {
            (_, Some(Ok(draft))) => News::OpenDraft(draft.into()),
            (KeptKind::Adventure, _) => News::Import(save::import(&bytes, cx.catalogue)?.into()),
            (KeptKind::Pack, _) => {
                cx.store.save_pack(&bytes, None)?;
                self.pages.tell(say!("kept-pack-is-back"));
                return Ok(Transition::Stay);
            }
            _ => News::ShowMyRoom(cx.store.add_room_file(&bytes)?),
        }))
    }

    fn delete(&mut self, index: usize, cx: &Context) {
        self.pages = Pages::overlay(Page::List);
        self.pages.select(index);
        match cx.store.delete_kept(&self.things[index].file) {
            Ok(()) => _ = self.things.remove(index),
            Err(why) => self.pages.tell(say!("kept-not-deleted", cause = why.to_string())),
        }
    }
}

impl Screen for KeptAsideScreen {}

impl HasPages for KeptAsideScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        match page {
            Page::List => {
                let thing_row = |(index, thing): (usize, &Thing)| {
                    let date = thing.file.last_changed.map(|it| it.date().to_string());
                    row(&thing.label, date.unwrap_or_default(), Choice::Open(Page::Thing(index)))
                };
                let rows = self.things.iter().enumerate().map(thing_row).chain([back()]).collect();
                let usual = match self.things.len() {
                    0 => say!("kept-nothing"),
                    _ => say!("kept-blurb"),
                };
                menu(say!("kept-title"), self.pages.feedback_or(usual), rows)
            }
            Page::Thing(index) => {
                let thing = &self.things[index];
                let is_known = !matches!(thing.file.kind, KeptKind::Other(_));
                let rows = vec![
                    row(say!("kept-bring-back"), "", Choice::BringBack(index)).shown_if(is_known),
                    row(say!("kept-download"), "", Choice::Download(index))
                        .shown_if(cx.host.can_pass_files()),
                    row(say!("kept-delete"), "", Choice::Open(Page::Delete(index))),
                    back(),
                ];
                menu(&thing.label, self.pages.feedback_or(thing.blurb()), rows)
            }
            Page::Delete(index) => {
                let blurb = say!("kept-delete-blurb", label = &self.things[index].label);
                question(say!("kept-delete-title"), blurb)
                    .no(say!("menu-keep-it"))
                    .yes(say!("kept-delete-it"), Choice::Delete(index))
            }
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match choice {
            Choice::Open(page) => self.pages.open(page, cx),
            Choice::BringBack(index) => match self.bring_back(index, cx) {
                Ok(transition) => return transition,
                Err(why) => self.pages.tell(say!("kept-not-brought-back", cause = why.to_string())),
            },
            Choice::Download(index) => {
                let file = &self.things[index].file;
                match cx.store.read_kept(file) {
                    Ok(bytes) => cx.host.ask(HostRequest::Download(file.name().into(), bytes)),
                    Err(why) => self.pages.tell(say!("kept-unreadable", cause = why.to_string())),
                }
            }
            Choice::Delete(index) => self.delete(index, cx),
        }
        Transition::Stay
    }
}
