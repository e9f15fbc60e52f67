//! What a portal of the overworld leads to, and whether it opens.

use super::{Adventure, Denial, RoomRecord};
use crate::content::{Entry, Pack, RoomId};
use crate::grid::{Area, Floor, Grid, Playfield, Pos};
use crate::search::generate;
use crate::world::{Terrain, WildRoom};

/// What the summit asks of a player: rooms won, and the value to arrive as.
pub const SUMMIT_ROOMS: usize = 32;
pub const SUMMIT_VALUE: i32 = 2048;
/// The compass looks for wild portals this far off at first, and then ever farther.
const FIRST_LOOK: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portal {
    pub pos: Pos,
    pub target: PortalTarget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortalTarget {
    /// A built-in room. Its chapter, and its number there, count from 0.
    Room {
        entry: &'static Entry,
        chapter: usize,
        number: usize,
    },
    Wild(WildRoom),
}

impl Portal {
    /// Fills the terrain's slots with the pack's rooms, in order.
    pub(super) fn fill_slots(terrain: &Terrain, pack: &'static Pack) -> Vec<Portal> {
        let targets = pack.chapters.iter().enumerate().flat_map(|(chapter, it)| {
            let target = move |(number, entry)| PortalTarget::Room { entry, chapter, number };
            it.rooms.iter().enumerate().map(target)
        });
        terrain.slots().iter().zip(targets).map(|(&pos, target)| Portal { pos, target }).collect()
    }

    pub fn id(self) -> RoomId {
        match self.target {
            PortalTarget::Room { entry, .. } => entry.id.clone(),
            PortalTarget::Wild(wild) => RoomId::wild(wild.seed, wild.difficulty),
        }
    }

    /// Its chapter and its number there, such as "2-5".
    pub fn label(self) -> String {
        match self.target {
            PortalTarget::Room { chapter, number, .. } => format!("{}-{}", chapter + 1, number + 1),
            PortalTarget::Wild(_) => "Wild".into(),
        }
    }

    pub fn difficulty(self) -> u8 {
        match self.target {
            PortalTarget::Room { entry, .. } => entry.room.difficulty,
            PortalTarget::Wild(wild) => wild.difficulty,
        }
    }

    pub fn wild_room(self) -> Option<WildRoom> {
        match self.target {
            PortalTarget::Wild(wild) => Some(wild),
            _ => None,
        }
    }
}

impl Adventure {
    pub fn portal_at(&self, pos: Pos) -> Option<Portal> {
        (self.overworld.world.cell(pos).floor == Floor::Portal).then(|| self.portal(pos))
    }

    /// `None` also if the player was consumed there.
    pub fn portal_underfoot(&self) -> Option<Portal> {
        self.overworld.world.player_value()?;
        self.portal_at(self.overworld.world.player_pos())
    }

    pub fn summit(&self) -> Portal {
        self.portal(self.overworld.world.terrain().summit())
    }

    pub fn is_summit(&self, portal: Portal) -> bool {
        portal.pos == self.overworld.world.terrain().summit()
    }

    /// Those of built-in rooms, and then the wild ones.
    pub fn portals_in(&self, area: Area) -> impl Iterator<Item = Portal> {
        let built_in = self.portals.iter().copied().filter(move |it| area.contains(it.pos));
        let wild = self.overworld.world.terrain().wild_portals(area);
        built_in.chain(wild.into_iter().map(|pos| self.portal(pos)))
    }

    pub fn title_of(&self, portal: Portal) -> String {
        match (portal.target, self.wild_rooms.get(&portal.id())) {
            (PortalTarget::Room { entry, .. }, _) => entry.room.title.clone(),
            (_, Some(room)) => room.title.clone(),
            (PortalTarget::Wild(wild), None) => generate::title(wild.seed, wild.difficulty),
        }
    }

    /// Such as "12 of 48", or "48 of 48 + 3 wild".
    pub fn rooms_summary(&self) -> String {
        let won = self.portals.iter().filter(|&&portal| self.record_of(portal).won).count();
        match self.progress.rooms_won() - won {
            0 => format!("{won} of {}", self.portals.len()),
            wild => format!("{won} of {} + {wild} wild", self.portals.len()),
        }
    }

    pub fn record_of(&self, portal: Portal) -> &RoomRecord {
        self.progress.room(&portal.id())
    }

    /// Where the compass points. It leaves out the summit until enough rooms are won.
    pub fn nearest_unsolved(&self) -> Option<Portal> {
        let player = self.overworld.world.player_pos();
        let is_ready = self.progress.rooms_won() >= SUMMIT_ROOMS;
        let is_wanted = |&it: &Portal| !self.record_of(it).won && (is_ready || !self.is_summit(it));
        (0..6).map(|doublings| FIRST_LOOK << doublings).find_map(|radius| {
            let unsolved = self.portals_in(Area::around(player, radius)).filter(is_wanted);
            let distance = |it: &Portal| it.pos.distance(player);
            let nearest = unsolved.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            // One in a corner of the square may be farther than one just outside it.
            nearest.filter(|it| distance(it) <= f64::from(radius))
        })
    }

    /// Why the portal would not open to the player now. Only the summit's is ever shut.
    pub fn check_open(&self, portal: Portal) -> Result<(), Denial> {
        let (won, value) = (self.progress.rooms_won(), self.overworld.world.player_value());
        match value.map(|value| value.get()) {
            _ if !self.is_summit(portal) || self.record_of(portal).won => Ok(()),
            _ if won < SUMMIT_ROOMS => Err(Denial::SummitNeedsRooms { won }),
            Some(SUMMIT_VALUE) => Ok(()),
            _ => Err(Denial::SummitNeedsValue),
        }
    }

    fn portal(&self, pos: Pos) -> Portal {
        let wild = || PortalTarget::Wild(self.overworld.world.terrain().wild_room(pos));
        let built_in = self.portals.iter().copied().find(|it| it.pos == pos);
        built_in.unwrap_or_else(|| Portal { pos, target: wild() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Command, Event};
    use crate::grid::Value;
    use crate::testing::{arrive_beside, mv, solve_room, walk, with_wins};
    use crate::testing::{open_country, open_country_rooms};

    #[test]
    fn the_compass_leads_through_the_campaign_in_order_and_then_into_the_wild() {
        for seed in 0..30 {
            let mut adventure = open_country(seed);
            for entry in open_country_rooms() {
                let next = adventure.nearest_unsolved().unwrap();
                assert_eq!(next.id(), entry.id, "seed {seed}");
                adventure.overworld.teleport(next.pos, Value::TWO).unwrap();
                adventure.progress.room_mut(&entry.id).won = true;
            }
            assert!(matches!(
                adventure.nearest_unsolved().unwrap().target,
                PortalTarget::Wild { .. }
            ));
        }
    }

    #[test]
    fn the_summit_opens_to_a_2048_with_32_wins_and_to_nobody_else() {
        let cases = [
            (31, 2048, Err(Denial::SummitNeedsRooms { won: 31 })),
            (32, 1024, Err(Denial::SummitNeedsValue)),
            (32, -2048, Err(Denial::SummitNeedsValue)),
            (47, 4096, Err(Denial::SummitNeedsValue)),
            (32, 2048, Ok(())),
        ];
        for (wins, value, expected) in cases {
            let mut adventure = with_wins(wins);
            let summit = adventure.summit().pos;
            arrive_beside(&mut adventure, summit, value);
            walk(&mut adventure, "r");
            assert_eq!(adventure.inside.is_some(), expected.is_ok(), "{wins} wins as {value}");
            if expected.is_err() {
                assert_eq!(adventure.apply(&Command::Enter).map(drop), expected);
            } else {
                solve_room(&mut adventure, 47);
                assert!(adventure.has_ended());
                walk(&mut adventure, "l");
            }
        }
    }

    #[test]
    fn a_wild_portal_waits_for_its_room_and_keeps_the_first_that_it_gets() {
        let mut adventure = with_wins(48);
        let portal = adventure.nearest_unsolved().unwrap();
        arrive_beside(&mut adventure, portal.pos, 2);
        let events = adventure.apply(&Command::Move(mv("r"))).unwrap();
        assert_eq!((events.last(), &adventure.inside), (Some(&Event::AwaitingRoom), &None));
        for entry in &open_country_rooms()[..2] {
            adventure.apply(&Command::EnterWild(entry.room.clone())).unwrap();
            assert_eq!(adventure.attempt().unwrap().room().title, "Two and Two");
            solve_room(&mut adventure, 0);
        }
        assert_eq!(adventure.rooms_summary(), "48 of 48 + 1 wild");
    }
}
