//! What a screen must do, and how it hands over to another.

use std::any::Any;

use super::context::Context;
use crate::room::Room;
use crate::sound::Cue;
use crate::ui::gfx::Canvas;
use crate::ui::input::{Action, Gesture, Input, Source};
use crate::ui::menu::Menu;

#[must_use]
pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    /// Closes the screen, and gives the one under it this message.
    PopWith(News),
    Replace(Box<dyn Screen>),
    /// Closes every screen and page above the first screen.
    Home,
    /// Goes home, and gives the first screen this message.
    HomeWith(News),
    /// Saves everything, and asks first if that fails.
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen) -> Transition {
        Transition::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen) -> Transition {
        Transition::Replace(Box::new(screen))
    }
}

/// News for a screen, from the host or from a screen that cannot import it without a circle.
pub enum News {
    /// The clipboard's text, for the top screen.
    Pasted(String),
    /// The text that `HostRequest::Ask` asked for, for the top screen.
    Answer(String),
    /// The file that `HostRequest::PickPack` asked for, for the top screen.
    PackFile(Vec<u8>),
    /// The confirmation that `Context::copy` was given, for the top screen.
    Copied(String),
    /// The player has won a pack's room, and wants another.
    NextRoom,
    /// What to tell the player about a job that panicked. Every screen gets it.
    JobFailed(String),
    /// The room or the land as its files now have it, for the screen that plays it.
    Reloaded(crate::save::Reloaded),

    // The rest are for the home screen.
    OpenEditor,
    OpenDraft(Box<crate::draft::Draft>),
    AddToMyRooms(Box<Room>),
    /// The name of a file that is there already.
    ShowMyRoom(String),
    OpenLink(Box<Room>),
    Import(Box<crate::save::Import>),
    Notice(String),
    /// Offer the adventure in play as a file.
    Export,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// The screen is not drawn, or is an overlay.
    Hidden,
    /// It is drawn, but a page covers it or the window has no focus.
    Paused,
    Running,
}

/// A screen's pages without their types. Implement `HasPages`, which provides this.
pub trait AnyPages {
    fn is_overlay(&self) -> bool;

    fn has_page(&self) -> bool;

    /// The top page, and its selected row.
    fn top_menu(&self, cx: &Context) -> Option<(Menu<()>, usize)>;

    fn select_row(&mut self, row: usize, cx: &mut Context);

    /// Picks the selected row. If it is a dial, `by` is the way to turn it.
    fn pick_row(&mut self, by: isize, cx: &mut Context) -> Transition;

    fn press_back(&mut self, cx: &mut Context);

    /// `None` if no page is open to take the press.
    fn press_on_page(&mut self, action: Action, cx: &mut Context) -> Option<Transition>;

    fn reset_pages(&mut self);
}

/// Only the top screen takes input. Every method has a default that does nothing, so a screen that
/// is only pages needs none of them.
pub trait Screen: AnyPages + Any {
    /// Until it is ready, input waits in order, and the frames go on.
    fn poll_ready(&mut self) -> bool {
        true
    }

    /// Sees each event before the key bindings and the menu do. Returns whether it took the event.
    fn take_input(&mut self, _input: Input, _cx: &mut Context) -> bool {
        false
    }

    /// Sees each press first, even of an unbound key. `Some` means that it took the press.
    fn take_press(&mut self, _action: Option<Action>, _cx: &mut Context) -> Option<Transition> {
        None
    }

    /// What a tap or a swipe means when no page is open.
    fn interpret(&self, gesture: Gesture, cx: &Context) -> Option<Action> {
        cx.usual_meaning(gesture)
    }

    /// Whether two fingers pinch to zoom. If not, each taps and swipes by itself.
    fn can_zoom(&self) -> bool {
        false
    }

    /// Whether a text field is open, so that the system should compose letters.
    fn is_typing(&self) -> bool {
        false
    }

    /// What going home or quitting would throw away, if anything. The player is then asked first.
    fn lost_by_leaving(&self) -> Option<String> {
        None
    }

    /// Handles a press when no page is open.
    fn press(&mut self, _action: Action, _source: Source, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// The focus or the top screen is changing, so a held button may never be reported as released.
    fn interrupt(&mut self) {}

    fn receive(&mut self, _message: News, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Is called once a frame for every screen on the stack, from the bottom up.
    fn update(&mut self, _seconds: f32, _presence: Presence, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Whether it goes on running under a page.
    fn runs_under_pages(&self, _cx: &Context) -> bool {
        false
    }

    /// Draws all but the page. Under a page, `shows_prompts` is false.
    fn draw(&mut self, _canvas: &mut Canvas, _shows_prompts: bool, _cx: &Context) {}

    fn music(&self) -> Cue {
        Cue::default()
    }

    /// Where the player is, for a browser's tab.
    fn title(&self) -> Option<String> {
        None
    }
}
