//! Turns direction keys and clicks into moves. Snap mode makes one for each press, and slide mode
//! one for each cell that is crossed.

use macroquad::math::Vec2;

use super::{Gait, Play};
use crate::game::{Command, Mode};
use crate::grid::{Dir, Floor, Piece, Pos};
use crate::room::Illegal;
use crate::rules::{Move, MoveKind, Refusal};
use crate::session::Session;
use crate::ui::art::label;
use crate::ui::geometry::heading;
use crate::ui::input::Source;
use crate::ui::screens::play::glide;
use crate::ui::screens::play::walk::WalkEvent;

/// Slide mode moves in steps of at most this many seconds.
const GLIDE_STEP: f32 = 1.0 / 120.0;
/// A longer frame counts as this many seconds, so that a stall does not fling the player.
const LONGEST_GLIDE: f32 = 0.1;

impl Play {
    pub(super) fn steer(&mut self, mv: Move, source: Source) {
        if self.aim_preview(mv, source) {
            return;
        }
        let is_repeat = source == Source::Repeat;
        self.effects.face.aim = heading(mv.dir);
        if self.game.mode() == Mode::Snap {
            self.snap(mv, is_repeat);
        } else if matches!(source, Source::Pointer(_))
            && matches!(mv.kind, MoveKind::Slide | MoveKind::Push)
        {
            // A swipe cannot be held, so it glides one cell.
            self.snap(MoveKind::Push.towards(mv.dir), false);
        } else if !is_repeat {
            self.dismiss_win();
            self.glide.has_fresh_press = true;
            match self.game.resolve(MoveKind::Push.towards(mv.dir)) {
                _ if matches!(mv.kind, MoveKind::Split | MoveKind::Shift) => {
                    self.say(say!("play-needs-snap", kind = mv.kind.name()));
                }
                Err(why) if self.glide.offset.dot(self.effects.face.aim) >= 0.0 => {
                    self.refuse(why.into());
                    self.bump(mv.dir);
                }
                _ => {}
            }
        }
    }

    /// Returns whether it was made. A repeat is refused where it would be fatal.
    fn make_move(&mut self, mv: Move, is_repeat: bool, gait: Gait) -> bool {
        self.give(&if is_repeat { Command::Repeat(mv) } else { Command::Move(mv) }, gait)
    }

    fn snap(&mut self, mv: Move, is_repeat: bool) {
        self.effects.face.aim = heading(mv.dir);
        if self.make_move(mv, is_repeat, Gait::Snap) || self.game.is_consumed() {
            return;
        }
        self.bump(mv.dir);
        let ahead = self.game.playfield().cell(self.game.playfield().player_pos().step(mv.dir));
        let outcome = self.game.resolve(mv);
        let is_blocked = matches!(outcome, Err(Illegal::Blocked(_)));
        let shortfall = self.game.visit().and_then(|visit| visit.shortfall.clone());
        if let Some(shortfall) = shortfall.filter(|it| is_blocked && !it.is_secret()) {
            return self.say(shortfall);
        }
        let can_slide = self.game.resolve(MoveKind::Slide.towards(mv.dir)).is_ok();
        if is_blocked && mv.kind == MoveKind::Push && can_slide && self.game.mode() == Mode::Snap {
            return self.refuse(Illegal::Blocked(Refusal::WouldMerge).into());
        }
        // What blocks a loose tile is not in the player's own way.
        let is_loose = matches!(ahead.piece, Some(Piece::Tile(_))) && ahead.floor != Floor::Mortar;
        let is_stuck = |why: &Illegal| {
            is_loose
                && matches!(
                    why,
                    Illegal::Blocked(Refusal::Floor(Floor::Wall) | Refusal::Scenery(_))
                )
        };
        // Nothing else tells a newcomer that this is how a hill or a gate is crossed.
        match (outcome, self.game.is_safe(MoveKind::Split.towards(mv.dir))) {
            (Err(why @ Illegal::NotAllowed(MoveKind::Slide)), _) => {
                let allows =
                    |kind: &_| self.game.puzzle().is_some_and(|it| it.room().allow.contains(kind));
                let kinds = MoveKind::ALL.into_iter().filter(allows).map(MoveKind::name);
                let allowed = kinds.collect::<Vec<_>>().join("-");
                self.say(say!("play-no-slides", why = why.message(), allowed));
            }
            (Err(why), true) if !can_slide => {
                let why = if is_stuck(&why) { Refusal::StuckTile.message() } else { why.message() };
                self.say(say!("play-split-would-do", why))
            }
            (Err(why), _) if is_stuck(&why) => {
                self.refuse(Illegal::Blocked(Refusal::StuckTile).into())
            }
            (Err(Illegal::Blocked(Refusal::Floor(Floor::GrayMembrane))), _) => {
                if let Some(Piece::Tile(value)) = ahead.piece {
                    self.say(say!("play-gray-match", value = label(value)));
                }
            }
            _ => {}
        }
    }

