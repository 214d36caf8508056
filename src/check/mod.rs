//! Judging students' programs.
//!
//! Each stage hands plain data to the next. `pile` finds the students and their programs, `build` compiles them under
//! `confine`, and `run` runs them. For a menu, `discover` finds a route, `observe` records games along
//! it, `fit` explains the records, and `judge` makes a `Mark` of that. `protocol` marks the programs that
//! speak tj's own protocol. `measure` counts what each function costs. `roll` says which of a
//! student's marks counts, and `report` writes them out.

// Sources are judged only on Unix, so elsewhere most of this is not used.
#![cfg_attr(not(unix), allow(dead_code, unused_imports, unused_variables))]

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
#[cfg(unix)]
mod judge;
mod mark;
mod measure;
#[cfg(unix)]
mod observe;
mod options;
mod pile;
mod protocol;
mod reading;
pub mod report;
mod required;
mod roll;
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
pub use mark::Mark;
pub use options::Options;
pub use pile::{OWN_REPLY, Pile, gather};
pub use protocol::{TEMPLATE, corner_count, generate};
pub use reading::Reading;
pub use required::Required;
pub use roll::{Due, Roll, Standing};
#[cfg(unix)]
pub use {build::recipe, pile::Contents};
