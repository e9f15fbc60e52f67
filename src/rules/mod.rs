//! One move on any grid. The player, the hostiles and the command line all come through [`resolve`].

pub mod chase;
pub mod kin;
mod merge;
mod moves;
mod refusal;
mod step;
#[cfg(test)]
mod tests;

pub use merge::{Merge, enters_rock, merge};
pub use moves::{Move, MoveKind, Stroke, notation, parse_strokes};
pub use refusal::{Obstacle, Refusal};
pub use step::{Step, resolve};

pub const MAX_PUSH_LIMIT: u8 = 8;
