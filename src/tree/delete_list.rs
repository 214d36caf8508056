//! Deleting a list of keys, in order, without quadratic time on a deep tree.

use super::arena::{Key, Link, NodeId, Side, Tree};
use super::edit::Heir;
use super::walk::Order;
use crate::support::{HaltError, Interrupt, vec_of, vec_with_room};

/// Building the index costs about as much as visiting every node this often.
const INDEX_COST: u64 = 8;

impl Tree {
    /// Deletes the keys in order, and calls `skipped` with each one that was not there.
    pub fn delete_list(
        &mut self,
        keys: impl Iterator<Item = Key>,
        heir: Heir,
        interrupt: &Interrupt,
        mut skipped: impl FnMut(Key),
    ) -> Result<(), HaltError> {
        // Walking is best for a few keys. Once it has cost as much as an index, an index takes over.
        let mut allowance = INDEX_COST * self.len as u64;
        let mut index: Option<Index> = None;
        for key in keys {
            interrupt.check()?;
            if allowance == 0 && index.is_none() {
                index = Some(Index::of(self, interrupt)?);
            }
            let deleted = match &mut index {
                Some(index) => index.delete(self, key, heir),
                None => {
                    let edit = self.delete(key, heir);
                    allowance = allowance.saturating_sub(edit.nodes_visited);
                    edit.changed
                }
            };
            if !deleted {
                skipped(key);
            }
        }
        Ok(())
    }
}

/// Finds a key, its heir and their parents without walking the tree.
struct Index {
    /// In key order. Deleted keys keep their entry.
    entries: Vec<Entry>,
    /// Where each node hangs, by slot.
    links: Vec<Link>,
}

struct Entry {
    key: Key,
    node: Option<NodeId>,
    /// The nearest remaining entry on each side. At either end it is out of bounds.
    neighbours: [u32; 2],
}

impl Index {
    fn of(tree: &Tree, interrupt: &Interrupt) -> Result<Index, HaltError> {
        let mut entries = vec_with_room(tree.len)?;
        let mut links = vec_of(Link::ROOT, tree.nodes.len())?;
        for (node, rank) in tree.walk(Order::In).zip(0u32..) {
            interrupt.check()?;
            let neighbours = [rank.wrapping_sub(1), rank + 1];
            entries.push(Entry { key: tree.key(node), node: Some(node), neighbours });
            for side in Side::BOTH {
                if let Some(child) = tree.child(node, side) {
                    links[child.index()] = Link::under(node, side);
                }
            }
        }
        Ok(Index { entries, links })
    }

    fn delete(&mut self, tree: &mut Tree, key: Key, heir: Heir) -> bool {
        let Ok(rank) = self.entries.binary_search_by_key(&key, |entry| entry.key) else {
            return false;
        };
        let Some(mut node) = self.entries[rank].node.take() else { return false };
        let neighbours = self.entries[rank].neighbours;
        for side in Side::BOTH {
            if let Some(neighbour) = self.entries.get_mut(neighbours[side as usize] as usize) {
                let far = side.opposite() as usize;
                neighbour.neighbours[far] = neighbours[far];
            }
        }
        if tree.is_fork(node) {
            let donor = &mut self.entries[neighbours[heir.side() as usize] as usize];
            tree.node_mut(node.index()).key = donor.key;
            node = donor.node.replace(node).unwrap_or(node);
        }
        let link = self.links[node.index()];
        if let Some(child) = tree.splice(link) {
            self.links[child.index()] = link;
        }
        true
    }
}
