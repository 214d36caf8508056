//! A random tree over a small range, where a key is its own node and a bit set replaces searching.
//!
//! Between any two neighbouring keys of a search tree there is exactly one empty link. So a new key
//! finds its place by finding its successor, which is one bit scan.

use super::Deal;
use super::simulate::RandomBoard;
use crate::dice::Dice;
use crate::game::Board;
use crate::tree::{Children, Key, NodeId, Side};

const SLOTS: usize = u128::BITS as usize;

/// `1 << key`. Looking it up is quicker than shifting 128 bits.
static BIT: [u128; SLOTS] = {
    let (mut bits, mut key) = ([0; SLOTS], 0);
    while key < SLOTS {
        bits[key] = 1 << key;
        key += 1;
    }
    bits
};

/// A place in `BitTree::links`. Node 0 is a sentinel with the root on its right.
fn link(parent: usize, side: Side) -> u8 {
    (2 * parent + side as usize) as u8
}

pub struct BitTree {
    deal: Deal,
    dice: Dice,
    /// The range's keys in some order. Shuffling the front of it deals a tree.
    deck: [u8; SLOTS],
    present: u128,
    /// The empty link just below each key. The last entry is the one above them all.
    gaps: [u8; SLOTS + 1],
    links: [Option<NodeId>; 2 * SLOTS],
}

impl BitTree {
    /// With more keys than this, a game visits too few of them to repay building them all.
    const MOST_KEYS: u64 = 40;

    pub fn suits(deal: Deal) -> bool {
        deal.range < SLOTS as u64 && deal.count <= Self::MOST_KEYS
    }

    /// Where `gaps` has the gap that an absent key falls in.
    #[inline]
    fn gap_around(&self, key: usize) -> usize {
        (self.present & BIT[key].wrapping_neg()).trailing_zeros() as usize
    }

    #[inline]
    fn attach(&mut self, key: usize) {
        let gap = self.gap_around(key);
        self.links[usize::from(self.gaps[gap])] = NodeId::at(key);
        (self.gaps[key], self.gaps[gap]) = (link(key, Side::Left), link(key, Side::Right));
        self.links[2 * key..][..2].fill(None);
        self.present |= BIT[key];
    }
}

impl RandomBoard for BitTree {
    fn new(deal: Deal, dice: Dice) -> Self {
        let deck = std::array::from_fn(|index| index as u8 + 1);
        BitTree { deal, dice, deck, present: 0, gaps: [0; SLOTS + 1], links: [None; 2 * SLOTS] }
    }

    #[inline]
    fn deal_again(&mut self) {
        (self.present, self.gaps[SLOTS]) = (0, link(0, Side::Right));
        // A local copy stays in registers.
        let mut dice = self.dice.clone();
        for dealt in 0..(self.deal.count as usize).min(SLOTS) {
            let pick = (dealt + dice.below(self.deal.range - dealt as u64) as usize) % SLOTS;
            let key = self.deck[pick];
            self.deck[pick] = std::mem::replace(&mut self.deck[dealt], key);
            self.attach(usize::from(key) % SLOTS);
        }
        self.dice = dice;
    }
}

// The remainders change nothing, and spare the bounds checks.
impl Board for BitTree {
    #[inline]
    fn root(&self) -> Option<NodeId> {
        self.links[usize::from(link(0, Side::Right))]
    }

    #[inline]
    fn key(&self, node: NodeId) -> Key {
        node.index() as Key
    }

    #[inline]
    fn children(&mut self, node: NodeId) -> Children {
        self.links.as_chunks().0[node.index() % SLOTS]
    }

    #[inline]
    fn insert(&mut self, key: Key) -> bool {
        let key = key as usize % SLOTS;
        let is_new = self.present & BIT[key] == 0;
        if is_new {
            self.attach(key);
        }
        is_new
    }

    #[inline]
    fn remove_leaf(&mut self, leaf: NodeId, parent: Option<NodeId>) {
        let (leaf, parent) = (leaf.index() % SLOTS, parent.map_or(0, NodeId::index));
        let emptied = link(parent, Side::right_if(leaf > parent));
        self.links[usize::from(emptied)] = None;
        self.present &= !BIT[leaf];
        self.gaps[self.gap_around(leaf)] = emptied;
    }
}
