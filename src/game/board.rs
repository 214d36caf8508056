//! The little that the rules need from a tree.

use crate::tree::{Children, Heir, Key, NodeId, Tree};

/// Looking may change a board, because a simulated tree grows as it is visited.
pub trait Board {
    fn root(&self) -> Option<NodeId>;
    fn key(&self, node: NodeId) -> Key;
    fn children(&mut self, node: NodeId) -> Children;
    /// Returns whether the key is new.
    fn insert(&mut self, key: Key) -> bool;
    fn remove_leaf(&mut self, leaf: NodeId, parent: Option<NodeId>);
    /// The last act of a game, so a board that is thrown away afterwards may ignore it.
    fn remove_caught(&mut self, _key: Key, _heir: Heir) {}
}

impl Board for Tree {
    fn root(&self) -> Option<NodeId> {
        Tree::root(self)
    }

    fn key(&self, node: NodeId) -> Key {
        Tree::key(self, node)
    }

    fn children(&mut self, node: NodeId) -> Children {
        Tree::children(self, node)
    }

    fn insert(&mut self, key: Key) -> bool {
        Tree::insert(self, key).changed
    }

    fn remove_leaf(&mut self, leaf: NodeId, parent: Option<NodeId>) {
        Tree::remove_leaf(self, leaf, parent);
    }

    fn remove_caught(&mut self, key: Key, heir: Heir) {
        self.delete(key, heir);
    }
}
