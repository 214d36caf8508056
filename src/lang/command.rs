//! What a command asks for, once it has been parsed.

use super::{Assignment, KeyList, Spec};
use crate::game::Player;
use crate::lab::find::{Condition, Fact};
use crate::tree::{Key, Order, Shape};

#[derive(Debug, PartialEq)]
pub enum Command {
    Fill(Who, Fill),
    Insert(Who, KeyList),
    Delete(Who, KeyList),
    Search(Who, Key),
    Clear(Who),
    Print(Who, Order),
    Draw(Who),
    Stats(Who),
    Play { trace: bool },
    Step(Stride),
    Rewind,
    Undo,
    Redo,
    Set(Option<Assignment>),
    Simulate { games: u64, over: Vec<Assignment> },
    Complexity,
    Find(Vec<Condition>),
    Expect(Expectation),
    Save { file: String, force: bool },
    Load { file: String },
    Export { file: String, force: bool },
    Echo(String),
    Help(Option<Topic>),
    Menu,
    Quit,
}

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

#[derive(Debug, PartialEq)]
pub enum Fill {
    Drawn(Shape),
    /// From the lines that follow.
    Manual,
    Listed(KeyList),
}

/// How far `step` goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Moves(u64),
    Round,
}

#[derive(Debug, PartialEq)]
pub enum Expectation {
    Result(Fact),
    Keys(Who, Order, KeyList),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Command(&'static Spec),
    Rules,
}
