//! Sixty-four small games at once, one in each lane of the processor's vectors.
//!
//! A tree is its keys in insertion order, with one row of 64 bytes for each key. `lane_draw` fills the
//! rows, `lane_rules` plays on them, and `lane_tallies` counts. The instructions are chosen at run time,
//! and any of them gives the same games.

use fearless_simd::{Level, Simd, dispatch};

use super::lane_draw::{BYTE_KEYS, draw};
use super::lane_rules::play;
use super::lane_tallies::{LANES, Row, Tallies};
use crate::game::{Both, Outcome, Rules};
use crate::lab::work::TreeSize;
use crate::support::Dice;

pub struct Lanes {
    pub(super) level: Level,
    pub(super) rows: Both<Vec<Row>>,
    tallies: Box<Tallies>,
    rules: Rules,
}

impl Lanes {
    /// With more keys, a round's moves might not fit in a byte.
    pub const MOST_KEYS: u64 = 62;

    /// Ranking keys from a wide range takes time in the square of TOT. Past this, `LazyTree` is quicker.
    const MOST_WIDE_KEYS: u64 = 40;

    pub fn suit(size: TreeSize) -> bool {
        size.count()
            <= if size.range() <= BYTE_KEYS { Lanes::MOST_KEYS } else { Lanes::MOST_WIDE_KEYS }
    }

    pub fn new(rules: Rules) -> Lanes {
        Lanes {
            level: Level::new(),
            rows: Both::default(),
            tallies: Box::new(Tallies::new(rules)),
            rules,
        }
    }

    /// Plays games on fresh random trees.
    pub fn play_random(
        &mut self,
        games: u64,
        size: TreeSize,
        dice: &mut Dice,
        mut record: impl FnMut(Outcome),
    ) {
        dispatch!(self.level, simd => {
            for first in (0..games).step_by(LANES) {
                draw(&mut self.rows, size, dice);
                self.play_rows(simd, (games - first).min(LANES as u64) as usize, &mut record);
            }
        })
    }

    #[inline(always)]
    pub(super) fn play_rows<S: Simd>(
        &mut self,
        simd: S,
        games: usize,
        record: &mut impl FnMut(Outcome),
    ) {
        self.tallies.reset();
        // The usual readings get a copy of the loop that has no test for the rarer ones in it.
        let usual: Rules = Rules::default();
        match (self.rules.max_moves, self.rules.max_pairs, self.rules.wait, self.rules.capture) {
            (None, None, wait, capture) if (wait, capture) == (usual.wait, usual.capture) => {
                play::<S, true>(simd, &mut self.rows, &mut self.tallies, self.rules)
            }
            _ => play::<S, false>(simd, &mut self.rows, &mut self.tallies, self.rules),
        }
        for lane in 0..games {
            record(self.tallies.outcome(lane));
        }
    }
}
