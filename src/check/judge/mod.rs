//! Judging a program that has a menu of its own, requirement by requirement.
//!
//! `discover` finds a route, `observe` plays games along it, and `fit` explains them. Here their
//! results become findings.

mod blame;
mod games;
mod hand_fill;
mod limits;
mod menu;
mod print;
mod random_fill;
mod refill;
mod remarks;

pub use menu::judge_menu;
