//! Inserting and deleting one key.

use super::arena::{Key, Link, Node, NodeId, Side, Tree};

/// Which key replaces a deleted node that has two children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heir {
    Successor,
    Predecessor,
}

impl Heir {
    /// The subtree that the heir comes from.
    pub(super) fn side(self) -> Side {
        Side::right_if(self == Heir::Successor)
    }
}

/// What an insertion or a deletion did, and what it cost.
#[derive(Clone, Copy, Debug)]
pub struct Edit {
    pub changed: bool,
    pub nodes_visited: u64,
}

/// Inserts the keys one by one, as the textbook does.
impl FromIterator<Key> for Tree {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        let mut tree = Tree::default();
        for key in keys {
            tree.insert(key);
        }
        tree
    }
}

impl Tree {
    pub fn insert(&mut self, key: Key) -> Edit {
        let (link, nodes_visited) = self.locate(key);
        let changed = self.follow(link).is_none();
        if changed {
            let node = self.allocate(key);
            self.hang(link, node);
        }
        Edit { changed, nodes_visited }
    }

    /// Like `insert`, but a new least or greatest key takes no walk. Returns whether the key is new.
    pub(super) fn insert_quickly(&mut self, key: Key) -> bool {
        for side in Side::BOTH {
            let Some(end) = self.end(side) else { break };
            if key != self.key(end) && side == Side::right_if(key > self.key(end)) {
                let node: Option<NodeId> = self.allocate(key);
                self.hang(Link::under(end, side), node);
                return true;
            }
        }
        self.insert(key).changed
    }

    /// The node furthest to one side. The search goes on from where the last one stopped.
    fn end(&mut self, side: Side) -> Option<NodeId> {
        let start: Option<NodeId> = self.ends[side as usize].or(self.root());
        self.ends[side as usize] =
            std::iter::successors(start, |&node| self.child(node, side)).last();
        self.ends[side as usize]
    }

    pub fn delete(&mut self, key: Key, heir: Heir) -> Edit {
        let (mut link, mut nodes_visited) = self.locate(key);
        let Some(node) = self.follow(link) else {
            return Edit { changed: false, nodes_visited };
        };
        if self.is_fork(node) {
            // One step to the heir's side, then all the way towards the deleted key.
            let (mut next, mut donor) = (Link::under(node, heir.side()), node);
            while let Some(below) = self.follow(next) {
                (link, donor) = (next, below);
                next = Link::under(below, heir.side().opposite());
                nodes_visited += 1;
            }
            self.node_mut(node.index()).key = self.key(donor);
        }
        self.splice(link);
        Edit { changed: true, nodes_visited }
    }

    /// Deletes a leaf without searching for it. The root has no parent.
    pub fn remove_leaf(&mut self, leaf: NodeId, parent: Option<NodeId>) {
        self.splice(parent.map_or(Link::ROOT, |parent| {
            Link::under(parent, Side::right_if(self.key(leaf) > self.key(parent)))
        }));
    }

    /// Removes the node at `link`, which has at most one child, and returns the child that moved up.
    pub(super) fn splice(&mut self, link: Link) -> Option<NodeId> {
        let node = self.follow(link)?;
        let [left, right] = self.children(node);
        self.hang(link, left.or(right));
        self.ends = self.ends.map(|end| end.filter(|&end| end != node));
        self.hang(Link::under(node, Side::Right), self.follow(Link::FREE));
        self.hang(Link::FREE, Some(node));
        self.len -= 1;
        left.or(right)
    }

    /// Makes a leaf that hangs nowhere yet, in a freed slot if there is one.
    pub(super) fn allocate(&mut self, key: Key) -> Option<NodeId> {
        self.len += 1;
        let Some(node) = self.follow(Link::FREE) else {
            self.nodes.push(Node::leaf(key));
            return NodeId::at(self.nodes.len() - 1);
        };
        self.hang(Link::FREE, self.child(node, Side::Right));
        *self.node_mut(node.index()) = Node::leaf(key);
        Some(node)
    }

    pub(super) fn hang(&mut self, link: Link, node: Option<NodeId>) {
        self.node_mut(link.parent as usize).children[link.side as usize] = node;
    }
}
