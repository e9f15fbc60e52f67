//! Shows changes that have already happened. A piece that moves again sets off from wherever it
//! is drawn, so new input shortens what is playing and never waits for it.

use std::f32::consts::PI;

use macroquad::math::Vec2;
use rustc_hash::FxHashMap;

use super::ease_out;
use crate::grid::{Change, Dir, Piece, Pos, Value, chains};
use crate::ui::geometry::{between, direction_of, heading};

const SLIDE: f32 = 0.11;
const SHIFT: f32 = 0.17;
const POP: f32 = 0.16;
/// The heaviest piece takes this much longer to arrive than the lightest.
const SLOWING: f32 = 0.7;

/// Only cells that are not idle have an entry.
#[derive(Default)]
pub struct Animator {
    motions: FxHashMap<Pos, Motion>,
}

/// How to draw a piece. The offset from its cell is in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub piece: Piece,
    pub offset: Vec2,
    pub scale: f32,
    /// A pop or a squash, which reduced motion leaves out.
    pub stretch: Vec2,
}

impl Pose {
    pub fn at(piece: Piece, offset: Vec2) -> Pose {
        Pose { piece, offset, scale: 1.0, stretch: Vec2::ONE }
    }
}

#[derive(Clone, Copy)]
struct Motion {
    phase: Phase,
    /// From 0 to 1.
    progress: f32,
}

#[derive(Clone, Copy)]
enum Phase {
    /// Sliding or shifting in. `meets` was in the cell first, and will merge with it.
    Arriving {
        mover: Pose,
        meets: Option<Pose>,
    },
    /// If nothing is left of the merge, this piece shrinks away.
    Merging(Piece),
    Splitting,
    /// The cell's piece grows in, and this one shrinks away.
    Replacing(Option<Piece>),
    Bumping(Dir),
}

impl Phase {
    fn duration(self) -> f32 {
        match self {
            Phase::Arriving { mover, .. } => {
                let usual = if mover.offset.length() > 2.0 { SHIFT } else { SLIDE };
                usual * (1.0 + SLOWING * mover.piece.value().map_or(0.0, Value::heft))
            }
            _ => POP,
        }
    }
}

impl Animator {
    pub fn play(&mut self, changes: &[Change]) {
        for chain in chains(changes) {
            let origin = chain[0];
            // Front first, so that each piece's offset is read before its cell is taken.
            for (index, pair) in chain.windows(2).enumerate().rev() {
                let (from, to) = (pair[0], pair[1]);
                let half = origin.after.and_then(Piece::value).filter(|_| index == 0);
                let Some(piece) = from.before else { continue };
                let piece = half.map_or(piece, |half| piece.with_value(half));
                let meets = to.before.filter(|_| index + 2 == chain.len());
                self.travel(piece, from.pos, to.pos, meets);
            }
            match (chain.len(), origin.after) {
                (1, _) => self.start(origin.pos, Phase::Replacing(origin.before)),
                (_, Some(_)) => self.start(origin.pos, Phase::Splitting),
                (_, None) => _ = self.motions.remove(&origin.pos),
            }
        }
    }

    pub fn rewind(&mut self, changes: &[Change]) {
        for chain in chains(changes).rev() {
            for pair in chain.windows(2) {
                if let Some(piece) = pair[0].before {
                    self.travel(piece, pair[1].pos, pair[0].pos, None);
                }
            }
            match chain {
                [only] => self.start(only.pos, Phase::Replacing(only.after)),
                [.., front] => _ = self.motions.remove(&front.pos),
                [] => {}
            }
        }
    }

    pub fn bump(&mut self, pos: Pos, dir: Dir) {
        if !self.is_arriving(pos) {
            self.start(pos, Phase::Bumping(dir));
        }
    }

    pub fn is_arriving(&self, pos: Pos) -> bool {
        self.motions.get(&pos).is_some_and(|motion| matches!(motion.phase, Phase::Arriving { .. }))
    }

    /// Slides a piece to the middle of its own cell.
    pub fn settle(&mut self, pos: Pos, piece: Piece, offset: Vec2) {
        self.start(pos, Phase::Arriving { mover: Pose::at(piece, offset), meets: None });
    }

    pub fn update(&mut self, seconds: f32) {
        self.motions.retain(|_, motion| {
            motion.progress += seconds / motion.phase.duration();
            let sequel = match motion.phase {
                Phase::Arriving { meets: Some(met), .. } => Some(Phase::Merging(met.piece)),
                Phase::Arriving { mover, .. } if mover.offset.length() > 2.0 => {
                    Some(Phase::Bumping(direction_of(-mover.offset)))
                }
                _ => None,
            };
            if let Some(phase) = sequel.filter(|_| motion.progress >= 1.0) {
                *motion = Motion { phase, progress: 0.0 };
            }
            motion.progress < 1.0
        });
    }

