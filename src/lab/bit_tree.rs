//! A random tree over a small range, where a key is its own node and a bit set replaces searching.

use std::hint::select_unpredictable;

use super::Deal;
use super::simulate::RandomBoard;
use crate::dice::Dice;
use crate::game::Board;
use crate::tree::{Children, Key, NodeId, Side};

const SLOTS: usize = u128::BITS as usize;

pub struct BitTree {
    deal: Deal,
    dice: Dice,
    /// The range's keys in some order. Shuffling the front of it deals a tree.
    deck: [u8; SLOTS],
    /// Bit 0 is always set: a sentinel below every key, with the root as its right child.
    present: u128,
    children: [Children; SLOTS],
}

impl BitTree {
    /// With more keys than this, a game visits too few of them to repay building them all.
    const MOST_KEYS: u64 = 40;

    pub fn suits(deal: Deal) -> bool {
        deal.range < SLOTS as u64 && deal.count <= Self::MOST_KEYS
    }

    /// A new key hangs right of its predecessor if that place is free, and else left of its successor.
    #[inline]
    fn attach(&mut self, key: usize) {
        let bit = 1u128 << key;
        let predecessor = (self.present & (bit - 1) | 1).ilog2() as usize;
        let successor = (self.present & bit.wrapping_neg()).trailing_zeros() as usize;
        let is_free = self.children[predecessor][Side::Right as usize].is_none();
        let parent = select_unpredictable(is_free, predecessor, successor);
        self.children[parent % SLOTS][Side::right_if(is_free) as usize] = NodeId::at(key);
        self.children[key] = [None, None];
        self.present |= bit;
    }
}

impl RandomBoard for BitTree {
    fn new(deal: Deal, dice: Dice) -> Self {
        let deck = std::array::from_fn(|index| index as u8 + 1);
        BitTree { deal, dice, deck, present: 1, children: [[None, None]; SLOTS] }
    }

    #[inline]
    fn deal_again(&mut self) {
        (self.present, self.children[0]) = (1, [None, None]);
        for dealt in 0..self.deal.count as usize {
            let pick = dealt + self.dice.below(self.deal.range - dealt as u64) as usize;
            self.deck.swap(dealt, pick);
            self.attach(usize::from(self.deck[dealt]) % SLOTS);
        }
    }
}

impl Board for BitTree {
    #[inline]
    fn root(&self) -> Option<NodeId> {
        self.children[0][Side::Right as usize]
    }

    #[inline]
    fn key(&self, node: NodeId) -> Key {
        node.index() as Key
    }

    #[inline]
    fn children(&mut self, node: NodeId) -> Children {
        self.children[node.index() % SLOTS]
    }

    #[inline]
    fn insert(&mut self, key: Key) -> bool {
        let key = key as usize % SLOTS;
        let is_new = self.present >> key & 1 == 0;
        if is_new {
            self.attach(key);
        }
        is_new
    }

    #[inline]
    fn remove_leaf(&mut self, leaf: NodeId, parent: Option<NodeId>) {
        let (leaf, parent) = (leaf.index(), parent.map_or(0, NodeId::index));
        self.children[parent % SLOTS][Side::right_if(leaf > parent) as usize] = None;
        self.present &= !(1 << leaf);
    }
}
