//! The default reading on lazy trees, in one loop with no events. Other readings use `game` itself.

use std::hint::select_unpredictable;

use super::lazy_tree::LazyTree;
use crate::game::{Board, Both, Ending, Outcome, Rules, Tally};
use crate::tree::{Key, NodeId};

/// DELETE makes no difference to a result.
pub fn suits(rules: Rules) -> bool {
    rules == Rules { max_rounds: rules.max_rounds, heir: rules.heir, ..Rules::default() }
}

/// Where a player goes if he wants to go left, and if he wants to go right. On a leaf, he stays.
#[inline(always)]
fn ways_on(tree: &mut LazyTree, node: NodeId) -> [NodeId; 2] {
    let [left, right]: [Option<NodeId>; 2] = tree.children(node);
    let or = |child: Option<NodeId>, other: NodeId| {
        select_unpredictable(child.is_some(), child.unwrap_or(other), other)
    };
    [or(left, or(right, node)), or(right, or(left, node))]
}

/// `before_round` may stop the game with an error.
#[inline]
pub fn play<E>(
    trees: &mut Both<LazyTree>,
    max_rounds: u64,
    mut before_round: impl FnMut(&mut Both<LazyTree>) -> Result<(), E>,
) -> Result<Outcome, E> {
    let mut tally: Tally = Tally::default();
    while let (Some(mut tom), Some(mut jerry)) = (trees.tom.root(), trees.jerry.root()) {
        if tally.rounds == max_rounds {
            return Ok(Outcome { ending: Ending::RoundLimit, tally });
        }
        before_round(trees)?;
        tally.rounds += 1;
        let (mut toms_key, mut jerrys_key): (Key, Key) =
            (trees.tom.key(tom), trees.jerry.key(jerry));
        let mut jerrys_parent: Option<NodeId> = None;
        while toms_key != jerrys_key {
            let (jerrys_ways, toms_ways) =
                (ways_on(&mut trees.jerry, jerry), ways_on(&mut trees.tom, tom));
            if jerrys_ways[0] == jerry && toms_ways[0] == tom {
                break;
            }
            tally.pairs += 1;
            let next: NodeId =
                select_unpredictable(jerrys_key > toms_key, jerrys_ways[1], jerrys_ways[0]);
            tally.moves += u64::from(next != jerry);
            jerrys_parent = select_unpredictable(next != jerry, Some(jerry), jerrys_parent);
            (jerry, jerrys_key) = (next, trees.jerry.key(next));
            if toms_key != jerrys_key {
                let next: NodeId =
                    select_unpredictable(toms_key < jerrys_key, toms_ways[1], toms_ways[0]);
                tally.moves += u64::from(next != tom);
                (tom, toms_key) = (next, trees.tom.key(next));
            }
        }
        if toms_key == jerrys_key {
            return Ok(Outcome { ending: Ending::Caught, tally });
        }
        tally.transfers += 1;
        trees.tom.insert(jerrys_key);
        trees.jerry.remove_leaf(jerry, jerrys_parent);
    }
    Ok(Outcome { ending: Ending::JerryEmpty, tally })
}
