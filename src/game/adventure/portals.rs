//! The adventure's portals: where they are, which are open, and where the compass points.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Adventure;
use crate::content::{Pack, RoomId};
use crate::game::{
    Compass, Denial, Lock, Portal, PortalTarget, RoomRecord, SUMMIT_ROOMS, SUMMIT_VALUE,
};
use crate::generator;
use crate::grid::{Area, Floor, Grid, Playfield, Pos};
use crate::room::Room;
use crate::world::glades::hub_of;
use crate::world::{PlaceRole, Terrain};

/// The compass looks for portals this far off at first, and then ever farther.
const FIRST_LOOK: i32 = 64;

/// Fills the terrain's slots with the pack's rooms, in order.
pub(super) fn fill_slots(terrain: &Terrain, pack: &'static Pack) -> Vec<Portal> {
    let targets = pack.chapters.iter().enumerate().flat_map(|(chapter, it)| {
        let target = move |(number, entry)| PortalTarget::Room { entry, chapter, number };
        it.rooms.iter().enumerate().map(target)
    });
    let portal = |(pos, target)| Portal {
        pos,
        target,
        lock: (pos == terrain.summit()).then_some(Lock::Summit),
    };
    terrain.slots().into_iter().zip(targets).map(portal).collect()
}

impl Adventure {
    /// Those of the built-in rooms, in order.
    pub fn portals(&self) -> &[Portal] {
        &self.portals
    }

