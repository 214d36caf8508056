//! What commands have to say, as data. The interpreter makes reports and `render` puts them in words.

use std::fmt::{self, Display};

use crate::game::{Both, Ending, Event, Game, Outcome, Player, Rules, Transfer};
use crate::lab::complexity::Row;
use crate::lab::{Deal, Odds};
use crate::lang::{Assignment, KeyList, Topic, Who};
use crate::tree::{Heir, Key, Measures, Order, Shape, Sketch, Tree};
use crate::wording::Grouped;

pub enum Report<'a> {
    Dealt {
        who: Who,
        trees: &'a Both<Tree>,
        shape: Shape,
        deal: Deal,
        seed: u64,
    },
    AskingForKeys {
        player: Player,
        deal: Deal,
    },
    Edited {
        player: Player,
        tree: &'a Tree,
        edit: &'a ListEdit<'a>,
    },
    Searched {
        who: Who,
        trees: &'a Both<Tree>,
        key: Key,
        outside: Option<u64>,
    },
    Cleared {
        who: Who,
        abandoned_game: bool,
    },
    Keys {
        who: Who,
        trees: &'a Both<Tree>,
        order: Order,
    },
    Drawing {
        who: Who,
        trees: &'a Both<Tree>,
        positions: Option<Both<Key>>,
    },
    Stats(Both<Option<Measures>>),

    Trees {
        when: When,
        trees: &'a Both<Tree>,
    },
    Event(Event),
    Round(&'a Round),
    RoundsLeftOut(u64),
    /// These rounds were the same as the one before them, and were counted without being played.
    Repeats {
        first: u64,
        last: u64,
    },
    Board {
        trees: &'a Both<Tree>,
        positions: Both<Key>,
    },
    Paused(&'a Game),
    Outcome(Outcome),

    Undone(&'a str),
    Redone(&'a str),
    /// The changes taken back, latest first.
    Rewound(&'a [String]),
    Assigned(Assignment),
    Settings(&'a [Assignment]),

    Simulated {
        run: &'a Run,
        seed: u64,
    },
    Swept {
        runs: &'a [(Assignment, Run)],
        seed: u64,
    },
    Complexity(&'a [Row]),
    Found {
        trees: &'a Both<Tree>,
        outcome: Outcome,
        tries: u64,
        seed: u64,
    },
    Held {
        claim: &'a str,
    },

    Saved {
        file: &'a str,
        from_game_start: bool,
    },
    Loaded {
        file: &'a str,
    },
    Exported {
        file: &'a str,
        rounds: u64,
    },
    Echo(&'a str),
    Help(Option<Topic>),
    /// A line of the menu's dialogue.
    Say(&'a str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    Before,
    /// Before the rest of a game that was under way.
    Resuming,
    After,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Fill,
    Insert,
    Delete,
}

/// What a list of keys did to one tree.
pub struct ListEdit<'a> {
    pub action: Action,
    /// Absent for keys that were asked for.
    pub keys: Option<&'a KeyList>,
    /// The keys that had no effect.
    pub skipped: Sample,
    pub outside: Sample,
    pub range: u64,
    /// The key that took the place of a single deleted one.
    pub heir: Option<(Heir, Key)>,
}

impl ListEdit<'_> {
    /// How many of the listed keys had an effect.
    pub fn changed(&self) -> u64 {
        self.keys.map_or(0, KeyList::count) - self.skipped.count
    }
}

/// The first few of any number of keys.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub count: u64,
    pub first: Vec<Key>,
}

impl Sample {
    const KEPT: usize = 10;

    pub fn push(&mut self, key: Key) {
        self.count += 1;
        if self.first.len() < Self::KEPT {
            self.first.push(key);
        }
    }
}

impl FromIterator<Key> for Sample {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        let mut sample = Sample::default();
        keys.into_iter().for_each(|key| sample.push(key));
        sample
    }
}

impl Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some((first, others)) = self.first.split_first() else { return f.write_str("[]") };
        write!(f, "{first}")?;
        others.iter().try_for_each(|key| write!(f, " {key}"))?;
        match self.count - self.first.len() as u64 {
            0 => Ok(()),
            more => write!(f, " and {} more", Grouped(more)),
        }
    }
}

/// A way down a tree, in constant memory.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    pub start: Sample,
    pub end: Key,
}

impl Trail {
    pub fn at(root: Key) -> Trail {
        Trail { start: Sample::from_iter([root]), end: root }
    }

    pub fn to(key: Key, tree: &Tree) -> Trail {
        let mut trail = Trail::default();
        tree.path(key).for_each(|node| trail.push(tree.key(node)));
        trail
    }

    pub fn push(&mut self, key: Key) {
        self.start.push(key);
        self.end = key;
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Close {
    Caught(Key),
    Transferred(Key, Transfer),
    CutShort(Ending),
}

impl Close {
    pub fn by(event: Event) -> Option<Close> {
        match event {
            Event::Caught { key } => Some(Close::Caught(key)),
            Event::Transferred { key, transfer } => Some(Close::Transferred(key, transfer)),
            Event::Ended(Outcome {
                ending: cut @ (Ending::MoveLimit | Ending::TransferLimit),
                ..
            }) => Some(Close::CutShort(cut)),
            _ => None,
        }
    }
}

pub struct Round {
    pub number: u64,
    pub trails: Both<Trail>,
    pub close: Close,
}

/// One simulation and what it was run on.
pub struct Run {
    pub deal: Deal,
    pub rules: Rules,
    pub odds: Odds,
}

/// What an exported picture shows.
pub enum Picture {
    Trees(Both<Sketch>),
    Game { panels: Vec<Panel>, outcome: Option<Outcome> },
}

/// A round as it ended, or as it stands. Jerry's tree still has the key that he is about to lose, and
/// Tom's has the one that he has just gained.
pub struct Panel {
    pub round: u64,
    pub sketches: Both<Sketch>,
    pub close: Option<Close>,
}
