//! Random trees for 64 games, with no bias. The loops are plain, and the compiler makes vectors of them.

use super::lane_tallies::{LANES, Row};
use crate::game::{Both, Player};
use crate::lab::work::TreeSize;
use crate::support::Dice;

/// A byte has this many values for keys. Its least and greatest stand for the ends of the number line.
pub const BYTE_KEYS: u64 = 254;

/// The key of a rank from 0 to 253.
#[inline(always)]
pub fn key_of_rank(rank: u8) -> i8 {
    rank.wrapping_sub(127) as i8
}

#[inline(always)]
pub fn draw(rows: &mut Both<Vec<Row>>, size: TreeSize, dice: &mut Dice) {
    if size.range() > BYTE_KEYS {
        return draw_ranks(rows, size, dice);
    }
    for player in Player::BOTH {
        rows[player].clear();
        for taken in 0..size.count() {
            rows[player].push(draw_below((size.range() - taken) as u16, dice));
        }
        make_distinct(&mut rows[player]);
    }
}

/// Lemire's method on 16 bits. If any lane's draw would favour some results, the whole row is drawn again.
#[inline(always)]
fn draw_below(bound: u16, dice: &mut Dice) -> Row {
    let unfair: u16 = bound.wrapping_neg() % bound;
    loop {
        let mut bytes: [[u8; 8]; LANES / 4] = [[0; 8]; LANES / 4];
        for word in &mut bytes {
            *word = dice.raw().to_le_bytes();
        }
        let (mut row, mut least): (Row, u16) = ([0; LANES], u16::MAX);
        for (key, pair) in row.iter_mut().zip(bytes.as_flattened().as_chunks::<2>().0) {
            let bits: u16 = u16::from_le_bytes(*pair);
            *key = key_of_rank(((u32::from(bits) * u32::from(bound)) >> 16) as u8);
            least = least.min(bits.wrapping_mul(bound));
        }
        if least >= unfair {
            return row;
        }
    }
}

/// Each draw says which of the keys that were still free it takes. Going back through the rows, every
/// later key steps over the earlier one, and so they all come out different.
#[inline(always)]
fn make_distinct<T: Copy + Ord + From<bool> + std::ops::AddAssign>(rows: &mut [[T; LANES]]) {
    for taken in (0..rows.len()).rev() {
        let earlier: [T; LANES] = rows[taken];
        for row in &mut rows[taken + 1..] {
            for lane in 0..LANES {
                row[lane] += T::from(row[lane] >= earlier[lane]);
            }
        }
    }
}

/// Only the order of the keys matters to a game, so keys of a wide range give way to their ranks.
#[inline(always)]
fn draw_ranks(rows: &mut Both<Vec<Row>>, size: TreeSize, dice: &mut Dice) {
    let count: usize = size.count() as usize;
    let mut keys: Vec<[i64; LANES]> = vec![[0; LANES]; 2 * count];
    for tree in keys.chunks_mut(count) {
        for (row, taken) in tree.iter_mut().zip(0..) {
            row.fill_with(|| dice.below(size.range() - taken) as i64);
        }
        make_distinct(tree);
    }
    rows.tom.clear();
    rows.jerry.clear();
    for (index, row) in keys.iter().enumerate() {
        let mut smaller: [i64; LANES] = [0; LANES];
        for other in &keys {
            for lane in 0..LANES {
                smaller[lane] += i64::from(other[lane] < row[lane]);
            }
        }
        rows[Player::BOTH[index / count]].push(smaller.map(|rank| key_of_rank(rank as u8)));
    }
}
