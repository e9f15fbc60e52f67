//! New rooms from a seed, grown from the cores of designed ones.
//!
//! A core is turned, and its values are scaled. Its walls and pieces are then moved a little at a time,
//! keeping each change after which the shortest solution still does the same deeds. A hard room may be
//! two of those, joined. Budgets count states, so a seed gives the same room on any machine.

mod cores;
mod deeds;
mod pair;
mod reshape;
#[cfg(test)]
mod tests;
mod title;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

pub use title::title;

use crate::grid::{Board, Floor, zobrist};
use crate::room::{Room, Solution};
use crate::search::Budget;
use crate::slices::pause;
use crate::solver::audit::Auditor;
use crate::solver::intricacy::intricacy;
use crate::solver::{Solver, solve};
use cores::cores;
use deeds::deeds;
use pair::paired;
use reshape::{altered, corners, rescaled, turned};

/// These searches are too small for tours to pay.
const SOLVER: Solver = Solver::ByDistance;
/// A room that needs more states than this is dropped, which also keeps hints quick.
const MOST_STATES: u64 = 40_000;
const LEAST_STATES: u64 = 600;
const AUDIT_STATES: u64 = 100_000;
/// What setting up a search costs, in states.
const OVERHEAD: u64 = 350;
/// The states that are spent on changing one core.
const GROWING: u64 = 400_000;
/// A core is changed this many times if its states allow, and at least a quarter as often.
const CHANGES: usize = 40;
/// Each time that this many states are spent, one change fewer will do. That bounds the wait.
const CONCESSION: u64 = 300_000;
/// Of the last versions of a room, this many are audited before its core is given up.
const AUDITS: usize = 3;
/// How many times two cores are laid side by side before one alone is grown instead.
const PAIRINGS: usize = 300;
/// In moves. Two longer cores make a chore.
const LONGEST_PAIR: usize = 23;
/// With its walls. A window is wider than it is high.
const LARGEST: (i32, i32) = (12, 9);
const LARGEST_PAIR: (i32, i32) = (19, 10);
/// What a grown room may have beyond its core's: moves, corners and open cells.
const SLACK: usize = 3;

/// `difficulty` is from 1 to 5.
pub async fn generate(seed: u64, difficulty: u8) -> Room {
    let mut generator = Generator::new(zobrist::mix(seed) ^ u64::from(difficulty));
    let mut is_pair = difficulty >= 4 && generator.rng.random_ratio(1, 3);
    let room = loop {
        let core = match std::mem::take(&mut is_pair) {
            true => generator.pair(difficulty).await,
            false => generator.single(difficulty).await,
        };
        if let Some(core) = core
            && let Some(room) = generator.grown(core).await
        {
            break Room { title: title(seed, difficulty), ..room };
        }
    };
    Room::parse(&room.to_text()).expect("what a room writes, it can read")
}

struct Generator {
    rng: Rng,
    /// In states.
    spent: u64,
}

/// A room with a shortest solution, and the states that it took to find.
#[derive(Clone)]
struct Solved {
    room: Room,
    states: u64,
}

impl Generator {
    fn new(seed: u64) -> Generator {
        Generator { rng: Rng::seed_from_u64(seed), spent: 0 }
    }

    async fn single(&mut self, difficulty: u8) -> Option<Solved> {
        // The hardest cores are too few alone, and testers rank them with those just below.
        let is_fit =
            |it: &&Room| it.difficulty == difficulty || (it.difficulty, difficulty) == (4, 5);
        let core = cores().iter().filter(is_fit).choose(&mut self.rng)?;
        self.disguised(&Room { difficulty, ..core.clone() }).await
    }

    /// The core turned and scaled, in one of the ways that keep its shortest solution as long.
    async fn disguised(&mut self, core: &Room) -> Option<Solved> {
        for doublings in [2, 2, 1, 1, 0, 0, 0, 0] {
            let sign = if doublings > 0 && self.rng.random_ratio(1, 4) { -1 } else { 1 };
            let scaled = rescaled(core, self.rng.random_range(-doublings..=doublings), sign);
            let Some(scaled) = scaled.filter(|it| deeds(it).len() == deeds(core).len()) else {
                continue;
            };
            let start = turned(&scaled.start, self.rng.random_range(0..8));
            if fits(&start, LARGEST)
                && let Some(solved) = self.solved(&scaled, start, MOST_STATES).await
                && length(&solved.room) == length(core)
            {
                return Some(solved);
            }
        }
        None
    }

