use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::game::{Both, Event, Game, Player, Transfer};
use crate::support::Interrupt;
use crate::testing::{any_rules, seeded};
use crate::tree::{Figure, Key, Tree};

fn any_keys() -> impl Strategy<Value = Vec<Key>> {
    let chain =
        (0..99i64, 2..60i64).prop_map(|(first, length)| Vec::from_iter(first..first + length));
    prop_oneof![4 => vec(0..30i64, 1..14), 1 => vec(-999..99_999i64, 1..200), 1 => chain]
}

/// Whether a level or upright line comes within a node's box.
fn touches(node: &Node, (x1, y1): Point, (x2, y2): Point) -> bool {
    let ((x, y), reach) = (node.centre, (node.width / 2, NODE / 2));
    x1.min(x2) <= x + reach.0
        && x1.max(x2) >= x - reach.0
        && y1.min(y2) <= y + reach.1
        && y1.max(y2) >= y - reach.1
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn nodes_keep_their_places_no_arrow_crosses_one_and_the_last_frame_is_the_result(
        tom in any_keys(), jerry in any_keys(), rules in any_rules(),
    ) {
        let mut trees = Both { tom: Tree::from_iter(tom), jerry: Tree::from_iter(jerry) };
        let mut game = Game::new(rules, &trees).unwrap();
        let replay = record(&mut game, &mut trees, Extent::Game { most_moves: 99_999 }, &Interrupt::default()).unwrap();
        let (first, last) = (Scene::of(&replay, 0), replay.frames.len() - 1);
        let mut places = std::collections::HashMap::new();
        for (index, frame) in replay.frames.iter().enumerate() {
            let scene = Scene::of(&replay, index);
            prop_assert_eq!(scene.size, first.size);
            let is_added = matches!(frame.moment, Moment::Event(Event::Transferred { transfer: Transfer::Added, .. }));
            prop_assert_eq!(scene.arrow.is_some(), is_added);
            for (at, node) in scene.nodes.iter().enumerate() {
                prop_assert!(scene.arrow.iter().flat_map(|corners| corners.windows(2)).all(|ends| !touches(node, ends[0], ends[1])));
                let overlaps = |other: &Node| other.centre.1 == node.centre.1 && (other.centre.0 - node.centre.0).abs() * 2 < node.width + other.width;
                prop_assert!(!scene.nodes[..at].iter().any(overlaps));
                if let (Figure::Key(key), true) = (node.figure, index < last) {
                    prop_assert_eq!(*places.entry((node.player, key)).or_insert(node.centre), node.centre);
                }
            }
            for (player, key) in frame.positions.iter().flat_map(|keys| Player::BOTH.map(|player| (player, keys[player]))) {
                let stands = |node: &Node| node.player == player && node.figure == Figure::Key(key) && matches!(node.role, Role::Here | Role::Caught);
                prop_assert!(scene.nodes.iter().any(stands));
            }
        }
        let end = Scene::of(&replay, last);
        for player in Player::BOTH {
            let (tree, nodes) = (&trees[player], Vec::from_iter(end.nodes.iter().filter(|node| node.player == player)));
            let count = |node: &&Node| if let Figure::Folded(count) = node.figure { count as usize } else { 1 };
            prop_assert_eq!(nodes.iter().map(count).sum::<usize>(), tree.len());
            for node in &nodes {
                let parent = node.parent.map(|place| nodes.iter().find(|other| other.centre == place).unwrap().figure);
                if let (Figure::Key(key), None | Some(Figure::Key(_))) = (node.figure, parent) {
                    let above = Vec::from_iter(tree.path(key)).into_iter().rev().nth(1);
                    prop_assert_eq!(parent, above.map(|above| Figure::Key(tree.key(above))));
                }
            }
        }
    }
}
