//! The rules, written once, as a stepper that yields events. `docs/rules.md` states them in words.

mod board;
mod event;
mod names;
mod player;
mod round;
mod rules;
mod stepper;
#[cfg(test)]
mod tests;
mod turns;

pub use board::Board;
pub use event::{Count, Ending, Event, Outcome, Reason, Tally, Transfer};
pub use player::{Both, Player, Who};
pub use round::{Round, RoundEnd, RoundFollower, Trail};
pub use rules::{Capture, Duplicate, Last, MAX_ROUNDS, Restart, Roots, Rules, Tie, Wait};
pub use stepper::Game;
