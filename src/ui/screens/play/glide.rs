//! Slide mode: the player's free movement within and between cells.
//!
//! The player is a box the size of a cell, which may overlap only empty cells that it could enter.
//! The exception is a piece that it can push: that is drawn shoved along ahead of it, and moves in
//! the rules when the player's centre crosses into the next cell.

use macroquad::math::Vec2;

use super::game::Game;
use crate::grid::{Dir, Piece, Pos};
use crate::rules::MoveKind;
use crate::ui::geometry::{between, heading};

/// Cells a second.
pub const SPEED: f32 = 7.5;

#[derive(Default)]
pub struct Glide {
    /// From the middle of the player's cell, at most half a cell each way.
    pub offset: Vec2,
    contact: Option<Contact>,
    /// The first cell crossed after a press counts as that press, and later ones as repeats.
    pub has_fresh_press: bool,
}

/// The row of pieces that the player is leaning on, or has just pushed.
#[derive(Clone, Copy)]
struct Contact {
    first: Pos,
    dir: Dir,
    count: usize,
    /// Cells that the row has yet to slide to reach its place.
    lag: f32,
}

impl Glide {
    /// Puts the player in the middle of its cell. Returns the offset that it had.
    pub fn reset(&mut self) -> Vec2 {
        self.contact = None;
        std::mem::take(&mut self.offset)
    }

    /// Moves along one axis. Returns true if the player's centre is at the next cell, so that the
    /// push move is due.
    pub fn advance(&mut self, game: &Game, dir: Dir, steering: Vec2, distance: f32) -> bool {
        let way = heading(dir);
        let along = self.offset.dot(way);
        if along < 0.0 {
            // Pausing at the middle gives the other axis its chance at a gap one cell wide.
            self.offset += way * distance.min(-along);
            return false;
        }
        let Some(count) = pushes(game, dir) else { return false };
        let aside = self.offset - way * along;
        let is_clear = match side_of(aside) {
            None => count == 0 || along > 0.0 || steering == way,
            Some(side) => {
                let beside = game.playfield().player_pos().step(side);
                count == 0 && is_open(game, beside) && is_open(game, beside.step(dir))
            }
        };
        if !is_clear {
            // Round the corner, unless the player is steering into it.
            if steering.dot(aside) <= 0.0 {
                self.recentre(aside, distance);
            }
            return false;
        }
        if count > 0 {
            let first = game.playfield().player_pos().step(dir);
            self.contact = Some(Contact { first, dir, count, lag: 0.0 });
        }
        self.offset = aside + way * (along + distance).min(0.5);
        along + distance >= 0.5
    }

    /// The push move that [`Glide::advance`] called for was made.
    pub fn cross(&mut self, dir: Dir, from: Pos) {
        self.offset -= heading(dir);
        let pushed = self.contact.filter(|it| it.dir == dir && it.first == from.step(dir));
        self.contact = pushed.map(|it| Contact { first: it.first.step(dir), lag: 0.5, ..it });
    }

    /// Lets pushed pieces come to rest, and gives way to whatever has moved in beside the player.
    pub fn relax(&mut self, game: &Game, steering: Vec2, distance: f32) {
        if let Some(contact) = &mut self.contact {
            contact.lag = (contact.lag - distance).max(0.0);
        }
        let player = game.playfield().player_pos();
        for part in [Vec2::X, Vec2::Y].map(|axis| self.offset * axis) {
            let Some(dir) = side_of(part).filter(|&dir| !is_open(game, player.step(dir))) else {
                continue;
            };
            let leans = self.contact.filter(|it| it.dir == dir && it.first == player.step(dir));
            if leans.is_none_or(|it| pushes(game, dir) != Some(it.count)) {
                self.offset -= part;
            } else if steering.dot(part) <= 0.0 {
                self.recentre(part, distance);
            }
        }
        let [across, down] = [Vec2::X, Vec2::Y].map(|axis| side_of(self.offset * axis));
        if across.zip(down).is_some_and(|(x, y)| !is_open(game, player.step(x).step(y))) {
            self.offset.y = 0.0;
        }
    }

    /// How far from its cell to draw the piece at `pos`.
    pub fn drift(&self, player: Pos, pos: Pos) -> Vec2 {
        if pos == player {
            return self.offset;
        }
        let Some(Contact { first, dir, count, lag }) = self.contact else { return Vec2::ZERO };
        let (way, from_first) = (heading(dir), between(first, pos));
        let place = from_first.dot(way);
        if from_first != way * place || !(0.0..count as f32).contains(&place) {
            return Vec2::ZERO;
        }
        let lean = if player.step(dir) == first { self.offset.dot(way) } else { -1.0 };
        way * lean.max(-lag)
    }

    fn recentre(&mut self, part: Vec2, distance: f32) {
        self.offset -= part.clamp_length_max(distance);
    }
}

/// How many pieces a push this way would move; `None` if it is blocked.
fn pushes(game: &Game, dir: Dir) -> Option<usize> {
    game.resolve(MoveKind::Push.towards(dir)).ok().map(|step| step.pushed())
}

fn is_open(game: &Game, pos: Pos) -> bool {
    let playfield = game.playfield();
    playfield
        .player_value()
        .is_some_and(|value| playfield.cell(pos).is_open_to(Piece::Player(value)))
}

/// The direction of an offset along one axis.
fn side_of(offset: Vec2) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| heading(dir).dot(offset) > 0.0)
}
