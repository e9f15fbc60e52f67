//! A place where it lies in the world.

use super::blueprint::{PlaceBlueprint, PlaceRole};
use super::layout::Approach;
use super::plot::{self, HALF};
use crate::grid::{Area, Board, Cell, Floor, Grid, Placement, Playfield, Pos, Value};

pub struct Site {
    pub land: usize,
    pub role: PlaceRole,
    /// From the cells of the place's file to those of the world.
    pub placement: Placement,
    pub area: Area,
    pub door: Pos,
    pub goal: Pos,
    pub(super) key: Value,
    pub(super) approach: Approach,
    /// With the walls that the file leaves out.
    pub(super) footprint: Area,
    board: Board,
}

impl Site {
    pub(super) fn new(
        land: usize,
        blueprint: &PlaceBlueprint,
        approach: Approach,
        is_mirrored: bool,
    ) -> Site {
        let (board, role) = (blueprint.board.clone(), blueprint.role);
        let grid = board.area();
        let walled =
            Area::new(Pos::new(0, -1), grid.width + i32::from(!role.is_pass()), grid.height + 2);
        let placement = Placement { is_mirrored, ..approach.edge.placement() }
            .moved_to(Pos::new(HALF - walled.width / 2, -(grid.height / 2)));
        Site {
            land,
            role,
            placement,
            area: placement.area_to_world(grid),
            door: placement.pos_to_world(board.player_pos()),
            goal: placement.pos_to_world(blueprint.goal()),

            key: board.player_value().unwrap_or(Value::TWO),
            approach,
            footprint: placement.area_to_world(walled),
            board,
        }
    }

    /// The cell from which the door is entered.
    pub fn doorstep(&self) -> Pos {
        self.door.step(self.placement.forward.opposite())
    }

    /// The hub of the glade in which the makings of its key lie.
    pub fn key_source(&self) -> Pos {
        plot::centre(self.approach.source.from)
    }

    /// The cells in which the makings of its key lie.
    pub fn garden(&self) -> Area {
        self.approach.source.placement().area_to_world(super::garden::AREA)
    }

    /// The savepoint beyond a pass.
    pub fn savepoint(&self) -> Option<Pos> {
        self.role.is_pass().then(|| self.goal.step(self.placement.forward))
    }

    /// The summit is bare, as its tiles come from the crowns.
    pub(super) fn cell(&self, pos: Pos) -> Option<Cell> {
        if Some(pos) == self.savepoint() {
            return Some(Cell::bare(Floor::Savepoint));
        }
        self.footprint.contains(pos).then(|| {
            match self.board.cell(self.placement.pos_to_local(pos)) {
                cell if cell.floor == Floor::ExitDoor => Cell { floor: Floor::Door, ..cell },
                cell if pos == self.door || self.role == PlaceRole::Summit => {
                    Cell::bare(cell.floor)
                }
                cell => cell,
            }
        })
    }
}
