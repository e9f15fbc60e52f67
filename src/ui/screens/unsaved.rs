//! The question that is asked when leaving would lose something that is not saved.

use std::any::Any;

use crate::ui::menu::{Menu, question};
use crate::ui::stack::{Context, HasPages, Pages, Screen, Transition, pages_getters};

pub struct UnsavedScreen {
    pages: Pages<Unsaved>,
    /// What the screen below would throw away.
    loss: String,
    /// What was asked for, which waits for the answer.
    way_out: Transition,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unsaved {
    /// The screen below holds something that is never saved, such as a match.
    Screen,
    /// The player is quitting, and a file cannot be written.
    File,
}

pub struct Leave;

impl UnsavedScreen {
    pub fn leaving(loss: String, way_out: Transition) -> UnsavedScreen {
        UnsavedScreen { pages: Pages::overlay(Unsaved::Screen), loss, way_out }
    }

    pub fn quitting() -> UnsavedScreen {
        let pages = Pages::overlay(Unsaved::File);
        UnsavedScreen { pages, loss: String::new(), way_out: Transition::Quit }
    }
}

impl Unsaved {
    pub fn is_asked_by(self, screen: &dyn Screen) -> bool {
        let screen = (screen as &dyn Any).downcast_ref::<UnsavedScreen>();
        screen.is_some_and(|it| it.pages.top() == Some(self))
    }
}

impl Screen for UnsavedScreen {}

impl HasPages for UnsavedScreen {
    type Page = Unsaved;
    type Choice = Leave;
    pages_getters!();

    fn menu(&self, page: Unsaved, cx: &Context) -> Menu<Leave> {
        let advice = match &cx.save_failure {
            Some(cause) => say!("unsaved-advice", cause),
            None => say!("unsaved-mended"),
        };
        match page {
            Unsaved::Screen => question(say!("leaving-title"), &self.loss)
                .no(say!("leaving-stay"))
                .yes(say!("menu-leave"), Leave),
            Unsaved::File => question(say!("unsaved-title"), advice)
                .no(say!("unsaved-keep-playing"))
                .yes(say!("unsaved-quit"), Leave),
        }
    }

    fn choose(&mut self, _: Leave, _: &mut Context) -> Transition {
        // The screen stays open under the question that a failed save brings, so it may be asked again.
        match self.way_out {
            Transition::Quit => Transition::Quit,
            _ => std::mem::replace(&mut self.way_out, Transition::Stay),
        }
    }
}
