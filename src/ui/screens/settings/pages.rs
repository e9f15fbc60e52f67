//! What the pages of settings and controls show.

use super::options::Setting;
use crate::ui::input::{BindingSlot, CONTROLS, Device, Key, Keyboard, Layout, PLACES};
use crate::ui::menu::{Menu, back, back_as, dial, menu, row};
use crate::ui::stack::Context;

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
    /// Puts this key in the slot, or empties it.
    Bind(BindingSlot, Option<Key>),
    ResetBindings,
}

impl Page {
    pub fn menu(self, cx: &Context) -> Menu<Choice> {
        match self {
            Page::Options => options(cx),
            Page::Controls => controls(cx),
            Page::Control(index) => control(index, &cx.keyboard),
            Page::Reset => {
                let rows =
                    vec![back_as("Keep my keys"), row("Reset them", "", Choice::ResetBindings)];
                menu("Reset all keys?", "Every key and button goes back to its usual place.", rows)
            }
            Page::Unbindable => {
                let why = "Letters, digits, signs, arrows, the number pad and F1 to F12 can.";
                menu("That key cannot be used", why, vec![back()])
            }
            Page::Capture(slot) => {
                let wanted = if slot.is_pad() { "gamepad button" } else { "key" };
                menu(
                    CONTROLS[slot.control].meaning,
                    format!("Press its new {wanted}."),
                    vec![back()],
                )
            }
            Page::Conflict(slot, key) => conflict(slot, key, &cx.keyboard),
        }
    }
}

fn options(cx: &Context) -> Menu<Choice> {
    let mut settings = cx.settings.get().clone();
    let option = |it: Setting| {
        dial(it.name(), it.value(&mut settings, cx.viewport), |by| Choice::Turn(it, by))
    };
    let rest = [row("Controls", "", Choice::Open(Page::Controls)), back()];
    menu("Settings", "", Setting::all().map(option).chain(rest).collect())
}

fn controls(cx: &Context) -> Menu<Choice> {
    let Keyboard { bindings, layout, .. } = &cx.keyboard;
    // A narrow page has room for one device's keys.
    let is_shown =
        |key: &Key| !cx.viewport.is_narrow() || key.is_pad() == (cx.device() == Device::Pad);
    let rows = CONTROLS.iter().enumerate().map(|(index, control)| {
        let keys = bindings.keys_for(control.action).filter(is_shown);
        let keys: Vec<_> = keys.map(|key| name(key, layout)).collect();
        row(control.meaning, keys.join("  ·  "), Choice::Open(Page::Control(index)))
    });
    let rows = rows.chain([row("Reset all", "", Choice::Open(Page::Reset)), back()]).collect();
    let chords = if cx.host.has_chords() { " Ctrl, Shift and Alt do the same." } else { "" };
    let blurb = match cx.device() {
        Device::Touch => {
            "Swipe to move, or tap a cell to walk there. Tap or hold split, shift or push, \
                          then swipe. Pinch to zoom. The keys below are for a keyboard."
                .into()
        }
        _ => format!("Tap or hold split, shift or push, then a direction.{chords}"),
    };
    menu("Controls", blurb, rows).into_table()
}

fn control(control: usize, Keyboard { bindings, layout, .. }: &Keyboard) -> Menu<Choice> {
    let name = |key| name(key, layout);
    let slots = (0..PLACES).map(|place| BindingSlot { control, place });
    let change = |(slot, label)| {
        row(
            label,
            bindings.key(slot).map_or("None".into(), name),
            Choice::Open(Page::Capture(slot)),
        )
    };
    let remove = |slot| {
        bindings.with(slot, None).ok()?;
        Some(row(format!("Remove {}", name(bindings.key(slot)?)), "", Choice::Bind(slot, None)))
    };
    let changes = slots.clone().zip(["Key", "Second key", "Gamepad button"]).map(change);
    menu(
        CONTROLS[control].meaning,
        "",
        changes.chain(slots.filter_map(remove)).chain([back()]).collect(),
    )
}

fn conflict(
    slot: BindingSlot,
    key: Key,
    Keyboard { bindings, layout, .. }: &Keyboard,
) -> Menu<Choice> {
    let name = |key| name(key, layout);
    let other = CONTROLS[bindings.slot_of(key).unwrap_or(slot).control].meaning;
    let outcome = match (bindings.with(slot, Some(key)), bindings.key(slot)) {
        (Err(_), _) => {
            return menu(
                "That key is needed",
                format!("{} is all that “{other}” has, and the menus need it.", name(key)),
                vec![back()],
            );
        }
        (_, Some(old)) => {
            row("Swap them", format!("it gets {}", name(old)), Choice::Bind(slot, Some(key)))
        }
        (_, None) => row("Take it from there", "", Choice::Bind(slot, Some(key))),
    };
    menu(
        "That key is in use",
        format!("{} belongs to “{other}”.", name(key)),
        vec![outcome, back()],
    )
}

fn name(key: Key, layout: &Layout) -> String {
    format!("{}{}", if key.is_pad() { "Pad " } else { "" }, key.label(layout))
}
