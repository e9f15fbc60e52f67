//! Opens the adventure that `autoplay` or `explore` plays.

use std::path::PathBuf;

use super::Failure;
use super::parse::{seed, world, world_name};
use super::status::Source;
use crate::content::Catalogue;
use crate::game::Adventure;
use crate::save::{Autosave, Slot, Store, load_land};
use crate::world::{WorldId, WorldVersion};

#[derive(clap::Args)]
pub struct WorldOptions {
    /// The world's seed [default: that of the save, or else 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// Which world [default: that of the save, or else journey]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = world())]
    world: Option<WorldVersion>,
    /// Begin in this land by itself, in place of a world
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["seed", "world"])]
    land: Option<PathBuf>,
}

impl WorldOptions {
    /// Without a folder it is a new one, and no save is touched.
    pub fn open(
        &self,
        folder: Option<PathBuf>,
        slot: Option<Slot>,
    ) -> Result<(Adventure, Option<Autosave>, Option<Source>), Failure> {
        let land = self.land.as_deref().map(load_land).transpose()?;
        let new = || {
            let world =
                WorldId { seed: self.seed.unwrap_or(0), version: self.world.unwrap_or_default() };
            land.unwrap_or_else(|| Adventure::new(world, Catalogue::built_in()))
        };
        if folder.is_none() {
            return Ok((new(), None, None));
        }
        let store = Store::new(folder)?;
        store.claim()?;
        let slot = super::chosen_slot(&store, slot);
        let found = store.load(slot, Catalogue::built_in())?;
        if let Some(WorldId { seed, version }) = found.saved.as_ref().map(Adventure::world_id)
            && (self.seed.is_some_and(|it| it != seed)
                || self.world.is_some_and(|it| world_name(it) != world_name(version)))
        {
            let (file, world) = (store.location_of(slot), world_name(version));
            let advice = "give those, leave them out, or give another --slot or --data-dir";
            let held = format!("{file} holds an adventure of seed {seed} and world {world}");
            return Err(format!("{held}; {advice}").into());
        }
        if self.land.is_some() && found.saved.is_some() {
            let advice = "leave out --land to go on with it, or give another --slot or --data-dir";
            return Err(format!("{} holds an adventure; {advice}", store.location_of(slot)).into());
        }
        let source = Source::of(&store, slot, &found);
        let (adventure, autosave) = Autosave::resume(found, new);
        Ok((adventure, Some(autosave), Some(source)))
    }
}
