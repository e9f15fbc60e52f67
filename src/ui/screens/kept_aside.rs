//! Lists the files that were kept aside, and brings them back, hands them over or deletes them.

use std::error::Error;

use crate::content::PlayerPack;
use crate::room::{Room, decode};
use crate::save::{self, KeptFile, KeptKind};
use crate::ui::menu::{Menu, back, back_as, menu, row};
use crate::ui::platform::IS_BROWSER;
use crate::ui::stack::{Context, HasPages, HostRequest, Message, Pages, Screen, Transition};

pub struct KeptAsideScreen {
    files: Vec<KeptFile>,
    /// The result of the last choice. It is shown in place of the page's usual text.
    feedback: Option<String>,
    pages: Pages<Page>,
}

/// Each number is an index into the list of files.
#[derive(Clone, Copy)]
pub enum Page {
    List,
    File(usize),
    Delete(usize),
}

pub enum Choice {
    Open(Page),
    BringBack(usize),
    Download(usize),
    Delete(usize),
}

impl KeptAsideScreen {
    pub fn new(cx: &Context) -> KeptAsideScreen {
        let (files, pages) = (cx.store.kept_files(), Pages::starting_at(Page::List));
        KeptAsideScreen { files, feedback: None, pages }
    }

    /// The file stays where it is.
    fn bring_back(&mut self, index: usize, cx: &Context) -> Result<Transition, Box<dyn Error>> {
        let (file, bytes) = (&self.files[index], cx.store.read_kept(&self.files[index])?);
        let as_text = |error: crate::room::RoomError| error.to_string();
        Ok(match file.kind {
            KeptKind::Adventure => {
                Transition::HomeWith(Message::Import(save::import(&bytes, cx.catalogue)?.into()))
            }
            KeptKind::Room => {
                let room = decode(&bytes).and_then(|text| Room::parse(&text)).map_err(as_text)?;
                Transition::HomeWith(Message::AddToMyRooms(room.into()))
            }
            KeptKind::Pack | KeptKind::Other => {
                let title = PlayerPack::read(&bytes, None).map_err(as_text)?.title;
                cx.store.save_pack(&bytes, None)?;
                self.feedback = Some(format!("“{title}” is among your packs again, under Rooms."));
                Transition::Stay
            }
        })
    }
}

impl Screen for KeptAsideScreen {
    fn is_overlay(&self) -> bool {
        true
    }
}

impl HasPages for KeptAsideScreen {
    type Page = Page;
    type Choice = Choice;

    fn pages(&self) -> &Pages<Page> {
        &self.pages
    }

    fn pages_mut(&mut self) -> &mut Pages<Page> {
        &mut self.pages
    }

    fn menu(&self, page: Page, _: &Context) -> Menu<Choice> {
        let blurb = |usual: &str| self.feedback.clone().unwrap_or(usual.into());
        match page {
            Page::List => {
                let file_row = |(index, file): (usize, &KeptFile)| {
                    row(file.name(), "", Choice::Open(Page::File(index)))
                };
                let rows = self.files.iter().enumerate().map(file_row).chain([back()]).collect();
                menu(
                    "Kept aside",
                    blurb("What was replaced, removed or damaged is kept here."),
                    rows,
                )
            }
            Page::File(index) => {
                let is_known = self.files[index].kind != KeptKind::Other;
                let rows = [
                    is_known.then(|| row("Bring it back", "", Choice::BringBack(index))),
                    IS_BROWSER.then(|| row("Download", "", Choice::Download(index))),
                    Some(row("Delete", "", Choice::Open(Page::Delete(index)))),
                    Some(back()),
                ];
                menu(self.files[index].name(), blurb(""), rows.into_iter().flatten().collect())
            }
            Page::Delete(index) => {
                let rows = vec![back_as("Keep it"), row("Delete it", "", Choice::Delete(index))];
                let name = self.files[index].name();
                menu(
                    "Delete it for good?",
                    format!("{name} cannot be brought back after this."),
                    rows,
                )
            }
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        self.feedback = None;
        match choice {
            Choice::Open(page) => self.pages.open(page, cx),
            Choice::BringBack(index) => match self.bring_back(index, cx) {
                Ok(transition) => return transition,
                Err(why) => self.feedback = Some(format!("It cannot be brought back: {why}.")),
            },
            Choice::Download(index) => match cx.store.read_kept(&self.files[index]) {
                Ok(bytes) => cx
                    .host_requests
                    .push(HostRequest::Download(self.files[index].name().into(), bytes)),
                Err(why) => self.feedback = Some(format!("It cannot be read: {why}.")),
            },
            Choice::Delete(index) => {
                let deleted = cx.store.delete_kept(&self.files[index]);
                *self = KeptAsideScreen::new(cx);
                self.pages.select(index.min(self.files.len()));
                self.feedback = deleted.err().map(|why| format!("It was not deleted: {why}."));
            }
        }
        Transition::Stay
    }

    fn go_back(&mut self) {
        self.feedback = None;
        self.pages.close_top();
    }
}
