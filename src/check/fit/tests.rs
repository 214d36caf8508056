use std::collections::HashSet;
use std::sync::Arc;

use super::timeline::Way;
use super::*;
use crate::check::case::Case;
use crate::check::mark::Evidence;
use crate::check::observe::Aim;
use crate::check::reading::{Reading, Turns};
use crate::check::run::{Pause, Screen};
use crate::game::{Both, Player};
use crate::locale::msg;
use crate::support::spaced;
use crate::tree::{Order, Tree};

fn printed(text: &str) -> Printed {
    let end = Pause::Exited { status: 0, unfreed: 0 };
    Printed::new(&[Screen::new(text.as_bytes(), end, &mut Arc::default())], &HashSet::new())
}

fn cases() -> Vec<Case> {
    Aim { tot: 7, range: 20, limits: &[3, 9], seed: 1 }.cases(90)
}

fn record(case: &Case, trees: &Both<Tree>, said: &str) -> Record {
    let shapes = Player::BOTH.map(|who| Shape::of(&Vec::from_iter(trees[who].keys(Order::Pre))));
    let lists = |trees: &Both<Tree>| {
        let [tom, jerry] = Player::BOTH.map(|who| spaced(trees[who].keys(Order::In)));
        format!("Tom: {tom}\nJerry: {jerry}\n")
    };
    let has_changed = lists(trees) != lists(&case.trees());
    Record {
        case: Case { num: 0, ..case.clone() },
        is_later: false,
        prompts: Default::default(),
        memory: Some(Sight { is_filled: true, has_changed, trees: shapes.to_vec() }),
        before: printed(&lists(&case.trees())),
        after: printed(&format!("{said}\n{}", lists(trees))),
        evidence: Evidence::default(),
    }
}

/// What a program of this reading would leave and say.
fn records(reading: Reading, num: u64, say: impl Fn(u64) -> String) -> Vec<Record> {
    let played = |case: &Case| {
        let (outcome, trees) = reading.play(&Case { num, ..case.clone() }, |_| ());
        record(case, &trees, &say(outcome.tally.of(reading.counted())))
    };
    cases().iter().map(played).collect()
}

#[test]
fn the_timeline_agrees_with_the_game_under_every_honest_way() {
    for (way, case) in
        Way::honest().into_iter().flat_map(|w| cases().into_iter().map(move |c| (w, c)))
    {
        let reading = Reading { points: way.rules, ..Reading::default() };
        let (outcome, trees) = reading.play(&Case { num: 1, ..case.clone() }, |_| ());
        let record = record(&case, &trees, "");
        let first = way.timeline(&Game::in_memory(&record).unwrap())[1];
        let tally = (outcome.tally.pairs as i64, outcome.tally.moves as i64);
        assert_eq!(
            (first.is_seen, (first.turns.pairs, first.turns.moves)),
            (true, tally),
            "{case}"
        );
    }
}

#[test]
fn readings_and_limits_are_found_in_memory_and_in_print() {
    for reading in Reading::all().into_iter().step_by(97) {
        let num = if matches!(reading.turns, Turns::Moves | Turns::Pairs) { 9 } else { 3 };
        let records = records(reading, num, |turns| format!("Turni: {turns}"));
        for in_memory in [true, false] {
            let Explanation::Right(fits) = explain(&witness(&records, in_memory)) else {
                panic!("{reading:?} is not explained");
            };
            let is_it =
                |fit: &Fit| fit.reading.turns == reading.turns && fit.limit == Limit::Fixed(num);
            assert!(fits.iter().any(is_it), "{reading:?}: {fits:?}");
        }
    }
}

#[test]
fn a_count_is_read_in_digits_or_in_words_and_must_be_there() {
    const WORDS: [&str; 4] = ["zero", "un", "due", "tre"];
    let explained = |say: &dyn Fn(u64) -> String| {
        let records = records(Reading::default(), 3, say);
        let games = witness(&records, true);
        match explain(&games) {
            Explanation::Right(_) => Ok(()),
            Explanation::TreesOnly(fits) => {
                Err(Counts::new(&games).fault(&fits[0].ends(&games)).map(|fault| fault.why))
            }
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(explained(&|turns| format!("2008: dopo {turns} turni su 3")), Ok(()));
    assert_eq!(explained(&|turns| format!("dopo {} turni", WORDS[turns as usize])), Ok(()));
    assert_eq!(explained(&|turns| format!("{} turni", 7 * turns)), Err(None));
    assert_eq!(explained(&|_| "Fine".into()), Err(Some(Mistake::NoCount.message())));
    assert_eq!(explained(&|n| format!("{} turni", 3 - n)), Err(Some(msg!("count-remaining"))));
    let rubbish = |turns: i64| Err(Some(msg!("count-never-set", turns = 32_000 + turns)));
    assert!((1..=3).map(rubbish).any(|why| why == explained(&|n| format!("{} turni", 32_000 + n))));
}

#[test]
fn keys_are_found_among_numbering_and_decoration() {
    let list = printed("1) [12]  2) [30] -> nodo n.3: 45.");
    assert!(list.shows(&[12, 30, 45]) && !list.shows(&[30, 12, 45]) && !list.shows(&[12, 3, 30]));
}
