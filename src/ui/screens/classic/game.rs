//! A game of classic 2048, with its save, its animation and its AI.

use macroquad::prelude::*;

use crate::classic::ai::{Network, strongest_move};
use crate::classic::{Board, ClassicSession, Goal, Turn};
use crate::grid::Dir;
use crate::save::{ClassicSaver, Settings, Store};
use crate::sound::Effect;
use crate::ui::art::{Sprite, palette};
use crate::ui::geometry::heading;
use crate::ui::gfx::{Align, Canvas, centred};
use crate::ui::host::random_seed;
use crate::ui::input::Action;
use crate::ui::stack::DelayedPage;
use crate::ui::view::prompt_bar::Prompt;
use crate::ui::view::tiles::Tiles;
use crate::ui::view::widgets;
use crate::words::numeral;
use crate::worker::LatestJob;

/// Seconds between the AI's moves: as fast as tiles slide.
const AI_PACE: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    GameOver,
}

pub struct Classic {
    pub session: ClassicSession,
    pub saver: ClassicSaver,
    /// The goal that the setup page has chosen for the next new game.
    pub next_goal: Option<Goal>,
    pub tiles: Tiles,
    ai: LatestJob<Board, Option<Dir>>,
    /// The AI's answer for the board as it stands.
    pub hint: Option<Dir>,
    /// Seconds until the AI's next move, if it is playing by itself.
    pub autoplay: Option<f32>,
    outcome: DelayedPage<Outcome>,
}

impl Classic {
    /// The grid sizes that the setup page offers first.
    pub const PRESET_SIZES: [usize; 5] = [4, 8, 10, 16, 20];

    pub fn as_last_chosen(store: &Store, settings: &Settings, seed: u64) -> Classic {
        let size = settings.classic_size.map_or(Classic::PRESET_SIZES[0], usize::from);
        Classic { next_goal: settings.classic_goal(), ..Classic::open(store, size, seed) }
    }

    /// That size's saved game, or else a new one.
    fn open(store: &Store, size: usize, seed: u64) -> Classic {
        let (saver, saved) = ClassicSaver::open(store, size);
        Classic {
            session: saved.unwrap_or_else(|| ClassicSession::new(size, Some(Goal::USUAL), seed, 0)),
            saver,
            tiles: Tiles::default(),
            ai: LatestJob::new(async |board: Board| {
                let network =
                    if board.size() == Network::SIZE { Network::built_in().await } else { None };
                strongest_move(&board, network).await
            }),
            hint: None,
            autoplay: None,
            next_goal: Some(Goal::USUAL),
            outcome: DelayedPage::none(),
        }
    }

    pub fn restart(&mut self, goal: Option<Goal>, seed: u64) {
        self.session = ClassicSession::new(self.session.size(), goal, seed, self.session.best);
        self.outcome = DelayedPage::none();
        self.changed(Tiles::default());
    }

    /// Switches to the game of another size. One that could not be saved stays open instead, unless
    /// it never can be.
    pub fn change_size(&mut self, store: &Store, size: usize) {
        self.flush();
        if self.saver.writer.failure().is_none() || self.saver.is_refused {
            *self =
                Classic { next_goal: self.next_goal, ..Classic::open(store, size, random_seed()) };
        }
    }

    pub fn flush(&mut self) {
        self.saver.flush(&self.session);
    }

    /// Ends whatever was in progress on screen.
    pub fn leave(&mut self) {
        self.stop_ai();
        (self.tiles, self.outcome) = (Tiles::default(), DelayedPage::none());
    }

    /// If the game is over, its page will open again.
    pub fn resume(&mut self) {
        self.check_outcome(false);
    }

