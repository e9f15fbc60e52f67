//! The tips that explain the controls, each when it first matters.

use super::{Tip, tip};
use crate::game::{Adventure, Attempt, TravelValue};
use crate::grid::{Dir, Floor, Grid, Piece, Playfield};
use crate::room::{Mechanic, Status};
use crate::rules::{Move, MoveKind};

pub static HOW_TO_MOVE: Tip = tip("move", "{moves}", message!("tip-move"), |it| {
    it.puzzle().is_none() && it.progress().visited.iter().all(|&pos| pos == it.terrain().start())
});

/// Each of the other three moves is taught in the first puzzle that calls for it.
pub static MOVES: [Tip; 3] = [
    tip("split", "{split}", message!("tip-split"), |it| {
        let is_in_the_open = it.puzzle().is_none() && it.terrain().continent().is_none();
        teaches(it, Mechanic::Split)
            || is_solved_with(it, MoveKind::Split)
            || it.hunt().is_some()
            || (is_in_the_open && needs_split(it))
    }),
    tip("push", "{push}", message!("tip-push"), |it| {
        (teaches(it, Mechanic::Push) && allows(it, MoveKind::Push))
            || is_solved_with(it, MoveKind::Push)
    }),
    // A shortest solution shifts wherever that saves a move, so at first that is no cause to teach it.
    tip("shift", "{shift}", message!("tip-shift"), |it| {
        let is_on_the_road = has_set_out(it) && is_outside_after(it, 0);
        teaches(it, Mechanic::Shift)
            || ((has_set_out(it) || it.progress().rooms_won() >= 6)
                && is_solved_with(it, MoveKind::Shift))
            || ((is_on_the_road || is_outside_after(it, 3)) && has_long_run(it))
    }),
];

/// The most pressing first.
pub static TIPS: [Tip; 14] = [
    tip("undo", "{undo}", message!("tip-undo"), |it| {
        it.progress().rooms_won() > 0 && in_room(it, |it| it.run().moves >= 2)
    }),
    tip("redo", "{redo}", message!("tip-redo"), |it| in_room(it, Attempt::can_redo)),
    tip("revert", "{revert}", message!("tip-revert"), |it| {
        it.playfield().floor_under_player() != Floor::Savepoint
            && in_room(it, |it| it.run().savepoint > 0)
    }),
    tip("restart", "{restart}", message!("tip-restart"), |it| is_past(it, 0.8)),
    tip("help", "{help}", message!("tip-help"), |it| is_past(it, 1.0)),
    tip("leave", "{leave}", message!("tip-leave"), |it| is_past(it, 1.5)),
    tip("recall", "{revert}", message!("tip-recall"), |it| {
        !it.rules().restart_regrows
            && it.puzzle().is_none()
            && Move::SLIDES.iter().all(|&mv| it.resolve(mv).is_err())
    }),
    tip("click", "{click}", message!("tip-click"), |it| is_outside_after(it, 1)),
    tip("map", "{map}", message!("tip-map"), |it| {
        is_outside_after(it, if has_set_out(it) { 0 } else { 2 })
    }),
    tip("shop", "{shop}", message!("tip-shop"), |it| {
        it.puzzle().is_none() && it.can_buy_push_limit()
    }),
    tip("travel", "{travel}", message!("tip-travel"), |it| {
        it.rules().travel_value == TravelValue::Kept
            && it.puzzle().is_none()
            && it.progress().visited.len() >= 6
    }),
    tip("replay", "{confirm}", message!("tip-replay"), |it| {
        let record = it.portal_underfoot().map(|portal| it.record_of(portal));
        !it.rules().wins_give_values
            && it.puzzle().is_none()
            && record.is_some_and(|it| it.won && it.can_earn_par_bonus())
    }),
    tip("zoom", "{zoom_out}", message!("tip-zoom"), |it| is_outside_after(it, 7)),
    tip("mode", "{mode}", message!("tip-mode"), |it| is_outside_after(it, 8)),
];

fn in_room(adventure: &Adventure, holds: impl Fn(&Attempt) -> bool) -> bool {
    adventure.attempt().is_some_and(|it| it.state().status == Status::Playing && holds(it))
}

fn teaches(adventure: &Adventure, mechanic: Mechanic) -> bool {
    in_room(adventure, |attempt| attempt.room().teaches.contains(&mechanic))
}

/// Whether the official way through the room, the place or the zone has a move of this kind.
fn is_solved_with(adventure: &Adventure, kind: MoveKind) -> bool {
    let file =
        adventure.visit().map(|it| &it.entry.room).or(adventure.attempt().map(Attempt::room));
    let file = file.or(adventure.zone().map(|it| &it.room));
    file.is_some_and(|room| room.official_moves().iter().any(|mv| mv.kind == kind))
}

/// Whether the player is on a continent, and outside the land that it began in.
fn has_set_out(adventure: &Adventure) -> bool {
    let continent = adventure.terrain().continent();
    continent.is_some_and(|it| it.land_at(adventure.world().player_pos()) != Some(0))
}

fn allows(adventure: &Adventure, kind: MoveKind) -> bool {
    in_room(adventure, |attempt| attempt.room().allow.contains(&kind))
}

/// Whether the run is longer than this many times par.
fn is_past(adventure: &Adventure, pars: f32) -> bool {
    in_room(adventure, |it| {
        it.room().par().is_some_and(|par| it.run().moves as f32 > pars * par as f32)
    })
}

fn is_outside_after(adventure: &Adventure, wins: usize) -> bool {
    adventure.puzzle().is_none()
        && adventure.zone().is_none()
        && adventure.progress().rooms_won() >= wins
}

/// Whether a split would go safely where a slide is blocked.
fn needs_split(adventure: &Adventure) -> bool {
    let is_safe = |split| adventure.resolve(split).is_ok() && !adventure.is_fatal(split);
    let needs_one =
        |mv: &Move| adventure.resolve(*mv).is_err() && is_safe(MoveKind::Split.towards(mv.dir));
    Move::SLIDES.iter().any(needs_one)
}

fn has_long_run(adventure: &Adventure) -> bool {
    let (world, player) = (adventure.world(), adventure.world().player_pos());
    let is_open =
        |pos| world.player_value().is_some_and(|it| world.cell(pos).is_open_to(Piece::Player(it)));
    let is_clear = |dir| (1..=6).all(|cells| is_open(player.steps(dir, cells)));
    Dir::ALL.into_iter().any(is_clear)
}
