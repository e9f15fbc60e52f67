//! A room that is being made: what can be done to it, and the undoing of that.

mod brush;
mod shape;
#[cfg(test)]
mod tests;

pub use brush::{Brush, erase, retuned};
pub use shape::{cut_off, moved, resized};

use crate::grid::{Area, Board, Cell, Floor, Grid, Playfield, Pos};
use crate::room::{Room, Solution, check_solution};
use crate::rules::Move;

const BLANK: &str = r#"grid = """
#  # # # # # # # #
#  . . . . . . . #
#  . . . . . . . #
# @2 . . . . . P #
#  . . . . . . . #
#  . . . . . . . #
#  # # # # # # # #
""""#;

#[derive(Clone)]
pub struct Draft {
    /// Change it freely. All that changes between two commits is undone as one.
    pub room: Room,
    committed: Room,
    undos: Vec<Patch>,
    redos: Vec<Patch>,
}

/// Turns one version of a room into another. It holds only the cells that differ.
#[derive(Clone)]
struct Patch {
    /// With no cells.
    room: Room,
    area: Area,
    cells: Vec<(Pos, Cell)>,
}

impl Draft {
    pub fn of(room: Room) -> Draft {
        let room = Room { source: String::new(), ..room };
        Draft { committed: room.clone(), room, undos: Vec::new(), redos: Vec::new() }
    }

    pub fn blank() -> Draft {
        Draft::of(Room::parse(BLANK).expect("the blank room is sound"))
    }

    /// A draft of this room that can be undone and redone through these versions, nearest first.
    pub fn with_versions(room: Room, earlier: Vec<Room>, later: Vec<Room>) -> Draft {
        let mut draft = Draft::of(room);
        let patches = |versions: Vec<Room>| {
            let before = std::iter::once(&draft.room).chain(&versions);
            let mut patches: Vec<_> =
                before.zip(&versions).map(|(from, to)| Patch::between(from, to)).collect();
            patches.reverse();
            patches
        };
        (draft.undos, draft.redos) = (patches(earlier), patches(later));
        draft
    }

    /// A copy that keeps only this many steps each way.
    pub fn trimmed(&self, steps: usize) -> Draft {
        let last = |patches: &[Patch]| patches[patches.len().saturating_sub(steps)..].to_vec();
        let (room, committed) = (self.room.clone(), self.committed.clone());
        Draft { room, committed, undos: last(&self.undos), redos: last(&self.redos) }
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// The board as of the last commit.
    pub fn base(&self) -> &Board {
        &self.committed.start
    }

    /// Returns whether anything had changed.
    pub fn commit(&mut self) -> bool {
        let has_changed = self.room != self.committed;
        if has_changed {
            self.undos.push(Patch::between(&self.room, &self.committed));
            self.redos.clear();
            self.committed = self.room.clone();
        }
        has_changed
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        self.commit();
        self.undos.pop().map(|patch| self.apply(patch)).map(|back| self.redos.push(back)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.commit();
        self.redos.pop().map(|patch| self.apply(patch)).map(|back| self.undos.push(back)).is_some()
    }

    /// What it needs before it can be played, as the messages' variants name that.
    pub fn lack(&self) -> Option<&'static str> {
        let board = &self.room.start;
        let no_portal =
            || board.floors(|it| it == Floor::Portal).next().is_none().then_some("portal");
        board.player_value().is_none().then_some("player").or_else(no_portal)
    }

    /// The length of the run that it holds, if that still wins.
    pub fn winning_run(&self) -> Option<usize> {
        let solution = self.lack().is_none().then(|| check_solution(&self.room))?;
        solution.ok().map(|it| it.moves.len())
    }

    /// Keeps a winning run unless it holds one as short. That is no edit, so an undo passes over it.
    pub fn offer_run(&mut self, moves: Vec<Move>) {
        if self.winning_run().is_none_or(|length| moves.len() < length) {
            let solution = Some(Solution { moves, line: 0 });
            (self.room.solution, self.committed.solution) = (solution.clone(), solution);
        }
    }

    /// Returns the patch that leads back.
    fn apply(&mut self, Patch { room, area, cells }: Patch) -> Patch {
        let mut all: Vec<_> = area.cells().map(|pos| self.room.start.cell(pos)).collect();
        let indexed = cells.into_iter().filter_map(|(pos, cell)| Some((area.index(pos)?, cell)));
        indexed.for_each(|(index, cell)| all[index] = cell);
        self.room =
            Room { start: Board::new(area, all), solution: self.room.solution.take(), ..room };
        let back = Patch::between(&self.room, &self.committed);
        self.committed = self.room.clone();
        back
    }
}

impl Patch {
    fn between(from: &Room, to: &Room) -> Patch {
        let cells = to.start.iter().filter(|&(pos, cell)| from.start.cell(pos) != cell).collect();
        let start = Board::new(Area::new(Pos::ORIGIN, 0, 0), Vec::new());
        Patch { room: Room { start, solution: None, ..to.clone() }, area: to.start.area(), cells }
    }
}
