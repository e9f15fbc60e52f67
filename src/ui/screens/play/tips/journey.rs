//! The tips that teach the Journey's rules.

use super::{Text, Tip, tip};
use crate::game::{Adventure, HostilePace, Lock, Portal, TravelValue};
use crate::grid::{Area, Board, Breed, Cell, Floor, Grid, Piece, Playfield, Pos, Value};
use crate::room::{Illegal, Room};
use crate::rules::kin::Bond;
use crate::rules::{Move, Refusal};
use crate::world::drawn::CLIFF;
use crate::world::land::COUNTRY;
use crate::world::{PlaceRole, Site};

/// A door or a hostile within this many cells of the player is in view.
const NEAR: u32 = 7;
/// A thing is only scenery for now, if the way to it leads farther from the player than this.
const WALK: u32 = 14;
/// Rock, a chest or a membrane matters once it is this near.
const AT_HAND: i32 = 2;
/// A plain way is seldom longer, so a player who has made this many moves in a zone may be stuck.
const MOVES_BEFORE_STARTING_AGAIN: usize = 24;

/// The most pressing first.
pub static TIPS: [Tip; 28] = [
    tip("kin", "", message!("tip-kin"), |it| {
        sees(it, |cell, player| Bond::of(cell, player) == Some(Bond::Kin))
    }),
    tip("opposite", "", message!("tip-opposite"), |it| {
        sees(it, |cell, player| Bond::of(cell, player) == Some(Bond::Opposite))
    }),
    tip("rock", "", message!("tip-rock"), |it| has_at_hand(it, Cell::is_rock)),
    tip("chest", "", message!("tip-chest"), |it| {
        has_at_hand(it, |cell| matches!(cell.piece, Some(Piece::Chest(_))))
    }),
    tip("gray", "", message!("tip-gray"), |it| {
        has_at_hand(it, |it| it.floor == Floor::GrayMembrane)
    }),
    tip("blue", "", message!("tip-blue"), |it| {
        has_at_hand(it, |it| it.floor == Floor::BlueMembrane)
    }),
    tip("red", "", message!("tip-red"), |it| has_at_hand(it, |it| it.floor == Floor::RedMembrane)),
    tip("zone edge", "", message!("tip-zone-edge"), |it| {
        it.zone().is_some_and(|zone| zone.room.kin)
    }),
    tip("start again", "{restart}", message!("tip-start-again"), |it| {
        it.zone_moves() >= MOVES_BEFORE_STARTING_AGAIN
    }),
    tip("zone help", "{help}", message!("tip-zone-help"), |it| {
        it.zone_moves() >= 2 * MOVES_BEFORE_STARTING_AGAIN
    }),
    tip("regrow", "{restart}", message!("tip-regrow"), |it| {
        has_glades(it) && is_outside(it) && Move::SLIDES.iter().all(|&mv| it.resolve(mv).is_err())
    }),
    tip("hostiles take turns", "", message!("tip-hostiles-take-turns"), |it| {
        it.progress().relaxed && sees_hostile(it, &Breed::ALL)
    }),
    tip("hunter", "", message!("tip-hunter"), |it| sees_hostile(it, &[Breed::Hunter])),
    tip("trapper", "", message!("tip-trapper"), |it| sees_hostile(it, &[Breed::Trapper])),
    tip("runner", "", message!("tip-runner"), |it| sees_hostile(it, &[Breed::Runner])),
    tip("bounty", "", message!("tip-bounty"), |it| {
        sees_hostile(it, &Breed::ALL) && it.terrain().land_at(it.world().player_pos()).is_some()
    }),
    tip("leave a place", "{leave}", message!("tip-leave-a-place"), |it| {
        it.visit().is_some_and(|visit| visit.shortfall.is_some())
    }),
    tip("pass", "", message!("tip-pass"), |it| sees_door(it, |site| site.role.is_pass())),
    tip("vault", "", message!("tip-vault"), |it| {
        sees_door(it, |site| site.role == PlaceRole::Side)
    }),
    tip("field", "", message!("tip-field"), |it| {
        let is_blocked =
            |&mv: &Move| matches!(it.resolve(mv), Err(Illegal::Blocked(Refusal::PushLimit(_))));
        has_glades(it)
            && is_outside(it)
            && it.places_solved() > 0
            && Move::SLIDES.iter().any(is_blocked)
    }),
    Tip {
        name: "summit",
        key: "",
        text: Text::OfCrowns(|crowns| message!("tip-summit", crowns)),
        matters: |it| sees_door(it, |site| site.role == PlaceRole::Summit),
    },
    tip("regrow a key", "{restart}", message!("tip-regrow-a-key"), |it| {
        has_glades(it) && sees_door(it, |_| true)
    }),
    tip("take a value", "{confirm}", message!("tip-take-a-value"), |it| {
        is_outside(it)
            && it.rules().wins_give_values
            && it.progress().rooms_won() > 1
            && it.portal_underfoot().is_some_and(|portal| it.record_of(portal).won)
    }),
    Tip {
        name: "crown",
        key: "",
        text: Text::OfCrowns(|crowns| message!("tip-crown", crowns)),
        matters: |it| {
            let near = Area::around(it.world().player_pos(), 3);
            let is_crown = |portal: &Portal| matches!(portal.lock, Some(Lock::Crown { .. }));
            is_on_lawn(it) && it.portals_in(near).filter(is_crown).any(|at| can_walk_to(it, at.pos))
        },
    },
    tip("travel as a 2", "{travel}", message!("tip-travel-as-a-2"), |it| {
        it.rules().travel_value == TravelValue::Two && is_outside(it) && it.places_solved() > 0
    }),
    tip("travel to a flag", "{travel}", message!("tip-travel-to-a-flag"), |it| {
        it.rules().travel_value == TravelValue::OfSavepoint
            && is_on_lawn(it)
            && it.travel_goals().count() > 5
    }),
    tip("outgrow", "", message!("tip-outgrow"), |it| {
        let is_in_country = *it.terrain().land(it.world().player_pos()) == COUNTRY;
        is_in_country && it.progress().stats.consumed > 0 && sees_hostile(it, &Breed::ALL)
    }),
    tip("chart", "{shop}", message!("tip-chart"), |it| {
        let player = it.world().player_pos();
        let land = it.terrain().land_at(player);
        has_glades(it)
            && is_outside(it)
            && land.is_some_and(|land| land > 0 && it.chart_price(land).is_some())
    }),
];

