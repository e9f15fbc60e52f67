//! An n-tuple network: how many moves a 4×4 game has left, as a sum of weights that are looked up by
//! what a few cells hold.

use std::sync::OnceLock;

use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::packed::Packed;
use crate::slices::pause;

const LARGE: usize = 1 << 24;
const SMALL: usize = 1 << 16;
/// Four tables for six cells each, and four for four cells, which stand in where those know nothing.
pub const WEIGHTS: usize = 4 * LARGE + 4 * SMALL;
pub const FEATURES: usize = 64;
/// The file is deflated in blocks of this many weights, so that a browser can unpack it between frames.
pub const BLOCK: usize = 1 << 18;
/// A weight is stored as the byte `b` for which it is nearest to `b × |b|` times this.
pub const UNIT: f32 = 0.25;

pub struct Network {
    weights: Vec<u8>,
}

/// A browser's copy of the file, which it fetches when the AI is first asked.
static FETCHED: OnceLock<Vec<u8>> = OnceLock::new();

impl Network {
    /// The cells a side of the only grid that it knows.
    pub const SIZE: usize = 4;

    /// The game's own, unpacked when first asked for. `None` until a browser has fetched it, or if there
    /// is no memory for it.
    pub async fn built_in() -> Option<&'static Network> {
        static UNPACKED: OnceLock<Option<Network>> = OnceLock::new();
        if UNPACKED.get().is_none() {
            let file: &[u8] = match cfg!(target_arch = "wasm32") {
                true => FETCHED.get()?,
                false => include_bytes!("../../../assets/2048-network.bin"),
            };
            _ = UNPACKED.set(Network::unpack(file).await);
        }
        UNPACKED.get()?.as_ref()
    }

    pub fn receive_file(file: Vec<u8>) {
        _ = FETCHED.set(file);
    }

    /// The file is a row of blocks, each after its length in four bytes, the lowest first. `None` if it
    /// is anything else.
    pub async fn unpack(mut file: &[u8]) -> Option<Network> {
        let mut weights = Vec::new();
        weights.try_reserve_exact(WEIGHTS).ok()?;
        while weights.len() < WEIGHTS {
            let (length, rest) = file.split_first_chunk()?;
            let (block, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            weights.extend(decompress_to_vec_with_limit(block, BLOCK).ok()?);
            file = rest;
            pause().await;
        }
        (weights.len() == WEIGHTS && file.is_empty()).then_some(Network { weights })
    }

    /// For a board on which a move has been made, and no tile has appeared yet.
    pub fn moves_left(&self, board: Packed) -> f32 {
        let weight = |index: u32| i32::from(self.weights[index as usize] as i8);
        let sum: i32 = features(board).into_iter().map(weight).map(|it| it * it.abs()).sum();
        sum.max(0) as f32 * UNIT
    }
}

/// The indices of the weights that a board adds up: eight groups of cells, in each of its symmetries.
#[inline]
pub fn features(board: Packed) -> [u32; FEATURES] {
    let mut features = [0; FEATURES];
    for (bits, features) in board.symmetries().into_iter().zip(features.chunks_exact_mut(8)) {
        let block = |bits: u64| bits & 0xfff | bits >> 4 & 0xff_f000;
        let square = |bits: u64| bits & 0xff | bits >> 8 & 0xff00;
        let lower = bits >> 16;
        let large = [bits & 0xff_ffff, lower & 0xff_ffff, block(bits), block(lower)];
        let small = [bits & 0xffff, lower & 0xffff, square(bits), square(bits >> 4)];
        for table in 0..4 {
            features[table] = (table * LARGE) as u32 + large[table] as u32;
            features[4 + table] = (4 * LARGE + table * SMALL) as u32 + small[table] as u32;
        }
    }
    features
}
