//! What lies behind the home menu: a tile that roams a world of its own.

use macroquad::math::{DVec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::ui::art::Sprite;
use crate::ui::gfx::{Canvas, Viewport};

use crate::content::Catalogue;
use crate::game::{Adventure, Command, Event};
use crate::grid::{Dir, Floor, Piece, Playfield, Value};
use crate::rules::{Move, MoveKind};
use crate::session::Session;
use crate::ui::geometry::heading;
use crate::ui::view::{Animator, Camera, Face, Region, Scene, centre_of};
use crate::world::{WorldId, WorldVersion};

/// Seconds a move.
const PACE: f32 = 0.42;
/// The camera follows at this fraction of its usual speed.
const CAMERA_SPEED: f32 = 0.15;

pub struct Backdrop {
    session: Session,
    rng: Xoshiro256PlusPlus,
    course: Dir,
    wait: f32,
    camera: Camera,
    animator: Animator,
    face: Face,
    region: Region,
}

impl Backdrop {
    pub fn new(seed: u64, catalogue: &'static Catalogue) -> Backdrop {
        let (session, rng) = (
            Session::new(
                Adventure::new(WorldId { seed, version: WorldVersion::OpenCountry }, catalogue),
                None,
            ),
            Xoshiro256PlusPlus::seed_from_u64(seed),
        );
        let (animator, face, region) = Default::default();
        Backdrop {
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

    /// Call it with no seconds to keep a still picture fitted to the viewport.
    pub fn update(&mut self, viewport: Viewport, seconds: f32) {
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
            viewport.size * if viewport.is_narrow() { vec2(0.5, 0.1) } else { vec2(0.14, 0.5) };
        self.camera.follow(centre_of(world.player_pos()), self.camera.cell, seconds * CAMERA_SPEED);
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

    /// Picks a random move. It favours merging and keeping its course, and never enters a portal.
    fn choose(&mut self) -> Option<Move> {
        let adventure = self.session.adventure();
        let weight_of = |mv: &Move| {
            let Ok(step) = adventure.resolve(*mv) else { return 0 };
            let goal = adventure.playfield().cell(step.destination());
            let is_merge = step.pushed() == 0 && goal.piece.is_some_and(|it| it != Piece::ZERO);
            let is_avoided = goal.floor == Floor::Portal
                || step.mover_after() == Some(Piece::Player(Value::ZERO));
            let weight = (1 + 60 * u32::from(is_merge) + 9 * u32::from(mv.dir == self.course))
                * if mv.kind == MoveKind::Slide { 30 } else { 1 };
            if is_avoided { 0 } else { weight }
        };
        let moves = [MoveKind::Slide.each_way(), MoveKind::Split.each_way()].concat();
        let rolls = moves
            .iter()
            .filter(|mv| weight_of(mv) > 0)
            .map(|mv| (self.rng.random_range(0..=weight_of(mv)), *mv));
        let (_, mv) = rolls.max_by_key(|&(roll, _)| roll)?;
        self.face.aim = heading(mv.dir);
        self.course = if self.rng.random_ratio(1, 6) { mv.dir } else { self.course };
        Some(mv)
    }
}
