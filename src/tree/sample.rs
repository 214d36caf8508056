//! Choosing distinct random keys, in sorted order, in expected linear time.
//!
//! What a seed gives is permanent, so the choice is defined apart from how it is computed: the
//! first `count` distinct values of repeated draws from `1..=range`. When more than half of the range
//! is wanted, the draws choose the keys to leave out.

use super::arena::Key;
use crate::support::{Dice, HaltError, Interrupt, vec_of};

/// Up to this much range for each key, a bit set is smaller than a list of the keys.
const DENSE: u64 = 64;

/// Calls `emit` with each chosen key, in ascending order. Needs `count <= range`.
pub fn sorted_keys(
    count: u64,
    range: u64,
    dice: &mut Dice,
    interrupt: &Interrupt,
    emit: impl FnMut(Key),
) -> Result<(), HaltError> {
    if range / DENSE <= count {
        with_bit_set(count, range, dice, interrupt, emit)
    } else {
        with_sorting(count, range, dice, interrupt, emit)
    }
}

fn with_bit_set(
    count: u64,
    range: u64,
    dice: &mut Dice,
    interrupt: &Interrupt,
    mut emit: impl FnMut(Key),
) -> Result<(), HaltError> {
    const BATCH: usize = 128;
    let (leave_out, mut batch) = (count > range / 2, [0; BATCH]);
    let mut words = vec_of(0u64, range.div_ceil(64) as usize)?;
    let mut missing = if leave_out { range - count } else { count };
    while missing > 0 {
        interrupt.check()?;
        // Drawing a batch ahead lets the cache misses overlap. It is never more than is missing.
        let batch = &mut batch[..missing.min(BATCH as u64) as usize];
        batch.fill_with(|| dice.below(range));
        for &mut drawn in batch {
            let (word, bit) = (&mut words[(drawn / 64) as usize], 1 << (drawn % 64));
            missing -= u64::from(*word & bit == 0);
            *word |= bit;
        }
    }
    for (word, first) in words.into_iter().zip((0..range).step_by(64)) {
        interrupt.check()?;
        let in_range = u64::MAX >> (first + 64).saturating_sub(range);
        let mut chosen = if leave_out { !word & in_range } else { word };
        while chosen != 0 {
            emit((first + u64::from(chosen.trailing_zeros()) + 1) as Key);
            chosen &= chosen - 1;
        }
    }
    Ok(())
}

fn with_sorting(
    count: u64,
    range: u64,
    dice: &mut Dice,
    interrupt: &Interrupt,
    emit: impl FnMut(Key),
) -> Result<(), HaltError> {
    // Uniform draws spread evenly over buckets, so each bucket is a sort of bounded size.
    const BUCKET: u64 = 1 << 14;
    let shift = (range / count.div_ceil(BUCKET).max(1)).ilog2() + 1;
    let mut buckets: Vec<Vec<u64>> = vec_of(Vec::new(), (range >> shift) as usize + 1)?;
    let mut missing = count;
    while missing > 0 {
        for _ in 0..missing {
            interrupt.check()?;
            let drawn = dice.below(range);
            let bucket = &mut buckets[(drawn >> shift) as usize];
            bucket.try_reserve(1)?;
            bucket.push(drawn);
        }
        missing = count;
        for bucket in &mut buckets {
            interrupt.check()?;
            // The stable sort merges, so topping up a sorted bucket is linear.
            bucket.sort();
            bucket.dedup();
            missing -= bucket.len() as u64;
        }
    }
    buckets.into_iter().flatten().map(|drawn| drawn as Key + 1).for_each(emit);
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn both_methods_follow_the_definition() {
        let sizes = [
            (1, 1),
            (5, 10),
            (6, 10),
            (64, 64),
            (65, 129),
            (3, 1000),
            (70_000, 5_000_000),
            (9, 1 << 40),
        ];
        for (count, range) in sizes {
            let leave_out = count > range / 2;
            let (mut dice, mut drawn) = (Dice::new(range), BTreeSet::new());
            while (drawn.len() as u64) < if leave_out { range - count } else { count } {
                drawn.insert(dice.below(range) as Key + 1);
            }
            let expected: Vec<Key> = if leave_out {
                (1..=range as Key).filter(|key| !drawn.contains(key)).collect()
            } else {
                drawn.into_iter().collect()
            };
            let (mut keys, mut same) = (Vec::new(), Dice::new(range));
            sorted_keys(count, range, &mut same, &Interrupt::default(), |key| keys.push(key))
                .unwrap();
            assert_eq!(keys, expected, "{count} of {range}");
            assert_eq!(same, dice, "{count} of {range} takes as many draws");
        }
    }
}
