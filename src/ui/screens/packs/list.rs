//! The list of packs: plays, shares, adds and removes them.

use std::collections::BTreeSet;

use super::editor::PackEditorScreen;
use super::listing::{Listing, progress};
use super::pack::PackScreen;
use crate::content::{Catalogue, PlayerPack, RoomId};
use crate::room::one_line;
use crate::ui::host::HostRequest;
use crate::ui::menu::{Menu, back, menu, question, row};
use crate::ui::stack::{
    Context, HasPages, News, Pages, Presence, Screen, Shared, Transition, pages_getters,
};
use crate::words::Message;

const BUILT_IN: [(Message, &str); 4] = [
    (message!("packs-journey"), Catalogue::JOURNEY),
    (message!("packs-mere"), Catalogue::MERE),
    (message!("world-open-country"), Catalogue::OPEN_COUNTRY),
    (message!("packs-extras"), Catalogue::EXTRAS),
];

const MOST_FLAWS_NAMED: usize = 3;

pub struct PackListScreen {
    built_in: [Listing; 4],
    files: Vec<PackFile>,
    /// The name of the file that the pack editor has last written.
    edited: Shared<Option<String>>,
    /// What is wrong with the pack that was last to be shared.
    flaws: Vec<(String, Message)>,
    pages: Pages<Page>,
}

struct PackFile {
    name: String,
    is_folder: bool,
    /// Or else what is wrong with its manifest.
    pack: Result<(PlayerPack, Listing), Message>,
}

/// Each number is an index into the list of files.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    List,
    Pack(usize),
    Remove(usize),
    /// Asks before a pack with flaws is shared.
    Flaws(usize),
}

pub enum Choice {
    Open(Page),
    PlayBuiltIn(usize),
    Play(usize),
    /// A pack, or else a new one.
    Edit(Option<usize>),
    /// Asks first, if a room is broken or has no known solution.
    Share(usize),
    ShareAnyway(usize),
    Remove(usize),
    Pick,
}

impl PackListScreen {
    /// `found` are the rooms that the player's adventures have come upon.
    pub fn new(found: &BTreeSet<RoomId>, cx: &Context) -> PackListScreen {
        let mut screen = PackListScreen {
            built_in: BUILT_IN.map(|(title, name)| {
                Listing::built_in(title.into(), cx.catalogue.pack(name), found, cx)
            }),
            files: Vec::new(),
            edited: Shared::new(None),
            flaws: Vec::new(),
            pages: Pages::none(),
        };
        screen.reload(cx);
        screen.pages.select(screen.row_under_way(cx).unwrap_or(0));
        screen
    }

    /// The row of a pack in which a room was left with moves made.
    fn row_under_way(&self, cx: &Context) -> Option<usize> {
        let own = self.files.iter().map(|file| file.pack.as_ref().ok().map(|(_, listing)| listing));
        let has_one = |it: &Listing| {
            it.chapters.iter().flat_map(|it| &it.rooms).flatten().any(|it| it.is_under_way(cx))
        };
        self.built_in.iter().map(Some).chain(own).position(|it| it.is_some_and(has_one))
    }

    /// Reads the files again, and goes back to their list.
    fn reload(&mut self, cx: &Context) {
        let load = |name: String| {
            let pack = cx.store.load_pack(&name).map(|pack| (pack.clone(), Listing::of(&pack)));
            PackFile { is_folder: cx.store.is_pack_folder(&name), name, pack }
        };
        self.files = cx.store.pack_names().into_iter().map(load).collect();
        self.pages = Pages::overlay(Page::List);
    }

    fn open_pack(&mut self, name: &str, cx: &mut Context) {
        self.reload(cx);
        if let Some(index) = self.files.iter().position(|file| file.name == name) {
            self.pages.select(BUILT_IN.len() + index);
            self.pages.open(Page::Pack(index), cx);
        }
    }

    fn add(&mut self, file: &[u8], cx: &mut Context) {
        let checked = PlayerPack::read(file, None).map_err(|error| error.to_string());
        match checked.and_then(|_| cx.store.save_pack(file, None).map_err(|it| it.to_string())) {
            Ok(name) => self.open_pack(&name, cx),
            Err(cause) => self.pages.tell(say!("menu-not-added", cause)),
        }
    }

    fn share(&mut self, index: usize, cx: &mut Context) {
        let PackFile { name, pack: Ok((pack, _)), .. } = &self.files[index] else { return };
        let shared = share(pack, name, cx);
        self.pages.tell(shared.unwrap_or_else(|cause| say!("menu-not-shared", cause)));
    }

    fn flaws_page(&self, index: usize) -> Menu<Choice> {
        let (named, others) = self.flaws.split_at(self.flaws.len().min(MOST_FLAWS_NAMED));
        let mut lines: Vec<_> =
            named.iter().map(|(room, cause)| say!("packs-flaw", room, cause)).collect();
        lines.extend((!others.is_empty()).then(|| say!("packs-more-flaws", rooms = others.len())));
        question(say!("packs-flaws-title"), lines.join("\n"))
            .no(say!("packs-share-later"))
            .yes(say!("packs-share-anyway"), Choice::ShareAnyway(index))
    }

