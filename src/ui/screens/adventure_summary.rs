//! An adventure in a few words, for the lists that offer one.

use crate::game::Adventure;
use crate::world::WorldVersion;

/// Such as "Journey · 12 of 147".
pub fn progress(adventure: &Adventure) -> String {
    format!("{} · {}", world_title(adventure.world_id().version), adventure.rooms_summary())
}

pub fn summary(adventure: &Adventure) -> String {
    format!("{} · seed {}", progress(adventure), adventure.seed())
}

pub fn world_title(world: WorldVersion) -> &'static str {
    match world {
        WorldVersion::OpenCountry => "Open Country",
        WorldVersion::Journey => "Journey",
    }
}
