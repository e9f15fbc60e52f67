//! The whole game: the overworld, the rooms behind its portals, and the points between them.

mod bounties;
mod findings;
mod outside;
mod places;
mod portals;
mod purchases;
mod regrow;
mod rooms;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use findings::Finding;

use super::journey::{Contents, Journey, Visit};
use super::{
    Attempt, Command, Denial, Events, Explored, Mode, Overworld, Portal, Progress, RoomRecord,
};
use crate::content::{Catalogue, Chapter, RoomId};
use crate::grid::{Area, Playfield};
use crate::room::{Illegal, Room};
use crate::rules::{Move, Step};
use crate::world::journey::JourneyTerrain;
use crate::world::{Terrain, WorldId, WorldVersion};

/// How far round the player the map is drawn. Open Country's is about what the minimap shows. The
/// Journey's is about what the screen shows, which leaves something for a chart to reveal.
const OPEN_COUNTRY_SIGHT: i32 = 2 * Explored::SIDE;
const JOURNEY_SIGHT: i32 = 10;

/// The fields are public so that `save` can store and restore them. Play goes through [`Self::apply`].
pub struct Adventure {
    /// In the order in which portals and lands number them.
    pub chapters: Vec<&'static Chapter>,
    /// The portals of the built-in rooms, in order.
    pub portals: Vec<Portal>,
    pub overworld: Overworld,
    /// `None` in Open Country.
    pub journey: Option<Journey>,
    pub progress: Progress,
    /// Rooms entered and not yet won.
    pub attempts: BTreeMap<RoomId, Attempt>,
    /// The room that the player is in.
    pub inside: Option<RoomId>,
    /// Every generated room that was entered, so that a later generator cannot change it.
    pub wild_rooms: BTreeMap<RoomId, Arc<Room>>,
}

impl Adventure {
    pub fn new(world: WorldId, catalogue: &'static Catalogue) -> Adventure {
        match world.version {
            WorldVersion::OpenCountry => {
                let (terrain, pack) =
                    (Terrain::open_country(world.seed), catalogue.pack(Catalogue::OPEN_COUNTRY));
                let chapters = pack.chapters.iter().collect();
                Adventure::on(portals::fill_slots(&terrain, pack), terrain, chapters, None)
            }
            WorldVersion::Journey => {
                let contents = Contents::of(catalogue.pack(Catalogue::JOURNEY));
                Adventure::journey_of(world.seed, contents, catalogue).expect("the pack is tested")
            }
        }
    }

    /// A Journey at its start. It fails if the terrain has no room for these contents.
    pub fn journey_of(
        seed: u64,
        contents: Contents,
        catalogue: &'static Catalogue,
    ) -> Result<Adventure, String> {
        let pack = catalogue.pack(Catalogue::JOURNEY);
        let terrain = Arc::new(JourneyTerrain::new(seed, &contents.blueprint(pack))?);
        let portals = contents.portals(&terrain, pack);
        let journey = Journey::new(terrain.clone(), contents);
        let chapters = pack.journey_chapters().collect();
        Ok(Adventure::on(portals, Terrain::Journey(terrain), chapters, Some(journey)))
    }

    fn on(
        portals: Vec<Portal>,
        terrain: Terrain,
        chapters: Vec<&'static Chapter>,
        journey: Option<Journey>,
    ) -> Adventure {
        let mut adventure = Adventure {
            chapters,
            portals,
            overworld: Overworld::new(terrain),
            progress: Progress { relaxed: journey.is_some(), ..Progress::default() },
            journey,
            attempts: BTreeMap::new(),
            inside: None,
            wild_rooms: BTreeMap::new(),
        };
        adventure.look_around();
        adventure
    }

    pub fn world_id(&self) -> WorldId {
        self.overworld.world.terrain().id()
    }

    pub fn seed(&self) -> u64 {
        self.world_id().seed
    }

