//! The tips that explain the controls, each when it first matters.

use super::Tip;
use crate::game::{Adventure, Attempt};
use crate::grid::{Floor, Playfield};
use crate::room::{Mechanic, Status};
use crate::rules::{Move, MoveKind};
use crate::ui::input::Action;

/// The most pressing first.
pub static TIPS: [Tip; 18] = [
    Tip {
        name: "move",
        key: "{moves}",
        text: message!("tip-move"),
        matters: |it| it.puzzle().is_none() && it.progress().visited.is_empty(),
        is_followed_by: |_| false,
    },
    Tip {
        name: "split",
        key: "{split}",
        text: message!("tip-split"),
        matters: |it| teaches(it, Mechanic::Split) || (it.puzzle().is_none() && needs_split(it)),
        is_followed_by: |action| is_move(action, MoveKind::Split),
    },
    Tip {
        name: "push",
        key: "{push}",
        text: message!("tip-push"),
        matters: |it| teaches(it, Mechanic::Push) && allows(it, MoveKind::Push),
        is_followed_by: |action| is_move(action, MoveKind::Push),
    },
    Tip {
        name: "shift",
        key: "{shift}",
        text: message!("tip-shift"),
        matters: |it| teaches(it, Mechanic::Shift) || (is_outside_after(it, 3) && has_long_run(it)),
        is_followed_by: |action| is_move(action, MoveKind::Shift),
    },
    Tip {
        name: "undo",
        key: "{undo}",
        text: message!("tip-undo"),
        matters: |it| it.progress().rooms_won() > 0 && in_room(it, |it| it.run().moves >= 2),
        is_followed_by: |action| action == Action::Undo,
    },
    Tip {
        name: "redo",
        key: "{redo}",
        text: message!("tip-redo"),
        matters: |it| in_room(it, Attempt::can_redo),
        is_followed_by: |action| action == Action::Redo,
    },
    Tip {
        name: "revert",
        key: "{revert}",
        text: message!("tip-revert"),
        matters: |it| {
            it.playfield().floor_under_player() != Floor::Savepoint
                && in_room(it, |it| it.run().savepoint > 0)
        },
        is_followed_by: |action| action == Action::Revert,
    },
    Tip {
        name: "restart",
        key: "{restart}",
        text: message!("tip-restart"),
        matters: |it| is_past(it, 0.8),
        is_followed_by: |action| action == Action::Restart,
    },
    Tip {
        name: "help",
        key: "{help}",
        text: message!("tip-help"),
        matters: |it| is_past(it, 1.0),
        is_followed_by: |action| action == Action::Help,
    },
    Tip {
        name: "leave",
        key: "{leave}",
        text: message!("tip-leave"),
        matters: |it| is_past(it, 1.5),
        is_followed_by: |action| action == Action::Leave,
    },
    Tip {
        name: "recall",
        key: "{revert}",
        text: message!("tip-recall"),
        matters: |it| {
            !it.rules().restart_regrows
                && it.puzzle().is_none()
                && Move::SLIDES.iter().all(|&mv| it.resolve(mv).is_err())
        },
        is_followed_by: |action| action == Action::Revert,
    },
    Tip {
        name: "click",
        key: "{click}",
        text: message!("tip-click"),
        matters: |it| is_outside_after(it, 1),
        is_followed_by: |action| matches!(action, Action::Point(_)),
    },
    Tip {
        name: "map",
        key: "{map}",
        text: message!("tip-map"),
        matters: |it| is_outside_after(it, 2),
        is_followed_by: |action| action == Action::Map,
    },
    Tip {
        name: "shop",
        key: "{shop}",
        text: message!("tip-shop"),
        matters: |it| it.puzzle().is_none() && it.can_buy_push_limit(),
        is_followed_by: |action| action == Action::Shop,
    },
    Tip {
        name: "travel",
        key: "{travel}",
        text: message!("tip-travel"),
        matters: |it| {
            it.rules().travel_value.is_none()
                && it.puzzle().is_none()
                && it.progress().visited.len() >= 6
        },
        is_followed_by: |action| action == Action::Travel,
    },
    Tip {
        name: "replay",
        key: "{confirm}",
        text: message!("tip-replay"),
        matters: |it| {
            let record = it.portal_underfoot().map(|portal| it.record_of(portal));
            !it.rules().value_is_key
                && it.puzzle().is_none()
                && record.is_some_and(|it| it.won && it.can_earn_par_bonus())
        },
        is_followed_by: |action| action == Action::Confirm,
    },
    Tip {
        name: "zoom",
        key: "{zoom_out}",
        text: message!("tip-zoom"),
        matters: |it| is_outside_after(it, 7),
        is_followed_by: |action| matches!(action, Action::ZoomIn | Action::ZoomOut),
    },
    Tip {
        name: "mode",
        key: "{mode}",
        text: message!("tip-mode"),
        matters: |it| is_outside_after(it, 8),
        is_followed_by: |action| action == Action::ToggleMode,
    },
];

fn is_move(action: Action, kind: MoveKind) -> bool {
    matches!(action, Action::Move(mv) if mv.kind == kind)
}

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
