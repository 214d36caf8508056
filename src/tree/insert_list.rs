//! Inserting a list of keys without walking down once for each.
//!
//! The keys are sorted and sent down the tree together. Those that reach the same empty link become
//! a subtree whose root is the earliest of them, and so on below it. That is exactly the shape that
//! inserting them one by one gives.

use super::arena::{Key, Link, NodeId, Side, Tree};
use crate::support::{HaltError, Interrupt, vec_with_room};

/// Up to this many keys, a walk for each is quicker than sorting.
const SHORT_LIST: usize = 8;

/// A key, and its position in the list.
type Arrival = (Key, u32);

impl Tree {
    /// Inserts `count` keys in order, and calls `skipped` with each one that was there already.
    pub fn insert_list(
        &mut self,
        keys: impl Iterator<Item = Key>,
        count: usize,
        interrupt: &Interrupt,
        mut skipped: impl FnMut(Key),
    ) -> Result<(), HaltError> {
        self.nodes.try_reserve(count).or_else(|_| self.nodes.try_reserve_exact(count))?;
        if count <= SHORT_LIST {
            keys.filter(|&key| !self.insert_quickly(key)).for_each(skipped);
            return Ok(());
        }
        let mut arrivals: Vec<Arrival> = vec_with_room(count)?;
        arrivals.extend(keys.zip(0..));
        sort(&mut arrivals, interrupt)?;
        arrivals.dedup_by(|later, earlier| {
            let repeated = later.0 == earlier.0;
            if repeated {
                skipped(later.0);
            }
            repeated
        });

        let mut pending = vec![(Link::ROOT, arrivals.as_slice())];
        while let Some((link, group)) = pending.pop() {
            interrupt.check()?;
            let Some(node) = self.follow(link) else {
                self.grow(link, group, interrupt)?;
                continue;
            };
            let here = self.key(node);
            let (smaller, mut larger) = group.split_at(group.partition_point(|new| new.0 < here));
            if larger.first().is_some_and(|new| new.0 == here) {
                skipped(here);
                larger = &larger[1..];
            }
            for (side, part) in [(Side::Right, larger), (Side::Left, smaller)] {
                if !part.is_empty() {
                    pending.push((Link::under(node, side), part));
                }
            }
        }
        Ok(())
    }

    /// Builds sorted keys into a subtree at an empty link, in linear time (a Cartesian tree).
    fn grow(
        &mut self,
        link: Link,
        sorted: &[Arrival],
        interrupt: &Interrupt,
    ) -> Result<(), HaltError> {
        let mut right_edge: Vec<(NodeId, u32)> = Vec::new();
        for &(key, position) in sorted {
            interrupt.check()?;
            let Some(node) = self.allocate(key) else { return Err(HaltError::OutOfMemory) };
            // Smaller keys that came later belong below this one, on its left.
            let mut displaced = None;
            while let Some((later, _)) = right_edge.pop_if(|edge| edge.1 > position) {
                displaced = Some(later);
            }
            self.hang(Link::under(node, Side::Left), displaced);
            let parent = right_edge.last().map(|edge| Link::under(edge.0, Side::Right));
            self.hang(parent.unwrap_or(link), Some(node));
            right_edge.try_reserve(1)?;
            right_edge.push((node, position));
        }
        Ok(())
    }
}

/// Sorts in pieces, because one sort of millions of keys would keep Ctrl-C waiting.
fn sort(arrivals: &mut [Arrival], interrupt: &Interrupt) -> Result<(), HaltError> {
    const PIECE: usize = 1 << 21;
    let mut pieces = vec![arrivals];
    while let Some(piece) = pieces.pop() {
        interrupt.check()?;
        if piece.len() <= PIECE {
            piece.sort_unstable();
        } else if !piece.is_sorted() {
            let (low, _, high) = piece.select_nth_unstable(piece.len() / 2);
            pieces.extend([low, high]);
        }
    }
    Ok(())
}
