//! Asking the solver about the position on screen. It thinks on the worker, and play goes on.

use std::sync::Arc;

use macroquad::math::Vec2;

use crate::game::Attempt;
use crate::grid::{Dir, Pos};
use crate::room::{Room, Status};
use crate::rules::{Move, MoveKind};
use crate::search::Budget;
use crate::search::hints::{Advice, STATES, advise};
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::heading;
use crate::ui::gfx::Canvas;
use crate::ui::view::Camera;
use crate::worker::LatestJob;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    CanStillWin,
    NextMove,
}

pub struct Help {
    job: LatestJob<(Arc<Room>, Vec<Move>), Advice>,
    question: Question,
    /// A move that has been paid for. It is shown until the position changes.
    pub next_move: Option<Move>,
}

impl Help {
    pub fn new() -> Help {
        let job = LatestJob::new(async |(room, run): (Arc<Room>, Vec<Move>)| {
            advise(&room, &run, Budget::of(STATES / room.weight())).await
        });
        Help { job, question: Question::CanStillWin, next_move: None }
    }

    /// Returns whether it was put to the solver. It is not if the answer is already in view.
    pub fn ask(&mut self, question: Question, attempt: &Attempt) -> bool {
        let is_shown = question == Question::NextMove && self.next_move.is_some();
        if is_shown || attempt.state().status == Status::Won {
            return false;
        }
        self.question = question;
        self.job.submit((attempt.room().clone(), attempt.moves()));
        true
    }

    pub fn poll(&mut self) -> Option<(Question, Advice)> {
        Some((self.question, self.job.poll()?))
    }

    pub fn draw_next_move(&self, canvas: &mut Canvas, camera: &Camera, player: Pos) {
        let Some(mv) = self.next_move else { return };
        let (way, cell) = (heading(mv.dir), camera.cell);
        let at = camera.project(player) + way * cell * 0.55;
        canvas.sprite(Sprite::Disc, at, Vec2::splat(cell * 0.5), palette::PANEL);
        canvas.turned(Sprite::Arrow, at + way * cell * 0.02, cell * 0.3, way, palette::GOLD);
    }

    /// The position has changed, so nothing asked or shown still holds.
    pub fn forget(&mut self) {
        self.job.cancel();
        self.next_move = None;
    }

    pub fn caption(&self) -> Option<String> {
        let thinking = self.job.is_busy().then(|| "The solver is thinking…".into());
        thinking.or(self.next_move.map(|mv| format!("Next move: {}", in_words(mv))))
    }
}

fn in_words(Move { kind, dir }: Move) -> String {
    let way = match dir {
        Dir::Up => "up",
        Dir::Right => "right",
        Dir::Down => "down",
        Dir::Left => "left",
    };
    let key = match kind {
        MoveKind::Slide => "",
        MoveKind::Split => " ({split})",
        MoveKind::Shift => " ({shift})",
        MoveKind::Push => " ({push})",
    };
    format!("{}{key} {way}", kind.name())
}