    /// Two easier cores, of which the first ends with the value that the second begins with.
    async fn pair(&mut self, difficulty: u8) -> Option<Solved> {
        for _ in 0..PAIRINGS {
            pause().await;
            let (first, second) = (cores().choose(&mut self.rng)?, cores().choose(&mut self.rng)?);
            let is_fit = first.difficulty + second.difficulty == difficulty + 1
                && first != second
                && length(first) + length(second) <= LONGEST_PAIR;
            let orientations = [(); 2].map(|()| self.rng.random_range(0..8));
            let pair = is_fit.then(|| paired(first, second, orientations)).flatten();
            let Some((room, second)) = pair.filter(|(it, _)| fits(&it.start, LARGEST_PAIR)) else {
                continue;
            };
            let wanted = [deeds(first), deeds(&second)].concat();
            let budget =
                Budget::of(MOST_STATES).within(length(first) + length(&second) + 2 * SLACK);
            let solved = self.search(Room { difficulty, ..room }, budget).await;
            let solved = solved.filter(|it| deeds(&it.room) == wanted);
            if solved.is_some() || self.spent > GROWING {
                return solved;
            }
        }
        None
    }

    async fn grown(&mut self, core: Solved) -> Option<Room> {
        let (deadline, mut versions) = (self.spent + GROWING, vec![core.clone()]);
        let (wanted, least_intricacy) = (deeds(&core.room), intricacy(&core.room));
        while versions.len() <= CHANGES && self.spent < deadline {
            self.spent += 1;
            let last = &versions[versions.len() - 1];
            let is_new = |start: &Board| versions.iter().all(|it| it.room.start != *start);
            let start = altered(&last.room.start, &mut self.rng);
            let Some(start) = start.filter(|it| is_as_neat(it, &core.room.start) && is_new(it))
            else {
                continue;
            };
            let states = (2 * last.states + LEAST_STATES).min(MOST_STATES);
            let next = self.solved(&core.room, start, states).await;
            let is_alike =
                |room: &Room| deeds(room) == wanted && intricacy(room) >= least_intricacy;
            versions.extend(next.filter(|it| is_alike(&it.room)));
        }
        let fewest = (CHANGES / 4).saturating_sub((self.spent / CONCESSION) as usize);
        for version in versions.into_iter().skip(fewest).rev().step_by(4).take(AUDITS) {
            if self.is_sound(&version.room).await {
                return Some(version.room);
            }
        }
        None
    }

    /// The room with another grid, unless its solution is then much longer.
    async fn solved(&mut self, room: &Room, start: Board, states: u64) -> Option<Solved> {
        let budget = Budget::of(states).within(length(room) + SLACK);
        self.search(Room { start, ..room.clone() }, budget).await
    }

    async fn search(&mut self, room: Room, budget: Budget<'_>) -> Option<Solved> {
        let search = solve(&room, SOLVER, budget).await;
        pause().await;
        self.spent += search.expanded + OVERHEAD;
        let moves = search.verdict.solution()?;
        let room = Room { solution: Some(Solution { moves, line: 1 }), ..room };
        Some(Solved { room, states: search.expanded })
    }

    /// Whether it passes every check, and has no idle piece.
    async fn is_sound(&mut self, room: &Room) -> bool {
        let mut auditor = Auditor::strict(SOLVER, Budget::of(AUDIT_STATES));
        let is_sound = auditor.check(room).await.is_ok()
            && auditor.first_idle_piece(room).await.is_none()
            && auditor.unsettled == 0;
        self.spent += auditor.expanded;
        is_sound
    }
}

/// Changes at random would otherwise fray a room's outline, and fill it with floor that has no use.
fn is_as_neat(board: &Board, core: &Board) -> bool {
    let open = |it: &Board| it.floors(|floor| floor != Floor::Wall).count();
    fits(board, if fits(core, LARGEST) { LARGEST } else { LARGEST_PAIR })
        && corners(board) <= corners(core) + SLACK
        && open(board) <= open(core) + SLACK
}

fn fits(board: &Board, (width, height): (i32, i32)) -> bool {
    board.area().width <= width && board.area().height <= height
}

fn length(room: &Room) -> usize {
    room.official_moves().len()
}
