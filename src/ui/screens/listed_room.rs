//! A room in a list that remembers what was solved: a pack's, or My rooms.

use std::sync::Arc;

use crate::room::Room;
use crate::ui::menu::{Row, row};
use crate::ui::stack::Context;
use crate::ui::view::Thumbnail;

#[derive(Clone)]
pub struct ListedRoom {
    pub room: Arc<Room>,
    /// It takes too long to work out in every frame.
    key: String,
}

impl ListedRoom {
    pub fn new(room: Arc<Room>) -> ListedRoom {
        ListedRoom { key: room.puzzle_key(), room }
    }

    /// The fewest moves in which it has been solved.
    pub fn best(&self, cx: &Context) -> Option<usize> {
        cx.solved.best(&self.key)
    }

    /// Whether it was left with moves made.
    pub fn is_under_way(&self, cx: &Context) -> bool {
        cx.under_way.holds(&self.key)
    }

    /// It shows `if_unsolved` until there is a result to show.
    pub fn row<C>(&self, cx: &Context, if_unsolved: String, choice: C) -> Row<C> {
        let result = |moves: usize| match self.room.par() {
            Some(par) if moves <= par as usize => say!("listed-within-par", moves),
            _ => say!("listed-solved", moves),
        };
        let unsolved = if self.is_under_way(cx) { say!("listed-under-way") } else { if_unsolved };
        let detail = self.best(cx).map_or(unsolved, result);
        row(&self.room.title, detail, choice).with_icon(Thumbnail(self.room.clone()))
    }
}
