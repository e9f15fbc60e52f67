//! An adventure on the continent: its portals, its gates, and starting again from a savepoint.

use super::Adventure;
use crate::content::{Catalogue, Entry};
use crate::game::places::{Roster, RosterLand, RosterPlace};
use crate::game::{Denial, Event, Events, Lock, Portal, PortalTarget};
use crate::grid::{Floor, Piece, Playfield, Pos, Value};
use crate::world::Terrain;
use crate::world::continent::{Continent, ContinentPlan};
use crate::world::drawn::{DrawnLand, DrawnPlace, LandSource, WayKind};

/// A land names a room that the catalogue lacks.
#[derive(Debug, thiserror::Error)]
#[error("there is no built-in room {0:?}")]
pub struct UnknownRoom(String);

impl Adventure {
    /// An adventure at its start.
    pub fn on(
        continent: Continent,
        catalogue: &'static Catalogue,
    ) -> Result<Adventure, UnknownRoom> {
        let entry = |id: &String| catalogue.room(id).ok_or_else(|| UnknownRoom(id.clone()));
        let place = |it: &DrawnPlace| {
            Ok(RosterPlace {
                entry: Entry { id: it.id.as_str().into(), room: it.room.clone() },
                role: it.site.role,
                secret: it.secret.as_ref().map(entry).transpose()?,
            })
        };
        let (mut portals, mut lands, mut places) = (Vec::new(), Vec::new(), 0);
        for (chapter, land) in continent.lands.iter().enumerate() {
            for (number, (id, pos, lock)) in locked_portals(land, chapter, places).enumerate() {
                let target = PortalTarget::Room { entry: entry(id)?, chapter, number };
                portals.push(Portal { pos, target, lock });
            }
            places += land.places.len();
            let places = land.places.iter().map(place).collect::<Result<_, _>>()?;
            lands.push(RosterLand { rooms: Vec::new(), crown: None, places });
        }
        let (start, terrain) = (continent.start.pos, Terrain::Continent(Box::new(continent)));
        let mut adventure = Adventure::of(terrain, portals, Roster { lands }, catalogue);
        adventure.progress.visit(start);
        Ok(adventure)
    }

    /// An adventure in one land alone, whose cells are those of its manifest.
    pub fn in_land(land: LandSource, catalogue: &'static Catalogue) -> Result<Adventure, String> {
        let plan =
            ContinentPlan { lands: vec![land.into()], waysides: Vec::new(), wonders: Vec::new() };
        Adventure::on(Continent::generate(0, &plan)?, catalogue).map_err(|error| error.to_string())
    }

    /// For someone who is drawing a land: every savepoint is visited, and every push limit affordable.
    pub fn open_up(&mut self) {
        let lands = self.terrain().continent().into_iter().flat_map(|it| &it.lands);
        let flags = lands.flat_map(|it| &it.flags).map(|it| it.pos);
        let new: Vec<_> = flags.filter(|it| !self.progress.visited.contains(it)).collect();
        self.reveal_landmarks(&new);
        self.progress.banked = self.rules.push_limit_prices.iter().sum();
    }

    /// Whether every chamber in the cliffs is won, in a world that has any.
    pub fn has_won_every_chamber(&self) -> bool {
        let mut chambers =
            self.portals.iter().filter(|it| it.lock == Some(Lock::Chamber)).peekable();
        chambers.peek().is_some() && chambers.all(|&it| self.record_of(it).won)
    }

    /// The hunt that the player stands in. `None` in a room.
    pub fn hunt(&self) -> Option<&DrawnLand> {
        self.overworld.land().filter(|it| it.is_hunt() && self.inside.is_none())
    }

    /// How many of a hunt's pack are still at large.
    pub(super) fn hostiles_in(&self, land: usize) -> usize {
        self.world()
            .survey(self.terrain().lands()[land].area)
            .pieces()
            .filter(|&(pos, piece)| piece.is_hostile() && self.terrain().land_at(pos) == Some(land))
            .count()
    }

    pub fn is_gate(&self, pos: Pos) -> bool {
        self.terrain().drawn_land_at(pos).is_some_and(|land| land.gates().any(|it| it.pos == pos))
    }

    /// What a player who starts again on this landmark becomes. `None` if one cannot.
    pub fn value_on(&self, continent: &Continent, landmark: Pos) -> Option<Value> {
        match continent.beacon_of(landmark) {
            // A wonder grows back round its beacon, which would shut the player in.
            Some(it) if landmark == it.pos && continent.land_at(landmark).is_none() => None,
            Some(it) if landmark == it.foot && self.has_lit(it) => Some(it.gives),
            _ if self.has_ended() && landmark == self.terrain().summit() => Some(Value::SUMMIT),
            _ => continent.value_at(landmark),
        }
    }

    /// What comes of a step onto a gate, as part of the same turn.
    pub(super) fn reach_gate(&mut self) -> Events {
        let pos = self.world().player_pos();
        let is_door = self.world().floor_under_player() == Floor::Door;
        let gate =
            self.terrain().drawn_land_at(pos).filter(|_| is_door).and_then(|it| it.flag_at(pos));
        let Some(gate) = gate else { return Vec::new() };
        let land = self.regrowing_at(pos);
        let mut pieces = land.map(|land| self.regrown_pieces(land)).unwrap_or_default();
        pieces.retain(|&(other, _)| other != pos);
        pieces.push((pos, Some(Piece::Player(gate.value))));
        self.progress.visit(pos);
        let changes = self.overworld.changes_to(pieces.into_iter());
        if changes.is_empty() {
            return Vec::new();
        }
        self.note_regrown(land);
        vec![self.overworld.extend_turn(changes, 0), Event::GatePassed]
    }

    /// From this zone's savepoint, or the last one visited if the player came from behind.
    pub(super) fn start_again(&mut self, continent: &Continent) -> Result<Events, Denial> {
        let zone = self.zone().map(|it| it.savepoint.pos).filter(|&it| it == self.zone_entry());
        let landmark = zone.unwrap_or(self.progress.recall_point);
        self.regrow(landmark, self.value_on(continent, landmark).unwrap_or(Value::TWO))
    }
}

/// Each room's id, with its portal and what keeps that shut or hidden.
fn locked_portals(
    land: &DrawnLand,
    index: usize,
    first_place: usize,
) -> impl Iterator<Item = (&String, Pos, Option<Lock>)> {
    let crown = Lock::Crown { land: index, needed: land.portals.len().div_ceil(2) };
    let secrets = (first_place..).zip(&land.places).filter_map(|(place, it)| {
        Some((it.secret.as_ref()?, it.site.goal, Some(Lock::Secret { place })))
    });
    let ways = land.ways.iter().map(move |way| {
        let lock = match way.kind {
            WayKind::Hunt => Lock::Hunt { land: index },
            WayKind::Cliff => Lock::Chamber,
            _ => Lock::Hidden,
        };
        (&way.room, way.portal, Some(lock))
    });
    (land.portals.iter().map(|(id, pos)| (id, *pos, None)))
        .chain(land.crown.iter().map(move |(id, pos)| (id, *pos, Some(crown))))
        .chain(secrets)
        .chain(ways)
}
