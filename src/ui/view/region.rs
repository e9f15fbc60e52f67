//! The name and the music of the country round the player.

use super::Lands;
use crate::game::Adventure;
use crate::grid::{Area, Grid, Piece, Playfield, Pos};
use crate::sound::Mood;
use crate::words::Message;
use crate::world::land::{HEATH, HILL, Land, PIT, SEA, WILD};

const RADIUS: i32 = 3;
/// Seconds among other country before the region follows, so that a shore does not flicker.
const DELAY: f32 = 0.7;

#[derive(Default)]
pub struct Region {
    name: Option<&'static Message>,
    pub mood: Mood,
    seconds_elsewhere: f32,
}

impl Region {
    pub fn name(&self) -> String {
        self.name.map(Message::to_string).unwrap_or_default()
    }

    pub fn update(&mut self, adventure: &Adventure, seconds: f32) {
        let world = adventure.world();
        let nearby = || country_at(world, world.player_pos());
        let (named, heard, delay) = match Lands::of(adventure).at(world.player_pos()) {
            land if *land == HEATH => (nearby(), nearby(), DELAY),
            land if *land == WILD => (land, nearby(), DELAY),
            land => (land, land, 0.0),
        };
        let found = (Some(&named.name), heard.music);
        let is_here = found == (self.name, self.mood);
        self.seconds_elsewhere = if is_here { 0.0 } else { self.seconds_elsewhere + seconds };
        if self.seconds_elsewhere >= delay || self.name.is_none() {
            (self.name, self.mood) = found;
        }
    }
}

/// Open country goes by what is commonest in it: no tile, negatives, zeros or positives.
fn country_at(world: &impl Grid, centre: Pos) -> &'static Land {
    let mut counts = [(&HEATH, 0), (&PIT, 0), (&SEA, 0), (&HILL, 0)];
    for pos in Area::around(centre, RADIUS).cells() {
        let tile = world.cell(pos).piece.filter(|it| it.is_pushable()).and_then(Piece::value);
        counts[tile.map_or(0, |value| (2 + value.rank().signum()) as usize)].1 += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(&HEATH, |(land, _)| land)
}
