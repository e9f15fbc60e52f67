//! `powerwalk export-save` and `powerwalk import-save`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde_json::json;

use super::{Failure, Report, hex, output_file};
use crate::content::Catalogue;
use crate::game::Adventure;
use crate::save::{self, Autosave, Import, Slot, Store};

pub fn export(store: &Store, slot: Option<Slot>, path: &Path) -> Result<Report, Failure> {
    let slot = super::chosen_slot(store, slot);
    let bytes = store.export(slot, Catalogue::built_in())?;
    output_file::create(path, &bytes)
        .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    let text = format!("slot {} is in {}", slot.0, path.display());
    Ok(Report { text, json: json!({"slot": slot.0, "bytes": bytes.len()}), objections: Vec::new() })
}

pub fn import(
    store: &Store,
    slot: Option<Slot>,
    path: &Path,
    replace: bool,
) -> Result<Report, Failure> {
    let Import { mut adventure, damage } =
        read(path).map_err(|why| format!("{} cannot be imported: {why}", path.display()))?;
    store.claim()?;
    let free = Slot::ALL.into_iter().find(|&it| !store.is_taken(it));
    let slot = slot.or(free).ok_or("every slot holds an adventure; give --slot N --replace")?;
    if store.is_taken(slot) && !replace {
        let why = format!("slot {} holds an adventure; give another, or --replace", slot.0);
        return Err(why.into());
    }
    // A newer version's save is never touched.
    store.load(slot, Catalogue::built_in())?;
    let mut autosave = Autosave::anew(store, slot);
    autosave.flush(&mut adventure);
    if let Some(why) = autosave.writer.failure() {
        // The save is written before its backup, and once it is there the import has happened.
        let state = |it: &Adventure| (it.world_id(), it.hash(), it.progress().clone());
        let stored = store.load(slot, Catalogue::built_in())?.saved;
        if stored.as_ref().map(state) != Some(state(&adventure)) {
            return Err(format!("nothing was imported: {why}").into());
        }
        super::complain(&format!("warning: the save has no backup yet: {why}"));
    }
    let damage = damage.map(String::from);
    damage.iter().for_each(|it| super::complain(&format!("warning: {}: {it}", path.display())));
    let (rooms, seed) = (adventure.rooms_summary(), adventure.seed());
    Ok(Report {
        text: format!("slot {} now holds it: {rooms} rooms, seed {seed}", slot.0),
        json: json!({"slot": slot.0, "seed": seed, "hash": hex(adventure.hash()), "damage": damage}),
        objections: Vec::new(),
    })
}

fn read(path: &Path) -> Result<Import, Failure> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    // What does not begin like a save is not read to its end.
    (&mut file).take(64).read_to_end(&mut bytes)?;
    save::check_start(&bytes)?;
    file.take(save::MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(save::import(&bytes, Catalogue::built_in())?)
}
