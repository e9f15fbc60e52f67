//! The `grid` of a room file.

use super::RoomError;
use super::error::quoted;
use crate::grid::{Area, Board, Cell, Floor, Pos};
use crate::words::Message;

pub const MAX_SIDE: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finish {
    Draft,
    Playable,
}

/// Reads rows of cells, each given with its line in the file.
pub(super) fn parse<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    key_line: usize,
    finish: Finish,
) -> Result<Board, RoomError> {
    let lines: Vec<_> = lines.filter(|(_, text)| !text.trim().is_empty()).collect();
    if let Some((line, column)) = empty_spreadsheet_cell(&lines) {
        return Err(RoomError::at(line, message!("room-empty-cell", column = column + 1)));
    }
    let mut rows = Vec::new();
    for (line, text) in lines {
        if rows.len() == MAX_SIDE {
            return Err(RoomError::at(line, message!("room-too-many-rows", most = MAX_SIDE)));
        }
        rows.push((line, parse_row(text).map_err(|cause| RoomError::at(line, cause))?));
    }
    let width = usual_width(&rows).ok_or(RoomError::at(key_line, message!("room-grid-empty")))?;
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != width) {
        return Err(RoomError::at(*line, message!("room-uneven-row", cells = row.len(), width)));
    }

    let cells = || rows.iter().flat_map(|(line, row)| row.iter().map(move |cell| (*line, cell)));
    let mut players = cells().filter(|(_, cell)| cell.has_player());
    match (players.next(), players.next()) {
        (None, _) if finish == Finish::Playable => {
            return Err(RoomError::at(key_line, message!("room-no-player")));
        }
        (Some((first, _)), Some((line, _))) => {
            return Err(RoomError::at(line, message!("room-second-player", first)));
        }
        _ => {}
    }
    if finish == Finish::Playable && !cells().any(|(_, cell)| cell.floor == Floor::Portal) {
        return Err(RoomError::at(key_line, message!("room-no-portal")));
    }
    let area = Area::new(Pos::ORIGIN, width as i32, rows.len() as i32);
    Ok(Board::from_fn(area, |pos| rows[pos.y as usize].1[pos.x as usize]))
}

/// A spreadsheet puts one tab between cells, so its rows all have as many tabs. Tabs that only
/// align a grid differ in number from row to row, or leave whole columns empty.
fn empty_spreadsheet_cell(lines: &[(usize, &str)]) -> Option<(usize, usize)> {
    let rows: Vec<Vec<_>> =
        lines.iter().map(|(_, text)| text.split('\t').map(str::trim).collect()).collect();
    let width = rows.first()?.len();
    if rows.iter().any(|row| row.len() != width || row.iter().any(|cell| cell.contains(' '))) {
        return None;
    }
    let used: Vec<_> = (0..width).filter(|&x| rows.iter().any(|row| !row[x].is_empty())).collect();
    let gap = |row: &Vec<&str>| used.iter().position(|&x| row[x].is_empty());
    lines.iter().zip(&rows).find_map(|(&(line, _), row)| Some((line, gap(row)?)))
}

fn parse_row(text: &str) -> Result<Vec<Cell>, Message> {
    if text.split_whitespace().nth(MAX_SIDE).is_some() {
        return Err(message!("room-too-many-cells", most = MAX_SIDE));
    }
    let cell = |(column, word): (usize, &str)| {
        word.parse().map_err(|cause: Message| {
            let typed = quoted(word);
            if word.len() > 2 && word.contains(['.', '#']) && word.parse::<f64>().is_err() {
                message!("room-cells-not-spaced", typed)
            } else {
                message!("room-bad-cell", column, typed, cause)
            }
        })
    };
    (1..).zip(text.split_whitespace()).map(cell).collect()
}

/// The commonest width, so that the odd row is blamed even when it comes first.
fn usual_width(rows: &[(usize, Vec<Cell>)]) -> Option<usize> {
    let widths = || rows.iter().map(|(_, row)| row.len());
    widths().max_by_key(|&width| (widths().filter(|&other| other == width).count(), width))
}
