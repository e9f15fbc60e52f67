//! The order in which the play screen is drawn.

use super::fate::Fate;
use super::hud::Heading;
use super::threats::Threats;
use super::{Play, markers, portals};
use crate::game::Mode;
use crate::grid::{Floor, Playfield, Pos};
use crate::rules::{Move, MoveKind};
use crate::search::pack::Plan;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::Canvas;
use crate::ui::view::{Scene, draw_room_bed, ease_out, widgets};

/// Seconds over which a new view opens out.
const OPENING: f32 = 0.45;

impl Play {
    /// Under a menu, `is_live` is false and all that asks for a key is left out.
    pub fn draw(&mut self, canvas: &mut Canvas, armed: Option<MoveKind>, is_live: bool) {
        match (&mut self.map, self.game.adventure()) {
            (Some(map), Some(adventure)) => map.draw(canvas, adventure, self.compass),
            _ => self.draw_place(canvas),
        }
        self.draw_stats(canvas);
        if is_live {
            self.draw_prompts(canvas, armed);
            self.notices.draw_gains(canvas, &self.camera);
            if self.shown_room().is_none() && self.map.is_none() {
                self.notices.draw_banner(canvas);
            }
        }
    }

    pub(super) fn shown_fate(&self) -> Option<Fate> {
        let playfield = self.shown_playfield();
        self.fate.filter(|_| playfield.player_value().is_none() && self.playback.is_none())
    }

    /// From 0 to 1: how near the nearest hostile is that has noticed the player.
    pub fn tension(&self) -> f32 {
        let plan = self
            .game
            .session()
            .filter(|_| self.shown_room().is_none())
            .map_or(&self.room_plan.1, |it| it.plan());
        let alert = plan.intents.iter().map(|intent| &intent.from).chain(&plan.watchers);
        let nearest = alert.map(|pos| pos.manhattan(self.shown_playfield().player_pos())).min();
        nearest.map_or(0.0, |cells| (1.2 - cells as f32 / 10.0).clamp(0.2, 1.0))
    }

    /// A hole that widens from the player, as if seen from within the portal.
    fn draw_opening(&self, canvas: &mut Canvas) {
        let progress = self.since_cut / OPENING;
        match progress {
            1.0.. => {}
            _ if canvas.is_calm => canvas
                .fill(canvas.screen.rect(), palette::WALL.with_alpha(1.0 - ease_out(progress))),
            _ => {
                let centre = self.camera.project(self.shown_playfield().player_pos());
                let radius =
                    0.8 * self.camera.cell + progress.powi(2) * canvas.screen.size.length();
                widgets::iris(canvas, centre, radius, palette::PORTAL);
                widgets::iris(canvas, centre, radius * 1.15, palette::WALL);
            }
        }
    }

    fn draw_place(&mut self, canvas: &mut Canvas) {
        self.foresee_room();
        self.draw_board(canvas);
        self.draw_walk(canvas);
        self.shown_fate().iter().for_each(|fate| fate.spotlight(canvas, &self.camera));
        match (self.shown_room(), self.game.session()) {
            (Some((room, state)), _) => {
                self.threats(&self.room_plan.1).draw(canvas);
                markers::draw_exits(canvas, &self.camera, room, state);
                self.draw_next_move(canvas);
                self.draw_opening(canvas);
                Heading::of(canvas.screen, room, state).draw(canvas, room);
            }
            (None, Some(session)) => {
                self.region.draw_motes(canvas, &self.camera);
                self.threats(session.plan()).draw(canvas);
                portals::draw(canvas, &self.camera, session.adventure(), self.compass);
                self.draw_opening(canvas);
                self.minimap.draw(canvas, session.adventure(), self.region.name());
            }
            (None, None) => {}
        }
    }

    /// Works out what a room's hostiles mean to do, once for each position.
    fn foresee_room(&mut self) {
        let changed = self.shown_room().filter(|(_, state)| state.board.hash() != self.room_plan.0);
        if let Some((room, state)) = changed {
            self.room_plan =
                (state.board.hash(), Plan { intents: state.intents(room), watchers: Vec::new() });
        }
    }

    fn threats<'a>(&'a self, plan: &'a Plan) -> Threats<'a> {
        Threats {
            playfield: self.shown_playfield(),
            camera: &self.camera,
            animator: &self.animator,
            plan,
        }
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        let (playfield, room) = (self.shown_playfield(), self.shown_room());
        room.iter().for_each(|(_, state)| draw_room_bed(canvas, &self.camera, &state.board));
        // The shut portal's sprite is also the one with room for a number.
        let is_shut = room
            .is_some_and(|(room, state)| room.exit.value.is_some() || !state.exit_is_open(room));
        let outside = self.game.adventure().filter(|_| room.is_none());
        let portal_sprite = |pos: Pos| match outside.zip(outside.and_then(|it| it.portal_at(pos))) {
            _ if is_shut => Sprite::ShutPortal,
            Some((adventure, portal)) if adventure.record_of(portal).won => Sprite::SolvedPortal,
            Some((adventure, portal)) if adventure.check_open(portal).is_err() => {
                Sprite::ShutPortal
            }
            _ => Sprite::Floor(Floor::Portal),
        };
        let scene = Scene {
            animator: Some(&self.animator),
            drift: &|pos| self.glide.drift(playfield.player_pos(), pos),
            sparks: Some(&self.sparks),
            face: self.face,
            light: if room.is_some() { palette::WHITE } else { self.region.light(canvas) },
            draws_walls: room.is_none(),
            ..Scene::still(playfield, &self.camera, &portal_sprite)
        };
        scene.draw(canvas);
        markers::draw_grave(canvas, &self.camera, playfield);
        if self.playback.is_none() && self.lingering.is_none() && self.game.mode() == Mode::Snap {
            let steps = Move::SLIDES.into_iter().filter_map(|mv| self.game.resolve(mv).ok());
            steps
                .filter(|it| !self.animator.is_arriving(it.destination()))
                .for_each(|step| markers::draw_merge(canvas, &self.camera, &step));
        }
    }
}
