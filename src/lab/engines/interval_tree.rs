//! A tree of the keys 1 to n that exists only where it is looked at, for one round with no transfer.

use crate::game::Board;
use crate::support::Dice;
use crate::tree::{Children, Key, NodeId};

struct Node {
    /// The least key of its subtree, its own, and the greatest.
    keys: [Key; 3],
    children: Option<Children>,
}

pub struct IntervalTree {
    nodes: Vec<Node>,
    /// Without dice every root is the lower median.
    dice: Option<Dice>,
    /// Key k is shown as 2k plus this, so that two trees need share no key.
    offset: Key,
}

impl IntervalTree {
    pub fn new(size: u64, offset: Key, dice: Option<Dice>) -> IntervalTree {
        let mut tree: IntervalTree = IntervalTree { nodes: Vec::with_capacity(64), dice, offset };
        tree.subtree(1, size as Key);
        tree
    }

    fn subtree(&mut self, low: Key, high: Key) -> Option<NodeId> {
        let count: u64 = u64::try_from(high - low).ok()? + 1;
        let rank: u64 = self.dice.as_mut().map_or((count - 1) / 2, |dice| dice.below(count));
        self.nodes.push(Node { keys: [low, low + rank as Key, high], children: None });
        NodeId::at(self.nodes.len())
    }
}

impl Board for IntervalTree {
    fn root(&self) -> Option<NodeId> {
        NodeId::at(self.nodes.len().min(1))
    }

    fn key(&self, node: NodeId) -> Key {
        2 * self.nodes[node.index() - 1].keys[1] + self.offset
    }

    fn children(&mut self, node: NodeId) -> Children {
        let Node { keys: [low, key, high], children } = self.nodes[node.index() - 1];
        let children: Children =
            children.unwrap_or_else(|| [self.subtree(low, key - 1), self.subtree(key + 1, high)]);
        *self.nodes[node.index() - 1].children.insert(children)
    }

    fn insert(&mut self, _key: Key) -> bool {
        false
    }

    fn remove_leaf(&mut self, _leaf: NodeId, _parent: Option<NodeId>) {}
}
