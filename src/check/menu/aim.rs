//! Games that fit a program's own TOT and RANGE, chosen to reach every branch that those allow.
//!
//! Many games are drawn and played here, where that is cheap. The program gets the shortest ones
//! that show something new: a kind of move, a form of deletion, or an ending right at a limit.

use std::collections::{HashMap, HashSet};

use crate::check::case::Case;
use crate::game::{Both, Capture, Count, Event, Game, Player, Reason, Rules, Tally, Transfer};
use crate::support::Dice;
use crate::tree::{Key, NodeId, Side, Tree};

/// How many keys are dealt, in all, to choose from.
const KEYS_DEALT: u64 = 40_000;
/// Each feature is shown by this many games, if there are that many.
const WITNESSES: usize = 2;

/// Something that can happen in a game. The flags say whether it is in the first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Feature {
    Move {
        player: Player,
        side: Side,
        is_fork: bool,
        is_above_other: bool,
        is_first: bool,
    },
    Wait(Player),
    /// Under `CAPTURE pair`: Jerry runs into Tom, who has this many children.
    Brush(usize),
    /// `place` is the side of its parent on which the caught key hangs.
    Capture {
        after: Option<Player>,
        place: Option<Side>,
        form: Form,
        is_first: bool,
    },
    Transfer {
        transfer: Transfer,
        empties_jerry: bool,
        is_first: bool,
    },
    /// A round ends, by a capture or not, when a count has this value.
    AtCount {
        count: Count,
        value: u64,
        is_capture: bool,
    },
    /// A tree holds 1 or RANGE, which is where a check on typed keys goes wrong.
    EdgeKey(Player, bool),
}

/// The children of a deleted node. For two: whether each heir is its child, and has a child.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Form {
    Simple([bool; 2]),
    Fork([(bool, bool); 2]),
}

pub struct Aim<'a> {
    pub tot: u64,
    pub range: u64,
    /// The counts at which the program may stop.
    pub limits: &'a [u64],
    pub seed: u64,
}

struct Candidate {
    keys: Both<Vec<Key>>,
    features: HashSet<Feature>,
    /// The tally at the end of the first round, and at the end of the game.
    first_round: Tally,
    whole: Tally,
}

