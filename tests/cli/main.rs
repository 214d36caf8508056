//! Tests that drive the real `tj`, as its users do.

mod batch;
#[cfg(unix)]
mod checking;
mod commands;
#[cfg(unix)]
mod faults;
mod files;
mod games;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod manual;
mod menu;
#[cfg(unix)]
mod menus;
mod pinned;
#[cfg(unix)]
mod sources;
mod support;
#[cfg(unix)]
mod terminal;
