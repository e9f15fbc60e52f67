//! The home screen's pages about adventures and their slots.

use super::slots::{Content, Slots};
use crate::game::{Adventure, WorldRules};
use crate::save::{Import, Slot};
use crate::ui::menu::{Menu, Row, back, back_as, menu, row};
use crate::ui::screens::adventure_summary::summary;
use crate::ui::stack::Context;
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
    PlaceImport,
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
    PlaceImport(Slot),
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
            row("Continue", summary(adventure), Choice::Continue),
            others("New or other adventure"),
        ];
    }
    let free = [slots.current].into_iter().chain(Slot::ALL).find(|&slot| slots.is_free(slot));
    let mut rows = Vec::from_iter(
        free.map(|slot| row("Start the adventure", seed_note(seed), Choice::Begin(slot, world))),
    );
    if !Slot::ALL.into_iter().all(|slot| slots.is_free(slot)) {
        rows.push(others("Other adventures"));
    } else if cx.host.can_pass_files() {
        rows.push(others("Slots and import"));
    }
    rows
}

/// Before the first adventure, no other row of a desktop's main page leads to the choice of world.
pub fn world_row(slots: &Slots, in_play: Option<&Adventure>, cx: &Context) -> Option<Row<Choice>> {
    let is_first = in_play.is_none() && Slot::ALL.into_iter().all(|slot| slots.is_free(slot));
    (is_first && !cx.host.can_pass_files())
        .then(|| row("Choose a world", "", Choice::Open(Page::World(slots.current))))
}

pub fn slots_page(slots: &Slots, cx: &Context) -> Menu<Choice> {
    let slot_row = |slot: Slot| match slots.content(slot) {
        Content::Empty => row(name(slot), "Empty: start here", Choice::Open(Page::World(slot))),
        Content::Damaged => row(name(slot), "Damaged: start here", Choice::Open(Page::World(slot))),
        Content::Adventure(summary) => row(name(slot), summary, Choice::Open(Page::Slot(slot))),
        Content::Refused => Row::disabled(name(slot), "Unreadable, or from a newer version"),
    };
    let mut rows = Vec::from(Slot::ALL.map(slot_row));
    rows.push(row("Kept aside", "older saves and rooms", Choice::KeptAside));
    rows.extend(cx.host.can_pass_files().then(|| row("Import a save", "", Choice::Import)));
    rows.push(back());
    let blurb = cx
        .chosen_seed
        .map_or(String::new(), |seed| format!("A new one will have the seed {seed}."));
    menu("Adventures", blurb, rows)
}

pub fn slot_page(slots: &Slots, slot: Slot, cx: &Context) -> Menu<Choice> {
    let summary = if let Content::Adventure(summary) = slots.content(slot) { summary } else { "" };
    let mut rows = vec![
        row("Continue", "", Choice::Load(slot)),
        row("Start again here", seed_note(cx.chosen_seed), Choice::Open(Page::Replace(slot))),
    ];
    rows.extend(
        cx.host
            .can_pass_files()
            .then(|| row("Export", "for a desktop or another browser", Choice::Export(slot))),
    );
    rows.push(back());
    menu(name(slot), summary, rows)
}

pub fn world_page(slot: Slot, default: WorldVersion) -> Menu<Choice> {
    let mut worlds = WorldVersion::ALL;
    worlds.sort_by_key(|&world| world != default);
    let rows = worlds.map(|world| {
        let WorldRules { title, about, .. } = WorldRules::of(world);
        row(title.clone(), about.clone(), Choice::Begin(slot, world))
    });
    menu("Which world?", "", rows.into_iter().chain([back()]).collect())
}

pub fn replace_page(slot: Slot) -> Menu<Choice> {
    let blurb =
        format!("It replaces the adventure in slot {}. A copy of the old save is kept.", slot.0);
    let rows =
        vec![back_as("Keep my adventure"), row("Start again", "", Choice::Open(Page::World(slot)))];
    menu("Start a new adventure?", blurb, rows)
}

pub fn import_page(slots: &Slots, imported: Option<&Import>) -> Menu<Choice> {
    let slot_row = |slot: Slot| match slots.content(slot) {
        Content::Empty | Content::Damaged => row(name(slot), "Empty", Choice::PlaceImport(slot)),
        Content::Adventure(summary) => {
            row(name(slot), format!("Replace {summary}"), Choice::Open(Page::ReplaceByImport(slot)))
        }
        Content::Refused => Row::disabled(name(slot), "From a newer version"),
    };
    let rows = Slot::ALL.map(slot_row).into_iter().chain([back()]).collect();
    let describe = |it: &Import| {
        format!("{}\n{}", summary(&it.adventure), it.damage.as_deref().unwrap_or_default())
    };
    menu("Import to which slot?", imported.map(describe).unwrap_or_default(), rows)
}

pub fn replace_by_import_page(slot: Slot) -> Menu<Choice> {
    let blurb = format!("The adventure in slot {} is kept aside, and can be brought back.", slot.0);
    let rows = vec![back_as("Keep my adventure"), row("Replace it", "", Choice::PlaceImport(slot))];
    menu("Replace this adventure?", blurb, rows)
}

fn name(slot: Slot) -> String {
    format!("Slot {}", slot.0)
}

fn seed_note(seed: Option<u64>) -> String {
    seed.map_or(String::new(), |seed| format!("seed {seed}"))
}
