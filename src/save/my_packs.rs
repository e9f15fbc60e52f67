//! The packs in the save folder. Each is one file, or a folder with a manifest.

use std::io;

use super::Store;
use crate::content::{Neighbours, PlayerPack};
use crate::room::MAX_BYTES;
use crate::words::Message;

const PACKS: &str = "packs";
/// For what is removed, and for a pack as it was before it was changed.
pub(super) const OLD_PACKS: &str = "old-packs";
const SHARED_PACKS: &str = "shared-packs";

impl Store {
    pub fn packs_location(&self) -> String {
        self.disk.location(PACKS)
    }

    /// With numbers in their natural order.
    pub fn pack_names(&self) -> Vec<String> {
        let mut names = self.disk.list(PACKS);
        names.retain(|name| name.to_lowercase().ends_with(".toml") || self.is_pack_folder(name));
        alphanumeric_sort::sort_str_slice(&mut names);
        names
    }

    pub fn is_pack_folder(&self, name: &str) -> bool {
        PlayerPack::manifest_among(&self.disk.list(&format!("{PACKS}/{name}"))).is_some()
    }

    pub fn load_pack(&self, name: &str) -> Result<PlayerPack, Message> {
        let path = format!("{PACKS}/{name}");
        let read = |path: &str| self.read_listed(path, MAX_BYTES);
        let names = self.disk.list(&path);
        let pack = if let Some(manifest) = PlayerPack::manifest_among(&names) {
            let read_beside = |file: &str| match format!("{path}/{file}") {
                file if self.disk.leads_out(&file) => Err(message!("save-leads-out")),
                file => read(&file),
            };
            let beside = Neighbours { names: &names, read: &read_beside };
            PlayerPack::read(&read(&format!("{path}/{manifest}"))?, Some(beside))
        } else {
            PlayerPack::read(&read(&path)?, None)
        };
        pack.map_err(|error| error.message())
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
    pub fn share_pack(&self, stem: &str, file: &[u8]) -> io::Result<String> {
        let path = format!("{SHARED_PACKS}/{}", self.numbered_name(SHARED_PACKS, stem)?);
        self.replace(&path, file, None).map(|()| self.disk.location(&path))
    }

    fn old_pack_name(&self, name: &str) -> String {
        self.spare_name(&format!("{OLD_PACKS}/{name}"), "old")
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_pack_in_the_save_folder_follows_no_link_out_of_its_own() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("packs/sent");
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("pack.toml"), "rooms = ['a']").unwrap();
        std::fs::write(root.path().join("private.toml"), "grid = '@2 P'").unwrap();
        std::os::unix::fs::symlink("../../private.toml", folder.join("a.toml")).unwrap();
        let pack = Store::new(Some(root.path().into())).unwrap().load_pack("sent").unwrap();
        assert_eq!(pack.rooms[0].room.as_ref().unwrap_err().cause, message!("save-leads-out"));
    }
}
