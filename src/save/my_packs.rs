//! The packs in the save folder. Each is one file, or a folder with a manifest.

use std::io;

use super::{Fault, Store};
use crate::content::{Neighbours, PlayerPack};
use crate::room::MAX_BYTES;

const PACKS: &str = "packs";
/// For what is removed, and for a pack as it was before it was changed.
pub(super) const OLD_PACKS: &str = "old-packs";
const SHARED_PACKS: &str = "shared-packs";

impl Store {
    pub fn packs_place(&self) -> String {
        self.disk.place(PACKS)
    }

    /// With numbers in their natural order.
    pub fn pack_names(&self) -> Vec<String> {
        let mut names = self.disk.list(PACKS);
        names.retain(|name| name.to_lowercase().ends_with(".toml") || self.is_pack_folder(name));
        alphanumeric_sort::sort_str_slice(&mut names);
        names
    }

    pub fn is_pack_folder(&self, name: &str) -> bool {
        self.holds(&format!("{PACKS}/{name}/{}", PlayerPack::MANIFEST))
    }

    pub fn load_pack(&self, name: &str) -> Result<PlayerPack, String> {
        let path = format!("{PACKS}/{name}");
        let read = |path: &str| {
            self.read(path, MAX_BYTES)
                .map_err(Fault::into_cause)?
                .ok_or("the file is gone".to_owned())
        };
        let pack = if self.is_pack_folder(name) {
            let (names, read) =
                (self.disk.list(&path), |file: &str| read(&format!("{path}/{file}")));
            let beside = Neighbours { names: &names, read: &read };
            PlayerPack::read(&read(PlayerPack::MANIFEST)?, Some(beside))
        } else {
            PlayerPack::read(&read(&path)?, None)
        };
        pack.map_err(|error| error.to_string())
    }

    /// Returns the file's name. A new one is numbered, as a title must never choose a path.
    pub fn save_pack(&self, file: &[u8], replaces: Option<&str>) -> io::Result<String> {
        let name =
            replaces.map_or_else(|| self.numbered_name(PACKS, "pack"), |it| Ok(it.into()))?;
        self.replace(&format!("{PACKS}/{name}"), file, None).map(|()| name)
    }

    pub fn keep_copy_of_pack(&self, name: &str) -> io::Result<()> {
        let found = self.read(&format!("{PACKS}/{name}"), MAX_BYTES).map_err(io::Error::other)?;
        found.map_or(Ok(()), |bytes| self.replace(&self.old_pack_name(name), &bytes, None))
    }

    pub fn remove_pack(&self, name: &str) -> io::Result<()> {
        self.disk.rename(&format!("{PACKS}/{name}"), &self.old_pack_name(name))
    }

    /// Writes a file for the player to send, and says where it is.
    pub fn share_pack(&self, file: &[u8]) -> io::Result<String> {
        let path = format!("{SHARED_PACKS}/{}", self.numbered_name(SHARED_PACKS, "pack")?);
        self.replace(&path, file, None).map(|()| self.disk.place(&path))
    }

    fn old_pack_name(&self, name: &str) -> String {
        self.spare_name(&format!("{OLD_PACKS}/{name}"), "old")
    }
}
