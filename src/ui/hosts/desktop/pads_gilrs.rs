//! The gamepads of Windows and macOS.

use std::collections::HashMap;

use crossbeam_channel::Sender;
use gilrs::Button::*;
use gilrs::{Axis, EventType, Gilrs};

use crate::ui::input::Button;
use crate::ui::input::gamepad::{Pad, PadEvent};

/// In the order of [`Button::ALL`].
const BUTTONS: [gilrs::Button; 16] = [
    South,
    East,
    West,
    North,
    LeftTrigger,
    RightTrigger,
    LeftTrigger2,
    RightTrigger2,
    Select,
    Start,
    LeftThumb,
    RightThumb,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
];

pub fn watch(outbox: Sender<PadEvent>) {
    let Ok(mut gilrs) = Gilrs::new() else { return };
    let mut pads = HashMap::new();
    loop {
        let Some(event) = gilrs.next_event_blocking(None) else { continue };
        let pad = pads.entry(event.id).or_insert_with(|| Pad::new(outbox.clone()));
        match event.event {
            EventType::ButtonPressed(button, _) | EventType::ButtonReleased(button, _) => {
                let is_down = matches!(event.event, EventType::ButtonPressed(..));
                if let Some(index) = BUTTONS.iter().position(|&it| it == button) {
                    pad.set(Button::ALL[index], is_down);
                }
            }
            EventType::AxisChanged(Axis::LeftStickX, amount, _) => pad.lean(0, amount),
            EventType::AxisChanged(Axis::LeftStickY, amount, _) => pad.lean(1, -amount),
            EventType::Disconnected => drop(pads.remove(&event.id)),
            _ => {}
        }
    }
}
