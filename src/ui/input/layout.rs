//! Makes a key mean the letter on it, whatever the system and the keyboard's layout.
//!
//! X11 names keys by their letters, but knows only Latin ones. Windows and macOS name them by their
//! places on an American keyboard. All say what a key types, and that settles it.

use macroquad::miniquad::KeyCode;

use super::key::LETTERS;

/// What a Russian keyboard types on the keys from A to Z.
const RUSSIAN: &str = "фисвуапршолдьтщзйкыегмцчня";

#[derive(Default)]
pub struct Layout {
    /// What each reported key was last found to mean. A chord may type nothing.
    known: Vec<(KeyCode, KeyCode)>,
    /// The meanings of the nameless keys that are down.
    nameless: Vec<KeyCode>,
    pub is_azerty: bool,
}

impl Layout {
    pub fn down(&mut self, reported: KeyCode, typed: Option<char>) -> KeyCode {
        let meant = typed.and_then(|typed| key_of(typed, reported == KeyCode::Unknown));
        match meant {
            Some(meant) if reported == KeyCode::Unknown => {
                self.nameless.retain(|&it| it != meant);
                self.nameless.push(meant);
            }
            Some(meant) => {
                self.is_azerty |= matches!(
                    (reported, meant),
                    (KeyCode::W, KeyCode::Z) | (KeyCode::Q, KeyCode::A)
                );
                self.known.retain(|(it, _)| *it != reported);
                self.known.push((reported, meant));
            }
            None => {}
        }
        meant.unwrap_or(self.meaning(reported))
    }

    /// There is no telling which nameless key came up. Releasing all of them leaves none stuck.
    pub fn up(&mut self, reported: KeyCode) -> Vec<KeyCode> {
        let nameless = if reported == KeyCode::Unknown {
            std::mem::take(&mut self.nameless)
        } else {
            Vec::new()
        };
        [nameless, vec![self.meaning(reported)]].concat()
    }

    fn meaning(&self, reported: KeyCode) -> KeyCode {
        self.known.iter().find(|(it, _)| *it == reported).map_or(reported, |&(_, meant)| meant)
    }
}

fn key_of(typed: char, is_nameless: bool) -> Option<KeyCode> {
    let letter = typed.to_lowercase().next()?;
    let place = ('a'..='z')
        .position(|it| it == letter)
        .or_else(|| RUSSIAN.chars().position(|it| it == letter));
    match letter {
        'б' => Some(KeyCode::Comma),
        'ю' => Some(KeyCode::Period),
        '+' if is_nameless => Some(KeyCode::Equal),
        _ => place.map(|place| LETTERS[place]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyCode::*;

    #[test]
    fn a_key_means_its_letter_in_a_chord_and_on_its_way_up_too() {
        let mut qwertz_by_place = Layout::default();
        assert_eq!([Some('z'), Some('\u{1a}'), None].map(|it| qwertz_by_place.down(Y, it)), [Z; 3]);
        assert_eq!((qwertz_by_place.up(Y), qwertz_by_place.is_azerty), (vec![Z], false));

        let mut azerty_by_place = Layout::default();
        assert_eq!((azerty_by_place.down(W, Some('Z')), azerty_by_place.is_azerty), (Z, true));
    }

    #[test]
    fn russian_letters_stand_for_the_latin_ones_on_their_keys() {
        let mut layout = Layout::default();
        assert_eq!(
            ['ц', 'Ф', 'ы', 'в', 'я', 'й'].map(|it| layout.down(Unknown, Some(it))),
            [W, A, S, D, Z, Q]
        );
        assert!(layout.up(Unknown).contains(&W));
    }
}
