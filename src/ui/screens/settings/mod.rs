//! The settings and the key bindings, shown over whichever screen opened them.

mod options;
mod pages;

pub use pages::Page;

use crate::ui::input::{Action, BindingSlot, CONTROLS, Input, Key};
use crate::ui::stack::{AnyPages, Context, Pages, Screen};

pub struct SettingsScreen {
    pages: Pages<Page>,
}

impl SettingsScreen {
    pub fn options() -> SettingsScreen {
        SettingsScreen { pages: Pages::overlay(Page::Options) }
    }

    pub fn controls() -> SettingsScreen {
        SettingsScreen { pages: Pages::overlay(Page::Controls) }
    }

    /// The menu's key, or a key of the wrong device, cancels.
    fn capture(&mut self, slot: BindingSlot, key: Key, cx: &mut Context) {
        self.pages.close_top();
        match cx.keyboard.bindings.slot_of(key).filter(|&it| it != slot) {
            _ if key.is_pad() != slot.is_pad() => {}
            _ if !slot.takes(key) => self.pages.open(Page::Unbindable, cx),
            Some(other) if CONTROLS[other.control].action == Action::Menu && !key.is_pad() => {}
            Some(other) if other.control != slot.control => {
                self.pages.open(Page::Conflict(slot, key), cx)
            }
            _ => self.bind(slot, Some(key), cx),
        }
    }

    fn bind(&mut self, slot: BindingSlot, key: Option<Key>, cx: &mut Context) {
        if let Ok(bindings) = cx.keyboard.bindings.with(slot, key) {
            cx.change_settings(|it| (it.bindings, it.bindings_by_place) = (bindings.names(), true));
        }
        self.select_row(slot.column, cx);
    }
}

impl Screen for SettingsScreen {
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
