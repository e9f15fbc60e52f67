//! New rooms from a seed.
//!
//! A theme fills a symmetric outline at random. Cells are then changed one or two at a time, keeping
//! each change that brings the shortest solution nearer to the difficulty's intricacy, until the room
//! passes the audit. Budgets count states, so a seed gives the same room on any machine.

mod intricacy;
mod outline;
#[cfg(test)]
mod tests;
mod theme;
mod title;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub use intricacy::difficulty_of;
pub use title::title;

use super::audit::Auditor;
use super::{Budget, Solver, Verdict, solve};
use crate::grid::{Cell, Grid, Pos, zobrist};
use crate::room::{Exit, Room, Solution};
use crate::rules::MoveKind;
use crate::slices::pause;
use outline::Outline;
use theme::Theme;

/// Another solver would count other states, and so change the room that a seed gives.
const SOLVER: Solver = Solver::ByDistance;
/// A draft that needs more states than this is dropped, which also keeps hints quick.
const MOST_STATES: u64 = 12_000;
const LEAST_STATES: u64 = 600;
const AUDIT_STATES: u64 = 100_000;
/// What setting up a search costs, in states.
const OVERHEAD: u64 = 350;
/// States spent on an outline without progress before it is given up.
const PATIENCE: u64 = 120_000;
/// After this many states only dense themes are tried, whose searches are the smallest.
const VARIETY: u64 = 700_000;

/// For each this many states spent, a room may be one point less intricate. It bounds the wait.
const CONCESSION: u64 = 350_000;

/// `difficulty` is from 1 to 5.
pub async fn generate(seed: u64, difficulty: u8) -> Room {
    let rng = Rng::seed_from_u64(zobrist::mix(seed) ^ u64::from(difficulty));
    let mut generator = Generator { rng, difficulty, spent: 0 };
    let mut theme = Theme::pick(&mut generator.rng, false);
    let room = loop {
        if let Some(room) = generator.climb(&theme).await {
            break Room { title: title(seed, difficulty), ..room };
        }
        if generator.spent > VARIETY {
            theme = Theme::pick(&mut generator.rng, true);
        }
    };
    Room::parse(&room.to_text()).expect("what a room writes, it can read")
}

struct Generator {
    rng: Rng,
    difficulty: u8,
    /// In states.
    spent: u64,
}

/// A room that has been solved.
struct Draft {
    room: Room,
    /// 0 if it fits the difficulty and uses the theme.
    shortfall: u32,
    states: u64,
}

impl Generator {
    async fn climb(&mut self, theme: &Theme) -> Option<Room> {
        let outline = Outline::new(&mut self.rng, self.difficulty, theme.is_dense);
        let (mut draft, mut deadline) = (None::<Draft>, self.spent + PATIENCE);
        while self.spent < deadline {
            let (room, states) = match &draft {
                Some(draft) => (self.altered(&draft.room, &outline, theme), 3 * draft.states),
                None => (self.filled(&outline, theme), 0),
            };
            let Some(next) = self.solved(room, states).await else { continue };
            let shortfall = draft.as_ref().map_or(u32::MAX, |draft| draft.shortfall);
            if self.will_do(&next)
                && let Some(room) = self.audited(&next.room).await
            {
                return Some(room);
            }
            if next.shortfall < shortfall {
                deadline = self.spent + PATIENCE;
            }
            if next.shortfall <= shortfall {
                draft = Some(next);
            }
        }
        None
    }

    fn will_do(&self, draft: &Draft) -> bool {
        u64::from(draft.shortfall) <= self.spent / CONCESSION
    }

    fn filled(&mut self, outline: &Outline, theme: &Theme) -> Room {
        let fill = |pos, cell| if outline.is_free(pos) { theme.cell(&mut self.rng) } else { cell };
        Room {
            idea: String::new(),
            place: None,
            title: String::new(),
            author: String::new(),
            hints: vec![theme.hint.into()],
            lure: None,
            difficulty: self.difficulty,
            teaches: theme.teaches.into(),
            push_limit: theme.push_limit,
            allow: MoveKind::ALL.into(),
            solution: None,
            best_known: false,
            start: outline.with_player(theme.player).mapped(fill),
            exit: theme.exit(&mut self.rng),
            source: String::new(),
        }
    }

    fn altered(&mut self, room: &Room, outline: &Outline, theme: &Theme) -> Room {
        let mut pick = || outline.free.choose(&mut self.rng).copied().unwrap_or_default();
        let (a, b) = (pick(), pick());
        let (was_a, was_b) = (room.start.cell(a), room.start.cell(b));
        let mut exit = room.exit;
        let (now_a, now_b) = match self.rng.random_range(0..12) {
            0..4 => (was_b, was_a),
            4..6 => (theme.cell(&mut self.rng), theme.cell(&mut self.rng)),
            6..11 => (theme.cell(&mut self.rng), was_b),
            _ => {
                exit = theme.exit(&mut self.rng);
                (was_a, was_b)
            }
        };
        redrawn(room, exit, &[(a, now_a), (b, now_b)])
    }

    async fn solved(&mut self, mut room: Room, states: u64) -> Option<Draft> {
        let budget = Budget::of((states + LEAST_STATES).min(MOST_STATES));
        let search = solve(&room, SOLVER, budget.within(intricacy::longest(self.difficulty))).await;
        pause().await;
        self.spent += search.expanded + OVERHEAD;
        let Verdict::Solved(moves) = search.verdict else { return None };
        room.solution = Some(Solution { moves, line: 1 });
        Some(Draft { shortfall: intricacy::shortfall(&room), room, states: search.expanded })
    }

    /// The room without its idle pieces, if it then passes every check.
    async fn audited(&mut self, room: &Room) -> Option<Room> {
        let mut auditor = Auditor::strict(SOLVER, Budget::of(AUDIT_STATES));
        let mut room = Some(room.clone());
        let passed = loop {
            let Some(sound) = room else { break None };
            if auditor.check(&sound).await.is_err() {
                break None;
            }
            let Some(idle) = auditor.first_idle_piece(&sound).await else {
                break Some(sound);
            };
            let bare = Cell::bare(sound.start.cell(idle).floor);
            let tidied =
                self.solved(redrawn(&sound, sound.exit, &[(idle, bare)]), MOST_STATES).await;
            room = tidied.filter(|draft| self.will_do(draft)).map(|draft| draft.room);
        };
        self.spent += auditor.expanded;
        passed
    }
}

fn redrawn(room: &Room, exit: Exit, cells: &[(Pos, Cell)]) -> Room {
    let redraw = |pos, cell| cells.iter().find(|(at, _)| *at == pos).map_or(cell, |it| it.1);
    Room { start: room.start.mapped(redraw), exit, solution: None, ..room.clone() }
}
