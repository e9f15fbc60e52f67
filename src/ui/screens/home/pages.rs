//! The home screen's main page, and those about adventures and their slots.

use super::HomeScreen;
use super::slots::Occupant;
use crate::game::WorldRules;
use crate::save::{Import, Slot};
use crate::ui::host::{HostRequest, now};
use crate::ui::menu::{Menu, Row, back, menu, question, row};
use crate::ui::screens::adventure_summary::{progress, summary};
use crate::ui::screens::classic::ClassicSetupScreen;
use crate::ui::screens::daily::DailyScreen;
use crate::ui::screens::editor::MyRoomsScreen;
use crate::ui::screens::kept_aside::KeptAsideScreen;
use crate::ui::screens::packs::PackListScreen;
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::screens::versus::VersusSetupScreen;
use crate::ui::stack::{Context, HasPages, Pages, Shared, Transition, pages_getters};
use crate::words::{Message, sentences};
use crate::world::WorldVersion;

type Launcher = fn(&mut HomeScreen, &mut Context) -> Transition;

/// A row that opens a screen: its label, what it is for, and the screen.
type Opener = (Message, Message, Launcher);

const ROOMS: &[Opener] = &[
    (message!("packs-title"), message!("home-packs"), |home, cx| {
        Transition::push(PackListScreen::new(&home.read_slots(cx), cx))
    }),
    (message!("daily-title"), message!("home-daily"), |_, _| {
        Transition::push(DailyScreen::new(now().date()))
    }),
    (message!("my-rooms-title"), message!("home-my-rooms"), |home, cx| {
        Transition::push(MyRoomsScreen::new(home.editor.clone(), cx))
    }),
    (message!("editor-title"), message!("home-editor"), |home, cx| home.open_editor(cx)),
];

const CLASSIC: &[Opener] = &[
    (message!("classic-title"), message!("home-classic"), |home, _| {
        Transition::push(ClassicSetupScreen::new(home.classic.lend()))
    }),
    (message!("versus-title"), message!("home-versus"), |home, _| {
        Transition::push(VersusSetupScreen::new(home.seats.lend()))
    }),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    /// All the ways to play or make rooms without a world.
    Rooms,
    Classic,
    Slots,
    Slot(Slot),
    /// Asks before a new adventure replaces the one in this slot.
    Replace(Slot),
    /// Asks which world a new adventure in this slot starts in.
    World(Slot),
    ImportTo,
    /// Asks before an imported adventure replaces the one in this slot.
    ReplaceByImport(Slot),
}

pub enum Choice {
    Open(Page),
    Continue,
    Begin(Slot, WorldVersion),
    Load(Slot),
    Export(Slot),
    /// Asks the host for a save file.
    Import,
    KeptAside,
    ImportTo(Slot),
    Launch(Launcher),
    Quit,
}

impl HasPages for HomeScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        match page {
            Page::Main => self.main_page(cx),
            Page::Rooms => openers_page(say!("home-rooms"), ROOMS),
            Page::Classic => openers_page(say!("home-classic-and-versus"), CLASSIC),
            Page::Slots => self.slots_page(cx),
            Page::Slot(slot) => self.slot_page(slot, cx),
            Page::World(slot) => world_page(slot, cx.default_world),
            Page::ImportTo => self.import_page(),
            Page::Replace(slot) => {
                question(say!("slots-replace-title"), say!("slots-replace-blurb", slot = slot.0))
                    .no(say!("slots-replace-no"))
                    .yes(say!("slots-replace-yes"), Choice::Open(Page::World(slot)))
            }
            Page::ReplaceByImport(slot) => {
                question(say!("import-replace-title"), say!("import-replace-blurb", slot = slot.0))
                    .no(say!("slots-replace-no"))
                    .yes(say!("import-replace"), Choice::ImportTo(slot))
            }
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match choice {
            Choice::Open(Page::Slots) => self.open_slots(cx),
            Choice::Open(page) => self.pages.open(page, cx),
            Choice::Continue => return self.continue_adventure(),
            Choice::Begin(slot, world) => return self.begin_adventure(slot, world, cx),
            Choice::Load(slot) => return self.load_adventure(slot, cx),
            Choice::Export(slot) => self.export(slot, cx),
            Choice::Import => cx.host.ask(HostRequest::PickSave),
            Choice::ImportTo(slot) => return self.import_to(slot, cx),
            Choice::KeptAside => return Transition::push(KeptAsideScreen::new(cx)),
            Choice::Launch(launch) => return launch(self, cx),
            Choice::Quit => return Transition::Quit,
        }
        Transition::Stay
    }
}

