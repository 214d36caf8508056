//! Everything that a command can change, and the record that takes a change back.

use std::collections::BTreeMap;
use std::mem::{self, size_of};

use super::settings::Settings;
use crate::game::{Both, Game, Player};
use crate::support::Dice;
use crate::tree::{Revision, Tree};

#[derive(Debug)]
pub struct State {
    pub trees: Both<Tree>,
    pub settings: Settings,
    pub stream: Stream,
    pub games: Games,
    /// The command that is running has started a game, so `rewind` will come back to before it.
    pub starts_game: bool,
    variables: BTreeMap<String, i64>,
    /// What the command that is running has replaced so far.
    pending: Change,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream {
    pub seed: u64,
    pub dice: Dice,
    /// How many trees have been drawn since the seed was set.
    pub drawn: u64,
}

impl Stream {
    pub fn new(seed: u64) -> Stream {
        Stream { seed, dice: Dice::new(seed), drawn: 0 }
    }

    /// The dice for one more tree.
    pub fn split(&mut self) -> Dice {
        self.drawn += 1;
        self.dice.split()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Games {
    pub under_way: Option<Game>,
    pub finished: Option<Game>,
    /// The trees are still as the finished game left them.
    pub just_finished: bool,
}

impl Games {
    /// The game that is under way, or that has left the trees as they are.
    pub fn current(&self) -> Option<Game> {
        self.under_way.or(self.finished.filter(|_| self.just_finished))
    }
}

/// The other version of each part of the state that a command touched. Swapping it with the state
/// undoes the command, and swapping once more redoes it.
#[derive(Debug, Default)]
pub struct Change {
    trees: Both<Option<Revision>>,
    settings: Option<Box<Settings>>,
    stream: Option<Box<Stream>>,
    games: Option<Box<Games>>,
    /// `None` stands for a variable that did not exist.
    variables: BTreeMap<String, Option<i64>>,
}

impl Change {
    /// Undoes the change, and becomes the record that redoes it.
    pub fn swap(&mut self, state: &mut State) {
        fn swap_part<T>(other: &mut Option<Box<T>>, current: &mut T) {
            if let Some(other) = other {
                mem::swap(&mut **other, current);
            }
        }
        for player in Player::BOTH {
            if let Some(revision) = &mut self.trees[player] {
                revision.swap(&mut state.trees[player]);
            }
        }
        swap_part(&mut self.settings, &mut state.settings);
        swap_part(&mut self.stream, &mut state.stream);
        swap_part(&mut self.games, &mut state.games);
        for (name, other) in &mut self.variables {
            *other = match *other {
                Some(value) => state.variables.insert(name.clone(), value),
                None => state.variables.remove(name),
            };
        }
    }

    pub fn is_empty(&self) -> bool {
        let has_trees: bool = self.trees.tom.is_some() || self.trees.jerry.is_some();
        !has_trees
            && self.settings.is_none()
            && self.stream.is_none()
            && self.games.is_none()
            && self.variables.is_empty()
    }

    /// Splits off what this change did to variables.
    pub fn take_variables(&mut self) -> Change {
        Change { variables: mem::take(&mut self.variables), ..Change::default() }
    }

    /// Makes this and the change that followed it into one.
    pub fn absorb(&mut self, later: Change) {
        self.add_revision(Player::Tom, later.trees.tom);
        self.add_revision(Player::Jerry, later.trees.jerry);
        self.settings = self.settings.take().or(later.settings);
        self.stream = self.stream.take().or(later.stream);
        self.games = self.games.take().or(later.games);
        for (name, value) in later.variables {
            self.variables.entry(name).or_insert(value);
        }
    }

    pub fn bytes(&self) -> usize {
        let revisions = [&self.trees.tom, &self.trees.jerry].into_iter().flatten();
        size_of::<State>() + revisions.map(Revision::bytes).sum::<usize>()
    }

    fn add_revision(&mut self, player: Player, later: Option<Revision>) {
        match (&mut self.trees[player], later) {
            (Some(earlier), Some(later)) => earlier.absorb(later),
            (slot @ None, later) => *slot = later,
            (Some(_), None) => {}
        }
    }
}

/// Each of these notes what it replaces, so that a command needs no code of its own to be undone.
impl State {
    pub fn new(seed: u64) -> State {
        let (trees, settings, games, variables, pending) = Default::default();
        State {
            trees,
            settings,
            stream: Stream::new(seed),
            games,
            starts_game: false,
            variables,
            pending,
        }
    }

    /// What has been replaced since the last call.
    pub(super) fn take_change(&mut self) -> Change {
        mem::take(&mut self.pending)
    }

    pub fn edit_tree<T>(&mut self, player: Player, edit: impl FnOnce(&mut Tree) -> T) -> T {
        self.forget_board();
        self.trees[player].start_recording();
        let result: T = edit(&mut self.trees[player]);
        self.pending.add_revision(player, self.trees[player].stop_recording());
        result
    }

    pub fn edit_trees<T>(&mut self, edit: impl FnOnce(&mut Both<Tree>) -> T) -> T {
        self.forget_board();
        Player::BOTH.into_iter().for_each(|player| self.trees[player].start_recording());
        let result: T = edit(&mut self.trees);
        for player in Player::BOTH {
            self.pending.add_revision(player, self.trees[player].stop_recording());
        }
        result
    }

    /// Edits the trees to see what happens, and puts them back.
    pub fn trial<T>(&mut self, edit: impl FnOnce(&mut Both<Tree>) -> T) -> T {
        let earlier: Change = self.take_change();
        let result: T = self.edit_trees(edit);
        mem::replace(&mut self.pending, earlier).swap(self);
        result
    }

    pub fn replace_tree(&mut self, player: Player, tree: Tree) {
        self.forget_board();
        let old: Tree = mem::replace(&mut self.trees[player], tree);
        self.pending.add_revision(player, Some(Revision::whole(old)));
    }

    pub fn replace_settings(&mut self, settings: Settings) {
        self.pending.settings.get_or_insert(Box::new(mem::replace(&mut self.settings, settings)));
    }

    pub fn replace_stream(&mut self, stream: Stream) {
        self.pending.stream.get_or_insert(Box::new(mem::replace(&mut self.stream, stream)));
    }

    pub fn replace_games(&mut self, games: Games) {
        self.pending.games.get_or_insert(Box::new(mem::replace(&mut self.games, games)));
    }

    /// Names are in small letters.
    pub fn variable(&self, name: &str) -> Option<i64> {
        self.variables.get(name).copied()
    }

    pub fn set_variable(&mut self, name: &str, value: i64) {
        let old: Option<i64> = self.variables.insert(name.to_owned(), value);
        self.pending.variables.entry(name.to_owned()).or_insert(old);
    }

    fn forget_board(&mut self) {
        if self.games.just_finished {
            self.replace_games(Games { just_finished: false, ..self.games });
        }
    }
}
