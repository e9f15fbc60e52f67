//! What lies behind the home menu: a drifting world, and the seed of the next adventure.

use std::hash::{BuildHasher, RandomState};

use macroquad::math::dvec2;

use super::art::{Sprite, palette};
use super::gfx::{Canvas, Screen};

use super::view::{Camera, Scene};
use crate::grid::Floor;

use crate::worker::Streamer;
use crate::world::World;

/// Cells a second.
const DRIFT: f64 = 0.7;
const CELL: f32 = 44.0;

pub struct Home {
    backdrop: World,
    streamer: Streamer,
    camera: Camera,
}

impl Home {
    pub fn new(chosen_seed: Option<u64>) -> Home {
        let backdrop = World::new(chosen_seed.unwrap_or_else(random_seed));
        let (streamer, camera) = (Streamer::new(&backdrop), Camera::at(dvec2(40.0, 24.0), CELL));
        Home { backdrop, streamer, camera }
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
