//! An adventure in a few words, for the lists that offer one.

use crate::game::Adventure;
use crate::words::facts;

/// Such as "Journey · 12 of 153".
pub fn progress(adventure: &Adventure) -> String {
    facts([adventure.rules().title.to_string(), adventure.rooms_summary()])
}

pub fn summary(adventure: &Adventure) -> String {
    facts([progress(adventure), say!("world-seed", seed = adventure.seed())])
}
