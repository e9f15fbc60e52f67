//! First-time prompts. Each control is explained when it first matters, until it has been used.

use macroquad::prelude::*;

use super::game::Game;
use crate::game::{Adventure, Attempt, Command};
use crate::grid::{Floor, Playfield};
use crate::room::{Mechanic, Status};
use crate::rules::{Move, MoveKind};
use crate::ui::art::palette;
use crate::ui::gfx::{Align, Canvas, Style, centred};
use crate::ui::input::Action;
use crate::ui::view::widgets;

/// A tip that was on show for this many moves has been read, even if it was not followed.
const MOST_MOVES_ON_SHOW: u32 = 14;
const TEXT: Style = Style::bold(17.0, palette::PANEL);

pub struct Tip {
    /// Saves know a tip by this.
    pub name: &'static str,
    /// This and the text name controls as [`Legend::fill`](crate::ui::input::Legend::fill) reads them.
    key: &'static str,
    text: &'static str,
    matters: fn(&Adventure) -> bool,
    is_followed_by: fn(Action) -> bool,
}

/// The most pressing first.
const TIPS: [Tip; 18] = [
    Tip {
        name: "move",
        key: "{moves}",
        text: "to move. Head for the green portal",
        matters: |it| it.attempt().is_none() && it.progress.visited.is_empty(),
        is_followed_by: |_| false,
    },
    Tip {
        name: "split",
        key: "{split}",
        text: "then a direction splits: half of you moves on, and half stays",
        matters: |it| teaches(it, Mechanic::Split) || (it.attempt().is_none() && needs_split(it)),
        is_followed_by: |action| is_move(action, MoveKind::Split),
    },
    Tip {
        name: "push",
        key: "{push}",
        text: "then a direction pushes without merging",
        matters: |it| teaches(it, Mechanic::Push) && allows(it, MoveKind::Push),
        is_followed_by: |action| is_move(action, MoveKind::Push),
    },
    Tip {
        name: "shift",
        key: "{shift}",
        text: "then a direction shifts: a whole straight run in one move",
        matters: |it| teaches(it, Mechanic::Shift) || (is_outside_after(it, 3) && has_long_run(it)),
        is_followed_by: |action| is_move(action, MoveKind::Shift),
    },
    Tip {
        name: "undo",
        key: "{undo}",
        text: "takes back a move, as often as you like",
        matters: |it| it.progress.rooms_won() > 0 && in_room(it, |it| it.run().moves >= 2),
        is_followed_by: |action| action == Action::Undo,
    },
    Tip {
        name: "redo",
        key: "{redo}",
        text: "puts back what you undid",
        matters: |it| in_room(it, Attempt::can_redo),
        is_followed_by: |action| action == Action::Redo,
    },
    Tip {
        name: "revert",
        key: "{revert}",
        text: "goes back to the savepoint",
        matters: |it| {
            it.playfield().floor_under_player() != Floor::Savepoint
                && in_room(it, |it| it.run().savepoint > 0)
        },
        is_followed_by: |action| action == Action::Revert,
    },
    Tip {
        name: "restart",
        key: "{restart}",
        text: "starts the room again",
        matters: |it| is_past(it, 0.8),
        is_followed_by: |action| action == Action::Restart,
    },
    Tip {
        name: "help",
        key: "{help}",
        text: "asks whether the room can still be won, or for the next move",
        matters: |it| is_past(it, 1.0),
        is_followed_by: |action| action == Action::Help,
    },
    Tip {
        name: "leave",
        key: "{leave}",
        text: "leaves the room. Any other portal can come first",
        matters: |it| is_past(it, 1.5),
        is_followed_by: |action| action == Action::Leave,
    },
    Tip {
        name: "recall",
        key: "{revert}",
        text: "frees you: back to the last portal or savepoint, as a 2",
        matters: |it| {
            it.attempt().is_none() && Move::SLIDES.iter().all(|&mv| it.resolve(mv).is_err())
        },
        is_followed_by: |action| action == Action::Revert,
    },
    Tip {
        name: "click",
        key: "{click}",
        text: "a cell to walk there",
        matters: |it| is_outside_after(it, 1),
        is_followed_by: |action| matches!(action, Action::Point(_)),
    },
    Tip {
        name: "map",
        key: "{map}",
        text: "opens the map of all that you have explored",
        matters: |it| is_outside_after(it, 2),
        is_followed_by: |action| action == Action::Map,
    },
    Tip {
        name: "shop",
        key: "{shop}",
        text: "opens the shop: you can afford to push more tiles at once",
        matters: |it| it.attempt().is_none() && it.can_buy_push_limit(),
        is_followed_by: |action| action == Action::Shop,
    },
    Tip {
        name: "travel",
        key: "{travel}",
        text: "travels to any portal or savepoint that you have visited",
        matters: |it| it.attempt().is_none() && it.progress.visited.len() >= 6,
        is_followed_by: |action| action == Action::Travel,
    },
    Tip {
        name: "replay",
        key: "{confirm}",
        text: "plays this room again. A win within par pays a bonus",
        matters: |it| {
            let record = it.portal_underfoot().map(|portal| it.record_of(portal));
            it.attempt().is_none() && record.is_some_and(|it| it.won && it.can_earn_par_bonus())
        },
        is_followed_by: |action| action == Action::Confirm,
    },
    Tip {
        name: "zoom",
        key: "{zoom_out}",
        text: "and {zoom_in} zoom, and so does the wheel",
        matters: |it| is_outside_after(it, 7),
        is_followed_by: |action| matches!(action, Action::ZoomIn | Action::ZoomOut),
    },
    Tip {
        name: "mode",
        key: "{mode}",
        text: "switches to gliding freely, off the grid, and back",
        matters: |it| is_outside_after(it, 8),
        is_followed_by: |action| action == Action::ToggleMode,
    },
];

