//! The points at which the exercise can be read in more than one way.

use super::event::Tally;
use crate::tree::Heir;

/// The greatest NUM.
pub const MAX_ROUNDS: u64 = 1_000_000_000;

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

impl Rules {
    pub fn transfer_needs_a_turn_left(&self) -> bool {
        self.last != Last::All || self.restart == Restart::Counted
    }

    /// A round took the tally from `before` to `now`, and changed nothing. This is how many more like
    /// it fit within the limits, and within `moves`, without ending the game.
    pub fn repeats_allowed(&self, before: Tally, now: Tally, moves: u64) -> u64 {
        let spare: u64 = if self.transfer_needs_a_turn_left() { 1 } else { 0 };
        let left = |limit: u64, used: u64| -> u64 { (limit - used).saturating_sub(spare) };
        let moves_left: u64 = self.max_moves.map_or(moves, |max| moves.min(left(max, now.moves)));
        let pairs_left: Option<u64> = self.max_pairs.map(|max| left(max, now.pairs));
        let limits: [Option<u64>; 4] = [
            Some(self.max_rounds - now.rounds - 1),
            moves_left.checked_div(now.moves - before.moves),
            pairs_left.and_then(|pairs| pairs.checked_div(now.pairs - before.pairs)),
            self.max_transfers.map(|max| max - now.transfers),
        ];
        limits.into_iter().flatten().min().unwrap_or(0)
    }
}
