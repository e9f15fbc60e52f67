//! The shortest tours of a set of stops, by the Held–Karp method.

use std::array::from_fn;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::bits;
use super::stops::{Moves, NEVER, Stop, Traveller};
use crate::search::memory::{peak_bytes, peak_map_bytes};

pub const MOST_STOPS: usize = 7;
/// When this many plans are remembered, they are all forgotten.
const MOST_PLANS: usize = 1 << 17;

/// The places after the last stop hold [`Stop::EXIT`].
pub type Stops = [Stop; MOST_STOPS + 1];
/// A number for each of those.
pub type ByStop = [Moves; MOST_STOPS + 1];

/// One way to share out the stops: for each traveller, the moves that are left after each stop that
/// it could begin with. It does not depend on where they stand, so it can be remembered.
#[derive(Clone, Copy)]
pub struct Plan {
    pub player: ByStop,
    pub hostile: ByStop,
}

#[derive(Default)]
pub struct Plans {
    ranges: FxHashMap<(Stops, bool), Range<u32>>,
    all: Vec<Plan>,
}

impl Plans {
    #[inline]
    pub fn of(
        &mut self,
        stops: Stops,
        player: &mut Traveller,
        hostile: Option<&mut Traveller>,
    ) -> &[Plan] {
        if self.all.len() + (1 << MOST_STOPS) > MOST_PLANS {
            self.all.clear();
            self.ranges.clear();
        }
        let range = self.ranges.entry((stops, hostile.is_some())).or_insert_with(|| {
            let start = self.all.len() as u32;
            add_plans(stops, player, hostile, &mut self.all);
            start..self.all.len() as u32
        });
        &self.all[range.start as usize..range.end as usize]
    }

    pub fn bytes(&self) -> usize {
        peak_map_bytes(&self.ranges) + peak_bytes(&self.all)
    }
}

#[inline(never)]
fn add_plans(
    stops: Stops,
    player: &mut Traveller,
    hostile: Option<&mut Traveller>,
    plans: &mut Vec<Plan>,
) {
    let stops = &stops[..stops.iter().take_while(|&&it| it != Stop::EXIT).count()];
    let (all, by_player) = ((1 << stops.len()) - 1, tours(stops, player));
    match hostile.map(|it| tours(stops, it)) {
        None => plans.push(Plan { player: by_player[all], hostile: by_player[0] }),
        Some(by_hostile) => plans.extend(
            (0..=all)
                .map(|share| Plan { player: by_player[share], hostile: by_hostile[all ^ share] }),
        ),
    }
}

/// For each subset of the stops, the moves that are left after each first stop. The empty subset
/// begins with the exit.
fn tours(stops: &[Stop], traveller: &mut Traveller) -> [ByStop; 1 << MOST_STOPS] {
    let mut legs_to = [[NEVER; MOST_STOPS + 1]; MOST_STOPS + 1];
    for (index, &to) in stops.iter().enumerate().chain([(MOST_STOPS, &Stop::EXIT)]) {
        for (leg, &from) in legs_to[index].iter_mut().zip(stops) {
            *leg = traveller.moves_between(from, to);
        }
    }
    let (all, mut tours) = ((1 << stops.len()) - 1, [[NEVER; MOST_STOPS + 1]; 1 << MOST_STOPS]);
    tours[0][MOST_STOPS] = 0;
    for subset in 0..all {
        let firsts = bits(if subset == 0 { 1 << MOST_STOPS } else { subset });
        let rests = tours[subset as usize];
        let from_each = firsts.fold([NEVER; MOST_STOPS + 1], |least: ByStop, first| {
            from_fn(|from| least[from].min(legs_to[first][from] + rests[first]))
        });
        for added in bits(all ^ subset) {
            tours[subset as usize | 1 << added][added] = from_each[added];
        }
    }
    tours
}
