//! One note: a sine wave with an overtone, which swells and dies away.

use std::f32::consts::TAU;

use super::RATE;

const SAMPLE: f32 = 1.0 / RATE as f32;
const INAUDIBLE: f32 = 1e-4;

/// Times are in seconds, and pitches in semitones from middle C.
#[derive(Clone, Copy)]
pub struct Note {
    pub pitch: f32,
    pub gain: f32,
    pub delay: f32,
    pub attack: f32,
    /// To fall to a third.
    pub decay: f32,
    /// Semitones that the pitch slides by as it dies away.
    pub bend: f32,
    /// Which harmonic colours it, and how strongly.
    pub overtone: (f32, f32),
}

impl Note {
    pub const fn pluck(pitch: f32, gain: f32, decay: f32) -> Note {
        Note { pitch, gain, delay: 0.0, attack: 0.006, decay, bend: 0.0, overtone: (2.0, 0.2) }
    }

    pub const fn after(self, delay: f32) -> Note {
        Note { delay, ..self }
    }

    pub const fn bent(self, bend: f32) -> Note {
        Note { bend, ..self }
    }
}

pub struct Voice {
    note: Note,
    age: f32,
    /// In turns. Overtones are whole harmonics, so it can wrap round with no jump.
    phase: f32,
    /// In turns a sample: at first, and once it has died away.
    steps: (f32, f32),
    level: f32,
    fade: f32,
}

impl Voice {
    pub fn new(note: Note) -> Voice {
        let step = |pitch: f32| 261.63 * (pitch / 12.0).exp2() * SAMPLE;
        let (steps, fade) =
            ((step(note.pitch), step(note.pitch + note.bend)), (-SAMPLE / note.decay).exp());
        Voice { note, age: -note.delay, phase: 0.0, steps, level: 1.0, fade }
    }

    pub fn is_over(&self) -> bool {
        self.level * self.note.gain < INAUDIBLE
    }

    pub fn sample(&mut self) -> f32 {
        self.age += SAMPLE;
        if self.age < 0.0 {
            return 0.0;
        }
        let rise = (self.age / self.note.attack).min(1.0);
        self.level *= if rise < 1.0 { 1.0 } else { self.fade };
        self.phase =
            (self.phase + self.steps.1 + (self.steps.0 - self.steps.1) * self.level).fract();
        let (angle, (harmonic, strength)) = (self.phase * TAU, self.note.overtone);
        let wave = angle.sin() + strength * self.level * (angle * harmonic).sin();
        // A smooth start, as a sudden one clicks.
        wave * self.note.gain * self.level * rise * rise * (3.0 - 2.0 * rise)
    }
}

/// The pitch of this degree of a five-note scale, which goes on into the octaves above.
pub fn degree(scale: [u8; 5], degree: usize) -> f32 {
    f32::from(scale[degree % 5]) + 12.0 * (degree / 5) as f32
}
