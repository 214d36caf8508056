//! Small things that every other part needs, and that need no other part.

mod dice;
mod halt;
mod named;
mod sample;
mod text;

pub use dice::Dice;
pub use halt::{HaltError, Interrupt, vec_of, vec_with_room};
pub use named::Named;
pub use sample::Sample;
pub use text::{Span, abridged, cut, spaced, text_of};
