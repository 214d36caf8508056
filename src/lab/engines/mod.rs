//! Code that is written for speed. Tests hold each engine to the plain rules in `game`.

mod hypergeometric;
mod interval_tree;
mod lane_draw;
mod lane_rules;
mod lane_tallies;
mod lanes;
pub mod lazy_game;
mod lazy_tree;
#[cfg(test)]
mod tests;

pub use interval_tree::IntervalTree;
pub use lanes::Lanes;
pub use lazy_tree::LazyTree;
