//! Protecting the tutor from what is compiled and run.
//!
//! Limits must be set between starting a process and running its program. Safe Rust has no hook
//! there, so `tj` starts a second copy of itself as a helper, which confines itself and then turns
//! into the program.

#[cfg(unix)]
mod helper;
#[cfg(target_os = "linux")]
mod kernel;
#[cfg(target_os = "linux")]
mod orphans;
#[cfg(target_os = "linux")]
mod warden;

#[cfg(unix)]
pub use helper::{Confinement, Role, find_tool, is_available, own_files, run_as_helper};
#[cfg(target_os = "linux")]
pub use {orphans::Orphans, warden::Warden};
