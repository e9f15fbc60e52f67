//! A place where it lies in the world.

use serde::Deserialize;

use crate::grid::{Area, Board, Cell, Floor, Grid, Placement, Playfield, Pos, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlaceRole {
    /// A pass between two parts of its land.
    Inner,
    /// A pass to the next land, or to the wild.
    Exit,
    /// A vault or a lair.
    Side,
    Summit,
}

impl PlaceRole {
    pub fn is_pass(self) -> bool {
        matches!(self, PlaceRole::Inner | PlaceRole::Exit)
    }
}

#[derive(Clone)]
pub struct Site {
    pub land: usize,
    pub role: PlaceRole,
    /// From the cells of the place's file to those of the world.
    pub placement: Placement,
    pub area: Area,
    pub door: Pos,
    pub goal: Pos,
    /// What the player is in the place's file.
    pub key: Value,
    /// The savepoint from which a player sets out for its door.
    pub key_source: Pos,
    /// The cells in which the makings of its key lie, unless a zone supplies it.
    pub garden: Option<Area>,
    /// With the walls that the file leaves out.
    pub(super) footprint: Area,
    board: Board,
}

impl Site {
    pub(super) fn new(land: usize, role: PlaceRole, board: Board, placement: Placement) -> Site {
        let door = placement.pos_to_world(board.player_pos());
        let goal = board.floors(Floor::is_goal).next();
        Site {
            land,
            role,
            placement,
            area: placement.area_to_world(board.area()),
            door,
            goal: goal.map_or(door, |it| placement.pos_to_world(it)),
            key: board.player_value().unwrap_or(Value::TWO),
            key_source: door,
            garden: None,
            footprint: placement.area_to_world(Site::walled(role, &board)),
            board,
        }
    }

    /// A place's grid, with the walls that its file leaves out.
    pub(super) fn walled(role: PlaceRole, board: &Board) -> Area {
        let grid = board.area();
        Area::new(Pos::new(0, -1), grid.width + i32::from(!role.is_pass()), grid.height + 2)
    }

    /// Whether those walls leave no way in or out but the doors.
    pub(super) fn is_sealed(role: PlaceRole, board: &Board) -> bool {
        let is_last = |pos: Pos| pos.x == board.area().width - 1;
        let has_exit = board.floors(|it| it == Floor::ExitDoor).any(is_last);
        // Any other open cell in a door's column would be a way round the door.
        let mut open = board.floors(|it| it != Floor::Wall && !it.is_door());
        board.player_pos().x == 0
            && board.floor_under_player() == Floor::Door
            && has_exit == role.is_pass()
            && !open.any(|pos| pos.x == 0 || (has_exit && is_last(pos)))
    }

    /// The cell from which the door is entered.
    pub fn doorstep(&self) -> Pos {
        self.door.step(self.placement.forward.opposite())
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
