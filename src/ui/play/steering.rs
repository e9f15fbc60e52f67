//! From direction keys to moves: one a press in snap mode, one a cell crossed in slide mode.

use macroquad::math::Vec2;

use super::{Play, glide};
use crate::game::{Command, Event, Mode};
use crate::grid::{Change, Dir, Floor, Piece, chains};
use crate::room::Illegal;
use crate::rules::{Move, MoveKind, Refusal};
use crate::sound::Effect;
use crate::ui::art::label;
use crate::ui::input::Source;
use crate::ui::view::heading;

/// Slide mode moves in steps of at most this many seconds, and skips a stall beyond the second.
const GLIDE_STEP: f32 = 1.0 / 120.0;
const LONGEST_GLIDE: f32 = 0.1;

impl Play {
    pub(super) fn steer(&mut self, mv: Move, source: Source) {
        let is_repeat = source == Source::Repeat;
        self.face.aim = heading(mv.dir);
        if self.game.mode() == Mode::Snap {
            self.snap(mv, is_repeat);
        } else if matches!(source, Source::Pointer(_))
            && matches!(mv.kind, MoveKind::Slide | MoveKind::Push)
        {
            // A swipe cannot be held, so it glides one cell.
            self.snap(MoveKind::Push.towards(mv.dir), false);
        } else if !is_repeat {
            self.end_lingering();
            self.has_fresh_press = true;
            match self.game.resolve(MoveKind::Push.towards(mv.dir)) {
                _ if matches!(mv.kind, MoveKind::Split | MoveKind::Shift) => {
                    self.notices
                        .say(format!("Switch to snap mode ({{mode}}) to {}", mv.kind.name()));
                }
                Err(why) if self.glide.offset.dot(self.face.aim) >= 0.0 => {
                    self.refuse(why.into());
                    self.bump(mv.dir);
                }
                _ => {}
            }
        }
    }

    pub(super) fn snap(&mut self, mv: Move, is_repeat: bool) {
        self.face.aim = heading(mv.dir);
        let command = if is_repeat { Command::Repeat(mv) } else { Command::Move(mv) };
        if self.command(&command) || self.game.playfield().player_value().is_none() {
            return;
        }
        self.bump(mv.dir);
        let ahead = self.game.playfield().cell(self.game.playfield().player_pos().step(mv.dir));
        // Nothing else tells a newcomer that this is how a hill or a gate is crossed.
        match (self.game.resolve(mv), self.game.resolve(MoveKind::Split.towards(mv.dir))) {
            (Err(why), Ok(_)) => {
                self.notices.say(format!("{why}. A split ({{split}}) would get through"))
            }
            (Err(Illegal::Blocked(Refusal::Floor(Floor::GrayMembrane))), _) => {
                if let Some(Piece::Tile(value)) = ahead.piece {
                    let value = label(value);
                    self.notices.say(format!(
                        "No tile passes a gray membrane. Only a match for this {value} gets by"
                    ));
                }
            }
            _ => {}
        }
    }

    fn bump(&mut self, dir: Dir) {
        let player = self.game.playfield().player_pos();
        [player, player.step(dir)].into_iter().for_each(|pos| self.animator.bump(pos, dir));
        self.sounds.push(Effect::Bump);
    }

    pub(super) fn run_glide(&mut self, steering: Vec2, seconds: f32) {
        if self.game.mode() != Mode::Slide || self.lingering.is_some() {
            return;
        }
        let seconds = seconds.min(LONGEST_GLIDE);
        let steps = (seconds / GLIDE_STEP).ceil();
        let distance = glide::SPEED * seconds / steps;
        for _ in 0..steps as u32 {
            for dir in Dir::ALL {
                let share = steering.dot(heading(dir));
                if share > 0.0
                    && !self.wants_halt
                    && self.glide.advance(&self.game, dir, steering, distance * share)
                {
                    self.cross(dir);
                }
            }
            self.glide.relax(&self.game, steering, distance);
        }
    }

    fn cross(&mut self, dir: Dir) {
        let (from, mv) = (self.game.playfield().player_pos(), MoveKind::Push.towards(dir));
        let is_fresh = std::mem::take(&mut self.has_fresh_press);
        match self.game.apply(&if is_fresh { Command::Move(mv) } else { Command::Repeat(mv) }) {
            Ok(mut events) => {
                self.glide.cross(dir, from);
                // The glide already shows the player's own move; only the hostiles' are animated.
                if let Some(Event::Changed(changes)) = events.first_mut() {
                    let own = chains(changes).next().map_or(0, <[Change]>::len);
                    self.dramatise(&changes[..own]);
                    changes.drain(..own);
                }
                self.show(events);
                self.glide.relax(&self.game, heading(dir), 0.0);
            }
            Err(denial) => self.refuse(denial),
        }
    }
}
