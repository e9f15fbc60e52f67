//! The order in which the play screen is drawn.

use super::threats::Threats;
use super::{Play, hud, markers};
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
        self.foresee_room();
        self.draw_board(canvas);
        match (self.shown_room(), self.game.session()) {
            (Some((room, state)), _) => {
                self.threats(&self.room_plan.1).draw(canvas);
                markers::draw_exits(canvas, &self.camera, room, state);
                hud::draw_heading(canvas, room, state);
            }
            (None, Some(session)) => {
                self.threats(session.plan()).draw(canvas);
                markers::draw_portals(canvas, &self.camera, session.adventure());
                self.minimap.draw(canvas, session.adventure());
            }
            (None, None) => {}
        }
        if self.since_cut < FADE {
            let veil = palette::WALL.with_alpha(1.0 - ease_out(self.since_cut / FADE));
            canvas.fill(canvas.screen.rect(), veil);
        }
        self.draw_stats(canvas);
        if is_live {
            self.draw_prompts(canvas, armed);
            self.notices.draw(canvas, &self.camera, self.shown_room().is_none());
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
        let is_shut = room.is_some_and(|(room, state)| !state.exit_is_open(room));
        let portal_sprite = |pos: Pos| match self.game.adventure() {
            _ if is_shut => Sprite::ShutPortal,
            Some(adventure) if room.is_none() && adventure.is_won_at(pos) => Sprite::SolvedPortal,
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
