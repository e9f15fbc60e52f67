//! Where the slots lie: eight rings of six, and the summit beyond the last.
//!
//! A ring's slots take up one arc, which ends beside the start of the next. Portals are closer
//! together along an arc than the rings are, so the nearest unsolved one is also the next in order.

use crate::grid::Pos;
use crate::world::layer::Dice;

pub const SLOTS_A_RING: usize = 6;
pub const SLOTS: usize = 8 * SLOTS_A_RING;
pub const SUMMIT: usize = SLOTS - 1;

/// Straight ahead of a new player, over cleared ground; then round the start, a screen apart.
const FIRST_RING: [(i32, i32); SLOTS_A_RING] =
    [(6, 0), (21, -11), (3, -28), (-24, -19), (-32, 10), (-6, 33)];
const FIRST_RADIUS: f64 = 34.0;
const RING_GAP: f64 = 34.0;
const PORTAL_GAP: f64 = 30.0;
/// From the last ring. It leaves room for the whole mountain.
const SUMMIT_GAP: f64 = 46.0;
/// Wild portals lie beyond this, clear of the mountain's far side.
pub const WILD_RADIUS: f64 = FIRST_RADIUS + 7.0 * RING_GAP + SUMMIT_GAP + 30.0;

/// No trigonometry, whose last bits differ between platforms.
pub fn portals(dice: Dice) -> [Pos; SLOTS] {
    let mirror = dice.pick(Pos::ORIGIN, &[1, -1]);
    let mut last = Pos::ORIGIN;
    std::array::from_fn(|index| {
        let ring = FIRST_RADIUS + RING_GAP * (index / SLOTS_A_RING) as f64;
        last = match FIRST_RING.get(index) {
            Some(&(x, y)) => Pos::new(x, y),
            None if index == SUMMIT => stretched(last, ring + SUMMIT_GAP),
            None if index % SLOTS_A_RING == 0 => stretched(last, ring),
            None => stretched(last + stretched(Pos::new(last.y, -last.x), PORTAL_GAP), ring),
        };
        let jitter = |throw| if index == 0 { 0 } else { dice.again(throw).roll(last, 5) - 2 };
        Pos::new(last.x + jitter(1), last.y * mirror + jitter(2))
    })
}

/// In the same direction from the origin, at this distance.
pub fn stretched(pos: Pos, length: f64) -> Pos {
    let scale = length / pos.distance(Pos::ORIGIN);
    Pos::new((f64::from(pos.x) * scale).round() as i32, (f64::from(pos.y) * scale).round() as i32)
}
