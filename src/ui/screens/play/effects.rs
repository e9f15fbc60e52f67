//! The animation, sparks, sounds and messages that show what the game has done.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::defeat::Defeat;
use super::game::Game;
use super::markers;
use super::next_step::whats_next;
use super::phase::Shown;
use crate::game::{Adventure, Aftermath, Mode, Victory};
use crate::grid::{Cell, Change, Dir, Floor, Piece, Playfield, Pos, Value, chains};
use crate::room::PlaceKind;
use crate::rules::kin::is_step_of_kin;
use crate::rules::merge;
use crate::sound::Effect;
use crate::ui::art::{label, palette};
use crate::ui::geometry::between;
use crate::ui::view::{Animator, Face, KinFaces, Moment, Moments, Notices, Reaction, Sparks, Swim};
use crate::words::sentences;
use crate::world::continent::Beacon;

/// This many kin and opposites in step sing together.
const CHORUS: usize = 3;

#[derive(Default)]
pub struct Effects {
    pub animator: Animator,
    pub sparks: Sparks,
    pub swim: Swim,
    pub face: Face,
    pub kin: KinFaces,
    /// A crowd has moved with the player, so the next one is no surprise.
    has_led_crowd: bool,
    /// Whether the player was negative when it last had a sign. It changes sign only by way of 0.
    was_negative: bool,
    pub notices: Notices,
    pub moments: Moments,
    /// The sounds of this frame.
    pub sounds: Vec<Effect>,
    /// How the player was last consumed.
    pub defeat: Option<Defeat>,
}

impl Effects {
    pub fn update(&mut self, shown: Shown, seconds: f32) {
        self.kin.update(shown.value_of_kin(), seconds);
        self.note_sign(shown.playfield.player_value());
        self.animator.update(seconds);
        self.sparks.update(seconds);
        self.face.update(seconds);
    }

    pub fn stop_moving(&mut self) {
        (self.animator, self.sparks, self.swim, self.face, self.kin) = Default::default();
    }

    /// `shown` is the board that the changes have led to.
    pub fn show_changes(&mut self, shown: Shown, changes: &[Change]) {
        self.kin.hurry();
        self.animator.play(changes);
        self.show_crowd(shown, changes);
        self.show_rock(shown, changes);
        self.show_moves(changes);
        // Nothing travels in a restart or a recall, which sound like an undo.
        if chains(changes).all(|chain| chain.len() == 1) && !changes.is_empty() {
            self.sounds.push(Effect::Undo);
        }
    }

    /// A patient player can gather a 2048 on the continent, long before the summit gives one.
    pub fn show_early_2048(&mut self, adventure: &Adventure, changes: &[Change]) {
        let is_early = adventure.terrain().continent().is_some() && !adventure.has_ended();
        let [Change { before: Some(Piece::Player(was)), .. }, to, ..] = *changes else { return };
        let has_grown =
            was.get() < Value::SUMMIT.get() && to.after == Some(Piece::Player(Value::SUMMIT));
        if is_early && has_grown && adventure.puzzle().is_none() {
            self.sparks.ripple(to.pos, palette::GOLD, 12.0);
            self.sounds.push(Effect::Fanfare);
            self.notices.say(say!("play-early-2048"));
        }
    }

