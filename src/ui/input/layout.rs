//! What the keyboard's layout prints on each key. Keys are bound by where they are, and
//! labelled by this.

use macroquad::miniquad::KeyCode::{self, *};

use crate::ui::art::font::Weight;

/// The keys that layouts rearrange, in runs: a run's first scan code, its keys, and what an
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
pub struct PhysicalKey {
    pub code: KeyCode,
    /// Windows and Linux number these keys alike.
    #[cfg_attr(not(any(target_os = "linux", windows)), allow(dead_code))]
    pub scan_code: u32,
    pub american: char,
}

pub fn physical_keys() -> impl Iterator<Item = PhysicalKey> {
    RUNS.into_iter().flat_map(|(first, codes, letters)| {
        let key = |((scan_code, &code), american)| PhysicalKey { code, scan_code, american };
        (first..).zip(codes).zip(letters.chars()).map(key)
    })
}

pub struct Layout {
    /// These two are in the order of [`physical_keys`]. A key that has not been reported is American.
    labels: Vec<char>,
    /// The American key that types the same. No two are alike, even while some are unknown.
    twins: Vec<KeyCode>,
}

impl Default for Layout {
    fn default() -> Layout {
        let (labels, twins) = physical_keys().map(|it| (it.american, it.code)).unzip();
        Layout { labels, twins }
    }
}

impl Layout {
    pub fn set_label(&mut self, code: KeyCode, label: char) {
        let Some(index) = index_of(code) else { return };
        self.labels[index] = label;
        self.twins = Layout::default().twins;
        for (index, (key, &label)) in physical_keys().zip(&self.labels).enumerate() {
            // Only Linux has ever named a key for the punctuation that it types.
            let is_named = label.is_alphabetic() || cfg!(target_os = "linux");
            let twin =
                physical_keys().find(|it| it.american == label && it.code != key.code && is_named);
            let other = twin.and_then(|it| self.twins.iter().position(|&code| code == it.code));
            if let Some(other) = other {
                self.twins.swap(index, other);
            }
        }
    }

    /// The American key that types what this one does. Chords such as Ctrl+Z go by it.
    pub fn meaning_of(&self, code: KeyCode) -> KeyCode {
        index_of(code).map_or(code, |index| self.twins[index])
    }

    /// The key that types what this American one does.
    pub fn key_meaning(&self, meaning: KeyCode) -> KeyCode {
        let mut keys = physical_keys().map(|it| it.code).zip(&self.twins);
        keys.find(|(_, twin)| **twin == meaning).map_or(meaning, |(code, _)| code)
    }

    /// `None` for a key that is the same everywhere. If the font lacks the layout's alphabet, the
    /// keys go by the Latin letters that such keyboards also carry.
    pub fn label(&self, code: KeyCode) -> Option<char> {
        let can_draw = |label: char| Weight::Bold.font().has_glyph(label);
        let index = index_of(code)?;
        let is_legible = self.labels.iter().all(|&it| !it.is_alphabetic() || can_draw(it));
        let label = Some(self.labels[index]).filter(|&it| is_legible && can_draw(it));
        let label = label.or(physical_keys().nth(index).map(|it| it.american))?;
        // The capital of ß is two letters, and that of ς is another key's.
        let mut capital = label.to_uppercase();
        if capital.len() == 1 && label != 'ς' { capital.next() } else { Some(label) }
    }
}

fn index_of(code: KeyCode) -> Option<usize> {
    physical_keys().position(|it| it.code == code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_keys_ever_share_a_meaning_while_a_layout_is_reported() {
        let mut layout = Layout::default();
        for (code, label) in [(W, 'z'), (Q, 'a'), (Semicolon, 'm'), (A, 'q'), (Z, 'w'), (M, ',')] {
            layout.set_label(code, label);
            let mut codes = physical_keys().map(|it| it.code);
            assert!(codes.all(|it| layout.key_meaning(layout.meaning_of(it)) == it));
        }
        assert_eq!([W, Q, A, Z, Semicolon].map(|it| layout.meaning_of(it)), [Z, A, Q, W, M]);
    }

    #[test]
    fn a_key_is_labelled_in_its_own_alphabet_if_the_font_has_that() {
        let label = |typed| {
            let mut layout = Layout::default();
            [(W, '\''), (S, typed)].into_iter().for_each(|(code, it)| layout.set_label(code, it));
            [W, S, Up].map(|code| layout.label(code))
        };
        assert_eq!(['σ', 'і', 'ß'].map(|it| label(it)[1].unwrap()), ['Σ', 'І', 'ß']);
        assert_eq!(label('ד'), [Some('W'), Some('S'), None]);
    }
}
