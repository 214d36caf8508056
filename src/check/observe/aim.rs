//! Games that fit a program's own TOT and RANGE, chosen to reach every branch that those allow.
//!
//! Many games are drawn and played here, where that is cheap. The program gets the shortest ones
//! that show something new: a kind of move, a form of deletion, or an ending right at a limit.

use std::collections::{HashMap, HashSet};

use super::observer::Observer;
use crate::check::case::Case;
use crate::game::{Both, Count, Event, Game, Player, Reason, Rules, Tally, Transfer};
use crate::support::Dice;
use crate::tree::{Key, NodeId, Side, Tree};

/// How many keys are dealt, in all, to choose from.
const KEYS_DEALT: u64 = 24_000;
/// Each feature is shown by this many games, if there are that many.
const WITNESSES: usize = 2;

/// Something that can happen in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Feature {
    /// The flags: it is at a fork, and the player's key is the greater.
    Move(Player, Side, bool, bool),
    Wait(Player),
    /// Jerry runs into Tom, who has this many children. Under `CAPTURE pair` that is no capture.
    Brush(usize),
    /// After whose move, and on which side of its parent the caught key hangs.
    Capture(Option<Player>, Option<Side>, [bool; 2]),
    /// A deleted node has two children. For each heir: whether it is its child, and has a child.
    Fork(Option<Side>, [(bool, bool); 2]),
    /// The flag: it empties Jerry's tree.
    Transfer(Transfer, bool),
    /// A round ends, by a capture or not, when a count has this value.
    AtCount(Count, u64, bool),
}

pub struct Aim<'a> {
    pub tot: u64,
    pub range: u64,
    /// The counts at which the program may stop.
    pub limits: &'a [u64],
    pub seed: u64,
}

#[derive(Default)]
struct Candidate {
    keys: Both<Vec<Key>>,
    /// Each with whether it is in the first round, which no limit can cut off.
    features: Vec<(Feature, bool)>,
    first_round: Tally,
    whole: Tally,
}

impl Observer {
    /// Short games to search with. They avoid 1 and RANGE, which a faulty check may turn down.
    pub fn probes(&self) -> Vec<Case> {
        let margin: u64 = u64::from(self.range > self.tot + 3);
        let aim = Aim { tot: self.tot, range: self.range - 2 * margin, limits: &[], seed: 1 };
        let raised = |keys: &[Key]| keys.iter().map(|key| key + margin as Key).collect();
        let games = aim.probes().into_iter().map(|keys| Both::from_fn(|who| raised(&keys[who])));
        games.map(|keys| Case { num: self.num, keys }).collect()
    }

    pub fn probe(&self, index: usize) -> Case {
        self.probes().into_iter().cycle().nth(index).expect("there is always a game")
    }
}

