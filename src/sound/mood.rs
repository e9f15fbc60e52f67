//! Each land's music: its scale, its pace, its theme and its instruments.

use super::voice::Note;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Mood {
    #[default]
    Meadow,
    Terraces,
    Mere,
    Shore,
    Quarry,
    Foundry,
    Warrens,
    Ice,
    Mountain,
}

pub struct Score {
    pub scale: [u8; 5],
    /// The degree of the scale from which the tune counts.
    pub lowest: usize,
    /// Seconds a beat.
    pub pace: f32,
    /// A letter a beat: a digit is a degree, and a dot is a rest.
    pub theme: &'static str,
    /// The degree of each chord's root, in turn.
    pub roots: [usize; 4],
    /// The tune's notes are this one, at other pitches.
    pub lead: Note,
    /// A note that keeps time, and the beats from one to the next.
    pub drum: Option<(Note, usize)>,
    /// Another voice sings the tune again, this many beats later.
    pub round: Option<u8>,
}

const fn voice(gain: f32, attack: f32, decay: f32, overtone: (f32, f32)) -> Note {
    Note { attack, overtone, ..Note::pluck(0.0, gain, decay) }
}

impl Mood {
    pub(super) fn score(self) -> Score {
        match self {
            // A pipe, in a major key.
            Mood::Meadow => Score {
                scale: [0, 2, 4, 7, 9],
                lowest: 5,
                pace: 0.38,
                theme: "0.2.34..3.2.1.0.",
                roots: [0, 4, 1, 3],
                lead: voice(0.07, 0.04, 0.4, (2.0, 0.2)),
                drum: None,
                round: None,
            },
            // Plucked strings that step down and up again, and a wood block.
            Mood::Terraces => Score {
                scale: [0, 2, 3, 7, 8],
                lowest: 5,
                pace: 0.34,
                theme: "5.43.2..1.23.5..",
                roots: [0, 3, 4, 3],
                lead: voice(0.075, 0.008, 0.3, (3.0, 0.45)),
                drum: Some((Note::pluck(14.0, 0.025, 0.015), 4)),
                round: None,
            },
            // A round, as kin follow their leader, and a drop that falls in still water.
            Mood::Mere => Score {
                scale: [0, 2, 4, 7, 11],
                lowest: 5,
                pace: 0.46,
                theme: "2.3.5...4.3.1...",
                roots: [0, 2, 3, 1],
                lead: voice(0.055, 0.06, 0.55, (3.0, 0.15)),
                drum: Some((Note::pluck(12.0, 0.022, 0.06).bent(9.0), 16)),
                round: Some(3),
            },
            // Long notes, over the swell of the sea.
            Mood::Shore => Score {
                scale: [0, 2, 5, 7, 9],
                lowest: 6,
                pace: 0.56,
                theme: "2...4.3.2...0...",
                roots: [0, 2, 0, 3],
                lead: voice(0.055, 0.3, 0.9, (2.0, 0.1)),
                drum: Some((
                    Note { pitch: -19.0, ..voice(0.06, 1.6, 0.9, (3.0, 0.3)).bent(-2.0) },
                    8,
                )),
                round: None,
            },
            // A work song, and a pick.
            Mood::Quarry => Score {
                scale: [0, 3, 5, 7, 10],
                lowest: 3,
                pace: 0.32,
                theme: "2.2.4.2.5.4.2...",
                roots: [0, 0, 2, 3],
                lead: voice(0.09, 0.008, 0.16, (4.0, 0.35)),
                drum: Some((Note::pluck(19.0, 0.025, 0.03).bent(-5.0), 4)),
                round: None,
            },
            // Brass, and a hammer.
            Mood::Foundry => Score {
                scale: [0, 1, 5, 7, 10],
                lowest: 4,
                pace: 0.27,
                theme: "1.12.1..1.14.3..",
                roots: [0, 1, 0, 4],
                lead: voice(0.07, 0.02, 0.2, (3.0, 0.7)),
                drum: Some((Note::pluck(-17.0, 0.11, 0.06).bent(-9.0), 2)),
                round: None,
            },
            // Something low on tiptoe, and a drip.
            Mood::Warrens => Score {
                scale: [0, 3, 5, 6, 10],
                lowest: 2,
                pace: 0.44,
                theme: "3..4..3.6.5..3..",
                roots: [0, 3, 1, 2],
                lead: voice(0.1, 0.012, 0.12, (2.0, 0.5)),
                drum: Some((Note::pluck(17.0, 0.025, 0.05).bent(7.0), 7)),
                round: None,
            },
            // Small bells.
            Mood::Ice => Score {
                scale: [0, 4, 6, 7, 11],
                lowest: 9,
                pace: 0.48,
                theme: "4.6.3...5.2...1.",
                roots: [0, 1, 3, 1],
                lead: voice(0.04, 0.008, 0.8, (4.0, 0.25)),
                drum: None,
                round: None,
            },
            // A horn that climbs, and a great drum.
            Mood::Mountain => Score {
                scale: [0, 2, 3, 7, 9],
                lowest: 5,
                pace: 0.52,
                theme: "0..3..5.4.3.6...",
                roots: [0, 2, 3, 4],
                lead: voice(0.07, 0.14, 0.7, (2.0, 0.6)),
                drum: Some((Note::pluck(-22.0, 0.12, 0.3).bent(-4.0), 8)),
                round: None,
            },
        }
    }
}
