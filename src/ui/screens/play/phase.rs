//! What the play screen is doing, and so which board it shows.

use rustc_hash::FxHashSet;

use super::game::Game;
use super::lookback::Lookback;
use super::map::Map;
use super::playback::Playback;
use crate::game::places::Shortfall;
use crate::game::{Victory, ZoneView};
use crate::grid::{Area, Cell, Change, Dir, Piece, Placement, Playfield, Pos, Value};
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
    /// The zone that the player stands in, which is part of the open world.
    pub zone: Option<ShownPlace<'a>>,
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
            return Shown { room: None, place: Some(place), zone: None, playfield: land };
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
        let zone = game
            .adventure()
            .filter(|_| room.is_none())
            .and_then(|it| it.zone().zip(it.zone_view()));
        let zone = zone.map(|(zone, ZoneView { room, state })| ShownPlace {
            room,
            state,
            placement: zone.placement(),
            shortfall: None,
        });
        Shown {
            room,
            place,
            zone,
            playfield: room.map_or(game.playfield(), |(_, state)| &state.board),
        }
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

    /// The room, the place or the zone whose kin and hostiles answer the player.
    pub fn in_turns(&self) -> Option<(&'a Room, &'a RoomState)> {
        self.puzzle().or(self.zone.map(|zone| (zone.room, zone.state)))
    }

    /// From the cells of that to those of the playfield.
    pub fn placement(&self) -> Placement {
        self.place.or(self.zone).map_or(Placement::UNTURNED, |place| place.placement)
    }

    /// The cells in which tiles can be kin, if there are any.
    pub fn kin_area(&self) -> Option<Area> {
        let (room, _) = self.in_turns().filter(|(room, _)| room.kin)?;
        Some(self.placement().area_to_world(room.start.area()))
    }

    /// The player's value, where that makes tiles kin.
    pub fn value_of_kin(&self) -> Option<Value> {
        self.kin_area().and(self.playfield.player_value())
    }

    /// What ties the tile on this cell of the playfield to the player.
    pub fn bond_at(&self, pos: Pos) -> Option<Bond> {
        self.kin_area().filter(|area| area.contains(pos))?;
        Bond::of(self.playfield.cell(pos), self.playfield.player_value()?)
    }

    /// The kin and opposites that a turn leaves alone, each with the way that it could not go. It makes
    /// no difference whether the playfield is as before the turn or as after it.
    pub fn blocked_kin(&self, turn: &[Change]) -> Vec<(Pos, Dir)> {
        // In a restart nothing travels, and a step into a zone gives its kin no turn.
        let (area, from, player, to) = match (self.kin_area(), turn) {
            (Some(area), [Change { pos, before: Some(Piece::Player(player)), .. }, to, ..])
                if to.linked && area.contains(*pos) =>
            {
                (area, pos, *player, to.pos)
            }
            _ => return Vec::new(),
        };
        let touched = FxHashSet::from_iter(turn.iter().map(|it| it.pos));
        let tied =
            area.cells().filter_map(|pos| Some((pos, Bond::of(self.playfield.cell(pos), player)?)));
        tied.filter(|(pos, _)| !touched.contains(pos))
            .map(|(pos, bond)| (pos, bond.way(from.dir_to(to))))
            .collect()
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
