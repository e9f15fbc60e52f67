//! An adventure as one file, to carry between a browser and a desktop. It is an ordinary save.

use super::capture::Baseline;
use super::format::Format;
use super::restore::restore;
use super::{Fault, Slot, Store, frame};
use crate::content::Catalogue;
use crate::game::Adventure;

impl Store {
    /// The last good state of that slot.
    pub fn export(&self, slot: Slot, catalogue: &'static Catalogue) -> Result<Vec<u8>, String> {
        let found = self.load(slot, catalogue).map_err(|error| error.to_string())?;
        let nothing = found.damage.unwrap_or_else(|| format!("slot {} holds no adventure", slot.0));
        let mut adventure = found.saved.ok_or(nothing)?;
        let records = Baseline::default().capture(&mut adventure);
        let format = Format::of_world(adventure.world_id().version);
        Ok([frame::header(format), frame::encode_as(format, &records)].concat())
    }
}

/// All of it or nothing, as the player still has the original.
pub fn import(bytes: &[u8], catalogue: &'static Catalogue) -> Result<Adventure, Fault> {
    let frames = frame::split(bytes)?;
    frames.fault().map_or(Ok(()), Err)?;
    restore(frames.format().ok_or(Fault::Newer)?, &frames.payloads, catalogue)
}

#[cfg(not(target_arch = "wasm32"))]
pub fn check_start(bytes: &[u8]) -> Result<(), Fault> {
    frame::split(bytes).map(drop)
}
