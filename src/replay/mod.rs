//! A game recorded for pictures. The page, the slides, the frames and the sheets all draw from it.
//!
//! `record` plays the game, `map` gives every node one place for the whole of it, and `scene` says what
//! one frame shows.

mod frames;
mod map;
mod record;
mod scene;
#[cfg(test)]
mod tests;

pub use frames::{Frame, Moment, Replay};
pub use map::{LEVEL, NODE, Spot, label};
pub use record::{Extent, RecordError, record, still, still_whole};
pub use scene::{Node, Point, Role, Scene};
