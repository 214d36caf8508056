//! Everything that a command can change, and the record that takes a change back.

use std::mem::{self, size_of};

use crate::dice::Dice;
use crate::game::{Both, Game, Player};
use crate::settings::Settings;
use crate::tree::{Revision, Tree};

#[derive(Debug)]
pub struct State {
    pub trees: Both<Tree>,
    pub settings: Settings,
    pub stream: Stream,
    pub games: Games,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream {
    pub seed: u64,
    pub dice: Dice,
}

impl Stream {
    pub fn new(seed: u64) -> Stream {
        Stream { seed, dice: Dice::new(seed) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Games {
    pub under_way: Option<Game>,
    pub finished: Option<Game>,
    /// The trees are still as the finished game left them.
    pub just_finished: bool,
}

/// The other version of each part of the state that a command touched.
#[derive(Debug, Default)]
pub struct Change {
    trees: Both<Option<Revision>>,
    settings: Option<Box<Settings>>,
    stream: Option<Box<Stream>>,
    games: Option<Box<Games>>,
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
    }

    /// Makes this and the change that followed it into one.
    pub fn absorb(&mut self, later: Change) {
        self.add_revision(Player::Tom, later.trees.tom);
        self.add_revision(Player::Jerry, later.trees.jerry);
        self.settings = self.settings.take().or(later.settings);
        self.stream = self.stream.take().or(later.stream);
        self.games = self.games.take().or(later.games);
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

/// Each of these notes in a `Change` what it replaces.
impl State {
    pub fn new(seed: u64) -> State {
        let (trees, settings, games) = Default::default();
        State { trees, settings, stream: Stream::new(seed), games }
    }

    pub fn edit_trees<T>(
        &mut self,
        change: &mut Change,
        edit: impl FnOnce(&mut Both<Tree>) -> T,
    ) -> T {
        self.forget_board(change);
        Player::BOTH.into_iter().for_each(|player| self.trees[player].start_recording());
        let result = edit(&mut self.trees);
        for player in Player::BOTH {
            change.add_revision(player, self.trees[player].stop_recording());
        }
        result
    }

    /// Edits the trees to see what happens, and puts them back.
    pub fn trial<T>(&mut self, edit: impl FnOnce(&mut Both<Tree>) -> T) -> T {
        let mut change = Change::default();
        let result = self.edit_trees(&mut change, edit);
        change.swap(self);
        result
    }

    pub fn replace_tree(&mut self, change: &mut Change, player: Player, tree: Tree) {
        self.forget_board(change);
        let old = mem::replace(&mut self.trees[player], tree);
        change.add_revision(player, Some(Revision::whole(old)));
    }

    pub fn replace_settings(&mut self, change: &mut Change, settings: Settings) {
        change.settings.get_or_insert(Box::new(mem::replace(&mut self.settings, settings)));
    }

    pub fn reseed(&mut self, change: &mut Change, seed: u64) {
        change.stream.get_or_insert(Box::new(mem::replace(&mut self.stream, Stream::new(seed))));
    }

    pub fn replace_games(&mut self, change: &mut Change, games: Games) {
        change.games.get_or_insert(Box::new(mem::replace(&mut self.games, games)));
    }

    fn forget_board(&mut self, change: &mut Change) {
        if self.games.just_finished {
            self.replace_games(change, Games { just_finished: false, ..self.games });
        }
    }
}
