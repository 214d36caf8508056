use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::testing::{Naive, any_rules, seeded};
use crate::tree::{Heir, Key, Order, Tree};

/// `docs/rules.md`, line by line, with no thought for speed.
fn naive_game(rules: Rules, tom: &mut Naive, jerry: &mut Naive, tally: &mut Tally) -> Ending {
    let key = |node: &Naive| node.0.as_ref().unwrap().0;
    let is_leaf = |node: &Naive| node.preorder().len() == 1;
    let descend = |node: &Naive, to_right: bool| {
        let (_, left, right) = *node.0.clone().unwrap();
        if left.0.is_none() || (right.0.is_some() && to_right) { right } else { left }
    };
    let at_limit = |tally: &Tally| {
        rules.max_moves == Some(tally.moves) || rules.max_pairs == Some(tally.pairs)
    };
    loop {
        tally.rounds += 1;
        let equal_roots = key(tom) == key(jerry);
        let (mut t, mut j) = (tom.clone(), jerry.clone());
        while key(&t) != key(&j) && !(is_leaf(&t) && is_leaf(&j)) {
            if rules.max_pairs.is_some_and(|max| tally.pairs >= max) {
                return Ending::MoveLimit;
            }
            tally.pairs += 1;
            for player in [Player::Jerry, Player::Tom] {
                let already_caught = key(&t) == key(&j) && rules.capture == Capture::Move;
                let waits = is_leaf(if player == Player::Tom { &t } else { &j });
                let is_free = rules.wait == Wait::Free
                    || (rules.wait == Wait::Counted && is_leaf(&t) && is_leaf(&j));
                let is_fork =
                    t.0.as_ref().is_some_and(|node| node.1.0.is_some() && node.2.0.is_some());
                if player == Player::Tom
                    && !already_caught
                    && key(&t) == key(&j)
                    && is_fork
                    && rules.tie == Tie::Stay
                {
                    jerry.delete(key(&j), rules.heir == Heir::Successor);
                    return Ending::Caught;
                }
                if already_caught || (waits && is_free) {
                    continue;
                }
                if rules.max_moves.is_some_and(|max| tally.moves >= max) {
                    return Ending::MoveLimit;
                }
                tally.moves += 1;
                match player {
                    _ if waits => {}
                    Player::Tom if key(&t) == key(&j) => t = descend(&t, rules.tie == Tie::Right),
                    Player::Jerry => j = descend(&j, key(&j) > key(&t)),
                    Player::Tom => t = descend(&t, key(&t) < key(&j)),
                }
            }
        }
        if key(&t) == key(&j) {
            if !equal_roots && rules.last == Last::Nothing && at_limit(tally) {
                return Ending::MoveLimit;
            } else if equal_roots && rules.roots == Roots::Nothing {
                tally.rounds = 0;
            } else if equal_roots && rules.roots == Roots::Move && !at_limit(tally) {
                (tally.moves, tally.pairs) = (1, 1);
            }
            jerry.delete(key(&j), rules.heir == Heir::Successor);
            return Ending::Caught;
        }
        if rules.max_transfers.is_some_and(|max| tally.transfers >= max) {
            return Ending::TransferLimit;
        }
        let takes_a_turn = rules.restart == Restart::Counted;
        if at_limit(tally) && (takes_a_turn || rules.last != Last::All) {
            return Ending::MoveLimit;
        }
        tally.moves += u64::from(takes_a_turn);
        tally.pairs += u64::from(takes_a_turn);
        tally.transfers += 1;
        if tom.insert(key(&j)) || rules.duplicate == Duplicate::Drop {
            jerry.delete(key(&j), true);
        }
        if jerry.0.is_none() {
            return Ending::JerryEmpty;
        }
        if tally.rounds == rules.max_rounds {
            return Ending::RoundLimit;
        }
    }
}

fn play(rules: Rules, tom: Vec<Key>, jerry: Vec<Key>) -> (Outcome, Both<Vec<Key>>) {
    let mut trees = Both { tom: Tree::from_iter(tom), jerry: Tree::from_iter(jerry) };
    let game = Game::new(rules, &trees).unwrap();
    let outcome = game.finish(&mut trees, |_, _| Ok::<(), ()>(())).unwrap();
    (outcome, Both::from_fn(|player| trees[player].keys(Order::Pre).collect()))
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn the_stepper_agrees_with_a_naive_model(
        rules in any_rules(), tom in vec(-8..12i64, 1..12), jerry in vec(-8..12i64, 1..12),
    ) {
        let (mut naive_tom, mut naive_jerry) = (Naive::of(&tom), Naive::of(&jerry));
        let mut tally = Tally::default();
        let ending = naive_game(rules, &mut naive_tom, &mut naive_jerry, &mut tally);
        let trees = Both { tom: naive_tom.preorder(), jerry: naive_jerry.preorder() };
        prop_assert_eq!(play(rules, tom, jerry), (Outcome { ending, tally }, trees));
    }
}

#[test]
fn two_chains_take_the_worst_case_number_of_moves() {
    for n in [1, 2, 7, 100] {
        let rules = Rules { max_rounds: n as u64, ..Rules::default() };
        let (outcome, _) = play(rules, (1..=n).collect(), (n + 1..=2 * n).collect());
        assert_eq!(outcome.tally.moves as i64, 2 * n * (n - 1));
    }
}

#[test]
fn a_billion_equal_rounds_are_counted_and_not_played() {
    let rounds = 1_000_000_000;
    let rules = Rules { max_rounds: rounds, duplicate: Duplicate::Keep, ..Rules::default() };
    let (outcome, _) = play(rules, vec![6, 5], vec![2, 4, 6]);
    assert_eq!(
        outcome.tally,
        Tally { rounds, moves: 3 * rounds, pairs: 2 * rounds, transfers: rounds }
    );
}
