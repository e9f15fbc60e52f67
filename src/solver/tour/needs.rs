//! Which sets of tiles could be enough for a room's exit, wherever they lie.

use super::stops::{MOST_LEGS, Moves};
use crate::grid::{Playfield, Sign, Value};
use crate::room::{Room, RoomState};
use crate::rules::MoveKind;

pub const MOST_TILES: usize = 24;
/// A larger set is cut down to its largest tiles, whose tour is no longer than the whole set's. The
/// other two legs lead to a chest and to the exit.
const LARGEST_SET: u32 = MOST_LEGS as u32 - 2;
/// With more sets than this, all are cut down further, so that many become the same.
const MOST_SETS: usize = 128;

/// The values on a board, and what the exit asks of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Supply {
    /// The largest first, padded with zeros.
    tiles: [Value; MOST_TILES],
    player: Value,
    may_split: bool,
    exit_value: Option<Value>,
    missing_points: i64,
    has_plus_chest: bool,
    has_minus_chest: bool,
}

/// A set of pieces that could be enough. Every solution visits all the pieces of some need.
pub struct Need {
    /// A bit for each of the supply's tiles.
    tiles: u32,
    chest: Option<ChestVisit>,
    pub splits: Moves,
}

/// What a need has somebody visit. The ones that matter most come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    AnyChest(ChestVisit),
    /// By its index in the supply.
    Tile(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ChestVisit {
    /// No chest moves, so all the points come from tiles that were visited.
    Fed,
    /// A chest that moves may meet a tile that nobody visits.
    Pushed,
}

/// How the player comes by the exit's value.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Directly,
    /// It cancels against the other sign, and a 0 can then become any tile.
    ThroughZero,
}

impl Need {
    pub fn targets(&self) -> impl Iterator<Item = Target> {
        super::bits(self.tiles).map(Target::Tile).chain(self.chest.map(Target::AnyChest))
    }
}

impl Supply {
    pub fn new(
        room: &Room,
        state: &RoomState,
        mut tiles: impl Iterator<Item = Value>,
        chests: impl ExactSizeIterator<Item = Sign> + Clone,
    ) -> Supply {
        let missing = room.exit.points.map_or(0, |it| it.saturating_sub(state.points).max(0));
        // A lone chest is paid once, by one tile, and a tile's size is a power of two.
        let one_tile = (missing as u64).next_power_of_two().try_into().unwrap_or(missing);
        Supply {
            tiles: std::array::from_fn(|_| tiles.next().unwrap_or(Value::ZERO)),
            player: state.board.player_value().unwrap_or(Value::ZERO),
            may_split: room.allow.contains(&MoveKind::Split),
            exit_value: room.exit.value,
            missing_points: if chests.len() == 1 && missing > 0 { one_tile } else { missing },
            has_plus_chest: chests.clone().any(|sign| sign == Sign::Plus),
            has_minus_chest: chests.clone().any(|sign| sign == Sign::Minus),
        }
    }

    pub fn needs(&self) -> Vec<Need> {
        let chests: &[_] = match self.missing_points {
            0 => &[None],
            _ => &[Some(ChestVisit::Fed), Some(ChestVisit::Pushed)],
        };
        let all = (1 << self.tiles.iter().take_while(|&&it| it != Value::ZERO).count()) - 1;
        let mut needs: Vec<Need> = Vec::new();
        for &chest in chests {
            for way in [Way::Directly, Way::ThroughZero] {
                let spare = if chest == Some(ChestVisit::Fed) { self.missing_points } else { 0 };
                let sets =
                    least_sets(all, |set| self.spare(set, way).is_some_and(|it| it >= spare));
                let splits = if way == Way::Directly { self.splits() } else { 0 };
                for tiles in sets {
                    let is_within = |it: &Need| {
                        it.chest == chest && it.tiles & !tiles == 0 && it.splits <= splits
                    };
                    if !needs.iter().any(is_within) {
                        needs.push(Need { tiles, chest, splits });
                    }
                }
            }
        }
        needs
    }

    /// How many times the player must halve to come down to the exit's value.
    fn splits(&self) -> Moves {
        let excess = self.exit_value.map_or(0, |it| self.player.rank().abs() - it.rank().abs());
        excess.max(0) as Moves
    }

    /// The most points that are left in these tiles once the player has the exit's value; `None` if it
    /// cannot get that value from them this way. More tiles never give less.
    fn spare(&self, set: u32, way: Way) -> Option<i64> {
        let (player, exit) = (self.player.get(), self.exit_value.map(Value::get));
        let mut smallest_first = [0; MOST_TILES];
        let count = set.count_ones() as usize;
        for (value, tile) in smallest_first[..count].iter_mut().rev().zip(super::bits(set)) {
            *value = self.tiles[tile].get();
        }
        let tiles = || smallest_first[..count].iter().copied();
        // The player can take in a tile only once it has grown as large.
        let grown = tiles()
            .filter(|tile| tile * player > 0)
            .fold(player.abs(), |sum, tile| if tile.abs() <= sum { sum + tile.abs() } else { sum });
        let cancelled = match (way, exit) {
            (Way::Directly, None) => 0,
            (Way::Directly, Some(exit)) => {
                let can_shrink = self.may_split || player.abs() <= exit.abs();
                (exit * player > 0 && grown >= exit.abs() && can_shrink).then_some(0)?
            }
            (Way::ThroughZero, _) if player == 0 => 0,
            (Way::ThroughZero, _) => {
                tiles().find(|tile| tile * player < 0).map(i32::abs).filter(|&it| it <= grown)?
            }
        };
        let left = |sign: i32| {
            let sum: i32 = tiles().chain([player]).map(|value| (sign * value).max(0)).sum();
            sum - cancelled - (sign * exit.unwrap_or(0)).max(0)
        };
        let [plus, minus] = [1, -1].map(left).map(i64::from);
        let points =
            i64::from(self.has_plus_chest) * plus + i64::from(self.has_minus_chest) * minus;
        (plus >= 0 && minus >= 0).then_some(points)
    }
}

/// The sets within `all` that are enough, and have no tile to spare.
///
/// For a player of 2 that needs an 8, among the tiles 4, 2 and 2, they are the 4 with either 2. All three
/// tiles are enough as well, but whoever visits those has visited one of the smaller sets. A set that is
/// too large is cut short: a solution that visits all of it has visited that part too.
fn least_sets(all: u32, is_enough: impl Fn(u32) -> bool) -> Vec<u32> {
    let within = |largest: u32| {
        let (mut sets, mut open) = (Vec::new(), vec![(0, all)]);
        while let Some((set, undecided)) = open.pop() {
            if !is_enough(set | undecided) {
                continue;
            }
            if set.count_ones() < largest && !is_enough(set) {
                let next = undecided & undecided.wrapping_neg();
                // Sets without the tile come first, so none is found before a subset of its own.
                open.extend([(set | next, undecided ^ next), (set, undecided ^ next)]);
            } else if sets.iter().all(|smaller| smaller & !set != 0) {
                sets.push(set);
                if sets.len() > MOST_SETS {
                    return None;
                }
            }
        }
        Some(sets)
    };
    (0..=LARGEST_SET).rev().find_map(within).unwrap_or_default()
}
