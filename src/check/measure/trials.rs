//! Games that take each function to its worst case. Each ends in a capture in its first or second
//! round, so the number of rounds does not grow with the trees.

use crate::check::case::Case;
use crate::game::Both;
use crate::tree::Key;

/// What RANGE and NUM are raised to. No trial reaches it.
pub const AMPLE: u64 = 2000;

pub struct Trials {
    /// Jerry is caught on the deepest key, at the right and then at the left.
    pub one_round: [Case; 2],
    /// His deepest leaf goes to the bottom of Tom's tree first.
    pub two_rounds: [Case; 2],
    /// He is caught on a root with two children, and both of its heirs are far below.
    pub fork: Case,
}

/// 0..size, in the order that builds a balanced tree.
fn middle_first(size: usize) -> Vec<usize> {
    let mut ranks: Vec<usize> = (0..size).collect();
    ranks.sort_by_key(|rank| std::cmp::Reverse((rank + 1).trailing_zeros()));
    ranks
}

impl Trials {
    /// `size` is one less than a power of two.
    pub fn new(size: usize, is_chain: bool) -> Trials {
        let order: Vec<usize> = if is_chain { (0..size).collect() } else { middle_first(size) };
        // Jerry has the even keys. Each of Tom's is one less, so both keep to the right, except that
        // at each of `shared` ranks Tom has Jerry's key of the other rank.
        let game = |order: &[usize], shared: &[(usize, usize)]| {
            let jerry = |rank: usize| 2 * rank as Key + 2;
            let tom = |rank: usize| match shared.iter().find(|pair| pair.0 == rank) {
                Some(pair) => jerry(pair.1),
                None => jerry(rank) - 1,
            };
            let keys = |key: &dyn Fn(usize) -> Key| order.iter().map(|&rank| key(rank)).collect();
            Case { num: AMPLE, keys: Both { tom: keys(&tom), jerry: keys(&jerry) } }
        };
        let mirrored = |case: Case| {
            let flip = |keys: &[Key]| keys.iter().map(|key| 2 * size as Key + 1 - key).collect();
            let keys = Both { tom: flip(&case.keys.tom), jerry: flip(&case.keys.jerry) };
            [Case { keys, ..case }, case]
        };
        let (last, middle) = (size - 1, size / 2);
        let second_meeting = [(last, last - 1), (last - 2, last - 2)];
        let inwards = [middle].into_iter().chain(0..middle).chain((middle + 1..size).rev());
        let forked: Vec<usize> = if is_chain { inwards.collect() } else { order.clone() };
        Trials {
            one_round: mirrored(game(&order, &[(last, last)])),
            two_rounds: mirrored(game(&order, &second_meeting[..if is_chain { 1 } else { 2 }])),
            fork: game(&forked, &[(middle, middle)]),
        }
    }
}
