use fearless_simd::{Level, dispatch};
use proptest::prelude::*;

use super::lane_draw::{draw, key_of_rank};
use super::lane_tallies::LANES;
use super::*;
use crate::game::{Both, Game, Rules};
use crate::lab::TreeSize;
use crate::support::Dice;
use crate::testing::{any_rules, assert_fits, seeded};
use crate::tree::{Key, Tree};

/// The portable code, and each instruction set that this machine has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ]
        .into_iter()
        .flatten(),
    );
    levels
}

#[track_caller]
fn assert_plays_as_the_rules(rows: &Both<Vec<[i8; LANES]>>, rules: Rules) {
    let expected = Vec::from_iter((0..LANES).map(|lane| {
        let mut trees = Both::from_fn(|player| {
            Tree::from_iter(rows[player].iter().map(|row| Key::from(row[lane])))
        });
        Game::new(rules, &trees).unwrap().finish(&mut trees, |_, _| Ok::<(), ()>(())).unwrap()
    }));
    for level in levels() {
        let (mut lanes, mut outcomes) = (Lanes::new(rules), Vec::new());
        // The second time shows that nothing is left over from the first.
        for _ in 0..2 {
            outcomes.clear();
            lanes.rows = rows.clone();
            dispatch!(level, simd => lanes.play_rows(simd, LANES, &mut |outcome| outcomes.push(outcome)));
            assert_eq!(outcomes, expected, "{level:?}, {rules:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    #[ignore = "slow; .ci/run runs it"]
    fn every_instruction_set_plays_each_game_as_the_rules_do(
        rules in any_rules(), scale in prop::sample::select(&[1, 1, 1, 9, 1000, 30_000_000]),
        count in prop_oneof![4 => 1..12u64, 1 => 1..=Lanes::MOST_KEYS],
        spare in prop::sample::select(&[0, 1, 5, 30, 192, 999, 1 << 39]), seed: u64,
    ) {
        let scaled = |limit: Option<u64>| limit.map(|limit| limit * scale);
        let rules = Rules {
            max_rounds: rules.max_rounds * scale, max_moves: scaled(rules.max_moves),
            max_pairs: scaled(rules.max_pairs), max_transfers: scaled(rules.max_transfers), ..rules
        };
        let mut rows = Both::default();
        draw(&mut rows, TreeSize::new(count, count + spare).unwrap(), &mut Dice::new(seed));
        assert_plays_as_the_rules(&rows, rules);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    #[ignore = "slow; .ci/run runs it"]
    #[ignore = "slow; .ci/run runs it"]
    fn the_longest_games_overflow_no_count(rules in any_rules()) {
        let chain = |first: u8| Vec::from_iter((first..).take(Lanes::MOST_KEYS as usize).map(|rank| [key_of_rank(rank); LANES]));
        let rules = Rules { max_rounds: 1000, max_moves: None, max_pairs: None, max_transfers: None, ..rules };
        let (mut jerry, tom) = (chain(192), chain(0));
        assert_plays_as_the_rules(&Both { tom: tom.clone(), jerry: jerry.clone() }, rules);
        jerry.reverse();
        assert_plays_as_the_rules(&Both { tom, jerry }, rules);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_instruction_set_draws_the_same_games() {
    for range in [100, 5000] {
        let games = |level: Level| {
            let (mut lanes, mut outcomes) = (Lanes::new(Rules::default()), Vec::new());
            lanes.level = level;
            lanes.play_random(
                1000,
                TreeSize::new(10, range).unwrap(),
                &mut Dice::new(1),
                |outcome| outcomes.push(outcome),
            );
            outcomes
        };
        let portable = games(Level::fallback());
        assert_eq!(portable.len(), 1000);
        levels().into_iter().for_each(|level| assert_eq!(games(level), portable));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_order_of_distinct_keys_is_equally_likely() {
    for (count, range) in [(4, 4), (3, 7), (2, 254)] {
        let (mut rows, mut dice, mut seen) =
            (Both::default(), Dice::new(3), std::collections::BTreeMap::new());
        for _ in 0..40_000 {
            draw(&mut rows, TreeSize::new(count, range).unwrap(), &mut dice);
            for lane in 0..LANES {
                *seen.entry(Vec::from_iter(rows.jerry.iter().map(|row| row[lane]))).or_insert(0) +=
                    1;
            }
        }
        let orders = (range - count + 1..=range).product::<u64>() as usize;
        assert_fits(
            &Vec::from_iter(seen.into_values()),
            &vec![1.0 / orders as f64; orders],
            "orders",
        );
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_lazy_loop_plays_each_game_as_the_rules_do(
        count in prop_oneof![1..9u64, 1..5000u64], spare in 0..50_000u64, max_rounds in 1..40u64, seed: u64,
    ) {
        let fresh = || Both::from_fn(|player| {
            let mut tree = LazyTree::new(TreeSize::new(count, count + spare % (9 * count)).unwrap(), Dice::numbered(seed, player as u64));
            tree.draw_again();
            tree
        });
        let (rules, mut trees) = (Rules { max_rounds, ..Rules::default() }, fresh());
        let expected = Game::new(rules, &trees).unwrap().finish(&mut trees, |_, _| Ok::<(), ()>(()));
        prop_assert!(lazy_game::suits(rules));
        prop_assert_eq!(lazy_game::play(&mut fresh(), max_rounds, |_| Ok(())), expected);
    }
}
