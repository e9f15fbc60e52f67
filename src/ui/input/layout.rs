//! What the keyboard's layout prints on each key. Keys are bound by place, and labelled by this.

use macroquad::miniquad::KeyCode::{self, *};

use crate::ui::art::font::Weight;

/// The keys that layouts rearrange, in runs: a run's first scan code, its places, and what an
/// American keyboard types there.
const RUNS: [(u32, &[KeyCode], &str); 5] = [
    (
        2,
        &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal],
        "1234567890-=",
    ),
    (16, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket], "qwertyuiop[]"),
    (30, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent], "asdfghjkl;'`"),
    (43, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash], "\\zxcvbnm,./"),
    (86, &[World2], "<"),
];

#[derive(Clone, Copy)]
pub struct Place {
    pub code: KeyCode,
    /// Windows and Linux number these keys alike.
    #[cfg_attr(not(any(target_os = "linux", windows)), allow(dead_code))]
    pub scan_code: u32,
    pub american: char,
}

pub fn places() -> impl Iterator<Item = Place> {
    RUNS.into_iter().flat_map(|(first, codes, letters)| {
        let place = |((scan_code, &code), american)| Place { code, scan_code, american };
        (first..).zip(codes).zip(letters.chars()).map(place)
    })
}

pub struct Layout {
    /// These two are in the order of [`places`]. A key that has not been reported is American.
    labels: Vec<char>,
    /// The American key that types the same. No two are alike, even while some are unknown.
    twins: Vec<KeyCode>,
}

impl Default for Layout {
    fn default() -> Layout {
        let (labels, twins) = places().map(|it| (it.american, it.code)).unzip();
        Layout { labels, twins }
    }
}

impl Layout {
    pub fn set_label(&mut self, place: KeyCode, label: char) {
        let Some(index) = index_of(place) else { return };
        self.labels[index] = label;
        self.twins = Layout::default().twins;
        for (index, (place, &label)) in places().zip(&self.labels).enumerate() {
            // Only Linux has ever named a key for the punctuation that it types.
            let is_named = label.is_alphabetic() || cfg!(target_os = "linux");
            let twin =
                places().find(|it| it.american == label && it.code != place.code && is_named);
            if let Some(other) =
                twin.and_then(|it| self.twins.iter().position(|&code| code == it.code))
            {
                self.twins.swap(index, other);
            }
        }
    }

    /// The American key that types what this one does. Chords such as Ctrl+Z go by it.
    pub fn meaning_of(&self, place: KeyCode) -> KeyCode {
        index_of(place).map_or(place, |index| self.twins[index])
    }

    pub fn place_of(&self, meaning: KeyCode) -> KeyCode {
        places().zip(&self.twins).find(|(_, it)| **it == meaning).map_or(meaning, |(it, _)| it.code)
    }

    /// `None` for a key that is the same everywhere. If the font lacks the layout's alphabet, the
    /// keys go by the Latin letters that such keyboards also carry.
    pub fn label(&self, place: KeyCode) -> Option<char> {
        let can_draw = |label: char| Weight::Bold.font().has_glyph(label);
        let index = index_of(place)?;
        let is_legible = self.labels.iter().all(|&it| !it.is_alphabetic() || can_draw(it));
        let label = Some(self.labels[index]).filter(|&it| is_legible && can_draw(it));
        let label = label.or(places().nth(index).map(|it| it.american))?;
        // The capital of ß is two letters, and that of ς is another key's.
        let mut capital = label.to_uppercase();
        if capital.len() == 1 && label != 'ς' { capital.next() } else { Some(label) }
    }
}

fn index_of(code: KeyCode) -> Option<usize> {
    places().position(|it| it.code == code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_keys_ever_share_a_meaning_while_a_layout_is_learnt() {
        let mut layout = Layout::default();
        for (place, label) in [(W, 'z'), (Q, 'a'), (Semicolon, 'm'), (A, 'q'), (Z, 'w'), (M, ',')] {
            layout.set_label(place, label);
            assert!(places().all(|it| layout.place_of(layout.meaning_of(it.code)) == it.code));
        }
        assert_eq!([W, Q, A, Z, Semicolon].map(|it| layout.meaning_of(it)), [Z, A, Q, W, M]);
    }

    #[test]
    fn a_key_is_labelled_in_its_own_alphabet_if_the_font_has_that() {
        let label = |typed| {
            let mut layout = Layout::default();
            [(W, '\''), (S, typed)].into_iter().for_each(|(place, it)| layout.set_label(place, it));
            [W, S, Up].map(|place| layout.label(place))
        };
        assert_eq!(['σ', 'і', 'ß'].map(|it| label(it)[1].unwrap()), ['Σ', 'І', 'ß']);
        assert_eq!(label('ד'), [Some('W'), Some('S'), None]);
    }
}
