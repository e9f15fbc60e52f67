//! Values that several commands take.

use std::fmt::Display;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::world::WorldVersion;

pub fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// Stands in for clap's own parser, whose refusals speak of digits, types and Rust's ranges.
pub fn whole<T: FromStr + PartialOrd + Display + Copy>(
    least: T,
    most: T,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("give a whole number from {least} to {most}"))
    }
}

pub fn world() -> impl TypedValueParser<Value = WorldVersion> {
    one_of(WorldVersion::OFFERED.iter().map(|&it| (world_name(it), it)))
}

pub fn world_name(version: WorldVersion) -> &'static str {
    match version {
        WorldVersion::Continent | WorldVersion::Glades => "journey",
        WorldVersion::OpenCountry => "open",
    }
}

pub fn one_of<T: Copy + Send + Sync + 'static>(
    named: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let named = Vec::from_iter(named);
    PossibleValuesParser::new(named.iter().map(|(name, _)| name)).try_map(move |typed| {
        let found = named.iter().find(|(name, _)| name.eq_ignore_ascii_case(&typed));
        found.map(|&(_, value)| value).ok_or("not one of the possible values")
    })
}
