//! Finding a route through a menu: the lines that fill, print and play.
//!
//! The words on the screen say what to try first. Only an effect, in memory or in the keys that are
//! printed, makes a try part of the route.

mod fills;
mod game;
mod options;
mod prompt;
mod search;

#[cfg(any(test, fuzzing))]
pub use options::options;
pub use search::Lead;
