//! What a recorded game holds.

use super::map::Map;
use crate::game::{Both, Event, Outcome};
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
