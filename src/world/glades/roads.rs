//! Which lands are joined, and where each lies on the grid of plots.

use super::chance::Chance;
use super::plot::Edge;
use crate::grid::{Area, Pos};

pub struct Road {
    pub from: usize,
    /// `None` for the wild.
    pub to: Option<usize>,
}

const fn road(from: usize, to: usize) -> Road {
    Road { from, to: Some(to) }
}

/// The way forks in the third land, and the branches meet again in the sixth.
pub const ROADS: [Road; 9] = [
    road(0, 1),
    road(1, 2),
    road(2, 3),
    road(2, 4),
    road(3, 5),
    road(4, 5),
    road(5, 6),
    road(6, 7),
    Road { from: 7, to: None },
];

pub struct Arrangement {
    /// The plots of each land.
    pub lands: Vec<Area>,
    /// Where each of [`ROADS`] leaves its land.
    pub crossings: Vec<Edge>,
}

/// Each land is two plots wide, and as long as `lengths` says. `None` if these choices led nowhere.
pub fn arrange(lengths: &[i32], chance: &mut Chance) -> Option<Arrangement> {
    let mut lands: Vec<Area> = Vec::new();
    for (index, &length) in lengths.iter().enumerate() {
        let (width, height) = if chance.flip() { (length, 2) } else { (2, length) };
        let sources: Vec<_> =
            ROADS.iter().filter(|it| it.to == Some(index)).map(|it| lands[it.from]).collect();
        let beside = sources.first().map_or(Area::around(Pos::ORIGIN, 0), |it| it.grown(1));
        let first_corner = beside.top_left - Pos::new(width - 1, height - 1);
        let corners = Area::spanning(first_corner, beside.bottom_right());
        let fits = |&land: &Area| {
            let borders = |&source| !edges_into(source, |plot| land.contains(plot)).is_empty();
            lands.iter().all(|other| !other.overlaps(land)) && sources.iter().all(borders)
        };
        let options: Vec<_> =
            corners.cells().map(|corner| Area::new(corner, width, height)).filter(fits).collect();
        lands.push(chance.pick(&options)?);
    }
    let is_wild = |plot: Pos| lands.iter().all(|land| !land.contains(plot));
    if has_enclosed_wild(&lands, is_wild) {
        return None;
    }
    let crossing = |road: &Road| {
        let is_beyond = |plot| road.to.map_or_else(|| is_wild(plot), |to| lands[to].contains(plot));
        chance.pick(&edges_into(lands[road.from], is_beyond))
    };
    let crossings = ROADS.iter().map(crossing).collect::<Option<_>>()?;
    Some(Arrangement { lands, crossings })
}

fn edges_into(land: Area, is_beyond: impl Fn(Pos) -> bool) -> Vec<Edge> {
    land.cells().flat_map(Edge::around).filter(|edge| is_beyond(edge.to())).collect()
}

/// Wild portals in such a pocket could be seen and never reached.
fn has_enclosed_wild(lands: &[Area], is_wild: impl Fn(Pos) -> bool) -> bool {
    let bounds = lands.iter().fold(lands[0], |all, &land| all.joined(land)).grown(1);
    let outer = bounds.top_left.flood(|it| bounds.contains(it) && is_wild(it));
    outer.count() < bounds.cells().filter(|&it| is_wild(it)).count()
}