    /// Whether a new game would discard one that could go on.
    pub fn is_under_way(&self) -> bool {
        self.session.game.has_begun() && !self.session.is_over()
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Move(mv) => self.play(mv.dir),
            Action::Undo if self.session.game.undo() => {
                self.changed(Tiles::with_sound(Effect::Undo))
            }
            Action::Redo => _ = self.take_turn(ClassicSession::redo),
            Action::Help => self.ask_ai(),
            Action::Solution => {
                self.autoplay = Some(0.0);
                self.ask_ai();
            }
            _ => {}
        }
    }

    /// Returns whether the AI was playing.
    pub fn stop_ai(&mut self) -> bool {
        self.autoplay.take().inspect(|_| self.forget_hint()).is_some()
    }

    /// Saves, and collects the AI's answer.
    pub fn update_always(&mut self, seconds: f32) {
        self.saver.update(&self.session, seconds);
        self.hint = self.ai.poll().unwrap_or(self.hint);
    }

    /// Lets the AI play. Returns an outcome when its page is due.
    pub fn update_unpaused(&mut self, seconds: f32) -> Option<Outcome> {
        if let Some(wait) = &mut self.autoplay {
            *wait -= seconds;
            if let Some(dir) = self.hint.filter(|_| *wait <= 0.0) {
                *wait = AI_PACE;
                self.play(dir);
                if self.autoplay.is_some() {
                    self.ask_ai();
                }
            }
        }
        self.outcome.update(seconds)
    }

    fn play(&mut self, dir: Dir) {
        if !self.take_turn(|session| session.play(dir)) {
            self.tiles.sound = Some(Effect::Bump);
            // The game-over page may have been closed.
            self.check_outcome(false);
        }
    }

    /// Returns whether there was a turn to take.
    fn take_turn(&mut self, take: impl FnOnce(&mut ClassicSession) -> Option<Turn>) -> bool {
        let had_won = self.session.has_won;
        let Some(turn) = take(&mut self.session) else { return false };
        self.changed(Tiles::of(turn));
        self.check_outcome(self.session.has_won && !had_won);
        true
    }

    fn check_outcome(&mut self, has_just_won: bool) {
        if has_just_won {
            self.outcome = DelayedPage::of(Outcome::Won);
        } else if !self.session.is_over() {
            return;
        } else if self.outcome.pending().is_none() {
            // A win that is still to be shown comes first.
            self.outcome = DelayedPage::of(Outcome::GameOver);
        }
        self.autoplay = None;
    }

    fn ask_ai(&mut self) {
        self.session.used_ai = true;
        self.saver.writer.note_change();
        self.ai.submit(self.session.game.now().board.clone());
    }

    fn changed(&mut self, tiles: Tiles) {
        self.tiles = tiles;
        self.saver.writer.note_change();
        self.forget_hint();
        match self.outcome.pending() {
            Some(Outcome::Won) if self.session.holds_goal() => {}
            // A win that was undone before it was shown is still to come.
            Some(Outcome::Won) => {
                (self.outcome, self.session.has_won) = (DelayedPage::none(), false)
            }
            _ => self.outcome = DelayedPage::none(),
        }
        self.check_outcome(false);
    }

    fn forget_hint(&mut self) {
        self.ai.cancel();
        self.hint = None;
    }

    pub fn prompts(&self) -> Vec<Prompt> {
        if self.autoplay.is_some() {
            return vec![Prompt::Do(Action::Confirm, message!("prompt-take-over"))];
        }
        vec![
            Prompt::Tell("{moves}", message!("prompt-move")),
            Prompt::Do(Action::Undo, message!("prompt-undo")),
            Prompt::Do(Action::Redo, message!("prompt-redo")),
            Prompt::Do(Action::Help, message!("prompt-hint")),
            Prompt::Do(Action::Solution, message!("prompt-ai-plays")),
            Prompt::Do(Action::Restart, message!("prompt-new-game")),
            Prompt::Do(Action::Menu, message!("prompt-menu")),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (viewport, session, now) =
            (canvas.viewport.size, &self.session, self.session.game.now());
        let (above, below) =
            if canvas.viewport.is_narrow() { (158.0, 140.0) } else { (90.0, 84.0) };
        let side = (viewport.y - above - below).min(viewport.x - 32.0);
        let frame = centred(vec2(viewport.x, viewport.y + above - below) / 2.0, Vec2::splat(side));
        self.tiles.draw(canvas, frame, &now.board);

        let goal = session.goal.map_or(say!("menu-none"), |goal| goal.value().to_string());
        let about = [
            (say!("classic-figure-grid"), say!("classic-grid-size", size = session.size())),
            (say!("classic-figure-goal"), goal),
            (say!("classic-figure-moves"), numeral(now.moves)),
        ];
        let widest = viewport.x - 32.0;
        let about = widgets::figures(canvas, &about, vec2(16.0, 16.0), Align::Left, widest);
        let widest = if canvas.viewport.is_narrow() { widest } else { widest - about.w - 8.0 };
        let score = if session.used_ai {
            say!("classic-figure-helped-score")
        } else {
            say!("classic-figure-score")
        };
        let scores =
            [(score, numeral(now.score)), (say!("classic-figure-best"), numeral(session.best))];
        widgets::figures(
            canvas,
            &scores,
            vec2(viewport.x - 16.0, above - 74.0),
            Align::Right,
            widest,
        );

        if let Some(way) = self.hint.filter(|_| self.autoplay.is_none()).map(heading) {
            let at = frame.center() + way * (side / 2.0 - 8.0);
            canvas.sprite(Sprite::Disc, at, Vec2::splat(64.0), palette::PANEL);
            canvas.turned(Sprite::Arrow, at + way * 3.0, 38.0, way, palette::GOLD);
        }
    }
}