/// Counts how long the current tip has been on show.
#[derive(Default)]
pub struct TipTracker {
    on_show: Option<&'static str>,
    moves: u32,
}

impl TipTracker {
    /// Retires each tip that this action follows, and one that has been on show for long enough.
    pub fn learn_from(&mut self, action: Action, shown: Option<&Tip>, game: &mut Game) {
        let (shown, is_move) = (shown.map(|tip| tip.name), matches!(action, Action::Move(_)));
        self.moves = if self.on_show == shown { self.moves + u32::from(is_move) } else { 0 };
        self.on_show = shown;
        // A move that the room forbids teaches nothing.
        let is_refused = matches!(action, Action::Move(mv) if game.resolve(mv).is_err());
        for tip in &TIPS {
            let is_followed = !is_refused && (tip.is_followed_by)(action);
            let is_stale = self.moves >= MOST_MOVES_ON_SHOW && shown == Some(tip.name);
            let is_new = game.adventure().is_some_and(|it| !it.progress.learnt.contains(tip.name));
            if is_new && (is_followed || is_stale) {
                _ = game.apply(&Command::Learn(tip.name));
            }
        }
    }
}

impl Tip {
    /// The most pressing tip that matters now and has not been retired.
    pub fn current(adventure: &Adventure) -> Option<&'static Tip> {
        let is_new = |tip: &&Tip| !adventure.progress.learnt.contains(tip.name);
        TIPS.iter().filter(is_new).find(|tip| (tip.matters)(adventure))
    }

    /// Draws it just above `base`, unless the device in use has no key for it.
    pub fn draw(&self, canvas: &mut Canvas, base: Vec2) {
        if !canvas.legend.is_at_hand(self.key) {
            return;
        }
        let key = canvas.legend.fill(self.key);
        let beside = widgets::keycap_width(&key) + 36.0;
        let lines =
            TEXT.wrapped(&canvas.legend.fill(self.text), canvas.viewport.size.x - 32.0 - beside, 2);
        let size = vec2(
            beside + lines.iter().map(|it| TEXT.width(it)).fold(0.0, f32::max),
            16.0 + 22.0 * lines.len() as f32,
        );
        let card = centred(base - Vec2::Y * (10.0 + size.y / 2.0), size);
        canvas.rounded(centred(card.center(), size + 4.0), 15.0, palette::PANEL);
        canvas.rounded(card, 13.0, palette::GOLD);
        let right = widgets::keycap(canvas, &key, vec2(card.x + 10.0, card.center().y));
        for (index, line) in lines.iter().enumerate() {
            canvas.text(
                line,
                vec2(right + 10.0, card.y + 19.0 + 22.0 * index as f32),
                Align::Left,
                TEXT,
            );
        }
    }
}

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
    adventure.attempt().is_none() && adventure.progress.rooms_won() >= wins
}

/// Whether a split would go where a slide is blocked.
fn needs_split(adventure: &Adventure) -> bool {
    let splits = |mv: &Move| adventure.resolve(MoveKind::Split.towards(mv.dir)).is_ok();
    Move::SLIDES.iter().any(|mv| adventure.resolve(*mv).is_err() && splits(mv))
}

fn has_long_run(adventure: &Adventure) -> bool {
    let player = adventure.overworld.world.player_pos();
    let mut shifts =
        MoveKind::Shift.each_way().into_iter().filter_map(|mv| adventure.resolve(mv).ok());
    shifts.any(|step| step.destination().manhattan(player) >= 6)
}