    fn bump(&mut self, dir: Dir) {
        self.effects.show_bump(self.game.playfield().player_pos(), dir);
    }

    /// A click on a neighbour is that one slide, so that the mouse can push and merge in a room.
    pub(super) fn point_at(&mut self, goal: Pos) {
        let from = self.game.playfield().player_pos();
        match Dir::ALL.into_iter().find(|&dir| from.step(dir) == goal) {
            // The clicked cell belongs to a room that the game has already left.
            _ if self.phase.is_won() => self.dismiss_win(),
            _ if self.game.is_consumed() => self.refuse(Illegal::Consumed.into()),
            Some(dir) if self.aim_preview(MoveKind::Slide.towards(dir), Source::Pointer(0)) => {}
            Some(dir) => self.snap(MoveKind::Slide.towards(dir), false),
            None if self.preview.is_some() => self.preview = None,
            None if !self.game.playfield().cell(goal).floor.admits_player() => {
                self.say(say!("walk-no-floor"))
            }
            None => self.walk.plan(&self.game, goal),
        }
    }

    pub(super) fn update_walk(&mut self, seconds: f32) {
        if self.game.is_waiting_for_hostiles() {
            return;
        }
        match self.walk.update(&self.game, seconds) {
            Some(WalkEvent::Move(mv)) => {
                self.effects.face.aim = heading(mv.dir);
                if !self.make_move(mv, true, Gait::Snap) {
                    self.walk.stop();
                    self.hold_hostiles();
                }
            }
            Some(WalkEvent::GaveUp(why)) => {
                self.hold_hostiles();
                self.say(why);
            }
            Some(WalkEvent::Refused(why)) => self.refuse(why.into()),
            None => {}
        }
    }

    /// A player whose walk has stopped has no hand on the keys, and must not be caught meanwhile.
    fn hold_hostiles(&mut self) {
        self.game.session_mut().into_iter().for_each(Session::hold_hostiles);
    }

    pub(super) fn update_glide(&mut self, steering: Vec2, seconds: f32) {
        if self.game.mode() != Mode::Slide || self.phase.is_won() {
            return;
        }
        let seconds = seconds.min(LONGEST_GLIDE);
        let steps = (seconds / GLIDE_STEP).ceil();
        let distance = glide::SPEED * seconds / steps;
        for _ in 0..steps as u32 {
            for dir in Dir::ALL {
                let share = steering.dot(heading(dir));
                if share > 0.0
                    && !self.requests.halt_keys
                    && !self.game.is_waiting_for_hostiles()
                    && self.glide.advance(&self.game, dir, steering, distance * share)
                {
                    self.cross(dir);
                }
            }
            self.glide.relax(&self.game, steering, distance);
        }
    }

    fn cross(&mut self, dir: Dir) {
        let is_repeat = !std::mem::take(&mut self.glide.has_fresh_press);
        if self.make_move(MoveKind::Push.towards(dir), is_repeat, Gait::Glide(dir)) {
            self.glide.relax(&self.game, heading(dir), 0.0);
        }
    }
}
