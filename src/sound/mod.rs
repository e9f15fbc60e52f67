//! Effects and music, synthesised as they play. With no sound device, all of it is silently dropped.

mod effect;
mod mixer;
mod mood;
mod music;
#[cfg(test)]
mod tests;
mod voice;

use crossbeam_channel::{Sender, bounded};

pub use effect::Effect;
pub use mixer::Mixer;
pub use mood::Mood;
pub use music::Cue;

/// Samples a second, of one channel.
pub const RATE: u32 = 44_100;

/// What goes on between effects. Each volume is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ambience {
    pub cue: Cue,
    pub effects_volume: f32,
    pub music_volume: f32,
}

enum Order {
    Play(Effect),
    Set(Ambience),
}

/// The game's end of a [`Mixer`].
pub struct Sound {
    orders: Sender<Order>,
    ambience: Ambience,
}

impl Sound {
    pub fn new() -> (Sound, Mixer) {
        // Bounded, as a browser takes nothing from the mixer until the first key or touch.
        let (orders, inbox) = bounded(64);
        (Sound { orders, ambience: Ambience::default() }, Mixer::new(inbox))
    }

    pub fn play(&self, effect: Effect) {
        _ = self.orders.try_send(Order::Play(effect));
    }

    pub fn set(&mut self, ambience: Ambience) {
        if ambience != self.ambience && self.orders.try_send(Order::Set(ambience)).is_ok() {
            self.ambience = ambience;
        }
    }
}
