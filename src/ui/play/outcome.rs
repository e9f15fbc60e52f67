//! What the player is shown of a command's outcome.

use macroquad::math::Vec2;

use super::{Play, markers};
use crate::game::{Adventure, Denial, Event, Events, Mode, PortalTarget, SUMMIT_ROOMS};
use crate::grid::{Change, Floor, Piece, chains};
use crate::room::Illegal;
use crate::sound::Effect;
use crate::ui::art::palette;

/// Seconds for which a won room stays on screen, unless a key cuts that short.
const LINGER: f32 = 0.85;

impl Play {
    pub(super) fn refuse(&mut self, denial: Denial) {
        self.wants_halt |= denial == Denial::Fatal;
        // Cards say these two for as long as they hold.
        if !matches!(denial, Denial::Illegal(Illegal::Consumed | Illegal::AlreadyWon)) {
            self.notices.say(denial);
        }
    }

    pub(super) fn announce_mode(&mut self, offset: Vec2) {
        let playfield = self.game.playfield();
        if let Some(value) = playfield.player_value() {
            self.animator.settle(playfield.player_pos(), Piece::Player(value), offset);
        }
        self.notices.say(match (self.game.chosen_mode(), self.game.mode()) {
            (Mode::Snap, _) => "Snap mode: one press, one move",
            (Mode::Slide, Mode::Slide) => "Slide mode: glide freely, and push without merging",
            (Mode::Slide, Mode::Snap) => "This room is played in snap mode",
        });
    }

    pub(super) fn show(&mut self, events: Events) {
        if !events.is_empty() && self.playback.is_none() {
            self.help.forget();
            self.compass = self.game.adventure().and_then(Adventure::nearest_unsolved);
        }
        for event in events {
            match event {
                Event::Changed(changes) => self.animate(&changes),
                Event::Undone(changes) => {
                    self.animator.rewind(&changes);
                    self.sounds.push(Effect::Undo);
                }
                Event::Landed => self.land(),
                Event::AwaitingRoom => self.wants_halt = true,
                Event::Entered | Event::Left => {
                    self.cut();
                    self.sounds.push(Effect::Portal);
                }
                Event::Won(victory) => {
                    let next = self.game.adventure().map(whats_next).unwrap_or_default();
                    self.notices.celebrate(&victory, &next);
                    (self.lingering, self.wants_halt) = (Some((victory, LINGER)), true);
                    self.throw_confetti();
                }
            }
        }
    }

    fn animate(&mut self, changes: &[Change]) {
        self.animator.play(changes);
        self.dramatise(changes);
        // A restart or a recall, in which nothing travels.
        if chains(changes).all(|chain| chain.len() == 1) && !changes.is_empty() {
            self.sounds.push(Effect::Undo);
        }
        if self.has_just_won() && !changes.is_empty() {
            self.throw_confetti();
        }
    }

    fn throw_confetti(&mut self) {
        let (pos, colors) = (
            self.shown_playfield().player_pos(),
            [palette::PORTAL, palette::GOLD, palette::WHITE, palette::ALERT],
        );
        self.sparks.ripple(pos, palette::PORTAL, 3.5);
        self.sparks.burst(pos, &colors, 36, 3.2);
        self.sounds.push(Effect::Win);
    }

    fn land(&mut self) {
        let floor = self.game.playfield().floor_under_player();
        self.wants_halt |= floor == Floor::Portal;
        if floor == Floor::Savepoint {
            self.sparks.ripple(self.game.playfield().player_pos(), palette::SAVEPOINT, 2.4);
            self.sounds.push(Effect::Savepoint);
        }
        match (floor, self.game.attempt()) {
            (Floor::Savepoint, Some(_)) => {
                self.notices.say("Savepoint. {revert} brings you back to this moment")
            }
            (Floor::Savepoint, None) => {
                self.notices.say("Savepoint. {revert} recalls you here as a 2")
            }
            (_, Some(attempt)) => {
                let needs = markers::exit_needs(attempt.room(), attempt.state());
                self.notices.say(format!("The portal is shut. {needs}"));
            }
            (_, None) => {
                let adventure = self.game.adventure();
                let shut = adventure.and_then(|it| it.check_open(it.portal_underfoot()?).err());
                shut.into_iter().for_each(|why| self.notices.say(why));
            }
        }
    }
}

fn whats_next(adventure: &Adventure) -> String {
    let just_unlocked = adventure.progress.rooms_won() == SUMMIT_ROOMS && !adventure.has_ended();
    match adventure.nearest_unsolved() {
        _ if just_unlocked => "The summit will now open to a 2048. The map shows where.".into(),
        Some(portal) if adventure.is_summit(portal) => {
            "Now climb the mountain, and arrive as 2048.".into()
        }
        Some(portal) => match portal.target {
            PortalTarget::Room { chapter, number: 0, .. } => {
                format!(
                    "On to chapter {}: {}.",
                    chapter + 1,
                    adventure.pack.chapters[chapter].title
                )
            }
            PortalTarget::Room { .. } => "The green arrow points to the next portal.".into(),
            PortalTarget::Wild(_) => "The green arrow points to a wild portal.".into(),
        },
        None => String::new(),
    }
}