    fn list_page(&self, cx: &Context) -> Menu<Choice> {
        let pack_row = |it: &Listing, choice| row(&it.title, progress(&it.chapters, cx), choice);
        let built_in =
            (0..).zip(&self.built_in).map(|(index, it)| pack_row(it, Choice::PlayBuiltIn(index)));
        let files = self.files.iter().enumerate().map(|(index, file)| match &file.pack {
            Ok((_, listing)) => pack_row(listing, Choice::Open(Page::Pack(index))),
            Err(mistake) => {
                row(one_line(&file.name), mistake, Choice::Open(Page::Pack(index))).flagged()
            }
        });
        let rest = [
            row(say!("packs-make"), say!("packs-make-detail"), Choice::Edit(None)),
            row(say!("packs-open-file"), "", Choice::Pick).shown_if(cx.host.can_pass_files()),
            back(),
        ];
        let rows = built_in.chain(files).chain(rest).collect();
        let usual = say!("packs-blurb", folder = cx.store.packs_location());
        menu(say!("packs-title"), self.pages.feedback_or(usual), rows)
    }

    fn pack_page(&self, index: usize, cx: &Context) -> Menu<Choice> {
        let PackFile { name, is_folder, pack } = &self.files[index];
        let always = [row(say!("menu-remove"), "", Choice::Open(Page::Remove(index))), back()];
        let listing = match pack {
            Ok((_, listing)) => listing,
            Err(mistake) => return menu(one_line(name), mistake, always.into()),
        };
        let edit = if *is_folder { say!("packs-edit-copy") } else { say!("menu-edit") };
        let uses = [
            row(say!("menu-play"), progress(&listing.chapters, cx), Choice::Play(index)),
            row(edit, "", Choice::Edit(Some(index))),
            row(say!("packs-share"), "", Choice::Share(index)),
        ];
        let blurb = self.pages.feedback_or(one_line(name));
        menu(&listing.title, blurb, uses.into_iter().chain(always).collect())
    }
}

/// Returns what to tell the player.
fn share(pack: &PlayerPack, name: &str, cx: &mut Context) -> Result<String, String> {
    let file = pack.to_file().map_err(|error| error.to_string())?;
    let is_untitled = pack.title == PlayerPack::UNTITLED;
    let stem = file_stem(if is_untitled { name.trim_end_matches(".toml") } else { &pack.title });
    if cx.host.can_pass_files() {
        let name = format!("{stem}.toml");
        cx.host.ask(HostRequest::Download(name.clone(), file));
        return Ok(say!("packs-downloaded", file = name));
    }
    let path = cx.store.share_pack(&stem, &file).map_err(|error| error.to_string())?;
    Ok(say!("packs-written", path))
}

/// Only small letters, digits and hyphens, so that a title can never choose a path.
fn file_stem(title: &str) -> String {
    let title = title.to_lowercase();
    let words = title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(40).collect();
    // A file called pack.toml may read the files beside it.
    if stem.is_empty() || stem == "pack" { "powerwalk-pack".into() } else { stem }
}

impl Screen for PackListScreen {
    fn receive(&mut self, message: News, cx: &mut Context) -> Transition {
        if let News::PackFile(file) = message {
            self.add(&file, cx);
        }
        Transition::Stay
    }

    fn update(&mut self, _: f32, _: Presence, cx: &mut Context) -> Transition {
        self.built_in.iter_mut().for_each(|listing| listing.reveal_secrets(cx));
        let edited = self.edited.get_mut().take();
        if let Some(name) = edited {
            self.open_pack(&name, cx);
        }
        Transition::Stay
    }
}

impl HasPages for PackListScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        match page {
            Page::List => self.list_page(cx),
            Page::Pack(index) => self.pack_page(index, cx),
            Page::Flaws(index) => self.flaws_page(index),
            Page::Remove(index) => {
                let blurb = say!("packs-remove-blurb", file = one_line(&self.files[index].name));
                question(say!("packs-remove-title"), blurb)
                    .yes(say!("menu-remove-it"), Choice::Remove(index))
            }
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match choice {
            Choice::Open(page) => self.pages.open(page, cx),
            Choice::PlayBuiltIn(index) => {
                return Transition::push(PackScreen::new(self.built_in[index].clone(), cx));
            }
            Choice::Play(index) => {
                if let Ok((_, listing)) = &self.files[index].pack {
                    return Transition::push(PackScreen::new(listing.clone(), cx));
                }
            }
            Choice::Edit(index) => {
                let file = index.map(|index| &self.files[index]);
                let pack = file.and_then(|it| it.pack.as_ref().ok()).map(|it| it.0.clone());
                let name = file.filter(|it| !it.is_folder).map(|it| it.name.clone());
                let pack = pack.unwrap_or_else(PlayerPack::empty);
                return Transition::push(PackEditorScreen::new(pack, name, self.edited.lend(), cx));
            }
            Choice::Share(index) => {
                self.flaws =
                    self.files[index].pack.iter().flat_map(|(pack, _)| pack.flaws()).collect();
                if self.flaws.is_empty() {
                    self.share(index, cx)
                } else {
                    self.pages.open(Page::Flaws(index), cx)
                }
            }
            Choice::ShareAnyway(index) => {
                self.pages.close_top();
                self.share(index, cx);
            }
            Choice::Remove(index) => {
                let removed = cx.store.remove_pack(&self.files[index].name);
                self.reload(cx);
                self.pages.select(BUILT_IN.len() + index);
                self.pages.feedback =
                    removed.err().map(|why| say!("menu-not-removed", cause = why.to_string()));
            }
            Choice::Pick => cx.host.ask(HostRequest::PickPack),
        }
        Transition::Stay
    }
}
