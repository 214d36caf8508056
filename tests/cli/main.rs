//! Tests that drive the real `tj`, as its users do.

mod architecture;
mod batch;
#[cfg(unix)]
mod checking;
mod classroom;
mod commands;
#[cfg(unix)]
mod evidence;
mod experiments;
#[cfg(unix)]
mod faults;
mod files;
#[cfg(unix)]
mod functions;
mod games;
mod help;
#[cfg(unix)]
mod inbox;
mod italian;
#[cfg(target_os = "linux")]
mod limits;
mod loops;
#[cfg(unix)]
mod manual;
mod menu;
#[cfg(unix)]
mod menus;
mod pinned;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod rendered;
#[cfg(unix)]
mod reworded;
#[cfg(unix)]
mod sources;
mod support;
#[cfg(unix)]
mod terminal;
