//! Plots as SVG. They are meant for a projector, and can be read in grey.

mod axis;
mod curves;
mod heat_map;

pub use axis::{Axis, Scale};
pub use curves::{Chart, Curves, Sample, Series};
pub use heat_map::HeatMap;
