//! Gamepads, which may come and go at any time. All of them act as one.

use crossbeam_channel::Sender;

use super::Button;

/// How far a stick leans to count as a press, and how far back it must come to let go.
const PRESS: f32 = 0.6;
const RELEASE: f32 = 0.4;

/// A button, and whether it went down.
pub type PadEvent = (Button, bool);

/// One pad's buttons. Whatever is held when it is unplugged is released.
pub struct Pad {
    held: Vec<Button>,
    /// What the left stick presses, kept apart so that its jitter cannot release the direction pad.
    leaning: Option<Button>,
    stick: [f32; 2],
    outbox: Sender<PadEvent>,
}

impl Pad {
    pub fn new(outbox: Sender<PadEvent>) -> Pad {
        Pad { held: Vec::new(), leaning: None, stick: [0.0; 2], outbox }
    }

    pub fn set(&mut self, button: Button, is_down: bool) {
        if self.held.contains(&button) != is_down {
            self.held.retain(|&held| held != button);
            self.held.extend(is_down.then_some(button));
            self.send(button, is_down);
        }
    }

    /// From −1 to 1, rightwards on axis 0 and downwards on 1. A diagonal is one direction, not two moves.
    pub fn lean(&mut self, axis: usize, amount: f32) {
        self.stick[axis] = amount;
        let [x, y] = self.stick;
        let ways = [(Button::Left, -x), (Button::Right, x), (Button::Up, -y), (Button::Down, y)];
        let kept =
            ways.into_iter().find(|&(way, amount)| Some(way) == self.leaning && amount > RELEASE);
        let now = kept.or(ways.into_iter().find(|&(_, amount)| amount > PRESS)).map(|(way, _)| way);
        if now != self.leaning {
            self.leaning.inspect(|&before| self.send(before, false));
            self.leaning = now.inspect(|&now| self.send(now, true));
        }
    }

    /// The game may have ended, and then nobody listens.
    fn send(&self, button: Button, is_down: bool) {
        _ = self.outbox.send((button, is_down));
    }
}

impl Drop for Pad {
    fn drop(&mut self) {
        self.held.iter().chain(&self.leaning).for_each(|&button| self.send(button, false));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossbeam_channel::unbounded;

    #[test]
    fn a_shaky_stick_is_one_press_and_unplugging_releases_everything() {
        let (outbox, events) = unbounded();
        let mut pad = Pad::new(outbox);
        [(0, 0.3), (0, 0.65), (0, 0.55), (1, 0.7), (0, 0.7), (0, 0.1)]
            .into_iter()
            .for_each(|(axis, amount)| pad.lean(axis, amount));
        pad.set(Button::A, true);
        drop(pad);
        use Button::{A, Down, Right};
        let expected =
            [(Right, true), (Right, false), (Down, true), (A, true), (A, false), (Down, false)];
        assert_eq!(events.iter().collect::<Vec<_>>(), expected);
    }
}
