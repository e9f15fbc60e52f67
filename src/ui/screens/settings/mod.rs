//! The settings and the key bindings, shown over whichever screen opened them.

mod options;
mod pages;

pub use pages::Page;

use crate::ui::input::{Action, BindingSlot, CONTROLS, Input, Key};
use crate::ui::menu::Menu;
use crate::ui::stack::{AnyPages, Context, HasPages, Pages, Screen, Transition};
use pages::Choice;

pub struct SettingsScreen {
    pages: Pages<Page>,
}

impl SettingsScreen {
    pub fn options() -> SettingsScreen {
        SettingsScreen { pages: Pages::starting_at(Page::Options) }
    }

    pub fn controls() -> SettingsScreen {
        SettingsScreen { pages: Pages::starting_at(Page::Controls) }
    }

    /// The menu's key, or a key of the wrong device, cancels.
    fn capture(&mut self, slot: BindingSlot, key: Key, cx: &mut Context) {
        match cx.keyboard.bindings.slot_of(key).filter(|&it| it != slot) {
            _ if key.is_pad() != slot.is_pad() => self.pages.close_top(),
            _ if !slot.takes(key) => {
                self.pages.close_top();
                self.pages.open(Page::Unbindable, cx);
            }
            Some(other) if CONTROLS[other.control].action == Action::Menu && !key.is_pad() => {
                self.pages.close_top()
            }
            Some(other) if other.control != slot.control => {
                self.pages.close_top();
                self.pages.open(Page::Conflict(slot, key), cx);
            }
            _ => self.bind(slot, Some(key), cx),
        }
    }

    fn bind(&mut self, slot: BindingSlot, key: Option<Key>, cx: &mut Context) {
        if let Ok(bindings) = cx.keyboard.bindings.with(slot, key) {
            cx.change_settings(|it| (it.bindings, it.bindings_by_place) = (bindings.names(), true));
        }
        if key.is_some() {
            self.pages.close_top();
        }
        self.select_row(slot.column, cx);
    }
}

impl Screen for SettingsScreen {
    fn is_overlay(&self) -> bool {
        true
    }

    fn take_input(&mut self, input: Input, cx: &mut Context) -> bool {
        let (Some(Page::Capture(slot)), Input::KeyDown { key, mods, is_echo }) =
            (self.pages.top(), input)
        else {
            return false;
        };
        if cx.keyboard.down(key, mods, is_echo).is_some() {
            self.capture(slot, key, cx);
            cx.keyboard.halt();
        }
        true
    }
}

impl HasPages for SettingsScreen {
    type Page = Page;
    type Choice = Choice;

    fn pages(&self) -> &Pages<Page> {
        &self.pages
    }

    fn pages_mut(&mut self) -> &mut Pages<Page> {
        &mut self.pages
    }

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        page.menu(cx)
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match choice {
            Choice::Open(page) => self.pages.open(page, cx),
            Choice::Turn(setting, by) => {
                let viewport = cx.viewport;
                cx.change_settings(|it| setting.turn(it, by, viewport))
            }
            Choice::Bind(slot, key) => self.bind(slot, key, cx),
            Choice::ResetBindings => {
                cx.change_settings(|it| (it.bindings, it.bindings_by_place) = Default::default());
                self.pages.close_top();
            }
        }
        Transition::Stay
    }
}
