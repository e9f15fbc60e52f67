//! What each move among some changes did, to be heard and seen.

use macroquad::color::Color;

use super::Play;
use super::fate::Fate;
use crate::grid::{Change, Piece, Value, chains};
use crate::rules::merge;
use crate::sound::Effect;
use crate::ui::art::palette;

impl Play {
    pub(super) fn dramatise(&mut self, changes: &[Change]) {
        for chain in chains(changes) {
            let (&[origin, first, ..], &[.., front, goal]) = (chain, chain) else { continue };
            let Some((mover, met)) = front.before.zip(goal.before) else {
                self.dramatise_motion(origin, first, chain.len() > 2);
                continue;
            };
            // What meets the goal in a split is only half of what set out.
            let half = origin.after.and_then(Piece::value).filter(|_| chain.len() == 2);
            let mover = half.map_or(mover, |half| mover.with_value(half));
            if !self.dramatise_meeting(mover, met, front, goal) {
                self.dramatise_motion(origin, first, chain.len() > 2);
            }
        }
    }

    fn dramatise_motion(&mut self, origin: Change, first: Change, pushes: bool) {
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
            // A whole pack steps as one.
            _ if self.sounds.contains(&Effect::HostileStep) => return,
            _ => Effect::HostileStep,
        });
    }

    /// Returns whether it was worth remarking on. Wading through zeros is not.
    fn dramatise_meeting(&mut self, mover: Piece, met: Piece, front: Change, goal: Change) -> bool {
        let (pos, colors) = (goal.pos, [color_of(mover), palette::WHITE, color_of(met)]);
        let points = merge(mover, met).map_or(0, |merge| merge.points);
        let effect = match (mover.value(), goal.after.and_then(Piece::value)) {
            _ if (mover.is_player() || met.is_player()) && !goal.places_player() => {
                self.fate = Some(Fate {
                    pieces: [Some(mover), Some(met), goal.after],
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
        Piece::Tile(value) if value.is_negative() => palette::PLAYER,
        Piece::Tile(value) => palette::tile(value),
        Piece::Chest(_) => palette::CHEST,
    }
}
