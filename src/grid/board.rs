//! A rectangle of cells held in memory: a room, or a copy of part of the overworld.

use std::fmt::Write;

use super::{Area, Cell, Change, Floor, Grid, Piece, Playfield, Pos, zobrist};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    area: Area,
    cells: Vec<Cell>,
    player: Pos,
    hash: u64,
}

impl Board {
    pub fn from_fn(area: Area, cell_at: impl FnMut(Pos) -> Cell) -> Board {
        Board::new(area, area.cells().map(cell_at).collect())
    }

    /// From one cell for each of the area's, in reading order.
    pub fn new(area: Area, cells: Vec<Cell>) -> Board {
        let player = cells.iter().position(|cell| cell.has_player());
        let player = player.map_or(area.top_left, |index| area.pos(index));
        let board = Board { area, cells, player, hash: 0 };
        Board { hash: board.recomputed_hash(), ..board }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    /// In reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Cell)> {
        self.area.cells().zip(self.cells.iter().copied())
    }

    /// In reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Pos, Piece)> {
        self.iter().filter_map(|(pos, cell)| Some((pos, cell.piece?)))
    }

    /// The cells whose floors are of this kind, in reading order.
    pub fn floors(&self, is_one: impl Fn(Floor) -> bool) -> impl Iterator<Item = Pos> {
        self.iter().filter(move |(_, cell)| is_one(cell.floor)).map(|(pos, _)| pos)
    }

    /// In reading order.
    pub fn hostiles(&self) -> impl Iterator<Item = Pos> {
        let found = self.cells.iter().enumerate().filter(|(_, cell)| cell.has_hostile());
        found.map(|(index, _)| self.area.pos(index))
    }

    /// The same area, with each cell redrawn.
    pub fn mapped(&self, mut redraw: impl FnMut(Pos, Cell) -> Cell) -> Board {
        Board::new(self.area, self.iter().map(|(pos, cell)| redraw(pos, cell)).collect())
    }

    /// One string a row, in the notation of room files.
    pub fn rows(&self) -> Vec<String> {
        // A string for each cell would hold up a browser's frame when the largest room is saved.
        let words = |row: &[Cell]| {
            let mut words = String::new();
            row.iter().for_each(|cell| _ = write!(words, "{cell} "));
            words.pop();
            words
        };
        self.cells.chunks(self.area.width as usize).map(words).collect()
    }

    /// The changes that turn this board into another state of the same room.
    pub fn changes_to(&self, goal: &Board) -> Vec<Change> {
        self.iter()
            .map(|(pos, cell)| Change::in_place(pos, cell.piece, goal.cell(pos).piece))
            .filter(|change| change.before != change.after)
            .collect()
    }

    /// Takes the changes back, for a search that still knows the hash from before them.
    #[inline]
    pub fn take_back_to(&mut self, changes: &[Change], hash: u64) {
        changes.iter().rev().for_each(|change| _ = self.put(change.reversed()));
        self.hash = hash;
    }

    /// Leaves the hash as it is. Returns whether the cell is on the board.
    #[inline]
    fn put(&mut self, change: Change) -> bool {
        let Some(index) = self.area.index(change.pos) else { return false };
        self.cells[index].piece = change.after;
        if change.places_player() {
            self.player = change.pos;
        }
        true
    }

    pub fn recomputed_hash(&self) -> u64 {
        self.iter().fold(0, |hash, (pos, cell)| {
            hash ^ zobrist::floor_key(pos, cell.floor) ^ zobrist::piece_key(pos, cell.piece)
        })
    }
}

impl Grid for Board {
    fn cell(&self, pos: Pos) -> Cell {
        self.area.index(pos).map_or(Cell::WALL, |index| self.cells[index])
    }
}

impl Playfield for Board {
    #[inline]
    fn apply(&mut self, change: Change) {
        if self.put(change) {
            self.hash ^= change.hash_delta();
        }
    }

    fn hash(&self) -> u64 {
        self.hash
    }

    fn player_pos(&self) -> Pos {
        self.player
    }
}
