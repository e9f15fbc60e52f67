//! The states that a search has been to. Each is stored as its hash, its parent and one move.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::memory::{peak_bytes, peak_map_bytes};
use super::space::Space;
use crate::rules::Move;

/// A node's number is its place in `Tree::nodes` plus one, and so is greater than its parent's.
pub type Node = u32;
pub const ROOT: Node = 0;

pub struct Tree {
    /// The fewest moves in which each state has been reached.
    depths: FxHashMap<[u32; 2], u32>,
    nodes: Vec<(Node, Move)>,
    /// The nodes along the search's path.
    line: Vec<Node>,
    ahead: Vec<(Node, Move)>,
}

impl Tree {
    pub fn new(key: u64) -> Tree {
        let depths = FxHashMap::from_iter([(halves(key), 0)]);
        Tree { depths, nodes: Vec::new(), line: vec![ROOT], ahead: Vec::new() }
    }

    /// Adds the state that `path` has just reached, unless it has been reached in as few moves.
    #[inline]
    pub fn add(&mut self, key: u64, path: &[Move]) -> bool {
        let depth = path.len();
        match self.depths.entry(halves(key)) {
            Entry::Occupied(known) if *known.get() as usize <= depth => return false,
            entry => entry.insert_entry(depth as u32),
        };
        self.nodes.push((self.line[depth - 1], path[depth - 1]));
        self.line.truncate(depth);
        self.line.push(self.nodes.len() as Node);
        true
    }

    pub fn contains(&self, key: u64) -> bool {
        self.depths.contains_key(&halves(key))
    }

    /// The node that is this many moves along the search's path.
    pub fn node_at(&self, depth: usize) -> Node {
        self.line[depth]
    }

    /// Goes back to the last node in common, and then on.
    pub fn walk_to(&mut self, mut node: Node, space: &mut impl Space, path: &mut Vec<Move>) {
        self.line.truncate(path.len() + 1);
        while let Some(&here) = self.line.last().filter(|&&here| here != node) {
            if here > node {
                self.line.pop();
                path.pop();
                space.retreat();
            } else {
                let (parent, mv) = self.nodes[node as usize - 1];
                self.ahead.push((node, mv));
                node = parent;
            }
        }
        while let Some((node, mv)) = self.ahead.pop() {
            space.make(mv);
            path.push(mv);
            self.line.push(node);
        }
    }

    pub fn bytes(&self) -> usize {
        let lines = peak_bytes(&self.line) + peak_bytes(&self.ahead);
        peak_map_bytes(&self.depths) + peak_bytes(&self.nodes) + lines
    }
}

/// In halves, a hash needs no padding in a map's entry.
fn halves(key: u64) -> [u32; 2] {
    [key as u32, (key >> 32) as u32]
}
