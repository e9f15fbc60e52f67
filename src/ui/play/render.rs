//! The order in which the play screen is drawn.

use super::threats::Threats;
use super::{Play, hud, markers, portals};
use crate::grid::{Floor, Pos, Stage};
use crate::rules::MoveKind;
use crate::search::pack::Plan;
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::Canvas;
use crate::ui::view::{Scene, draw_room_bed, ease_out};

/// Seconds over which a new view fades in.
const FADE: f32 = 0.3;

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
            let is_outside = self.shown_room().is_none() && self.map.is_none();
            self.notices.draw(canvas, &self.camera, is_outside);
        }
    }

    fn draw_place(&mut self, canvas: &mut Canvas) {
        self.foresee_room();
        self.draw_board(canvas);
        self.draw_walk(canvas);
        match (self.shown_room(), self.game.session()) {
            (Some((room, state)), _) => {
                self.threats(&self.room_plan.1).draw(canvas);
                markers::draw_exits(canvas, &self.camera, room, state);
                self.draw_next_move(canvas);
                hud::draw_heading(canvas, room, state);
            }
            (None, Some(session)) => {
                self.threats(session.plan()).draw(canvas);
                portals::draw(canvas, &self.camera, session.adventure(), self.compass);
                self.minimap.draw(canvas, session.adventure());
            }
            (None, None) => {}
        }
        if self.since_cut < FADE {
            let veil = palette::WALL.with_alpha(1.0 - ease_out(self.since_cut / FADE));
            canvas.fill(canvas.screen.rect(), veil);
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
        Threats { stage: self.shown_stage(), camera: &self.camera, animator: &self.animator, plan }
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        let (stage, room) = (self.shown_stage(), self.shown_room());
        match room {
            Some((_, state)) => draw_room_bed(canvas, &self.camera, &state.board),
            None => canvas.clear(palette::BACKGROUND),
        }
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
            drift: &|pos| self.glide.drift(stage.player_pos(), pos),
            gaze: self.gaze,
            draws_walls: room.is_none(),
            ..Scene::still(stage, &self.camera, &portal_sprite)
        };
        scene.draw(canvas);
        markers::draw_grave(canvas, &self.camera, stage);
    }
}
