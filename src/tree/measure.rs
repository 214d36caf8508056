//! A tree's shape as figures.

use super::arena::{Key, Tree};
use super::walk::Order;
use crate::support::{HaltError, Interrupt, vec_of};

/// Depths count edges, so the root is at depth 0. An empty tree has no height and no extremes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Measures {
    pub size: u64,
    pub height: Option<u64>,
    pub leaves: u64,
    pub least: Option<Key>,
    pub greatest: Option<Key>,
    /// The sum of all depths.
    pub path_length: u64,
}

impl Tree {
    /// The number of keys in each node's subtree, by the node's index.
    pub fn subtree_sizes(&self, interrupt: &Interrupt) -> Result<Vec<u32>, HaltError> {
        let mut sizes: Vec<u32> = vec_of(0, self.nodes.len())?;
        for node in self.walk(Order::Post) {
            interrupt.check()?;
            let below: u32 = self.children(node).iter().flatten().map(|c| sizes[c.index()]).sum();
            sizes[node.index()] = below + 1;
        }
        Ok(sizes)
    }

    pub fn measure(&self, interrupt: &Interrupt) -> Result<Measures, HaltError> {
        let mut measures = Measures { size: self.len as u64, ..Measures::default() };
        let mut pending = Vec::from_iter(self.root().map(|root| (root, 0)));
        while let Some((node, depth)) = pending.pop() {
            interrupt.check()?;
            let (key, children) = (self.key(node), self.children(node));
            measures.height = measures.height.max(Some(depth));
            measures.leaves += u64::from(children == [None, None]);
            measures.least = Some(measures.least.map_or(key, |least| least.min(key)));
            measures.greatest = measures.greatest.max(Some(key));
            measures.path_length += depth;
            pending.extend(children.into_iter().flatten().map(|child| (child, depth + 1)));
        }
        Ok(measures)
    }
}

impl Measures {
    pub fn mean_depth(&self) -> Option<f64> {
        (self.size > 0).then(|| self.path_length as f64 / self.size as f64)
    }

    /// The height of a balanced tree of this size.
    pub fn least_height(&self) -> Option<u32> {
        self.size.checked_ilog2()
    }

    /// The mean depth over all insertion orders of this many keys: (2(n+1)Hₙ − 4n) / n.
    pub fn random_mean_depth(&self) -> Option<f64> {
        let n = self.size as f64;
        let harmonic: f64 = (1..=self.size).rev().map(|term| 1.0 / term as f64).sum();
        (self.size > 0).then(|| 2.0 * (n + 1.0) * harmonic / n - 4.0)
    }
}
