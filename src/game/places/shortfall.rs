//! What a player lacks that a place needs.

use crate::grid::Playfield;
use crate::room::{PlaceKind, Room};
use crate::words::Message;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Shortfall {
    Crowns(usize),
    PushLimit { kind: PlaceKind, limit: u8 },
    Key { kind: PlaceKind, keys: String },
}

impl Shortfall {
    pub fn message(&self) -> Message {
        match *self {
            Shortfall::Crowns(count) => message!("place-needs-crowns", count),
            Shortfall::PushLimit { kind, limit } => {
                message!("place-needs-push-limit", kind = kind.name(), limit)
            }
            Shortfall::Key { kind, ref keys } => {
                message!("place-needs-key", kind = kind.name(), keys)
            }
        }
    }

    /// Compares a place's file with the place as the player entered it. `crowns` is how many
    /// there are to win.
    pub(super) fn between(file: &Room, entered: &Room, crowns: usize) -> Option<Shortfall> {
        let (place, value) = (file.place.as_ref()?, entered.start.player_value()?);
        let kind = place.kind;
        if entered.start != file.entered_as(value).start {
            Some(Shortfall::Crowns(crowns))
        } else if entered.push_limit < file.push_limit {
            Some(Shortfall::PushLimit { kind, limit: file.push_limit })
        } else {
            let keys = place.keys_in_words();
            (!place.keys.contains(&value)).then_some(Shortfall::Key { kind, keys })
        }
    }

    /// A vault or a lair names its keys only to a player who asks for help.
    pub fn is_secret(&self) -> bool {
        matches!(self, Shortfall::Key { kind: PlaceKind::Vault | PlaceKind::Lair, .. })
    }
}
