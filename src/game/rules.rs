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

/// What Tom does at a fork whose key equals Jerry's. Only `Capture::Pair` gets him there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    Left,
    Right,
    /// He does not move, and so catches Jerry.
    Stay,
}

/// Whether a turn spent waiting on a leaf counts as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Free,
    /// It counts, unless the other player is on a leaf too and so the chase is over.
    Counted,
    /// It counts even then.
    Always,
}

/// What a capture at the roots, before anyone has moved, counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roots {
    /// A round, with no move or pair in it.
    Round,
    Nothing,
    /// A round, a pair and a move.
    Move,
}

/// Whether a transfer uses up a move and a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restart {
    Free,
    Counted,
}

/// What can still happen once the last move or pair that is allowed has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Last {
    /// A capture or a transfer.
    All,
    Capture,
    Nothing,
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
    pub tie: Tie,
    pub wait: Wait,
    pub roots: Roots,
    pub restart: Restart,
    pub last: Last,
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
            tie: Tie::Left,
            wait: Wait::Free,
            roots: Roots::Round,
            restart: Restart::Free,
            last: Last::All,
        }
    }
}
