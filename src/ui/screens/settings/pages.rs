//! What the pages of settings and controls show, and what their rows do.

use super::SettingsScreen;
use super::options::Setting;
use crate::ui::input::{BindingSlot, COLUMNS, CONTROLS, Device, Key, Keyboard, Layout};
use crate::ui::menu::{Menu, back, dial, menu, question, row};
use crate::ui::stack::{Context, HasPages, Pages, Transition, pages_getters};
use crate::words::sentences;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Options,
    Controls,
    /// The keys of the control at this index of [`CONTROLS`].
    Control(usize),
    /// Waits for the key to put in this slot.
    Capture(BindingSlot),
    /// The key that was pressed for this slot belongs to another control.
    Conflict(BindingSlot, Key),
    /// The key that was pressed is none that the game knows.
    Unbindable,
    /// Asks before every key is reset.
    Reset,
}

pub enum Choice {
    Open(Page),
    Turn(Setting, isize),
    Unbind(BindingSlot),
    /// Takes the key from another control.
    Take(BindingSlot, Key),
    ResetBindings,
}

impl HasPages for SettingsScreen {
    type Page = Page;
    type Choice = Choice;
    pages_getters!();

    fn menu(&self, page: Page, cx: &Context) -> Menu<Choice> {
        match page {
            Page::Options => options(cx),
            Page::Controls => controls(cx),
            Page::Control(index) => control(index, &cx.keyboard),
            Page::Reset => question(say!("settings-reset-title"), say!("settings-reset-blurb"))
                .no(say!("settings-reset-no"))
                .yes(say!("settings-reset-yes"), Choice::ResetBindings),
            Page::Unbindable => {
                let why = say!("settings-unbindable-blurb");
                menu(say!("settings-unbindable-title"), why, vec![back()])
            }
            Page::Capture(slot) => {
                let blurb = match slot.is_pad() {
                    true => say!("settings-press-button"),
                    false => say!("settings-press-key"),
                };
                menu(CONTROLS[slot.control].meaning.clone(), blurb, vec![back()])
            }
            Page::Conflict(slot, key) => conflict(slot, key, &cx.keyboard),
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) -> Transition {
        match choice {
            Choice::Open(page) => self.pages.open(page, cx),
            Choice::Turn(setting, by) => {
                let viewport = cx.viewport;
                cx.change_settings(|it| setting.turn(it, by, viewport))
            }
            Choice::Unbind(slot) => self.bind(slot, None, cx),
            Choice::Take(slot, key) => {
                self.pages.close_top();
                self.bind(slot, Some(key), cx);
            }
            Choice::ResetBindings => {
                cx.change_settings(|it| (it.bindings, it.bindings_by_place) = Default::default());
                self.pages.close_top();
            }
        }
        Transition::Stay
    }
}

fn options(cx: &Context) -> Menu<Choice> {
    let mut settings = cx.settings.get().clone();
    let option = |it: Setting| {
        dial(it.name(), it.value(&mut settings, cx.viewport), |by| Choice::Turn(it, by))
    };
    let rest = [row(say!("settings-controls"), "", Choice::Open(Page::Controls)), back()];
    menu(say!("settings-title"), "", Setting::all().map(option).chain(rest).collect())
}

fn controls(cx: &Context) -> Menu<Choice> {
    let Keyboard { bindings, layout, .. } = &cx.keyboard;
    // A narrow page has room for one device's keys.
    let is_shown =
        |key: &Key| !cx.viewport.is_narrow() || key.is_pad() == (cx.device() == Device::Pad);
    let rows = CONTROLS.iter().enumerate().map(|(index, control)| {
        let keys = bindings.keys_for(control.action).filter(is_shown);
        let keys: Vec<_> = keys.map(|key| name(key, layout)).collect();
        row(control.meaning.clone(), keys.join("  ·  "), Choice::Open(Page::Control(index)))
    });
    let rest = [row(say!("settings-reset-all"), "", Choice::Open(Page::Reset)), back()];
    let chords = cx.host.has_chords().then(|| say!("settings-chords"));
    let blurb = match cx.device() {
        Device::Touch => say!("settings-how-to-touch"),
        _ => sentences([say!("settings-how-to-press"), chords.unwrap_or_default()]),
    };
    menu(say!("settings-controls"), blurb, rows.chain(rest).collect()).into_table()
}

fn control(control: usize, Keyboard { bindings, layout, .. }: &Keyboard) -> Menu<Choice> {
    let name = |key| name(key, layout);
    let slots = (0..COLUMNS).map(|column| BindingSlot { control, column });
    let change = |(slot, label)| {
        let key = bindings.key(slot).map_or_else(|| say!("settings-unbound"), name);
        row(label, key, Choice::Open(Page::Capture(slot)))
    };
    let remove = |slot| {
        bindings.with(slot, None).ok()?;
        let key = name(bindings.key(slot)?);
        Some(row(say!("settings-remove-key", key), "", Choice::Unbind(slot)))
    };
    let labels = [say!("settings-first-key"), say!("settings-second-key"), say!("settings-button")];
    let rows = slots.clone().zip(labels).map(change).chain(slots.filter_map(remove));
    menu(CONTROLS[control].meaning.clone(), "", rows.chain([back()]).collect())
}

fn conflict(slot: BindingSlot, key: Key, keyboard: &Keyboard) -> Menu<Choice> {
    let Keyboard { bindings, layout, .. } = keyboard;
    let control = &CONTROLS[bindings.slot_of(key).unwrap_or(slot).control].meaning;
    if bindings.with(slot, Some(key)).is_err() {
        let blurb = say!("settings-needed-blurb", key = name(key, layout), control);
        return menu(say!("settings-needed-title"), blurb, vec![back()]);
    }
    let (label, detail) = match bindings.key(slot) {
        Some(old) => (say!("settings-swap"), say!("settings-swap-gives", key = name(old, layout))),
        None => (say!("settings-take"), String::new()),
    };
    let blurb = say!("settings-in-use-blurb", key = name(key, layout), control);
    let rows = vec![row(label, detail, Choice::Take(slot, key)), back()];
    menu(say!("settings-in-use-title"), blurb, rows)
}

fn name(key: Key, layout: &Layout) -> String {
    let label = key.label(layout);
    if key.is_pad() { say!("key-on-gamepad", button = label) } else { label }
}
