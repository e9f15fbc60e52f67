//! The animation, sparks, sounds and messages that show what the game has done.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::defeat::Defeat;
use super::game::Game;
use super::markers;
use super::next_step::whats_next;
use crate::game::{Aftermath, Mode, Victory};
use crate::grid::{Change, Dir, Floor, Piece, Pos, Value, chains};
use crate::room::PlaceKind;
use crate::rules::merge;
use crate::sound::Effect;
use crate::ui::art::palette;
use crate::ui::view::{Animator, Face, Moment, Moments, Notices, Reaction, Sparks};

#[derive(Default)]
pub struct Effects {
    pub animator: Animator,
    pub sparks: Sparks,
    pub face: Face,
    pub notices: Notices,
    pub moments: Moments,
    /// The sounds of this frame.
    pub sounds: Vec<Effect>,
    /// How the player was last consumed.
    pub defeat: Option<Defeat>,
}

impl Effects {
    pub fn update(&mut self, seconds: f32) {
        self.animator.update(seconds);
        self.sparks.update(seconds);
        self.face.update(seconds);
    }

    pub fn stop_moving(&mut self) {
        (self.animator, self.sparks, self.face) = Default::default();
    }

    pub fn show_changes(&mut self, changes: &[Change]) {
        self.animator.play(changes);
        self.show_moves(changes);
        // Nothing travels in a restart or a recall, which sound like an undo.
        if chains(changes).all(|chain| chain.len() == 1) && !changes.is_empty() {
            self.sounds.push(Effect::Undo);
        }
    }

    pub fn show_undo(&mut self, changes: &[Change]) {
        self.animator.rewind(changes);
        self.sounds.push(Effect::Undo);
    }

    pub fn show_bump(&mut self, player: Pos, dir: Dir) {
        self.animator.bump(player, dir);
        self.animator.bump(player.step(dir), dir);
        self.face.react(Reaction::Cross);
        self.sounds.push(Effect::Bump);
    }

    pub fn show_victory(&mut self, victory: &Victory, game: &Game) {
        let next = game.adventure().map(|adventure| whats_next(adventure, victory));
        self.notices.celebrate(victory, &next.unwrap_or_default());
        let is_pass = victory.aftermath == Aftermath::InPlace
            && victory.room.place.as_ref().is_some_and(|it| it.kind == PlaceKind::Pass);
        let is_first_win = victory.payout.reward > 0;
        match game.adventure().filter(|_| is_first_win) {
            Some(_) if is_pass => self.moments.add(Moment::PassOpened),
            Some(adventure) if adventure.is_crown(&victory.room) => {
                self.moments.add(Moment::Crown(adventure.each_crown().collect()))
            }
            _ => {}
        }
    }

    pub fn show_bounty(&mut self, pos: Pos, points: i64) {
        self.notices.gain(pos, points);
        self.notices.say(say!("play-bounty"));
        self.sounds.push(Effect::Chest { is_gain: true });
    }

    pub fn throw_confetti(&mut self, pos: Pos) {
        let colors = [palette::PORTAL, palette::GOLD, palette::WHITE, palette::ALERT];
        self.sparks.ripple(pos, palette::PORTAL, 3.5);
        self.sparks.burst(pos, &colors, 36, 3.2);
        self.face.react(Reaction::Glad);
        self.sounds.push(Effect::Win);
    }

    /// `offset` is how far slide mode held the player from the middle of its cell.
    pub fn show_mode(&mut self, game: &Game, offset: Vec2) {
        let playfield = game.playfield();
        if let Some(value) = playfield.player_value() {
            self.animator.settle(playfield.player_pos(), Piece::Player(value), offset);
        }
        self.notices.say(match (game.chosen_mode(), game.mode()) {
            (Mode::Snap, _) => say!("play-snap-mode"),
            (Mode::Slide, Mode::Slide) => say!("play-slide-mode"),
            (Mode::Slide, Mode::Snap) => say!("play-snap-only"),
        });
    }

