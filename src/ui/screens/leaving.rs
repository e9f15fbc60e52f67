//! The question that is asked when leaving a screen would throw something away.

use crate::ui::menu::{Menu, back_as, menu, row};
use crate::ui::stack::{Context, HasPages, Pages, Screen, Transition};

pub struct LeavingScreen {
    /// The page is what would be lost.
    pages: Pages<&'static str>,
    /// What was asked for, which waits for the answer.
    way_out: Transition,
}

pub struct Leave;

impl LeavingScreen {
    pub fn new(loss: &'static str, way_out: Transition) -> LeavingScreen {
        LeavingScreen { pages: Pages::starting_at(loss), way_out }
    }
}

impl Screen for LeavingScreen {
    fn is_overlay(&self) -> bool {
        true
    }
}

impl HasPages for LeavingScreen {
    type Page = &'static str;
    type Choice = Leave;

    fn pages(&self) -> &Pages<&'static str> {
        &self.pages
    }

    fn pages_mut(&mut self) -> &mut Pages<&'static str> {
        &mut self.pages
    }

    fn menu(&self, loss: &'static str, _: &Context) -> Menu<Leave> {
        menu("Leave?", loss, vec![back_as("Stay"), row("Leave", "", Leave)])
    }

    fn choose(&mut self, _: Leave, _: &mut Context) -> Transition {
        // The screen stays open under the question that a failed save brings, so it may be asked again.
        match self.way_out {
            Transition::Quit => Transition::Quit,
            _ => std::mem::replace(&mut self.way_out, Transition::Stay),
        }
    }
}
