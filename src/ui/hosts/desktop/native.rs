//! What each desktop system adds to miniquad's window.

use crate::ui::app::App;
use crate::ui::input::Inbox;

pub trait Native {
    fn new(inbox: &mut Inbox) -> Self;

    /// Whether events are waiting. `None` if the system tells of them only between frames.
    fn has_events(&self) -> Option<bool> {
        None
    }

    /// Is called once a frame, after its input.
    fn update(&mut self, _inbox: &mut Inbox, _app: &App) {}
}
