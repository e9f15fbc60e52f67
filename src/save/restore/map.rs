//! The record that format 3 adds: a continent's own map.

use std::sync::Arc;

use strum::VariantArray;

use super::{out_of_range, piece, pos};
use crate::grid::{Area, Cell, Dir, Floor, Pos, Value};
use crate::save::format::{Text, v3};
use crate::save::{Fault, frame};
use crate::world::continent::{Beacon, Continent, Country, Signpost};
use crate::world::drawn::{Drawing, Inhabitant, LandSource, Surface};

/// Some thirty times what a map needs, so that a forged one cannot fill the memory.
const MOST_BYTES: usize = 16 << 20;

/// It is the record after `Begin`.
pub fn continent(seed: u64, record: Option<v3::Record>) -> Result<Continent, Fault> {
    let no_map = || Fault::Damaged(message!("restore-no-map"));
    let Some(v3::Record::Map(packed)) = record else { return Err(no_map()) };
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, MOST_BYTES);
    let map: v3::Map = frame::take(&mut &bytes.map_err(|_| no_map())?[..])?;

    let height = map.cells.len().checked_div(map.width.into()).ok_or_else(out_of_range)?;
    let area = Area::new(pos(map.top_left)?, map.width.into(), height as i32);
    let cells = map.cells.into_iter().map(cell).collect::<Result<_, _>>()?;
    let inhabitant =
        |(at, Text(name), Text(says))| Ok(Inhabitant { pos: pos(at)?, name, says, once_lit: None });
    let arm = |(dir, land): (u8, u8)| {
        let land = Some(usize::from(land)).filter(|&it| it < map.lands.len());
        Dir::ALL.get(usize::from(dir)).copied().zip(land).ok_or_else(out_of_range)
    };
    let signpost = |(at, arms): (_, Vec<_>)| {
        Ok(Signpost { pos: pos(at)?, arms: arms.into_iter().map(arm).collect::<Result<_, _>>()? })
    };
    let beacon = |it: v3::Beacon| {
        let gives = Value::new(it.gives.into()).ok_or_else(out_of_range)?;
        let seat = it.seat.map(pos).transpose()?;
        Ok(Beacon { name: it.name.0, pos: pos(it.pos)?, foot: pos(it.foot)?, gives, seat })
    };
    let country = Country {
        beacons: map.beacons.into_iter().map(beacon).collect::<Result<_, Fault>>()?,
        drawing: Drawing::new(area, cells).ok_or_else(out_of_range)?,
        inhabitants: map.inhabitants.into_iter().map(inhabitant).collect::<Result<_, Fault>>()?,
        signposts: map.signposts.into_iter().map(signpost).collect::<Result<_, Fault>>()?,
    };
    let lands = map.lands.into_iter().map(land).collect::<Result<Vec<_>, _>>()?;
    Continent::restore(seed, lands.into_iter(), country).map_err(Fault::damaged)
}

fn land(saved: v3::Land) -> Result<(Arc<LandSource>, Pos), Fault> {
    let files = saved.files.into_iter().map(|(Text(name), Text(text))| (name, text)).collect();
    Ok((Arc::new(LandSource { manifest: saved.manifest.0, files }), pos(saved.top_left)?))
}

fn cell(
    (floor, saved, surface): (u8, crate::save::format::Piece, u8),
) -> Result<(Cell, Surface), Fault> {
    // A floor or a surface that this release does not know can only have come from a later one.
    let floor = Floor::VARIANTS.iter().copied().find(|&it| it as u8 == floor);
    let (floor, surface) = floor.zip(Surface::from_repr(surface)).ok_or(Fault::Newer)?;
    let cell = Cell { floor, piece: piece(saved)? };
    if cell.has_player() { Err(out_of_range()) } else { Ok((cell, surface)) }
}
