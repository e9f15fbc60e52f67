//! The `grid` of a room file.

use super::RoomError;
use super::error::quoted;
use crate::grid::{Area, Board, Cell, CellError, Floor, Piece, Pos};
use crate::words::counted;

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
        let cause = format!("cell {} is empty; ground is written as a full stop", column + 1);
        return Err(RoomError::at(line, cause));
    }
    let mut rows = Vec::new();
    for (line, text) in lines {
        if rows.len() == MAX_SIDE {
            return Err(RoomError::at(line, format!("a room has at most {MAX_SIDE} rows")));
        }
        rows.push((line, parse_row(text).map_err(|cause| RoomError::at(line, cause))?));
    }
    let width = usual_width(&rows).ok_or_else(|| RoomError::at(key_line, "the grid is empty"))?;
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != width) {
        let cause =
            format!("this row has {}, but the others have {width}", counted(row.len(), "cell"));
        return Err(RoomError::at(*line, cause));
    }

    let cells = || rows.iter().flat_map(|(line, row)| row.iter().map(move |cell| (*line, cell)));
    let mut players = cells().filter(|(_, cell)| cell.piece.is_some_and(Piece::is_player));
    match (players.next(), players.next()) {
        (None, _) if finish == Finish::Playable => {
            return Err(RoomError::at(key_line, "the grid has no player; add one, such as @2"));
        }
        (Some((first, _)), Some((line, _))) => {
            return Err(RoomError::at(
                line,
                format!("a second player; the first is on line {first}"),
            ));
        }
        _ => {}
    }
    if finish == Finish::Playable && !cells().any(|(_, cell)| cell.floor == Floor::Portal) {
        return Err(RoomError::at(key_line, "the grid has no portal; add a P"));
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

fn parse_row(text: &str) -> Result<Vec<Cell>, String> {
    if text.split_whitespace().nth(MAX_SIDE).is_some() {
        return Err(format!("a row has at most {MAX_SIDE} cells"));
    }
    let cell = |(index, word): (usize, &str)| {
        let is_packed = word.len() > 2 && word.contains(['.', '#']) && word.parse::<f64>().is_err();
        word.parse().map_err(|error: CellError| match is_packed {
            true => format!("cells are separated by spaces, and {} has none", quoted(word)),
            false => format!("cell {}, {}: {error}", index + 1, quoted(word)),
        })
    };
    text.split_whitespace().enumerate().map(cell).collect()
}

/// The commonest width, so that the odd row is blamed even when it comes first.
fn usual_width(rows: &[(usize, Vec<Cell>)]) -> Option<usize> {
    let widths = || rows.iter().map(|(_, row)| row.len());
    widths().max_by_key(|&width| (widths().filter(|&other| other == width).count(), width))
}
