//! Compiling a hand-in with the sanitizers, and linking it with the runtime in `kit/`.

mod built;
mod compiler;
mod copies;
mod diagnostics;
mod kit;
pub mod recipe;

pub use built::Built;
pub use compiler::Compiler;
pub use diagnostics::first_error;
