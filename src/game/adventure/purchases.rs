//! What points buy. A purchase is never undone.

use super::Adventure;
use crate::content::RoomId;
use crate::game::{Command, Denial, Events, Position, Purchase};
use crate::grid::Playfield;
use crate::room::{Room, reward};

/// A chart costs this percentage of what its land's rooms pay, so it stays a real choice however many
/// rooms the land has.
const CHART_PERCENT: i64 = 75;

impl Adventure {
    /// `None` at the top.
    pub fn next_push_limit_price(&self) -> Option<i64> {
        self.rules.push_limit_prices.get(usize::from(self.progress.push_limit) - 1).copied()
    }

    pub fn can_buy_push_limit(&self) -> bool {
        self.next_push_limit_price().is_some_and(|price| price <= self.points())
    }

    /// `None` if there is no such land, or all of it is on the map.
    pub fn chart_price(&self, land: usize) -> Option<i64> {
        let area = self.terrain().lands().get(land)?.area;
        let rewards: i64 = self.court_portals(land).map(|it| reward(it.difficulty())).sum();
        (rewards > 0 && !self.progress.explored.holds_all(area))
            .then_some(rewards * CHART_PERCENT / 100)
    }

    /// `None` outside a puzzle, and where the move from this position is already paid for.
    pub fn next_move_price(&self) -> Option<i64> {
        let is_paid = self.progress.bought_moves.contains(&self.position()?);
        self.puzzle().filter(|_| !is_paid).map(|attempt| attempt.room().move_price())
    }

    fn position(&self) -> Option<Position> {
        let (puzzle, state) = (self.puzzle_id()?.clone(), self.puzzle()?.state());
        Some(Position { puzzle, hash: state.board.hash(), points: state.points })
    }

    pub(super) fn buy(&mut self, purchase: &Purchase) -> Result<Events, Denial> {
        match *purchase {
            // A zone pays nothing and must be crossed, so its help is free.
            Purchase::Solution | Purchase::Move if self.zone().is_some() => {}
            Purchase::PushLimit => return self.buy_push_limit(),
            Purchase::Chart(land) => {
                self.spend(self.chart_price(land).ok_or(Denial::AlreadyCharted)?)?;
                self.progress.explored.reveal(self.terrain().lands()[land].area);
            }
            Purchase::Solution => {
                let (id, attempt) = self.puzzle_id().zip(self.puzzle()).ok_or(Denial::NotInRoom)?;
                self.buy_solution(&id.clone(), &attempt.room().clone())?;
            }
            Purchase::SolutionOf(ref id) => self.buy_solution(id, &*self.playable(id)?)?,
            Purchase::Move => {
                let position = self.position().ok_or(Denial::NotInRoom)?;
                self.spend(self.next_move_price().unwrap_or(0))?;
                self.record_mut(&position.puzzle).move_bought = true;
                self.progress.bought_moves.insert(position);
            }
        }
        Ok(Vec::new())
    }

    /// It counts at once in the place that the player is in. Where the moves so far would have gone
    /// otherwise with it, the place starts again, by a turn that can be undone.
    fn buy_push_limit(&mut self) -> Result<Events, Denial> {
        self.spend(self.next_push_limit_price().ok_or(Denial::TopPushLimit)?)?;
        self.progress.push_limit += 1;
        self.places.raise_push_limit(self.progress.push_limit);
        let lags = self.visit().is_some_and(|it| it.lags_behind(self.progress.push_limit));
        if lags { self.apply_in_place(&Command::Restart) } else { Ok(Vec::new()) }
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
