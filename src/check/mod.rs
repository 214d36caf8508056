//! Judging students' programs.
//!
//! Each stage hands plain data to the next. `input` finds the hand-ins, `build` compiles them under
//! `confine`, and `run` runs them. For a menu, `discover` finds a route, `observe` records games along
//! it, `fit` explains the records, and `judge` makes a `Mark` of that. `protocol` marks the programs that
//! speak tj's own protocol. `report` writes the marks out.

// Sources are judged only on Unix, so elsewhere most of this is not used.
#![cfg_attr(not(unix), allow(dead_code, unused_imports))]

#[cfg(unix)]
mod build;
mod case;
mod confine;
#[cfg(unix)]
mod constants;
#[cfg(unix)]
mod discover;
mod fit;
#[cfg(all(unix, any(test, fuzzing)))]
mod fuzzing;
mod grader;
mod input;
#[cfg(unix)]
mod judge;
mod mark;
mod measure;
#[cfg(unix)]
mod observe;
mod options;
mod protocol;
mod reading;
pub mod report;
mod run;
#[cfg(unix)]
mod sources;
mod words;

pub use case::Case;
#[cfg(unix)]
pub use confine::run_as_helper;
#[cfg(fuzzing)]
pub use fuzzing::fuzz_hand_in;
pub use grader::Grader;
pub use input::gather;
pub use mark::Mark;
pub use options::Options;
pub use protocol::{TEMPLATE, corner_count, generate};
pub use reading::Reading;
