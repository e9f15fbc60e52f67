//! What each happening sounds like. A larger tile moves with a deeper sound and a thud, though its merge
//! rings higher. A negative one is hollow.

use super::voice::{Note, degree};
use crate::grid::Value;

const PENTATONIC: [u8; 5] = [0, 2, 4, 7, 9];
/// Semitones above a note: its fifth, its octave, and on up its major chord.
const CHORD: [f32; 4] = [7.0, 12.0, 16.0, 19.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Step(Value),
    Push(Value),
    Merge(Value),
    Split(Value),
    Shift(Value),
    Annihilate(Value),
    /// The player becomes a 0.
    Emptied,
    /// The player changes its sign.
    Flip {
        is_to_negative: bool,
    },
    /// This many kin step with a player of this value.
    Crowd(Value, usize),
    /// The first time that a whole crowd does.
    Chorus(Value),
    /// A tile becomes rock.
    Set,
    /// The player enters rock.
    Swim(Value),
    Chest {
        is_gain: bool,
    },
    Bump,
    Undo,
    HostileStep,
    Consumed,
    Savepoint,
    Portal,
    Win,
    Arrival,
    Fanfare,
    Select,
    Choose,
}

impl Effect {
    pub(super) fn notes(self) -> Vec<Note> {
        let run = |pitches: &[f32], gap: f32, gain, decay| {
            let note = |(index, &pitch)| Note::pluck(pitch, gain, decay).after(gap * index as f32);
            pitches.iter().enumerate().map(note).collect()
        };
        match self {
            Effect::Step(value) => vec![footfall(value, 0.07, 0.025), thud(value)],
            Effect::Push(value) => {
                vec![
                    footfall(value, 0.1, 0.04).bent(-3.0),
                    Note::pluck(-17.0, 0.14, 0.04),
                    thud(value),
                ]
            }
            Effect::Merge(value) => vec![
                tone(value, 0.24, 0.13),
                Note::pluck(pitch(value) + 7.0, 0.08, 0.1).after(0.045),
                thud(value),
            ],
            Effect::Split(value) => vec![
                Note::pluck(pitch(value) + 5.0, 0.13, 0.04),
                footfall(value, 0.18, 0.08).after(0.055),
            ],
            Effect::Shift(value) => {
                vec![
                    Note { attack: 0.03, ..footfall(value, 0.15, 0.07).bent(9.0) },
                    thud(value).after(0.16),
                ]
            }
            // Bubbles rise.
            Effect::Emptied => {
                let bubble = |(pitch, delay)| Note::pluck(pitch, 0.09, 0.05).bent(7.0).after(delay);
                [(7.0, 0.12), (12.0, 0.21), (16.0, 0.28), (23.0, 0.33)].map(bubble).into()
            }
            // Two notes cross, and the louder goes the way of the sign.
            Effect::Flip { is_to_negative } => {
                let way = if is_to_negative { -1.0 } else { 1.0 };
                let glide = |way: f32, gain| Note {
                    attack: 0.02,
                    ..Note::pluck(7.0 - 6.0 * way, gain, 0.2).bent(12.0 * way)
                };
                vec![glide(way, 0.17), glide(-way, 0.07)]
            }
            Effect::Annihilate(value) => vec![
                tone(value, 0.18, 0.12).bent(-14.0),
                Note::pluck(pitch(value) + 1.0, 0.12, 0.12).bent(-20.0),
                Note::pluck(-22.0, 0.2, 0.1),
            ],
            // They answer the player's note with its chord, which a larger crowd fills out.
            Effect::Crowd(value, count) => {
                let voices = CHORD.iter().take(1 + count.max(1).ilog2() as usize).zip(1_u8..);
                let voice = |(interval, nth): (&f32, u8)| {
                    Note::pluck(pitch(value) + interval, 0.045, 0.05).after(0.022 * f32::from(nth))
                };
                voices.map(voice).collect()
            }
            Effect::Chorus(value) => {
                let voice = |(interval, nth): (f32, u8)| Note {
                    attack: 0.14,
                    overtone: (3.0, 0.25),
                    ..Note::pluck(pitch(value) + interval, 0.07, 0.8).after(0.11 * f32::from(nth))
                };
                [-12.0, 0.0].into_iter().chain(CHORD).zip(0..).map(voice).collect()
            }
            Effect::Set => {
                vec![Note::pluck(-20.0, 0.24, 0.07).bent(-4.0), Note::pluck(9.0, 0.06, 0.015)]
            }
            // In a cliff, a harp is swept over a deep swell.
            Effect::Swim(value) if value.get() >= Value::SUMMIT.get() => {
                let mut notes: Vec<_> =
                    run(&[7.0, 12.0, 14.0, 19.0, 24.0, 26.0], 0.045, 0.04, 0.45);
                notes.push(Note {
                    attack: 0.09,
                    overtone: (3.0, 0.4),
                    ..Note::pluck(-17.0, 0.17, 0.4).bent(5.0)
                });
                notes
            }
            Effect::Swim(value) => {
                vec![Note { attack: 0.05, ..Note::pluck(pitch(value) - 12.0, 0.2, 0.14).bent(7.0) }]
            }
            Effect::Chest { is_gain: true } => run(&[12.0, 16.0, 19.0, 24.0], 0.055, 0.13, 0.1),
            Effect::Chest { is_gain: false } => run(&[7.0, 3.0, 0.0], 0.07, 0.14, 0.1),
            Effect::Bump => vec![Note::pluck(-14.0, 0.22, 0.035).bent(-7.0)],
            Effect::Undo => vec![Note { attack: 0.035, ..Note::pluck(4.0, 0.09, 0.02).bent(-5.0) }],
            Effect::HostileStep => {
                vec![Note { overtone: (3.0, 0.5), ..Note::pluck(-18.0, 0.07, 0.03) }]
            }
            Effect::Consumed => {
                [0.0, -1.0, -13.0].map(|pitch| Note::pluck(pitch, 0.17, 0.3).bent(-12.0)).into()
            }
            Effect::Savepoint => run(&[7.0, 14.0], 0.09, 0.14, 0.16),
            Effect::Portal => run(&[-5.0, 2.0, 7.0, 14.0], 0.05, 0.1, 0.2),
            Effect::Win => run(&[0.0, 4.0, 7.0, 12.0, 16.0, 19.0], 0.075, 0.13, 0.3),
            Effect::Arrival => run(&[0.0, 7.0, 12.0], 0.16, 0.07, 0.5),
            Effect::Fanfare => run(&[7.0, 7.0, 12.0, 16.0, 19.0, 24.0], 0.12, 0.1, 0.35),
            Effect::Select => vec![Note::pluck(7.0, 0.05, 0.02)],
            Effect::Choose => run(&[7.0, 12.0], 0.045, 0.08, 0.04),
        }
    }
}

fn pitch(value: Value) -> f32 {
    degree(PENTATONIC, usize::from(value.rank().unsigned_abs()) + 2) - 12.0
}

/// Its scale is that of [`pitch`], upside down.
fn footfall(value: Value, gain: f32, decay: f32) -> Note {
    let depth = usize::from((Value::TOP_RANK - value.rank().abs()).unsigned_abs());
    Note {
        pitch: degree(PENTATONIC, depth + 2) - 24.0,
        ..tone(value, gain, decay * (1.0 + 1.5 * value.heft()))
    }
}

/// It is silent for a light tile. Its overtone lets a small speaker play it.
fn thud(value: Value) -> Note {
    Note {
        overtone: (3.0, 0.5),
        ..Note::pluck(-21.0, 0.15 * value.heft(), 0.07).bent(-7.0).after(0.05)
    }
}

fn tone(value: Value, gain: f32, decay: f32) -> Note {
    let overtone = if value.is_negative() { (3.0, 0.3) } else { (2.0, 0.3) };
    Note { overtone, ..Note::pluck(pitch(value), gain, decay) }
}
