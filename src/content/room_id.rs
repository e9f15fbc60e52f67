//! What saves and manifests know a room by.

use std::borrow::Borrow;
use std::fmt;
use std::sync::Arc;

/// A built-in room's id is its file's name without the extension, so a released file keeps its name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId(Arc<str>);

impl RoomId {
    /// The id of the room that the generator makes from these.
    pub fn wild(seed: u64, difficulty: u8) -> RoomId {
        format!("wild-{seed}-{difficulty}").as_str().into()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for RoomId {
    fn from(id: &str) -> RoomId {
        RoomId(id.into())
    }
}

impl Borrow<str> for RoomId {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
