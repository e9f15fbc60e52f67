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
        for path in entries
            .filter(|it| it.file_name().to_string_lossy().starts_with("event"))
            .map(|it| it.path())
        {
            // One that cannot be opened is tried again: its permissions may come a moment after it.
            let Some(device) = (!known.contains(&path)).then(|| Device::open(&path).ok()).flatten()
            else {
                continue;
            };
            known.insert(path.clone());
            if device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH)) {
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

fn read(mut device: Device, mut pad: Pad) {
    let axes = device.get_absinfo().into_iter().flatten();
    let model = Model {
        vendor: device.input_id().vendor(),
        has_trigger_buttons: device
            .supported_keys()
            .is_some_and(|it| it.contains(KeyCode::BTN_TL2)),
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
                [(back, amount < -0.5), (forth, amount > 0.5)]
                    .into_iter()
                    .for_each(|(it, is_down)| pad.set(it, is_down))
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

    #[test]
    fn buttons_hats_sticks_and_triggers_become_presses() {
        let ranges = vec![
            (Axis::ABS_X, 0, 255),
            (Axis::ABS_RX, 0, 255),
            (Axis::ABS_HAT0Y, -1, 1),
            (Axis::ABS_RZ, 0, 1023),
        ];
        let xbox = Model { vendor: 0x045e, has_trigger_buttons: false, ranges };
        let (outbox, events) = unbounded();
        let mut pad = Pad::new(outbox);
        apply(&mut pad, &xbox, InputEvent::new(EventType::KEY.0, KeyCode::BTN_START.0, 1));
        for (axis, value) in [
            (Axis::ABS_X, 130),
            (Axis::ABS_X, 3),
            (Axis::ABS_HAT0Y, -1),
            (Axis::ABS_HAT0Y, 0),
            (Axis::ABS_RZ, 900),
        ] {
            apply(&mut pad, &xbox, InputEvent::new(EventType::ABSOLUTE.0, axis.0, value));
        }
        let expected = [
            (Button::Start, true),
            (Button::Left, true),
            (Button::Up, true),
            (Button::Up, false),
            (Button::RT, true),
        ];
        assert_eq!(events.try_iter().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_left_face_button_is_x_on_every_make_and_a_trigger_counts_once() {
        let makes = [
            (0x045e, KeyCode::BTN_NORTH),
            (0x054c, KeyCode::BTN_WEST),
            (0x057e, KeyCode::BTN_WEST),
        ];
        for (vendor, left) in makes {
            let ranges = vec![(Axis::ABS_RX, 0, 255), (Axis::ABS_RZ, 0, 255)];
            let (model, (outbox, events)) =
                (Model { vendor, has_trigger_buttons: true, ranges }, unbounded());
            let mut pad = Pad::new(outbox);
            let key = |code: KeyCode, value| InputEvent::new(EventType::KEY.0, code.0, value);
            let pull = |value| InputEvent::new(EventType::ABSOLUTE.0, Axis::ABS_RZ.0, value);
            let trigger = KeyCode::BTN_TR2;
            for event in
                [key(left, 1), key(trigger, 1), pull(20), pull(255), pull(20), key(trigger, 0)]
            {
                apply(&mut pad, &model, event);
            }
            let expected = [(Button::X, true), (Button::RT, true), (Button::RT, false)];
            assert_eq!(events.try_iter().collect::<Vec<_>>(), expected);
        }
    }
}
