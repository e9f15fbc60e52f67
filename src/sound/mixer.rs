//! Sums the voices into samples that neither clip nor click.

use crossbeam_channel::Receiver;

use super::music::Music;
use super::voice::{Note, Voice};
use super::{Ambience, Order, RATE};

/// Beyond this a new note is dropped, as cutting an old one short would click.
const MOST_VOICES: usize = 24;
const SAMPLES_BETWEEN_ORDERS: u32 = 64;
/// The share of the way that a volume moves in a sample: most of it in a twentieth of a second.
const VOLUME_EASE: f32 = 40.0 / RATE as f32;
const ECHO: (usize, f32) = (RATE as usize * 3 / 8, 0.33);

pub struct Mixer {
    inbox: Receiver<Order>,
    ambience: Ambience,
    effects: Bus,
    tune: Bus,
    music: Music,
    echo: Vec<f32>,
    clock: u32,
}

#[derive(Default)]
struct Bus {
    voices: Vec<Voice>,
    volume: f32,
}

impl Mixer {
    pub(super) fn new(inbox: Receiver<Order>) -> Mixer {
        let (ambience, effects, tune) = Default::default();
        let (music, echo) = (Music::new(), vec![0.0; ECHO.0]);
        Mixer { inbox, ambience, effects, tune, music, echo, clock: 0 }
    }

    /// Always between −1 and 1.
    pub fn sample(&mut self) -> f32 {
        if self.clock.is_multiple_of(SAMPLES_BETWEEN_ORDERS) {
            self.take_orders();
        }
        self.clock = (self.clock + 1) % ECHO.0 as u32;
        let Ambience { cue, effects_volume, music_volume } = self.ambience;
        if music_volume > 0.0 {
            self.tune.start(self.music.advance(cue));
        }
        let echo = &mut self.echo[self.clock as usize];
        // The tiny offset keeps a dying echo out of the denormal numbers, which are slow.
        *echo = self.tune.sample(music_volume) + ECHO.1 * *echo + 1e-12;
        let sum = *echo + self.effects.sample(effects_volume);
        0.9 * sum / (1.0 + sum * sum).sqrt()
    }

    fn take_orders(&mut self) {
        for order in self.inbox.try_iter() {
            match order {
                Order::Play(effect) => self.effects.start(effect.notes()),
                Order::Set(ambience) => self.ambience = ambience,
            }
        }
    }
}

impl Bus {
    fn start(&mut self, notes: Vec<Note>) {
        self.voices.extend(notes.into_iter().map(Voice::new).take(MOST_VOICES - self.voices.len()));
    }

    fn sample(&mut self, volume: f32) -> f32 {
        // Squared, as the ear hears ratios.
        self.volume += (volume * volume - self.volume) * VOLUME_EASE;
        if volume == 0.0 && self.volume < 1e-5 {
            *self = Bus::default();
        }
        self.voices.retain(|voice| !voice.is_over());
        self.volume * self.voices.iter_mut().map(Voice::sample).sum::<f32>()
    }
}
