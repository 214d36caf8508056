//! Compiling a hand-in with the sanitizers, and linking it with `runtime.c`.

mod compiler;
mod copies;

pub use compiler::{Built, Compiler, CompilerError};
