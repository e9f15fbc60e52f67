//! Asking the solver about the position on screen. It thinks on the worker, and play goes on.

use std::sync::Arc;

use macroquad::math::Vec2;

use super::Play;
use crate::game::{Command, Denial};
use crate::grid::Dir;
use crate::room::{Room, Status};
use crate::rules::{Move, MoveKind};
use crate::search::Budget;
use crate::search::hints::{Advice, STATES, advise};
use crate::ui::art::{Sprite, palette};
use crate::ui::gfx::Canvas;
use crate::ui::menu::Page;
use crate::ui::view::heading;
use crate::worker::LatestJob;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    CanStillWin,
    NextMove,
}

pub struct Help {
    job: LatestJob<(Arc<Room>, Vec<Move>), Advice>,
    question: Question,
    /// Paid for, and shown until the position changes.
    pub next_move: Option<Move>,
}

impl Help {
    pub fn new() -> Help {
        let job = LatestJob::new(async |(room, run): (Arc<Room>, Vec<Move>)| {
            advise(&room, &run, Budget::of(STATES / room.weight())).await
        });
        Help { job, question: Question::CanStillWin, next_move: None }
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

impl Play {
    pub(super) fn ask(&mut self, question: Question) {
        match self.game.attempt() {
            None => self.notices.say(Denial::NotInRoom),
            Some(attempt) if attempt.state().status == Status::Won => {}
            Some(_) if self.help.next_move.is_some() && question == Question::NextMove => {}
            Some(attempt) => {
                self.help.question = question;
                self.help.job.submit((attempt.room().clone(), attempt.moves()));
                self.notices.clear_toast();
            }
        }
    }

    /// A move is paid for only once there is one to show.
    pub(super) fn run_help(&mut self) {
        match (self.help.job.poll(), self.help.question) {
            (None, _) => {}
            (Some(Advice::Go(_)), Question::CanStillWin) => {
                self.notices.say("Yes: this room can still be won from here");
            }
            (Some(Advice::Go(mv)), Question::NextMove) => {
                self.help.next_move = self.pay(&Command::BuyMove).then_some(mv);
            }
            (Some(Advice::Stuck(stuck)), _) => self.wanted_page = Some(Page::Stuck(stuck)),
        }
    }

    pub(super) fn draw_next_move(&self, canvas: &mut Canvas) {
        let Some(mv) = self.help.next_move.filter(|_| self.playback.is_none()) else { return };
        let (way, cell) = (heading(mv.dir), self.camera.cell);
        let at = self.camera.project(self.game.playfield().player_pos()) + way * cell * 0.55;
        canvas.sprite(Sprite::Disc, at, Vec2::splat(cell * 0.5), palette::PANEL);
        canvas.turned(Sprite::Arrow, at + way * cell * 0.02, cell * 0.3, way, palette::GOLD);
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
