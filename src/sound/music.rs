//! A theme, and then a tune that wanders, over slow chords. Near hostiles it quickens, and gains a pulse and a clash.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::RATE;
use super::mood::{Mood, Score};
use super::voice::{Note, degree};

/// Seconds a beat when hunted.
const HUNTED_PACE: f32 = 0.2;
const BEATS_A_CHORD: usize = 16;
/// The theme is played over one chord in this many, and the tune wanders over the rest.
const CHORDS_A_THEME: usize = 3;

/// What the music should be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cue {
    pub mood: Mood,
    /// From 0 to 1: how near the hostiles are.
    pub tension: f32,
    /// In a puzzle there is no theme and no drum, and the tune is sparse, to leave room for thought.
    pub is_sparse: bool,
}

pub struct Music {
    rng: Xoshiro256PlusPlus,
    mood: Mood,
    beat: usize,
    samples_to_beat: u32,
    /// The tune's height above the mood's lowest degree.
    height: usize,
    tension: f32,
}

impl Music {
    pub fn new() -> Music {
        Music {
            rng: Xoshiro256PlusPlus::seed_from_u64(2048),
            mood: Mood::default(),
            beat: 0,
            samples_to_beat: 0,
            height: 3,
            tension: 0.0,
        }
    }

    /// The notes that begin on the next sample.
    pub fn advance(&mut self, cue: Cue) -> Vec<Note> {
        if let Some(left) = self.samples_to_beat.checked_sub(1) {
            self.samples_to_beat = left;
            return Vec::new();
        }
        // A new land begins with its theme.
        if std::mem::replace(&mut self.mood, cue.mood) != cue.mood {
            self.beat = 0;
        }
        // Tension rises quickly and falls slowly.
        self.tension +=
            (cue.tension - self.tension) * if cue.tension > self.tension { 0.5 } else { 0.12 };
        let score = cue.mood.score();
        self.samples_to_beat =
            ((score.pace + (HUNTED_PACE - score.pace) * self.tension) * RATE as f32) as u32;
        let notes = self.beat_of(&score, cue.is_sparse);
        self.beat += 1;
        notes
    }

    fn beat_of(&mut self, score: &Score, is_sparse: bool) -> Vec<Note> {
        let (root, tension) =
            (score.roots[self.beat / BEATS_A_CHORD % score.roots.len()], self.tension);
        let pitch = |height| degree(score.scale, height) - 12.0;
        let mut notes = Vec::new();
        if self.beat.is_multiple_of(BEATS_A_CHORD) {
            let held = |above| Note { attack: 1.4, ..Note::pluck(pitch(root + above), 0.05, 2.0) };
            notes.extend([0, 3].map(held));
        }
        if let Some(height) = self.next_in_tune(score, is_sparse) {
            let decay = score.lead.decay * (1.0 - 0.7 * tension);
            let lead = Note { pitch: pitch(score.lowest + height), decay, ..score.lead };
            let follower = Note { pitch: lead.pitch + 12.0, gain: 0.45 * lead.gain, ..lead };
            notes.push(lead);
            notes.extend(score.round.map(|beats| follower.after(f32::from(beats) * score.pace)));
        }
        let drum = score.drum.filter(|&(_, gap)| !is_sparse && self.beat.is_multiple_of(gap));
        notes.extend(drum.map(|(note, _)| note));
        if tension > 0.1 {
            let clash = if self.beat % 4 == 3 { 1.0 } else { 0.0 };
            notes.push(Note {
                overtone: (3.0, 0.4),
                ..Note::pluck(pitch(root) - 12.0 + clash, 0.13 * tension, 0.08)
            });
        }
        notes
    }

    fn next_in_tune(&mut self, score: &Score, is_sparse: bool) -> Option<usize> {
        if !is_sparse && (self.beat / BEATS_A_CHORD).is_multiple_of(CHORDS_A_THEME) {
            self.height =
                score.theme.chars().nth(self.beat % BEATS_A_CHORD)?.to_digit(10)? as usize;
            return Some(self.height);
        }
        let chance = if is_sparse { 0.17 } else { 0.3 } + 0.3 * f64::from(self.tension);
        let step = *[-2, -1, -1, 1, 1, 2].choose(&mut self.rng)?;
        self.rng.random_bool(chance).then(|| {
            self.height = self.height.saturating_add_signed(step).min(6);
            self.height
        })
    }
}
