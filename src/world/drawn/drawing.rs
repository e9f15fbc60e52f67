//! A map that is typed at one character a cell.

use std::collections::BTreeMap;

use crate::grid::{Area, Board, Breed, Cell, Floor, Grid, Piece, Pos, Value};

const LONGEST_SIDE: usize = 96;

/// A natural cliff is rock that only a 2048 can enter.
pub const CLIFF: Cell = Cell { floor: Floor::Mortar, piece: Some(Piece::Tile(Value::SUMMIT)) };

/// What a cell looks like, where its floor does not say. The rules never ask. Saves hold the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Surface {
    /// The cell is no part of the drawing.
    Outside = 0,
    Plain = 1,
    Path = 2,
    Water = 3,
    Landmark = 4,
    /// An inhabitant or a signpost stands here, and fills the cell as a wall would.
    Figure = 5,
    /// A zone's own ground.
    Zone = 6,
    /// Where a zone's plain way ends.
    ZoneExit = 7,
}

#[derive(Clone)]
pub struct Drawing {
    pub area: Area,
    /// In reading order.
    cells: Vec<(Cell, Surface)>,
}

impl Drawing {
    pub const NOTHING: (Cell, Surface) = (Cell::WALL, Surface::Outside);

    /// `None` unless there is one cell for each of the area's.
    pub fn new(area: Area, cells: Vec<(Cell, Surface)>) -> Option<Drawing> {
        (area.size() == cells.len()).then_some(Drawing { area, cells })
    }

    pub fn blank(area: Area) -> Drawing {
        Drawing { area, cells: vec![Drawing::NOTHING; area.size()] }
    }

    /// `key` gives the cell of each character that has no meaning of its own.
    pub fn parse(map: &str, key: &BTreeMap<char, String>, origin: Pos) -> Result<Drawing, String> {
        let height = map.lines().count();
        let width = map.lines().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
        if width == 0 || width.max(height) > LONGEST_SIDE {
            return Err(format!("the map must have 1 to {LONGEST_SIDE} cells each way"));
        }
        if let Some(symbol) = key.keys().find(|&&it| built_in(it).is_some()) {
            return Err(format!("the key cannot give {symbol:?} another meaning"));
        }
        let mut drawing = Drawing::blank(Area::new(origin, width as i32, height as i32));
        for (y, row) in (0..).zip(map.lines()) {
            for (x, symbol) in (0..).zip(row.trim_end().chars()) {
                let (cell, surface) = match (built_in(symbol), key.get(&symbol)) {
                    (Some(known), _) => known,
                    (None, Some(text)) => (keyed(text)?, Surface::Plain),
                    (None, None) => {
                        return Err(format!("the map has {symbol:?} at {x},{y}, which is no cell"));
                    }
                };
                drawing.set(origin + Pos::new(x, y), cell, surface);
            }
        }
        Ok(drawing)
    }

    pub fn surface(&self, pos: Pos) -> Surface {
        self.at(pos).1
    }

    pub fn holds(&self, pos: Pos) -> bool {
        self.surface(pos) != Surface::Outside
    }

    /// Whether it is wall or cliff.
    pub fn is_solid(&self, pos: Pos) -> bool {
        self.cell(pos).floor.is_solid() || self.cell(pos) == CLIFF
    }

    pub fn set(&mut self, pos: Pos, cell: Cell, surface: Surface) {
        if let Some(index) = self.area.index(pos) {
            self.cells[index] = (cell, surface);
        }
    }

    /// In reading order, with the cells that are outside.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Cell, Surface)> {
        self.area.cells().zip(&self.cells).map(|(pos, &(cell, surface))| (pos, cell, surface))
    }

    /// What lies outside is wall.
    pub fn board(&self) -> Board {
        Board::from_fn(self.area, |pos| self.cell(pos))
    }

    fn at(&self, pos: Pos) -> (Cell, Surface) {
        self.area.index(pos).map_or(Drawing::NOTHING, |index| self.cells[index])
    }
}

impl Grid for Drawing {
    fn cell(&self, pos: Pos) -> Cell {
        self.at(pos).0
    }
}

/// A cell in a room's notation, unless it is scenery that a map has a character for.
pub fn scenery_word(cell: Cell, surface: Surface) -> String {
    let symbol = match surface {
        Surface::Outside => None,
        Surface::Figure => Some('I'),
        _ => "%~*,".chars().find(|&symbol| built_in(symbol) == Some((cell, surface))),
    };
    symbol.map_or_else(|| cell.to_string(), String::from)
}

fn built_in(symbol: char) -> Option<(Cell, Surface)> {
    let plain = |floor| (Cell::bare(floor), Surface::Plain);
    Some(match symbol {
        ' ' => Drawing::NOTHING,
        ',' => (Cell::EMPTY, Surface::Path),
        '%' => (CLIFF, Surface::Plain),
        '~' => (Cell::WALL, Surface::Water),
        '*' => (Cell::WALL, Surface::Landmark),
        'D' => plain(Floor::Door),
        '@' => plain(Floor::Savepoint),
        '.' | '#' | 'G' | 'B' | 'R' | 'M' => plain(Floor::from_symbol(&symbol.to_string())?),
        _ => return None,
    })
}

/// A cell in a room's notation, and for a hostile, perhaps its breed: `!4 hunter`.
fn keyed(text: &str) -> Result<Cell, String> {
    let (word, breed) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    let cell: Cell = word.parse().map_err(|cause| format!("the key has {text:?}: {cause}"))?;
    let breed = match breed.trim() {
        "" | "prowler" => Breed::Prowler,
        "hunter" => Breed::Hunter,
        "trapper" => Breed::Trapper,
        "runner" => Breed::Runner,
        other => return Err(format!("the key has {other:?}, which is no breed")),
    };
    match cell.piece {
        _ if cell.has_player() || cell.floor.is_landmark() => {
            Err(format!("the key has {text:?}, but cannot place a player, a portal or a savepoint"))
        }
        Some(Piece::Hostile(value, _)) => {
            Ok(Cell { piece: Some(Piece::Hostile(value, breed)), ..cell })
        }
        _ => Ok(cell),
    }
}
