//! Which key does what.

use std::collections::BTreeMap;

use macroquad::miniquad::{KeyCode, KeyMods};

use super::{Action, CONTROLS, Key, Layout};
use crate::rules::MoveKind;
use crate::words::Message;

/// The bindings are a table, with a row for each control: its key, its second key, and its button.
pub const COLUMNS: usize = 3;
const PAD: usize = 2;

/// Where a key can be bound: an index into [`CONTROLS`], and one of the [`COLUMNS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BindingSlot {
    pub control: usize,
    pub column: usize,
}

impl BindingSlot {
    pub fn takes(self, key: Key) -> bool {
        key.is_pad() == self.is_pad() && Key::all().any(|known| known == key)
    }

    pub fn is_pad(self) -> bool {
        self.column == PAD
    }
}

/// No key is ever in two slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<[Option<Key>; COLUMNS]>);

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings::usual()
    }
}

impl Bindings {
    pub fn usual() -> Bindings {
        let keys = CONTROLS.iter().map(|control| {
            let key = |column: usize| control.usual_keys.get(column).copied().map(Key::Board);
            [key(0), key(1), control.usual_button.map(Key::Pad)]
        });
        Bindings(keys.collect())
    }

    /// A name is for the key of `layout` that types it. A control that is not named keeps those of
    /// its usual keys that are still free.
    pub fn from_names(
        names: &BTreeMap<String, Vec<String>>,
        layout: &Layout,
    ) -> Result<Bindings, Message> {
        let mut bindings = Bindings(vec![[None; COLUMNS]; CONTROLS.len()]);
        for (name, keys) in names {
            let unknown = || message!("binding-no-such-action", action = format!("{name:?}"));
            let control = CONTROLS.iter().position(|it| it.name == name).ok_or_else(unknown)?;
            // An empty first name leaves the first key unbound, and keeps the second where it is.
            let skipped = usize::from(keys.first().is_some_and(String::is_empty));
            for typed in &keys[skipped..] {
                let key = match Key::all().find(|key| key.name().eq_ignore_ascii_case(typed)) {
                    Some(Key::Board(code)) => Key::Board(layout.key_meaning(code)),
                    Some(button) => button,
                    None => {
                        let key = format!("{typed:?}");
                        return Err(message!("binding-no-such-key", key, action = name));
                    }
                };
                if let Some(other) = bindings.slot_of(key) {
                    let other = CONTROLS[other.control].name;
                    return Err(message!("binding-shared", key = typed, other, action = name));
                }
                let mut slots = (skipped..COLUMNS).map(|column| BindingSlot { control, column });
                let free = slots.find(|&it| it.takes(key) && bindings.key(it).is_none());
                let free = free.ok_or_else(|| message!("binding-too-many", action = name))?;
                bindings.set(free, Some(key));
            }
        }
        let usual = Bindings::usual();
        for slot in slots().filter(|it| !names.contains_key(CONTROLS[it.control].name)) {
            bindings.set(slot, usual.key(slot).filter(|&key| bindings.slot_of(key).is_none()));
        }
        bindings.checked()
    }

    /// They name physical keys, which [`Bindings::from_names`] reads with the default layout.
    pub fn names(&self) -> BTreeMap<String, Vec<String>> {
        let names = |keys: &[Option<Key>; COLUMNS]| {
            let gap = (keys[0].is_none() && keys[1].is_some()).then(String::new);
            gap.into_iter().chain(keys.iter().flatten().map(|key| key.name())).collect()
        };
        CONTROLS.iter().map(|it| it.name.into()).zip(self.0.iter().map(names)).collect()
    }

    pub fn key(&self, BindingSlot { control, column }: BindingSlot) -> Option<Key> {
        self.0[control][column]
    }

    pub fn keys_for(&self, action: Action) -> impl Iterator<Item = Key> {
        let control = CONTROLS.iter().position(|it| it.action == action);
        control.into_iter().flat_map(|control| self.0[control]).flatten()
    }

    pub fn slot_of(&self, key: Key) -> Option<BindingSlot> {
        slots().find(|&slot| self.key(slot) == Some(key))
    }

    /// The slot whose action the key takes.
    pub fn slot_for(&self, key: Key) -> Option<BindingSlot> {
        self.slot_of(key).or_else(|| self.slot_of(key.usual_twin()?))
    }

