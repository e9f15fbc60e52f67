//! The lie of the land: meadows, seas of zeros, hills and pits.
//!
//! Heights are in ranks. The steepest that any part can be adds up to less than one rank a cell,
//! so every hill can be climbed one power at a time.

use crate::grid::{Area, Pos, Value};
use crate::world::layer::{Dice, Layer};

/// Ground nearer to level than this is meadow or sea.
const SHORE: f64 = 1.1;
/// Each square of this side holds one peak.
const PEAK_SECTOR: i32 = 60;
const HIGHEST_PEAK: f64 = 14.0;
const PEAK_SLOPE: f64 = 0.68;
/// Beyond this, a peak's flank lies below even the deepest pit.
const PEAK_REACH: i32 = 44;

/// No tile above 128 lies within 20 cells of a chest, if no peak lies within this many.
const PEAK_CLEARANCE: f64 = 31.0;
/// The mountain's. Its top is cut off at 1024, and its foot lies about 22 cells from its centre.
const SUMMIT_HEIGHT: f64 = 15.9;

/// What a piece scattered on level ground is drawn from: 1 to 8, and most often 2.
pub const SMALL_RANKS: [i32; 7] = [1, 2, 2, 2, 3, 3, 4];

pub struct Ground {
    /// `None` in a meadow, 0 in a sea or on a shore, and else part of a hill or a pit.
    pub tile: Option<Value>,
    /// Even level ground leans towards a hill or a pit.
    pub is_low: bool,
}

/// A cone that the land may not fall below; upside down, if its height is negative.
#[derive(Clone, Copy)]
pub struct Peak {
    centre: Pos,
    height: f64,
}

pub struct Relief {
    rolling: Layer,
    ragged: Layer,
    wetness: Layer,
    dice: Dice,
    summit: Pos,
}

impl Relief {
    pub fn new(seed: u64, summit: Pos) -> Relief {
        Relief {
            summit,
            rolling: Layer::new(seed, "rolling", 27.7),
            ragged: Layer::new(seed, "ragged", 11.3),
            wetness: Layer::new(seed, "wetness", 23.9),
            dice: Dice::new(seed, "peaks"),
        }
    }

    /// Every peak that shapes a cell of `area`, in an order that does not depend on the area.
    pub fn peaks_near(&self, area: Area) -> impl Iterator<Item = Peak> {
        let reach = area.grown(PEAK_REACH);
        let wild = reach.blocks(PEAK_SECTOR).cells().map(|sector| self.peak_in(sector));
        // A hill and a pit flank the start, so that the first screen shows what the world is like.
        let side = self.dice.pick(Pos::ORIGIN, &[1, -1]);
        let hill = Peak { centre: Pos::new(-10, -7 * side), height: 8.0 };
        let pit = Peak { centre: Pos::new(2, 12 * side), height: -7.5 };
        let summit = Peak { centre: self.summit, height: SUMMIT_HEIGHT };
        wild.chain([hill, pit, summit]).filter(move |peak| reach.contains(peak.centre))
    }

    /// Whether a large tile could soon be brought to a chest here.
    pub fn is_near_peak(&self, pos: Pos) -> bool {
        // A low peak counts from nearer by: its large tiles, if it has any, reach less far.
        let is_near = |peak: Peak| {
            let lower_by = (HIGHEST_PEAK - peak.height.abs()) / PEAK_SLOPE;
            peak.height.abs() > 9.0 && peak.centre.distance(pos) < PEAK_CLEARANCE - lower_by
        };
        self.peaks_near(Area::new(pos, 1, 1)).any(is_near)
    }

    /// `ceiling` is the highest rank allowed here; below 0, not even a sea.
    pub fn at(&self, pos: Pos, peaks: &[Peak], ceiling: f64) -> Ground {
        let shaped = peaks.iter().fold(5.0 * self.rolling.at(pos), |height, peak| {
            let fall = PEAK_SLOPE * pos.distance(peak.centre);
            if peak.height > 0.0 {
                height.max(peak.height - fall)
            } else {
                height.min(peak.height + fall)
            }
        });
        let ragged = self.ragged.at(pos);
        let height = shaped + 0.9 * ragged;
        let rank = (height.abs() - SHORE).min(ceiling);
        let tile = if rank >= 0.0 {
            Some(Value::clamped(rank.copysign(height) as i32))
        } else {
            (ceiling >= 0.0 && self.wetness.at(pos) + 0.15 * ragged > 0.45).then_some(Value::ZERO)
        };
        Ground { tile, is_low: height < 0.0 }
    }

    fn peak_in(&self, sector: Pos) -> Peak {
        let roll = |throw, sides: i32| self.dice.again(throw).roll(sector, sides as u32);
        let inner = Area::of_block(sector, PEAK_SECTOR).grown(-8);
        // Hills and pits alternate, so that one of each is never far off.
        let sign = if (sector.x + sector.y) % 2 == 0 { 1.0 } else { -1.0 };
        Peak {
            centre: inner.top_left + Pos::new(roll(1, inner.width), roll(2, inner.height)),
            height: sign * (HIGHEST_PEAK - f64::from(5 - roll(3, 6))),
        }
    }
}
