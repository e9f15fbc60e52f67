//! The bytes of a save: a header, then one checksummed frame for each autosave.

use bincode::config::{Config, standard};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Fault;
use super::format::{MAGIC, VERSION};

/// The most that one frame may decode to.
const DECODE_LIMIT: usize = 1 << 30;

fn config() -> impl Config {
    standard().with_limit::<DECODE_LIMIT>()
}

pub fn header() -> Vec<u8> {
    [MAGIC.as_slice(), &VERSION.to_le_bytes()].concat()
}

pub fn encode(records: &[impl Serialize]) -> Vec<u8> {
    let payload = bincode::serde::encode_to_vec(records, config())
        .expect("records hold only numbers, text and lists, which always encode");
    let length = (payload.len() as u32).to_le_bytes();
    [&length[..], &crc32fast::hash(&payload).to_le_bytes(), &payload].concat()
}

pub struct Decoded<Record> {
    pub frames: Vec<Vec<Record>>,
    /// Bytes up to the end of the last whole frame.
    pub sound_length: usize,
}

/// Stops at the first frame that is not whole, which makes each autosave all or nothing.
pub fn decode<Record: DeserializeOwned>(bytes: &[u8]) -> Result<Decoded<Record>, Fault> {
    let (version, mut rest) = (bytes.strip_prefix(MAGIC).and_then(take_u32))
        .ok_or_else(|| Fault::damaged("it does not start like a Powerwalk save"))?;
    match version {
        VERSION => {}
        0 => return Err(Fault::damaged("its format version is 0")),
        _ => return Err(Fault::Newer),
    }
    let mut frames = Vec::new();
    while let Some((payload, after)) = take_frame(rest) {
        let (records, _) =
            bincode::serde::borrow_decode_from_slice(payload, config()).map_err(Fault::damaged)?;
        frames.push(records);
        rest = after;
    }
    Ok(Decoded { frames, sound_length: bytes.len() - rest.len() })
}

fn take_frame(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = take_u32(bytes)?;
    let (checksum, rest) = take_u32(rest)?;
    let (payload, rest) = rest.split_at_checked(length as usize)?;
    // A power cut can leave zeros, which would pass as empty frames.
    (length > 0 && crc32fast::hash(payload) == checksum).then_some((payload, rest))
}

fn take_u32(bytes: &[u8]) -> Option<(u32, &[u8])> {
    bytes.split_first_chunk().map(|(number, rest)| (u32::from_le_bytes(*number), rest))
}
