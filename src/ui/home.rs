//! What lies behind the home menu: a drifting world, and the seed of the next adventure.

use std::hash::{BuildHasher, RandomState};

use macroquad::math::dvec2;

use super::art::{Sprite, palette};
use super::gfx::{Canvas, Screen};
use super::saves::Saves;
use super::view::{Camera, Scene};
use crate::grid::Floor;
use crate::session::Session;
use crate::worker::Streamer;
use crate::world::World;

/// Cells a second.
const DRIFT: f64 = 0.7;
const CELL: f32 = 44.0;

pub struct Home {
    saves: Saves,
    /// From `--seed`.
    pub chosen_seed: Option<u64>,
    pub notice: Option<String>,
    backdrop: World,
    streamer: Streamer,
    camera: Camera,
}

impl Home {
    pub fn new(saves: Saves, chosen_seed: Option<u64>, notice: Option<String>) -> Home {
        let backdrop = World::new(chosen_seed.unwrap_or_else(random_seed));
        let (streamer, camera) = (Streamer::new(&backdrop), Camera::at(dvec2(40.0, 24.0), CELL));
        Home { saves, chosen_seed, notice, backdrop, streamer, camera }
    }

    /// `None`, with a notice, if the old adventure could not be kept.
    pub fn begin_adventure(&mut self, replacing: Option<&mut Session>) -> Option<Session> {
        let begun = self.saves.begin(self.chosen_seed.unwrap_or_else(random_seed), replacing);
        self.notice = begun.as_ref().err().map(|error| format!("Nothing was replaced: {error}"));
        begun.ok()
    }

    pub fn update(&mut self, screen: Screen, seconds: f32) {
        self.camera.centre += dvec2(1.0, 0.4) * DRIFT * f64::from(seconds);
        self.camera.anchor = screen.size / 2.0;
        self.streamer.update(&mut self.backdrop, self.camera.central_cell());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(palette::BACKGROUND);
        Scene::still(&self.backdrop, &self.camera, &|_| Sprite::Floor(Floor::Portal)).draw(canvas);
    }
}

/// Short enough to read out to a friend.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