fn is_outside(adventure: &Adventure) -> bool {
    adventure.puzzle().is_none()
}

fn is_on_lawn(adventure: &Adventure) -> bool {
    is_outside(adventure) && adventure.zone().is_none()
}

fn has_glades(adventure: &Adventure) -> bool {
    !adventure.terrain().layouts().is_empty()
}

/// The room, the place or the zone that the player is in.
fn in_turns(adventure: &Adventure) -> Option<(&Room, &Board)> {
    let zone = adventure.zone_view().map(|it| (&*it.room, &it.state.board));
    adventure.puzzle().map(|it| (&**it.room(), &it.state().board)).or(zone)
}

/// Whether that has kin, and such a cell for the player's value.
fn sees(adventure: &Adventure, is_one: fn(Cell, Value) -> bool) -> bool {
    let board = in_turns(adventure).filter(|(room, _)| room.kin).map(|(_, board)| board);
    board.is_some_and(|board| {
        board
            .player_value()
            .is_some_and(|player| board.cells().iter().any(|&it| is_one(it, player)))
    })
}

/// Whether the room, the place or the zone has such a cell close to the player.
fn has_at_hand(adventure: &Adventure, is_one: fn(Cell) -> bool) -> bool {
    in_turns(adventure).is_some_and(|(_, board)| {
        Area::around(board.player_pos(), AT_HAND).cells().any(|pos| is_one(board.cell(pos)))
    })
}

/// Whether no wall, cliff or water lies between. Tiles do not count, as they can be moved.
fn can_walk_to(adventure: &Adventure, goal: Pos) -> bool {
    let world = adventure.world();
    let is_open = |pos: Pos| {
        pos.manhattan(world.player_pos()) <= WALK
            && !world.cell(pos).floor.is_solid()
            && world.cell(pos) != CLIFF
    };
    world.player_pos().flood(is_open).any(|pos| pos == goal)
}

fn sees_door(adventure: &Adventure, is_one: fn(&Site) -> bool) -> bool {
    let player = adventure.world().player_pos();
    let mut sites = adventure.places().unsolved();
    // The back of a place is in view from the next glade, where its door is of no concern.
    let is_in_front = |site: &Site| site.placement.pos_to_local(player).x < 0;
    is_on_lawn(adventure)
        && sites.any(|(_, site)| {
            let is_near = site.door.chebyshev(player) <= NEAR;
            is_one(site) && is_in_front(site) && is_near && can_walk_to(adventure, site.door)
        })
}

fn sees_hostile(adventure: &Adventure, breeds: &[Breed]) -> bool {
    let world = adventure.world();
    let is_at_large = |pos| {
        matches!(world.cell(pos).piece, Some(Piece::Hostile(_, breed)) if breeds.contains(&breed))
            && adventure.places().unsolved_at(pos).is_none()
            && adventure.terrain().continent().is_none_or(|it| {
                // Those of another land or zone hold still, and so do those on a land's lawns.
                let home = |pos| (it.land_at(pos), it.zone_at(pos).map(|zone| zone.exit));
                let is_on_lawn = it
                    .drawn_land_at(pos)
                    .is_some_and(|land| !land.is_hunt() && land.zone_at(pos).is_none());
                home(pos) == home(world.player_pos()) && !is_on_lawn
            })
    };
    // Against the clock, there is no time to read.
    adventure.rules().hostiles == HostilePace::TakeTurns
        && is_outside(adventure)
        && Area::around(world.player_pos(), NEAR as i32).cells().any(is_at_large)
}
