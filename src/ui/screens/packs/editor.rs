//! Makes a pack from copies of My rooms, and puts it in order. Each change is saved at once.

use std::error::Error;
use std::sync::Arc;

use crate::content::{Kinship, PlayerPack};
use crate::room::{Room, one_line};
use crate::ui::input::Input;
use crate::ui::menu::{Menu, back, back_as, dial, menu, row};
use crate::ui::screens::text_field::{TextField, Typing};
use crate::ui::stack::{Context, HasPages, News, Pages, Screen, Shared, Transition, pages_getters};
use crate::ui::view::Thumbnail;
use crate::words::Message;

/// On the pack's page, the rooms come after its title, its author and the row that adds more.
const FIRST_ROOM_ROW: usize = 3;

pub struct PackEditorScreen {
    pack: PlayerPack,
    /// `None` until a new pack is first saved.
    name: Option<String>,
    /// Whether the file is still as it was found, and so must be kept aside before it is written.
    is_untouched: bool,
    /// Is told the file's name after each write.
    written: Shared<Option<String>>,
    /// Each with its file's name, less the extension.
    my_rooms: Vec<(String, Arc<Room>)>,
    /// The position in the pack of the room whose page is open.
    chosen: usize,
    typed: TextField,
    failure: Option<String>,
    pages: Pages<Page>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Title,
    Author,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Pack,
    Add,
    /// Asks whether this one of My rooms is new to the pack, or replaces a room that is like it.
    NewOrNot(usize),
    Room,
    Type(Field),
}

pub enum Choice {
    OpenAdd,
    OpenRoom(usize),
    Add(usize),
    /// One of My rooms, and the position of the room that it replaces, if it does.
    Put(usize, Option<usize>),
    Move(isize),
    TakeOut,
    BeginTyping(Field),
    FinishTyping(Field),
}

impl Field {
    fn name(self) -> Message {
        match self {
            Field::Title => message!("field-title"),
            Field::Author => message!("field-author"),
        }
    }
}

impl PackEditorScreen {
    pub fn new(
        pack: PlayerPack,
        name: Option<String>,
        written: Shared<Option<String>>,
        cx: &Context,
    ) -> PackEditorScreen {
        let load = |file: String| {
            let room = cx.store.load_room(&file).ok()?;
            Some((file.trim_end_matches(".toml").into(), room.into()))
        };
        PackEditorScreen {
            pack,
            is_untouched: name.is_some(),
            name,
            written,
            my_rooms: cx.store.room_names().into_iter().filter_map(load).collect(),
            chosen: 0,
            typed: TextField::default(),
            failure: None,
            pages: Pages::overlay(Page::Pack),
        }
    }

    /// Returns whether it was saved. If not, the pack stays as it was.
    fn change(&mut self, cx: &Context, edit: impl FnOnce(&mut PlayerPack)) -> bool {
        let mut pack = self.pack.clone();
        edit(&mut pack);
        self.failure =
            self.save(pack, cx).err().map(|why| say!("packs-not-changed", cause = why.to_string()));
        self.failure.is_none()
    }

    fn save(&mut self, pack: PlayerPack, cx: &Context) -> Result<(), Box<dyn Error>> {
        let file = pack.to_file().map_err(|error| error.to_string())?;
        if let Some(name) = self.name.as_ref().filter(|_| self.is_untouched) {
            cx.store.keep_copy_of_pack(name)?;
        }
        self.name = Some(cx.store.save_pack(&file, self.name.as_deref())?);
        (self.pack, self.is_untouched) = (pack, false);
        *self.written.get_mut() = self.name.clone();
        Ok(())
    }

    fn finish_typing(&mut self, field: Field, cx: &Context) {
        let text = one_line(&self.typed.text);
        self.change(cx, |pack| match field {
            Field::Title if text.is_empty() => pack.title = PlayerPack::UNTITLED.into(),
            Field::Title => pack.title = text,
            Field::Author => pack.author = text,
        });
        self.pages.close_top();
    }

    fn blurb(&self, usual: String) -> String {
        self.failure.clone().unwrap_or(usual)
    }

    fn title_of(&self, position: usize) -> String {
        let listed = &self.pack.rooms[position];
        listed.room.as_ref().map_or_else(|_| one_line(&listed.name), |room| room.title.clone())
    }

    fn pack_page(&self) -> Menu<Choice> {
        let typed = |field: Field, text| row(field.name(), text, Choice::BeginTyping(field));
        let mut rows = vec![
            typed(Field::Title, &self.pack.title),
            typed(Field::Author, &self.pack.author),
            row(say!("packs-add"), "", Choice::OpenAdd),
        ];
        rows.extend(self.pack.rooms.iter().enumerate().map(|(position, listed)| {
            let (title, number) = (self.title_of(position), (position + 1).to_string());
            let plain = row(title, number, Choice::OpenRoom(position));
            match &listed.room {
                Ok(room) => plain.with_icon(Thumbnail(room.clone())),
                Err(_) => plain.flagged(),
            }
        }));
        rows.push(back_as(say!("menu-done")));
        menu(say!("packs-editor-title"), self.blurb(say!("packs-editor-blurb")), rows)
    }

