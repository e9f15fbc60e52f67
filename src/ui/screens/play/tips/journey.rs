//! The tips that teach the Journey's rules.

use super::Tip;
use crate::game::{Adventure, HostilePace, Lock};
use crate::grid::{Area, Breed, Grid, Piece, Playfield};
use crate::room::Illegal;
use crate::rules::{Move, Refusal};
use crate::ui::input::Action;
use crate::world::journey::{PlaceRole, Site};

/// A door or a hostile within this many cells of the player is in view.
const NEAR: u32 = 7;

/// The most pressing first.
pub static TIPS: [Tip; 16] = [
    Tip {
        name: "regrow",
        key: "{restart}",
        text: message!("tip-regrow"),
        matters: |it| {
            it.rules().restart_regrows
                && is_outside(it)
                && Move::SLIDES.iter().all(|&mv| it.resolve(mv).is_err())
        },
        is_followed_by: |action| action == Action::Restart,
    },
    Tip {
        name: "hostiles take turns",
        key: "",
        text: message!("tip-hostiles-take-turns"),
        matters: |it| it.progress().relaxed && sees_hostile(it, &Breed::ALL),
        is_followed_by: |_| false,
    },
    Tip {
        name: "hunter",
        key: "",
        text: message!("tip-hunter"),
        matters: |it| sees_hostile(it, &[Breed::Hunter]),
        is_followed_by: |_| false,
    },
    Tip {
        name: "trapper",
        key: "",
        text: message!("tip-trapper"),
        matters: |it| sees_hostile(it, &[Breed::Trapper]),
        is_followed_by: |_| false,
    },
    Tip {
        name: "runner",
        key: "",
        text: message!("tip-runner"),
        matters: |it| sees_hostile(it, &[Breed::Runner]),
        is_followed_by: |_| false,
    },
    Tip {
        name: "bounty",
        key: "",
        text: message!("tip-bounty"),
        matters: |it| {
            sees_hostile(it, &Breed::ALL) && it.terrain().land_at(it.world().player_pos()).is_some()
        },
        is_followed_by: |_| false,
    },
    Tip {
        name: "leave a place",
        key: "{leave}",
        text: message!("tip-leave-a-place"),
        matters: |it| it.visit().is_some_and(|visit| visit.shortfall.is_some()),
        is_followed_by: |action| action == Action::Leave,
    },
    Tip {
        name: "pass",
        key: "",
        text: message!("tip-pass"),
        matters: |it| sees_door(it, |site| site.role.is_pass()),
        is_followed_by: |_| false,
    },
    Tip {
        name: "vault",
        key: "",
        text: message!("tip-vault"),
        matters: |it| sees_door(it, |site| site.role == PlaceRole::Side),
        is_followed_by: |_| false,
    },
    Tip {
        name: "field",
        key: "",
        text: message!("tip-field"),
        matters: |it| {
            let is_blocked =
                |&mv: &Move| matches!(it.resolve(mv), Err(Illegal::Blocked(Refusal::PushLimit(_))));
            is_outside(it) && it.places_solved() > 0 && Move::SLIDES.iter().any(is_blocked)
        },
        is_followed_by: |_| false,
    },
    Tip {
        name: "summit",
        key: "",
        text: message!("tip-summit"),
        matters: |it| sees_door(it, |site| site.role == PlaceRole::Summit),
        is_followed_by: |_| false,
    },
    Tip {
        name: "regrow a key",
        key: "{restart}",
        text: message!("tip-regrow-a-key"),
        matters: |it| sees_door(it, |_| true),
        is_followed_by: |action| action == Action::Restart,
    },
    Tip {
        name: "take a value",
        key: "{confirm}",
        text: message!("tip-take-a-value"),
        matters: |it| {
            is_outside(it)
                && it.rules().value_is_key
                && it.progress().rooms_won() > 1
                && it.portal_underfoot().is_some_and(|portal| it.record_of(portal).won)
        },
        is_followed_by: |action| action == Action::Confirm,
    },
    Tip {
        name: "crown",
        key: "",
        text: message!("tip-crown"),
        matters: |it| {
            let near = Area::around(it.world().player_pos(), 3);
            is_outside(it)
                && it.portals_in(near).any(|portal| matches!(portal.lock, Some(Lock::Crown { .. })))
        },
        is_followed_by: |_| false,
    },
    Tip {
        name: "travel as a 2",
        key: "{travel}",
        text: message!("tip-travel-as-a-2"),
        matters: |it| it.rules().travel_value.is_some() && is_outside(it) && it.places_solved() > 0,
        is_followed_by: |action| action == Action::Travel,
    },
    Tip {
        name: "chart",
        key: "{shop}",
        text: message!("tip-chart"),
        matters: |it| {
            let player = it.world().player_pos();
            let land = it.terrain().land_at(player);
            is_outside(it) && land.is_some_and(|land| land > 0 && it.chart_price(land).is_some())
        },
        is_followed_by: |action| action == Action::Shop,
    },
];

fn is_outside(adventure: &Adventure) -> bool {
    adventure.puzzle().is_none()
}

fn sees_door(adventure: &Adventure, is_one: fn(&Site) -> bool) -> bool {
    let player = adventure.world().player_pos();
    let mut sites = adventure.places().unsolved();
    // The back of a place is in view from the next glade, where its door is of no concern.
    let is_in_front = |site: &Site| site.placement.pos_to_local(player).x < 0;
    is_outside(adventure)
        && sites.any(|(_, site)| {
            is_one(site) && is_in_front(site) && site.door.chebyshev(player) <= NEAR
        })
}

fn sees_hostile(adventure: &Adventure, breeds: &[Breed]) -> bool {
    let world = adventure.world();
    let is_at_large = |pos| {
        matches!(world.cell(pos).piece, Some(Piece::Hostile(_, breed)) if breeds.contains(&breed))
            && adventure.places().unsolved_at(pos).is_none()
    };
    // Against the clock, there is no time to read.
    adventure.rules().hostiles == HostilePace::TakeTurns
        && is_outside(adventure)
        && Area::around(world.player_pos(), NEAR as i32).cells().any(is_at_large)
}
