//! Helpers that the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use proptest::{option, sample};

use crate::game::{Capture, Duplicate, Last, Restart, Roots, Rules, Tie, Wait};
use crate::tree::Heir;

prop_compose! {
    pub fn any_rules()(
        max_rounds in 1..30u64,
        max_moves in option::weighted(0.3, 0..60u64),
        max_pairs in option::weighted(0.3, 0..40u64),
        max_transfers in option::weighted(0.3, 0..20u64),
        capture in sample::select(&[Capture::Move, Capture::Pair]),
        duplicate in sample::select(&[Duplicate::Drop, Duplicate::Keep]),
        heir in sample::select(&[Heir::Successor, Heir::Predecessor]),
        tie in sample::select(&[Tie::Left, Tie::Right, Tie::Stay]),
        wait in sample::select(&[Wait::Free, Wait::Counted, Wait::Always]),
        roots in sample::select(&[Roots::Round, Roots::Nothing, Roots::Move]),
        restart in sample::select(&[Restart::Free, Restart::Counted]),
        last in sample::select(&[Last::All, Last::Capture, Last::Nothing]),
    ) -> Rules {
        Rules {
            max_rounds, max_moves, max_pairs, max_transfers, capture, duplicate, heir, tie, wait,
            roots, restart, last,
        }
    }
}

/// Property tests run the same cases every time: the first tenth of them, or all with `THOROUGH` set.
pub fn seeded(cases: u32) -> Config {
    let cases: u32 = if std::env::var_os("THOROUGH").is_some() { cases } else { cases / 10 };
    Config { cases, rng_seed: RngSeed::Fixed(1940), failure_persistence: None, ..Config::default() }
}

/// Pearson's test of observed counts against probabilities, failing at about five standard
/// deviations. Rare neighbouring classes are pooled.
#[track_caller]
pub fn assert_fits(observed: &[u64], probabilities: &[f64], what: &str) {
    assert_eq!(observed.len(), probabilities.len(), "{what}");
    let total = observed.iter().sum::<u64>() as f64;
    let mut classes = vec![(0.0, 0.0)];
    for (&count, &probability) in observed.iter().zip(probabilities) {
        if classes.last().unwrap().1 >= 20.0 {
            classes.push((0.0, 0.0));
        }
        let class = classes.last_mut().unwrap();
        *class = (class.0 + count as f64, class.1 + probability * total);
    }
    if let [.., before, last] = classes.as_mut_slice()
        && last.1 < 20.0
    {
        *before = (before.0 + last.0, before.1 + last.1);
        classes.pop();
    }
    assert!(classes.len() > 1, "{what}: one class would always fit");
    let statistic: f64 = classes.iter().map(|(seen, due)| (seen - due).powi(2) / due).sum();
    let freedom = (classes.len() - 1) as f64;
    let spread = 2.0 / (9.0 * freedom);
    let limit = freedom * (1.0 - spread + 5.0 * spread.sqrt()).powi(3);
    assert!(statistic < limit, "{what}: chi-squared is {statistic:.1}, over {limit:.1}");
}

/// A search tree as the textbook writes it, recursive and obviously right, to hold ours against.
#[derive(Clone, Debug, Default)]
pub struct Naive(pub Option<Box<(i64, Naive, Naive)>>);

impl Naive {
    pub fn of(keys: &[i64]) -> Naive {
        let mut tree = Naive::default();
        keys.iter().for_each(|&key| _ = tree.insert(key));
        tree
    }

    pub fn insert(&mut self, key: i64) -> bool {
        match self.0.as_deref_mut() {
            None => self.0 = Some(Box::new((key, Naive::default(), Naive::default()))),
            Some((here, left, _)) if key < *here => return left.insert(key),
            Some((here, _, right)) if key > *here => return right.insert(key),
            Some(_) => return false,
        }
        true
    }

    pub fn delete(&mut self, key: i64, by_successor: bool) {
        let Some((here, left, right)) = self.0.as_deref_mut() else { return };
        if key < *here {
            left.delete(key, by_successor);
        } else if key > *here {
            right.delete(key, by_successor);
        } else if left.0.is_none() {
            *self = right.clone();
        } else if right.0.is_none() {
            *self = left.clone();
        } else if by_successor {
            *here = right.preorder().into_iter().min().unwrap();
            right.delete(*here, by_successor);
        } else {
            *here = left.preorder().into_iter().max().unwrap();
            left.delete(*here, by_successor);
        }
    }

    pub fn preorder(&self) -> Vec<i64> {
        let Some((key, left, right)) = self.0.as_deref() else { return Vec::new() };
        [vec![*key], left.preorder(), right.preorder()].concat()
    }

    pub fn postorder(&self) -> Vec<i64> {
        let Some((key, left, right)) = self.0.as_deref() else { return Vec::new() };
        [left.postorder(), right.postorder(), vec![*key]].concat()
    }
}
