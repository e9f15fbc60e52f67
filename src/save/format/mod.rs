//! The records that saves are made of. Each released format has a file of its own, which is frozen.

pub mod under_way;
mod v1;
pub mod v2;
pub mod v3;

pub use v1::*;

use crate::world::WorldVersion;

pub const MAGIC: &[u8; 8] = b"PWRWALK\x1a";

/// A file is read by the format that its header names, and written in the oldest that can hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
#[repr(u32)]
pub enum Format {
    V1 = 1,
    V2 = 2,
    V3 = 3,
}

impl Format {
    pub fn of_world(version: WorldVersion) -> Format {
        match version {
            WorldVersion::OpenCountry => Format::V1,
            WorldVersion::Glades => Format::V2,
            WorldVersion::Continent => Format::V3,
        }
    }
}

/// The number by which a save names each world version.
pub fn terrain_number(version: WorldVersion) -> u32 {
    match version {
        WorldVersion::OpenCountry => 1,
        WorldVersion::Glades => 2,
        WorldVersion::Continent => 3,
    }
}
