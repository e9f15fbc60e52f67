//! A room as one line that is safe in a URL. `docs/making-rooms.md` gives the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::write::text_of;
use super::{MAX_BYTES, Room, RoomError};

const VERSION: u32 = 1;
/// A code has a line for each of these, and then the grid's rows. This order is the format.
const KEYS: &str = "title author hint difficulty teaches push_limit allow exit_value exit_points exit_clear solution best_known";
const BEST_COMPRESSION: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("this is not a room code: one starts with PW{VERSION}-")]
    NotACode,
    #[error("this code is from a newer version of Powerwalk; update the game")]
    Newer,
    #[error("this code has been cut short or altered; copy all of it again")]
    Damaged,
    #[error("this code holds more than 1 MiB, the limit for a room")]
    TooLarge,
    #[error("the room in this code has a mistake: {}", .0.cause)]
    Invalid(RoomError),
    #[error("a code cannot hold a place; share its file")]
    Place,
}

impl Room {
    pub fn to_code(&self) -> String {
        let settings = self.settings();
        let value =
            |key| settings.iter().find(|(it, _)| *it == key).and_then(|(_, value)| value.clone());
        let lines =
            KEYS.split(' ').map(|key| value(key).unwrap_or_default()).chain(self.start.rows());
        seal(lines.collect::<Vec<_>>().join("\n").as_bytes())
    }

    /// Aligning a huge room can take it past the limit, and nobody should be sent a code that fails.
    pub fn to_sound_code(&self) -> Result<String, CodeError> {
        if self.place.is_some() {
            return Err(CodeError::Place);
        }
        let code = self.to_code();
        Room::from_code(&code).map(|_| code)
    }

    /// It may be a whole link, and have white space anywhere.
    pub fn from_code(text: &str) -> Result<Room, CodeError> {
        let payload = String::from_utf8(unseal(text)?).map_err(|_| CodeError::Damaged)?;
        let mut lines = payload.splitn(KEYS.split(' ').count() + 1, '\n');
        let settings: Vec<_> =
            KEYS.split(' ').zip(&mut lines).filter(|(_, value)| !value.is_empty()).collect();
        let room = Room::parse(&text_of(settings.into_iter(), lines.next().unwrap_or_default()));
        let room = room.map_err(CodeError::Invalid)?;
        let source = Some(room.to_text()).filter(|text| text.len() as u64 <= MAX_BYTES);
        Ok(Room { source: source.ok_or(CodeError::TooLarge)?, ..room })
    }
}

pub fn seal(payload: &[u8]) -> String {
    let mut bytes = compress_to_vec(payload, BEST_COMPRESSION);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("PW{VERSION}-{}", URL_SAFE_NO_PAD.encode(bytes))
}

pub fn unseal(text: &str) -> Result<Vec<u8>, CodeError> {
    // Mail and chat programs break long words with these as well.
    let is_filler = |c: &char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{ad}');
    let code: String =
        text.rsplit('#').next().unwrap_or(text).chars().filter(|c| !is_filler(c)).collect();
    let (version, body) =
        code.strip_prefix("PW").and_then(|rest| rest.split_once('-')).ok_or(CodeError::NotACode)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => return Err(CodeError::Newer),
        _ => return Err(CodeError::NotACode),
    }
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| CodeError::Damaged)?;
    let whole = bytes
        .split_last_chunk()
        .filter(|(packed, sum)| crc32fast::hash(packed).to_le_bytes() == **sum);
    let (packed, _) = whole.ok_or(CodeError::Damaged)?;
    decompress_to_vec_with_limit(packed, MAX_BYTES as usize).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => CodeError::TooLarge,
        _ => CodeError::Damaged,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::open_country_rooms;
    use crate::testing::room;

    fn with_every_key() -> Room {
        let keys = r#"title = "../Ünï \"c\" #1"
            author = "Someone"
            hint = "a\\b"
            difficulty = 2
            teaches = ["split"]
            push_limit = 3
            allow = ["slide", "split"]
            exit_value = -4
            exit_points = 8
            exit_clear = true
            solution = "sr r"
            best_known = true"#;
        room(keys, "G:@-8 !4 P\nC+ # S")
    }

    #[test]
    fn every_room_comes_back_whole_from_a_short_code_broken_anywhere() {
        for room in
            open_country_rooms().iter().map(|it| (*it.room).clone()).chain([with_every_key()])
        {
            let code = room.to_code();
            assert!(
                code.len() < 400
                    && code.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it)),
                "{code}"
            );
            let broken: String = code.chars().flat_map(|it| [it, ' ', '\r', '\n']).collect();
            for text in [broken, format!("https://example.org/play/#{code}")] {
                assert_eq!(Room::from_code(&text).unwrap().source, room.to_text());
            }
        }
    }

    #[test]
    fn a_code_of_version_1_opens_for_good() {
        let code = include_str!("../../tests/data/room-code-1.txt");
        assert_eq!(Room::from_code(code).unwrap().to_text(), with_every_key().to_text());
    }

    #[test]
    fn every_cut_and_every_changed_letter_is_caught() {
        let code = with_every_key().to_code();
        for at in 4..code.len() {
            assert_eq!(Room::from_code(&code[..at]), Err(CodeError::Damaged));
            for letter in
                ['A', 'z', '-', '7', 'é'].into_iter().filter(|&it| !code[at..].starts_with(it))
            {
                let altered = format!("{}{letter}{}", &code[..at], &code[at + 1..]);
                assert_eq!(Room::from_code(&altered), Err(CodeError::Damaged));
            }
        }
        assert_eq!(Room::from_code(&code.replacen('1', "2", 1)), Err(CodeError::Newer));
        assert_eq!(Room::from_code("hello"), Err(CodeError::NotACode));
    }

    #[test]
    fn a_code_cannot_unpack_beyond_the_limits() {
        assert_eq!(Room::from_code(&seal(&vec![b' '; 20 << 20])), Err(CodeError::TooLarge));
        let wide = format!("{}@2 P{}", "\n".repeat(12), " .".repeat(255));
        assert!(
            Room::from_code(&seal(wide.as_bytes()))
                .unwrap_err()
                .to_string()
                .contains("at most 256")
        );
    }
}
