//! The pages that a screen has open. Each is described afresh whenever its menu is needed.

use super::context::Context;
use super::screen::{AnyPages, Transition};
use crate::sound::Effect;
use crate::ui::input::{Action, Device};
use crate::ui::menu::{Menu, Picked};

pub struct Pages<P> {
    /// Each with its selected row, the top one last.
    open: Vec<(P, usize)>,
    /// How many pages at the bottom can never be closed.
    permanent: usize,
    is_overlay: bool,
    /// The result of the last choice. It lasts until the next one, or until the player goes back.
    pub feedback: Option<String>,
}

impl<P: Copy> Pages<P> {
    pub fn none() -> Pages<P> {
        Pages { open: Vec::new(), permanent: 0, is_overlay: false, feedback: None }
    }

    /// For a screen that is only pages, drawn over the screen beneath. It closes with its last page.
    pub fn overlay(page: P) -> Pages<P> {
        Pages { open: vec![(page, 0)], is_overlay: true, ..Pages::none() }
    }

    pub fn permanent(page: P) -> Pages<P> {
        Pages { open: vec![(page, 0)], permanent: 1, ..Pages::none() }
    }

    pub fn tell(&mut self, feedback: String) {
        self.feedback = Some(feedback);
    }

    /// The feedback takes the place of a page's usual text.
    pub fn feedback_or(&self, usual: String) -> String {
        self.feedback.clone().unwrap_or(usual)
    }

    pub fn top(&self) -> Option<P> {
        self.open.last().map(|&(page, _)| page)
    }

    /// Held keys stop repeating, so that they do not run through the new page's rows.
    pub fn open(&mut self, page: P, cx: &mut Context) {
        self.open_at(page, 0, cx);
    }

    pub fn open_at(&mut self, page: P, row: usize, cx: &mut Context) {
        cx.keyboard.halt();
        self.open.push((page, row));
    }

    /// For a page that the game opens by itself, while the player may still be pressing keys.
    pub fn open_unasked(&mut self, page: P, cx: &mut Context) {
        cx.ignore_late_presses();
        self.open(page, cx);
    }

    /// The selected row of the first page.
    pub fn first_selection(&self) -> usize {
        self.open.first().map_or(0, |&(_, selected)| selected)
    }

    /// Moves the first page's selection, whatever is open over it.
    pub fn select_first(&mut self, row: usize) {
        self.open.iter_mut().take(1).for_each(|(_, selected)| *selected = row);
    }

    pub fn close_top(&mut self) {
        self.open.truncate(self.open.len().saturating_sub(1).max(self.permanent));
    }

    pub fn go_back(&mut self) {
        self.feedback = None;
        self.close_top();
    }

    pub fn close_all(&mut self) {
        self.open.truncate(self.permanent);
    }

    /// Moves the top page's selection. Returns whether that changed it.
    pub fn select(&mut self, row: usize) -> bool {
        self.open.last_mut().is_some_and(|(_, selected)| std::mem::replace(selected, row) != row)
    }
}

/// A screen's pages: what each one shows, and what each choice on them does.
pub trait HasPages {
    type Page: Copy;
    type Choice;

    fn pages(&self) -> &Pages<Self::Page>;

    fn pages_mut(&mut self) -> &mut Pages<Self::Page>;

    fn menu(&self, page: Self::Page, cx: &Context) -> Menu<Self::Choice>;

    fn choose(&mut self, choice: Self::Choice, cx: &mut Context) -> Transition;

    /// The choice that a key makes on this page, whichever row is selected.
    fn shortcut(&self, _page: Self::Page, _action: Action) -> Option<Self::Choice> {
        None
    }

    /// Whether a held key may make this choice again and again.
    fn repeats(_choice: &Self::Choice) -> bool {
        false
    }
}

/// Writes the two getters of [`HasPages`], for a screen that has a field named `pages`.
macro_rules! pages_getters {
    () => {
        fn pages(&self) -> &Pages<Self::Page> {
            &self.pages
        }

        fn pages_mut(&mut self) -> &mut Pages<Self::Page> {
            &mut self.pages
        }
    };
}
pub(crate) use pages_getters;

impl<S: HasPages> AnyPages for S {
    fn is_overlay(&self) -> bool {
        self.pages().is_overlay
    }

    fn has_page(&self) -> bool {
        self.pages().top().is_some()
    }

    fn top_menu(&self, cx: &Context) -> Option<(Menu<()>, usize)> {
        let &(page, selected) = self.pages().open.last()?;
        Some((self.menu(page, cx).without_choices(), selected))
    }

    fn select_row(&mut self, row: usize, cx: &mut Context) {
        if self.pages_mut().select(row) {
            cx.sounds.push(Effect::Select);
        }
    }

    fn pick_row(&mut self, by: isize, cx: &mut Context) -> Transition {
        let top = self.pages().open.last();
        match top.and_then(|&(page, selected)| self.menu(page, cx).pick(selected, by)) {
            None => cx.sounds.push(Effect::Bump),
            Some(Picked::Back) => self.press_back(cx),
            Some(Picked::Choice(choice)) => {
                cx.sounds.push(Effect::Choose);
                return make_choice(self, choice, cx);
            }
        }
        Transition::Stay
    }

    fn press_back(&mut self, cx: &mut Context) {
        if self.pages().open.len() > self.pages().permanent {
            cx.sounds.push(Effect::Choose);
            cx.keyboard.halt();
            self.pages_mut().go_back();
        }
    }

    fn press_on_page(&mut self, action: Action, cx: &mut Context) -> Option<Transition> {
        let &(page, selected) = self.pages().open.last()?;
        let menu = self.menu(page, cx);
        match action {
            Action::Move(mv) if menu.is_dial(selected) && mv.dir.offset().x != 0 => {
                return Some(self.pick_row(mv.dir.offset().x as isize, cx));
            }
            Action::Move(mv) => self.select_row(menu.stepped(cx.viewport, selected, mv.dir), cx),
            Action::Confirm => return Some(self.pick_row(1, cx)),
            Action::Menu => self.press_back(cx),
            // A gamepad's undo button also goes back, unless the page offers an undo.
            Action::Undo if cx.device() == Device::Pad && !menu.shows_key(action) => {
                self.press_back(cx)
            }
            _ => {
                if let Some(choice) = self.shortcut(page, action) {
                    return Some(make_choice(self, choice, cx));
                }
            }
        }
        Some(Transition::Stay)
    }

    fn reset_pages(&mut self) {
        self.pages_mut().close_all();
        self.pages_mut().select(0);
    }
}

fn make_choice<S: HasPages>(screen: &mut S, choice: S::Choice, cx: &mut Context) -> Transition {
    if !S::repeats(&choice) {
        cx.keyboard.halt();
    }
    screen.pages_mut().feedback = None;
    screen.choose(choice, cx)
}

/// A page that opens after a moment, so that the move that caused it can be seen.
pub struct DelayedPage<P>(Option<(P, f32)>);

impl<P: Copy> DelayedPage<P> {
    const DELAY: f32 = 0.8;

    pub fn none() -> DelayedPage<P> {
        DelayedPage(None)
    }

    pub fn of(page: P) -> DelayedPage<P> {
        DelayedPage(Some((page, Self::DELAY)))
    }

    pub fn pending(&self) -> Option<P> {
        self.0.map(|(page, _)| page)
    }

    /// Returns the page once, when it is due.
    pub fn update(&mut self, seconds: f32) -> Option<P> {
        self.0.as_mut()?.1 -= seconds;
        self.0.take_if(|(_, left)| *left <= 0.0).map(|(page, _)| page)
    }
}