impl Aim<'_> {
    /// `count` games, shortest first. Their NUM is left for the caller to set.
    pub fn cases(&self, count: usize) -> Vec<Case> {
        let mut pool: Vec<Candidate> = self.pool((KEYS_DEALT / (2 * self.tot)).max(count as u64));
        let mut witnesses: HashMap<Feature, usize> = HashMap::new();
        let mut order: Vec<usize> = (0..pool.len()).collect();
        order.sort_by_key(|&index| pool[index].whole.moves);
        let mut chosen: Vec<usize> = Vec::new();
        for wanted in 1..=WITNESSES {
            for &index in &order {
                let features = &pool[index].features;
                let is_new =
                    |feature: &Feature| witnesses.get(feature).is_none_or(|&seen| seen < wanted);
                if features.iter().any(is_new) && !chosen.contains(&index) {
                    features
                        .iter()
                        .for_each(|&feature| *witnesses.entry(feature).or_default() += 1);
                    chosen.push(index);
                }
            }
        }
        // A third of the games are left as they were drawn, for what nobody thought of.
        chosen.truncate(count - count / 3);
        let others: Vec<usize> = (0..pool.len())
            .filter(|index| !chosen.contains(index))
            .take(count - chosen.len())
            .collect();
        chosen.extend(others);
        chosen.sort_by_key(|&index| pool[index].whole.moves);
        chosen
            .into_iter()
            .map(|index| Case { num: 1, keys: std::mem::take(&mut pool[index].keys) })
            .collect()
    }

    /// A few games whose first round is so short that any program must finish it.
    pub fn probes(&self) -> Vec<Case> {
        let mut pool: Vec<Candidate> = self.pool((KEYS_DEALT / (8 * self.tot)).max(20));
        pool.retain(|game| {
            !game.features.iter().any(|feature| matches!(feature, Feature::Brush(_)))
        });
        pool.sort_by_key(|game| (game.first_round.moves, game.whole.moves));
        let is_early_capture =
            |game: &&Candidate| game.whole.transfers == 0 && game.whole.moves > 0;
        let captures = pool.iter().filter(is_early_capture).take(2);
        let transfers = pool.iter().filter(|game| game.whole.transfers > 0).take(2);
        let roots = pool.iter().take(1);
        captures
            .chain(transfers)
            .chain(roots)
            .map(|game| Case { num: 20, keys: game.keys.clone() })
            .collect()
    }

    fn pool(&self, size: u64) -> Vec<Candidate> {
        let mut dice: Dice = Dice::new(self.seed);
        let mut seen: HashSet<Both<Vec<Key>>> = HashSet::new();
        let pairs =
            (0..size).map(|_| self.draw_pair(&mut dice)).filter(|keys| seen.insert(keys.clone()));
        pairs.map(|keys| self.candidate(keys)).collect()
    }

    /// Two trees from one set of keys. A small set makes captures, and a large one long games.
    fn draw_pair(&self, dice: &mut Dice) -> Both<Vec<Key>> {
        let tot: usize = self.tot as usize;
        let sizes: [u64; 5] =
            [self.tot + 1, self.tot * 3 / 2, 2 * self.tot, 3 * self.tot, 6 * self.tot];
        let size: u64 = sizes[dice.below(5) as usize].min(self.range);
        let mut set: Vec<Key> =
            if dice.below(4) == 0 && size >= 2 { vec![1, self.range as Key] } else { Vec::new() };
        while (set.len() as u64) < size {
            let key: Key = 1 + dice.below(self.range) as Key;
            if !set.contains(&key) {
                set.push(key);
            }
        }
        let are_disjoint: bool = set.len() >= 2 * tot && dice.below(4) == 0;
        shuffle(&mut set, dice);
        let mut keys: Both<Vec<Key>> = Both { tom: set[..tot].to_vec(), jerry: Vec::new() };
        if !are_disjoint {
            shuffle(&mut set, dice);
        }
        keys.jerry = set[set.len() - tot..].to_vec();
        for player in Player::BOTH {
            match dice.below(12) {
                0 => keys[player].sort_unstable(),
                1 => keys[player].sort_unstable_by(|a, b| b.cmp(a)),
                _ => {}
            }
        }
        keys
    }

    fn candidate(&self, keys: Both<Vec<Key>>) -> Candidate {
        let mut game = Candidate {
            keys,
            features: HashSet::new(),
            first_round: Tally::default(),
            whole: Tally::default(),
        };
        for player in Player::BOTH {
            let edges = [(1, false), (self.range as Key, true)]
                .into_iter()
                .filter(|edge| game.keys[player].contains(&edge.0));
            game.features.extend(edges.map(|edge| Feature::EdgeKey(player, edge.1)));
        }
        let mut trees: Both<Tree> =
            Both::from_fn(|player| game.keys[player].iter().copied().collect());
        let rules: Rules =
            Rules { max_rounds: self.tot, capture: Capture::Move, ..Rules::default() };
        let Ok(mut stepper) = Game::new(rules, &trees) else { return game };
        let mut mover: Option<Player> = None;
        while stepper.outcome().is_none() {
            let (before, event) = (stepper.positions(), stepper.step(&mut trees));
            self.note(&mut game, event, before, stepper.tally(), &trees, &mut mover);
        }
        Candidate { whole: stepper.tally(), ..game }
    }

    fn note(
        &self,
        game: &mut Candidate,
        event: Event,
        before: Both<Key>,
        tally: Tally,
        trees: &Both<Tree>,
        mover: &mut Option<Player>,
    ) {
        let is_first: bool = tally.rounds == 1;
        let feature: Feature = match event {
            Event::Moved { player, from, side, reason, .. } => {
                *mover = Some(player);
                let (is_fork, is_above_other) =
                    (reason != Reason::OnlyChild, from > before[player.other()]);
                Feature::Move { player, side, is_fork, is_above_other, is_first }
            }
            Event::Waited { player, .. } => Feature::Wait(player),
            Event::Caught { key } => {
                if let (Some(Player::Jerry), Some(node)) = (*mover, trees.tom.find(key)) {
                    game.features
                        .insert(Feature::Brush(trees.tom.children(node).iter().flatten().count()));
                }
                let path: Vec<NodeId> = trees.jerry.path(key).collect();
                let place = path
                    .iter()
                    .rev()
                    .nth(1)
                    .map(|&parent| Side::right_if(key > trees.jerry.key(parent)));
                let form: Form =
                    path.last().map_or(Form::Simple([false; 2]), |&node| form(&trees.jerry, node));
                Feature::Capture {
                    after: mover.filter(|_| matches!(form, Form::Simple(_))),
                    place,
                    form,
                    is_first: is_first || matches!(form, Form::Fork(_)),
                }
            }
            Event::Transferred { transfer, .. } => {
                Feature::Transfer { transfer, empties_jerry: trees.jerry.is_empty(), is_first }
            }
            _ => return,
        };
        // A fork is deleted in many ways, and a late capture may lie beyond the program's limit.
        if !matches!(feature, Feature::Capture { form: Form::Fork(_), .. }) || is_first {
            game.features.insert(feature);
        }
        if let Event::Caught { .. } | Event::Transferred { .. } = event {
            game.first_round = if is_first { tally } else { game.first_round };
            for count in [Count::Rounds, Count::Pairs, Count::Moves] {
                let (value, is_capture) = (tally.of(count), matches!(event, Event::Caught { .. }));
                if self.limits.iter().any(|limit| limit.abs_diff(value) <= 1) {
                    game.features.insert(Feature::AtCount { count, value, is_capture });
                }
            }
        }
    }
}

fn form(tree: &Tree, node: NodeId) -> Form {
    let heir = |side: Side| -> Option<(bool, bool)> {
        let way = std::iter::successors(tree.child(node, side), |&below| {
            tree.child(below, side.opposite())
        });
        let heir: NodeId = way.last()?;
        Some((tree.child(node, side) == Some(heir), tree.child(heir, side).is_some()))
    };
    match Side::BOTH.map(heir) {
        [Some(left), Some(right)] => Form::Fork([left, right]),
        heirs => Form::Simple(heirs.map(|heir| heir.is_some())),
    }
}

pub fn shuffle(keys: &mut [Key], dice: &mut Dice) {
    for last in (1..keys.len()).rev() {
        keys.swap(last, dice.below(last as u64 + 1) as usize);
    }
}
