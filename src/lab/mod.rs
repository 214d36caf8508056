//! Questions about many games: the odds, the cost of each operation, and a game made to order.

pub mod complexity;
mod engines;
pub mod find;
mod odds;
mod simulate;
#[cfg(test)]
mod tests;
mod work;

pub use odds::Odds;
pub use simulate::Simulation;
pub use work::{Progress, SimulationError, TreeSize};
