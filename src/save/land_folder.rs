//! A land's folder, at any path.

use std::path::{Path, PathBuf};

use super::LoadError;
use super::pack_file::leads_out;
use super::room_file::read_limited;
use crate::content::Catalogue;
use crate::game::Adventure;
use crate::room::{RoomError, decode};
use crate::words::Message;
use crate::world::drawn::LandSource;

/// The folder, if the path is a land's folder or its manifest.
pub fn land_folder(path: &Path) -> Option<PathBuf> {
    match path.file_name().is_some_and(|it| it == LandSource::MANIFEST) {
        true => Some(Path::new(".").join(path).with_file_name("")),
        false => path.join(LandSource::MANIFEST).is_file().then(|| path.into()),
    }
}

/// An adventure in that land alone.
pub fn load_land(path: &Path) -> Result<Adventure, LoadError> {
    let folder = land_folder(path).unwrap_or(path.into());
    let beside = |name: &str| match folder.join(name) {
        file if !file.is_file() => Ok(None),
        // A land that was sent by someone else has no claim on any other file.
        file if Path::new(name).components().count() > 1 || leads_out(&file) => {
            Err(format!("{name}: {}", message!("save-leads-out")))
        }
        file => {
            let bytes = read_limited(&file).map_err(|error| error.to_string())?;
            decode(&bytes).map(Some).map_err(|error| format!("{name}: {error}"))
        }
    };
    let catalogue = Catalogue::built_in();
    catalogue.gather_land(beside).and_then(|it| Adventure::in_land(it, catalogue)).map_err(
        |cause| LoadError::Invalid(path.into(), RoomError::whole(Message::verbatim(cause))),
    )
}
