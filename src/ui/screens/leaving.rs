//! The question that is asked when leaving a screen would throw something away.

use crate::ui::menu::{Menu, back_as, menu, row};
use crate::ui::stack::{Context, HasPages, Pages, Screen, Transition};

pub struct LeavingScreen {
    pages: Pages<()>,
    /// What would be lost.
    loss: String,
    /// What was asked for, which waits for the answer.
    way_out: Transition,
}

pub struct Leave;

impl LeavingScreen {
    pub fn new(loss: String, way_out: Transition) -> LeavingScreen {
        LeavingScreen { pages: Pages::starting_at(()), loss, way_out }
    }
}

impl Screen for LeavingScreen {
    fn is_overlay(&self) -> bool {
        true
    }
}

impl HasPages for LeavingScreen {
    type Page = ();
    type Choice = Leave;

    fn pages(&self) -> &Pages<()> {
        &self.pages
    }

    fn pages_mut(&mut self) -> &mut Pages<()> {
        &mut self.pages
    }

    fn menu(&self, (): (), _: &Context) -> Menu<Leave> {
        menu(
            say!("leaving-title"),
            &self.loss,
            vec![back_as(say!("leaving-stay")), row(say!("menu-leave"), "", Leave)],
        )
    }

    fn choose(&mut self, _: Leave, _: &mut Context) -> Transition {
        // The screen stays open under the question that a failed save brings, so it may be asked again.
        match self.way_out {
            Transition::Quit => Transition::Quit,
            _ => std::mem::replace(&mut self.way_out, Transition::Stay),
        }
    }
}
