//! The games that a program is asked to play: chosen corners, then random ones.
//!
//! Tests hold the corners to their purpose. They reach every branch of the rules and of deletion, and
//! they tell any two readings apart.

use crate::check::case::Case;
use crate::game::Both;
use crate::support::Dice;
use crate::tree::Key;

/// NUM, Tom's keys and Jerry's.
const RULE_CORNERS: &[(u64, &[Key], &[Key])] = &[
    // Nobody moves: a transfer that empties Jerry's tree, and equal roots.
    (1, &[1], &[2]),
    (2, &[2], &[1]),
    (1, &[1], &[1]),
    // Tom waits. The rounds run out before, as, and after Jerry's keys do.
    (1, &[2], &[1, 3]),
    (2, &[2], &[1, 3]),
    (3, &[2], &[3, 1]),
    // Jerry waits, and is missed or caught.
    (3, &[1, 3], &[2]),
    (3, &[1, 2], &[2]),
    (3, &[3, 2, 1], &[1]),
    // An only child must be taken, even the wrong way.
    (4, &[3, 1], &[5, 4]),
    (4, &[4, 5], &[1, 2]),
    // Jerry runs into Tom, who is on a leaf, above an only child, or at a fork.
    (3, &[2], &[1, 2]),
    (3, &[2, 3], &[1, 2]),
    (1, &[2, 3], &[1, 2]),
    (1, &[2], &[1, 2]),
    (4, &[2, 1, 3], &[4, 2, 1]),
    (4, &[2, 1, 3], &[1, 2, 3]),
    // Jerry at a fork, looking at Tom's root and at where Tom has gone.
    (1, &[1], &[3, 2, 4]),
    (1, &[5], &[3, 2, 4]),
    (1, &[5, 1], &[6, 3, 2, 4]),
    (3, &[2, 7], &[1, 4, 3, 5]),
    // Tom at a fork catches Jerry only by reacting to the move just made.
    (2, &[4, 2, 6], &[5, 2]),
    (2, &[4, 2, 6], &[3, 6]),
    // A leaf that Tom has already, in the last round and before it.
    (1, &[1, 2], &[4, 3, 1]),
    (2, &[1, 2], &[4, 3, 1]),
    (9, &[1, 2], &[4, 3, 1]),
    // A capture in the second round, if there is one.
    (1, &[1, 2], &[2, 5]),
    (2, &[1, 2], &[2, 5]),
    (5, &[1, 2], &[2, 5]),
    // Moves and pairs run out in mid-round, on the leaves, and at the start of the next round.
    (1, &[1, 2, 3], &[6, 5, 4]),
    (2, &[1, 2, 3], &[6, 5, 4]),
    (3, &[1, 2, 3], &[6, 5, 4]),
    (4, &[1, 2, 3], &[6, 5, 4]),
    // Long games, in which Tom's path grows by the keys that he gains.
    (8, &[1, 2, 3, 4, 5, 6, 7, 8], &[9, 10, 11, 12, 13, 14, 15, 16]),
    (99, &[9, 4, 14, 2, 6], &[8, 3, 12, 1, 5, 10, 15, 7, 11, 13]),
];

const CAUGHT: Key = 20;

/// Every form that matters of the subtree under the caught key.
const CAUGHT_SUBTREES: &[&[Key]] = &[
    &[],
    &[16],
    &[24],
    &[16, 14, 18],
    &[24, 22, 26],
    // The heir is a child: a leaf, or with a child of its own.
    &[16, 24],
    &[16, 24, 14, 26],
    // The heir is further down: a leaf, or with a subtree of its own.
    &[16, 24, 18, 22],
    &[15, 25, 18, 22, 17, 23],
    &[12, 28, 14, 26, 18, 22, 16, 24, 15, 17, 23, 25],
];

/// Tom's keys, and Jerry's above the caught one: it is his root, a right child or a left child. Tom
/// moves last, so these are captures under every reading.
const CAUGHT_PLACES: [(&[Key], &[Key]); 3] =
    [(&[CAUGHT], &[]), (&[1, CAUGHT], &[10, 5]), (&[40, CAUGHT], &[30, 35])];

fn corners() -> Vec<Case> {
    let case = |num: u64, tom: &[Key], jerry: Vec<Key>| Case {
        num,
        keys: Both { tom: tom.to_vec(), jerry },
    };
    let rules = RULE_CORNERS.iter().map(|&(num, tom, jerry)| case(num, tom, jerry.to_vec()));
    let deletions = CAUGHT_SUBTREES.iter().flat_map(|below| {
        CAUGHT_PLACES.map(|(tom, above)| case(3, tom, [above, &[CAUGHT], below].concat()))
    });
    let mut corners: Vec<Case> = rules.chain(deletions).collect();
    // A program that hangs is stopped at its first such case, so that should be a small one.
    corners.sort_by_key(Case::size);
    corners
}

pub fn corner_count() -> usize {
    RULE_CORNERS.len() + CAUGHT_SUBTREES.len() * CAUGHT_PLACES.len()
}

fn random(dice: &mut Dice) -> Case {
    let most_keys = 3 + dice.below(12);
    let range = most_keys * (2 + dice.below(4));
    // Half of the cases have a NUM that lets a program that counts moves finish a few rounds.
    let most_turns = [6, 40][dice.below(2) as usize];
    let keys = Both::from_fn(|_| {
        let (count, mut keys) = (1 + dice.below(most_keys) as usize, Vec::new());
        while keys.len() < count {
            let key = 1 + dice.below(range) as Key;
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    });
    Case { num: 1 + dice.below(most_turns), keys }
}

pub fn generate(count: usize, seed: u64) -> Vec<Case> {
    let mut dice = Dice::new(seed);
    corners().into_iter().chain(std::iter::repeat_with(|| random(&mut dice))).take(count).collect()
}
