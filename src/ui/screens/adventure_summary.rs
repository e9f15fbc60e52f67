//! An adventure in a few words, for the lists that offer one.

use crate::game::Adventure;

/// Such as "Journey · 12 of 147".
pub fn progress(adventure: &Adventure) -> String {
    format!("{} · {}", adventure.rules().title, adventure.rooms_summary())
}

pub fn summary(adventure: &Adventure) -> String {
    format!("{} · seed {}", progress(adventure), adventure.seed())
}
