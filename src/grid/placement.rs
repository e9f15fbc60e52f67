//! Where a drawing lies in the world, turned and perhaps mirrored.

use super::{Area, Change, Dir, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The world cell of the drawing's 0,0.
    pub origin: Pos,
    /// What the drawing's right has become.
    pub forward: Dir,
    pub is_mirrored: bool,
}

impl Placement {
    pub const UNTURNED: Placement =
        Placement { origin: Pos::ORIGIN, forward: Dir::Right, is_mirrored: false };

    pub fn dir_to_world(self, dir: Dir) -> Dir {
        let clockwise = self.forward.clockwise();
        let down = if self.is_mirrored { clockwise.opposite() } else { clockwise };
        match dir {
            Dir::Right => self.forward,
            Dir::Left => self.forward.opposite(),
            Dir::Down => down,
            Dir::Up => down.opposite(),
        }
    }

    pub fn dir_to_local(self, dir: Dir) -> Dir {
        Dir::ALL.into_iter().find(|&local| self.dir_to_world(local) == dir).unwrap_or(dir)
    }

    pub fn pos_to_world(self, pos: Pos) -> Pos {
        self.origin.steps(self.forward, pos.x).steps(self.dir_to_world(Dir::Down), pos.y)
    }

    pub fn pos_to_local(self, pos: Pos) -> Pos {
        let offset = pos - self.origin;
        let along = |dir: Dir| offset.x * dir.offset().x + offset.y * dir.offset().y;
        Pos::new(along(self.forward), along(self.dir_to_world(Dir::Down)))
    }

    pub fn area_to_world(self, area: Area) -> Area {
        Area::spanning(self.pos_to_world(area.top_left), self.pos_to_world(area.bottom_right()))
    }

    pub fn change_to_world(self, change: Change) -> Change {
        Change { pos: self.pos_to_world(change.pos), ..change }
    }

    /// The same turn, with the drawing's 0,0 moved to one of its own cells.
    pub fn moved_to(self, local: Pos) -> Placement {
        Placement { origin: self.pos_to_world(local), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_eight_placements_differ_and_keep_steps_and_cells_in_agreement() {
        let (cell, mut seen) = (Pos::new(2, 1), Vec::new());
        for (forward, is_mirrored) in Dir::ALL.into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let placement = Placement { origin: Pos::new(-7, 30), forward, is_mirrored };
            let placed = placement.pos_to_world(cell);
            assert!(placement.pos_to_local(placed) == cell && !seen.contains(&placed));
            seen.push(placed);
            for dir in Dir::ALL {
                let next = cell.step(placement.dir_to_local(dir));
                assert_eq!(placement.pos_to_world(next), placed.step(dir));
            }
        }
    }
}
