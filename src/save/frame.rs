//! The bytes of a save: a header, then one checksummed frame for each autosave.

use bincode::config::{Config, standard};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Fault;
use super::format::{Format, MAGIC, v2, v3};

/// A last defence. A false length allocates nothing, as lists grow while read and text is borrowed.
const DECODE_LIMIT: usize = 1 << 30;

fn config() -> impl Config {
    standard().with_limit::<DECODE_LIMIT>()
}

pub const HEADER_BYTES: usize = MAGIC.len() + size_of::<u32>();

pub fn header(format: Format) -> Vec<u8> {
    [MAGIC.as_slice(), &(format as u32).to_le_bytes()].concat()
}

pub fn to_bytes(value: impl Serialize) -> Vec<u8> {
    let bytes = bincode::serde::encode_to_vec(value, config());
    bytes.expect("records hold only numbers, text and lists, which always encode")
}

pub fn encode(records: &[impl Serialize]) -> Vec<u8> {
    seal(&to_bytes(records))
}

/// A frame of an adventure's records. An earlier format is only for a game that has none but its own.
pub fn encode_as(format: Format, records: &[v3::Record]) -> Vec<u8> {
    let of_v2 =
        records.iter().filter_map(|it| if let v3::Record::V2(old) = it { Some(old) } else { None });
    let of_v1 =
        of_v2.clone().filter_map(|it| if let v2::Record::V1(old) = it { Some(old) } else { None });
    match format {
        Format::V1 => encode(&of_v1.collect::<Vec<_>>()),
        Format::V2 => encode(&of_v2.collect::<Vec<_>>()),
        Format::V3 => encode(records),
    }
}

pub fn seal(payload: &[u8]) -> Vec<u8> {
    let length = (payload.len() as u32).to_le_bytes();
    [&length[..], &crc32fast::hash(payload).to_le_bytes(), payload].concat()
}

/// Reads one value, and moves past it.
pub fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, Fault> {
    let decoded = bincode::serde::borrow_decode_from_slice(bytes, config());
    let (value, length) = decoded.map_err(|_| Fault::Damaged(message!("save-garbled-entry")))?;
    *bytes = &bytes[length..];
    Ok(value)
}

/// One at a time, so that a long save is never in memory twice over. Stop at the first error.
pub fn records<'a, Record: DeserializeOwned + 'a>(
    payloads: &'a [&'a [u8]],
) -> impl Iterator<Item = Result<Record, Fault>> {
    payloads.iter().flat_map(|&(mut rest)| {
        let count = take::<u64>(&mut rest);
        let records = (0..count.clone().unwrap_or(0)).map(move |_| take(&mut rest));
        count.err().map(Err).into_iter().chain(records)
    })
}

#[derive(Default)]
pub struct Frames<'a> {
    pub version: u32,
    pub payloads: Vec<&'a [u8]>,
    has_remainder: bool,
}

impl Frames<'_> {
    /// `None` if this release does not know it.
    pub fn format(&self) -> Option<Format> {
        Format::from_repr(self.version)
    }

    pub fn fault(&self) -> Option<Fault> {
        match self.format() {
            None if self.version == 0 => Some(Fault::Damaged(message!("save-version-0"))),
            Some(_) => (self.has_remainder || self.payloads.is_empty())
                .then(|| Fault::Damaged(message!("save-garbled"))),
            None => Some(Fault::Newer),
        }
    }
}

/// Stops at the first frame that is not whole, which makes each autosave all or nothing.
pub fn split(bytes: &[u8]) -> Result<Frames<'_>, Fault> {
    let (version, mut rest) = (bytes.strip_prefix(MAGIC).and_then(take_u32))
        .ok_or_else(|| Fault::Damaged(message!("save-not-a-save")))?;
    let mut payloads = Vec::new();
    while let Some((payload, after)) = take_frame(rest) {
        payloads.push(payload);
        rest = after;
    }
    Ok(Frames { version, payloads, has_remainder: !rest.is_empty() })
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
