//! The four traversals, each with a stack or queue of its own in place of recursion.

use std::collections::VecDeque;

use super::arena::{Key, NodeId, Side, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    In,
    Pre,
    Post,
    Level,
}

impl Tree {
    pub fn keys(&self, order: Order) -> impl Iterator<Item = Key> {
        self.walk(order).map(|node| self.key(node))
    }

    pub fn walk(&self, order: Order) -> Box<dyn Iterator<Item = NodeId> + '_> {
        match order {
            Order::In => Box::new(self.sorted_from(Side::Left)),
            Order::Pre => Box::new(self.preorder()),
            Order::Post => Box::new(self.postorder()),
            Order::Level => Box::new(self.level_order()),
        }
    }

    /// The nodes in key order, starting at either end.
    pub fn sorted_from(&self, start: Side) -> impl Iterator<Item = NodeId> {
        let (mut ancestors, mut next) = (Vec::new(), self.root());
        std::iter::from_fn(move || {
            while let Some(node) = next {
                ancestors.push(node);
                next = self.child(node, start);
            }
            let node = ancestors.pop()?;
            next = self.child(node, start.opposite());
            Some(node)
        })
    }

    fn preorder(&self) -> impl Iterator<Item = NodeId> {
        let mut pending = Vec::from_iter(self.root());
        std::iter::from_fn(move || {
            let node = pending.pop()?;
            pending.extend(self.children(node).into_iter().rev().flatten());
            Some(node)
        })
    }

    fn postorder(&self) -> impl Iterator<Item = NodeId> {
        let (mut ancestors, mut next) = (Vec::new(), self.root());
        std::iter::from_fn(move || {
            while let Some(node) = next {
                ancestors.push(node);
                let [left, right] = self.children(node);
                next = left.or(right);
            }
            let node = ancestors.pop()?;
            let right_sibling = ancestors.last().and_then(|&up| self.child(up, Side::Right));
            next = right_sibling.filter(|&sibling| sibling != node);
            Some(node)
        })
    }

    fn level_order(&self) -> impl Iterator<Item = NodeId> {
        let mut queue = VecDeque::from_iter(self.root());
        std::iter::from_fn(move || {
            let node = queue.pop_front()?;
            queue.extend(self.children(node).into_iter().flatten());
            Some(node)
        })
    }
}
