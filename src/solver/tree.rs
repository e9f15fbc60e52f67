//! The states that a search has been to. Each is stored as its hash, its parent and one move.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::rules::Move;
use crate::search::memory::{peak_bytes, peak_map_bytes};
use crate::search::space::Space;

/// A node's number is its index in `Tree::nodes` plus one, and so is greater than its parent's.
pub type Node = u32;
pub const ROOT: Node = 0;

pub struct Tree {
    /// The fewest moves in which each state has been reached.
    depths: FxHashMap<[u32; 2], u32>,
    nodes: Vec<(Node, Move)>,
    line: Line,
}

impl Tree {
    pub fn new(key: u64) -> Tree {
        let depths = FxHashMap::from_iter([(halves(key), 0)]);
        Tree { depths, nodes: Vec::new(), line: Line::new() }
    }

    /// Adds the state that `path` has just reached, unless it has been reached in as few moves.
    #[inline]
    pub fn add(&mut self, key: u64, path: &[Move]) -> bool {
        let depth = path.len();
        let Some(node) = self.add_child(self.node_at(depth - 1), path[depth - 1], key, depth)
        else {
            return false;
        };
        self.line.nodes.truncate(depth);
        self.line.nodes.push(node);
        true
    }

    /// The same, for a move from any node.
    #[inline]
    pub fn add_child(&mut self, parent: Node, mv: Move, key: u64, depth: usize) -> Option<Node> {
        match self.depths.entry(halves(key)) {
            Entry::Occupied(known) if *known.get() as usize <= depth => return None,
            entry => entry.insert_entry(depth as u32),
        };
        self.nodes.push((parent, mv));
        Some(self.nodes.len() as Node)
    }

    /// The fewest moves in which this state has been reached.
    pub fn depth_of(&self, key: u64) -> Option<usize> {
        self.depths.get(&halves(key)).map(|&depth| depth as usize)
    }

    /// The node that is this many moves along the search's path.
    pub fn node_at(&self, depth: usize) -> Node {
        self.line.nodes[depth]
    }

    pub fn walk_to(&mut self, node: Node, space: &mut impl Space, path: &mut Vec<Move>) {
        self.line.walk_to(node, &self.nodes, space, path);
    }

    /// The same, for a space that keeps its own line.
    pub fn walk_along(
        &self,
        line: &mut Line,
        node: Node,
        space: &mut impl Space,
        path: &mut Vec<Move>,
    ) {
        line.walk_to(node, &self.nodes, space, path);
    }

    pub fn bytes(&self) -> usize {
        peak_map_bytes(&self.depths) + peak_bytes(&self.nodes) + self.line.bytes()
    }
}

/// The nodes along a path from the root.
pub struct Line {
    nodes: Vec<Node>,
    ahead: Vec<(Node, Move)>,
}

impl Line {
    pub fn new() -> Line {
        Line { nodes: vec![ROOT], ahead: Vec::new() }
    }

    /// Goes back to the last node in common, and then on.
    fn walk_to(
        &mut self,
        mut node: Node,
        parents: &[(Node, Move)],
        space: &mut impl Space,
        path: &mut Vec<Move>,
    ) {
        self.nodes.truncate(path.len() + 1);
        while let Some(&here) = self.nodes.last().filter(|&&here| here != node) {
            if here > node {
                self.nodes.pop();
                path.pop();
                space.retreat();
            } else {
                let (parent, mv) = parents[node as usize - 1];
                self.ahead.push((node, mv));
                node = parent;
            }
        }
        while let Some((node, mv)) = self.ahead.pop() {
            space.make(mv);
            path.push(mv);
            self.nodes.push(node);
        }
    }

    pub fn bytes(&self) -> usize {
        peak_bytes(&self.nodes) + peak_bytes(&self.ahead)
    }
}

/// In halves, a hash needs no padding in a map's entry.
fn halves(key: u64) -> [u32; 2] {
    [key as u32, (key >> 32) as u32]
}
