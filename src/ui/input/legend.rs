//! What to call each control on screen, for the device that was used last.

use super::{Action, BindingSlot, CONTROLS, Keyboard};
use crate::rules::{Move, notation};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// With or without a mouse.
    #[default]
    Keyboard,
    Pad,
    Touch,
    /// Moves and words, typed on a line.
    Text,
}

impl Device {
    /// Whether it can press what is on screen.
    pub fn can_point(self) -> bool {
        matches!(self, Device::Keyboard | Device::Touch)
    }
}

#[derive(Clone, Default)]
pub struct Legend {
    pub device: Device,
    /// In the order of [`CONTROLS`].
    labels: Vec<Option<String>>,
    /// The four directions at once: each versus player's.
    pub moves: [String; 2],
}

impl Legend {
    pub fn new(Keyboard { bindings, layout, .. }: &Keyboard, device: Device) -> Legend {
        let keys = |action| {
            bindings.keys_for(action).filter(move |key| {
                key.is_pad() == (device == Device::Pad) && device != Device::Touch
            })
        };
        let moves = [0, 1].map(|player| {
            let label = |control| {
                Some(bindings.key(BindingSlot { control, column: player })?.label(layout))
            };
            let labels: Vec<_> = (0..4).filter_map(label).collect();
            match device {
                Device::Touch => say!("control-swipe"),
                Device::Pad if player == 0 => say!("control-stick"),
                _ => labels.join(if labels.iter().all(|it| it.chars().count() == 1) {
                    ""
                } else {
                    "/"
                }),
            }
        });
        Legend {
            device,
            labels: CONTROLS.iter().map(|it| Some(keys(it.action).next()?.label(layout))).collect(),
            moves,
        }
    }

    /// Brackets stand in for a key's cap.
    pub fn typed(spelling: impl Fn(Action) -> Option<String>) -> Legend {
        let cap = |typed| format!("[{typed}]");
        let labels = CONTROLS.iter().map(|it| spelling(it.action).map(cap)).collect();
        Legend {
            device: Device::Text,
            labels,
            moves: [cap(notation(&Move::SLIDES)), String::new()],
        }
    }

    /// `None` if this device has no key for it.
    pub fn label(&self, action: Action) -> Option<&str> {
        self.labels.get(CONTROLS.iter().position(|it| it.action == action)?)?.as_deref()
    }

    /// Whether this `{name}` is a key, or a button that is always on screen.
    pub fn is_at_hand(&self, name: &str) -> bool {
        match name.trim_matches(['{', '}']) {
            "moves" => true,
            "click" => self.device.can_point(),
            "split" | "shift" | "push" | "undo" | "redo" | "help" | "map"
                if self.device == Device::Touch =>
            {
                true
            }
            name => CONTROLS.iter().any(|it| it.name == name && self.label(it.action).is_some()),
        }
    }

    /// Replaces `{moves}`, `{click}`, and a control's name such as `{undo}`, with what to press.
    pub fn fill(&self, text: &str) -> String {
        let Some((before, (name, after))) =
            text.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
        else {
            return text.into();
        };
        let word = match (name, CONTROLS.iter().find(|it| it.name == name)) {
            ("moves", _) => self.moves[0].clone(),
            ("other_moves", _) => self.moves[1].clone(),
            ("click", _) if self.device == Device::Touch => say!("control-tap"),
            ("click", _) => say!("control-click"),
            (_, Some(control)) => match self.label(control.action) {
                Some(label) => label.into(),
                None => say!("control-without-key", control = name),
            },
            (_, None) => format!("{{{name}}}"),
        };
        format!("{before}{word}{}", self.fill(after))
    }
}
