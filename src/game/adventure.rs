//! The whole game: the overworld, the rooms behind its portals, and the points between them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{
    Attempt, Command, Denial, Event, Events, Overworld, Portal, PortalTarget, Progress, Victory,
};
use crate::content::{Catalogue, Pack, RoomId};
use crate::grid::{Playfield, Pos, Value};
use crate::room::{Illegal, Room, Status};
use crate::rules::{Move, Step};
use crate::world::{Terrain, WorldId, WorldVersion};

/// The fields are public so that `save` can store and restore them. Play goes through [`Self::apply`].
pub struct Adventure {
    pub pack: &'static Pack,
    /// The portals of the pack's rooms, in order.
    pub portals: Vec<Portal>,
    pub overworld: Overworld,
    pub progress: Progress,
    /// Rooms entered and not yet won, by id.
    pub attempts: BTreeMap<RoomId, Attempt>,
    /// The id of the room that the player is in.
    pub inside: Option<RoomId>,
    /// Every generated room that was entered, by id, so that a later generator cannot change it.
    pub wild_rooms: BTreeMap<RoomId, Arc<Room>>,
}

impl Adventure {
    pub fn new(world: WorldId, catalogue: &'static Catalogue) -> Adventure {
        let (terrain, pack) = match world.version {
            WorldVersion::OpenCountry => {
                (Terrain::open_country(world.seed), catalogue.pack("open-country"))
            }
        };
        Adventure {
            pack,
            portals: Portal::fill_slots(&terrain, pack),
            overworld: Overworld::new(terrain),
            progress: Progress::default(),
            attempts: BTreeMap::new(),
            inside: None,
            wild_rooms: BTreeMap::new(),
        }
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

    /// The board that the player is on: a room's, or the overworld.
    pub fn playfield(&self) -> &dyn Playfield {
        self.attempt().map_or(&self.overworld.world, |attempt| &attempt.state().board)
    }

    /// What the player's move would do there.
    pub fn resolve(&self, mv: Move) -> Result<Step, Illegal> {
        match self.attempt() {
            Some(attempt) => attempt.state().resolve(attempt.room(), mv),
            None => self.overworld.resolve(mv, self.progress.push_limit),
        }
    }

    pub fn points(&self) -> i64 {
        self.progress.banked + self.overworld.chest_points()
    }

    /// Names the overworld's state, and that of the room if the player is in one.
    pub fn hash(&self) -> u64 {
        self.overworld.world.hash() ^ self.attempt().map_or(0, |it| it.state().board.hash())
    }

    pub fn can_buy_push_limit(&self) -> bool {
        self.progress.next_push_limit_price().is_some_and(|price| price <= self.points())
    }

    pub fn has_ended(&self) -> bool {
        self.record_of(self.summit()).won
    }

    /// A command that is denied changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Events, Denial> {
        let was_alive = self.playfield().player_value().is_some();
        let events = match command {
            Command::Learn(tip) => {
                self.progress.learnt.insert((*tip).into());
                Vec::new()
            }
            Command::ToggleMode => {
                self.progress.mode = self.progress.mode.toggled();
                Vec::new()
            }
            Command::ToggleRelaxed => {
                self.progress.relaxed ^= true;
                Vec::new()
            }
            Command::BuyPushLimit => {
                self.spend(self.progress.next_push_limit_price().ok_or(Denial::TopPushLimit)?)?;
                self.progress.push_limit += 1;
                Vec::new()
            }
            _ => match self.inside.clone() {
                Some(id) => self.apply_in_room(&id, command)?,
                None => self.apply_outside(command)?,
            },
        };
        self.update_stats(command, was_alive);
        Ok(events)
    }

    fn update_stats(&mut self, command: &Command, was_alive: bool) {
        let is_move = matches!(command, Command::Move(_) | Command::Repeat(_));
        let is_play = is_move || matches!(command, Command::Hostiles(_));
        let is_consumed = is_play && was_alive && self.playfield().player_value().is_none();
        self.progress.moves += u64::from(is_move);
        self.progress.stats.consumed += u64::from(is_consumed);
        self.progress.stats.undos += u64::from(*command == Command::Undo);
        self.progress.explored.look_around(self.overworld.world.player_pos());
    }

