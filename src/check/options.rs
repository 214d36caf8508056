//! What the flags of `tj check` ask for.

use std::time::Duration;

use crate::tree::Order;

#[derive(Clone, Debug)]
pub struct Options {
    /// How many games each program plays.
    pub cases: usize,
    pub seed: u64,
    /// The order in which programs of the protocol print their trees.
    pub order: Order,
    /// Only the default reading is accepted.
    pub strict: bool,
    pub timeout: Duration,
    /// What to type into a menu that has no `.keys` file.
    pub keys: Option<String>,
    /// Zero stands for all cores.
    pub threads: usize,
}
