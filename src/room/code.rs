//! A room as one line that is safe in a URL. `docs/making-rooms.md` gives the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::write::text_of;
use super::{MAX_BYTES, Mechanic, Room};
use crate::grid::Floor;
use crate::words::Message;

/// The keys that each version adds. A code has a line for each of its version's and the earlier
/// ones, and then the grid's rows. This order is the format.
const ADDED_KEYS: [&str; 3] = [
    "title author hint difficulty teaches push_limit allow exit_value exit_points exit_clear solution best_known",
    "hints idea lure",
    "kin",
];
/// Each try may read the rest of the text, so a text of nothing but starts must not take for ever.
const MOST_STARTS: usize = 16;
const BEST_COMPRESSION: u8 = 10;

const DAMAGED: Message = message!("code-damaged");
const TOO_LARGE: Message = message!("code-too-large");

impl Room {
    /// Of the first version that can hold the room, so that older releases read all that they can.
    pub fn to_code(&self) -> String {
        let settings: Vec<_> = self.settings().collect();
        let value = |key: &str| settings.iter().find(|it| it.0 == key).map(|it| it.1.clone());
        let is_needed = |keys: &&str| keys.split(' ').any(|key| value(key).is_some());
        let by_keys = 1 + ADDED_KEYS.iter().rposition(is_needed).unwrap_or(0);
        // A release that lacks these then asks for a newer one, in place of calling the code wrong.
        let has_words_of_3 = self.start.floors(|it| it == Floor::Mortar).next().is_some()
            || self.teaches.iter().any(|it| matches!(it, Mechanic::Kin | Mechanic::Rock));
        let version = by_keys.max(if has_words_of_3 { 3 } else { 1 });
        let lines =
            keys(version).map(|key| value(key).unwrap_or_default()).chain(self.start.rows());
        seal(version, lines.collect::<Vec<_>>().join("\n").as_bytes())
    }

    /// Aligning a huge room can take it past the limit, and nobody should be sent a code that fails.
    pub fn to_sound_code(&self) -> Result<String, Message> {
        if self.place.is_some() {
            return Err(message!("code-of-place"));
        }
        let code = self.to_code();
        Room::from_code(&code).map(|_| code)
    }

    /// The code may stand anywhere in the text, and have white space anywhere in it.
    pub fn from_code(text: &str) -> Result<Room, Message> {
        let (version, payload) = unseal(text)?;
        let payload = String::from_utf8(payload).map_err(|_| DAMAGED)?;
        let mut lines = payload.splitn(keys(version).count() + 1, '\n').map(String::from);
        let settings: Vec<_> =
            keys(version).zip(&mut lines).filter(|it| !it.1.is_empty()).collect();
        let text = text_of(settings.into_iter(), &lines.next().unwrap_or_default());
        let room = Room::parse(&text).map_err(|it| message!("code-invalid", cause = it.cause))?;
        let source = Some(room.to_text()).filter(|text| text.len() as u64 <= MAX_BYTES);
        Ok(Room { source: source.ok_or(TOO_LARGE)?, ..room })
    }
}

fn keys(version: usize) -> impl Iterator<Item = &'static str> {
    ADDED_KEYS[..version].iter().flat_map(|keys| keys.split(' '))
}

/// It covers the version from the second on, so that a changed digit is caught too.
fn checksum(version: usize, crc: u32) -> [u8; 4] {
    (crc ^ (version as u32 - 1)).to_le_bytes()
}

