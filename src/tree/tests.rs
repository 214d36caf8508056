use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::support::{Dice, Interrupt};
use crate::testing::{Naive, assert_fits, seeded};

fn listed(tree: &Tree, order: Order) -> Vec<Key> {
    tree.keys(order).collect()
}

fn insert_all(tree: &mut Tree, keys: &[Key]) -> usize {
    let mut skipped = 0;
    tree.insert_list(keys.iter().copied(), keys.len(), &Interrupt::default(), |_| skipped += 1)
        .unwrap();
    skipped
}

fn delete_all(tree: &mut Tree, keys: &[Key], heir: Heir) -> usize {
    let mut skipped = 0;
    tree.delete_list(keys.iter().copied(), heir, &Interrupt::default(), |_| skipped += 1).unwrap();
    skipped
}

/// Lists to insert (`None`) or to delete.
fn edits() -> impl Strategy<Value = Vec<(Option<Heir>, Vec<Key>)>> {
    let action =
        prop::sample::select(vec![None, None, Some(Heir::Successor), Some(Heir::Predecessor)]);
    vec((action, prop_oneof![vec(-30..30i64, 0..3), vec(-30..30i64, 0..120)]), 1..12)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn edits_agree_with_a_set_and_with_the_textbook_shape(edits in edits()) {
        let (mut tree, mut set, mut naive) = (Tree::default(), BTreeSet::new(), Naive::default());
        for (action, keys) in edits {
            let before = set.len();
            let skipped = match action {
                None => insert_all(&mut tree, &keys),
                Some(heir) => delete_all(&mut tree, &keys, heir),
            };
            for &key in &keys {
                match action {
                    None => _ = (set.insert(key), naive.insert(key)),
                    Some(heir) => _ = (set.remove(&key), naive.delete(key, heir == Heir::Successor)),
                }
            }
            prop_assert_eq!(skipped, keys.len() - before.abs_diff(set.len()));
            prop_assert_eq!(tree.len(), set.len());
            prop_assert_eq!(listed(&tree, Order::In), Vec::from_iter(set.iter().copied()));
            prop_assert_eq!(listed(&tree, Order::Pre), naive.preorder());
            prop_assert_eq!(listed(&tree, Order::Post), naive.postorder());
            let mut by_depth = listed(&tree, Order::In);
            by_depth.sort_by_key(|&key| tree.path(key).count());
            prop_assert_eq!(listed(&tree, Order::Level), by_depth);
            for key in -30..30 {
                prop_assert_eq!(tree.find(key).is_some(), set.contains(&key));
            }
            prop_assert!(tree.nodes.len() <= 61, "freed slots are reused");
        }
    }

    #[test]
    fn a_new_least_or_greatest_key_finds_its_place_after_any_edit_or_undo(edits in edits(), undone in any::<u16>()) {
        let mut tree = Tree::default();
        for (number, (action, keys)) in (0..).zip(edits) {
            tree.start_recording();
            match action {
                None => insert_all(&mut tree, &keys),
                Some(heir) => delete_all(&mut tree, &keys, heir),
            };
            insert_all(&mut tree, &[number * 5]);
            tree.stop_recording().filter(|_| undone >> number & 1 == 1).iter_mut().for_each(|edit| edit.swap(&mut tree));
            for key in [-number * 5, number * 5 + 1] {
                let expected = Tree::from_iter(tree.keys(Order::Pre).chain([key]));
                insert_all(&mut tree, &[key]);
                prop_assert_eq!(listed(&tree, Order::Pre), listed(&expected, Order::Pre));
            }
        }
    }

    #[test]
    fn revisions_go_both_ways_singly_and_merged(first in vec(-30..30i64, 0..40), edits in edits()) {
        let mut tree = Tree::from_iter(first);
        let (mut shapes, mut revisions) = (vec![listed(&tree, Order::Pre)], Vec::new());
        for (action, keys) in edits {
            tree.start_recording();
            match action {
                None => insert_all(&mut tree, &keys),
                Some(heir) => delete_all(&mut tree, &keys, heir),
            };
            revisions.extend(tree.stop_recording());
            shapes.push(listed(&tree, Order::Pre));
        }
        for (revision, shape) in revisions.iter_mut().zip(&shapes).rev() {
            revision.swap(&mut tree);
            prop_assert_eq!(&listed(&tree, Order::Pre), shape);
        }
        for (revision, shape) in revisions.iter_mut().zip(&shapes[1..]) {
            revision.swap(&mut tree);
            prop_assert_eq!(&listed(&tree, Order::Pre), shape);
        }
        let mut merged = revisions.remove(0);
        revisions.into_iter().for_each(|later| merged.absorb(later));
        for shape in [shapes.first(), shapes.last()] {
            merged.swap(&mut tree);
            prop_assert_eq!(Some(&listed(&tree, Order::Pre)), shape);
            prop_assert_eq!(tree.len(), shape.unwrap().len());
        }
    }

    #[test]
    fn a_sketch_accounts_for_every_key_and_shows_the_focus(
        keys in vec(0..200i64, 1..150), subtrees in 0..20usize, levels in 1..12usize, pick: prop::sample::Index,
    ) {
        let (tree, focus) = (Tree::from_iter(keys.clone()), *pick.get(&keys));
        let sketcher = Sketcher::new(&tree, Some(focus), &Interrupt::default()).unwrap();
        let items = sketcher.sketch(Detail { subtrees, levels }).items;
        let keys_in = |figure| if let Figure::Folded(count) = figure { count as usize } else { 1 };
        prop_assert_eq!(items.iter().map(|item| keys_in(item.figure)).sum::<usize>(), tree.len());
        let focused = Vec::from_iter(items.iter().filter(|i| i.mark == Mark::Focus).map(|i| i.figure));
        prop_assert_eq!(focused, [Figure::Key(focus)]);
        prop_assert!(items.iter().all(|item| item.level <= levels.max(2)));
    }
}

