//! The Tom & Jerry game, a pursuit on two binary search trees, and the `tj` program that plays it.
//!
//! The command language is the interface. [`Session`] runs it from Rust, and [`main`] is the program.

mod check;
mod dice;
mod failure;
mod game;
mod halt;
mod interpreter;
mod lab;
mod lang;
mod locale;
mod problem;
mod render;
mod report;
mod session;
mod settings;
mod shell;
#[cfg(test)]
mod testing;
mod tree;
mod wording;

#[cfg(fuzzing)]
pub use interpreter::fuzzing::fuzz;
pub use session::{ScriptError, Session};
pub use shell::main;
