//! Where the start, the portals and the ruins lie.

use super::relief::Relief;
use super::rings::{SLOTS, SLOTS_A_RING, SUMMIT, WILD_RADIUS, stretched};
use super::ruin::Plan;
use super::site::{SLOPE, Site};
use crate::grid::{Area, Pos};
use crate::world::layer::Dice;

/// Each sector of this side may hold one ruin.
pub const SECTOR: i32 = 40;
/// Keeps the ruins of neighbouring sectors apart.
const SECTOR_MARGIN: i32 = 7;
/// A sector's ruin keeps this far from the start, the mountain and the other fixed sites.
const RUIN_CLEARANCE: f64 = 36.0;
/// What a sector holds. Within the rings, a plan with a portal is left out.
const RUINS: [Plan; 14] = {
    use Plan::*;
    [
        Temple, Temple, Colonnade, Colonnade, Keep, Keep, Sanctum, Camp, Camp, Barracks, Barracks,
        Treasury, Vault, Fort,
    ]
};
/// Beside every other stretch between two portals, this far off the straight way, in turn.
const WAYSIDE: [Plan; 3] = [Plan::Treasury, Plan::Vault, Plan::Fort];
const WAYSIDE_OFFSET: f64 = 8.0;
/// A fort's garrison may come out, so none stands by the first ring.
const FIRST_FORT: usize = SLOTS_A_RING;
/// Beyond this, a site no longer lowers even the highest peak.
const REACH: i32 = 24;

pub struct Sites {
    pub portals: [Pos; SLOTS],
    /// The start, the slots, and what stands by the way between them.
    fixed: Vec<Site>,
    dice: Dice,
}

impl Sites {
    pub fn new(dice: Dice, portals: [Pos; SLOTS], relief: &Relief) -> Sites {
        let housed = portals.into_iter().enumerate().map(|(index, centre)| match index {
            0 => Site::as_drawn(Plan::Arch, centre),
            SUMMIT => Site::as_drawn(Plan::Summit, centre),
            1..SLOTS_A_RING => Site::varied(Plan::WITH_PORTAL[index % 3], centre, dice),
            _ => Site::varied(Plan::WITH_PORTAL[index % SLOTS_A_RING], centre, dice),
        });
        let legs = portals[..SUMMIT].windows(2).enumerate().skip(2).step_by(2);
        let mut plans = WAYSIDE.into_iter().cycle().peekable();
        let wayside = legs.map(|(index, leg)| {
            let sides = beside(leg[0], leg[1]);
            let fit = sides.into_iter().find(|&centre| !relief.is_near_peak(centre));
            // A plan waits for a place where it can have its chest.
            let plan = plans.next_if(|_| fit.is_some()).unwrap_or(Plan::Barracks);
            let is_too_soon = index < FIRST_FORT && matches!(plan, Plan::Fort | Plan::Barracks);
            Site::varied(if is_too_soon { Plan::Camp } else { plan }, fit.unwrap_or(sides[0]), dice)
        });
        let start = Site::as_drawn(Plan::Start, Pos::ORIGIN);
        Sites { portals, fixed: [start].into_iter().chain(housed).chain(wayside).collect(), dice }
    }

    /// The highest rank that the land may have at `pos`, so that a valley of ±2 at most joins the
    /// portals up to the first that teaches splitting. A newcomer has not yet learnt to climb.
    pub fn valley_ceiling(&self, pos: Pos) -> f64 {
        let course = &self.portals[..=SLOTS_A_RING];
        if pos.chebyshev(Pos::ORIGIN) > course[SLOTS_A_RING].chebyshev(Pos::ORIGIN) + REACH as u32 {
            return f64::INFINITY;
        }
        let legs = course.windows(2).map(|leg| off_course(pos, leg[0], leg[1]));
        2.0 + SLOPE * legs.fold(f64::INFINITY, f64::min)
    }

    /// Every site that shapes a cell of `area`.
    pub fn near(&self, area: Area, relief: &Relief) -> impl Iterator<Item = Site> {
        let reach = area.grown(REACH);
        let ruins =
            reach.blocks(SECTOR).cells().filter_map(move |it| self.ruin_in(it, reach, relief));
        self.fixed.iter().copied().filter(move |site| reach.contains(site.centre)).chain(ruins)
    }

    /// The sector's ruin, if it has one within `area`.
    pub fn ruin_in(&self, sector: Pos, area: Area, relief: &Relief) -> Option<Site> {
        let roll = |throw, sides: i32| self.dice.again(throw).roll(sector, sides as u32);
        let inner = Area::of_block(sector, SECTOR).grown(-SECTOR_MARGIN);
        let centre = inner.top_left + Pos::new(roll(4, inner.width), roll(5, inner.height));
        let plan = *RUINS.get(roll(6, RUINS.len() as i32 + 4) as usize)?;
        let is_wild = centre.distance(Pos::ORIGIN) > WILD_RADIUS;
        let is_clear =
            || self.fixed.iter().all(|site| site.centre.distance(centre) > RUIN_CLEARANCE);
        (area.contains(centre) && (is_wild || (!plan.has_portal() && is_clear()))).then(|| {
            let is_spoilt = plan != plan.without_chest() && relief.is_near_peak(centre);
            Site::varied(if is_spoilt { plan.without_chest() } else { plan }, centre, self.dice)
        })
    }
}

/// The two places that lie off the middle of the way between two cells.
fn beside(from: Pos, to: Pos) -> [Pos; 2] {
    let way = to - from;
    let middle = from + Pos::new(way.x / 2, way.y / 2);
    let aside = stretched(Pos::new(way.y, -way.x), WAYSIDE_OFFSET);
    [middle + aside, middle - aside]
}

/// How far `pos` lies from the straight way between two cells.
fn off_course(pos: Pos, from: Pos, to: Pos) -> f64 {
    let (way, offset) = (to - from, pos - from);
    let length = from.distance(to);
    match f64::from(way.x * offset.x + way.y * offset.y) / length {
        ..0.0 => pos.distance(from),
        along if along > length => pos.distance(to),
        _ => f64::from(way.x * offset.y - way.y * offset.x).abs() / length,
    }
}
