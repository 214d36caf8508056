//! Making a failing case as small as it can be while it still fails.

use std::collections::HashSet;

use super::Case;
use crate::game::{Both, Player};
use crate::tree::Key;

/// Moves to the first simpler case that `fails`, again and again, until there is none. So the last case
/// that fails is the smallest.
pub fn shrink<E>(mut case: Case, mut fails: impl FnMut(&Case) -> Result<bool, E>) -> Result<(), E> {
    let mut tried = HashSet::from([case.clone()]);
    'smaller: loop {
        for candidate in simpler(&case) {
            if tried.insert(candidate.clone()) && fails(&candidate)? {
                case = candidate;
                continue 'smaller;
            }
        }
        return Ok(());
    }
}

fn simpler(case: &Case) -> Vec<Case> {
    let without = |case: &Case, player: Player| {
        let count = Some(case.keys[player].len()).filter(|&count| count > 1).unwrap_or(0);
        Vec::from_iter((0..count).rev().map(|index| {
            let mut smaller = case.clone();
            smaller.keys[player].remove(index);
            smaller
        }))
    };
    let (fewer_toms, fewer_jerrys) = (without(case, Player::Tom), without(case, Player::Jerry));
    // A key less on one side alone changes who arrives first, which often hides the fault.
    let fewer_of_both =
        Vec::from_iter(fewer_toms.iter().flat_map(|case| without(case, Player::Jerry)));
    let fewer_turns = (1..case.num).map(|num| Case { num, ..case.clone() }).collect();
    [fewer_jerrys, fewer_toms, fewer_of_both, fewer_turns, vec![renumbered(case)]].concat()
}

/// The same game on the keys 1, 2, 3 and so on.
fn renumbered(case: &Case) -> Case {
    let mut all = [case.keys.tom.as_slice(), &case.keys.jerry].concat();
    all.sort_unstable();
    all.dedup();
    let rank = |key: &Key| all.partition_point(|other| other <= key) as Key;
    Case {
        num: case.num,
        keys: Both::from_fn(|player| case.keys[player].iter().map(rank).collect()),
    }
}
