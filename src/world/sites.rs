//! Where the start, the portals and the ruins lie.

use super::layer::Dice;
use super::ruin::Plan;
use crate::grid::{Area, Pos};

pub const CAMPAIGN_PORTALS: usize = 6;

/// Straight ahead of a new player, over cleared ground.
const FIRST_PORTAL: Pos = Pos::new(6, 0);
/// The rest of the first chapter winds round the start, each about a screen from the last.
const LATER_PORTALS: [Pos; CAMPAIGN_PORTALS - 1] =
    [Pos::new(21, -11), Pos::new(3, -28), Pos::new(-24, -19), Pos::new(-32, 10), Pos::new(-6, 33)];
const CAMPAIGN_RADIUS: u32 = 46;

/// Beyond the campaign, each sector of this side may hold one ruin.
const SECTOR: i32 = 40;
/// Keeps the ruins of neighbouring sectors apart.
const SECTOR_MARGIN: i32 = 7;
/// Ranks that the land may rise for each cell beyond a clearing.
const SLOPE: f64 = 0.8;
/// Beyond this, a site no longer lowers even the highest peak.
const REACH: i32 = 24;

#[derive(Clone, Copy)]
pub struct Site {
    pub centre: Pos,
    pub plan: Plan,
    /// Which of the plan's eight turns and mirror images.
    pub orientation: u8,
}

impl Site {
    /// The highest rank that the land may have at `pos`; below 0 in the site's clearing.
    pub fn ceiling(&self, pos: Pos) -> f64 {
        (pos.distance(self.centre) - self.plan.clearing()) * SLOPE
    }
}

pub struct Sites {
    start: Site,
    campaign: [Site; CAMPAIGN_PORTALS],
    dice: Dice,
}

impl Sites {
    pub fn new(seed: u64) -> Sites {
        let dice = Dice::new(seed, "sites");
        let mirror = dice.pick(Pos::ORIGIN, &[1, -1]);
        let campaign = std::array::from_fn(|index| {
            let Some(&nominal) = index.checked_sub(1).map(|later| &LATER_PORTALS[later]) else {
                return Site { centre: FIRST_PORTAL, plan: Plan::Arch, orientation: 0 };
            };
            let jitter = |throw| dice.again(throw).roll(nominal, 5) - 2;
            Site {
                centre: Pos::new(nominal.x + jitter(1), nominal.y * mirror + jitter(2)),
                plan: Plan::WITH_PORTAL[index % Plan::WITH_PORTAL.len()],
                orientation: dice.again(3).roll(nominal, 8) as u8,
            }
        });
        let start = Site { centre: Pos::ORIGIN, plan: Plan::Start, orientation: 0 };
        Sites { start, campaign, dice }
    }

    pub fn campaign_portals(&self) -> [Pos; CAMPAIGN_PORTALS] {
        self.campaign.map(|site| site.centre)
    }

    /// The highest rank that the land may have at `pos`, so that a valley of ±2 at most joins each
    /// portal of the first chapter to the next. A newcomer has not yet learnt to climb.
    pub fn valley_ceiling(&self, pos: Pos) -> f64 {
        if pos.chebyshev(Pos::ORIGIN) > CAMPAIGN_RADIUS + REACH as u32 {
            return f64::INFINITY;
        }
        let legs =
            self.campaign.windows(2).map(|leg| off_course(pos, leg[0].centre, leg[1].centre));
        2.0 + SLOPE * legs.fold(f64::INFINITY, f64::min)
    }

    /// Every site that shapes a cell of `area`.
    pub fn near(&self, area: Area) -> impl Iterator<Item = Site> {
        let reach = area.grown(REACH);
        let ruins = reach.blocks(SECTOR).cells().filter_map(|sector| self.ruin_in(sector));
        let fixed = [self.start].into_iter().chain(self.campaign);
        fixed.chain(ruins).filter(move |site| reach.contains(site.centre))
    }

    fn ruin_in(&self, sector: Pos) -> Option<Site> {
        let roll = |throw, sides: i32| self.dice.again(throw).roll(sector, sides as u32);
        let inner = Area::of_block(sector, SECTOR).grown(-SECTOR_MARGIN);
        let centre = inner.top_left + Pos::new(roll(4, inner.width), roll(5, inner.height));
        let plan = *Plan::WILD.get(roll(6, Plan::WILD.len() as i32 + 2) as usize)?;
        (centre.chebyshev(Pos::ORIGIN) > CAMPAIGN_RADIUS).then_some(Site {
            centre,
            plan,
            orientation: roll(7, 8) as u8,
        })
    }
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
