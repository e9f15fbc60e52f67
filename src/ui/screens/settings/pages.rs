//! What the pages of settings and controls show.

use super::options::Setting;
use crate::save::Settings;
use crate::ui::input::{BindingSlot, Bindings, CONTROLS, Key, PLACES};
use crate::ui::menu::{Menu, back, dial, menu, row};
use crate::ui::platform::IS_BROWSER;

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
}

pub enum Choice {
    Open(Page),
    Turn(Setting, isize),
    /// Puts this key in the slot, or empties it.
    Bind(BindingSlot, Option<Key>),
    ResetBindings,
}

impl Page {
    pub fn menu(self, settings: &Settings, bindings: &Bindings) -> Menu<Choice> {
        match self {
            Page::Options => options(settings.clone()),
            Page::Controls => controls(bindings),
            Page::Control(index) => control(index, bindings),
            Page::Capture(slot) => {
                let wanted = if slot.is_pad() { "gamepad button" } else { "key" };
                menu(
                    CONTROLS[slot.control].meaning,
                    format!("Press its new {wanted}."),
                    vec![back()],
                )
            }
            Page::Conflict(slot, key) => conflict(slot, key, bindings),
        }
    }
}

fn options(mut settings: Settings) -> Menu<Choice> {
    let option = |it: Setting| dial(it.name(), it.value(&mut settings), |by| Choice::Turn(it, by));
    let rest = [row("Controls", "", Choice::Open(Page::Controls)), back()];
    menu("Settings", "", Setting::all().map(option).chain(rest).collect())
}

fn controls(bindings: &Bindings) -> Menu<Choice> {
    let rows = CONTROLS.iter().enumerate().map(|(index, control)| {
        let keys: Vec<_> = bindings.keys_for(control.action).map(name).collect();
        row(control.meaning, keys.join("  ·  "), Choice::Open(Page::Control(index)))
    });
    let rows = rows.chain([row("Reset all", "", Choice::ResetBindings), back()]).collect();
    // A browser keeps chords such as Ctrl+W for itself.
    let chords = if IS_BROWSER { "" } else { " Ctrl, Shift and Alt do the same." };
    menu("Controls", format!("Tap or hold split, shift or push, then a direction.{chords}"), rows)
        .into_table()
}

fn control(control: usize, bindings: &Bindings) -> Menu<Choice> {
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

fn conflict(slot: BindingSlot, key: Key, bindings: &Bindings) -> Menu<Choice> {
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

fn name(key: Key) -> String {
    format!("{}{}", if key.is_pad() { "Pad " } else { "" }, key.label())
}
