//! Questions about many games: the odds, the cost of each operation, and a game made to order.

mod bit_tree;
pub mod complexity;
pub mod find;
mod hypergeometric;
mod lazy_tree;
mod odds;
mod simulate;
#[cfg(test)]
mod tests;

pub use odds::Odds;
pub use simulate::{Simulation, Stopped};

use crate::dice::Dice;
use crate::halt::{Halt, Interrupt};
use crate::tree::{Shape, Tree};

/// How many keys a random tree has, and from how wide a range. Never more keys than the range holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    count: u64,
    range: u64,
}

impl Deal {
    pub fn new(count: u64, range: u64) -> Option<Deal> {
        (count <= range).then_some(Deal { count, range })
    }

    pub fn count(self) -> u64 {
        self.count
    }

    pub fn range(self) -> u64 {
        self.range
    }

    pub fn tree(self, shape: Shape, dice: Dice, interrupt: &Interrupt) -> Result<Tree, Halt> {
        Tree::random(shape, self.count, self.range, dice, interrupt)
    }
}

/// Told how many more units of work are done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);