    pub fn show_undo(&mut self, changes: &[Change]) {
        self.kin.hurry();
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

    /// The player has reached the end of a zone's plain way.
    pub fn show_crossing(&mut self, pos: Pos) {
        self.sparks.ripple(pos, palette::WHITE, 3.0);
        self.sparks.burst(pos, &[palette::WHITE, palette::GOLD], 10, 1.6);
        self.face.react(Reaction::Glad);
        self.sound_once(Effect::Savepoint);
    }

    pub fn show_bounty(&mut self, pos: Pos, points: i64) {
        self.notices.gain(pos, points);
        self.notices.say(say!("play-bounty"));
        self.sounds.push(Effect::Chest { is_gain: true });
    }

    pub fn show_lighting(&mut self, pos: Pos, points: i64) {
        self.notices.gain(pos, points);
        self.sparks.ripple(pos, palette::GOLD, 12.0);
        self.sparks.burst(pos, &[palette::GOLD, palette::RED_MEMBRANE], 28, 2.6);
        self.sounds.push(Effect::Win);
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
            let pos = game.playfield().player_pos();
            self.sparks.ripple(pos, palette::SAVEPOINT, 2.4);
            self.sounds.push(Effect::Savepoint);
        }
        match (floor, game.attempt()) {
            (Floor::Savepoint, Some(_)) => self.notices.say(say!("play-savepoint-inside")),
            (Floor::Savepoint, None) => game
                .adventure()
                .and_then(savepoint_remark)
                .into_iter()
                .for_each(|it| self.notices.say(it)),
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
                    self.show_becoming(first.pos, was, is)
                }
                (Some(Piece::Player(value)), _) => self.show_step(origin.pos, first.pos, value),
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

    /// A heavy player raises dust behind it.
    fn show_step(&mut self, from: Pos, to: Pos, value: Value) {
        self.face.step(value.heft());
        let behind = between(to, from).normalize_or_zero() * (0.5 + 0.5 * value.heft());
        self.sparks.puff(to, palette::PARCHMENT, (7.0 * value.heft() - 1.0) as u32, behind);
    }

    /// The player has met a tile, and has become 0, changed its sign, or grown.
    fn show_becoming(&mut self, pos: Pos, was: Value, is: Value) {
        self.note_sign(Some(was));
        if is == Value::ZERO {
            self.face.react(Reaction::Emptied);
            self.sparks.puff(pos, palette::GHOST, 12, vec2(0.0, -2.2));
            self.sounds.push(Effect::Emptied);
        } else if is.is_negative() != self.was_negative {
            let color = if is.is_negative() { palette::SWEAT } else { palette::EMBER };
            self.face.react(Reaction::Flipped);
            self.sparks.rays(pos, color, 5.0);
            self.sparks.ripple(pos, color, 4.0);
            self.sounds.push(Effect::Flip { is_to_negative: is.is_negative() });
        } else {
            self.face.react(Reaction::Glad);
            self.sparks.rays(
                pos,
                palette::blend(palette::tile(is), palette::WHITE, 0.4),
                3.0 + 4.0 * is.heft(),
            );
            self.sparks.ripple(pos, palette::tile(is), 2.0 + 2.0 * is.heft());
        }
    }

    fn note_sign(&mut self, value: Option<Value>) {
        self.was_negative =
            value.filter(|&it| it != Value::ZERO).map_or(self.was_negative, Value::is_negative);
    }

    /// A crowd's steps sound as one, and those who cannot step bump.
    fn show_crowd(&mut self, shown: Shown, changes: &[Change]) {
        shown.blocked_kin(changes).into_iter().for_each(|(pos, dir)| self.animator.bump(pos, dir));
        let [Change { before: Some(Piece::Player(value)), .. }, player, ..] = *changes else {
            return;
        };
        let steps = || chains(changes).filter(|chain| is_step_of_kin(chain));
        match steps().count() {
            0 => {}
            CHORUS.. if !std::mem::replace(&mut self.has_led_crowd, true) => {
                self.sparks.ripple(player.pos, palette::GOLD, 5.0);
                steps().for_each(|chain| self.sparks.echo(player.pos, chain[1].pos, palette::GOLD));
                self.face.react(Reaction::Glad);
                self.sounds.push(Effect::Chorus(value));
            }
            count => self.sounds.push(Effect::Crowd(value, count)),
        }
    }

    fn show_rock(&mut self, shown: Shown, changes: &[Change]) {
        for &Change { pos, before, after, .. } in changes.iter().filter(|it| it.linked) {
            let floor = shown.playfield.cell(pos).floor;
            let [was_rock, is_rock] = [before, after].map(|piece| Cell { floor, piece }.is_rock());
            let effect = match after {
                Some(Piece::Player(value)) if was_rock => Effect::Swim(value),
                _ if is_rock && !was_rock => Effect::Set,
                _ => continue,
            };
            match before.and_then(Piece::value) {
                Some(Value::SUMMIT) => {
                    self.sparks.burst(pos, &[palette::GOLD, palette::WHITE], 16, 2.0)
                }
                _ => self.sparks.burst(pos, &[palette::ROCK, palette::MORTAR], 8, 0.9),
            }
            self.sound_once(effect);
        }
    }

    /// A whole band or crowd sounds as one.
    fn sound_once(&mut self, effect: Effect) {
        if !self.sounds.contains(&effect) {
            self.sounds.push(effect);
        }
    }

    fn show_motion(&mut self, origin: Change, first: Change, pushes: bool) {
        let (Some(mover), is_shift) = (origin.before, origin.pos.manhattan(first.pos) > 1) else {
            return;
        };
        if is_shift {
            self.sparks.streak(origin.pos, first.pos, color_of(mover));
        }
        let effect = match first.after {
            Some(Piece::Player(value)) if origin.after.is_some() => Effect::Split(value),
            Some(Piece::Player(value)) if is_shift => Effect::Shift(value),
            Some(Piece::Player(value)) if pushes => Effect::Push(value),
            Some(Piece::Player(value)) => Effect::Step(value),
            _ if mover.is_hostile() => return self.sound_once(Effect::HostileStep),
            _ => return,
        };
        self.sounds.push(effect);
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
        self.sound_once(effect);
        true
    }
}

/// A zone's flag says what it is by itself, so there is news only for a player who arrives as another value.
fn savepoint_remark(adventure: &Adventure) -> Option<String> {
    let Some(continent) = adventure.terrain().continent() else {
        return Some(say!("play-savepoint-outside"));
    };
    let player = adventure.world().player_pos();
    if let Some(beacon @ Beacon { name, gives, .. }) = continent.beacon_of(player) {
        let (value, is_in_land) = (label(*gives), continent.land_at(beacon.pos).is_some());
        let beacons = &continent.country.beacons;
        let host =
            beacon.seat.and_then(|seat| beacons.iter().min_by_key(|it| it.pos.manhattan(seat)));
        return Some(match (player == beacon.pos, adventure.has_lit(beacon)) {
            (true, _) if is_in_land => sentences(
                [say!("play-landmark-lit", name, value = &value)]
                    .into_iter()
                    .chain(host.map(|it| say!("play-seated", name = &it.name, value = &value))),
            ),
            (true, _) => say!("play-beacon-lit", name, value),
            (false, true) => say!("play-foot-lit", name, value),
            (false, false) if is_in_land => return None,
            (false, false) => say!("play-foot-dark", name),
        });
    }
    let (zone, value) = (adventure.zone()?, continent.value_at(player)?);
    let has_arrived = zone.savepoint.pos == player && adventure.zone_moves() == 0;
    let is_other = has_arrived && adventure.world().player_value() != Some(value);
    is_other.then(|| say!("play-other-value", value = label(value)))
}

fn color_of(piece: Piece) -> Color {
    match piece {
        Piece::Player(_) => palette::WHITE,
        Piece::Hostile(value, _) => palette::hostile(value),
        Piece::Tile(value) => palette::tile(value),
        Piece::Chest(_) => palette::CHEST,
    }
}
