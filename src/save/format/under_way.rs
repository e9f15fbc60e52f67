//! The record of the file of rooms under way. It has format 1's header and types, and is as frozen.

use serde::{Deserialize, Serialize};

use super::v1::{Patch, Run, Text};

#[derive(Serialize, Deserialize)]
pub struct RoomUnderWay {
    /// The key of the room's grid and rules, as in `solved.toml`.
    pub key: Text,
    /// `None` once the room is won.
    pub patch: Option<Patch<Run>>,
}
