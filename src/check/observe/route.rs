//! What to type into one program, to fill its trees, print them and play.

use std::collections::BTreeMap;

use super::transcript::{Parameter, Transcript};
use crate::game::{Both, Player};
use crate::tree::Key;

/// How a question is answered every time that it comes up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Key,
    /// A key, or this sentinel once a tree is full.
    KeyUntil(String),
    /// A whole tree's keys on one line.
    KeyLine,
    /// The yes and the no to "Another key?"
    More(String, String),
    /// The limits that it reads here, one after another.
    Numbers(Vec<Parameter>),
    Always(String),
}

/// By the site in the program that asks. A site with no role is a menu.
pub type Roles = BTreeMap<u64, Role>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// These are the keys to type from now on.
    Deal(Vec<Key>),
    /// A line for the question that this site asks.
    Answer {
        line: String,
        site: u64,
        question: String,
    },
    /// Types a line, or this many keys, whatever is asked.
    Type(String),
    Keys(usize),
}

impl Step {
    pub fn is_asked_at(&self, wanted: u64) -> bool {
        matches!(self, Step::Answer { site, .. } if *site == wanted)
    }
}

/// How keys get into the trees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Entry {
    #[default]
    TreeByTree,
    InTurn,
    /// Only by its random fill.
    Dice,
}

/// A part is empty where the part before it does its work too.
#[derive(Clone, Debug, Default)]
pub struct Route {
    pub roles: Roles,
    /// A number that it asks for may be another limit than the one that it is given.
    pub has_guessed_limit: bool,
    pub entry: Entry,
    pub is_jerry_first: bool,
    pub fill: Vec<Step>,
    pub print_before: Vec<Step>,
    pub play: Vec<Step>,
    pub print_after: Vec<Step>,
    pub quit: Vec<Step>,
    /// How to fill the trees anew after a game.
    pub refill: Option<Vec<Step>>,
}

impl Route {
    /// The players, in the order in which their trees are filled.
    pub fn players(&self) -> [Player; 2] {
        if self.is_jerry_first { [Player::Jerry, Player::Tom] } else { Player::BOTH }
    }

    pub fn visits(&self, site: u64) -> bool {
        let parts = [&self.fill, &self.print_before, &self.play, &self.print_after, &self.quit];
        self.roles.contains_key(&site)
            || parts.into_iter().flatten().any(|step| step.is_asked_at(site))
    }

    /// Whether it takes as many keys as it is given, or is typed into whatever it asks.
    pub fn is_open_ended(&self) -> bool {
        let is_open =
            |role: &Role| matches!(role, Role::KeyUntil(_) | Role::More(..) | Role::KeyLine);
        self.roles.is_empty() || self.roles.values().any(is_open) || self.fill.len() >= 8
    }

    /// What shows the trees as they were filled.
    pub fn first_print(&self) -> &[Step] {
        if self.print_before.is_empty() { &self.play } else { &self.print_before }
    }

    /// How the question at which this run stands is answered, if it is no menu.
    pub fn role_at(&self, run: &Transcript) -> Option<&Role> {
        self.roles.get(&run.waiting()?.0)
    }

    pub fn wants_key(&self, run: &Transcript) -> bool {
        self.role_at(run) == Some(&Role::Key)
    }

    pub fn deal(&self, keys: &Both<Vec<Key>>) -> Step {
        let [first, second] = self.players().map(|player| &keys[player]);
        Step::Deal(match self.entry {
            Entry::TreeByTree => [first.as_slice(), second].concat(),
            Entry::InTurn => first.iter().zip(second).flat_map(|(a, b)| [*a, *b]).collect(),
            Entry::Dice => Vec::new(),
        })
    }

    /// One whole game, starting with `fill`.
    pub fn game(&self, keys: &Both<Vec<Key>>, fill: &[Step]) -> Vec<Step> {
        [&[self.deal(keys)], fill, &self.print_before, &self.play, &self.print_after].concat()
    }
}