    pub fn is_moving(&self, pos: Pos) -> bool {
        self.motions.contains_key(&pos)
    }

    pub fn moving_cells(&self) -> impl Iterator<Item = Pos> {
        self.motions.keys().copied()
    }

    /// How far from its cell the piece that is arriving there is drawn.
    pub fn offset(&self, pos: Pos) -> Vec2 {
        match self.motions.get(&pos) {
            Some(&Motion { phase: Phase::Arriving { mover, .. }, progress }) => {
                mover.offset * (1.0 - ease_out(progress))
            }
            _ => Vec2::ZERO,
        }
    }

    /// What to draw, lower one first, for a cell that holds `piece`.
    pub fn poses(&self, pos: Pos, piece: Option<Piece>) -> [Option<Pose>; 2] {
        let sized =
            |piece: Option<Piece>, scale| Some(Pose { scale, ..Pose::at(piece?, Vec2::ZERO) });
        let stretched =
            |offset, stretch| [piece.map(|it| Pose { stretch, ..Pose::at(it, offset) }), None];
        let Some(&Motion { phase, progress }) = self.motions.get(&pos) else {
            return [sized(piece, 1.0), None];
        };
        let (done, swell) = (ease_out(progress), (progress * PI).sin());
        match phase {
            Phase::Arriving { mover, meets } => [meets, Some(mover)]
                .map(|it| it.map(|it| Pose::at(it.piece, it.offset * (1.0 - done)))),
            Phase::Merging(met) if piece.is_none() => [sized(Some(met), 1.0 - done), None],
            Phase::Merging(_) => stretched(Vec2::ZERO, Vec2::splat(1.0 + 0.26 * swell)),
            Phase::Splitting => stretched(Vec2::ZERO, Vec2::splat(1.0 - 0.25 * swell)),
            Phase::Replacing(old) => [sized(old, 1.0 - done), sized(piece, done)],
            Phase::Bumping(dir) => {
                let way = heading(dir);
                stretched(way * 0.16 * swell, 1.0 + (0.12 - 0.34 * way.abs()) * swell)
            }
        }
    }

    fn travel(&mut self, piece: Piece, from: Pos, to: Pos, meets: Option<Piece>) {
        let mover = Pose::at(piece, between(to, from) + self.offset(from));
        let meets = meets.map(|met| Pose::at(met, self.offset(to)));
        self.start(to, Phase::Arriving { mover, meets });
    }

    fn start(&mut self, pos: Pos, phase: Phase) {
        self.motions.insert(pos, Motion { phase, progress: 0.0 });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Board, Playfield};
    use crate::rules::resolve;
    use crate::testing::{board, mv};

    /// Each piece, and where along the row it is drawn.
    fn drawn(animator: &Animator, board: &Board) -> String {
        let poses = board.iter().flat_map(|(pos, cell)| {
            let describe = move |it: Pose| format!("{}:{}", it.piece, pos.x as f32 + it.offset.x);
            animator.poses(pos, cell.piece).into_iter().flatten().map(describe)
        });
        poses.collect::<Vec<_>>().join(" ")
    }

    fn play(animator: &mut Animator, board: &mut Board, notation: &str) -> Vec<Change> {
        let step = resolve(board, board.player_pos(), mv(notation), 1).unwrap();
        board.apply_all(&step.changes);
        animator.play(&step.changes);
        step.changes.to_vec()
    }

    #[test]
    fn pieces_set_off_as_they_were_and_end_as_they_are() {
        let (mut animator, mut board) = (Animator::default(), board("@4 8 8"));
        let changes = play(&mut animator, &mut board, "sr");
        assert_eq!(drawn(&animator, &board), "2:0 @2:0 8:2 8:1");
        animator.update(SLIDE * 1.2);
        assert_eq!(drawn(&animator, &board), "2:0 @2:1 16:2");
        board.take_back(&changes);
        animator.rewind(&changes);
        assert_eq!(drawn(&animator, &board), "@4:1 8:2 8:2");
    }

    #[test]
    fn a_heavy_piece_takes_longer_to_arrive() {
        let is_arriving = |drawing| {
            let (mut animator, mut board) = (Animator::default(), board(drawing));
            play(&mut animator, &mut board, "r");
            animator.update(1.5 * SLIDE);
            animator.is_arriving(board.player_pos())
        };
        assert_eq!(["@2 .", "@512 .", "@-512 ."].map(is_arriving), [false, true, true]);
    }

    #[test]
    fn a_new_move_carries_on_from_where_the_piece_is_drawn() {
        let (mut animator, mut board) = (Animator::default(), board("@2 . ."));
        play(&mut animator, &mut board, "r");
        animator.update(SLIDE / 2.0);
        play(&mut animator, &mut board, "r");
        assert_eq!(drawn(&animator, &board), "@2:0.75");
    }
}
