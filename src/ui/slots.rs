//! Finding the adventure to continue, and starting or opening another, without ever losing one.

use super::IS_BROWSER;
use super::menu::{Choice, Menu, Page, Row, back, menu, row};
use crate::content::Catalogue;
use crate::game::Adventure;
use crate::save::{Autosave, Slot, Store};
use crate::session::Session;
use crate::world::{WorldId, WorldVersion};

pub struct Slots {
    store: Store,
    pub catalogue: &'static Catalogue,
    /// That of the adventure in play, or else where the first would go.
    pub current: Slot,
    /// From `--seed`.
    pub chosen_seed: Option<u64>,
    /// As last surveyed.
    contents: [Content; 3],
}

#[derive(Default)]
enum Content {
    #[default]
    Empty,
    Adventure(String),
    /// Nothing can be loaded, and a new adventure keeps the files aside.
    Ruined,
    /// It must be left as it is.
    Refused,
}

impl Slots {
    pub fn new(store: Store, current: Slot, chosen_seed: Option<u64>) -> Slots {
        Slots {
            store,
            catalogue: Catalogue::built_in(),
            current,
            chosen_seed,
            contents: Default::default(),
        }
    }

    /// Also returns what the player should know of the save.
    pub fn resume(&mut self, slot: Slot) -> (Option<Session>, Option<String>) {
        match self.store.load(slot, self.catalogue) {
            Ok(found) if found.saved.is_some() => {
                let (damage, (adventure, autosave)) =
                    (found.damage.clone(), Autosave::resume(found, || self.new_adventure(0)));
                self.current = slot;
                (Some(Session::new(adventure, autosave)), damage)
            }
            Ok(found) => (None, found.damage),
            Err(error) => (None, Some(error.to_string())),
        }
    }

    pub fn begin(&mut self, slot: Slot, seed: u64) -> Session {
        self.current = slot;
        let (adventure, autosave) = match self.store.load(slot, self.catalogue) {
            Ok(found) if found.saved.is_none() => {
                Autosave::resume(found, || self.new_adventure(seed))
            }
            _ => (self.new_adventure(seed), Autosave::anew(&self.store, slot)),
        };
        Session::new(adventure, autosave)
    }

    pub fn adopt(&mut self, slot: Slot, adventure: Adventure) -> Session {
        self.current = slot;
        Session::new(adventure, Autosave::anew(&self.store, slot))
    }

    pub fn survey(&mut self, in_play: Option<&Adventure>) {
        self.contents =
            Slot::ALL.map(|slot| match in_play.filter(|_| slot == self.current) {
                Some(adventure) => Content::Adventure(summary(adventure)),
                None => self.store.load(slot, self.catalogue).map_or(Content::Refused, |found| {
                    match (found.saved, found.damage) {
                        (Some(adventure), _) => Content::Adventure(summary(&adventure)),
                        (None, Some(_)) => Content::Ruined,
                        (None, None) => Content::Empty,
                    }
                }),
            });
    }

    /// The top of the home menu.
    pub fn home_rows(&self, in_play: Option<&Adventure>) -> Vec<Row> {
        let others = |label| row(label, self.seed_note(), Choice::Open(Page::Slots));
        if let Some(adventure) = in_play {
            return vec![
                row("Continue", summary(adventure), Choice::Resume),
                others("New or other adventure"),
            ];
        }
        let is_free = |&slot: &Slot| matches!(self.content(slot), Content::Empty | Content::Ruined);
        let free = [self.current].into_iter().chain(Slot::ALL).find(is_free);
        let start =
            free.map(|slot| row("Start the adventure", self.seed_note(), Choice::Begin(slot)));
        // In a browser, that page is also the way to import one.
        let has_others = IS_BROWSER || !Slot::ALL.iter().all(is_free);
        start
            .into_iter()
            .chain(has_others.then(|| {
                others(if Slot::ALL.iter().all(is_free) {
                    "Slots and import"
                } else {
                    "Other adventures"
                })
            }))
            .collect()
    }

    pub fn list_page(&self) -> Menu {
        let slot_row = |slot: Slot| {
            let (detail, choice) = match self.content(slot) {
                Content::Empty => ("Empty: start here", Some(Choice::Begin(slot))),
                Content::Ruined => ("Damaged: start here", Some(Choice::Begin(slot))),
                Content::Adventure(summary) => {
                    (summary.as_str(), Some(Choice::Open(Page::Slot(slot))))
                }
                Content::Refused => ("Unreadable, or from a newer version", None),
            };
            row(format!("Slot {}", slot.0), detail, choice)
        };
        let blurb = self
            .chosen_seed
            .map_or(String::new(), |seed| format!("A new one will have the seed {seed}."));
        let import = IS_BROWSER.then(|| row("Import a save", "", Choice::Import));
        menu(
            "Adventures",
            blurb,
            Slot::ALL.map(slot_row).into_iter().chain(import).chain([back()]).collect(),
        )
    }

    /// Its row on a page of slots, or else the row after them.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn first_free(&self) -> usize {
        self.contents.iter().take_while(|it| !matches!(it, Content::Empty)).count()
    }

    pub fn import_page(&self, imported: Option<&Adventure>) -> Menu {
        let slot_row = |slot: Slot| {
            let (detail, is_open) = match self.content(slot) {
                Content::Empty | Content::Ruined => ("Empty".into(), true),
                Content::Adventure(summary) => (format!("Replace {summary}"), true),
                Content::Refused => ("From a newer version".into(), false),
            };
            row(format!("Slot {}", slot.0), detail, is_open.then_some(Choice::PlaceImport(slot)))
        };
        menu(
            "Import to which slot?",
            imported.map(summary).unwrap_or_default(),
            Slot::ALL.map(slot_row).into_iter().chain([back()]).collect(),
        )
    }

    pub fn slot_page(&self, slot: Slot) -> Menu {
        let summary =
            if let Content::Adventure(summary) = self.content(slot) { summary } else { "" };
        let rows = vec![
            row("Continue", "", Choice::Load(slot)),
            row("Start again here", self.seed_note(), Choice::Open(Page::Replace(slot))),
        ];
        let export = IS_BROWSER
            .then(|| row("Export", "for a desktop or another browser", Choice::Export(slot)));
        menu(
            &format!("Slot {}", slot.0),
            summary,
            rows.into_iter().chain(export).chain([back()]).collect(),
        )
    }

    pub fn replace_page(slot: Slot) -> Menu {
        let blurb = format!(
            "It replaces the adventure in slot {}. A copy of the old save is kept.",
            slot.0
        );
        let rows = vec![
            row("Keep my adventure", "", Choice::Back),
            row("Start again", "", Choice::Begin(slot)),
        ];
        menu("Start a new adventure?", blurb, rows)
    }

    fn new_adventure(&self, seed: u64) -> Adventure {
        Adventure::new(WorldId { seed, version: WorldVersion::OpenCountry }, self.catalogue)
    }

    fn content(&self, slot: Slot) -> &Content {
        &self.contents[usize::from(slot.0) - 1]
    }

    fn seed_note(&self) -> String {
        self.chosen_seed.map_or(String::new(), |seed| format!("seed {seed}"))
    }
}

fn summary(adventure: &Adventure) -> String {
    format!("{} · seed {}", adventure.rooms_summary(), adventure.seed())
}