#[test]
fn deletions_that_other_tools_got_wrong() {
    let cases: [(&[Key], Key, &[Key]); 3] = [
        (&[7, 11, 8, 13], 11, &[7, 13, 8]),
        (&[8, 2, 9, 1, 5, 3, 6], 2, &[8, 3, 1, 5, 6, 9]),
        (&[1, -2, 2], 1, &[2, -2]),
    ];
    for (keys, doomed, preorder) in cases {
        let mut tree = Tree::from_iter(keys.iter().copied());
        tree.delete(doomed, Heir::Successor);
        assert_eq!(listed(&tree, Order::Pre), preorder);
    }
}

/// Each of these would take hours if a list were walked key by key.
#[test]
fn long_lists_on_deep_trees_finish() {
    let up = Vec::from_iter(1..=1_000_000);
    let down = Vec::from_iter(up.iter().rev().copied());
    let mut tree = Tree::default();
    insert_all(&mut tree, &up[..500_000]);
    assert_eq!(insert_all(&mut tree, &up), 500_000);
    assert_eq!(listed(&tree, Order::Post), down);
    assert_eq!(delete_all(&mut tree, &down, Heir::Successor), 0);
    assert!(tree.is_empty());

    // Here every deletion is at the root, and its heir is at the bottom of a chain.
    insert_all(&mut tree, &[&[0, -1], down.as_slice()].concat());
    delete_all(&mut tree, &[&[0], &up[..999_999]].concat(), Heir::Successor);
    assert_eq!(listed(&tree, Order::Pre), [1_000_000, -1]);
}

#[test]
fn recording_one_edit_takes_the_same_memory_in_any_tree() {
    let bytes = |count| {
        let mut tree = random(Shape::Random, count, count, 1);
        tree.start_recording();
        tree.insert(0);
        tree.stop_recording().unwrap().bytes()
    };
    assert_eq!(bytes(100_000), bytes(10));
}

fn random(shape: Shape, count: u64, range: u64, seed: u64) -> Tree {
    Tree::random(shape, count, range, Dice::new(seed), &Interrupt::default()).unwrap()
}

#[test]
fn random_trees_are_as_frequent_as_their_insertion_orders() {
    for (count, range) in [(3, 3), (5, 5), (3, 6), (4, 6), (2, 200)] {
        let mut orders: Vec<Vec<Key>> = vec![Vec::new()];
        for _ in 0..count {
            let longer = |order: &Vec<Key>| {
                let unused = (1..=range).filter(|key| !order.contains(key));
                Vec::from_iter(unused.map(|key| [order.as_slice(), &[key]].concat()))
            };
            orders = orders.iter().flat_map(longer).collect();
        }
        let mut trees: BTreeMap<Vec<Key>, (f64, u64)> = BTreeMap::new();
        for order in &orders {
            trees.entry(Naive::of(order).preorder()).or_default().0 += 1.0 / orders.len() as f64;
        }
        for seed in 0..200_000 {
            let tree = random(Shape::Random, count, range as u64, seed);
            trees.get_mut(&listed(&tree, Order::Pre)).expect("a possible tree").1 += 1;
        }
        let (due, seen): (Vec<f64>, Vec<u64>) = trees.into_values().unzip();
        assert_fits(&seen, &due, &format!("{count} of {range}"));
    }
}

#[test]
fn balanced_trees_have_lower_medians_at_their_roots() {
    assert_eq!(listed(&random(Shape::Balanced, 6, 6, 0), Order::Pre), [3, 1, 2, 5, 4, 6]);
    let keys = |shape| listed(&random(shape, 50, 1000, 7), Order::In);
    assert_eq!(keys(Shape::Balanced), keys(Shape::Random));
}

#[test]
fn measures_count_edges() {
    let measures = Tree::from_iter([3, 5, 2, 9]).measure(&Interrupt::default()).unwrap();
    let (least, greatest) = (Some(2), Some(9));
    assert_eq!(
        measures,
        Measures { size: 4, height: Some(2), leaves: 2, least, greatest, path_length: 4 }
    );
    assert_eq!(measures.least_height(), Some(2));
    // The 24 orders of four keys have a total path length of 116.
    assert!((measures.random_mean_depth().unwrap() - 116.0 / 96.0).abs() < 1e-12);
}
