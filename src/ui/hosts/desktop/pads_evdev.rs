//! Linux's gamepads, read straight from the kernel, which needs no udev.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use crossbeam_channel::{Sender, unbounded};
use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use crate::ui::input::Button;
use crate::ui::input::gamepad::{Pad, PadEvent};

/// In the order of [`Button::ALL`].
const CODES: [KeyCode; 16] = [
    KeyCode::BTN_SOUTH,
    KeyCode::BTN_EAST,
    KeyCode::BTN_WEST,
    KeyCode::BTN_NORTH,
    KeyCode::BTN_TL,
    KeyCode::BTN_TR,
    KeyCode::BTN_TL2,
    KeyCode::BTN_TR2,
    KeyCode::BTN_SELECT,
    KeyCode::BTN_START,
    KeyCode::BTN_THUMBL,
    KeyCode::BTN_THUMBR,
    KeyCode::BTN_DPAD_UP,
    KeyCode::BTN_DPAD_DOWN,
    KeyCode::BTN_DPAD_LEFT,
    KeyCode::BTN_DPAD_RIGHT,
];

/// Sony's and Nintendo's drivers name the face buttons by place. Xbox pads, and the many that
/// imitate them, call the left one north and the top one west.
const VENDORS_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

struct Model {
    vendor: u16,
    /// Such a pad reports each trigger as an axis as well.
    has_trigger_buttons: bool,
    /// Each axis, with its least and greatest readings.
    ranges: Vec<(Axis, i32, i32)>,
}

/// Looks for new devices once a second, for ever.
pub fn watch(outbox: Sender<PadEvent>) {
    let (mut known, (report_unplugged, unplugged)) = (HashSet::<PathBuf>::new(), unbounded());
    loop {
        unplugged.try_iter().for_each(|path| _ = known.remove(&path));
        known.retain(|path| path.exists());
        let entries = std::fs::read_dir("/dev/input").into_iter().flatten().flatten();
        let events = entries.filter(|it| it.file_name().to_string_lossy().starts_with("event"));
        let unknown: Vec<_> = events.map(|it| it.path()).filter(|it| !known.contains(it)).collect();
        for path in unknown {
            // One that cannot be opened is tried again: its permissions may come a moment after it.
            let Ok(device) = Device::open(&path) else { continue };
            known.insert(path.clone());
            if has_key(&device, KeyCode::BTN_SOUTH) {
                let (pad, report_unplugged) = (Pad::new(outbox.clone()), report_unplugged.clone());
                std::thread::spawn(move || {
                    read(device, pad);
                    report_unplugged.send(path)
                });
            }
        }
        std::thread::sleep(Duration::from_secs(1));
    }
}

fn has_key(device: &Device, code: KeyCode) -> bool {
    device.supported_keys().is_some_and(|keys| keys.contains(code))
}

fn read(mut device: Device, mut pad: Pad) {
    let axes = device.get_absinfo().into_iter().flatten();
    let model = Model {
        vendor: device.input_id().vendor(),
        has_trigger_buttons: has_key(&device, KeyCode::BTN_TL2),
        ranges: axes.map(|(axis, info)| (axis, info.minimum(), info.maximum())).collect(),
    };
    while let Ok(events) = device.fetch_events() {
        events.for_each(|event| apply(&mut pad, &model, event));
    }
}

fn apply(pad: &mut Pad, model: &Model, event: InputEvent) {
    let ranges = &model.ranges;
    match event.destructure() {
        EventSummary::Key(_, code, value) => {
            let code = match code {
                _ if VENDORS_BY_PLACE.contains(&model.vendor) => code,
                KeyCode::BTN_NORTH => KeyCode::BTN_WEST,
                KeyCode::BTN_WEST => KeyCode::BTN_NORTH,
                _ => code,
            };
            if let Some(index) = CODES.iter().position(|&it| it == code) {
                pad.set(Button::ALL[index], value != 0);
            }
        }
        EventSummary::AbsoluteAxis(_, axis, value) => {
            let Some(&(_, least, most)) = ranges.iter().find(|(it, ..)| *it == axis) else {
                return;
            };
            let amount = 2.0 * (value as f32 - least as f32) / (most as f32 - least as f32) - 1.0;
            let mut hat = |back, forth| {
                pad.set(back, amount < -0.5);
                pad.set(forth, amount > 0.5);
            };
            match axis {
                Axis::ABS_HAT0X => hat(Button::Left, Button::Right),
                Axis::ABS_HAT0Y => hat(Button::Up, Button::Down),
                Axis::ABS_X => pad.lean(0, amount),
                Axis::ABS_Y => pad.lean(1, amount),
                Axis::ABS_Z | Axis::ABS_RZ if model.has_trigger_buttons => {}
                // A pad with no other right stick has it on these two axes, in place of triggers.
                Axis::ABS_Z | Axis::ABS_RZ
                    if !ranges.iter().any(|(it, ..)| *it == Axis::ABS_RX) => {}
                Axis::ABS_Z => pad.set(Button::LT, amount > 0.0),
                Axis::ABS_RZ => pad.set(Button::RT, amount > 0.0),
                _ => {}
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use evdev::EventType;

    use Button::{Left, RT, Start, Up, X};

    fn key(code: KeyCode, value: i32) -> InputEvent {
        InputEvent::new(EventType::KEY.0, code.0, value)
    }

    fn axis(axis: Axis, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
    }

    fn presses(model: Model, events: impl IntoIterator<Item = InputEvent>) -> Vec<PadEvent> {
        let (outbox, presses) = unbounded();
        let mut pad = Pad::new(outbox);
        events.into_iter().for_each(|event| apply(&mut pad, &model, event));
        presses.try_iter().collect()
    }

    #[test]
    fn buttons_hats_sticks_and_triggers_become_presses() {
        let (stick, hat, trigger) = (Axis::ABS_X, Axis::ABS_HAT0Y, Axis::ABS_RZ);
        let ranges =
            vec![(stick, 0, 255), (Axis::ABS_RX, 0, 255), (hat, -1, 1), (trigger, 0, 1023)];
        let xbox = Model { vendor: 0x045e, has_trigger_buttons: false, ranges };
        let axes =
            [axis(stick, 130), axis(stick, 3), axis(hat, -1), axis(hat, 0), axis(trigger, 900)];
        let found = presses(xbox, [key(KeyCode::BTN_START, 1)].into_iter().chain(axes));
        assert_eq!(found, [(Start, true), (Left, true), (Up, true), (Up, false), (RT, true)]);
    }

    #[test]
    fn the_left_face_button_is_x_on_every_make_and_a_trigger_counts_once() {
        let (north, west, trigger) = (KeyCode::BTN_NORTH, KeyCode::BTN_WEST, KeyCode::BTN_TR2);
        let [rest, pull] = [20, 255].map(|value| axis(Axis::ABS_RZ, value));
        for (vendor, left) in [(0x045e, north), (0x054c, west), (0x057e, west)] {
            let ranges = vec![(Axis::ABS_RX, 0, 255), (Axis::ABS_RZ, 0, 255)];
            let model = Model { vendor, has_trigger_buttons: true, ranges };
            let events = [key(left, 1), key(trigger, 1), rest, pull, rest, key(trigger, 0)];
            assert_eq!(presses(model, events), [(X, true), (RT, true), (RT, false)]);
        }
    }
}
