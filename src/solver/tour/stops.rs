//! How many moves the player, or a hostile, needs to visit a piece.

use std::ops::Range;

use smallvec::SmallVec;

use crate::grid::{Board, Dir, Floor, Grid, Pos};
use crate::room::Room;
use crate::rules::chase::HOSTILE_PUSH_LIMIT;
use crate::solver::estimate::{distances, longest_move, to_goal};

/// A count of moves. It is a byte, so that a processor can add and compare sixteen at once.
pub type Moves = u8;
/// The length of a way that does not exist. Sums saturate, so it stays this whatever is added.
pub const NEVER: Moves = Moves::MAX;
pub const MOST_LEGS: Moves = 8;
/// A longer leg counts as this long, so that no tour adds up to [`NEVER`].
const LONGEST_LEG: Moves = (NEVER - 1) / MOST_LEGS;

/// Something that a tour must do.
#[derive(Clone, Copy)]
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
    /// By stop, the cells where the traveller may stand after the move that makes the visit.
    ends: Vec<SmallVec<[u16; 8]>>,
    /// By stop, made when first asked for.
    ways: Vec<Option<WayTo>>,
}

/// The moves to one stop.
pub struct WayTo {
    pub from_cell: Vec<Moves>,
    pub from_stop: Vec<Moves>,
}

impl<'a> Traveller<'a> {
    pub fn player(room: &'a Room) -> Traveller<'a> {
        let (board, longest) = (&room.start, longest_move(room));
        let to_exit = to_goal(board, longest).into_iter().map(leg).collect();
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
        let area = board.area();
        // A piece may be pushed from afar, as one of a row, so the visit may end that far from it.
        let around = |piece: Pos, gaps: Range<u8>| {
            let cells = gaps.flat_map(|gap| Dir::ALL.map(|dir| piece.steps(dir, gap.into())));
            let open = cells.filter(|&pos| may_enter(board.cell(pos).floor));
            let mut ends: SmallVec<_> =
                open.filter_map(|pos| Some(area.index(pos)? as u16)).collect();
            ends.dedup();
            ends
        };
        let mut ends = vec![SmallVec::new(); Stop::at(0).0.into()];
        for piece in area.cells() {
            ends.extend([around(piece, 0..push_limit), around(piece, 1..push_limit + 1)]);
        }
        let mut ways: Vec<_> = ends.iter().map(|_| None).collect();
        ways[usize::from(Stop::EXIT.0)] = Some(WayTo::new(to_exit, &ends));
        Traveller { board, may_enter, longest_move, ends, ways }
    }

    /// The most that it can come to: with a way to every stop, and the highest push limit.
    pub fn bytes(&self) -> usize {
        let stops = self.ways.len();
        stops * (self.board.cells().len() + stops + 160)
    }

    #[inline]
    pub fn way_to(&mut self, stop: Stop) -> &WayTo {
        let Traveller { board, may_enter, longest_move, ends: all_ends, ways } = self;
        ways[usize::from(stop.0)].get_or_insert_with(|| {
            let ends = all_ends[usize::from(stop.0)].iter().map(|&it| usize::from(it));
            // A shift moves nothing, so the last move is a single step.
            let starts = ends.clone().flat_map(|end| board.area().pos(end).neighbours());
            let to_start = distances(board, starts, *may_enter, *longest_move);
            let mut from_cell: Vec<_> =
                to_start.into_iter().map(|it| leg(it.map(|it| it + 1))).collect();
            ends.for_each(|end| from_cell[end] = 0);
            WayTo::new(from_cell, all_ends)
        })
    }
}

impl WayTo {
    fn new(from_cell: Vec<Moves>, ends: &[SmallVec<[u16; 8]>]) -> WayTo {
        let nearest = |ends: &[u16]| {
            ends.iter().map(|&it| from_cell[usize::from(it)]).fold(NEVER, Moves::min)
        };
        WayTo { from_stop: ends.iter().map(|it| nearest(it)).collect(), from_cell }
    }
}

fn leg(moves: Option<u32>) -> Moves {
    moves.map_or(NEVER, |it| it.min(LONGEST_LEG.into()) as Moves)
}
