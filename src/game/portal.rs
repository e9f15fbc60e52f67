//! What a portal of the overworld leads to, and whether it opens.

use super::campaign;
use super::{Adventure, Denial, RoomRecord};
use crate::grid::{Area, Floor, Grid, Playfield, Pos};
use crate::search::generate;
use crate::world::{CHAPTER_LENGTH, PortalTarget, SUMMIT};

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

impl Portal {
    /// What saves know the room by.
    pub fn id(self) -> String {
        match self.target {
            PortalTarget::Campaign(index) => campaign::rooms()[index].id.into(),
            PortalTarget::Wild { seed, difficulty } => format!("wild-{seed}-{difficulty}"),
        }
    }

    /// Its chapter and its place there, such as "2-5".
    pub fn label(self) -> String {
        match self.target {
            PortalTarget::Campaign(index) => {
                format!("{}-{}", index / CHAPTER_LENGTH + 1, index % CHAPTER_LENGTH + 1)
            }
            PortalTarget::Wild { .. } => "Wild".into(),
        }
    }

    pub fn difficulty(self) -> u8 {
        match self.target {
            PortalTarget::Campaign(index) => campaign::rooms()[index].room.difficulty,
            PortalTarget::Wild { difficulty, .. } => difficulty,
        }
    }

    pub fn is_summit(self) -> bool {
        self.target == PortalTarget::Campaign(SUMMIT)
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
        self.portal(self.overworld.world.terrain().campaign_portals()[SUMMIT])
    }

    /// The campaign's and the wild ones.
    pub fn portals_in(&self, area: Area) -> impl Iterator<Item = Portal> {
        let terrain = self.overworld.world.terrain();
        let campaign =
            terrain.campaign_portals().iter().copied().filter(move |&it| area.contains(it));
        campaign.chain(terrain.wild_portals(area)).map(|pos| self.portal(pos))
    }

    pub fn title_of(&self, portal: Portal) -> String {
        match (portal.target, self.wild_rooms.get(&portal.id())) {
            (PortalTarget::Campaign(index), _) => campaign::rooms()[index].room.title.clone(),
            (_, Some(room)) => room.title.clone(),
            (PortalTarget::Wild { seed, difficulty }, None) => generate::title(seed, difficulty),
        }
    }

    pub fn record_of(&self, portal: Portal) -> &RoomRecord {
        self.progress.room(&portal.id())
    }

    /// Where the compass points. It leaves out the summit until enough rooms are won.
    pub fn nearest_unsolved(&self) -> Option<Portal> {
        let player = self.overworld.world.player_pos();
        let is_ready = self.progress.rooms_won() >= SUMMIT_ROOMS;
        let is_wanted = |&it: &Portal| !self.record_of(it).won && (is_ready || !it.is_summit());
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
            _ if !portal.is_summit() || self.record_of(portal).won => Ok(()),
            _ if won < SUMMIT_ROOMS => Err(Denial::SummitNeedsRooms { won }),
            Some(SUMMIT_VALUE) => Ok(()),
            _ => Err(Denial::SummitNeedsValue),
        }
    }

    fn portal(&self, pos: Pos) -> Portal {
        Portal { pos, target: self.overworld.world.terrain().target(pos) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Command, Event};
    use crate::grid::Value;
    use crate::testing::{arrive_beside, mv, solve_room, walk, with_wins};

    #[test]
    fn the_compass_leads_through_the_campaign_in_order_and_then_into_the_wild() {
        for seed in 0..30 {
            let mut adventure = Adventure::new(seed);
            for (index, entry) in campaign::rooms().iter().enumerate() {
                let next = adventure.nearest_unsolved().unwrap();
                assert_eq!(next.target, PortalTarget::Campaign(index), "seed {seed}");
                adventure.overworld.teleport(next.pos, Value::TWO).unwrap();
                adventure.progress.room_mut(entry.id).won = true;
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
                solve_room(&mut adventure, SUMMIT);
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
        for entry in &campaign::rooms()[..2] {
            adventure.apply(&Command::EnterWild(entry.room.clone())).unwrap();
            assert_eq!(adventure.attempt().unwrap().room().title, "Two and Two");
            solve_room(&mut adventure, 0);
        }
        assert_eq!(adventure.progress.rooms_summary(), "48 of 48 + 1 wild");
    }
}
