//! Judging a program that has a menu of its own, with no data about that program.
//!
//! The words on its screen say what to try first, and only an effect confirms a guess:
//!
//! - `words`, `options` and `prompt` read a screen, and `constants` reads the source.
//! - `dialogue` holds one conversation, and `explore` searches the menu with many.
//! - `listing` finds the trees in the output, and `claims` the winner and the turns.
//! - `filling` and `playing` find the way to fill, print and play; `script` is told it.
//! - `aim` chooses the games, `trees` and `turns` judge them, and `random_fill` judges the dice.
//! - `judge` puts all of that in order.

mod aim;
mod claims;
mod constants;
mod dialogue;
mod driver;
mod explore;
mod filling;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod judge;
mod listing;
mod options;
mod playing;
mod prompt;
mod random_fill;
mod script;
#[cfg(test)]
mod tests;
mod transcript;
mod trees;
mod turns;
mod words;

pub use judge::MenuJudge;
