//! What each operation costs when it is done the textbook way.
//!
//! The counts follow from three sums over a tree's shape, which are known exactly at any size. Tests hold
//! them to real operations on real trees. Only a round on random trees has no formula, and is sampled.

use std::collections::HashMap;

use super::engines::IntervalTree;
use crate::game::{Both, Game, Player, Rules};
use crate::support::{Dice, HaltError, Interrupt, Named};
use crate::tree::Key;

const SAMPLED_ROUNDS: u64 = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Fill,
    Search,
    Insert,
    Delete,
    Print,
    Play,
}

impl Named for Operation {
    const NAMES: &[(&str, Self)] = &[
        ("fill", Self::Fill),
        ("search", Self::Search),
        ("insert", Self::Insert),
        ("delete", Self::Delete),
        ("print", Self::Print),
        ("play", Self::Play),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    Balanced,
    Random,
    Chain,
}

impl Named for Build {
    const NAMES: &[(&str, Self)] =
        &[("balanced", Self::Balanced), ("random", Self::Random), ("chain", Self::Chain)];
}

#[derive(Debug)]
pub struct Row {
    pub operation: Operation,
    pub build: Build,
    /// The mean count at each size.
    pub counts: Vec<f64>,
}

impl Row {
    /// The slope of a random round's moves against ln n, fitted from 10⁴ to 10⁹ keys.
    pub const FITTED_FACTOR: f64 = 2.7;

    /// Whether the counts are means of sampled games, and the bound a fit to such means.
    pub fn is_sampled(&self) -> bool {
        (self.operation, self.build) == (Operation::Play, Build::Random)
    }

    /// The leading term, as a formula and as its value for `n` keys.
    pub fn bound(&self, n: u64) -> (&'static str, f64) {
        let n: f64 = n as f64;
        match (self.operation, self.build) {
            (Operation::Print, _) => ("n", n),
            (Operation::Fill, Build::Balanced) => ("n log2 n", n * n.log2()),
            (Operation::Fill, Build::Random) => ("2n ln n", 2.0 * n * n.ln()),
            (Operation::Fill, Build::Chain) => ("n^2 / 2", n * n / 2.0),
            (Operation::Play, Build::Balanced) => ("2 log2 n", 2.0 * n.log2()),
            (Operation::Play, Build::Random) => ("2.7 ln n (fit)", Row::FITTED_FACTOR * n.ln()),
            (Operation::Play, Build::Chain) => ("2n", 2.0 * n),
            (_, Build::Balanced) => ("log2 n", n.log2()),
            (_, Build::Random) => ("2 ln n", 2.0 * n.ln()),
            (_, Build::Chain) => ("n / 2", n / 2.0),
        }
    }
}

/// A row for each operation on each build.
pub fn measure(
    operations: &[Operation],
    sizes: &[u64],
    interrupt: &Interrupt,
) -> Result<Vec<Row>, HaltError> {
    let row = |(operation, build): (Operation, Build)| -> Result<Row, HaltError> {
        let counts = sizes.iter().map(|&size| count(operation, build, size, interrupt));
        Ok(Row { operation, build, counts: counts.collect::<Result<_, _>>()? })
    };
    operations
        .iter()
        .flat_map(|&operation| Build::all().map(move |build| (operation, build)))
        .map(row)
        .collect()
}

/// A search or a deletion is of each key in turn, and an insertion is just above each key in turn.
fn count(
    operation: Operation,
    build: Build,
    size: u64,
    interrupt: &Interrupt,
) -> Result<f64, HaltError> {
    let (n, Sums { searches, heirs, least }): (f64, Sums) = (size as f64, Sums::of(build, size));
    Ok(match operation {
        Operation::Fill => searches - n,
        Operation::Search => searches / n,
        // The searches for all n + 1 gaps cost n more than those for the n keys. The lowest gap is left out.
        Operation::Insert => (searches + n - least) / n,
        Operation::Delete => (searches + heirs) / n,
        Operation::Print => n,
        Operation::Play if build == Build::Chain => 2.0 * (n - 1.0),
        Operation::Play => moves_in_a_round(size, build == Build::Random, interrupt)?,
    })
}

/// For a random tree, each is the mean over all insertion orders.
#[derive(Clone, Copy, Default)]
struct Sums {
    /// The comparisons to find every key once.
    searches: f64,
    /// The steps from every node that has two children on to its successor.
    heirs: f64,
    /// The comparisons to find the least key.
    least: f64,
}

impl Sums {
    fn of(build: Build, size: u64) -> Sums {
        let (n, harmonic): (f64, f64) = (size as f64, harmonic(size));
        match build {
            Build::Chain => Sums { searches: n * (n + 1.0) / 2.0, heirs: 0.0, least: 1.0 },
            Build::Balanced => Sums::balanced(size, &mut HashMap::new()),
            // Key k + d is on the way from k to its successor, while k also has a left child, in one
            // of d(d + 2) orders. This is the sum of that over k and d.
            Build::Random => {
                let heirs: f64 =
                    (n - 1.0) * (1.5 - 1.0 / (n - 1.0) - 1.0 / n) / 2.0 - (harmonic - 1.5);
                Sums { searches: 2.0 * (n + 1.0) * harmonic - 3.0 * n, heirs, least: harmonic }
            }
        }
    }

    /// Each level has subtrees of only two sizes, so remembering them makes this quick.
    fn balanced(size: u64, known: &mut HashMap<u64, Sums>) -> Sums {
        if size == 0 || known.contains_key(&size) {
            return known.get(&size).copied().unwrap_or_default();
        }
        let [left, right]: [Sums; 2] =
            [(size - 1) / 2, size / 2].map(|half| Sums::balanced(half, known));
        let heirs: f64 = left.heirs + right.heirs + if size > 2 { right.least } else { 0.0 };
        let sums: Sums = Sums {
            searches: size as f64 + left.searches + right.searches,
            heirs,
            least: left.least + 1.0,
        };
        known.insert(size, sums);
        sums
    }
}

/// 1 + 1/2 + ... + 1/n. From a thousand on, the series is as exact as an `f64` can be.
fn harmonic(n: u64) -> f64 {
    let x: f64 = n as f64;
    match n {
        ..1000 => (1..=n).rev().map(|term| 1.0 / term as f64).sum(),
        _ => {
            x.ln() + std::f64::consts::EULER_GAMMA + 1.0 / (2.0 * x) - 1.0 / (12.0 * x * x)
                + 1.0 / (120.0 * x.powi(4))
        }
    }
}

/// Tom's keys are even and Jerry's odd, so no capture cuts the round short. The seed is fixed, so that
/// the table is the same for a whole class.
fn moves_in_a_round(size: u64, is_random: bool, interrupt: &Interrupt) -> Result<f64, HaltError> {
    let (rounds, mut dice): (u64, Dice) =
        (if is_random { SAMPLED_ROUNDS } else { 1 }, Dice::new(size));
    let (rules, mut moves): (Rules, u64) =
        (Rules { max_transfers: Some(0), ..Rules::default() }, 0);
    for _ in 0..rounds {
        let mut trees: Both<IntervalTree> = Both::from_fn(|player| {
            IntervalTree::new(
                size,
                Key::from(player == Player::Jerry),
                is_random.then(|| dice.split()),
            )
        });
        if let Ok(game) = Game::new(rules, &trees) {
            moves += game.finish(&mut trees, |_, _| interrupt.check())?.tally.moves;
        }
    }
    Ok(moves as f64 / rounds as f64)
}
