//! What lies behind the home menu: a tile that roams a world of its own.

use macroquad::math::{DVec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;

use rand::{RngExt, SeedableRng};

use super::art::Sprite;
use super::gfx::{Canvas, Screen};
use super::random_seed;
use super::view::{Animator, Camera, Face, Region, Scene, centre_of, heading};
use crate::content::Catalogue;
use crate::game::{Adventure, Command, Event};
use crate::grid::{Dir, Floor, Piece, Playfield, Value};
use crate::rules::{Move, MoveKind};
use crate::session::Session;
use crate::world::{WorldId, WorldVersion};

/// Seconds a move.
const PACE: f32 = 0.42;
/// The camera trails it by this share of its usual speed.
const LAZINESS: f32 = 0.15;

pub struct Home {
    session: Session,
    rng: Xoshiro256PlusPlus,
    course: Dir,
    wait: f32,
    camera: Camera,
    animator: Animator,
    face: Face,
    region: Region,
}

impl Home {
    pub fn new(chosen_seed: Option<u64>) -> Home {
        let seed = chosen_seed.unwrap_or_else(random_seed);
        let (session, rng) = (
            Session::new(
                Adventure::new(
                    WorldId { seed, version: WorldVersion::OpenCountry },
                    Catalogue::built_in(),
                ),
                None,
            ),
            Xoshiro256PlusPlus::seed_from_u64(seed),
        );
        let (animator, face, region) = Default::default();
        Home {
            session,
            rng,
            course: Dir::Left,
            wait: PACE,
            camera: Camera::at(DVec2::ZERO, 44.0),
            animator,
            face,
            region,
        }
    }

    /// With no time passing, it is a still picture.
    pub fn update(&mut self, screen: Screen, seconds: f32) {
        self.session.update_always(seconds);
        let mut events = self.session.update_unpaused(seconds);
        self.wait -= seconds;
        if self.wait <= 0.0 {
            self.wait = PACE;
            let command = self.choose().map_or(Command::Revert, Command::Move);
            events.extend(self.session.apply(&command).unwrap_or_default());
        }
        for event in events {
            if let Event::Changed(changes) = event {
                self.animator.play(&changes);
            }
        }
        let world = &self.session.adventure().overworld.world;
        self.animator.update(seconds * 0.6);
        self.face.update(seconds);
        self.region.update(world, world.player_pos(), seconds);
        // Beside the menu, or else above it.
        self.camera.anchor =
            screen.size * if screen.is_narrow() { vec2(0.5, 0.1) } else { vec2(0.14, 0.5) };
        self.camera.follow(centre_of(world.player_pos()), self.camera.cell, seconds * LAZINESS);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let still = Scene::still(&self.session.adventure().overworld.world, &self.camera, &|_| {
            Sprite::Floor(Floor::Portal)
        });
        Scene {
            animator: Some(&self.animator),
            face: self.face,
            light: self.region.light(canvas),
            ..still
        }
        .draw(canvas);
        self.region.draw_motes(canvas, &self.camera);
    }

    /// It likes to merge and to keep its course, and never enters a portal.
    fn choose(&mut self) -> Option<Move> {
        let adventure = self.session.adventure();
        let appeal = |mv: &Move| {
            let Ok(step) = adventure.resolve(*mv) else { return 0 };
            let goal = adventure.playfield().cell(step.destination());
            let is_meal = step.pushed() == 0 && goal.piece.is_some_and(|it| it != Piece::ZERO);
            let is_shunned = goal.floor == Floor::Portal
                || step.mover_after() == Some(Piece::Player(Value::ZERO));
            let weight = (1 + 60 * u32::from(is_meal) + 9 * u32::from(mv.dir == self.course))
                * if mv.kind == MoveKind::Slide { 30 } else { 1 };
            if is_shunned { 0 } else { weight }
        };
        let moves = [MoveKind::Slide.each_way(), MoveKind::Split.each_way()].concat();
        let bids = moves
            .iter()
            .filter(|mv| appeal(mv) > 0)
            .map(|mv| (self.rng.random_range(0..=appeal(mv)), *mv));
        let (_, mv) = bids.max_by_key(|&(bid, _)| bid)?;
        self.face.aim = heading(mv.dir);
        self.course = if self.rng.random_ratio(1, 6) { mv.dir } else { self.course };
        Some(mv)
    }
}