impl HomeScreen {
    fn main_page(&self, cx: &Context) -> Menu<Choice> {
        let (slots, play) = (&self.slots, self.adventure.as_ref().map(Shared::get));
        let in_play = play.as_ref().and_then(|play| play.game.adventure());
        let is_first = in_play.is_none() && Slot::ALL.into_iter().all(|slot| slots.is_free(slot));
        // Before the first adventure, a desktop has no use for the slots but to choose the world.
        let skips_slots = is_first && !cx.host.can_pass_files();
        let others = match in_play {
            Some(_) => say!("home-new-or-other"),
            None if is_first => say!("home-slots-and-import"),
            None => say!("home-others"),
        };
        let free = [slots.current].into_iter().chain(Slot::ALL).find(|&slot| slots.is_free(slot));
        let resume = in_play.map(|it| row(say!("menu-continue"), progress(it), Choice::Continue));
        let start =
            |slot| row(say!("home-start"), seed_note(cx), Choice::Begin(slot, cx.default_world));
        let mut rows = Vec::from_iter(resume.or_else(|| free.map(start)));
        rows.push(row(others, seed_note(cx), Choice::Open(Page::Slots)).shown_if(!skips_slots));
        let world = row(say!("home-choose-world"), "", Choice::Open(Page::World(slots.current)));
        rows.push(world.shown_if(skips_slots));
        rows.push(row(say!("home-rooms"), "", Choice::Open(Page::Rooms)));
        rows.push(row(say!("home-classic-and-versus"), "", Choice::Open(Page::Classic)));
        let settings: Launcher = |_, _| Transition::push(SettingsScreen::options());
        rows.push(row(say!("settings-title"), "", Choice::Launch(settings)));
        rows.push(row(say!("menu-quit"), "", Choice::Quit).shown_if(cx.host.can_quit()));
        let blurb = self.notice.clone().unwrap_or_else(|| say!("home-tagline"));
        menu(say!("home-logo"), blurb, rows).with_logo()
    }

    fn slots_page(&self, cx: &Context) -> Menu<Choice> {
        let mut rows = Vec::from(Slot::ALL.map(|slot| {
            let (detail, page) = match self.slots.occupant(slot) {
                Occupant::Empty => (say!("slots-empty"), Page::World(slot)),
                Occupant::Damaged => (say!("slots-damaged"), Page::World(slot)),
                Occupant::Adventure(summary) => (summary.clone(), Page::Slot(slot)),
                Occupant::Refused => return Row::disabled(name(slot), say!("slots-refused")),
            };
            row(name(slot), detail, Choice::Open(page))
        }));
        rows.push(row(say!("kept-title"), say!("slots-kept-aside"), Choice::KeptAside));
        rows.push(row(say!("slots-import"), "", Choice::Import).shown_if(cx.host.can_pass_files()));
        rows.push(back());
        let blurb = cx.chosen_seed.map_or(String::new(), |seed| say!("slots-seed", seed));
        menu(say!("slots-title"), blurb, rows)
    }

    fn slot_page(&self, slot: Slot, cx: &Context) -> Menu<Choice> {
        let summary = if let Occupant::Adventure(it) = self.slots.occupant(slot) { it } else { "" };
        let rows = vec![
            row(say!("menu-continue"), "", Choice::Load(slot)),
            row(say!("slots-start-again"), seed_note(cx), Choice::Open(Page::Replace(slot))),
            row(say!("slots-export"), say!("slots-export-detail"), Choice::Export(slot))
                .shown_if(cx.host.can_pass_files()),
            back(),
        ];
        menu(name(slot), summary, rows)
    }

    fn import_page(&self) -> Menu<Choice> {
        let slot_row = |slot: Slot| match self.slots.occupant(slot) {
            Occupant::Empty | Occupant::Damaged => {
                row(name(slot), say!("import-empty"), Choice::ImportTo(slot))
            }
            Occupant::Adventure(adventure) => {
                let ask = Choice::Open(Page::ReplaceByImport(slot));
                row(name(slot), say!("import-over", adventure), ask)
            }
            Occupant::Refused => Row::disabled(name(slot), say!("import-refused")),
        };
        let rows = Slot::ALL.map(slot_row).into_iter().chain([back()]).collect();
        let describe =
            |it: &Import| format!("{}\n{}", summary(&it.adventure), sentences(&it.damage));
        menu(say!("import-title"), self.imported.as_ref().map(describe).unwrap_or_default(), rows)
    }
}

fn openers_page(title: String, openers: &[Opener]) -> Menu<Choice> {
    let rows =
        openers.iter().map(|(label, about, launch)| row(label, about, Choice::Launch(*launch)));
    menu(title, "", rows.chain([back()]).collect())
}

fn world_page(slot: Slot, default: WorldVersion) -> Menu<Choice> {
    let mut worlds = WorldVersion::OFFERED.to_vec();
    worlds.sort_by_key(|&world| world != default);
    let rows = worlds.into_iter().map(|world| {
        let WorldRules { title, about, .. } = WorldRules::of(world);
        row(title, about(), Choice::Begin(slot, world))
    });
    menu(say!("slots-world-title"), "", rows.chain([back()]).collect())
}

fn name(slot: Slot) -> String {
    say!("slots-slot", slot = slot.0)
}

fn seed_note(cx: &Context) -> String {
    cx.chosen_seed.map_or(String::new(), |seed| say!("home-seed", seed))
}
