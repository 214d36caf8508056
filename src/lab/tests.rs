use super::complexity::{self, Build, Operation, Row};
use super::engines::Lanes;
use super::*;
use crate::game::{Both, Capture, Duplicate, Ending, Game, Outcome, Rules, Tally};
use crate::support::{Dice, Interrupt, Named};
use crate::tree::{Heir, Key, Order, Shape, Tree};

fn with_simulation<T>(
    games: u64,
    size: TreeSize,
    rules: Rules,
    run: impl Fn(&Simulation) -> T,
) -> T {
    let interrupt = &Interrupt::default();
    run(&Simulation {
        games,
        size,
        rules,
        seed: 7,
        key_limit: 100_000,
        interrupt,
        progress: &|_| (),
    })
}

/// The odds from each engine that can play trees of this size.
fn on_every_engine(games: u64, size: TreeSize, rules: Rules) -> Vec<Odds> {
    with_simulation(games, size, rules, |simulation| {
        let lanes = (size.count() <= Lanes::MOST_KEYS)
            .then(|| simulation.run_on(Simulation::in_lanes).unwrap());
        lanes.into_iter().chain([simulation.run_on(Simulation::lazily).unwrap()]).collect()
    })
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn simulated_odds_match_the_exact_ones() {
    let number = |text: &str| match text.split_once('/') {
        Some((top, bottom)) => top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap(),
        None => text.parse().unwrap(),
    };
    let rows = Vec::from_iter(include_str!("../../tests/data/odds.tsv").lines().skip(1));
    assert_eq!(rows.len(), 4);
    for row in rows {
        let row = Vec::from_iter(row.split('\t').map(number));
        let size = TreeSize::new(row[0] as u64, row[1] as u64).unwrap();
        let rules = Rules { max_rounds: row[2] as u64, ..Rules::default() };
        for odds in on_every_engine(4_000_000, size, rules) {
            // Four standard errors, at the greatest spread that these quantities can have.
            assert!((odds.win_rate() - row[3]).abs() < 0.001, "{row:?}: {}", odds.win_rate());
            assert!((odds.mean_rounds() - row[4]).abs() < 0.002, "{row:?}: {}", odds.mean_rounds());
        }
    }
}

/// Built as the exercise says, so that this shares nothing with the samplers.
fn built_by_insertion(size: TreeSize, dice: &mut Dice) -> Tree {
    let mut tree = Tree::default();
    while (tree.len() as u64) < size.count() {
        tree.insert(dice.below(size.range()) as Key + 1);
    }
    tree
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn simulated_games_match_games_on_built_trees_under_every_reading() {
    let plain = Rules::default();
    let readings = [
        plain,
        Rules { max_moves: Some(17), ..plain },
        Rules { max_pairs: Some(9), ..plain },
        Rules { max_transfers: Some(2), ..plain },
        Rules { capture: Capture::Pair, ..plain },
        Rules { duplicate: Duplicate::Keep, max_rounds: 1000, ..plain },
        Rules { heir: Heir::Predecessor, max_rounds: 60, ..plain },
    ];
    let sizes = [
        (1, 2),
        (6, 6),
        (10, 100),
        (30, 127),
        (10, 255),
        (150, 150),
        (180, 200),
        (400, 4000),
        (60, 1 << 39),
    ];
    for (count, range) in sizes {
        let (size, mut dice) = (TreeSize::new(count, range).unwrap(), Dice::new(range));
        let games = (1_500_000 / count).min(30_000);
        let pairs = (0..games).map(|_| Both::from_fn(|_| built_by_insertion(size, &mut dice)));
        let mut outcomes = readings.map(|_| Vec::new());
        for pair in pairs {
            for (rules, outcomes) in readings.iter().zip(&mut outcomes) {
                let game = Game::new(*rules, &pair).unwrap();
                outcomes.push(game.finish(&mut pair.clone(), |_, _| Ok::<(), ()>(())).unwrap());
            }
        }
        for (rules, outcomes) in readings.into_iter().zip(outcomes) {
            for odds in on_every_engine(2 * games, size, rules) {
                let agree = |what: &str, simulated: f64, of: &dyn Fn(&Outcome) -> u64| {
                    let values = Vec::from_iter(outcomes.iter().map(|outcome| of(outcome) as f64));
                    let n = games as f64;
                    let mean = values.iter().sum::<f64>() / n;
                    let variance = values.iter().map(|v| (v - mean).powi(2)).sum::<f64>() / n;
                    let allowed = 4.5 * (1.5 * variance / n).sqrt() + 5.0 * (1.0 + mean) / n;
                    assert!(
                        (simulated - mean).abs() <= allowed,
                        "{what} with {size:?}, {rules:?}: {simulated} against {mean}"
                    );
                };
                agree("rounds", odds.mean_rounds(), &|outcome| outcome.tally.rounds);
                agree("moves", odds.mean_moves(), &|outcome| outcome.tally.moves);
                for ending in [Ending::Caught, Ending::JerryEmpty, Ending::MoveLimit] {
                    let share = odds.share(odds.ended_by(ending));
                    agree("an ending", share, &|outcome| (outcome.ending == ending).into());
                }
            }
        }
    }
}

#[test]
fn a_game_that_outgrows_the_key_limit_is_stopped() {
    let size = TreeSize::new(1_000_000_000, 1_000_000_000_000).unwrap();
    let rules = Rules { max_rounds: 1_000_000_000, ..Rules::default() };
    let result = with_simulation(20, size, rules, |simulation| simulation.run());
    assert_eq!(result, Err(SimulationError::GameTooLong));
}

#[test]
fn captures_fall_in_the_right_bars_and_the_interval_is_wilsons() {
    let mut odds = Odds::default();
    for rounds in [1, 20, 21, 40, 41, 50, 50, 50, 50, 50] {
        let ending = if rounds < 50 { Ending::Caught } else { Ending::RoundLimit };
        odds.record(Outcome { ending, tally: Tally { rounds, ..Tally::default() } });
    }
    let bars = Vec::from_iter(odds.captures(50).filter(|bar| bar.1 > 0));
    assert_eq!(bars, [(1..=1, 1), (20..=20, 1), (21..=40, 2), (41..=50, 1)]);
    let (low, high) = odds.interval();
    assert!((low - 0.2366).abs() < 1e-4 && (high - 0.7634).abs() < 1e-4, "{low} to {high}");
}

fn counts(operations: &[Operation], sizes: &[u64]) -> Vec<Row> {
    complexity::measure(operations, sizes, &Interrupt::default()).unwrap()
}

/// What each operation but `play` costs on average, found by doing it.
fn costs_by_doing(order: &[Key]) -> [f64; 5] {
    let (mut tree, n) = (Tree::default(), order.len() as f64);
    let fill: u64 = order.iter().map(|key| tree.insert(2 * key).nodes_visited).sum();
    let mean = |cost: &dyn Fn(Tree, Key) -> u64| {
        order.iter().map(|key| cost(tree.clone(), 2 * key)).sum::<u64>() as f64 / n
    };
    [
        fill as f64,
        mean(&|tree, key| tree.path(key).count() as u64),
        mean(&|mut tree, key| tree.insert(key + 1).nodes_visited),
        mean(&|mut tree, key| tree.delete(key, Heir::Successor).nodes_visited),
        tree.walk(Order::In).count() as f64,
    ]
}

fn every_order(size: Key) -> Vec<Vec<Key>> {
    let with_key = |orders: Vec<Vec<Key>>, key: Key| {
        let placed = |order: &Vec<Key>| {
            Vec::from_iter(
                (0..=order.len()).map(|at| [&order[..at], &[key], &order[at..]].concat()),
            )
        };
        orders.iter().flat_map(placed).collect()
    };
    (1..=size).fold(vec![vec![]], with_key)
}

#[test]
fn the_formulas_give_what_the_operations_cost() {
    let operations = Vec::from_iter(Operation::all().take(5));
    for size in (2..=7).chain([10, 100, 1023, 1500]) {
        let balanced =
            Tree::random(Shape::Balanced, size, size, Dice::new(0), &Interrupt::default()).unwrap();
        let mut builds = vec![
            (Build::Chain, vec![Vec::from_iter(1..=size as Key)]),
            (Build::Balanced, vec![balanced.keys(Order::Pre).collect()]),
        ];
        builds.extend((size <= 7).then(|| (Build::Random, every_order(size as Key))));
        for (build, orders) in builds {
            let costs = Vec::from_iter(orders.iter().map(|order| costs_by_doing(order)));
            for row in counts(&operations, &[size]).iter().filter(|row| row.build == build) {
                let mean = costs.iter().map(|costs| costs[row.operation as usize]).sum::<f64>()
                    / costs.len() as f64;
                assert!((row.counts[0] - mean).abs() < 1e-9 * mean, "{row:?} at {size}: {mean}");
            }
        }
    }
    let search = counts(&[Operation::Search], &[999, 1000, 10_000]);
    assert_eq!(search[2].counts[2], 5000.5);
    // The series for the harmonic number takes over at 1,000, where 2(1 + 1/n)Hₙ − 3 is this.
    assert!((search[1].counts[1] - 11.985_912_662_821_79).abs() < 1e-12);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_round_costs_what_it_does_on_built_trees_and_the_fit_has_its_slope() {
    let rows = counts(&[Operation::Play], &[100, 10_000, 1_000_000_000]);
    assert_eq!((rows[0].counts[0], rows[2].counts[0]), (12.0, 198.0));
    let (size, mut dice) = (TreeSize::new(100, 100).unwrap(), Dice::new(5));
    let moves = (0..4000).map(|_| {
        let keys =
            Both::from_fn(|_| Vec::from_iter(built_by_insertion(size, &mut dice).keys(Order::Pre)));
        let mut trees = Both::from_fn(|player| {
            Tree::from_iter(keys[player].iter().map(|key| 2 * key + player as Key))
        });
        let game = Game::new(Rules { max_rounds: 1, ..Rules::default() }, &trees).unwrap();
        game.finish(&mut trees, |_, _| Ok::<(), ()>(())).unwrap().tally.moves
    });
    assert!((moves.sum::<u64>() as f64 / 4000.0 - rows[1].counts[0]).abs() < 0.2, "{rows:?}");
    let slope = (rows[1].counts[2] - rows[1].counts[1]) / 1e5f64.ln();
    assert!((slope - Row::FITTED_FACTOR).abs() < 0.06, "{slope}");
    for row in counts(&Vec::from_iter(Operation::all()), &[1_000_000_000]) {
        assert!((0.9..1.05).contains(&(row.counts[0] / row.bound(1_000_000_000).1)), "{row:?}");
    }
}
