//! "My rooms": lists the player's room files, and plays, edits, shares, adds and removes them.

use super::handle::EditorHandle;
use super::pages::discard_page;
use super::share::share;
use crate::room::Room;
use crate::ui::host::HostRequest;
use crate::ui::input::Input;
use crate::ui::menu::{Menu, back, menu, question, row};
use crate::ui::screens::kept_aside::KeptAsideScreen;
use crate::ui::screens::listed_room::ListedRoom;
use crate::ui::screens::play::PlayScreen;
use crate::ui::stack::{
    Context, HasPages, News, Pages, Presence, Screen, Transition, pages_getters,
};
use crate::words::{Message, facts};

pub struct MyRoomsScreen {
    editor: EditorHandle,
    files: Vec<RoomFile>,
    /// The editor's count of them when the files were read.
    rewrites: usize,
    pages: Pages<Page>,
}

struct RoomFile {
    name: String,
    /// Or else what is wrong with the file.
    room: Result<ListedRoom, Message>,
}

/// Each number is an index into the list of files.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    List,
    Room(usize),
    Remove(usize),
    /// Asks before this room, or a blank one, replaces unsaved work in the editor.
    Discard(Option<usize>),
}

pub enum Choice {
    Open(Page),
    Play(usize),
    /// Asks first, if that would discard unsaved work.
    Edit(Option<usize>),
    Discard(Option<usize>),
    GoToDraft,
    Share(usize),
    Remove(usize),
    Paste,
    KeptAside,
}

impl RoomFile {
    fn read(name: String, cx: &Context) -> RoomFile {
        let room = cx.store.load_room(&name).map(|room| ListedRoom::new(room.into()));
        RoomFile { name, room }
    }
}

impl MyRoomsScreen {
    pub fn new(editor: EditorHandle, cx: &Context) -> MyRoomsScreen {
        let files: Vec<_> =
            cx.store.room_names().into_iter().map(|it| RoomFile::read(it, cx)).collect();
        // The room that is being edited is the one that was chosen last.
        let is_edited =
            |file: &RoomFile| editor.if_open().is_some_and(|it| it.is_draft_of(&file.name));
        let is_under_way = |file: &RoomFile| file.room.as_ref().is_ok_and(|it| it.is_under_way(cx));
        let row = files.iter().position(is_edited).or(files.iter().position(is_under_way));
        let mut pages = Pages::overlay(Page::List);
        pages.select(row.unwrap_or(0));
        MyRoomsScreen { rewrites: editor.rewrites(), editor, files, pages }
    }

    /// Saves the room unless it is there already, and opens its page, or else says why not.
    fn add(&mut self, room: Result<Room, String>, cx: &mut Context) {
        let save = |room: Room| match cx.store.find_room(&room) {
            Some(name) => Ok(name),
            None => cx.store.save_room(&room, None).map_err(|why| why.to_string()),
        };
        let saved = room.and_then(save);
        self.reload(cx);
        match saved {
            Ok(name) => self.show(&name, cx),
            Err(cause) => self.pages.tell(say!("menu-not-added", cause)),
        }
    }

    /// Opens the page of the file with this name.
    fn show(&mut self, name: &str, cx: &mut Context) {
        if let Some(index) = self.files.iter().position(|file| file.name == name) {
            self.pages.select(index);
            self.pages.open(Page::Room(index), cx);
        }
    }

    /// Reads the files again, and goes back to their list.
    fn reload(&mut self, cx: &Context) {
        let selected = self.pages.first_selection();
        *self = MyRoomsScreen::new(self.editor.clone(), cx);
        self.pages.select(selected.min(self.files.len()));
    }

    /// If the file has broken since it was listed, the list is shown afresh.
    fn load(&mut self, index: usize, cx: &Context) -> Option<Room> {
        cx.store.load_room(&self.files[index].name).inspect_err(|_| self.reload(cx)).ok()
    }

    fn is_in_editor(&self, index: usize) -> bool {
        self.editor.get().is_draft_of(&self.files[index].name)
    }

    /// Replaces the editor's draft with this room, or with a blank one.
    fn edit(&mut self, index: Option<usize>, cx: &Context) -> Transition {
        let mut opened = None;
        if let Some(index) = index {
            let Some(room) = self.load(index, cx) else { return Transition::Stay };
            opened = Some((room, self.files[index].name.clone()));
        }
        self.editor.get().begin(opened);
        Transition::HomeWith(News::OpenEditor)
    }

    fn remove(&mut self, index: usize, cx: &Context) {
        let removed = cx.store.remove_room(&self.files[index].name);
        if removed.is_ok() && self.is_in_editor(index) {
            self.editor.get().forget_origin();
        }
        self.reload(cx);
        self.pages.feedback =
            removed.err().map(|why| say!("menu-not-removed", cause = why.to_string()));
    }

