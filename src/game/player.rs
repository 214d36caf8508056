//! The two players.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Tom,
    Jerry,
}

impl Player {
    pub const BOTH: [Player; 2] = [Player::Tom, Player::Jerry];

    /// The name as it stands in a sentence, in any language.
    pub fn title(self) -> &'static str {
        match self {
            Player::Tom => "Tom",
            Player::Jerry => "Jerry",
        }
    }

    pub fn other(self) -> Player {
        match self {
            Player::Tom => Player::Jerry,
            Player::Jerry => Player::Tom,
        }
    }
}

/// The trees that a command is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    One(Player),
    All,
}

impl Who {
    /// Tom comes first.
    pub fn players(self) -> impl Iterator<Item = Player> {
        Player::BOTH.into_iter().filter(move |&player| self.includes(player))
    }

    pub fn includes(self, player: Player) -> bool {
        self == Who::All || self == Who::One(player)
    }
}

/// One of something for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Both<T> {
    pub tom: T,
    pub jerry: T,
}

impl<T> Both<T> {
    /// Makes Tom's first.
    pub fn from_fn(mut make: impl FnMut(Player) -> T) -> Self {
        Both { tom: make(Player::Tom), jerry: make(Player::Jerry) }
    }

    pub fn try_from_fn<E>(mut make: impl FnMut(Player) -> Result<T, E>) -> Result<Self, E> {
        Ok(Both { tom: make(Player::Tom)?, jerry: make(Player::Jerry)? })
    }
}

impl<T> Index<Player> for Both<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::Tom => &self.tom,
            Player::Jerry => &self.jerry,
        }
    }
}

impl<T> IndexMut<Player> for Both<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Tom => &mut self.tom,
            Player::Jerry => &mut self.jerry,
        }
    }
}
