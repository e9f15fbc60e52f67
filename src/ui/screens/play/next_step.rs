//! The line under a win that says what to do next.

use crate::game::{Adventure, Lock, PortalTarget, SUMMIT_ROOMS};
use crate::grid::Playfield;
use crate::ui::art::label;

pub fn whats_next(adventure: &Adventure) -> String {
    if adventure.journey.is_some() { in_journey(adventure) } else { in_open_country(adventure) }
}

fn in_journey(adventure: &Adventure) -> String {
    let value = adventure.overworld.world.player_value().map(label).unwrap_or_default();
    match adventure.portal_underfoot() {
        None => format!("The pass stays open. You go on as {value}."),
        Some(portal) if !adventure.record_of(portal).won => {
            "You stand on the portal of a secret room.".into()
        }
        Some(portal) if matches!(portal.lock, Some(Lock::Crown { .. })) => {
            let crowns = adventure.crowns().count_ones();
            format!("Crown {crowns} of 7 puts a tile on the summit. You come out as {value}.")
        }
        Some(_) => format!("You come out as {value}."),
    }
}

fn in_open_country(adventure: &Adventure) -> String {
    let just_unlocked = adventure.progress.rooms_won() == SUMMIT_ROOMS && !adventure.has_ended();
    match adventure.nearest_unsolved() {
        _ if just_unlocked => "The summit will now open to a 2048. The map shows where.".into(),
        Some(portal) if adventure.is_summit(portal) => {
            "Now climb the mountain, and arrive as 2048.".into()
        }
        Some(portal) => match portal.target {
            PortalTarget::Room { chapter, number: 0, .. } => {
                format!(
                    "On to chapter {}: {}.",
                    chapter + 1,
                    adventure.pack.chapters[chapter].title
                )
            }
            PortalTarget::Room { .. } => "The green arrow points to the next portal.".into(),
            PortalTarget::Wild(_) => "The green arrow points to a wild portal.".into(),
        },
        None => String::new(),
    }
}