impl Aim<'_> {
    /// `count` games, shortest first. Their NUM is left for the caller to set.
    pub fn cases(&self, count: usize) -> Vec<Case> {
        let pool: Vec<Candidate> = self.pool((KEYS_DEALT / (2 * self.tot)).max(count as u64));
        let mut order: Vec<usize> = (0..pool.len()).collect();
        order.sort_by_key(|&index| pool[index].whole.moves);
        let mut witnesses: HashMap<(Feature, bool), usize> = HashMap::new();
        let mut chosen: Vec<usize> = Vec::new();
        for (wanted, &index) in (1..=WITNESSES).flat_map(|n| order.iter().map(move |at| (n, at))) {
            let features = &pool[index].features;
            let is_new = |feature| witnesses.get(feature).is_none_or(|&seen| seen < wanted);
            if features.iter().any(is_new) && !chosen.contains(&index) {
                features.iter().for_each(|&feature| *witnesses.entry(feature).or_default() += 1);
                chosen.push(index);
            }
        }
        // A third of the games are left as they were drawn, for what nobody thought of.
        chosen.truncate(count - count / 3);
        let others = (0..pool.len()).filter(|index| !chosen.contains(index));
        chosen.extend(Vec::from_iter(others.take(count - chosen.len())));
        chosen.sort_by_key(|&index| pool[index].whole.moves);
        chosen.into_iter().map(|index| Case { num: 1, keys: pool[index].keys.clone() }).collect()
    }

    /// Games whose first round is so short that any program must finish it. The first moves a new key
    /// to Tom, where that can be, and the second is a capture.
    fn probes(&self) -> Vec<Both<Vec<Key>>> {
        let mut pool: Vec<Candidate> = self.pool((KEYS_DEALT / (32 * self.tot)).max(30));
        let is_sorted = |keys: &Vec<Key>| keys.is_sorted() || keys.iter().rev().is_sorted();
        pool.sort_by_cached_key(|Candidate { keys, features, first_round, .. }| {
            let is_ambiguous: bool = features.iter().any(|f| matches!(f.0, Feature::Brush(_)));
            (is_sorted(&keys.tom) || is_sorted(&keys.jerry), is_ambiguous, first_round.moves)
        });
        let gain = (Feature::Transfer(Transfer::Added, false), true);
        let gains = pool.iter().filter(|game| game.features.contains(&gain));
        let captures = pool.iter().filter(|game| game.whole.transfers == 0 && game.whole.moves > 0);
        let games = gains.clone().take(1).chain(captures.take(2)).chain(gains.skip(1).take(1));
        games.chain(pool.first()).map(|game| game.keys.clone()).collect()
    }

    fn pool(&self, size: u64) -> Vec<Candidate> {
        let (mut dice, mut seen) = (Dice::new(self.seed), HashSet::new());
        let pairs = (0..size).map(|_| self.draw_pair(&mut dice));
        pairs.filter(|keys| seen.insert(keys.clone())).map(|keys| self.candidate(keys)).collect()
    }

    /// Two trees from one set of keys. A small set makes captures, and a large one long games.
    fn draw_pair(&self, dice: &mut Dice) -> Both<Vec<Key>> {
        let (tot, halves) = (self.tot as usize, [2, 3, 4, 6, 12][dice.below(5) as usize]);
        let size: usize = (self.tot * halves / 2 + 1).min(self.range) as usize;
        let mut set: Vec<Key> =
            if dice.below(4) == 0 { vec![1, self.range as Key] } else { Vec::new() };
        while set.len() < size {
            let key: Key = 1 + dice.below(self.range) as Key;
            set.extend((!set.contains(&key)).then_some(key));
        }
        let are_disjoint: bool = size >= 2 * tot && dice.below(4) == 0;
        Both::from_fn(|player| {
            for last in (1..set.len()).rev().filter(|_| player == Player::Tom || !are_disjoint) {
                set.swap(last, dice.below(last as u64 + 1) as usize);
            }
            let mut keys: Vec<Key> = set[player as usize * (set.len() - tot)..][..tot].to_vec();
            match dice.below(12) {
                0 => keys.sort_unstable(),
                1 => keys.sort_unstable_by(|a, b| b.cmp(a)),
                _ => {}
            }
            keys
        })
    }

    fn candidate(&self, keys: Both<Vec<Key>>) -> Candidate {
        let mut trees: Both<Tree> = Both::from_fn(|player| keys[player].iter().copied().collect());
        let mut found = Candidate { keys, ..Candidate::default() };
        let rules: Rules = Rules { max_rounds: self.tot, ..Rules::default() };
        let (Ok(mut game), mut mover) = (Game::new(rules, &trees), None) else { return found };
        while game.outcome().is_none() {
            let (before, event) = (game.positions(), game.step(&mut trees));
            let tally: Tally = game.tally();
            let mut note = |feature: Feature| {
                let feature = (feature, tally.rounds == 1);
                found.features.extend((!found.features.contains(&feature)).then_some(feature));
            };
            match event {
                Event::Moved { player, from, side, reason, .. } => {
                    mover = Some(player);
                    let is_greater: bool = from > before[player.other()];
                    note(Feature::Move(player, side, reason != Reason::OnlyChild, is_greater));
                }
                Event::Waited { player, .. } => note(Feature::Wait(player)),
                Event::Caught { key } => capture(&trees, key, mover).for_each(&mut note),
                Event::Transferred { transfer, .. } => {
                    note(Feature::Transfer(transfer, trees.jerry.is_empty()))
                }
                _ => {}
            }
            if let Event::Caught { .. } | Event::Transferred { .. } = event {
                let is_near = |at: u64| self.limits.iter().any(|limit| limit.abs_diff(at) <= 1);
                let units = [Count::Rounds, Count::Pairs, Count::Moves].into_iter();
                for unit in units.filter(|&unit| is_near(tally.of(unit))) {
                    note(Feature::AtCount(
                        unit,
                        tally.of(unit),
                        matches!(event, Event::Caught { .. }),
                    ));
                }
                found.first_round = if tally.rounds == 1 { tally } else { found.first_round };
            }
        }
        Candidate { whole: game.tally(), ..found }
    }
}

fn capture(trees: &Both<Tree>, key: Key, mover: Option<Player>) -> impl Iterator<Item = Feature> {
    let (Both { tom, jerry }, path) = (trees, Vec::from_iter(trees.jerry.path(key)));
    let heir = |side: Side| -> Option<(bool, bool)> {
        let child: Option<NodeId> = jerry.child(*path.last()?, side);
        let heir =
            std::iter::successors(child, |&node| jerry.child(node, side.opposite())).last()?;
        Some((child == Some(heir), jerry.child(heir, side).is_some()))
    };
    let place = path.iter().rev().nth(1).map(|&parent| Side::right_if(key > jerry.key(parent)));
    let deletion: Feature = match Side::BOTH.map(heir) {
        [Some(left), Some(right)] => Feature::Fork(place, [left, right]),
        heirs => Feature::Capture(mover, place, heirs.map(|heir| heir.is_some())),
    };
    let brushed = tom.find(key).filter(|_| mover == Some(Player::Jerry));
    brushed
        .map(|node| Feature::Brush(tom.children(node).iter().flatten().count()))
        .into_iter()
        .chain([deletion])
}
