//! What the play screen is doing, and so which board it shows.

use super::game::Game;
use super::map::Map;
use super::playback::Playback;
use crate::game::Victory;
use crate::grid::Playfield;
use crate::room::{Room, RoomState, Status};

pub enum Phase {
    Live,
    Map(Map),
    Playback(Box<Playback>),
    /// A room that was just won stays in view, though the game is back in the overworld.
    Won {
        victory: Box<Victory>,
        seconds_left: f32,
    },
}

/// The board in view. During a playback and just after a win, it is not the game's.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    /// `None` in the overworld.
    pub room: Option<(&'a Room, &'a RoomState)>,
    pub playfield: &'a dyn Playfield,
}

impl Phase {
    pub fn shown<'a>(&'a self, game: &'a Game) -> Shown<'a> {
        let room = match self {
            Phase::Won { victory, .. } => Some((&*victory.room, &victory.state)),
            Phase::Playback(playback) => {
                Some((&**playback.attempt.room(), playback.attempt.state()))
            }
            Phase::Live | Phase::Map(_) => game.attempt().map(|it| (&**it.room(), it.state())),
        };
        Shown { room, playfield: room.map_or(game.playfield(), |(_, state)| &state.board) }
    }

    pub fn is_map(&self) -> bool {
        matches!(self, Phase::Map(_))
    }

    pub fn is_playback(&self) -> bool {
        matches!(self, Phase::Playback(_))
    }

    pub fn is_won(&self) -> bool {
        matches!(self, Phase::Won { .. })
    }
}

impl Shown<'_> {
    pub fn is_won(&self) -> bool {
        self.room.is_some_and(|(_, state)| state.status == Status::Won)
    }
}