pub fn seal(version: usize, payload: &[u8]) -> String {
    let mut bytes = compress_to_vec(payload, BEST_COMPRESSION);
    bytes.extend(checksum(version, crc32fast::hash(&bytes)));
    format!("PW{version}-{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The version and the data of the first whole code in the text.
pub fn unseal(text: &str) -> Result<(usize, Vec<u8>), Message> {
    // Mail and chat programs break, quote and escape long words with these.
    let is_filler = |it: char| {
        it.is_whitespace() || matches!(it, '\u{200b}' | '\u{feff}' | '\u{ad}' | '>' | '\\')
    };
    let escapes = ["%20", "%09", "%0A", "%0a", "%0D", "%0d"];
    let text = escapes.iter().fold(text.replace(is_filler, ""), |text, it| text.replace(it, ""));
    let starts = text.match_indices("PW").filter_map(|(at, _)| {
        let rest = &text[at + 2..];
        let (digits, rest) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit())?);
        Some((digits.parse().ok().filter(|&version| version > 0)?, rest.strip_prefix('-')?))
    });
    let mut first_error = None;
    for (version, rest) in starts.take(MOST_STARTS) {
        match unpack(version, rest) {
            Ok(payload) => return Ok((version, payload)),
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    Err(first_error.unwrap_or(message!("code-not-one")))
}

/// `rest` may go on past the code, which ends where the checksum of what came before is found.
fn unpack(version: usize, rest: &str) -> Result<Vec<u8>, Message> {
    if version > ADDED_KEYS.len() {
        return Err(message!("code-newer"));
    }
    let is_foreign = |it: char| !it.is_ascii_alphanumeric() && it != '-' && it != '_';
    let letters = rest.split(is_foreign).next().unwrap_or_default();
    let padded = letters.to_owned() + &"AAA"[..letters.len().wrapping_neg() % 4];
    let bytes = URL_SAFE_NO_PAD.decode(padded).map_err(|_| DAMAGED)?;
    let mut crc = crc32fast::Hasher::new();
    let last = bytes.windows(5).position(|window| {
        crc.update(&window[..1]);
        checksum(version, crc.clone().finalize()) == window[1..]
    });
    let whole =
        last.filter(|last| letters.starts_with(&URL_SAFE_NO_PAD.encode(&bytes[..last + 5])));
    let packed = &bytes[..=whole.ok_or(DAMAGED)?];
    let payload = decompress_to_vec_with_limit(packed, MAX_BYTES as usize);
    payload.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => TOO_LARGE,
        _ => DAMAGED,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{open_country_rooms, room};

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
        for room in open_country_rooms().iter().map(|it| &*it.room).chain([&with_every_key()]) {
            let code = room.to_code();
            assert!(code.len() < if code.starts_with("PW1-") { 400 } else { 800 }, "{code}");
            assert!(
                code.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it)),
                "{code}"
            );
            let broken: String = code.chars().flat_map(|it| [it, ' ', '\r', '\n']).collect();
            for text in [broken, format!("https://example.org/play/#{code}")] {
                assert_eq!(Room::from_code(&text).unwrap().source, room.to_text());
            }
        }
    }

    #[test]
    fn only_a_room_with_the_later_keys_gets_a_code_of_version_2() {
        assert!(with_every_key().to_code().starts_with("PW1-"));
        for key in ["hints = ['a', 'b \"c\"']", "idea = 'd'", "lure = 'l'"] {
            let room = room(key, ". @2 P");
            let code = room.to_code();
            assert!(code.starts_with("PW2-"), "{key}");
            assert_eq!(Room::from_code(&code).unwrap().source, room.to_text());
        }
    }

    #[test]
    fn a_room_with_kin_or_mortar_gets_a_code_of_version_3() {
        for (key, grid) in [("kin = true", "@2 P"), ("", "@2 M P"), ("teaches = ['rock']", "@2 P")]
        {
            let room = room(key, grid);
            let code = room.to_code();
            assert!(code.starts_with("PW3-"), "{key} {grid}");
            assert_eq!(Room::from_code(&code).unwrap().source, room.to_text());
        }
        assert!(room("kin = false", "@2 P").to_code().starts_with("PW1-"));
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
            assert_eq!(Room::from_code(&code[..at]), Err(DAMAGED));
            for letter in "Az-7é".chars().filter(|&it| !code[at..].starts_with(it)) {
                let altered = format!("{}{letter}{}", &code[..at], &code[at + 1..]);
                assert_eq!(Room::from_code(&altered), Err(DAMAGED));
            }
        }
        assert_eq!(Room::from_code(&code.replacen('1', "2", 1)), Err(DAMAGED));
        assert_eq!(Room::from_code(&code.replacen('1', "4", 1)), Err(message!("code-newer")));
        assert_eq!(Room::from_code("hello"), Err(message!("code-not-one")));
    }

    #[test]
    fn a_code_cannot_unpack_beyond_the_limits() {
        assert_eq!(Room::from_code(&seal(1, &vec![b' '; 20 << 20])), Err(TOO_LARGE));
        let wide = format!("{}@2 P{}", "\n".repeat(12), " .".repeat(255));
        let error = Room::from_code(&seal(1, wide.as_bytes())).unwrap_err();
        assert_eq!(error.gist(), "code-invalid room-too-many-cells 256");
    }
}
