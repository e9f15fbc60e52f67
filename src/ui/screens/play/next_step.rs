//! The line under a win that says what to do next.

use crate::game::{Adventure, Aftermath, Compass, PortalTarget, SUMMIT_ROOMS, Victory};
use crate::grid::Playfield;
use crate::ui::art::label;
use crate::words::sentences;

pub fn whats_next(adventure: &Adventure, victory: &Victory) -> String {
    match adventure.rules().compass {
        Compass::NearestUnsolved => where_the_arrow_points(adventure),
        Compass::FirstLandAndWild | Compass::Wild => how_the_player_stands(adventure, victory),
    }
}

fn how_the_player_stands(adventure: &Adventure, victory: &Victory) -> String {
    let value = adventure.world().player_value().map(label).unwrap_or_default();
    let whereabouts = match (victory.aftermath, adventure.portal_underfoot()) {
        (Aftermath::InPlace, None) => say!("win-pass", value),
        (Aftermath::InPlace, Some(_)) => say!("win-secret"),
        (Aftermath::OnPortal, _) if adventure.rules().wins_give_values => say!("win-as", value),
        (Aftermath::OnPortal | Aftermath::Unchanged, _) => say!("win-unchanged", value),
    };
    if victory.payout.reward > 0 && adventure.is_crown(&victory.room) {
        let (won, all) = (adventure.crowns().count_ones(), adventure.each_crown().count());
        return sentences([say!("win-crown", won, all), whereabouts]);
    }
    whereabouts
}

fn where_the_arrow_points(adventure: &Adventure) -> String {
    let just_unlocked = adventure.progress().rooms_won() == SUMMIT_ROOMS && !adventure.has_ended();
    match adventure.nearest_unsolved() {
        _ if just_unlocked => say!("win-summit-opens"),
        Some(portal) if adventure.is_summit(portal) => say!("win-climb"),
        Some(portal) => match portal.target {
            PortalTarget::Room { chapter, number: 0, .. } => {
                let title = adventure.chapter_title(chapter);
                say!("win-chapter", number = chapter + 1, title)
            }
            PortalTarget::Room { .. } => say!("win-next-portal"),
            PortalTarget::Wild(_) => say!("win-wild-portal"),
        },
        None => String::new(),
    }
}
