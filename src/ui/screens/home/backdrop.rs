//! What lies behind the home menu: a tile that roams a Journey of its own, a land at a time.

use macroquad::math::vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::content::Catalogue;
use crate::game::{Adventure, Command, Event};
use crate::grid::{Dir, Floor, Piece, Playfield, Pos, Value};
use crate::rules::{Move, MoveKind, Step};
use crate::session::Session;
use crate::ui::art::palette;
use crate::ui::geometry::heading;
use crate::ui::gfx::{Canvas, Viewport};
use crate::ui::view::{Animator, Camera, Face, Lands, Numbered, Reaction, Scene, centre_of};
use crate::world::{WorldId, WorldVersion};

/// Seconds a move, seconds in each land, and seconds to fade from one and again into the next.
const PACE: f32 = 0.42;
const STAY: f32 = 9.0;
const FADE: f32 = 0.5;
/// The camera follows at this fraction of its usual speed.
const CAMERA_SPEED: f32 = 0.2;
const CELL: f32 = 50.0;

pub struct Backdrop {
    session: Session,
    /// Where it begins in each land, with the present one first.
    tour: Vec<Pos>,
    seconds_here: f32,
    rng: Xoshiro256PlusPlus,
    course: Dir,
    wait: f32,
    camera: Camera,
    animator: Animator,
    face: Face,
}

impl Backdrop {
    pub fn new(seed: u64, catalogue: &'static Catalogue) -> Backdrop {
        let mut adventure =
            Adventure::new(WorldId { seed, version: WorldVersion::Continent }, catalogue);
        // A land's first savepoints give none of its secrets away.
        let lands = adventure.terrain().continent().into_iter().flat_map(|it| &it.lands);
        let tour: Vec<_> = lands.filter_map(|it| Some(it.zones.first()?.savepoint.pos)).collect();
        adventure.reveal_landmarks(&tour);
        _ = adventure.apply(&Command::Travel(tour[0]));
        Backdrop {
            session: Session::new(adventure, None),
            camera: Camera::at(centre_of(tour[0]), CELL),
            tour,
            seconds_here: FADE,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            course: Dir::Left,
            wait: PACE,
            animator: Animator::default(),
            face: Face::default(),
        }
    }

    /// Call it with no seconds to keep a still picture fitted to the viewport.
    pub fn update(&mut self, viewport: Viewport, seconds: f32) {
        self.session.update_always(seconds);
        let mut events = self.session.update_unpaused(seconds);
        (self.wait, self.seconds_here) = (self.wait - seconds, self.seconds_here + seconds);
        if self.seconds_here >= STAY {
            self.tour.rotate_left(1);
            _ = self.session.apply(&Command::Travel(self.tour[0]));
            (self.seconds_here, self.camera) = (0.0, Camera::at(centre_of(self.tour[0]), CELL));
        } else if self.wait <= 0.0 && !self.session.is_waiting_for_hostiles() {
            self.wait = PACE;
            let command = self.choose().map_or(Command::Travel(self.tour[0]), Command::Move);
            events.extend(self.session.apply(&command).unwrap_or_default());
        }
        for event in events {
            if let Event::Changed(changes) = event {
                self.animator.play(&changes);
            }
        }
        self.animator.update(seconds * 0.6);
        self.face.update(seconds);
        // Under the title, and beside the menu or else above it.
        self.camera.anchor = match viewport.is_narrow() {
            true => viewport.size * vec2(0.5, 0.24),
            false => (viewport.size - vec2(440.0, 0.0)) * vec2(0.5, 0.62),
        };
        let player = centre_of(self.session.adventure().world().player_pos());
        self.camera.follow(player, CELL, seconds * CAMERA_SPEED);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let adventure = self.session.adventure();
        let lands = Lands::of(adventure);
        let still = Scene::still(adventure.world(), &self.camera, &lands);
        let numbered = Numbered::round(adventure.world().player_pos(), true, CELL);
        Scene { animator: Some(&self.animator), numbered, face: self.face, ..still }.draw(canvas);
        let light = self.seconds_here.min(STAY - self.seconds_here) / FADE;
        if light < 1.0 && !canvas.is_motion_reduced {
            canvas.fill(canvas.viewport.rect(), palette::WALL.with_alpha(1.0 - light));
        }
    }

    /// Picks a random move. It favours merging and keeping its course, and enters no puzzle.
    fn choose(&mut self) -> Option<Move> {
        let adventure = self.session.adventure();
        let weight_of = |mv: &Move| {
            let Ok(step) = adventure.resolve(*mv) else { return 0 };
            let goal = adventure.playfield().cell(step.destination());
            let is_merge = step.pushed() == 0 && goal.piece.is_some_and(|it| it != Piece::ZERO);
            let is_avoided = matches!(goal.floor, Floor::Portal | Floor::Door)
                || step.mover_after() == Some(Piece::Player(Value::ZERO));
            let weight = (1 + 60 * u32::from(is_merge) + 9 * u32::from(mv.dir == self.course))
                * if mv.kind == MoveKind::Slide { 30 } else { 1 };
            if is_avoided { 0 } else { weight }
        };
        let moves = [MoveKind::Slide.each_way(), MoveKind::Split.each_way()].concat();
        let weighted = moves.into_iter().map(|mv| (weight_of(&mv), mv)).filter(|it| it.0 > 0);
        let rolls = weighted.map(|(weight, mv)| (self.rng.random_range(0..=weight), mv));
        let (_, mv) = rolls.max_by_key(|&(roll, _)| roll)?;
        let changes_value =
            |it: Step| it.mover_after() != adventure.playfield().player_value().map(Piece::Player);
        if adventure.resolve(mv).is_ok_and(changes_value) {
            let is_split = mv.kind == MoveKind::Split;
            self.face.react(if is_split { Reaction::Strained } else { Reaction::Glad });
        }
        self.face.aim = heading(mv.dir);
        self.course = if self.rng.random_ratio(1, 6) { mv.dir } else { self.course };
        Some(mv)
    }
}
