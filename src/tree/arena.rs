//! The nodes of a tree, and how they name each other.

use std::num::NonZeroU32;

use crate::support::{HaltError, vec_with_room};

pub type Key = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Left, Side::Right];

    #[inline]
    pub fn right_if(condition: bool) -> Side {
        if condition { Side::Right } else { Side::Left }
    }

    pub fn opposite(self) -> Side {
        Side::right_if(self == Side::Left)
    }
}

/// A node's index. Zero is not one, so `Option<NodeId>` still takes four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    #[inline]
    pub fn at(index: usize) -> Option<NodeId> {
        NonZeroU32::new(index as u32).map(NodeId)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.get() as usize
    }
}

/// Left, then right.
pub type Children = [Option<NodeId>; 2];

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) key: Key,
    pub(super) children: Children,
}

impl Node {
    pub(super) fn leaf(key: Key) -> Node {
        Node { key, children: [None, None] }
    }
}

/// A place where a node can hang: what C would write as `Node **`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) parent: u32,
    pub(super) side: Side,
}

impl Link {
    /// Slot 0 holds no key. The root hangs on its left, so the root needs no special case.
    pub(super) const ROOT: Link = Link { parent: 0, side: Side::Left };
    /// The slots of deleted nodes hang on its right, chained for reuse.
    pub(super) const FREE: Link = Link { parent: 0, side: Side::Right };

    pub(super) fn under(parent: NodeId, side: Side) -> Link {
        Link { parent: parent.0.get(), side }
    }
}

#[derive(Clone, Debug)]
pub struct Tree {
    pub(super) nodes: Vec<Node>,
    pub(super) len: usize,
    pub(super) journal: Option<Revision>,
    /// The nodes with the least and the greatest key when they were last looked for.
    pub(super) ends: Children,
}

/// Another version of a tree. Swapping it in leaves the replaced version behind, so the same
/// operation is both undo and redo.
#[derive(Clone, Debug)]
pub struct Revision(pub(super) Form);

#[derive(Clone, Debug)]
pub(super) enum Form {
    Whole(Box<Tree>),
    Patch(Patch),
}

#[derive(Clone, Debug)]
pub(super) struct Patch {
    pub(super) len: usize,
    pub(super) ends: Children,
    /// Both versions have the slots below this one. Later ones need no record: they go as a block.
    pub(super) shared_slots: usize,
    /// Old contents of shared slots, oldest first.
    pub(super) overwritten: Vec<(u32, Node)>,
    pub(super) tail: Vec<Node>,
}

impl Default for Tree {
    fn default() -> Self {
        Tree { nodes: vec![Node::leaf(0)], len: 0, journal: None, ends: [None, None] }
    }
}

impl Tree {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn root(&self) -> Option<NodeId> {
        self.follow(Link::ROOT)
    }

    #[inline]
    pub fn key(&self, node: NodeId) -> Key {
        self.nodes[node.index()].key
    }

    #[inline]
    pub fn children(&self, node: NodeId) -> Children {
        self.nodes[node.index()].children
    }

    #[inline]
    pub fn child(&self, node: NodeId, side: Side) -> Option<NodeId> {
        self.follow(Link::under(node, side))
    }

    /// Whether the node has two children.
    pub fn is_fork(&self, node: NodeId) -> bool {
        !self.children(node).contains(&None)
    }

    /// The nodes that a search for `key` visits, from the root down.
    pub fn path(&self, key: Key) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.root(), move |&node| {
            let here = self.key(node);
            if here == key { None } else { self.child(node, Side::right_if(key > here)) }
        })
    }

    pub fn find(&self, key: Key) -> Option<NodeId> {
        self.follow(self.locate(key).0)
    }

    pub fn try_clone(&self) -> Result<Tree, HaltError> {
        let mut nodes = vec_with_room(self.nodes.len())?;
        nodes.extend_from_slice(&self.nodes);
        Ok(Tree { nodes, len: self.len, journal: None, ends: [None, None] })
    }

    #[inline]
    pub(super) fn follow(&self, link: Link) -> Option<NodeId> {
        self.nodes[link.parent as usize].children[link.side as usize]
    }

    /// Where `key` hangs or would hang, and how many keys it was compared with on the way.
    pub(super) fn locate(&self, key: Key) -> (Link, u64) {
        let (mut link, mut next, mut comparisons) = (Link::ROOT, self.root(), 0);
        while let Some(node) = next {
            comparisons += 1;
            let Node { key: here, children: [left, right] } = self.nodes[node.index()];
            if here == key {
                break;
            }
            // Both children are loaded with the key, so the next node waits for one load, not two.
            next = std::hint::select_unpredictable(key > here, right, left);
            link = Link::under(node, Side::right_if(key > here));
        }
        (link, comparisons)
    }
}