    fn add_page(&self) -> Menu<Choice> {
        let rows = self.my_rooms.iter().enumerate().map(|(index, (name, room))| {
            let standing = match self.pack.kinship(name, room) {
                Kinship::Copied => say!("packs-has-room"),
                Kinship::Outdated(_) => say!("packs-has-older-room"),
                Kinship::Unsure(_) | Kinship::New => String::new(),
            };
            row(&room.title, standing, Choice::Add(index)).with_icon(Thumbnail(room.clone()))
        });
        let usual = match self.my_rooms.len() {
            0 => say!("packs-add-nothing"),
            _ => say!("packs-add-blurb"),
        };
        menu(say!("packs-add-title"), self.blurb(usual), rows.chain([back()]).collect())
    }

    fn new_or_not_page(&self, index: usize) -> Menu<Choice> {
        let (name, room) = &self.my_rooms[index];
        let mut rows = vec![row(say!("packs-add-another"), "", Choice::Put(index, None))];
        if let Kinship::Unsure(positions) = self.pack.kinship(name, room) {
            rows.extend(positions.into_iter().filter_map(|position| {
                let like = self.pack.rooms[position].room.clone().ok()?;
                let (label, choice) =
                    (say!("packs-replace", room = &like.title), Choice::Put(index, Some(position)));
                Some(row(label, (position + 1).to_string(), choice).with_icon(Thumbnail(like)))
            }));
        }
        rows.push(back());
        menu(&room.title, say!("packs-alike-blurb"), rows)
    }

    fn put(&mut self, index: usize, position: Option<usize>, cx: &Context) {
        let (name, room) = self.my_rooms[index].clone();
        self.change(cx, |pack| match position {
            Some(position) => pack.replace(position, room),
            None => pack.add(&name, room),
        });
    }

    fn room_page(&self) -> Menu<Choice> {
        let position =
            say!("packs-position", number = self.chosen + 1, rooms = self.pack.rooms.len());
        let rows = vec![
            dial(say!("packs-order"), position, Choice::Move),
            row(say!("packs-take-out"), "", Choice::TakeOut),
            back(),
        ];
        menu(self.title_of(self.chosen), self.blurb(String::new()), rows)
    }
}

impl Screen for PackEditorScreen {
    fn take_input(&mut self, input: Input, cx: &mut Context) -> bool {
        let Some(Page::Type(field)) = self.pages.top() else { return false };
        match self.typed.take(input, cx) {
            Some(Typing::GoesOn) => {}
            Some(Typing::Done) => self.finish_typing(field, cx),
            Some(Typing::Cancelled) => self.pages.close_top(),
            None => return false,
        }
        true
    }

    fn is_typing(&self) -> bool {
        matches!(self.pages.top(), Some(Page::Type(_)))
    }

    fn receive(&mut self, message: News, cx: &mut Context) -> Transition {
        if let Some(Page::Type(field)) = self.pages.top()
            && self.typed.receive(message)
        {
            self.finish_typing(field, cx);
        }
        Transition::Stay
    }
}

impl HasPages for PackEditorScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, _: &Context) -> Menu<Choice> {
        match page {
            Page::Pack => self.pack_page(),
            Page::Add => self.add_page(),
            Page::NewOrNot(index) => self.new_or_not_page(index),
            Page::Room => self.room_page(),
            Page::Type(field) => {
                self.typed.page(field.name(), String::new(), Choice::FinishTyping(field))
            }
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        let from = self.chosen;
        match choice {
            Choice::OpenAdd => self.pages.open(Page::Add, cx),
            Choice::OpenRoom(position) => {
                self.chosen = position;
                self.pages.open(Page::Room, cx);
            }
            Choice::Add(index) => {
                let (name, room) = &self.my_rooms[index];
                match self.pack.kinship(name, room) {
                    Kinship::Copied => {}
                    Kinship::Outdated(position) => self.put(index, Some(position), cx),
                    Kinship::Unsure(_) => self.pages.open(Page::NewOrNot(index), cx),
                    Kinship::New => self.put(index, None, cx),
                }
            }
            Choice::Put(index, position) => {
                self.put(index, position, cx);
                self.pages.close_top();
            }
            Choice::Move(by) => {
                let to = from.checked_add_signed(by).filter(|&it| it < self.pack.rooms.len());
                self.chosen =
                    to.filter(|&to| self.change(cx, |pack| pack.swap(from, to))).unwrap_or(from);
                self.pages.select_first(FIRST_ROOM_ROW + self.chosen);
            }
            Choice::TakeOut => {
                self.change(cx, |pack| _ = pack.rooms.remove(from));
                self.pages.close_top();
            }
            Choice::BeginTyping(field) => {
                let text = match field {
                    Field::Title if self.pack.title == PlayerPack::UNTITLED => "",
                    Field::Title => &self.pack.title,
                    Field::Author => &self.pack.author,
                };
                self.typed = TextField::begin(field.name(), text.into(), cx);
                self.pages.open(Page::Type(field), cx);
            }
            Choice::FinishTyping(field) => self.finish_typing(field, cx),
        }
        Transition::Stay
    }
}
