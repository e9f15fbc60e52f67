//! Who plays one side of a versus match.

use crate::classic::Board;
use crate::classic::ai::{Skill, best_move};
use crate::grid::Dir;
use crate::worker::LatestJob;

/// Its name in small letters chooses among a message's variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Seat {
    Person,
    Easy,
    Normal,
    Hard,
}

impl Seat {
    /// The AI's skill, and its seconds a move.
    fn ai(self) -> Option<(Skill, f32)> {
        match self {
            Seat::Person => None,
            Seat::Easy => Some((Skill { budget: 0, danger: 0.0 }, 1.1)),
            Seat::Normal => Some((Skill { budget: 10, danger: 0.2 }, 0.6)),
            Seat::Hard => Some((Skill { budget: 3000, danger: 0.4 }, 0.3)),
        }
    }
}

pub struct Opponent {
    job: LatestJob<(Board, Skill), Option<Dir>>,
    skill: Skill,
    pace: f32,
    waited: f32,
}

impl Opponent {
    /// `None` for a person.
    pub fn in_seat(seat: Seat) -> Option<Opponent> {
        let (skill, pace) = seat.ai()?;
        let job = LatestJob::new(async |(board, skill)| best_move(&board, skill).await);
        Some(Opponent { job, skill, pace, waited: 0.0 })
    }

    /// It thinks only once its move is due, so that it sees every attack up to then.
    pub fn update(&mut self, board: &Board, seconds: f32) -> Option<Dir> {
        self.waited += seconds;
        if self.waited >= self.pace && !self.job.is_busy() {
            self.waited = 0.0;
            self.job.submit((board.clone(), self.skill));
        }
        self.job.poll().flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::versus::{Match, Outcome};
    use crate::slices::Finish;

    fn first_wins(seats: [Seat; 2], seed: u64) -> bool {
        let (mut game, ais) = (Match::new(seed), seats.map(|seat| seat.ai().unwrap()));
        let mut due = ais.map(|(_, pace)| pace);
        while game.outcome().is_none() {
            let player = usize::from(due[1] < due[0]);
            let (skill, pace) = ais[player];
            due[player] += pace;
            best_move(&game.sides[player].position.board, skill)
                .finish()
                .map(|dir| game.play(player, dir));
        }
        game.outcome() == Some(Outcome::Winner(0))
    }

    #[test]
    fn each_level_wins_at_least_two_in_three_against_the_one_below() {
        for seats in [[Seat::Hard, Seat::Normal], [Seat::Normal, Seat::Easy]] {
            let wins = (1000..1045).filter(|&seed| first_wins(seats, seed)).count();
            assert!(wins >= 30, "{seats:?}: {wins} of 45");
        }
    }
}
