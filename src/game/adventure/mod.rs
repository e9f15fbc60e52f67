//! The whole game: the overworld, the rooms behind its portals, and the points between them.

mod beacons;
mod bounties;
mod continent;
#[cfg(test)]
mod continent_tests;
mod findings;
mod outside;
mod places;
mod portals;
mod purchases;
mod regrow;
mod rooms;
mod stored;
mod zones;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use findings::Finding;
pub use stored::Stored;
pub use zones::ZoneView;

use super::places::{Places, Roster, Visit};
use super::{
    Attempt, Command, Denial, Ending, Events, HostilePace, Mode, Overworld, Portal, Progress,
    RoomRecord, WorldRules,
};
use crate::content::{Catalogue, Pack, RoomId};
use crate::grid::{Area, Playfield};
use crate::room::{Illegal, Room};
use crate::rules::{Move, Step};
use crate::world::continent::Continent;
use crate::world::glades::Glades;
use crate::world::{Chunks, Terrain, World, WorldId, WorldVersion};

/// Play changes it only through [`Self::apply`].
pub struct Adventure {
    rules: &'static WorldRules,
    pack: &'static Pack,
    portals: Vec<Portal>,
    overworld: Overworld,
    places: Places,
    progress: Progress,
    /// Rooms entered and not yet won.
    attempts: BTreeMap<RoomId, Attempt>,
    inside: Option<RoomId>,
    /// They are kept, so that a later generator cannot change them.
    wild_rooms: BTreeMap<RoomId, Arc<Room>>,
    zone_view: Option<ZoneView>,
}

impl Adventure {
    pub fn new(WorldId { seed, version }: WorldId, catalogue: &'static Catalogue) -> Adventure {
        let pack = catalogue.pack(WorldRules::of(version).pack);
        let adventure = match version {
            WorldVersion::Continent => Continent::generate(seed, Catalogue::continent())
                .and_then(|it| Adventure::on(it, catalogue).map_err(|error| error.to_string())),
            WorldVersion::Glades => Adventure::in_glades(seed, Roster::of(pack), catalogue),
            WorldVersion::OpenCountry => {
                let terrain = Terrain::open_country(seed);
                let portals = portals::fill_slots(&terrain, pack);
                Ok(Adventure::of(terrain, portals, Roster { lands: Vec::new() }, catalogue))
            }
        };
        adventure.expect("the built-in worlds are tested")
    }

    /// A Journey of 0.2.0 at its start. It fails if the terrain has no room for these rooms and places.
    pub fn in_glades(
        seed: u64,
        roster: Roster,
        catalogue: &'static Catalogue,
    ) -> Result<Adventure, String> {
        let pack = catalogue.pack(WorldRules::of(WorldVersion::Glades).pack);
        let terrain = Box::new(Glades::new(seed, &roster.blueprint(pack))?);
        let portals = roster.portals(&terrain, pack);
        Ok(Adventure::of(Terrain::Glades(terrain), portals, roster, catalogue))
    }

    fn of(
        terrain: Terrain,
        portals: Vec<Portal>,
        roster: Roster,
        catalogue: &'static Catalogue,
    ) -> Adventure {
        let rules = WorldRules::of(terrain.id().version);
        let overworld = Overworld::new(terrain);
        let relaxed = rules.hostiles == HostilePace::TakeTurns;
        let mut adventure = Adventure {
            rules,
            pack: catalogue.pack(rules.pack),
            zone_view: None,
            portals,
            places: Places::new(overworld.world.terrain().clone(), roster),
            overworld,
            progress: Progress { push_limit: 1, relaxed, ..Progress::default() },
            attempts: BTreeMap::new(),
            inside: None,
            wild_rooms: BTreeMap::new(),
        };
        adventure.look_around();
        adventure
    }

