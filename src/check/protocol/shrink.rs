//! Making a failing case as small as it can be while it still fails.

use std::collections::HashSet;

use crate::check::case::Case;
use crate::game::Player;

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
    [fewer_jerrys, fewer_toms, fewer_of_both, fewer_turns, vec![case.renumbered()]].concat()
}
