//! From the bytes that editors save to text that a TOML parser accepts.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::{LoadError, Room, RoomError};

pub const MAX_BYTES: u64 = 1 << 20;

impl Room {
    pub fn load(path: &Path) -> Result<Room, LoadError> {
        let mut bytes = Vec::new();
        // Not by its length, as a pipe or a device has none.
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|error| LoadError::Unreadable(path.to_owned(), error))?;
        decode(&bytes).and_then(|text| Room::parse(&text)).map_err(|error| error.in_file(path))
    }
}

pub fn decode(bytes: &[u8]) -> Result<String, RoomError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(RoomError::whole("the file is larger than 1 MiB, the limit for a room"));
    }
    // A room starts with ASCII, so a zero byte gives away UTF-16 that has no byte-order mark.
    match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
            let line = line_at(bytes, error.valid_up_to());
            RoomError::at(line, "this is not UTF-8 or UTF-16 text; save the file as UTF-8")
        }),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, RoomError> {
    let (pairs, rest) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let text = String::from_utf16(&units).ok().filter(|_| rest.is_empty());
    text.ok_or_else(|| RoomError::whole("the UTF-16 text is damaged; save the file as UTF-8"))
}

pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// Evens out what the room format allows and TOML does not. Every line keeps its number.
pub fn normalise(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut in_long_string = false;
    let mut tidy = |line: &str| {
        let is_bare_setting = !in_long_string && !line.contains(['"', '\'']);
        let fences = line.matches("\"\"\"").count() + line.matches("'''").count();
        in_long_string ^= fences % 2 == 1;
        let line = line.replace('\u{a0}', " ");
        if is_bare_setting { line.to_lowercase().replace(['−', '–'], "-") } else { line }
    };
    text.split('\n').map(&mut tidy).collect::<Vec<_>>().join("\n")
}

/// With no control characters, and so safe to print.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    // The font has accented letters, but no loose accents.
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect()
}
