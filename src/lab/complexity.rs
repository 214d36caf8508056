//! The cost of each operation, counted by doing it the textbook way on trees of growing size.

use crate::dice::Dice;
use crate::game::{Both, Game, Player, Rules};
use crate::halt::{Halt, Interrupt};
use crate::tree::{Heir, Key, Order, Shape, Tree};

pub const SIZES: [u64; 4] = [10, 100, 1_000, 10_000];

/// Each mean is over at most this many keys of a tree, evenly spaced.
const PROBES: u64 = 1_000;
/// Random trees are measured until they have had this many keys between them.
const RANDOM_KEYS: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Fill,
    Search,
    Insert,
    Delete,
    Print,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    Balanced,
    Random,
    Chain,
}

const OPERATIONS: [Operation; 6] = {
    use Operation::*;
    [Fill, Search, Insert, Delete, Print, Play]
};
const BUILDS: [Build; 3] = [Build::Balanced, Build::Random, Build::Chain];

#[derive(Debug)]
pub struct Row {
    pub operation: Operation,
    pub build: Build,
    /// The mean count at each of `SIZES`.
    pub counts: [f64; SIZES.len()],
}

impl Row {
    /// The leading term that theory gives, as a formula and as its value for `n` keys.
    pub fn bound(&self, n: u64) -> (&'static str, f64) {
        let n = n as f64;
        match (self.operation, self.build) {
            (Operation::Print, _) => ("n", n),
            (Operation::Fill, Build::Balanced) => ("n log2 n", n * n.log2()),
            (Operation::Fill, Build::Random) => ("2n ln n", 2.0 * n * n.ln()),
            (Operation::Fill, Build::Chain) => ("n^2 / 2", n * n / 2.0),
            (Operation::Play, Build::Balanced) => ("2 log2 n", 2.0 * n.log2()),
            (Operation::Play, Build::Random) => ("4 ln n", 4.0 * n.ln()),
            (Operation::Play, Build::Chain) => ("2n", 2.0 * n),
            (_, Build::Balanced) => ("log2 n", n.log2()),
            (_, Build::Random) => ("2 ln n", 2.0 * n.ln()),
            (_, Build::Chain) => ("n / 2", n / 2.0),
        }
    }
}

/// A row for each operation on each build. The seed is fixed, so the table is the same for a class.
pub fn measure(interrupt: &Interrupt) -> Result<Vec<Row>, Halt> {
    let blank =
        |operation| BUILDS.map(|build| Row { operation, build, counts: [0.0; SIZES.len()] });
    let mut rows = OPERATIONS.map(blank);
    let mut dice = Dice::new(0);
    for (column, size) in SIZES.into_iter().enumerate() {
        for build in BUILDS {
            let repeats = if build == Build::Random { RANDOM_KEYS / size } else { 1 };
            for _ in 0..repeats {
                let orders =
                    Both::try_from_fn(|_| insertion_order(build, size, &mut dice, interrupt))?;
                for (row, count) in rows.iter_mut().zip(count_operations(&orders, interrupt)?) {
                    row[build as usize].counts[column] += count / repeats as f64;
                }
            }
        }
    }
    Ok(rows.into_iter().flatten().collect())
}

/// The keys `1..=size`, in an order that gives the build.
fn insertion_order(
    build: Build,
    size: u64,
    dice: &mut Dice,
    interrupt: &Interrupt,
) -> Result<Vec<Key>, Halt> {
    let shape = match build {
        Build::Chain => return Ok((1..=size as Key).collect()),
        Build::Balanced => Shape::Balanced,
        Build::Random => Shape::Random,
    };
    Ok(Tree::random(shape, size, size, dice.split(), interrupt)?.keys(Order::Pre).collect())
}

/// The counts for one pair of trees, in the order of `OPERATIONS`.
fn count_operations(orders: &Both<Vec<Key>>, interrupt: &Interrupt) -> Result<[f64; 6], Halt> {
    // Tom's keys are even and Jerry's odd, so no capture cuts the round short.
    let mut fill = 0;
    let mut trees = Both::try_from_fn(|player| {
        let mut tree = Tree::default();
        for key in &orders[player] {
            interrupt.check()?;
            fill += tree.insert(2 * key + Key::from(player == Player::Jerry)).nodes_visited;
        }
        Ok::<Tree, Halt>(tree)
    })?;

    let tree = &mut trees.tom;
    let size = tree.len() as u64;
    let mut mean_of = |operation: fn(&mut Tree, Key) -> u64| {
        let probes = (1..=size as Key).step_by(size.div_ceil(PROBES) as usize);
        let counts = probes.map(|rank| {
            tree.start_recording();
            let count = operation(tree, 2 * rank);
            tree.stop_recording().into_iter().for_each(|mut before| before.swap(tree));
            count
        });
        counts.sum::<u64>() as f64 / size.min(PROBES) as f64
    };
    let search = mean_of(|tree, key| tree.path(key).count() as u64);
    let insert = mean_of(|tree, key| tree.insert(key + 1).nodes_visited);
    let delete = mean_of(|tree, key| tree.delete(key, Heir::Successor).nodes_visited);
    let print = tree.walk(Order::In).count() as f64;

    let moves = match Game::new(Rules { max_rounds: 1, ..Rules::default() }, &trees) {
        Ok(game) => game.finish(&mut trees, |_, _| interrupt.check())?.tally.moves,
        Err(_) => 0,
    };
    Ok([fill as f64 / 2.0, search, insert, delete, print, moves as f64])
}
