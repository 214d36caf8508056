//! The points at which the exercise can be read in more than one way.

use crate::tree::Heir;

/// When the players' keys are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    /// After every move, Jerry's too.
    Move,
    /// Only after Tom's turn.
    Pair,
}

/// What happens to a transferred leaf whose key Tom has already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duplicate {
    Drop,
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub max_rounds: u64,
    pub max_moves: Option<u64>,
    pub max_pairs: Option<u64>,
    pub max_transfers: Option<u64>,
    pub capture: Capture,
    pub duplicate: Duplicate,
    pub heir: Heir,
}

impl Default for Rules {
    fn default() -> Self {
        Rules {
            max_rounds: 10,
            max_moves: None,
            max_pairs: None,
            max_transfers: None,
            capture: Capture::Move,
            duplicate: Duplicate::Drop,
            heir: Heir::Successor,
        }
    }
}
