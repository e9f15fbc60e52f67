//! A pack at any path.

use std::path::Path;

use super::LoadError;
use super::room_file::read_limited;
use crate::content::{Neighbours, PlayerPack, is_manifest};
use crate::room::Room;

/// `None` if the path is not a pack: neither a manifest, nor a folder that holds one.
pub fn load_pack(path: &Path) -> Result<Option<PlayerPack>, LoadError> {
    let manifest = match path.is_dir() {
        true => {
            path.join(PlayerPack::manifest_among(&file_names(path)).unwrap_or(PlayerPack::MANIFEST))
        }
        false => path.into(),
    };
    // A pipe can be read only once, so it is left for whoever expects a room.
    if !manifest.is_file() {
        return Ok(None);
    }
    let bytes = read_limited(&manifest)?;
    let is_named_so =
        manifest.file_name().is_some_and(|it| it.eq_ignore_ascii_case(PlayerPack::MANIFEST));
    if !(is_manifest(&bytes) || (is_named_so && Room::from_bytes(&bytes).is_err())) {
        return Ok(None);
    }
    let folder = Path::new(".").join(&manifest).with_file_name("");
    let names = file_names(&folder);
    let read = |name: &str| match folder.join(name) {
        file if leads_out(&file) => Err(message!("save-leads-out")),
        file => read_limited(&file).map_err(|error| error.message()),
    };
    // A file that was sent by someone else has no claim on the files that it is saved beside.
    let beside = is_named_so.then_some(Neighbours { names: &names, read: &read });
    PlayerPack::read(&bytes, beside).map(Some).map_err(|error| LoadError::Invalid(manifest, error))
}

fn file_names(folder: &Path) -> Vec<String> {
    let files = folder.read_dir().into_iter().flatten().flatten().filter(|it| it.path().is_file());
    files.filter_map(|it| it.file_name().into_string().ok()).collect()
}

/// Whether the file is a symbolic link to something outside its own folder.
pub(super) fn leads_out(file: &Path) -> bool {
    let folder = file.parent().and_then(|it| it.canonicalize().ok());
    let is_within =
        folder.zip(file.canonicalize().ok()).is_some_and(|(folder, it)| it.starts_with(folder));
    file.is_symlink() && !is_within
}
