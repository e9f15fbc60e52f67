//! How the player came to the play screen, which decides where leaving it leads.

use crate::words::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Adventure,
    /// A room that was opened with no home screen, so it cannot be left.
    Standalone,
    Playtest,
    /// The editor's draft, open only for as long as its solution is playing.
    Preview,
    /// My rooms, the page of the daily room, or a pack with nothing else left to solve.
    List,
    /// A pack that has another unsolved room.
    Pack,
    Link,
}

impl Origin {
    /// Whether this is a single room that was opened from another screen.
    pub fn is_visit(self) -> bool {
        !matches!(self, Origin::Adventure | Origin::Standalone)
    }

    /// What the confirm key does after a win, if anything.
    pub fn way_on(self) -> Option<Message> {
        match self {
            Origin::List => Some(message!("prompt-go-on")),
            Origin::Pack => Some(message!("prompt-next-room")),
            _ => None,
        }
    }

    pub fn is_editor(self) -> bool {
        matches!(self, Origin::Playtest | Origin::Preview)
    }

    /// Whether the room is stored nowhere yet, so that the player may want to keep it.
    pub fn can_be_kept(self) -> bool {
        self == Origin::Link
    }
}
