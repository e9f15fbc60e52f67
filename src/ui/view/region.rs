//! The name and the music of the country round the player.

use super::Lands;
use crate::game::Adventure;
use crate::grid::{Area, Grid, Piece, Playfield, Pos};
use crate::sound::Mood;
use crate::ui::art::Scenery;

const RADIUS: i32 = 3;
/// Seconds among other country before the region follows, so that a shore does not flicker.
const DELAY: f32 = 0.7;
/// The country outside the lands, by what is commonest there: no tile, negatives, zeros or positives.
const KINDS: [(&str, Mood); 4] = [
    ("Heath", Mood::Meadow),
    ("Pit", Mood::Warrens),
    ("Sea of zeros", Mood::Shore),
    ("Hill", Mood::Terraces),
];

#[derive(Default)]
pub struct Region {
    pub name: &'static str,
    pub mood: Mood,
    seconds_elsewhere: f32,
}

impl Region {
    pub fn update(&mut self, adventure: &Adventure, seconds: f32) {
        let world = &adventure.overworld.world;
        let (player, name) = (world.player_pos(), adventure.land_name(world.player_pos()));
        let (found, delay) = match Lands::of(adventure).at(player) {
            Scenery::Heath => {
                let (kind, mood) = kind_at(world, player);
                ((name.unwrap_or(kind), mood), DELAY)
            }
            land => ((name.unwrap_or("The summit"), mood_of(land)), 0.0),
        };
        let is_here = found == (self.name, self.mood);
        self.seconds_elsewhere = if is_here { 0.0 } else { self.seconds_elsewhere + seconds };
        if self.seconds_elsewhere >= delay || self.name.is_empty() {
            (self.name, self.mood) = found;
        }
    }
}

pub fn mood_of(scenery: Scenery) -> Mood {
    match scenery {
        Scenery::Meadow | Scenery::Heath => Mood::Meadow,
        Scenery::Terraces => Mood::Terraces,
        Scenery::SaltFlats => Mood::Shore,
        Scenery::Quarry => Mood::Quarry,
        Scenery::Foundry => Mood::Foundry,
        Scenery::Warrens => Mood::Warrens,
        Scenery::Ice => Mood::Ice,
        Scenery::Mountain => Mood::Mountain,
    }
}

fn kind_at(land: &impl Grid, centre: Pos) -> (&'static str, Mood) {
    let mut counts = [0; KINDS.len()];
    for pos in Area::around(centre, RADIUS).cells() {
        let tile = land.cell(pos).piece.filter(|it| it.is_pushable()).and_then(Piece::value);
        counts[tile.map_or(0, |value| (2 + value.rank().signum()) as usize)] += 1;
    }
    KINDS[(0..KINDS.len()).max_by_key(|&kind| counts[kind]).unwrap_or(0)]
}