    /// The player has stepped on a savepoint, or on a portal that did not open.
    pub fn show_landing(&mut self, game: &Game) {
        let floor = game.playfield().floor_under_player();
        if floor == Floor::Savepoint {
            self.sparks.ripple(game.playfield().player_pos(), palette::SAVEPOINT, 2.4);
            self.sounds.push(Effect::Savepoint);
        }
        match (floor, game.attempt()) {
            (Floor::Savepoint, Some(_)) => self.notices.say(say!("play-savepoint-inside")),
            (Floor::Savepoint, None) => self.notices.say(say!("play-savepoint-outside")),
            (_, Some(attempt)) => {
                let needs = markers::exit_needs(attempt.room(), attempt.state());
                self.notices.say(say!("exit-shut", needs));
            }
            (_, None) => {
                let adventure = game.adventure();
                let shut = adventure.and_then(|it| it.check_open(it.portal_underfoot()?).err());
                if let Some(why) = shut {
                    self.notices.say(why);
                }
            }
        }
    }

    /// Adds the sounds and sparks of each move among the changes, but does not animate it.
    pub fn show_moves(&mut self, changes: &[Change]) {
        for chain in chains(changes) {
            let (&[origin, first, ..], &[.., front, goal]) = (chain, chain) else { continue };
            match (origin.before, first.after) {
                (Some(Piece::Player(_)), _) if origin.after.is_some() => {
                    self.face.react(Reaction::Strained)
                }
                (Some(Piece::Player(was)), Some(Piece::Player(is))) if was != is => {
                    self.face.react(Reaction::Glad)
                }
                _ => {}
            }
            let Some((mover, met)) = front.before.zip(goal.before) else {
                self.show_motion(origin, first, chain.len() > 2);
                continue;
            };
            // What meets the goal in a split is only half of what set out.
            let half = origin.after.and_then(Piece::value).filter(|_| chain.len() == 2);
            let mover = half.map_or(mover, |half| mover.with_value(half));
            if !self.show_meeting(mover, met, front, goal) {
                self.show_motion(origin, first, chain.len() > 2);
            }
        }
    }

    fn show_motion(&mut self, origin: Change, first: Change, pushes: bool) {
        let (Some(mover), is_shift) = (origin.before, origin.pos.manhattan(first.pos) > 1) else {
            return;
        };
        if is_shift {
            self.sparks.streak(origin.pos, first.pos, color_of(mover));
        }
        self.sounds.push(match first.after {
            Some(Piece::Player(value)) if origin.after.is_some() => Effect::Split(value),
            Some(Piece::Player(value)) if is_shift => Effect::Shift(value),
            Some(Piece::Player(value)) if pushes => Effect::Push(value),
            Some(Piece::Player(value)) => Effect::Step(value),
            // A whole band steps as one.
            _ if self.sounds.contains(&Effect::HostileStep) => return,
            _ => Effect::HostileStep,
        });
    }

    /// Returns whether the meeting has an effect of its own. Passing through a zero has none.
    fn show_meeting(&mut self, mover: Piece, met: Piece, front: Change, goal: Change) -> bool {
        let (pos, colors) = (goal.pos, [color_of(mover), palette::WHITE, color_of(met)]);
        let points = merge(mover, met).map_or(0, |merge| merge.points);
        let effect = match (mover.value(), goal.after.and_then(Piece::value)) {
            _ if (mover.is_player() || met.is_player()) && !goal.places_player() => {
                self.defeat = Some(Defeat {
                    pieces: [Some(mover), Some(met), goal.after],
                    was_split: mover.is_hostile() && front.before != Some(mover),
                    from: front.pos,
                    to: pos,
                });
                self.sparks.burst(pos, &[palette::PLAYER, palette::RED_MEMBRANE], 22, 2.2);
                Effect::Consumed
            }
            _ if points != 0 => {
                self.notices.gain(pos, points.into());
                self.sparks.burst(pos, &[palette::GOLD, palette::CHEST], 12, 1.3);
                Effect::Chest { is_gain: points > 0 }
            }
            _ if [mover, met].iter().any(|it| it.value() == Some(Value::ZERO)) => return false,
            (Some(value), Some(Value::ZERO)) => {
                self.sparks.ripple(pos, palette::WHITE, 2.6);
                self.sparks.burst(pos, &colors, 16, 1.7);
                Effect::Annihilate(value)
            }
            (_, Some(sum)) => {
                self.sparks.ripple(pos, palette::WHITE, 1.6);
                Effect::Merge(sum)
            }
            _ => return false,
        };
        self.sounds.push(effect);
        true
    }
}

fn color_of(piece: Piece) -> Color {
    match piece {
        Piece::Player(_) => palette::WHITE,
        Piece::Hostile(value, _) => palette::hostile(value),
        Piece::Tile(value) => palette::tile(value),
        Piece::Chest(_) => palette::CHEST,
    }
}
