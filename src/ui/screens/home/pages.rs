//! The home screen's pages about adventures and their slots.

use super::slots::{Occupant, Slots};
use crate::game::{Adventure, WorldRules};
use crate::save::{Import, Slot};
use crate::ui::menu::{Menu, Row, back, back_as, menu, row};
use crate::ui::screens::adventure_summary::summary;
use crate::ui::stack::Context;
use crate::words::sentences;
use crate::world::WorldVersion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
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
    /// Opens the screen at this index of the home menu's list.
    Launch(usize),
    Quit,
}

/// The first rows of the main page.
pub fn adventure_rows(
    slots: &Slots,
    in_play: Option<&Adventure>,
    cx: &Context,
) -> Vec<Row<Choice>> {
    let (seed, world) = (cx.chosen_seed, cx.default_world);
    let others = |label| row(label, seed_note(seed), Choice::Open(Page::Slots));
    if let Some(adventure) = in_play {
        return vec![
            row(say!("menu-continue"), summary(adventure), Choice::Continue),
            others(say!("home-new-or-other")),
        ];
    }
    let free = [slots.current].into_iter().chain(Slot::ALL).find(|&slot| slots.is_free(slot));
    let mut rows = Vec::from_iter(
        free.map(|slot| row(say!("home-start"), seed_note(seed), Choice::Begin(slot, world))),
    );
    if !Slot::ALL.into_iter().all(|slot| slots.is_free(slot)) {
        rows.push(others(say!("home-others")));
    } else if cx.host.can_pass_files() {
        rows.push(others(say!("home-slots-and-import")));
    }
    rows
}

/// Before the first adventure, no other row of a desktop's main page leads to the choice of world.
pub fn world_row(slots: &Slots, in_play: Option<&Adventure>, cx: &Context) -> Option<Row<Choice>> {
    let is_first = in_play.is_none() && Slot::ALL.into_iter().all(|slot| slots.is_free(slot));
    (is_first && !cx.host.can_pass_files())
        .then(|| row(say!("home-choose-world"), "", Choice::Open(Page::World(slots.current))))
}

pub fn slots_page(slots: &Slots, cx: &Context) -> Menu<Choice> {
    let slot_row = |slot: Slot| match slots.occupant(slot) {
        Occupant::Empty => row(name(slot), say!("slots-empty"), Choice::Open(Page::World(slot))),
        Occupant::Damaged => {
            row(name(slot), say!("slots-damaged"), Choice::Open(Page::World(slot)))
        }
        Occupant::Adventure(summary) => row(name(slot), summary, Choice::Open(Page::Slot(slot))),
        Occupant::Refused => Row::disabled(name(slot), say!("slots-refused")),
    };
    let mut rows = Vec::from(Slot::ALL.map(slot_row));
    rows.push(row(say!("kept-title"), say!("slots-kept-aside"), Choice::KeptAside));
    rows.extend(cx.host.can_pass_files().then(|| row(say!("slots-import"), "", Choice::Import)));
    rows.push(back());
    let blurb = cx.chosen_seed.map_or(String::new(), |seed| say!("slots-seed", seed));
    menu(say!("slots-title"), blurb, rows)
}

pub fn slot_page(slots: &Slots, slot: Slot, cx: &Context) -> Menu<Choice> {
    let summary =
        if let Occupant::Adventure(summary) = slots.occupant(slot) { summary } else { "" };
    let mut rows = vec![
        row(say!("menu-continue"), "", Choice::Load(slot)),
        row(
            say!("slots-start-again"),
            seed_note(cx.chosen_seed),
            Choice::Open(Page::Replace(slot)),
        ),
    ];
    rows.extend(
        cx.host
            .can_pass_files()
            .then(|| row(say!("slots-export"), say!("slots-export-detail"), Choice::Export(slot))),
    );
    rows.push(back());
    menu(name(slot), summary, rows)
}

pub fn world_page(slot: Slot, default: WorldVersion) -> Menu<Choice> {
    let mut worlds = WorldVersion::ALL;
    worlds.sort_by_key(|&world| world != default);
    let rows = worlds.map(|world| {
        let WorldRules { title, about, .. } = WorldRules::of(world);
        row(title.clone(), about(), Choice::Begin(slot, world))
    });
    menu(say!("slots-world-title"), "", rows.into_iter().chain([back()]).collect())
}

pub fn replace_page(slot: Slot) -> Menu<Choice> {
    let blurb = say!("slots-replace-blurb", slot = slot.0);
    let rows = vec![
        back_as(say!("slots-replace-no")),
        row(say!("slots-replace-yes"), "", Choice::Open(Page::World(slot))),
    ];
    menu(say!("slots-replace-title"), blurb, rows)
}

pub fn import_page(slots: &Slots, imported: Option<&Import>) -> Menu<Choice> {
    let slot_row = |slot: Slot| match slots.occupant(slot) {
        Occupant::Empty | Occupant::Damaged => {
            row(name(slot), say!("import-empty"), Choice::ImportTo(slot))
        }
        Occupant::Adventure(summary) => row(
            name(slot),
            say!("import-over", adventure = summary),
            Choice::Open(Page::ReplaceByImport(slot)),
        ),
        Occupant::Refused => Row::disabled(name(slot), say!("import-refused")),
    };
    let rows = Slot::ALL.map(slot_row).into_iter().chain([back()]).collect();
    let describe = |it: &Import| format!("{}\n{}", summary(&it.adventure), sentences(&it.damage));
    menu(say!("import-title"), imported.map(describe).unwrap_or_default(), rows)
}

pub fn replace_by_import_page(slot: Slot) -> Menu<Choice> {
    let blurb = say!("import-replace-blurb", slot = slot.0);
    let rows = vec![
        back_as(say!("slots-replace-no")),
        row(say!("import-replace"), "", Choice::ImportTo(slot)),
    ];
    menu(say!("import-replace-title"), blurb, rows)
}

fn name(slot: Slot) -> String {
    say!("slots-slot", slot = slot.0)
}

fn seed_note(seed: Option<u64>) -> String {
    seed.map_or(String::new(), |seed| say!("home-seed", seed))
}
