use super::bit_tree::BitTree;
use super::complexity::{self, Build, Operation};
use super::lazy_tree::LazyTree;
use super::*;
use crate::game::{Both, Capture, Duplicate, Ending, Game, Outcome, Rules, Tally};
use crate::tree::{Heir, Key};

fn with_simulation<T>(games: u64, deal: Deal, rules: Rules, run: impl Fn(&Simulation) -> T) -> T {
    let interrupt = &Interrupt::default();
    run(&Simulation {
        games,
        deal,
        rules,
        seed: 7,
        key_limit: 100_000,
        interrupt,
        progress: &|_| (),
    })
}

/// The odds from each kind of board that can hold the deal.
fn on_every_board(games: u64, deal: Deal, rules: Rules) -> Vec<Odds> {
    with_simulation(games, deal, rules, |simulation| {
        let bits = BitTree::suits(deal).then(|| simulation.run_on::<BitTree>().unwrap());
        bits.into_iter().chain([simulation.run_on::<LazyTree>().unwrap()]).collect()
    })
}

#[test]
fn simulated_odds_match_the_exact_ones() {
    let number = |text: &str| match text.split_once('/') {
        Some((top, bottom)) => top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap(),
        None => text.parse().unwrap(),
    };
    let rows = Vec::from_iter(include_str!("../../tests/data/odds.tsv").lines().skip(1));
    assert_eq!(rows.len(), 4);
    for row in rows {
        let row = Vec::from_iter(row.split('\t').map(number));
        let deal = Deal::new(row[0] as u64, row[1] as u64).unwrap();
        let rules = Rules { max_rounds: row[2] as u64, ..Rules::default() };
        for odds in on_every_board(4_000_000, deal, rules) {
            // Four standard errors, at the greatest spread that these quantities can have.
            assert!((odds.win_rate() - row[3]).abs() < 0.001, "{row:?}: {}", odds.win_rate());
            assert!((odds.mean_rounds() - row[4]).abs() < 0.002, "{row:?}: {}", odds.mean_rounds());
        }
    }
}

/// Built as the exercise says, so that this shares nothing with the samplers.
fn built_by_insertion(deal: Deal, dice: &mut Dice) -> Tree {
    let mut tree = Tree::default();
    while (tree.len() as u64) < deal.count {
        tree.insert(dice.below(deal.range) as Key + 1);
    }
    tree
}

#[test]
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
    let deals = [
        (1, 2),
        (6, 6),
        (10, 100),
        (30, 127),
        (10, 128),
        (150, 150),
        (180, 200),
        (400, 4000),
        (60, 1 << 39),
    ];
    for (count, range) in deals {
        let (deal, mut dice) = (Deal::new(count, range).unwrap(), Dice::new(range));
        let games = (1_500_000 / count).min(30_000);
        let pairs = (0..games).map(|_| Both::from_fn(|_| built_by_insertion(deal, &mut dice)));
        let mut outcomes = readings.map(|_| Vec::new());
        for pair in pairs {
            for (rules, outcomes) in readings.iter().zip(&mut outcomes) {
                let game = Game::new(*rules, &pair).unwrap();
                outcomes.push(game.finish(&mut pair.clone(), |_, _| Ok::<(), ()>(())).unwrap());
            }
        }
        for (rules, outcomes) in readings.into_iter().zip(outcomes) {
            for odds in on_every_board(2 * games, deal, rules) {
                let agree = |what: &str, simulated: f64, of: &dyn Fn(&Outcome) -> u64| {
                    let values = Vec::from_iter(outcomes.iter().map(|outcome| of(outcome) as f64));
                    let n = games as f64;
                    let mean = values.iter().sum::<f64>() / n;
                    let variance = values.iter().map(|v| (v - mean).powi(2)).sum::<f64>() / n;
                    let allowed = 4.5 * (1.5 * variance / n).sqrt() + 5.0 * (1.0 + mean) / n;
                    assert!(
                        (simulated - mean).abs() <= allowed,
                        "{what} with {deal:?}, {rules:?}: {simulated} against {mean}"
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
    let deal = Deal::new(1_000_000_000, 1_000_000_000_000).unwrap();
    let rules = Rules { max_rounds: 1_000_000_000, ..Rules::default() };
    let result = with_simulation(20, deal, rules, |simulation| simulation.run());
    assert_eq!(result, Err(Stopped::GameTooLong));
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

#[test]
fn counted_costs_agree_with_closed_forms() {
    let rows = complexity::measure(&Interrupt::default()).unwrap();
    let at_1000 = |operation, build| {
        rows.iter().find(|row| (row.operation, row.build) == (operation, build)).unwrap().counts[2]
    };
    assert_eq!(at_1000(Operation::Fill, Build::Chain), 499_500.0);
    assert_eq!(at_1000(Operation::Search, Build::Chain), 500.5);
    assert_eq!(at_1000(Operation::Play, Build::Chain), 1998.0);
    assert_eq!(at_1000(Operation::Fill, Build::Balanced), 7987.0);
    // 2(n+1)Hₙ − 4n is 10,986 for n = 1,000.
    assert!((at_1000(Operation::Fill, Build::Random) - 10_986.0).abs() < 150.0);
    for row in &rows {
        let (formula, bound) = row.bound(10_000);
        assert!((0.5..1.05).contains(&(row.counts[3] / bound)), "{row:?} against {formula}");
    }
}
