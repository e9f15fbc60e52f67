//! The coarse grid on which lands are laid out. Each square of it, a plot, holds one glade.

use crate::grid::{Area, Dir, Placement, Pos};

/// Cells from the centre of a plot to its edge.
pub const HALF: i32 = 14;
pub const SIDE: i32 = 2 * HALF;
/// The first portal stands here, six steps to the right of a new player.
const FIRST_CENTRE: Pos = Pos::new(6, 0);

pub fn centre(plot: Pos) -> Pos {
    FIRST_CENTRE + Pos::new(plot.x * SIDE, plot.y * SIDE)
}

pub fn holding(cell: Pos) -> Pos {
    (cell - FIRST_CENTRE + Pos::new(HALF, HALF)).block(SIDE)
}

pub fn cells(plots: Area) -> Area {
    let top_left = centre(plots.top_left) - Pos::new(HALF, HALF);
    Area::new(top_left, plots.width * SIDE, plots.height * SIDE)
}

/// The edge between two plots, as seen from one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: Pos,
    pub dir: Dir,
}

impl Edge {
    pub fn around(from: Pos) -> [Edge; 4] {
        Dir::ALL.map(|dir| Edge { from, dir })
    }

    pub fn to(self) -> Pos {
        self.from.step(self.dir)
    }

    pub fn reversed(self) -> Edge {
        Edge { from: self.to(), dir: self.dir.opposite() }
    }

    pub fn touches(self, plot: Pos) -> bool {
        self.from == plot || self.to() == plot
    }

    /// Puts 0,0 at the centre of the glade, with `x` running towards the edge.
    pub fn placement(self) -> Placement {
        Placement { origin: centre(self.from), forward: self.dir, is_mirrored: false }
    }
}