    fn list_page(&self, cx: &Context) -> Menu<Choice> {
        let file_row = |(index, file): (usize, &RoomFile)| match &file.room {
            Ok(listed) => listed.row(cx, summary(&listed.room), Choice::Open(Page::Room(index))),
            Err(mistake) => row(&file.name, mistake, Choice::Open(Page::Room(index))).flagged(),
        };
        let rest = [
            row(say!("my-rooms-new"), "", Choice::Edit(None)),
            row(say!("my-rooms-paste"), "", Choice::Paste),
            row(say!("kept-title"), say!("my-rooms-kept-aside"), Choice::KeptAside),
            back(),
        ];
        let rows = self.files.iter().enumerate().map(file_row).chain(rest).collect();
        let usual = say!("my-rooms-blurb", folder = cx.store.rooms_location());
        menu(say!("my-rooms-title"), self.pages.feedback_or(usual), rows)
    }

    fn room_page(&self, index: usize) -> Menu<Choice> {
        let RoomFile { name, room } = &self.files[index];
        let always = [row(say!("menu-remove"), "", Choice::Open(Page::Remove(index))), back()];
        let (title, summary) = match room {
            Ok(ListedRoom { room, .. }) => (&room.title, summary(room)),
            Err(mistake) => return menu(name, mistake, always.into()),
        };
        let uses = [
            row(say!("menu-play"), "", Choice::Play(index)),
            row(say!("menu-edit"), "", Choice::Edit(Some(index))),
            row(say!("editor-copy-code"), "", Choice::Share(index)),
        ];
        let blurb = self.pages.feedback_or(facts([name, &summary]));
        menu(title, blurb, uses.into_iter().chain(always).collect())
    }
}

impl Screen for MyRoomsScreen {
    fn take_input(&mut self, input: Input, cx: &mut Context) -> bool {
        self.pages.top() == Some(Page::List) && cx.take_paste_key(input)
    }

    fn receive(&mut self, message: News, cx: &mut Context) -> Transition {
        match message {
            News::Pasted(code) if self.pages.top() == Some(Page::List) => {
                self.add(Room::from_code(&code).map_err(String::from), cx)
            }
            News::AddToMyRooms(room) => self.add(Ok(*room), cx),
            News::ShowMyRoom(name) => self.show(&name, cx),
            News::Copied(confirmation) => self.pages.tell(confirmation),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, _: f32, _: Presence, cx: &mut Context) -> Transition {
        if std::mem::replace(&mut self.rewrites, self.editor.rewrites()) != self.rewrites {
            self.files = self.files.drain(..).map(|file| RoomFile::read(file.name, cx)).collect();
        }
        Transition::Stay
    }
}

impl HasPages for MyRoomsScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        match page {
            Page::List => self.list_page(cx),
            Page::Room(index) => self.room_page(index),
            Page::Remove(index) => {
                let blurb = say!("my-rooms-remove-blurb", file = &self.files[index].name);
                question(say!("my-rooms-remove-title"), blurb)
                    .yes(say!("menu-remove-it"), Choice::Remove(index))
            }
            Page::Discard(next) => discard_page(Choice::GoToDraft, Choice::Discard(next)),
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match choice {
            Choice::Open(page) => self.pages.open(page, cx),
            Choice::Play(index) => {
                if let Some(room) = self.load(index, cx) {
                    return Transition::push(PlayScreen::from_list(room, cx));
                }
            }
            Choice::Edit(next) if self.editor.get().would_lose_work() => {
                if next.is_some_and(|index| self.is_in_editor(index)) {
                    return Transition::HomeWith(News::OpenEditor);
                }
                self.pages.open(Page::Discard(next), cx);
            }
            Choice::Edit(next) | Choice::Discard(next) => return self.edit(next, cx),
            Choice::GoToDraft => return Transition::HomeWith(News::OpenEditor),
            Choice::Share(index) => {
                self.pages.feedback = self.load(index, cx).and_then(|room| share(&room, cx).err())
            }
            Choice::Remove(index) => self.remove(index, cx),
            Choice::KeptAside => return Transition::push(KeptAsideScreen::new(cx)),
            Choice::Paste => cx.host.ask(HostRequest::Paste),
        }
        Transition::Stay
    }
}

fn summary(room: &Room) -> String {
    let standing = match &room.solution {
        Some(_) => say!("listed-difficulty", difficulty = room.difficulty),
        None => say!("listed-no-solution"),
    };
    let author = (!room.author.is_empty()).then(|| say!("listed-author", author = &room.author));
    facts([standing, author.unwrap_or_default()])
}
