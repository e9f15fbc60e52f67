//! The line under a win that says what to do next.

use crate::game::{Adventure, Aftermath, Compass, PortalTarget, SUMMIT_ROOMS, Victory};
use crate::grid::Playfield;
use crate::ui::art::label;

pub fn whats_next(adventure: &Adventure, victory: &Victory) -> String {
    match adventure.rules().compass {
        Compass::NearestUnsolved => where_the_arrow_points(adventure),
        Compass::FirstLandAndWild => how_the_player_stands(adventure, victory),
    }
}

fn how_the_player_stands(adventure: &Adventure, victory: &Victory) -> String {
    let value = adventure.world().player_value().map(label).unwrap_or_default();
    let whereabouts = match (victory.aftermath, adventure.portal_underfoot()) {
        (Aftermath::InPlace, None) => format!("The pass stays open. You go on as {value}."),
        (Aftermath::InPlace, Some(_)) => "You stand on the portal of a secret room.".into(),
        (Aftermath::OnPortal, _) => format!("You come out as {value}."),
        (Aftermath::Unchanged, _) => format!("You are still {value}, where you stood."),
    };
    if victory.payout.reward > 0 && adventure.is_crown(&victory.room) {
        let (crowns, all) = (adventure.crowns().count_ones(), adventure.each_crown().count());
        return format!("Crown {crowns} of {all} puts a tile on the summit. {whereabouts}");
    }
    whereabouts
}

fn where_the_arrow_points(adventure: &Adventure) -> String {
    let just_unlocked = adventure.progress().rooms_won() == SUMMIT_ROOMS && !adventure.has_ended();
    match adventure.nearest_unsolved() {
        _ if just_unlocked => "The summit will now open to a 2048. The map shows where.".into(),
        Some(portal) if adventure.is_summit(portal) => {
            "Now climb the mountain, and arrive as 2048.".into()
        }
        Some(portal) => match portal.target {
            PortalTarget::Room { chapter, number: 0, .. } => {
                format!("On to chapter {}: {}.", chapter + 1, adventure.chapters()[chapter].title())
            }
            PortalTarget::Room { .. } => "The green arrow points to the next portal.".into(),
            PortalTarget::Wild(_) => "The green arrow points to a wild portal.".into(),
        },
        None => String::new(),
    }
}
