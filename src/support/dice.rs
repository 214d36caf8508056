//! Random numbers that are the same on every platform and in every release.
//!
//! rand's own range methods change between its releases, so only the raw output of a portable
//! generator is used.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many unrelated streams of a seed, for work that is shared among threads.
    pub fn numbered(seed: u64, number: u64) -> Self {
        Dice::new(Dice::new(Dice::new(seed).raw() ^ number).raw())
    }

    /// A new stream, at the cost of one number from this one.
    pub fn split(&mut self) -> Self {
        Dice::new(self.raw())
    }

    /// Sixty-four random bits.
    #[inline]
    pub fn raw(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Exactly uniform in `0..bound`: multiply, and reject the few values that would favour some
    /// results (Lemire's method).
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        loop {
            let product = u128::from(self.raw()) * u128::from(bound);
            let fraction = product as u64;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// Uniform between 0 and 1, and never either.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        ((self.raw() >> 12) as i64 as f64 + 0.5) / (1u64 << 52) as f64
    }
}
