//! Finding a route through a menu: the lines that fill, print and play.
//!
//! The words on the screen say what to try first. Only an effect, in memory or in the keys that are
//! printed, makes a try part of the route.

mod fills;
mod game;
mod prompt;
mod search;

pub use search::Lead;
