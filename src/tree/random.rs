//! Building a tree of random keys in linear time.
//!
//! In a random insertion order every key of an interval is equally likely to come first, and so to be
//! the interval's root. Choosing roots directly gives the same trees with no searching. What a seed
//! gives is permanent: the keys are drawn first, then one root for each node, in preorder.

use super::arena::{Link, Node, NodeId, Side, Tree};
use super::sample;
use crate::support::{Dice, HaltError, Interrupt, vec_with_room};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// As from a uniformly random insertion order.
    Random,
    /// The lower median at the root of every subtree.
    Balanced,
}

impl Tree {
    /// A tree of `count` distinct keys from `1..=range`. Needs `count <= range`.
    pub fn random(
        shape: Shape,
        count: u64,
        range: u64,
        mut dice: Dice,
        interrupt: &Interrupt,
    ) -> Result<Tree, HaltError> {
        // Spare slots cost nothing until used, and a game's first transfer need not move the vector.
        let mut nodes = vec_with_room(count as usize + 16)?;
        nodes.push(Node::leaf(0));
        sample::sorted_keys(count, range, &mut dice, interrupt, |key| nodes.push(Node::leaf(key)))?;
        match shape {
            Shape::Random => link(&mut nodes, interrupt, |size| dice.below(size.into()) as u32),
            Shape::Balanced => link(&mut nodes, interrupt, |size| (size - 1) / 2),
        }?;
        Ok(Tree { nodes, len: count as usize, journal: None, ends: [None, None] })
    }
}

/// Links sorted nodes into a tree. `left_size` says how many of a subtree's keys go left of its root.
fn link(
    nodes: &mut [Node],
    interrupt: &Interrupt,
    mut left_size: impl FnMut(u32) -> u32,
) -> Result<(), HaltError> {
    let mut pending = vec![(Link::ROOT, 1, nodes.len() as u32)];
    while let Some((mut link, start, mut end)) = pending.pop() {
        interrupt.check()?;
        while start < end {
            let root = start + left_size(end - start);
            nodes[link.parent as usize].children[link.side as usize] = NodeId::at(root as usize);
            if root + 1 < end {
                pending.push((Link { parent: root, side: Side::Right }, root + 1, end));
            }
            (link, end) = (Link { parent: root, side: Side::Left }, root);
        }
    }
    Ok(())
}
