//! One long search on every core, against the same on one.

use powerwalk::internals::search::{Budget, Verdict};
use powerwalk::internals::slices::Finish;
use powerwalk::internals::solver::waiting_budget;
use powerwalk::internals::solver::{Solver, solve};
use powerwalk::internals::testing::open_floor;

use crate::{size, target, time_target, timed};

pub fn run() -> bool {
    let is_long = |room: &_| {
        solve(room, Solver::AStar, waiting_budget(room)).finish().verdict == Verdict::Unknown
    };
    let (mut seconds, mut agree) = ([0.0; 2], true);
    for room in (13_001..).map(open_floor).filter(is_long).take(size(12, 1)) {
        let budget = Budget::of(size(3_000_000, 300_000));
        let verdicts = [(0, Solver::AStar), (1, Solver::ParallelAStar)].map(|(side, solver)| {
            let (search, time) = timed(|| solve(&room, solver, budget).finish());
            seconds[side] += time;
            search.verdict
        });
        agree &= match verdicts {
            [Verdict::Solved(one), Verdict::Solved(all)] => one.len() == all.len(),
            [one, all] => one == all || one == Verdict::Unknown || all == Verdict::Unknown,
        };
    }
    let ([one, all], cores) = (seconds, rayon::current_num_threads());
    target("the same lengths on every core as on one".into(), agree)
        & time_target(
            format!(
                "{all:.1} s on {cores} cores, and {one:.1} s on one: {:.2}× (over 1×)",
                one / all
            ),
            cores == 1 || all < one,
        )
}
