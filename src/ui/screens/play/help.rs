//! Asking the solver about the position on screen. It thinks on the worker, and play goes on.

use std::sync::Arc;

use macroquad::math::Vec2;

use crate::game::rehearsal::next_in_hunt;
use crate::game::{Adventure, Attempt};
use crate::grid::{Dir, Pos};
use crate::room::{Room, RoomState, Status};
use crate::rules::Move;
use crate::solver::hints::{Advice, Question, advise};
use crate::solver::waiting_budget;
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::heading;
use crate::ui::gfx::Canvas;
use crate::ui::view::Camera;
use crate::worker::LatestJob;

struct Request {
    room: Arc<Room>,
    state: RoomState,
    run: Vec<Move>,
    advised: Vec<Move>,
    question: Question,
}

pub struct Help {
    job: LatestJob<Request, Advice>,
    question: Question,
    /// The moves that led to the position that was asked about.
    run: Vec<Move>,
    /// The winning run that the last next move was part of.
    advised: Vec<Move>,
    /// A move that has been paid for. It is shown until the position changes.
    pub next_move: Option<Move>,
    /// How many of this room's written hints the player has asked for.
    pub hints_shown: usize,
}

impl Help {
    pub fn new() -> Help {
        let job = LatestJob::new(async |Request { room, state, run, advised, question }| {
            advise(&room, &state, &run, &advised, question, waiting_budget(&room)).await
        });
        let (run, advised) = Default::default();
        Help { job, question: Question::CanStillWin, run, advised, next_move: None, hints_shown: 0 }
    }

    /// Returns whether it was put to the solver. It is not if the answer is already in view.
    pub fn ask(&mut self, question: Question, attempt: &Attempt) -> bool {
        let is_shown = question == Question::NextMove && self.next_move.is_some();
        if is_shown || attempt.state().status == Status::Won {
            return false;
        }
        (self.question, self.run) = (question, attempt.moves());
        let (room, run, advised) = (attempt.room().clone(), self.run.clone(), self.advised.clone());
        self.job.submit(Request { room, state: attempt.state().clone(), run, advised, question });
        true
    }

    pub fn poll(&mut self) -> Option<(Question, Advice)> {
        let advice = self.job.poll()?;
        if let (Question::NextMove, Advice::Go(way)) = (self.question, &advice) {
            self.advised = [&self.run[..], way].concat();
        }
        Some((self.question, advice))
    }

    pub fn draw_next_move(&self, canvas: &mut Canvas, camera: &Camera, player: Pos) {
        let Some(mv) = self.next_move else { return };
        let (way, cell) = (heading(mv.dir), camera.cell);
        // It fits between the player's number, which sits low, and that of the next tile.
        let reach = if way.y > 0.0 { 0.61 } else { 0.5 };
        let at = camera.project(player) + way * cell * reach;
        canvas.sprite(Sprite::Disc, at, Vec2::splat(cell * 0.42), palette::PANEL);
        canvas.turned(Sprite::Arrow, at + way * cell * 0.02, cell * 0.28, way, palette::GOLD);
    }

    /// The position has changed, so nothing asked or shown still holds.
    pub fn forget(&mut self) {
        self.job.cancel();
        self.next_move = None;
    }

    pub fn is_thinking(&self) -> bool {
        self.job.is_busy()
    }

    pub fn caption(&self) -> Option<String> {
        let thinking = self.job.is_busy().then(|| say!("play-thinking"));
        thinking.or(self.next_move.map(next_move))
    }
}

/// The key by which a message chooses a direction.
pub fn next_move(mv: Move) -> String {
    say!("play-next-move", kind = mv.kind.name(), way = way(mv.dir))
}

/// The solver does not know the country's breeds, so a hunt's help is its walkthrough, move by move.
pub fn in_hunt(adventure: &Adventure) -> Option<String> {
    let next = next_in_hunt(adventure.hunt()?, adventure.world());
    Some(next.map_or_else(|| say!("play-hunt-from-gate"), next_move))
}

pub fn way(dir: Dir) -> &'static str {
    match dir {
        Dir::Up => "up",
        Dir::Right => "right",
        Dir::Down => "down",
        Dir::Left => "left",
    }
}
