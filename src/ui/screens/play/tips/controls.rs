//! The tips that explain the controls, each when it first matters.

use super::Tip;
use crate::game::{Adventure, Attempt};
use crate::grid::{Floor, Playfield};
use crate::room::{Mechanic, Status};
use crate::rules::{Move, MoveKind};

/// The most pressing first.
pub static TIPS: [Tip; 18] = [
    Tip {
        name: "move",
        key: "{moves}",
        text: |_| message!("tip-move"),
        matters: |it| it.puzzle().is_none() && it.progress().visited.is_empty(),
    },
    Tip {
        name: "split",
        key: "{split}",
        text: |_| message!("tip-split"),
        matters: |it| teaches(it, Mechanic::Split) || (it.puzzle().is_none() && needs_split(it)),
    },
    Tip {
        name: "push",
        key: "{push}",
        text: |_| message!("tip-push"),
        matters: |it| teaches(it, Mechanic::Push) && allows(it, MoveKind::Push),
    },
    Tip {
        name: "shift",
        key: "{shift}",
        text: |_| message!("tip-shift"),
        matters: |it| teaches(it, Mechanic::Shift) || (is_outside_after(it, 3) && has_long_run(it)),
    },
    Tip {
        name: "undo",
        key: "{undo}",
        text: |_| message!("tip-undo"),
        matters: |it| it.progress().rooms_won() > 0 && in_room(it, |it| it.run().moves >= 2),
    },
    Tip {
        name: "redo",
        key: "{redo}",
        text: |_| message!("tip-redo"),
        matters: |it| in_room(it, Attempt::can_redo),
    },
    Tip {
        name: "revert",
        key: "{revert}",
        text: |_| message!("tip-revert"),
        matters: |it| {
            it.playfield().floor_under_player() != Floor::Savepoint
                && in_room(it, |it| it.run().savepoint > 0)
        },
    },
    Tip {
        name: "restart",
        key: "{restart}",
        text: |_| message!("tip-restart"),
        matters: |it| is_past(it, 0.8),
    },
    Tip {
        name: "help",
        key: "{help}",
        text: |_| message!("tip-help"),
        matters: |it| is_past(it, 1.0),
    },
    Tip {
        name: "leave",
        key: "{leave}",
        text: |_| message!("tip-leave"),
        matters: |it| is_past(it, 1.5),
    },
    Tip {
        name: "recall",
        key: "{revert}",
        text: |_| message!("tip-recall"),
        matters: |it| {
            !it.rules().restart_regrows
                && it.puzzle().is_none()
                && Move::SLIDES.iter().all(|&mv| it.resolve(mv).is_err())
        },
    },
    Tip {
        name: "click",
        key: "{click}",
        text: |_| message!("tip-click"),
        matters: |it| is_outside_after(it, 1),
    },
    Tip {
        name: "map",
        key: "{map}",
        text: |_| message!("tip-map"),
        matters: |it| is_outside_after(it, 2),
    },
    Tip {
        name: "shop",
        key: "{shop}",
        text: |_| message!("tip-shop"),
        matters: |it| it.puzzle().is_none() && it.can_buy_push_limit(),
    },
    Tip {
        name: "travel",
        key: "{travel}",
        text: |_| message!("tip-travel"),
        matters: |it| {
            it.rules().travel_value.is_none()
                && it.puzzle().is_none()
                && it.progress().visited.len() >= 6
        },
    },
    Tip {
        name: "replay",
        key: "{confirm}",
        text: |_| message!("tip-replay"),
        matters: |it| {
            let record = it.portal_underfoot().map(|portal| it.record_of(portal));
            !it.rules().value_is_key
                && it.puzzle().is_none()
                && record.is_some_and(|it| it.won && it.can_earn_par_bonus())
        },
    },
    Tip {
        name: "zoom",
        key: "{zoom_out}",
        text: |_| message!("tip-zoom"),
        matters: |it| is_outside_after(it, 7),
    },
    Tip {
        name: "mode",
        key: "{mode}",
        text: |_| message!("tip-mode"),
        matters: |it| is_outside_after(it, 8),
    },
];

fn in_room(adventure: &Adventure, holds: impl Fn(&Attempt) -> bool) -> bool {
    adventure.attempt().is_some_and(|it| it.state().status == Status::Playing && holds(it))
}

fn teaches(adventure: &Adventure, mechanic: Mechanic) -> bool {
    in_room(adventure, |attempt| attempt.room().teaches.contains(&mechanic))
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
    adventure.puzzle().is_none() && adventure.progress().rooms_won() >= wins
}

/// Whether a split would go safely where a slide is blocked.
fn needs_split(adventure: &Adventure) -> bool {
    let is_safe = |split| adventure.resolve(split).is_ok() && !adventure.is_fatal(split);
    let needs_one =
        |mv: &Move| adventure.resolve(*mv).is_err() && is_safe(MoveKind::Split.towards(mv.dir));
    Move::SLIDES.iter().any(needs_one)
}

fn has_long_run(adventure: &Adventure) -> bool {
    let player = adventure.world().player_pos();
    let mut shifts =
        MoveKind::Shift.each_way().into_iter().filter_map(|mv| adventure.resolve(mv).ok());
    shifts.any(|step| step.destination().manhattan(player) >= 6)
}
