//! The official solution, played on a copy of the room so that the player's position is untouched.

use std::sync::Arc;

use crate::grid::Change;
use crate::room::{Room, RoomError, RoomState, check_solution};
use crate::rules::Move;

/// Seconds between moves, and before the first and after the last.
const PACE: f32 = 0.42;
const PAUSE: f32 = 1.0;

pub struct Playback {
    pub room: Arc<Room>,
    pub state: RoomState,
    pub moves: Vec<Move>,
    pub played: usize,
    wait: f32,
}

pub enum Cue {
    Wait,
    Moved(Move, Vec<Change>),
    End,
}

impl Playback {
    pub fn new(room: Arc<Room>) -> Result<Playback, RoomError> {
        let moves = check_solution(&room)?.moves.clone();
        Ok(Playback { state: RoomState::new(&room), room, moves, played: 0, wait: PAUSE })
    }

    pub fn update(&mut self, seconds: f32) -> Cue {
        self.wait -= seconds;
        if self.wait > 0.0 {
            return Cue::Wait;
        }
        let Some(&mv) = self.moves.get(self.played) else { return Cue::End };
        self.played += 1;
        self.wait = if self.played == self.moves.len() { PAUSE } else { PACE };
        self.state.play_turn(&self.room, mv).map_or(Cue::End, |changes| Cue::Moved(mv, changes))
    }
}
