//! Classic 2048 and versus: what is set up, what is on screen, and what their pages order.

mod classic;
mod pages;
mod seat;
mod tiles;
mod versus;

pub use pages::{Dial, Order, Page};

use super::gfx::Canvas;
use super::input::{Action, Source};
use super::menu::stepped;
use super::random_seed;
use super::view::Tempo;
use super::view::prompt_bar::{self, Prompt};
use crate::classic::{Goal, SIZES};
use crate::save::Store;
use crate::sound::Effect;
use classic::Classic;
use seat::Seat;
use tiles::Tiles;
use versus::Versus;

const PRESET_SIZES: [usize; 5] = [4, 8, 10, 16, 20];

pub struct Arcade {
    store: Store,
    /// From `--seed`: the first game's, and one more for each after it.
    next_seed: Option<u64>,
    /// Of the grid size that is chosen.
    pub(super) classic: Classic,
    pub(super) versus: Option<Versus>,
    is_on_classic: bool,
    /// For the next new game.
    goal: Option<Goal>,
    seats: [Seat; 2],
}

/// A page that opens by itself, once the move that caused it has been seen.
#[derive(Default)]
pub struct Verdict(Option<(Page, f32)>);

impl Verdict {
    const DELAY: f32 = 0.8;

    fn announce(&mut self, page: Page) {
        // A win comes before the game over of the same move.
        if self.0.is_none() || page == Page::Won {
            self.0 = Some((page, Verdict::DELAY));
        }
    }

    fn withdraw(&mut self, page: Page) {
        self.0.take_if(|(due, _)| *due == page);
    }

    fn after(&mut self, seconds: f32) -> Option<Page> {
        self.0.as_mut()?.1 -= seconds;
        self.0.take_if(|(_, left)| *left <= 0.0).map(|(page, _)| page)
    }
}

impl Arcade {
    pub fn new(store: Store, seed: Option<u64>) -> Arcade {
        Arcade {
            classic: Classic::open(&store, PRESET_SIZES[0], seed.unwrap_or_else(random_seed)),
            store,
            next_seed: seed,
            versus: None,
            is_on_classic: false,
            goal: Some(Goal::USUAL),
            seats: [Seat::Person; 2],
        }
    }

    pub fn is_on_screen(&self) -> bool {
        self.is_on_classic || self.versus.is_some()
    }

    pub fn leave(&mut self) {
        self.classic.stop_ai();
        (self.is_on_classic, self.versus, self.classic.verdict) = Default::default();
    }

    pub fn flush(&mut self) {
        self.classic.saver.flush(&self.classic.session);
    }

    /// Returns a page that is due to open.
    pub fn update(&mut self, seconds: f32, tempo: Tempo, is_live: bool) -> Option<Page> {
        self.boards().for_each(|tiles| tiles.update(seconds * tempo.speed));
        self.classic.update(seconds, is_live && self.is_on_classic);
        self.versus.iter_mut().for_each(|versus| versus.update(seconds, is_live));
        let verdict = self.versus.as_mut().map_or(&mut self.classic.verdict, |it| &mut it.verdict);
        is_live.then(|| verdict.after(seconds)).flatten()
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Effect> {
        self.boards().filter_map(|tiles| tiles.sound.take())
    }

    fn boards(&mut self) -> impl Iterator<Item = &mut Tiles> {
        self.versus.iter_mut().flat_map(|it| &mut it.tiles).chain([&mut self.classic.tiles])
    }

    /// A press with no page open. Returns a page to open.
    pub fn act(&mut self, action: Action, source: Source) -> Option<Page> {
        match (action, &mut self.versus) {
            (Action::Menu, Some(versus)) if versus.game.outcome().is_some() => {
                versus.verdict = Verdict::default();
                return Some(Page::Result);
            }
            (Action::Menu, _) => return Some(Page::Pause),
            (Action::Move(mv), Some(versus)) => {
                // A held key makes no more moves here.
                if let Source::Key(player) | Source::Pointer(player) = source {
                    versus.press(player, mv.dir);
                }
            }
            (_, Some(_)) => {}
            (Action::Restart, None) => return self.order(Order::NewGame),
            (_, None) => self.classic.act(action),
        }
        None
    }

    /// Closes the pages, unless it returns one to ask on.
    pub fn order(&mut self, order: Order) -> Option<Page> {
        match order {
            Order::NewGame if self.classic.is_under_way() => return Some(Page::Discard),
            Order::NewGame | Order::Discard => {
                // From within a game, the next is of the same kind.
                let goal = if self.is_on_classic { self.classic.session.goal } else { self.goal };
                let seed = self.seed();
                self.classic.restart(goal, seed);
            }
            Order::Undo => self.classic.act(Action::Undo),
            Order::Continue => self.classic.resume(),
            Order::Match => {
                let tally = self.versus.as_ref().map(|versus| versus.tally).unwrap_or_default();
                self.versus = Some(Versus::new(self.seats, self.seed(), tally));
            }
        }
        self.is_on_classic = order != Order::Match;
        None
    }

    /// `by` is 1 or −1. Each dial wraps round.
    pub fn turn(&mut self, dial: Dial, by: isize) {
        let size = self.classic.session.size();
        match dial {
            Dial::Size => self.choose_size(stepped(&SIZES.collect::<Vec<_>>(), size, by)),
            Dial::Preset => {
                let mut sizes = [&PRESET_SIZES[..], &[size]].concat();
                sizes.sort_unstable();
                sizes.dedup();
                self.choose_size(stepped(&sizes, size, by));
            }
            Dial::Goal => {
                let goals = Goal::ALL.into_iter().filter(|goal| goal.fits(size)).map(Some);
                self.goal = stepped(
                    &goals.chain([None]).collect::<Vec<_>>(),
                    Goal::at_most(self.goal, size),
                    by,
                );
            }
            Dial::Seat(player) => self.seats[player] = stepped(&Seat::ALL, self.seats[player], by),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, is_live: bool) {
        canvas.clear(canvas.look.table());
        match &self.versus {
            Some(versus) => versus.draw(canvas),
            None => self.classic.draw(canvas),
        }
        if is_live {
            prompt_bar::draw(canvas, &self.prompts(), None);
        }
    }

    fn prompts(&self) -> Vec<Prompt> {
        self.versus.as_ref().map_or_else(|| self.classic.prompts(), Versus::prompts)
    }

    fn choose_size(&mut self, size: usize) {
        self.flush();
        // A game that could not be saved stays open, unless it never can be.
        if self.classic.saver.writer.failure().is_none() || self.classic.saver.is_refused() {
            self.classic = Classic::open(&self.store, size, random_seed());
        }
    }

    fn seed(&mut self) -> u64 {
        let seed = self.next_seed.unwrap_or_else(random_seed);
        self.next_seed = self.next_seed.map(|seed| seed.wrapping_add(1));
        seed
    }
}