    pub fn rules(&self) -> &'static WorldRules {
        self.rules
    }

    /// A world with lands has a chapter for each. Portals know them by their numbers.
    pub fn chapters(&self) -> usize {
        Some(self.terrain().lands().len()).filter(|&it| it > 0).unwrap_or(self.pack.chapters.len())
    }

    pub fn chapter_title(&self, chapter: usize) -> String {
        let land = self.terrain().lands().get(chapter);
        land.map_or_else(|| self.pack.chapters[chapter].title(), |it| it.title())
    }

    pub fn overworld(&self) -> &Overworld {
        &self.overworld
    }

    pub fn world(&self) -> &World {
        &self.overworld.world
    }

    pub fn terrain(&self) -> &Arc<Terrain> {
        self.world().terrain()
    }

    pub fn places(&self) -> &Places {
        &self.places
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The id of the room that the player is in.
    pub fn inside(&self) -> Option<&RoomId> {
        self.inside.as_ref()
    }

    /// What is cached makes no difference to play.
    pub fn chunks_mut(&mut self) -> &mut Chunks {
        &mut self.overworld.world.chunks
    }

    /// Stops the hostiles' clock until the player's next move.
    pub fn hold_hostiles(&mut self) {
        self.overworld.hold_hostiles();
    }

    /// Adds to the time played, which the ending shows.
    pub fn count_time(&mut self, seconds: f32) {
        self.progress.stats.milliseconds += (seconds * 1000.0).round() as u64;
    }

    pub fn world_id(&self) -> WorldId {
        self.terrain().id()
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
        self.places.visit()
    }

    /// The room or the unsolved place that the player is in.
    pub fn puzzle(&self) -> Option<&Attempt> {
        self.attempt().or(self.visit().map(|visit| &visit.attempt))
    }

    pub fn puzzle_id(&self) -> Option<&RoomId> {
        self.inside().or(self.visit().map(|visit| &visit.entry.id))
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
        let outside = match self.zone() {
            Some(zone) if zone.room.kin => Mode::Snap,
            _ => self.progress.mode,
        };
        self.puzzle().map_or(outside, |attempt| attempt.mode(self.progress.mode))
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
        self.portals.iter().all(|&it| self.record_of(it).won)
            && self.places.all().all(|it| self.record(&it.entry.id).won)
    }

    /// A command that is denied changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Events, Denial> {
        let was_alive = self.playfield().player_value().is_some();
        let events = match (command, self.inside.clone()) {
            (Command::RetireTip(tip), _) => {
                self.progress.retired_tips.insert((*tip).into());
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
            (Command::Buy(purchase), _) => self.buy(purchase)?,
            (_, Some(id)) => self.apply_in_room(&id, command)?,
            (Command::Undo, None) => self.retrace(Overworld::undo, Overworld::redo)?,
            (Command::Redo, None) => self.retrace(Overworld::redo, Overworld::undo)?,
            (_, None) if self.visit().is_some() => self.apply_in_place(command)?,
            (_, None) => self.apply_outside(command)?,
        };
        self.places.raise_push_limit(self.progress.push_limit);
        self.update_stats(command, was_alive);
        self.look_around();
        Ok(events)
    }

    /// Undoes or redoes turns, and has the places follow. A forged save can hold notes that cannot
    /// be played, and then `back` returns to where they could.
    fn retrace(&mut self, go: Retrace, back: Retrace) -> Result<Events, Denial> {
        let (mode, notes) = (self.mode(), self.overworld.notes().len());
        let events = go(&mut self.overworld, mode)?;
        if self.overworld.notes().len() != notes
            && self.places.reread(self.overworld.notes()).is_err()
        {
            back(&mut self.overworld, mode)?;
            return Err(Denial::DamagedHistory);
        }
        Ok(events)
    }

    /// The room or the place whose win is the ending.
    fn ending_id(&self) -> Option<RoomId> {
        match self.rules.ending {
            Ending::SummitRoom => Some(self.summit().id()),
            Ending::SummitPlace => self.places.summit().map(|it| it.entry.id.clone()),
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
        self.places.all().any(|place| place.entry.id == *id)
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
        self.progress.explored.reveal(Area::around(self.world().player_pos(), self.rules.sight));
        self.zone_view = self.view_zone();
    }
}

type Retrace = fn(&mut Overworld, Mode) -> Result<Events, Denial>;

/// Tests and benchmarks set a scene without playing up to it.
#[cfg(any(test, feature = "unstable-internals"))]
impl Adventure {
    pub fn overworld_mut(&mut self) -> &mut Overworld {
        &mut self.overworld
    }

    pub fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.values()
    }

    pub fn progress_mut(&mut self) -> &mut Progress {
        &mut self.progress
    }
}
