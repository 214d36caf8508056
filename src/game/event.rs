//! What happens in a game, and how it ends.

use super::player::{Both, Player};
use crate::tree::{Key, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    RoundStarted {
        round: u64,
        roots: Both<Key>,
    },
    Moved {
        player: Player,
        from: Key,
        to: Key,
        side: Side,
        reason: Reason,
    },
    /// A turn spent on a leaf.
    Waited {
        player: Player,
        on: Key,
    },
    /// Jerry's tree still holds the key. The next step deletes it.
    Caught {
        key: Key,
    },
    /// Both stand on leaves. The next step is the transfer, if the rules allow one.
    OnLeaves,
    Transferred {
        key: Key,
        transfer: Transfer,
    },
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyChild,
    /// There were two children, and the other player stood on this key.
    Fork {
        other: Key,
    },
}

/// What became of Jerry's leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transfer {
    Added,
    /// Tom had the key already, and Jerry lost it.
    Dropped,
    /// Tom had the key already, and Jerry kept it.
    Kept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Caught,
    JerryEmpty,
    RoundLimit,
    MoveLimit,
    TransferLimit,
}

impl Ending {
    pub fn winner(self) -> Player {
        if self == Ending::Caught { Player::Tom } else { Player::Jerry }
    }
}

/// How far a game has come. A round or a pair counts from its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rounds: u64,
    pub moves: u64,
    pub pairs: u64,
    pub transfers: u64,
}

/// One of the things that a tally counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Count {
    Rounds,
    Moves,
    Pairs,
    Transfers,
}

impl Tally {
    pub fn of(&self, count: Count) -> u64 {
        match count {
            Count::Rounds => self.rounds,
            Count::Moves => self.moves,
            Count::Pairs => self.pairs,
            Count::Transfers => self.transfers,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub ending: Ending,
    pub tally: Tally,
}
