//! A tune that wanders over slow chords. Near hostiles it quickens, and gains a pulse and a clash.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::RATE;
use super::voice::{Note, degree};

/// Seconds a beat, at ease and when hunted.
const PACES: (f32, f32) = (0.42, 0.2);
const BEATS_A_CHORD: usize = 16;
const ROOTS: [usize; 4] = [0, 4, 1, 3];

/// The kind of place that the player is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Meadow,
    Sea,
    Hill,
    Pit,
    Room,
}

impl Mood {
    /// Its scale, its lowest degree, and the chance of a note on each beat.
    fn character(self) -> ([u8; 5], usize, f64) {
        match self {
            Mood::Meadow => ([0, 2, 4, 7, 9], 5, 0.36),
            Mood::Sea => ([0, 2, 5, 7, 9], 6, 0.2),
            Mood::Hill => ([0, 4, 6, 7, 11], 7, 0.46),
            Mood::Pit => ([0, 3, 5, 7, 10], 2, 0.28),
            Mood::Room => ([0, 2, 4, 7, 9], 4, 0.17),
        }
    }
}

pub struct Music {
    rng: Xoshiro256PlusPlus,
    beat: usize,
    samples_to_beat: u32,
    /// The tune's place above the mood's lowest degree.
    place: usize,
    tension: f32,
}

impl Music {
    pub fn new() -> Music {
        Music {
            rng: Xoshiro256PlusPlus::seed_from_u64(2048),
            beat: 0,
            samples_to_beat: 0,
            place: 3,
            tension: 0.0,
        }
    }

    /// The notes that begin on the next sample.
    pub fn advance(&mut self, mood: Mood, tension: f32) -> Vec<Note> {
        if let Some(left) = self.samples_to_beat.checked_sub(1) {
            self.samples_to_beat = left;
            return Vec::new();
        }
        // Tension rises quickly and falls slowly.
        self.tension += (tension - self.tension) * if tension > self.tension { 0.5 } else { 0.12 };
        self.samples_to_beat =
            ((PACES.0 + (PACES.1 - PACES.0) * self.tension) * RATE as f32) as u32;
        let notes = self.beat_of(mood);
        self.beat += 1;
        notes
    }

    fn beat_of(&mut self, mood: Mood) -> Vec<Note> {
        let ((scale, lowest, chance), tension) = (mood.character(), self.tension);
        let (root, pitch) =
            (ROOTS[self.beat / BEATS_A_CHORD % ROOTS.len()], |place| degree(scale, place) - 12.0);
        let mut notes = Vec::new();
        if self.beat.is_multiple_of(BEATS_A_CHORD) {
            notes.extend(
                [0, 3].map(|above| Note {
                    attack: 1.4,
                    ..Note::pluck(pitch(root + above), 0.05, 2.0)
                }),
            );
        }
        if self.rng.random_bool(chance + 0.3 * f64::from(tension)) {
            self.place = self
                .place
                .saturating_add_signed(*[-2, -1, -1, 1, 1, 2].choose(&mut self.rng).unwrap_or(&0))
                .min(6);
            notes.push(Note {
                attack: 0.015,
                ..Note::pluck(pitch(lowest + self.place), 0.07, 0.5 - 0.36 * tension)
            });
        }
        if tension > 0.1 {
            let clash = if self.beat % 4 == 3 { 1.0 } else { 0.0 };
            notes.push(Note {
                overtone: (3.0, 0.4),
                ..Note::pluck(pitch(root) - 12.0 + clash, 0.13 * tension, 0.08)
            });
        }
        notes
    }
}