    /// A control that had the key gets this slot's old one.
    pub fn with(&self, slot: BindingSlot, key: Option<Key>) -> Result<Bindings, Message> {
        let mut changed = self.clone();
        if let Some(other) = key.and_then(|key| self.slot_of(key)) {
            changed.set(other, self.key(slot));
        }
        changed.set(slot, key);
        changed.checked()
    }

    /// `armed` is the kind of move that a direction makes when no modifier says otherwise.
    pub fn action(
        &self,
        key: Key,
        layout: &Layout,
        mods: KeyMods,
        armed: Option<MoveKind>,
    ) -> Option<Action> {
        let bound = self.slot_for(key).map(|it| CONTROLS[it.control].action);
        let (chord, command) = (chord_letter(key, layout, mods), is_command(mods));
        Some(match (chord, bound) {
            (Some(KeyCode::Z), _) if mods.shift => Action::Redo,
            (Some(KeyCode::Z), _) => Action::Undo,
            (Some(KeyCode::Q), _) => Action::Quit,
            (_, Some(Action::Move(mv))) => {
                let kind = match mods {
                    _ if command => MoveKind::Split,
                    KeyMods { shift: true, .. } => MoveKind::Shift,
                    KeyMods { alt: true, .. } => MoveKind::Push,
                    _ => armed.unwrap_or(MoveKind::Slide),
                };
                Action::Move(kind.towards(mv.dir))
            }
            (Some(KeyCode::Y), _) => Action::Redo,
            (Some(KeyCode::E), _) => Action::Home,
            _ => bound?,
        })
    }

    fn set(&mut self, BindingSlot { control, column }: BindingSlot, key: Option<Key>) {
        self.0[control][column] = key;
    }

    fn checked(self) -> Result<Bindings, Message> {
        let is_unbound = |[first, second, button]: &[Option<Key>; COLUMNS]| {
            first.or(*second).and(*button).is_none()
        };
        let mut rows = CONTROLS.iter().zip(&self.0);
        match rows.find(|(it, keys)| it.action.is_essential() && is_unbound(keys)) {
            Some((control, _)) => Err(message!("binding-needed", action = control.name)),
            None => Ok(self),
        }
    }
}

/// The letter that the key types, if it is pressed with Ctrl or Cmd.
pub(super) fn chord_letter(key: Key, layout: &Layout, mods: KeyMods) -> Option<KeyCode> {
    let Key::Board(code) = key else { return None };
    is_command(mods).then(|| layout.meaning_of(code))
}

/// Ctrl with Alt is how Windows reports AltGr.
pub(super) fn is_command(mods: KeyMods) -> bool {
    (mods.ctrl && !mods.alt) || mods.logo
}

fn slots() -> impl Iterator<Item = BindingSlot> {
    (0..CONTROLS.len())
        .flat_map(|control| (0..COLUMNS).map(move |column| BindingSlot { control, column }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str, keys: &[&str]) -> Result<Bindings, Message> {
        let keys = keys.iter().map(|&it| it.into()).collect();
        Bindings::from_names(&[(name.into(), keys)].into(), &Layout::default())
    }

    #[test]
    fn the_usual_keys_have_no_conflict_and_read_back_from_their_names() {
        let usual = Bindings::usual();
        let without_w = usual.with(BindingSlot { control: 0, column: 0 }, None).unwrap();
        for bindings in [usual, without_w] {
            assert_eq!(Bindings::from_names(&bindings.names(), &Layout::default()), Ok(bindings));
        }
    }

    #[test]
    fn a_named_key_is_taken_from_its_usual_control_and_a_mistake_is_named() {
        let bindings = read("undo", &["q", "Pad LS"]).unwrap();
        assert_eq!(bindings.keys_for(Action::SPLIT).map(Key::name).collect::<Vec<_>>(), ["Pad X"]);
        let mistakes = [
            ("undo", &["Q", "Q"][..], "binding-shared"),
            ("undo", &["Hyper"], "binding-no-such-key"),
            ("jump", &[], "binding-no-such-action"),
            ("undo", &["Escape"], "binding-needed"),
            ("undo", &["1", "2", "3"], "binding-too-many"),
        ];
        for (name, keys, cause) in mistakes {
            assert_eq!(read(name, keys).unwrap_err().id, cause);
        }
    }
}
