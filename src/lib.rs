//! The Tom & Jerry game, a pursuit on two binary search trees, and the `tj` program that plays it.
//!
//! The command language is the interface. [`Session`] runs it from Rust, and [`main`] is the program.

// Only the door between the browser and its module needs `unsafe`.
#![cfg_attr(not(target_family = "wasm"), forbid(unsafe_code))]
// The lower folders hold some things that only the terminal and the judge use.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod check;
mod commands;
mod error;
mod game;
mod lab;
mod locale;
mod output;
mod replay;
mod runtime;
#[cfg(not(target_family = "wasm"))]
mod shell;
mod support;
mod syntax;
#[cfg(test)]
mod testing;
mod tree;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use shell::{ScriptError, Session, main};
#[cfg(fuzzing)]
pub use {
    check::fuzz_hand_in,
    commands::fuzzing::{fuzz_key_file, fuzz_script},
};