    /// Every generated room that was entered.
    pub fn wild_rooms(&self) -> &BTreeMap<RoomId, Arc<Room>> {
        &self.wild_rooms
    }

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
        portal.lock == Some(Lock::Summit)
    }

    /// Those of built-in rooms, and then the wild ones.
    pub fn portals_in(&self, area: Area) -> impl Iterator<Item = Portal> {
        let built_in = self.portals.iter().copied().filter(move |it| area.contains(it.pos));
        let wild = self.overworld.world.terrain().wild_portals(area);
        built_in.chain(wild.into_iter().map(|pos| self.portal(pos)))
    }

    /// The portals of a chapter's rooms, which leaves out its crown and its secrets.
    pub fn court_portals(&self, of: usize) -> impl Iterator<Item = Portal> {
        self.portals_of(of).filter(|it| it.lock.is_none())
    }

    /// With the chapter's crown and its secrets.
    pub fn portals_of(&self, of: usize) -> impl Iterator<Item = Portal> {
        let is_of_chapter = move |it: &Portal| matches!(it.target, PortalTarget::Room { chapter, .. } if chapter == of);
        self.portals.iter().copied().filter(is_of_chapter)
    }

    pub fn title_of(&self, portal: Portal) -> String {
        match (portal.target, self.wild_rooms.get(&portal.id())) {
            (PortalTarget::Room { entry, .. }, _) => entry.room.title.clone(),
            (_, Some(room)) => room.title.clone(),
            (PortalTarget::Wild(wild), None) => generator::title(wild.seed, wild.difficulty),
        }
    }

    /// Whether it may be named, counted and marked, which a secret may not until it is found.
    pub fn is_known(&self, portal: Portal) -> bool {
        !(self.rules.hides_secrets && portal.is_secret())
            || self.progress.visited.contains(&portal.pos)
    }

    /// Such as "12 of 48", or "48 of 48 + 3 wild".
    pub fn rooms_summary(&self) -> String {
        let won = self.portals.iter().filter(|&&portal| self.record_of(portal).won).count();
        let all = self.portals.iter().filter(|&&portal| self.is_known(portal)).count();
        say!("world-rooms", won, all, wild = self.progress.rooms_won() - won)
    }

    pub fn record_of(&self, portal: Portal) -> &RoomRecord {
        self.progress.room(&portal.id())
    }

    pub fn is_crown(&self, room: &Room) -> bool {
        let leads_there = |it: Portal| matches!(it.target, PortalTarget::Room { entry, .. } if *entry.room == *room);
        self.crown_portals().any(leads_there)
    }

    /// Whether each of the world's crowns is won, in the order of their lands.
    pub fn each_crown(&self) -> impl Iterator<Item = bool> {
        self.crown_portals().map(|portal| self.record_of(portal).won)
    }

    /// A bit for each crown that is won.
    pub fn crowns(&self) -> u8 {
        (0..u8::BITS).zip(self.each_crown()).map(|(bit, is_won)| u8::from(is_won) << bit).sum()
    }

    fn crown_portals(&self) -> impl Iterator<Item = Portal> {
        self.portals.iter().copied().filter(|it| matches!(it.lock, Some(Lock::Crown { .. })))
    }

    /// It leaves out a summit's room until enough rooms are won.
    pub fn nearest_unsolved(&self) -> Option<Portal> {
        let is_ready = self.progress.rooms_won() >= SUMMIT_ROOMS;
        self.nearest_not_won(|it| is_ready || !self.is_summit(it))
    }

    /// Where the arrow points.
    pub fn compass(&self) -> Option<Pos> {
        match (self.rules.compass, self.regrowing_at(self.world().player_pos())) {
            (Compass::NearestUnsolved, _) => self.nearest_unsolved().map(|it| it.pos),
            (Compass::FirstLandAndWild | Compass::Wild, None) => {
                self.nearest_not_won(Portal::is_wild).map(|it| it.pos)
            }
            (Compass::FirstLandAndWild, Some(0)) => self.way_through_first_land(),
            (Compass::FirstLandAndWild | Compass::Wild, Some(_)) => None,
        }
    }

    /// The next glade on the way to an open portal, or else to the land's way out.
    fn way_through_first_land(&self) -> Option<Pos> {
        let (land, player) = (self.terrain().layouts().first()?, self.world().player_pos());
        let mut sites = self.terrain().sites().iter().enumerate();
        let (place, way_out) = sites.find(|(_, site)| site.role == PlaceRole::Exit)?;
        if self.places.is_cleared(place) || self.visit().is_some() {
            return None;
        }
        let is_open = |it: &Portal| !self.record_of(*it).won && self.check_open(*it).is_ok();
        // A player who has walked on from a court is not called back to it.
        let is_left_behind = |it: &Portal| {
            let is_in_its_court = |&pos: &Pos| hub_of(pos) == hub_of(it.pos);
            !is_in_its_court(&player) && self.progress.visited.iter().any(is_in_its_court)
        };
        let next = self.portals_in(land.area()).filter(is_open).find(|it| !is_left_behind(it));
        Some(land.waypoint(player, next.map_or(way_out.door, |it| it.pos)))
    }

    /// Why the portal would not open to the player now.
    pub fn check_open(&self, portal: Portal) -> Result<(), Denial> {
        match portal.lock {
            Some(Lock::Secret { place }) => {
                self.places.is_cleared(place).then_some(()).ok_or(Denial::PlaceUnsolved)
            }
            None | Some(Lock::Hidden | Lock::Chamber) => Ok(()),
            Some(_) if self.record_of(portal).won => Ok(()),
            Some(Lock::Hunt { land }) => match self.hostiles_in(land) {
                0 => Ok(()),
                left => Err(Denial::PackAtLarge(left)),
            },
            Some(Lock::Crown { land, needed }) => {
                let won = self.court_portals(land).filter(|&it| self.record_of(it).won).count();
                (won >= needed).then_some(()).ok_or(Denial::CrownNeedsRooms { won, needed })
            }
            Some(Lock::Summit) => {
                match (self.progress.rooms_won(), self.overworld.world.player_value()) {
                    (won @ ..SUMMIT_ROOMS, _) => Err(Denial::SummitNeedsRooms { won }),
                    (_, Some(value)) if value.get() == SUMMIT_VALUE => Ok(()),
                    _ => Err(Denial::SummitNeedsValue),
                }
            }
        }
    }

    fn nearest_not_won(&self, is_wanted: impl Fn(Portal) -> bool) -> Option<Portal> {
        let player = self.world().player_pos();
        self.portal_nearest_to(player, |it| is_wanted(it) && !self.record_of(it).won)
    }

    pub fn portal_nearest_to(
        &self,
        from: Pos,
        is_wanted: impl Fn(Portal) -> bool,
    ) -> Option<Portal> {
        (0..6).map(|doublings| FIRST_LOOK << doublings).find_map(|radius| {
            let wanted = self.portals_in(Area::around(from, radius)).filter(|&it| is_wanted(it));
            let distance = |it: &Portal| it.pos.distance(from);
            let nearest = wanted.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            // One in a corner of the square may be farther than one just outside it.
            nearest.filter(|it| distance(it) <= f64::from(radius))
        })
    }

    fn portal(&self, pos: Pos) -> Portal {
        let wild = || PortalTarget::Wild(self.overworld.world.terrain().wild_room(pos));
        let built_in = self.portals.iter().copied().find(|it| it.pos == pos);
        built_in.unwrap_or_else(|| Portal { pos, target: wild(), lock: None })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Command, Event};
    use crate::grid::Value;
    use crate::testing::*;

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
            assert!(adventure.nearest_unsolved().unwrap().is_wild());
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
