//! An adventure as one file, to carry between a browser and a desktop. It is an ordinary save.

use super::capture::Baseline;
use super::format::Format;
use super::restore::restore;
use super::{Fault, Slot, Store, frame, recovery};
use crate::content::Catalogue;
use crate::game::Adventure;
use crate::words::Message;

impl Store {
    /// The last good state of that slot.
    pub fn export(&self, slot: Slot, catalogue: &'static Catalogue) -> Result<Vec<u8>, Message> {
        let found = self.load(slot, catalogue)?;
        let nothing = found.damage.unwrap_or_else(|| message!("save-empty-slot", slot = slot.0));
        let mut adventure = found.saved.ok_or(nothing)?;
        let records = Baseline::default().capture(&mut adventure);
        let format = Format::of_world(adventure.world_id().version);
        Ok([frame::header(format), frame::encode_as(format, &records)].concat())
    }
}

/// A file that was read, and may go to a slot.
pub struct Import {
    pub adventure: Adventure,
    /// Says so if only the start of the file was sound.
    pub damage: Option<Message>,
}

/// It takes whatever would load if the file were put in a slot.
pub fn import(bytes: &[u8], catalogue: &'static Catalogue) -> Result<Import, Fault> {
    let (adventure, fault) =
        recovery::salvage(bytes, |format, payloads| restore(format, payloads, catalogue))?;
    let damage = fault.map(|_| message!("save-import-damaged"));
    Ok(Import { adventure, damage })
}

pub fn check_start(bytes: &[u8]) -> Result<(), Fault> {
    frame::split(bytes).map(drop)
}
