//! How many moves the player, or a hostile, needs to visit a piece.

use crate::grid::{Board, Dir, Floor, Grid, Pos};
use crate::room::Room;
use crate::rules::chase::HOSTILE_PUSH_LIMIT;
use crate::search::estimate::{distances, longest_move};

/// Signed, because every processor can compare eight of these at once.
pub type Moves = i16;
/// Longer than any tour, and small enough to be added to itself.
pub const NEVER: Moves = 16_000;

/// Something that a tour must do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stop(pub u16);

impl Stop {
    /// To end the tour, which for the player means to reach a portal.
    pub const EXIT: Stop = Stop(0);

    /// To move the piece on this cell, or to merge with it.
    pub fn at(cell: usize) -> Stop {
        Stop(2 * cell as u16 + 2)
    }

    /// To push something into the piece on this cell.
    pub fn beside(cell: usize) -> Stop {
        Stop(2 * cell as u16 + 3)
    }
}

/// The player or a hostile, in the room without its pieces.
pub struct Traveller<'a> {
    board: &'a Board,
    may_enter: fn(Floor) -> bool,
    longest_move: usize,
    push_limit: u8,
    /// By stop, made when first asked for.
    visits: Vec<Option<Visit>>,
}

struct Visit {
    /// Where the traveller may stand after the move that makes the visit.
    cells: Vec<usize>,
    /// From each cell of the room.
    moves: Vec<Moves>,
}

impl<'a> Traveller<'a> {
    pub fn player(room: &'a Room) -> Traveller<'a> {
        let (board, longest) = (&room.start, longest_move(room));
        let portals = board.iter().filter(|(_, cell)| cell.floor.is_goal()).map(|(pos, _)| pos);
        let to_exit = distances(board, portals, Floor::admits_player, longest);
        let to_exit = to_exit.into_iter().map(|it| it.map_or(NEVER, |it| it as Moves)).collect();
        Traveller::new(board, Floor::admits_player, longest, room.push_limit, to_exit)
    }

    pub fn hostile(room: &'a Room) -> Traveller<'a> {
        // In the last turn, a hostile can help only by feeding a chest, or the player on a portal.
        let is_goal = |pos| room.start.cell(pos).floor.is_goal();
        let may_be_last =
            |pos: Pos| room.exit.points.is_some() || pos.neighbours().into_iter().any(is_goal);
        let to_exit = room.start.area().cells().map(|pos| Moves::from(!may_be_last(pos))).collect();
        Traveller::new(&room.start, Floor::admits_hostiles, 1, HOSTILE_PUSH_LIMIT, to_exit)
    }

    fn new(
        board: &'a Board,
        may_enter: fn(Floor) -> bool,
        longest_move: usize,
        push_limit: u8,
        to_exit: Vec<Moves>,
    ) -> Traveller<'a> {
        let mut visits: Vec<_> = (0..2 * to_exit.len() + 2).map(|_| None).collect();
        visits[usize::from(Stop::EXIT.0)] = Some(Visit { cells: Vec::new(), moves: to_exit });
        Traveller { board, may_enter, longest_move, push_limit, visits }
    }

    /// As if every stop had been asked for.
    pub fn bytes(&self) -> usize {
        self.visits.len() * (size_of::<Visit>() + self.board.cells().len() * size_of::<Moves>())
    }

    /// From each cell of the room.
    #[inline]
    pub fn moves_to(&mut self, stop: Stop) -> &[Moves] {
        &self.visit(stop).moves
    }

    pub fn moves_between(&mut self, from: Stop, to: Stop) -> Moves {
        self.visit(from);
        self.visit(to);
        let [from, to] = [from, to].map(|stop| self.visits[usize::from(stop.0)].as_ref());
        let moves =
            from.zip(to).and_then(|(from, to)| from.cells.iter().map(|&it| to.moves[it]).min());
        moves.unwrap_or(NEVER)
    }

    #[inline]
    fn visit(&mut self, stop: Stop) -> &Visit {
        let Traveller { board, may_enter, longest_move, push_limit, .. } = *self;
        self.visits[usize::from(stop.0)].get_or_insert_with(|| {
            let (area, is_beside) = (board.area(), stop.0 % 2 == 1);
            let piece = area.pos(usize::from(stop.0 / 2 - 1));
            // The piece may be any of a row that is pushed.
            let gaps = if is_beside { 1..=push_limit } else { 0..=push_limit - 1 };
            let around = gaps.flat_map(|gap| Dir::ALL.map(|dir| piece.steps(dir, gap.into())));
            let mut ends: Vec<_> = around.filter(|&pos| may_enter(board.cell(pos).floor)).collect();
            ends.dedup();
            // A shift moves nothing, so the last move is a single step.
            let starts = ends.iter().flat_map(|end| end.neighbours());
            let to_start = distances(board, starts, may_enter, longest_move).into_iter();
            let mut moves: Vec<_> =
                to_start.map(|it| it.map_or(NEVER, |it| it as Moves + 1)).collect();
            let cells: Vec<_> = ends.into_iter().filter_map(|end| area.index(end)).collect();
            cells.iter().for_each(|&cell| moves[cell] = 0);
            Visit { cells, moves }
        })
    }
}
