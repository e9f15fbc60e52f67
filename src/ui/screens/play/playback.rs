//! A solution, played on a copy of the room so that the player's position is untouched.

use std::sync::Arc;

use crate::game::{Attempt, Command, Event, Events, Mode};
use crate::grid::{Board, Change, Grid, Placement, Playfield};
use crate::room::Room;
use crate::rules::Move;
use crate::words::facts;
use crate::world::World;

/// Seconds between moves, and before the first and after the last.
const PACE: f32 = 0.42;
const PAUSE: f32 = 1.0;
/// Cells round a place that are copied, enough to fill a wide screen.
const SETTING_MARGIN: i32 = 40;
const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Watched {
    Solution,
    BestRun,
}

pub struct Playback {
    pub attempt: Attempt,
    /// For a place: where it lies, and a copy of the land round it that follows the moves.
    pub setting: Option<(Placement, Board)>,
    watched: Watched,
    pub moves: Vec<Move>,
    /// An index into [`SPEEDS`].
    speed: usize,
    pub is_paused: bool,
    wait: f32,
}

impl Playback {
    pub fn new(watched: Watched, room: Arc<Room>, moves: Vec<Move>) -> Playback {
        Playback {
            attempt: Attempt::new(room),
            setting: None,
            watched,
            moves,
            speed: 1,
            is_paused: false,
            wait: PAUSE,
        }
    }

    /// Shows it where the place lies in the world, turned as it is there.
    pub fn set_in(mut self, world: &World, placement: Placement) -> Playback {
        let start = &self.attempt.room().start;
        let area = placement.area_to_world(start.area());
        let land = world.survey(area.grown(SETTING_MARGIN)).mapped(|pos, mut cell| {
            // A zone's walls may be cliffs, which are pieces.
            if area.contains(pos) && !start.cell(placement.pos_to_local(pos)).floor.is_solid() {
                cell.piece = start.cell(placement.pos_to_local(pos)).piece;
            }
            cell
        });
        self.setting = Some((placement, land));
        self
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// Lets time pass. Returns whether the next step is due.
    pub fn is_due_after(&mut self, seconds: f32) -> bool {
        if !self.is_paused {
            self.wait -= seconds * SPEEDS[self.speed];
        }
        !self.is_paused && self.wait <= 0.0
    }

    pub fn next_move(&self) -> Option<Move> {
        self.moves.get(self.played()).copied()
    }

    /// Makes the next move, or takes back the last. `None` if there is no such move.
    pub fn step(&mut self, is_forwards: bool) -> Option<Events> {
        let command = if is_forwards { Command::Move(self.next_move()?) } else { Command::Undo };
        let mut events = self.attempt.apply(&command, Mode::Snap).ok()?;
        let is_over = self.played() == self.moves.len();
        self.wait = if is_over { PAUSE * SPEEDS[self.speed] } else { PACE };
        events.retain(|event| *event != Event::Landed);
        if let Some((placement, land)) = &mut self.setting {
            let placed = |changes: &[Change]| {
                changes.iter().map(|&it| placement.change_to_world(it)).collect()
            };
            for event in &mut events {
                match event {
                    Event::Changed(changes) => {
                        *changes = placed(changes);
                        land.apply_all(changes);
                    }
                    Event::Undone(changes) => {
                        *changes = placed(changes);
                        land.take_back(changes);
                    }
                    _ => {}
                }
            }
        }
        Some(events)
    }

    pub fn played(&self) -> usize {
        self.attempt.run().moves as usize
    }

    pub fn caption(&self) -> String {
        let pace = if self.is_paused {
            say!("playback-paused")
        } else {
            format!("{}×", SPEEDS[self.speed])
        };
        let (played, all) = (self.played(), self.moves.len());
        let progress = match self.watched {
            Watched::Solution => say!("playback-solution", played, all),
            Watched::BestRun => say!("playback-best-run", played, all),
        };
        facts([progress, pace])
    }
}
