//! Linux's gamepads, read straight from the kernel, which needs no udev.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use crossbeam_channel::{Sender, unbounded};
use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use super::Button;
use super::gamepad::{Pad, PadEvent};

/// In the order of [`Button::ALL`]. Xbox pads call the left face button north, and the top one west.
const CODES: [KeyCode; 16] = [
    KeyCode::BTN_SOUTH,
    KeyCode::BTN_EAST,
    KeyCode::BTN_NORTH,
    KeyCode::BTN_WEST,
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

/// Each axis, with its least and greatest readings.
type Ranges = Vec<(Axis, i32, i32)>;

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
    let ranges: Ranges = axes.map(|(axis, info)| (axis, info.minimum(), info.maximum())).collect();
    while let Ok(events) = device.fetch_events() {
        events.for_each(|event| apply(&mut pad, &ranges, event));
    }
}

fn apply(pad: &mut Pad, ranges: &Ranges, event: InputEvent) {
    match event.destructure() {
        EventSummary::Key(_, code, value) => {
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
        let (outbox, events) = unbounded();
        let mut pad = Pad::new(outbox);
        apply(&mut pad, &ranges, InputEvent::new(EventType::KEY.0, KeyCode::BTN_START.0, 1));
        for (axis, value) in [
            (Axis::ABS_X, 130),
            (Axis::ABS_X, 3),
            (Axis::ABS_HAT0Y, -1),
            (Axis::ABS_HAT0Y, 0),
            (Axis::ABS_RZ, 900),
        ] {
            apply(&mut pad, &ranges, InputEvent::new(EventType::ABSOLUTE.0, axis.0, value));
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
}
