//! Judging students' programs.
//!
//! `input` finds the hand-ins, `build` compiles them under `confine`, and `run` runs them. `protocol`
//! judges those that speak tj's own protocol and `menu` those that have a menu. Both give a `Mark`,
//! which `report` writes out.

#[cfg(unix)]
mod build;
mod case;
mod confine;
mod grader;
mod input;
mod mark;
#[cfg(unix)]
mod menu;
mod options;
mod protocol;
mod reading;
pub mod report;
mod run;
#[cfg(unix)]
mod sources;

pub use case::Case;
#[cfg(unix)]
pub use confine::run_as_helper;
pub use grader::Grader;
pub use input::gather;
pub use mark::Mark;
#[cfg(fuzzing)]
pub use menu::fuzzing::fuzz_hand_in;
pub use options::Options;
pub use protocol::{TEMPLATE, corner_count, generate};
pub use reading::Reading;
