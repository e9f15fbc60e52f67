//! The tips that teach the Journey's rules.

use super::Tip;
use crate::game::{Adventure, HostilePace, Lock};
use crate::grid::{Area, Breed, Grid, Piece, Playfield};
use crate::room::Illegal;
use crate::rules::{Move, Refusal};
use crate::world::journey::{PlaceRole, Site};

/// A door or a hostile within this many cells of the player is in view.
const NEAR: u32 = 7;

/// The most pressing first.
pub static TIPS: [Tip; 16] = [
    Tip {
        name: "regrow",
        key: "{restart}",
        text: |_| message!("tip-regrow"),
        matters: |it| {
            it.rules().restart_regrows
                && is_outside(it)
                && Move::SLIDES.iter().all(|&mv| it.resolve(mv).is_err())
        },
    },
    Tip {
        name: "hostiles take turns",
        key: "",
        text: |_| message!("tip-hostiles-take-turns"),
        matters: |it| it.progress().relaxed && sees_hostile(it, &Breed::ALL),
    },
    Tip {
        name: "hunter",
        key: "",
        text: |_| message!("tip-hunter"),
        matters: |it| sees_hostile(it, &[Breed::Hunter]),
    },
    Tip {
        name: "trapper",
        key: "",
        text: |_| message!("tip-trapper"),
        matters: |it| sees_hostile(it, &[Breed::Trapper]),
    },
    Tip {
        name: "runner",
        key: "",
        text: |_| message!("tip-runner"),
        matters: |it| sees_hostile(it, &[Breed::Runner]),
    },
    Tip {
        name: "bounty",
        key: "",
        text: |_| message!("tip-bounty"),
        matters: |it| {
            sees_hostile(it, &Breed::ALL) && it.terrain().land_at(it.world().player_pos()).is_some()
        },
    },
    Tip {
        name: "leave a place",
        key: "{leave}",
        text: |_| message!("tip-leave-a-place"),
        matters: |it| it.visit().is_some_and(|visit| visit.shortfall.is_some()),
    },
    Tip {
        name: "pass",
        key: "",
        text: |_| message!("tip-pass"),
        matters: |it| sees_door(it, |site| site.role.is_pass()),
    },
    Tip {
        name: "vault",
        key: "",
        text: |_| message!("tip-vault"),
        matters: |it| sees_door(it, |site| site.role == PlaceRole::Side),
    },
    Tip {
        name: "field",
        key: "",
        text: |_| message!("tip-field"),
        matters: |it| {
            let is_blocked =
                |&mv: &Move| matches!(it.resolve(mv), Err(Illegal::Blocked(Refusal::PushLimit(_))));
            is_outside(it) && it.places_solved() > 0 && Move::SLIDES.iter().any(is_blocked)
        },
    },
    Tip {
        name: "summit",
        key: "",
        text: |it| message!("tip-summit", crowns = it.each_crown().count()),
        matters: |it| sees_door(it, |site| site.role == PlaceRole::Summit),
    },
    Tip {
        name: "regrow a key",
        key: "{restart}",
        text: |_| message!("tip-regrow-a-key"),
        matters: |it| sees_door(it, |_| true),
    },
    Tip {
        name: "take a value",
        key: "{confirm}",
        text: |_| message!("tip-take-a-value"),
        matters: |it| {
            is_outside(it)
                && it.rules().value_is_key
                && it.progress().rooms_won() > 1
                && it.portal_underfoot().is_some_and(|portal| it.record_of(portal).won)
        },
    },
    Tip {
        name: "crown",
        key: "",
        text: |it| message!("tip-crown", crowns = it.each_crown().count()),
        matters: |it| {
            let near = Area::around(it.world().player_pos(), 3);
            is_outside(it)
                && it.portals_in(near).any(|portal| matches!(portal.lock, Some(Lock::Crown { .. })))
        },
    },
    Tip {
        name: "travel as a 2",
        key: "{travel}",
        text: |_| message!("tip-travel-as-a-2"),
        matters: |it| it.rules().travel_value.is_some() && is_outside(it) && it.places_solved() > 0,
    },
    Tip {
        name: "chart",
        key: "{shop}",
        text: |_| message!("tip-chart"),
        matters: |it| {
            let player = it.world().player_pos();
            let land = it.terrain().land_at(player);
            is_outside(it) && land.is_some_and(|land| land > 0 && it.chart_price(land).is_some())
        },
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
