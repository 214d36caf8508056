//! The outside of the program: flags, the prompt, batch runs, files and exit codes.

mod cases;
mod checking;
mod class_files;
mod console;
mod files;
mod flag_errors;
mod flags;
mod helper;
mod history;
mod keeping;
mod line_editor;
mod plain_terminal;
mod rules_file;
mod runner;
mod script_tests;
mod session;
mod signal;
mod start;
mod status;
mod streams;

pub use session::{ScriptError, Session};
pub use start::main;
