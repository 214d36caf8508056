use std::collections::BTreeSet;

use super::*;
use crate::check::case::{Answer, Case};
use crate::check::reading::Reading;
use crate::game::{Event, Reason, Rules};
use crate::locale::msg;
use crate::tree::{Heir, Order, Side, Tree};

fn corners() -> Vec<Case> {
    generate(corner_count(), 0)
}

/// Every mix of NUM, CAPTURE, DUPLICATE and DELETE.
fn main_readings() -> Vec<Reading> {
    let is_main = |reading: &Reading| {
        let Rules { capture, duplicate, heir, .. } = reading.points;
        reading.points == Rules { capture, duplicate, heir, ..Rules::default() }
    };
    Reading::all().into_iter().filter(is_main).collect()
}

#[test]
fn the_usual_cases_tell_apart_any_two_readings_within_four_choices_of_the_default() {
    let (cases, mut readings) = (generate(200, 1), Reading::all());
    let usual = Reading::default().choices();
    readings.retain(|r| r.choices().iter().filter(|choice| !usual.contains(choice)).count() <= 4);
    let answers = |reading: &Reading| {
        String::from_iter(cases.iter().map(|case| reading.answer(case, Order::Pre).to_string()))
    };
    assert_eq!(BTreeSet::from_iter(readings.iter().map(answers)).len(), readings.len());
}

#[test]
fn the_corners_tell_any_two_main_readings_apart() {
    let answers = |reading: Reading| {
        corners()
            .iter()
            .map(|case| reading.answer(case, Order::Pre).to_string())
            .collect::<String>()
    };
    assert_eq!(BTreeSet::from_iter(main_readings().into_iter().map(answers)).len(), 40);
}

#[test]
fn the_corners_reach_every_branch_of_the_rules() {
    let (mut moves, mut captures, mut transfers, mut endings) = Default::default();
    let add = |set: &mut BTreeSet<String>, kind: String| _ = set.insert(kind);
    for (case, reading) in
        corners().iter().flat_map(|case| main_readings().into_iter().map(move |r| (case, r)))
    {
        let mut last = String::new();
        reading.play(case, |event| match event {
            Event::RoundStarted { .. } => last = "roots".into(),
            Event::Moved { player, from, side, reason, .. } => {
                let fork =
                    if let Reason::Fork { other } = reason { Some(from.cmp(&other)) } else { None };
                add(&mut moves, format!("{player:?} {side:?} {fork:?}"));
                last = format!("{player:?} moved");
            }
            Event::Waited { player, .. } => {
                last = format!("{player:?} waited");
                add(&mut moves, last.clone());
            }
            Event::Caught { .. } => add(&mut captures, last.clone()),
            Event::OnLeaves => {}
            Event::Transferred { transfer, .. } => add(&mut transfers, format!("{transfer:?}")),
            Event::Ended(outcome) => add(&mut endings, format!("{:?}", outcome.ending)),
        });
    }
    // For each player two only children, two ways at a fork and waiting; and Tom at a fork on Jerry's key.
    assert_eq!(moves.len(), 11, "{moves:?}");
    assert_eq!(Vec::from_iter(captures), ["Jerry moved", "Tom moved", "Tom waited", "roots"]);
    assert_eq!((transfers.len(), endings.len()), (3, 5));
}

/// Where the key hangs, which children it has, and whether its heir is its child and has a child.
fn deletion_branch(tree: &Tree, key: i64, heir: Heir) -> String {
    let path = Vec::from_iter(tree.path(key));
    let place = path.iter().rev().nth(1).map(|&parent| key > tree.key(parent));
    let node = tree.find(key).unwrap();
    let donor = tree.is_fork(node).then(|| {
        let from = if heir == Heir::Successor { Side::Left } else { Side::Right };
        let donor = tree.sorted_from(from).skip_while(|&other| other != node).nth(1).unwrap();
        (tree.children(node).contains(&Some(donor)), tree.children(donor) != [None, None])
    });
    format!("{place:?} {:?} {donor:?}", tree.children(node).map(|child| child.is_some()))
}

#[test]
fn the_corners_reach_every_branch_of_deletion_under_every_reading() {
    for reading in main_readings() {
        let mut branches = BTreeSet::new();
        for case in corners() {
            let mut is_untouched = true;
            reading.play(&case, |event| match event {
                Event::Transferred { .. } => is_untouched = false,
                Event::Caught { key } if is_untouched => {
                    branches.insert(deletion_branch(&case.trees().jerry, key, reading.points.heir));
                }
                _ => {}
            });
        }
        assert_eq!(branches.len(), 3 * (3 + 4), "{reading:?}: {branches:#?}");
    }
}

#[test]
fn cases_have_small_distinct_positive_keys_and_only_the_random_ones_follow_the_seed() {
    let cases = generate(500, 1);
    for keys in cases.iter().flat_map(|case| [&case.keys.tom, &case.keys.jerry]) {
        assert!(!keys.is_empty() && keys.iter().all(|key| (1..100).contains(key)), "{keys:?}");
        assert_eq!(BTreeSet::from_iter(keys).len(), keys.len(), "{keys:?}");
    }
    let same = cases.iter().zip(generate(500, 2)).take_while(|(one, other)| *one == other).count();
    assert_eq!(same, corner_count());
}

#[test]
fn the_default_reading_comes_first() {
    assert_eq!(Reading::all()[0], Reading::default());
}

#[test]
fn answers_are_read_leniently_but_not_guessed() {
    for output in [
        "tom 1\n3 2\n\n",
        "\n TOM\t1 \r\n3  2 \r\n",
        "\u{feff}Tom 1\n3 2",
        "\x1b[H\x1b[2Jtom 1\n3 2",
    ] {
        assert_eq!(Answer::parse(output).unwrap().to_string(), "tom 1\n3 2\n\n");
    }
    let garbled = [
        (" \n", msg!("printed-nothing")),
        ("Tom wins!\n1\n2", msg!("bad-first-line")),
        ("tom 1\n1, 2\n", msg!("not-a-key", word = "1,")),
        ("tom 1\n1\n2\n3", msg!("extra-lines")),
    ];
    for (output, why) in garbled {
        assert_eq!(Answer::parse(output), Err(why));
    }
}
