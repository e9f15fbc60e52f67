//! The player's way to a cell by real moves, for a click.

use rustc_hash::FxHashSet;

use super::path_node::PathNode;
use crate::grid::{Area, Board, Grid, Piece, Playfield, Pos, Value};
use crate::rules::chase::is_lethal;
use crate::rules::{Move, Step};

/// A step onto an empty cell costs this. Steps that change the land or the player cost more, so that
/// a path leaves both alone where a short way round will do.
const STRIDE: u32 = 2;
const PUSH: u32 = 8;
const MERGE: u32 = 9;
const SHRINK: u32 = 14;
/// For a cell beside a hostile, which a merge or two could make deadly.
const BRUSH: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathGoal {
    pub goal: Pos,

    /// `None` to keep to empty cells, as in a room, where a push is the player's to decide on.
    pub push_limit: Option<u8>,
    /// The player neither merges nor splits on the way.
    pub keeps_value: bool,
}

impl PathGoal {
    pub fn to(goal: Pos, push_limit: Option<u8>) -> PathGoal {
        PathGoal { goal, push_limit, keeps_value: false }
    }

    /// The land that a plan from this cell needs, with room to go round things.
    pub fn scope(&self, from: Pos, margin: i32) -> Area {
        Area::spanning(from, self.goal).grown(margin)
    }
}

/// Moves, with what each was planned to do.
#[derive(Default)]
pub struct Path {
    /// The last first.
    steps: Vec<(Move, Step)>,
}

impl Path {
    /// It keeps off other portals, savepoints and doors, out of a hostile's reach, and away from chests.
    pub fn plan(land: &Board, target: PathGoal, mut budget: u64) -> Option<Path> {
        let by_hostiles: FxHashSet<_> = land.hostiles().flat_map(Pos::neighbours).collect();
        let cost = |step: &Step| {
            let to = step.destination();
            let floor = land.cell(to).floor;
            let is_detained = to != target.goal && (floor.is_landmark() || floor.is_door());
            let from = step.changes[0];
            if target.keeps_value && (from.after.is_some() || step.mover_after() != from.before) {
                return None;
            }
            let brush = if by_hostiles.contains(&to) { BRUSH } else { 0 };
            let is_exposed = brush > 0 && to != target.goal && is_near_danger(land, step, 1);
            let effort = effort(step).filter(|&it| it == STRIDE || target.push_limit.is_some())?;
            (!is_detained && !is_exposed).then_some(effort + brush)
        };
        let start = PathNode::new(land, land.player_pos(), target.push_limit.unwrap_or(1));
        let estimate = |node: &PathNode| STRIDE * node.pos.manhattan(target.goal);
        let (node, _) = start.search(&mut budget, cost, estimate, |it| it.pos == target.goal)?;
        Some(Path { steps: node.steps().collect() })
    }

    pub fn advance(&mut self) -> Option<(Move, Step)> {
        self.steps.pop()
    }

    /// What the player ends as, if that is not what it is now.
    pub fn changed_value(&self) -> Option<Value> {
        let (first, last) = (&self.steps.last()?.1, &self.steps.first()?.1);
        last.mover_after().filter(|&it| Some(it) != first.changes[0].before)?.value()
    }

    /// The cells still to be walked.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.steps.iter().rev().map(|(_, step)| step.destination())
    }
}

/// Whether this step of the player's ends within `reach` steps of a hostile that could consume it.
pub fn is_near_danger(land: &(impl Grid + ?Sized), step: &Step, reach: u32) -> bool {
    let Some(Piece::Player(value)) = step.mover_after() else { return true };
    let to = step.destination();
    let is_deadly =
        |pos| matches!(land.cell(pos).piece, Some(Piece::Hostile(it, _)) if is_lethal(it, value));
    Area::around(to, reach as i32).cells().filter(|pos| pos.manhattan(to) <= reach).any(is_deadly)
}

/// `None` for a step that the player should decide on: one that touches a chest, or is fatal.
fn effort(step: &Step) -> Option<u32> {
    let (from, to) = (step.changes[0], step.changes[1]);
    let touches_chest = step.changes.iter().any(|it| matches!(it.before, Some(Piece::Chest(_))));
    Some(match (from.after, to.before) {
        _ if touches_chest || step.consumes_player() => return None,
        (None, None) => STRIDE,
        (None, Some(Piece::ZERO)) => STRIDE + 1,
        (None, Some(_)) if step.pushed() > 0 => PUSH,
        (Some(_), _) if from.before != to.after => SHRINK,
        _ => MERGE,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::notation;
    use crate::testing::board;

    /// To the top right cell.
    fn way(drawing: &str, adjust: fn(&mut PathGoal)) -> Option<String> {
        let land = board(drawing);
        let mut target = PathGoal::to(Pos::new(land.area().width - 1, 0), Some(1));
        adjust(&mut target);
        let mut path = Path::plan(&land, target, 1000)?;
        let moves = std::iter::from_fn(|| path.advance()).map(|(mv, _)| mv);
        Some(notation(&moves.collect::<Vec<_>>()))
    }

    #[test]
    fn it_goes_round_tiles_where_that_is_short_and_through_them_where_it_must() {
        assert_eq!(way("@2 2 4 .\n. . . .", |_| {}).unwrap(), "d r r r u");
        assert_eq!(way("@2 2 4 4 8 .", |_| {}).unwrap(), "r r sr r r");
        assert_eq!(way("@2 2 .", |target| target.push_limit = None), None);
    }

    #[test]
    fn it_passes_no_portal_chest_or_deadly_hostile() {
        for blocked in ["@2 P .", "@2 8 C+ .", "@1 . . .\n# # !2 #"] {
            assert_eq!(way(blocked, |_| {}), None, "{blocked}");
        }
        assert_eq!(way("@2 . . .\n# # !8 #", |_| {}).unwrap(), "r r r");
    }

    #[test]
    fn it_can_keep_the_player_s_value() {
        let keeping = |target: &mut PathGoal| target.keeps_value = true;
        assert_eq!(way("@2 2 # .\n. . . .", keeping).unwrap(), "d r r r u");
        assert_eq!(way("@2 0 0 .", keeping).unwrap(), "r r r");
        assert_eq!(way("@2 2 4 .", keeping), None);
    }
}
