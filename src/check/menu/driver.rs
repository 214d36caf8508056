//! All that it takes to play a chosen game on one program, and what is seen when it is played.

use super::claims::{self, Figure};
use super::dialogue::{Inputs, Step};
use super::listing::{Listing, Printer};
use super::prompt::Parameter;
use super::transcript::Transcript;
use crate::check::case::Case;
use crate::check::mark::{Actual, Evidence, Example};
use crate::check::reading::Reading;
use crate::game::{Both, Player};
use crate::tree::{Key, Order, Tree};

/// How the keys get into the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Hand,
    /// Through its random fill, by choosing what `rand` gives.
    Dice,
}

/// The order in which a program prints a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Traversal {
    Usual(Order),
    Descending,
}

impl Traversal {
    pub const IN_ORDER: Traversal = Traversal::Usual(Order::In);

    pub fn of(self, keys: &[Key]) -> Vec<Key> {
        let tree: Tree = keys.iter().copied().collect();
        match self {
            Traversal::Usual(order) => tree.keys(order).collect(),
            Traversal::Descending => {
                Vec::from_iter(tree.keys(Order::In)).into_iter().rev().collect()
            }
        }
    }
}

/// The steps of a whole run, in their order.
#[derive(Clone, Debug, Default)]
pub struct Route {
    pub fill: Vec<Step>,
    pub before: Vec<Step>,
    pub play: Vec<Step>,
    pub after: Vec<Step>,
    /// A choice that only tells the number of turns.
    pub count: Vec<Step>,
    pub quit: Vec<Step>,
}

impl Route {
    pub fn plan(&self) -> Vec<Step> {
        [&self.fill[..], &self.before, &self.play, &self.after, &self.count, &self.quit].concat()
    }

    /// The step from which the output may tell of the game.
    pub fn game_step(&self) -> usize {
        if self.play.is_empty() { self.fill.len() } else { self.fill.len() + self.before.len() + 1 }
    }

    /// The step from which the output may show the trees after the game.
    pub fn after_step(&self) -> usize {
        let played: usize = self.fill.len() + self.before.len() + self.play.len();
        if self.after.is_empty() { self.game_step() } else { played + 1 }
    }
}

#[derive(Clone, Debug)]
pub struct Driver {
    pub route: Route,
    pub entry: Entry,
    /// The program takes a key for each tree in turn.
    pub alternates: bool,
    /// Whose keys it takes first.
    pub first: Player,
    /// Both its questions and its headings say so.
    pub is_first_certain: bool,
    /// Its questions and its headings disagree about that.
    pub has_swapped_headings: bool,
    pub printer: Printer,
    pub traversal: Traversal,
    /// How many lists one print of both trees has. A print in several orders has more than two.
    pub lists: usize,
    /// Whose tree it prints first.
    pub printed_first: Player,
    /// The answers to its questions. `tot` and `range` are its own also if it does not ask.
    pub inputs: Inputs,
}

/// One game as the program showed it.
#[derive(Clone, Debug)]
pub struct Played {
    pub case: Case,
    /// The answer that it took for NUM, if it asked.
    pub asked_num: Option<u64>,
    pub transcript: Transcript,
    pub shows_start: bool,
    /// The last lists that it printed after the game.
    pub after: Vec<Vec<Key>>,
    pub winner: Option<Player>,
    pub figures: Vec<Figure>,
}

/// What `rand` must give for `key`, whether the program takes a remainder or scales.
pub fn draw_for(key: Key, range: u64) -> u32 {
    let (rank, range): (u64, u64) = (key as u64 - 1, range.max(1));
    let middle: u64 = (2 * rank + 1) * (1 << 30) / range;
    (middle / range * range + rank).min(i32::MAX as u64 - 1) as u32
}

impl Driver {
    pub fn inputs_for(&self, case: &Case) -> Inputs {
        let (first, second) = (&case.keys[self.first], &case.keys[self.first.other()]);
        let keys: Vec<Key> = match self.alternates {
            true => first.iter().zip(second).flat_map(|(one, other)| [*one, *other]).collect(),
            false => [&first[..], second].concat(),
        };
        let inputs = Inputs { tot: first.len() as u64, num: case.num, ..self.inputs.clone() };
        match self.entry {
            Entry::Hand => Inputs { keys, ..inputs },
            Entry::Dice => Inputs {
                draws: keys.iter().map(|&key| draw_for(key, inputs.range)).collect(),
                keys: Vec::new(),
                ..inputs
            },
        }
    }

    pub fn observe(&self, case: &Case, transcript: Transcript) -> Played {
        let listings: Vec<Listing> = self.printer.listings(&transcript.exchanges);
        let is_shown = |player: &Player| {
            let expected: Vec<Key> = self.traversal.of(&case.keys[*player]);
            listings.iter().any(|listing| listing.keys == expected)
        };
        let shows_start: bool = Player::BOTH.iter().all(is_shown);
        let ended: usize = self.route.plan().len() - self.route.quit.len() + 1;
        let until_quit = |step: usize| {
            let exchanges = transcript.since(step);
            &exchanges[..exchanges.len() - transcript.since(ended.max(step)).len()]
        };
        let later: Vec<Listing> = self.printer.listings(until_quit(self.route.after_step()));
        let mut after: Vec<Vec<Key>> =
            later.into_iter().rev().take(self.lists).map(|l| l.keys).rev().collect();
        if self.traversal != Traversal::IN_ORDER {
            after.iter_mut().for_each(|keys| keys.sort_unstable());
        }
        let told = until_quit(self.route.game_step());
        Played {
            case: case.clone(),
            asked_num: transcript.parameter(Parameter::Num),
            shows_start,
            after,
            winner: claims::winner(told),
            figures: claims::figures(told, &self.printer),
            transcript,
        }
    }

    /// The game of `played`, as evidence against what `reading` would give with this NUM.
    pub fn evidence(
        &self,
        played: &Played,
        reading: Reading,
        num: u64,
        turns: Option<i64>,
    ) -> Evidence {
        let mut keys: Both<Vec<Key>> = Both::default();
        match &played.after[played.after.len().saturating_sub(2)..] {
            [one, other] => {
                (keys[self.printed_first], keys[self.printed_first.other()]) =
                    (one.clone(), other.clone())
            }
            [only] => keys.tom = only.clone(),
            _ => {}
        }
        let actual = (!played.after.is_empty() && played.transcript.fault().is_none())
            .then_some(Actual { winner: played.winner, turns, keys });
        let example = Example {
            case: Case { num, ..played.case.clone() },
            reading,
            order: Order::In,
            actual,
        };
        Evidence { game: Some(example), ..played.transcript.evidence() }
    }
}

impl Played {
    /// Whether the program printed these trees after the game. An empty tree prints no list.
    pub fn shows(&self, trees: &Both<Vec<Key>>) -> bool {
        let tom: Option<usize> = self.after.iter().rposition(|keys| *keys == trees.tom);
        match (tom, trees.jerry.is_empty()) {
            (None, _) => false,
            (Some(index), true) => index + 1 == self.after.len() || self.after.len() > 2,
            (Some(index), false) => self
                .after
                .iter()
                .enumerate()
                .any(|(other, keys)| other != index && *keys == trees.jerry),
        }
    }

    pub fn shows_a_change(&self) -> bool {
        let sorted = |player: Player| Traversal::IN_ORDER.of(&self.case.keys[player]);
        !self.after.is_empty() && !self.shows(&Both::from_fn(sorted))
    }
}
