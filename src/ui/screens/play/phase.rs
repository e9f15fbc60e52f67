//! What the play screen is doing, and so which board it shows.

use super::game::Game;
use super::lookback::Lookback;
use super::map::Map;
use super::playback::Playback;
use crate::game::Victory;
use crate::game::places::Shortfall;
use crate::grid::{Area, Cell, Piece, Placement, Playfield, Pos, Value};
use crate::room::{Room, RoomState, Status};
use crate::rules::kin::Bond;
use crate::rules::{MoveKind, enters_rock};

pub enum Phase {
    Live,
    Map(Map),
    Playback(Box<Playback>),
    Ending(Box<Lookback>),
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
    pub place: Option<ShownPlace<'a>>,
    pub playfield: &'a dyn Playfield,
}

/// A place that is being played. Its room and state are in its file's directions.
#[derive(Clone, Copy)]
pub struct ShownPlace<'a> {
    pub room: &'a Room,
    pub state: &'a RoomState,
    pub placement: Placement,
    pub shortfall: Option<&'a Shortfall>,
}

impl ShownPlace<'_> {
    pub fn area(&self) -> Area {
        self.placement.area_to_world(self.room.start.area())
    }
}

impl Phase {
    pub fn shown<'a>(&'a self, game: &'a Game) -> Shown<'a> {
        if let Phase::Playback(playback) = self
            && let Some((placement, land)) = &playback.setting
        {
            let (room, state) = (playback.attempt.room(), playback.attempt.state());
            let place = ShownPlace { room, state, placement: *placement, shortfall: None };
            return Shown { room: None, place: Some(place), playfield: land };
        }
        let place = game.visit().filter(|_| !self.is_won()).map(|visit| ShownPlace {
            room: visit.attempt.room(),
            state: visit.attempt.state(),
            placement: visit.placement,
            shortfall: visit.shortfall.as_ref(),
        });
        let room = match self {
            Phase::Won { victory, .. } => Some((&*victory.room, &victory.state)),
            Phase::Playback(playback) => {
                Some((&**playback.attempt.room(), playback.attempt.state()))
            }
            Phase::Live | Phase::Map(_) | Phase::Ending(_) => {
                game.attempt().map(|it| (&**it.room(), it.state()))
            }
        };
        Shown { room, place, playfield: room.map_or(game.playfield(), |(_, state)| &state.board) }
    }

    /// Whether even an unbound key is for it, and none is for the menus.
    pub fn takes_every_key(&self) -> bool {
        match self {
            Phase::Live | Phase::Map(_) => false,
            Phase::Playback(_) | Phase::Ending(_) => true,
            Phase::Won { victory, .. } => victory.is_ending,
        }
    }

    pub fn is_map(&self) -> bool {
        matches!(self, Phase::Map(_))
    }

    pub fn is_ending(&self) -> bool {
        matches!(self, Phase::Ending(_))
    }

    pub fn is_playback(&self) -> bool {
        matches!(self, Phase::Playback(_))
    }

    pub fn is_won(&self) -> bool {
        matches!(self, Phase::Won { .. })
    }
}

impl<'a> Shown<'a> {
    /// The room or the place.
    pub fn puzzle(&self) -> Option<(&'a Room, &'a RoomState)> {
        self.room.or(self.place.map(|place| (place.room, place.state)))
    }

    /// From the cells of that room or place to those of the playfield.
    pub fn placement(&self) -> Placement {
        self.place.map_or(Placement::UNTURNED, |place| place.placement)
    }

    /// The player's value, in a room or a place in which that makes tiles kin.
    pub fn value_of_kin(&self) -> Option<Value> {
        self.playfield.player_value().filter(|_| self.puzzle().is_some_and(|(room, _)| room.kin))
    }

    /// What ties the tile on this cell of the playfield to the player. Kin end at a place's walls.
    pub fn bond_at(&self, pos: Pos) -> Option<Bond> {
        let player =
            self.value_of_kin().filter(|_| self.place.is_none_or(|it| it.area().contains(pos)));
        Bond::of(self.playfield.cell(pos), player?)
    }

    /// Whether the cell holds rock that the player could slide or split into, were it next to it.
    pub fn opens_to_player(&self, cell: Cell) -> bool {
        let (Some(rock), Some(whole)) = (cell.piece, self.playfield.player_value()) else {
            return false;
        };
        let enters = |(kind, value): (MoveKind, Option<Value>)| {
            self.puzzle().is_none_or(|(room, _)| room.allow.contains(&kind))
                && value.is_some_and(|it| enters_rock(Piece::Player(it), rock))
        };
        cell.is_rock()
            && [(MoveKind::Slide, Some(whole)), (MoveKind::Split, whole.halved())]
                .into_iter()
                .any(enters)
    }

    pub fn is_won(&self) -> bool {
        self.puzzle().is_some_and(|(_, state)| state.status == Status::Won)
    }
}
