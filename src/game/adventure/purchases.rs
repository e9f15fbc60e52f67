//! What points buy. A purchase is never undone.

use super::Adventure;
use crate::content::RoomId;
use crate::game::{Command, Denial, Events};
use crate::grid::Playfield;
use crate::room::{Room, reward};
use crate::rules::MAX_PUSH_LIMIT;

/// A chart costs this percentage of what its land's rooms pay, so it stays a real choice however many
/// rooms the land has.
const CHART_PERCENT: i64 = 75;

impl Adventure {
    /// `None` at the top. The Journey asks more, as a limit of 2 or 3 opens vaults there.
    pub fn next_push_limit_price(&self) -> Option<i64> {
        let limit = self.progress.push_limit;
        (limit < MAX_PUSH_LIMIT).then(|| match self.journey {
            None => 128 << limit,
            Some(_) if limit == 1 => 1024,
            Some(_) => 1024 << limit,
        })
    }

    pub fn can_buy_push_limit(&self) -> bool {
        self.next_push_limit_price().is_some_and(|price| price <= self.points())
    }

    /// `None` if there is no such land, or all of it is on the map.
    pub fn chart_price(&self, land: usize) -> Option<i64> {
        let area = self.journey.as_ref()?.terrain.lands.get(land)?.area();
        let rewards: i64 = self.court_portals(land).map(|it| reward(it.difficulty())).sum();
        (!self.progress.explored.holds_all(area)).then_some(rewards * CHART_PERCENT / 100)
    }

    /// `None` outside a puzzle, and where the move from this position is already paid for.
    pub fn next_move_price(&self) -> Option<i64> {
        let is_paid = self.progress.learnt.contains(&self.position_name()?);
        self.puzzle().filter(|_| !is_paid).map(|attempt| attempt.room().move_price())
    }

    fn position_name(&self) -> Option<String> {
        let (id, state) = (self.puzzle_id()?, self.puzzle()?.state());
        Some(format!("move {id} {:x} {}", state.board.hash(), state.points))
    }

    /// It counts at once in the place that the player is in. Where the moves so far would have gone
    /// otherwise with it, the place starts again, by a turn that can be undone.
    pub(super) fn buy_push_limit(&mut self) -> Result<Events, Denial> {
        self.spend(self.next_push_limit_price().ok_or(Denial::TopPushLimit)?)?;
        self.progress.push_limit += 1;
        self.read_notes();
        let lags = self.journey.as_ref().zip(self.visit()).is_some_and(|(journey, visit)| {
            visit.lags_behind(&journey.place(visit.place).entry.room, self.progress.push_limit)
        });
        if lags { self.apply_in_place(&Command::Restart) } else { Ok(Vec::new()) }
    }

    pub(super) fn buy(&mut self, command: &Command) -> Result<(), Denial> {
        match *command {
            Command::BuyChart(land) => {
                self.spend(self.chart_price(land).ok_or(Denial::AlreadyCharted)?)?;
                if let Some(journey) = &self.journey {
                    self.progress.explored.reveal(journey.terrain.lands[land].area());
                }
            }
            Command::BuySolutionOf(ref id) => self.buy_solution(id, &*self.playable(id)?)?,
            _ => {
                let (id, attempt) = self.puzzle_id().zip(self.puzzle()).ok_or(Denial::NotInRoom)?;
                let (id, room) = (id.clone(), attempt.room().clone());
                if *command == Command::BuyMove {
                    self.spend(self.next_move_price().unwrap_or(0))?;
                    self.progress.learnt.extend(self.position_name());
                    self.record_mut(&id).move_bought = true;
                } else {
                    self.buy_solution(&id, &room)?;
                }
            }
        }
        Ok(())
    }

    fn buy_solution(&mut self, id: &RoomId, room: &Room) -> Result<(), Denial> {
        if let Some(price) = self.record(id).solution_price(room) {
            self.spend(price)?;
            self.record_mut(id).solution_bought = true;
        }
        Ok(())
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
