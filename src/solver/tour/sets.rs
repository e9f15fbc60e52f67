//! The shortest tours of a supply's needs, by the Held–Karp method.
//!
//! The shortest tour of a set begins at one of its members, and goes on as the shortest tour of the
//! rest. So the tours of small sets give those of larger ones. The needs overlap, and each subset of any
//! of them is worked out only once.

use std::ops::Range;

use rustc_hash::FxHashMap;
use wide::u8x16;

use super::bits;
use super::needs::{Need, Target};
use super::stops::{Moves, NEVER, Stop, Traveller, WayTo};

/// A number of moves for each *slot*. Each target has a slot, so that one vector instruction works out a
/// leg from all of them. Slot [`ENDS`] stands for the traveller when a leg starts there, and for the
/// exit when one leads there.
pub type BySlot = u8x16;
pub const SLOTS: usize = 16;
pub const ENDS: usize = 0;
/// Where each slot's target can be visited. "Any chest" has a stop for each chest.
pub type Stops = Vec<(usize, Stop)>;
/// The moves of each leg, by the slot that it leads to and then by the one that it starts from.
type Legs = [BySlot; SLOTS];

/// A supply's needs, with all their subsets. It does not depend on where the pieces lie.
pub struct Sets {
    /// What each slot after the first stands for. Targets that find no slot are left out of their
    /// needs, which only shortens the tours.
    pub targets: Vec<Target>,
    pub shares: Vec<Share>,
    /// For each set, its stretch of `beginnings`. The empty set is first, and the largest are last.
    ranges: Vec<Range<u32>>,
    beginnings: Vec<Beginning>,
}

/// One way to share out a need: the number of the set that each of the two visits.
pub struct Share {
    pub player: u16,
    pub hostile: u16,
    pub splits: Moves,
}

/// One way to begin the tour of a set.
#[derive(Clone, Copy)]
struct Beginning {
    slot: u8,
    /// The number of the set that is then left.
    rest: u16,
}

/// The shortest of the player's tours that go with this many splits.
#[derive(Clone, Copy)]
pub struct LoneTours {
    pub splits: Moves,
    /// For each slot at which a tour could begin, the moves that are left after it.
    pub rests: [Moves; SLOTS],
}

impl Sets {
    pub fn new(needs: &[Need], has_hostile: bool) -> Sets {
        let mut targets: Vec<_> = needs.iter().flat_map(Need::targets).collect();
        targets.sort();
        targets.dedup();
        targets.truncate(SLOTS - 1);
        let slots_of = |need: &Need| -> u32 {
            need.targets().filter_map(|it| targets.binary_search(&it).ok()).map(|it| 2 << it).sum()
        };

        let mut sets: Vec<_> = needs.iter().map(slots_of).flat_map(subsets).collect();
        sets.sort_by_key(|&set| (set.count_ones(), set));
        sets.dedup();
        let numbers: FxHashMap<u32, u16> = sets.iter().copied().zip(0..).collect();

        let mut beginnings = Vec::new();
        let add_beginnings = |&set: &u32| {
            let start = beginnings.len() as u32;
            let at =
                |slot: usize| Beginning { slot: slot as u8, rest: numbers[&(set ^ 1_u32 << slot)] };
            beginnings.extend(bits(set).map(at));
            start..beginnings.len() as u32
        };
        let ranges = sets.iter().map(add_beginnings).collect();

        let mut shares = Vec::new();
        for need in needs {
            let all = slots_of(need);
            shares.extend(subsets(if has_hostile { all } else { 0 }).map(|taken| Share {
                player: numbers[&(all ^ taken)],
                hostile: numbers[&taken],
                splits: need.splits,
            }));
        }
        Sets { targets, shares, ranges, beginnings }
    }

    pub fn bytes(&self) -> usize {
        2 * (size_of_val(&self.shares[..])
            + size_of_val(&self.ranges[..])
            + size_of_val(&self.beginnings[..]))
            + size_of::<Sets>()
    }

    /// Gives each set the moves from each slot, through the whole set, to the exit.
    pub fn find_tours(&self, legs: &Legs, tours: &mut Vec<BySlot>) {
        tours.resize(self.ranges.len(), legs[ENDS]);
        let tours = &mut tours[..];
        for set in 0..self.ranges.len() {
            let mut shortest = if set == 0 { legs[ENDS] } else { BySlot::splat(NEVER) };
            for (slot, rest) in self.after_first_stops(set, tours) {
                shortest = shortest.min(legs[slot].saturating_add(BySlot::splat(rest)));
            }
            tours[set] = shortest;
        }
    }

    /// The best tours of the needs that take no split, and of those that do. All of the second kind take
    /// the same number.
    pub fn lone_tours(&self, tours: &[BySlot]) -> [LoneTours; 2] {
        let mut both = [LoneTours { splits: 0, rests: [NEVER; SLOTS] }; 2];
        for share in &self.shares {
            let lone = &mut both[usize::from(share.splits > 0)];
            lone.splits = share.splits;
            for (slot, rest) in self.beginnings(share.player, tours) {
                lone.rests[slot] = lone.rests[slot].min(rest);
            }
        }
        both
    }

    /// Each slot at which a set's tour could begin, with the moves that are left after it.
    #[inline]
    pub fn beginnings(&self, set: u16, tours: &[BySlot]) -> impl Iterator<Item = (usize, Moves)> {
        let straight_out = (set == 0).then_some((ENDS, 0));
        straight_out.into_iter().chain(self.after_first_stops(set.into(), tours))
    }

    #[inline]
    fn after_first_stops(
        &self,
        set: usize,
        tours: &[BySlot],
    ) -> impl Iterator<Item = (usize, Moves)> {
        let Range { start, end } = self.ranges[set];
        self.beginnings[start as usize..end as usize].iter().map(|it| {
            // The remainder changes nothing, and spares the innermost loop two checks of an index.
            let slot = usize::from(it.slot) % SLOTS;
            (slot, tours[usize::from(it.rest)].as_array()[slot])
        })
    }
}

/// Where a slot has several stops, each leg takes the nearest.
pub fn legs(
    stops: &Stops,
    traveller: &mut Traveller,
    from_start: impl Fn(usize, &WayTo) -> Moves,
) -> Legs {
    let mut legs = [[NEVER; SLOTS]; SLOTS];
    for &(to, stop) in stops {
        let (way, legs) = (traveller.way_to(stop), &mut legs[to]);
        legs[ENDS] = legs[ENDS].min(from_start(to, way));
        for &(from, stop) in stops {
            legs[from] = legs[from].min(way.from_stop[usize::from(stop.0)]);
        }
    }
    legs.map(BySlot::from)
}

fn subsets(set: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(set), move |&subset| Some(subset.checked_sub(1)? & set))
}