    fn apply_outside(&mut self, command: &Command) -> Result<Events, Denial> {
        match *command {
            Command::Repeat(mv) if self.is_fatal(mv) => Err(Denial::Fatal),
            Command::Move(mv) | Command::Repeat(mv) => self.walk(mv),
            Command::Undo => self.overworld.undo(self.progress.mode),
            Command::Redo => self.overworld.redo(self.progress.mode),
            Command::Revert => self.overworld.teleport(self.progress.recall_point, Value::TWO),
            Command::Travel(goal) => self.travel(goal),
            Command::Enter => {
                Ok(vec![self.enter(self.portal_underfoot().ok_or(Denial::NoPortal)?)?])
            }
            Command::EnterWild(ref room) => {
                let is_wild = |it: &Portal| it.wild_room().is_some();
                let portal = self.portal_underfoot().filter(is_wild).ok_or(Denial::NoPortal)?;
                self.wild_rooms.entry(portal.id()).or_insert_with(|| room.clone());
                Ok(vec![self.enter(portal)?])
            }
            Command::Hostiles(ref intents) => Ok(self.overworld.move_hostiles(intents)),
            _ => Err(Denial::NotInRoom),
        }
    }

    fn apply_in_room(&mut self, id: &RoomId, command: &Command) -> Result<Events, Denial> {
        let attempt = self.attempts.get_mut(id).ok_or(Denial::NotInRoom)?;
        let room = attempt.room().clone();
        match command {
            Command::Leave => {
                self.inside = None;
                Ok(vec![Event::Left])
            }
            Command::BuySolution => {
                if !self.progress.room(id).solution_bought {
                    self.spend(room.solution_price())?;
                    self.progress.room_mut(id).solution_bought = true;
                }
                Ok(Vec::new())
            }
            Command::BuyMove => {
                self.spend(room.move_price())?;
                self.progress.room_mut(id).move_bought = true;
                Ok(Vec::new())
            }
            _ => {
                let mut events = attempt.apply(command, self.progress.mode)?;
                if attempt.state().status == Status::Won {
                    let (state, run) = (attempt.state().clone(), attempt.moves());

                    let payout = self.progress.pay_win(id, &room, run, state.points);
                    let is_ending = *id == self.summit().id();
                    events.push(Event::Won(Box::new(Victory { room, state, payout, is_ending })));
                    self.attempts.remove(id);
                    self.inside = None;
                }
                Ok(events)
            }
        }
    }

    fn is_fatal(&self, mv: Move) -> bool {
        // Relaxed hostiles answer every move, so there is no running past one.
        self.resolve(mv).is_ok_and(|step| {
            step.consumes_player()
                || (self.progress.relaxed && self.overworld.invites_strike(&step))
        })
    }

    fn walk(&mut self, mv: Move) -> Result<Events, Denial> {
        let step = self.resolve(mv)?;
        let mut events = self.overworld.take(&step);
        if !step.consumes_player() && self.overworld.world.floor_under_player().is_landmark() {
            self.progress.visit(step.destination());
            let unsolved = self.portal_underfoot().filter(|&portal| !self.record_of(portal).won);
            events
                .push(unsolved.and_then(|portal| self.enter(portal).ok()).unwrap_or(Event::Landed));
        }
        Ok(events)
    }

    fn travel(&mut self, goal: Pos) -> Result<Events, Denial> {
        let value = self.overworld.world.player_value().ok_or(Illegal::Consumed)?;
        if !self.progress.visited.contains(&goal) {
            return Err(Denial::NotVisited);
        }
        self.overworld.teleport(goal, value).inspect(|_| self.progress.visit(goal))
    }

    fn enter(&mut self, portal: Portal) -> Result<Event, Denial> {
        self.check_open(portal)?;
        self.overworld.hold_hostiles();
        let id = portal.id();
        let room = match portal.target {
            PortalTarget::Room { entry, .. } => Some(&entry.room),
            PortalTarget::Wild(_) => self.wild_rooms.get(&id),
        };
        let Some(room) = room else { return Ok(Event::AwaitingRoom) };
        let attempt = self.attempts.entry(id.clone()).or_insert_with(|| Attempt::new(room.clone()));
        // Resuming is a revert, so that an undo brings back the position that was left. It is
        // denied only when the room already stands at its savepoint.
        _ = attempt.apply(&Command::Revert, self.progress.mode);
        self.inside = Some(id);
        Ok(Event::Entered)
    }

    fn spend(&mut self, price: i64) -> Result<(), Denial> {
        let balance = self.points();
        if balance < price {
            return Err(Denial::TooDear { price, balance });
        }
        self.progress.banked -= price;
        Ok(())
    }
}
