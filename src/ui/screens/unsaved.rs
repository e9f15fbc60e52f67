//! The question that is asked when the player quits and something cannot be saved.

use crate::ui::menu::{Menu, back_as, menu, row};
use crate::ui::stack::{Context, HasPages, Pages, Screen, Transition};

pub struct UnsavedScreen {
    pages: Pages<()>,
}

pub struct QuitAnyway;

impl UnsavedScreen {
    pub fn new() -> UnsavedScreen {
        UnsavedScreen { pages: Pages::starting_at(()) }
    }
}

impl Screen for UnsavedScreen {
    fn is_overlay(&self) -> bool {
        true
    }
}

impl HasPages for UnsavedScreen {
    type Page = ();
    type Choice = QuitAnyway;

    fn pages(&self) -> &Pages<()> {
        &self.pages
    }

    fn pages_mut(&mut self) -> &mut Pages<()> {
        &mut self.pages
    }

    fn menu(&self, (): (), cx: &Context) -> Menu<QuitAnyway> {
        let blurb = match &cx.save_failure {
            Some(cause) => say!("unsaved-advice", cause),
            None => say!("unsaved-mended"),
        };
        menu(
            say!("unsaved-title"),
            blurb,
            vec![back_as(say!("unsaved-keep-playing")), row(say!("unsaved-quit"), "", QuitAnyway)],
        )
    }

    fn choose(&mut self, _: QuitAnyway, _: &mut Context) -> Transition {
        Transition::Quit
    }
}
