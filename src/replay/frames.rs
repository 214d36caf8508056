//! What a recorded game holds.

use super::map::Map;
use crate::game::{Both, Event, Outcome, Tally};
use crate::tree::Key;

pub struct Replay {
    pub maps: Both<Map>,
    pub frames: Vec<Frame>,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub round: u64,
    pub moment: Moment,
    /// The keys that the players stand on, while a round is being played.
    pub positions: Option<Both<Key>>,
    /// How far the game has come, by which the browser's board finds the present frame.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub tally: Tally,
    /// For a move, the keys to the left and to the right between which the player chose.
    pub choices: [Option<Key>; 2],
    /// After a capture on a node with two children, the caught key and the one that takes its place.
    pub heir: Option<(Key, Key)>,
}

impl Frame {
    pub(super) fn new(round: u64, moment: Moment, tally: Tally) -> Frame {
        Frame { round, moment, tally, positions: None, choices: [None, None], heir: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The trees alone, with no game.
    Still,
    Event(Event),
    /// The recording stops in the middle of a round.
    UnderWay,
    Repeats {
        first: u64,
        last: u64,
    },
    AfterRound,
    AfterGame(Outcome),
}
