//! The screen of classic 2048.

use macroquad::prelude::*;

use super::tiles::Tiles;
use super::{Page, Verdict};
use crate::classic::{Board, ClassicSession, Goal};
use crate::grid::Dir;
use crate::save::{ClassicSaver, Store};
use crate::search::expectimax::{Skill, best_move};
use crate::sound::Effect;
use crate::ui::art::{Sprite, grouped, palette};
use crate::ui::gfx::{Align, Canvas, centred};
use crate::ui::input::Action;
use crate::ui::view::prompt_bar::Prompt;
use crate::ui::view::{heading, widgets};
use crate::worker::LatestJob;

/// Seconds between the AI's moves: as fast as tiles slide.
const AI_PACE: f32 = 0.1;

pub struct Classic {
    pub session: ClassicSession,
    pub saver: ClassicSaver,
    pub(super) tiles: Tiles,
    ai: LatestJob<Board, Option<Dir>>,
    /// The AI's answer for the board as it stands.
    pub hint: Option<Dir>,
    /// While the AI plays on: seconds until its next move.
    pub autoplay: Option<f32>,
    pub verdict: Verdict,
}

impl Classic {
    /// That size's saved game, or else a new one.
    pub fn open(store: &Store, size: usize, seed: u64) -> Classic {
        let (saver, saved) = ClassicSaver::open(store, size);
        Classic {
            session: saved.unwrap_or_else(|| ClassicSession::new(size, Some(Goal::USUAL), seed, 0)),
            saver,
            tiles: Tiles::default(),
            ai: LatestJob::new(async |board| best_move(&board, Skill::FULL).await),
            hint: None,
            autoplay: None,
            verdict: Verdict::default(),
        }
    }

    pub fn restart(&mut self, goal: Option<Goal>, seed: u64) {
        self.session = ClassicSession::new(self.session.size(), goal, seed, self.session.best);
        self.verdict = Verdict::default();
        self.changed(Tiles::default());
    }

    /// A game that had ended says so again.
    pub fn resume(&mut self) {
        self.judge(false);
    }

    /// Whether a new game would discard one that could go on.
    pub fn is_under_way(&self) -> bool {
        self.session.game.now().moves > 0 && !self.session.is_over()
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Move(mv) => self.play(mv.dir),
            Action::Undo if self.session.game.undo() => {
                self.changed(Tiles::silent_but_for(Effect::Undo))
            }
            Action::Redo => {
                if let Some(turn) = self.session.game.redo() {
                    self.changed(Tiles::of(turn));
                }
            }
            Action::Help => self.consult(),
            Action::Solution => {
                self.autoplay = Some(0.0);
                self.consult();
            }
            _ => {}
        }
    }

    /// Returns whether it was playing.
    pub fn stop_ai(&mut self) -> bool {
        self.autoplay.take().inspect(|_| self.forget_hint()).is_some()
    }

    /// `is_live` is false under a menu, and while the window has no focus.
    pub fn update(&mut self, seconds: f32, is_live: bool) {
        self.saver.update(&self.session, seconds);
        self.hint = self.ai.poll().unwrap_or(self.hint);
        let Some(wait) = self.autoplay.as_mut().filter(|_| is_live) else { return };
        *wait -= seconds;
        if let Some(dir) = self.hint.filter(|_| *wait <= 0.0) {
            *wait = AI_PACE;
            self.play(dir);
            if self.autoplay.is_some() {
                self.consult();
            }
        }
    }

    fn play(&mut self, dir: Dir) {
        let had_won = self.session.has_won;
        let Some(turn) = self.session.play(dir) else {
            self.tiles.sound = Some(Effect::Bump);
            // The game-over page may have been closed.
            return self.judge(false);
        };
        self.changed(Tiles::of(turn));
        self.judge(self.session.has_won && !had_won);
    }

    fn judge(&mut self, has_just_won: bool) {
        let page = if has_just_won {
            Some(Page::Won)
        } else {
            self.session.is_over().then_some(Page::GameOver)
        };
        if let Some(page) = page {
            self.autoplay = None;
            self.verdict.announce(page);
        }
    }

    fn consult(&mut self) {
        self.session.used_ai = true;
        self.saver.note_change();
        self.ai.submit(self.session.game.now().board.clone());
    }

    fn changed(&mut self, tiles: Tiles) {
        self.tiles = tiles;
        self.saver.note_change();
        self.forget_hint();
        self.verdict.withdraw(Page::GameOver);
        self.judge(false);
    }

    fn forget_hint(&mut self) {
        self.ai.cancel();
        self.hint = None;
    }

    pub fn prompts(&self) -> Vec<Prompt> {
        if self.autoplay.is_some() {
            return vec![Prompt::Do(Action::Confirm, "take over from the AI")];
        }
        vec![
            Prompt::Tell("{moves}", "move"),
            Prompt::Do(Action::Undo, "undo"),
            Prompt::Do(Action::Redo, "redo"),
            Prompt::Do(Action::Help, "hint"),
            Prompt::Do(Action::Solution, "AI plays"),
            Prompt::Do(Action::Restart, "new game"),
            Prompt::Do(Action::Menu, "menu"),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (screen, session, now) = (canvas.screen.size, &self.session, self.session.game.now());
        let (above, below) = if canvas.screen.is_narrow() { (158.0, 140.0) } else { (90.0, 84.0) };
        let side = (screen.y - above - below).min(screen.x - 32.0);
        let frame = centred(vec2(screen.x, screen.y + above - below) / 2.0, Vec2::splat(side));
        self.tiles.draw(canvas, frame, &now.board);

        let goal = session.goal.map_or("None".into(), |goal| goal.value().to_string());
        let about = [
            ("GRID", format!("{0}×{0}", session.size())),
            ("GOAL", goal),
            ("MOVES", grouped(now.moves.into())),
        ];
        widgets::figures(canvas, &about, vec2(16.0, 16.0), Align::Left);
        let score = if session.used_ai { "SCORE WITH AI" } else { "SCORE" };
        let scores = [(score, grouped(now.score)), ("BEST", grouped(session.best))];
        widgets::figures(canvas, &scores, vec2(screen.x - 16.0, above - 74.0), Align::Right);

        if let Some(way) = self.hint.filter(|_| self.autoplay.is_none()).map(heading) {
            let at = frame.center() + way * (side / 2.0 - 8.0);
            canvas.sprite(Sprite::Disc, at, Vec2::splat(64.0), palette::PANEL);
            canvas.turned(Sprite::Arrow, at + way * 3.0, 38.0, way, palette::GOLD);
        }
    }
}
