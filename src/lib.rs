//! The Tom & Jerry game, a pursuit on two binary search trees, and the `tj` program that plays it.
//!
//! The command language is the interface. [`Session`] runs it from Rust, and [`main`] is the program.

mod check;
mod commands;
mod error;
mod game;
mod lab;
mod locale;
mod output;
mod replay;
mod runtime;
mod shell;
mod support;
mod syntax;
#[cfg(test)]
mod testing;
mod tree;

pub use shell::{ScriptError, Session, main};
#[cfg(fuzzing)]
pub use {
    check::fuzz_hand_in,
    commands::fuzzing::{fuzz_key_file, fuzz_script},
};
