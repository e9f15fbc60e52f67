//! Finding the adventure to continue, and starting or opening another, without ever losing one.

use crate::content::Catalogue;
use crate::game::Adventure;
use crate::save::{Autosave, Slot, Store};
use crate::session::Session;
use crate::ui::screens::adventure_summary::summary;
use crate::world::WorldId;

pub struct Slots {
    store: Store,
    catalogue: &'static Catalogue,
    /// The slot of the adventure in play, or else where the first one would go.
    pub current: Slot,
    /// What [`Slots::refresh`] last found.
    occupants: [Occupant; 3],
}

#[derive(Default)]
pub enum Occupant {
    #[default]
    Empty,
    /// Holds its summary.
    Adventure(String),
    /// Nothing can be loaded, and a new adventure keeps the files aside.
    Damaged,
    /// The save is unreadable or from a newer version, so it must be left as it is.
    Refused,
}

impl Slots {
    pub fn new(store: Store, catalogue: &'static Catalogue, current: Slot) -> Slots {
        Slots { store, catalogue, current, occupants: Default::default() }
    }

    /// Also returns what the player should know of the save.
    pub fn resume(&mut self, slot: Slot) -> (Option<Session>, Option<String>) {
        match self.store.load(slot, self.catalogue) {
            Ok(found) if found.saved.is_some() => {
                let damage = found.report().map(String::from);
                let (adventure, autosave) = Autosave::resume(found, || unreachable!("it is saved"));
                self.current = slot;
                (Some(Session::new(adventure, autosave)), damage)
            }
            Ok(found) => (None, found.damage.map(String::from)),
            Err(error) => (None, Some(error.to_string())),
        }
    }

    pub fn begin(&mut self, slot: Slot, world: WorldId) -> Session {
        let new_adventure = || Adventure::new(world, self.catalogue);
        self.current = slot;
        let (adventure, autosave) = match self.store.load(slot, self.catalogue) {
            Ok(found) if found.saved.is_none() => Autosave::resume(found, new_adventure),
            _ => (new_adventure(), Autosave::anew(&self.store, slot)),
        };
        Session::new(adventure, autosave)
    }

    pub fn adopt(&mut self, slot: Slot, adventure: Adventure) -> Session {
        self.current = slot;
        Session::new(adventure, Autosave::anew(&self.store, slot))
    }

    /// Reads every slot, and shows `look` each adventure.
    pub fn refresh(&mut self, in_play: Option<&Adventure>, mut look: impl FnMut(&Adventure)) {
        let mut describe = |adventure: &Adventure| {
            look(adventure);
            Occupant::Adventure(summary(adventure))
        };
        self.occupants = Slot::ALL.map(|slot| match in_play.filter(|_| slot == self.current) {
            Some(adventure) => describe(adventure),
            None => match self.store.load(slot, self.catalogue).map(|it| (it.saved, it.damage)) {
                Ok((Some(adventure), _)) => describe(&adventure),
                Ok((None, Some(_))) => Occupant::Damaged,
                Ok((None, None)) => Occupant::Empty,
                Err(_) => Occupant::Refused,
            },
        });
    }

    pub fn occupant(&self, slot: Slot) -> &Occupant {
        &self.occupants[usize::from(slot.0) - 1]
    }

    pub fn is_free(&self, slot: Slot) -> bool {
        matches!(self.occupant(slot), Occupant::Empty | Occupant::Damaged)
    }
}
