//! A room's walls: mirrored about the line from the player to the portal, and turned at random.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Rng;
use crate::grid::{Area, Board, Cell, Floor, Piece, Pos, Value};

pub struct Outline {
    board: Board,
    start: Pos,
    /// The cells that a theme fills.
    pub free: Vec<Pos>,
}

impl Outline {
    /// Open ground multiplies the states, so a sparse room is smaller than a dense one.
    pub fn new(rng: &mut Rng, difficulty: u8, is_dense: bool) -> Outline {
        let least = 9 + i32::from(difficulty) * if is_dense { 3 } else { 2 };
        // How far each column reaches from the middle row.
        let mut reaches: Vec<i32> = Vec::new();
        while reaches.iter().map(|reach| 2 * reach + 1).sum::<i32>() < least {
            // From a neck to a hall and back by degrees, so that the outline reads as one shape.
            let next: &[i32] = match reaches.last() {
                None | Some(0) => &[1],
                Some(1) => &[0, 1, 1, 1, 2, 2],
                Some(_) => &[1, 2, 2],
            };
            reaches.extend(next.choose(rng));
        }
        let length = reaches.len() as i32;
        let pillar = Some(Pos::new(rng.random_range(2..length.max(3)), 0))
            .filter(|_| !is_dense && rng.random())
            .filter(|it| {
                (it.x - 2..=it.x).all(|x| reaches.get(x as usize).is_some_and(|&r| r > 0))
            });
        let columns = (1..).zip(reaches).flat_map(|(x, r)| (-r..=r).map(move |y| Pos::new(x, y)));

        // Upright only if it is short, as a window is wider than it is high.
        let orientation = rng.random_range(0..if length <= 5 { 8 } else { 2 });
        let ends = [-1, length + 2].map(|x| Pos::new(x, 0).oriented(orientation));
        let reach = columns.clone().map(|pos| pos.y).max().unwrap_or(0) + 1;
        let margin = Pos::new(0, reach).oriented(orientation & 4);
        let corner = Pos::new(ends[0].x.min(ends[1].x), ends[0].y.min(ends[1].y)) - margin;
        let size = Pos::new(length + 4, 2 * reach + 1).oriented(orientation & 4);
        let place = |pos: Pos| pos.oriented(orientation) - corner;

        let free: Vec<_> = columns.filter(|&pos| Some(pos) != pillar).map(place).collect();
        let portal = place(Pos::new(length + 1, 0));
        let board = Board::from_fn(Area::new(Pos::ORIGIN, size.x, size.y), |pos| match pos {
            _ if pos == portal => Cell::bare(Floor::Portal),
            _ if free.contains(&pos) => Cell::EMPTY,
            _ => Cell::WALL,
        });
        Outline { board, start: place(Pos::ORIGIN), free }
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.free.contains(&pos)
    }

    pub fn with_player(&self, value: Value) -> Board {
        let player = Cell { piece: Some(Piece::Player(value)), ..Cell::EMPTY };
        self.board.mapped(|pos, cell| if pos == self.start { player } else { cell })
    }
}
