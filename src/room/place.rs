//! A place: a room that lies in the open, and that the player enters with their own value.

use strum::{IntoStaticStr, VariantArray};

use super::{Exit, Room};
use crate::grid::{Cell, Floor, Piece, Playfield, Value};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub kind: PlaceKind,
    /// Every value that can solve it, in rising order.
    pub keys: Vec<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PlaceKind {
    /// Its goal is a second door.
    Pass,
    /// Its goal is a portal, and it holds chests.
    Vault,
    /// Its goal is a portal, and it holds hostiles.
    Lair,
}

impl PlaceKind {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Message {
        match self {
            PlaceKind::Pass => message!("kind-pass"),
            PlaceKind::Vault => message!("kind-vault"),
            PlaceKind::Lair => message!("kind-lair"),
        }
    }
}

impl Place {
    /// Such as "4 or 16", "−4 to −32" or "8 or larger".
    pub fn keys_in_words(&self) -> String {
        let mut keys = self.keys.clone();
        keys.sort_by_key(|key| (key.is_negative(), key.rank().abs()));
        let name = |key: &Value| key.to_string().replace('-', "−");
        let is_top = |key: &Value| key.rank().abs() == Value::TOP_RANK;
        let (mut parts, mut has_open_run) = (Vec::new(), false);
        for run in keys.chunk_by(|&a, &b| b.halved() == Some(a)) {
            match run {
                [first, .., last] if is_top(last) => {
                    has_open_run = true;
                    parts.push(say!("keys-from", first = name(first)));
                }
                [first, _, .., last] => {
                    parts.push(say!("keys-range", first = name(first), last = name(last)));
                }
                _ => parts.extend(run.iter().map(name)),
            }
        }
        match (parts.pop(), parts.join(", ")) {
            (None, _) => say!("keys-none"),
            (Some(last), _) if parts.is_empty() => last,
            (Some(last), others) if has_open_run => say!("keys-open-choice", others, last),
            (Some(last), others) => say!("keys-choice", others, last),
        }
    }
}

impl Room {
    /// Makes this a place: the player's cell becomes its door, and so does a pass's portal.
    pub(super) fn into_place(self, place: Place) -> Result<Room, Message> {
        if self.start.floors(|it| it == Floor::Portal).count() != 1 {
            return Err(message!("room-place-goals"));
        }
        if !matches!(self.start.floor_under_player(), Floor::Ground | Floor::GrayMembrane) {
            return Err(message!("room-place-off-door"));
        }
        let is_pass = place.kind == PlaceKind::Pass;
        if is_pass && self.exit != Exit::default() {
            return Err(message!("room-pass-with-exit"));
        }
        let start = self.start.mapped(|_, cell| match cell.floor {
            _ if cell.has_player() => Cell { floor: Floor::Door, ..cell },
            Floor::Portal if is_pass => Cell { floor: Floor::ExitDoor, ..cell },
            _ => cell,
        });
        Ok(Room { start, place: Some(place), ..self })
    }

    /// The room as it is for a player who brings this value.
    pub fn entered_as(&self, value: Value) -> Room {
        let start = self.start.mapped(|_, cell| match cell.piece {
            Some(Piece::Player(_)) => Cell { piece: Some(Piece::Player(value)), ..cell },
            _ => cell,
        });
        Room { start, ..self.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::{Illegal, RoomState, Status};
    use crate::rules::Refusal;
    use crate::testing::{mv, room};

    fn words(keys: &str) -> String {
        room(&format!("place = 'pass'\nkeys = [{keys}]"), "@2 P").place.unwrap().keys_in_words()
    }

    #[test]
    fn keys_are_put_in_few_words() {
        assert_eq!(words("8, 4"), "4 or 8");
        assert_eq!(words("-32, -16, -8, 0, 1, 2"), "0, 1, 2 or −8 to −32");
        assert_eq!(words("-1024, -2048, -4096"), "−1024 or larger");
        assert_eq!(words("2, -1024, -2048, -4096"), "2, or −1024 or larger");
    }

    #[test]
    fn a_door_stops_shifts_and_neither_tiles_nor_halves_get_past_it() {
        let pass = room("place = 'pass'\nkeys = [4]", ". @4 . . P .\n# # # 8 # #");
        let mut state = RoomState::new(&pass);
        assert_eq!(state.resolve(&pass, mv("sr")), Err(Illegal::Blocked(Refusal::SplitOnDoor)));
        for notation in ["r", "jl"] {
            state.play_turn(&pass, mv(notation)).unwrap();
        }
        assert_eq!(state.board, pass.start);
        state.play_turn(&pass, mv("jr")).unwrap();
        assert_eq!(state.status, Status::Won);

        let blocked = room("place = 'pass'\nkeys = [8]", "@4 8 P");
        let outcome = RoomState::new(&blocked).resolve(&blocked, mv("r"));
        assert_eq!(outcome, Err(Refusal::Floor(Floor::ExitDoor).into()));
    }

    #[test]
    fn a_mistake_in_a_place_is_named() {
        let mistakes = [
            ("place = 'pass'", "@2 P", "room-place-without-keys"),
            ("keys = [2]", "@2 P", "room-keys-without-place"),
            ("place = 'pas'\nkeys = [2]", "@2 P", "room-misspelt-word"),
            ("place = 'pass'\nkeys = [3]", "@2 P", "room-not-a-value"),
            ("place = 'pass'\nkeys = 2", "@2 P", "room-wrong-type"),
            ("place = 'pass'\nkeys = [2]\nexit_value = 2", "@2 P", "room-pass-with-exit"),
            ("place = 'lair'\nkeys = [2]", "P @2 P", "room-place-goals"),
            ("place = 'lair'\nkeys = [2]", "S:@2 P", "room-place-off-door"),
        ];
        for (settings, grid, cause) in mistakes {
            let error = Room::parse(&format!("{settings}\ngrid = '{grid}'")).unwrap_err();
            assert!(error.cause.id == cause && error.line.is_some(), "{error}");
        }
    }

    #[test]
    fn a_place_is_written_as_it_was_read() {
        let pass = room("idea = 'Go.'\nplace = 'pass'\nkeys = [4, -4]", "G:@4 4 P");
        let again = Room::parse(&pass.to_text()).unwrap();
        assert_eq!((again.idea, again.place, again.start), (pass.idea, pass.place, pass.start));
    }
}
