//! What every experiment is given, and how one can stop early.

use crate::support::{Dice, HaltError, Interrupt};
use crate::tree::{Shape, Tree};

/// How many keys a random tree has, and from how wide a range. Never more keys than the range holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeSize {
    count: u64,
    range: u64,
}

impl TreeSize {
    pub fn new(count: u64, range: u64) -> Option<TreeSize> {
        (count <= range).then_some(TreeSize { count, range })
    }

    pub fn count(self) -> u64 {
        self.count
    }

    pub fn range(self) -> u64 {
        self.range
    }

    pub fn tree(self, shape: Shape, dice: Dice, interrupt: &Interrupt) -> Result<Tree, HaltError> {
        Tree::random(shape, self.count, self.range, dice, interrupt)
    }
}

/// Told how many more units of work are done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

#[derive(Debug, PartialEq, Eq)]
pub enum SimulationError {
    Halted(HaltError),
    /// One game visited more keys than may be stored.
    GameTooLong,
}

impl From<HaltError> for SimulationError {
    fn from(halt: HaltError) -> Self {
        SimulationError::Halted(halt)
    }
}
