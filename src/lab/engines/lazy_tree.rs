//! A random tree that comes into being as it is visited.
//!
//! An unvisited subtree is only an interval and a count. Its root is uniform in the interval, and the
//! number of keys left of the root is hypergeometric. Subtrees are independent, so putting off those
//! draws changes nothing in the distribution, and a game costs the same few paths at any size.

use super::hypergeometric::count_on_left;
use crate::game::Board;
use crate::lab::work::TreeSize;
use crate::support::{Dice, HaltError};
use crate::tree::{Children, Key, NodeId, Side};

#[derive(Clone, Copy, Default)]
struct Node {
    key: Key,
    children: Children,
    /// How many keys are below this node, until its children are drawn. They lie in `low..=high`.
    undrawn: u64,
    low: Key,
    high: Key,
}

pub struct LazyTree {
    size: TreeSize,
    dice: Dice,
    /// Slot 0 is unused, as `NodeId` starts at 1.
    nodes: Vec<Node>,
    root: Option<NodeId>,
}

impl LazyTree {
    #[inline]
    fn subtree(&mut self, low: Key, high: Key, count: u64) -> Option<NodeId> {
        let undrawn = count.checked_sub(1)?;
        let key = low + self.dice.below((high - low + 1) as u64) as Key;
        self.push(Node { key, children: [None, None], undrawn, low, high })
    }

    #[inline]
    fn push(&mut self, node: Node) -> Option<NodeId> {
        self.nodes.push(node);
        NodeId::at(self.nodes.len() - 1)
    }

    #[inline(never)]
    fn draw_children(&mut self, node: NodeId) {
        let Node { key, undrawn, low, high, .. } = self.nodes[node.index()];
        let on_left =
            count_on_left((key - low) as u64, (high - key) as u64, undrawn, &mut self.dice);
        let children =
            [self.subtree(low, key - 1, on_left), self.subtree(key + 1, high, undrawn - on_left)];
        let node = &mut self.nodes[node.index()];
        (node.children, node.undrawn) = (children, 0);
    }
}

impl LazyTree {
    pub fn new(size: TreeSize, dice: Dice) -> Self {
        LazyTree { size, dice, nodes: vec![Node::default()], root: None }
    }

    /// Becomes a fresh random tree.
    pub fn draw_again(&mut self) {
        self.nodes.truncate(1);
        self.root = self.subtree(1, self.size.range() as Key, self.size.count());
    }

    /// Makes sure of the memory for one more round, and returns how many nodes there are.
    #[inline]
    pub fn make_room(&mut self) -> Result<usize, HaltError> {
        // Far more than one round draws: a path in a random tree of 10⁹ keys has under 100 nodes.
        self.nodes.try_reserve(1024)?;
        Ok(self.nodes.len())
    }
}

impl Board for LazyTree {
    #[inline]
    fn root(&self) -> Option<NodeId> {
        self.root
    }

    #[inline]
    fn key(&self, node: NodeId) -> Key {
        self.nodes[node.index()].key
    }

    #[inline]
    fn children(&mut self, node: NodeId) -> Children {
        if self.nodes[node.index()].undrawn > 0 {
            self.draw_children(node);
        }
        self.nodes[node.index()].children
    }

    fn insert(&mut self, key: Key) -> bool {
        let mut next = self.root;
        while let Some(node) = next.filter(|&node| self.key(node) != key) {
            let side = Side::right_if(key > self.key(node)) as usize;
            next = self.children(node)[side];
            if next.is_none() {
                let leaf = self.push(Node { key, ..Node::default() });
                self.nodes[node.index()].children[side] = leaf;
                return true;
            }
        }
        false
    }

    fn remove_leaf(&mut self, leaf: NodeId, parent: Option<NodeId>) {
        match parent {
            None => self.root = None,
            Some(parent) => {
                let side = Side::right_if(self.key(leaf) > self.key(parent));
                self.nodes[parent.index()].children[side as usize] = None;
            }
        }
    }
}