    /// The room that the player is in.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempts.get(self.inside.as_ref()?)
    }

    /// The unsolved place that the player is in.
    pub fn visit(&self) -> Option<&Visit> {
        self.journey.as_ref()?.visit()
    }

    /// The room or the unsolved place that the player is in.
    pub fn puzzle(&self) -> Option<&Attempt> {
        self.attempt().or(self.visit().map(|visit| &visit.attempt))
    }

    pub fn puzzle_id(&self) -> Option<&RoomId> {
        let place = || Some(&self.journey.as_ref()?.place(self.visit()?.place).entry.id);
        self.inside.as_ref().or_else(place)
    }

    /// The player's record in a room or a place.
    pub fn record(&self, id: &RoomId) -> &RoomRecord {
        self.progress.places.get(id).unwrap_or_else(|| self.progress.room(id))
    }

    /// The board that the player is on: a room's, or the overworld.
    pub fn playfield(&self) -> &dyn Playfield {
        self.attempt().map_or(&self.overworld.world, |attempt| &attempt.state().board)
    }

    /// What the player's move would do there.
    pub fn resolve(&self, mv: Move) -> Result<Step, Illegal> {
        match (self.attempt(), self.visit()) {
            (Some(attempt), _) => attempt.state().resolve(attempt.room(), mv),
            (_, Some(visit)) if visit.leads_out(mv) => self.resolve_exit(visit, mv),
            (_, Some(visit)) => visit.resolve(mv),
            (None, None) => self.overworld.resolve(mv, self.progress.push_limit),
        }
    }

    /// The movement mode in force, which a room or a place may overrule.
    pub fn mode(&self) -> Mode {
        self.puzzle().map_or(self.progress.mode, |attempt| attempt.mode(self.progress.mode))
    }

    pub fn points(&self) -> i64 {
        self.progress.banked + self.overworld.points()
    }

    /// Names the overworld's state, and that of the room if the player is in one.
    pub fn hash(&self) -> u64 {
        self.overworld.world.hash() ^ self.attempt().map_or(0, |it| it.state().board.hash())
    }

    pub fn has_ended(&self) -> bool {
        self.ending_id().is_some_and(|id| self.record(&id).won)
    }

    /// Whether every built-in room and place is won.
    pub fn is_complete(&self) -> bool {
        let mut places = self.journey.iter().flat_map(Journey::places);
        self.portals.iter().all(|&it| self.record_of(it).won)
            && places.all(|it| self.record(&it.entry.id).won)
    }

    /// A command that is denied changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Events, Denial> {
        let was_alive = self.playfield().player_value().is_some();
        let events = match (command, self.inside.clone()) {
            (Command::Learn(tip), _) => {
                self.progress.learnt.insert((*tip).into());
                Vec::new()
            }
            (Command::ToggleMode, _) => {
                self.progress.mode = self.progress.mode.toggled();
                Vec::new()
            }
            (Command::ToggleRelaxed, _) => {
                self.progress.relaxed ^= true;
                Vec::new()
            }
            (Command::BuyPushLimit, _) => self.buy_push_limit()?,
            (
                Command::BuyChart(_)
                | Command::BuySolution
                | Command::BuySolutionOf(_)
                | Command::BuyMove,
                _,
            ) => {
                self.buy(command)?;
                Vec::new()
            }
            (_, Some(id)) => self.apply_in_room(&id, command)?,
            (Command::Undo, None) => self.overworld.undo(self.mode())?,
            (Command::Redo, None) => self.overworld.redo(self.mode())?,
            (_, None) if self.visit().is_some() => self.apply_in_place(command)?,
            (_, None) => self.apply_outside(command)?,
        };
        self.read_notes();
        self.update_stats(command, was_alive);
        self.look_around();
        Ok(events)
    }

    /// Brings the Journey's places into line with the turns in effect.
    pub fn read_notes(&mut self) {
        if let Some(journey) = &mut self.journey {
            journey.read(self.overworld.notes());
            journey.raise_push_limit(self.progress.push_limit);
        }
    }

    /// The room or the place whose win is the ending.
    fn ending_id(&self) -> Option<RoomId> {
        match &self.journey {
            Some(journey) => journey.summit().map(|place| journey.place(place).entry.id.clone()),
            None => Some(self.summit().id()),
        }
    }

    fn record_mut(&mut self, id: &RoomId) -> &mut RoomRecord {
        if self.is_place(id) {
            self.progress.places.entry(id.clone()).or_default()
        } else {
            self.progress.room_mut(id)
        }
    }

    fn is_place(&self, id: &RoomId) -> bool {
        self.journey.iter().flat_map(Journey::places).any(|place| place.entry.id == *id)
    }

    fn update_stats(&mut self, command: &Command, was_alive: bool) {
        let is_move = matches!(command, Command::Move(_) | Command::Repeat(_));
        let is_play = is_move || matches!(command, Command::Hostiles(_));
        let is_consumed = is_play && was_alive && self.playfield().player_value().is_none();
        self.progress.moves += u64::from(is_move);
        self.progress.stats.consumed += u64::from(is_consumed);
        self.progress.stats.undos += u64::from(*command == Command::Undo);
    }

    fn look_around(&mut self) {
        let sight = if self.journey.is_some() { JOURNEY_SIGHT } else { OPEN_COUNTRY_SIGHT };
        self.progress.explored.reveal(Area::around(self.overworld.world.player_pos(), sight));
    }
}
