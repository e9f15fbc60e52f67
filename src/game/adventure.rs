//! The whole game: the overworld, the rooms behind its portals, and the points between them.

use std::collections::BTreeMap;

use super::campaign::{self, Entry};
use super::{Attempt, Command, Denial, Event, Events, Overworld, Progress, Victory};
use crate::grid::{Floor, Grid, Pos, Stage, Value};
use crate::room::{Illegal, Status};
use crate::rules::{Move, Step};

/// Open to `save`, which takes it apart and puts it together. Play goes through [`Self::apply`].
pub struct Adventure {
    pub overworld: Overworld,
    pub progress: Progress,
    /// Rooms entered and not yet won, by id.
    pub attempts: BTreeMap<String, Attempt>,
    /// The id of the room that the player is in.
    pub inside: Option<String>,
}

impl Adventure {
    pub fn new(seed: u64) -> Adventure {
        Adventure {
            overworld: Overworld::new(seed),
            progress: Progress::default(),
            attempts: BTreeMap::new(),
            inside: None,
        }
    }

    pub fn seed(&self) -> u64 {
        self.overworld.world.terrain().seed()
    }

    /// The room that the player is in.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempts.get(self.inside.as_ref()?)
    }

    /// The board that the player is on: a room's, or the overworld.
    pub fn stage(&self) -> &dyn Stage {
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

    /// The room behind the overworld's cell, if that is a portal.
    pub fn room_at(&self, pos: Pos) -> Option<&'static Entry> {
        let world = &self.overworld.world;
        (world.cell(pos).floor == Floor::Portal)
            .then(|| &campaign::rooms()[world.terrain().room_behind(pos)])
    }

    pub fn is_won_at(&self, portal: Pos) -> bool {
        self.room_at(portal).is_some_and(|entry| self.progress.room(entry.id).won)
    }

    /// The portal of the first room that is not yet won.
    pub fn next_portal(&self) -> Option<Pos> {
        let portals = self.overworld.world.terrain().campaign_portals();
        let next = campaign::rooms().iter().position(|entry| !self.progress.room(entry.id).won);
        next.map(|index| portals[index])
    }

    /// A command that is denied changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<Events, Denial> {
        let events = match command {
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
        self.progress.moves += u64::from(matches!(command, Command::Move(_) | Command::Repeat(_)));
        Ok(events)
    }

    fn apply_outside(&mut self, command: &Command) -> Result<Events, Denial> {
        match *command {
            Command::Repeat(mv) if self.is_fatal(mv) => Err(Denial::Fatal),
            Command::Move(mv) | Command::Repeat(mv) => self.walk(mv),
            Command::Undo => self.overworld.undo(self.progress.mode),
            Command::Redo => self.overworld.redo(self.progress.mode),
            Command::Revert => self.overworld.teleport(self.progress.anchor, Value::TWO),
            Command::Travel(goal) => self.travel(goal),
            Command::Enter => Ok(vec![self.enter(self.room_underfoot().ok_or(Denial::NoPortal)?)]),
            Command::Hostiles(ref intents) => Ok(self.overworld.move_hostiles(intents)),
            _ => Err(Denial::NotInRoom),
        }
    }

    fn apply_in_room(&mut self, id: &str, command: &Command) -> Result<Events, Denial> {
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
                    self.progress.rooms.entry(id.to_owned()).or_default().solution_bought = true;
                }
                Ok(Vec::new())
            }
            _ => {
                let mut events = attempt.apply(command, self.progress.mode)?;
                if attempt.state().status == Status::Won {
                    let payout = self.progress.pay_win(id, &room, attempt.run());
                    let state = attempt.state().clone();
                    events.push(Event::Won(Box::new(Victory { room, state, payout })));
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
            events.push(match self.room_underfoot() {
                Some(entry) if !self.progress.room(entry.id).won => self.enter(entry),
                _ => Event::Landed,
            });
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

    fn room_underfoot(&self) -> Option<&'static Entry> {
        self.overworld.world.player_value()?;
        self.room_at(self.overworld.world.player_pos())
    }

    fn enter(&mut self, entry: &Entry) -> Event {
        let fresh = || Attempt::new(entry.room.clone());
        let attempt = self.attempts.entry(entry.id.to_owned()).or_insert_with(fresh);
        // Resuming is a revert, so that an undo brings back the position that was left. It is
        // denied only when the room already stands at its savepoint.
        _ = attempt.apply(&Command::Revert, self.progress.mode);
        self.inside = Some(entry.id.to_owned());
        self.overworld.call_truce();
        Event::Entered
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
