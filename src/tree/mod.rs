//! A plain binary search tree of distinct integers. It never rebalances: its shape is the board.
//!
//! Nodes live in one vector and name each other by index. That makes a key 16 bytes, and nothing,
//! not even `Drop` or `Clone`, recurses on the depth.

mod arena;
mod delete_list;
mod edit;
mod insert_list;
mod journal;
mod measure;
mod random;
mod sample;
mod sketch;
#[cfg(test)]
mod tests;
mod walk;

pub use arena::{Children, Key, NodeId, Revision, Side, Tree};
pub use edit::Heir;
pub use measure::Measures;
pub use random::Shape;
pub use sketch::{Detail, Figure, Item, Mark, Sketch, Sketcher};
pub use walk::Order;
