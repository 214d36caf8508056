//! The words for the program's values. Parsing, completion, text and JSON all read them here.

use std::fmt::{self, Display};

use super::{Setting, Who};
use crate::game::{Capture, Count, Duplicate, Ending, Last, Player, Restart, Roots, Tie, Wait};
use crate::lab::complexity::{Build, Operation};
use crate::lab::find::{Condition, Fact};
use crate::tree::{Heir, Order, Shape, Side};

pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &'static [(&'static str, Self)];
    /// Accepted, but never offered or printed.
    const ALIASES: &'static [(&'static str, Self)] = &[];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|entry| entry.1 == self).map_or("", |entry| entry.0)
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|entry| entry.1)
    }

    fn named(word: &str) -> Option<Self> {
        let mut entries = Self::NAMES.iter().chain(Self::ALIASES);
        entries.find(|entry| entry.0.eq_ignore_ascii_case(word)).map(|entry| entry.1)
    }
}

macro_rules! names {
    ($type:ty { $($name:literal => $value:expr),+ } $(also { $($alias:literal => $same:expr),+ })?) => {
        impl Named for $type {
            const NAMES: &'static [(&'static str, Self)] = &[$(($name, $value)),+];
            $(const ALIASES: &'static [(&'static str, Self)] = &[$(($alias, $same)),+];)?
        }
    };
}

names!(Player { "tom" => Self::Tom, "jerry" => Self::Jerry });
names!(Who { "tom" => Self::One(Player::Tom), "jerry" => Self::One(Player::Jerry), "all" => Self::All });
names!(Side { "left" => Self::Left, "right" => Self::Right });
names!(Shape { "random" => Self::Random, "balanced" => Self::Balanced });
names!(Capture { "move" => Self::Move, "pair" => Self::Pair });
names!(Duplicate { "drop" => Self::Drop, "keep" => Self::Keep });
names!(Tie { "left" => Self::Left, "right" => Self::Right, "stay" => Self::Stay });
names!(Wait { "free" => Self::Free, "counted" => Self::Counted, "always" => Self::Always });
names!(Roots { "round" => Self::Round, "nothing" => Self::Nothing, "move" => Self::Move });
names!(Restart { "free" => Self::Free, "counted" => Self::Counted });
names!(Last { "all" => Self::All, "capture" => Self::Capture, "nothing" => Self::Nothing });
names!(Heir { "successor" => Self::Successor, "predecessor" => Self::Predecessor });
names!(Build { "balanced" => Self::Balanced, "random" => Self::Random, "chain" => Self::Chain });
names!(Order {
    "in" => Self::In, "pre" => Self::Pre, "post" => Self::Post, "level" => Self::Level
} also {
    "inorder" => Self::In, "preorder" => Self::Pre, "postorder" => Self::Post,
    "levelorder" => Self::Level, "in-order" => Self::In, "pre-order" => Self::Pre,
    "post-order" => Self::Post, "level-order" => Self::Level
});
names!(Ending {
    "caught" => Self::Caught, "jerry-empty" => Self::JerryEmpty, "round-limit" => Self::RoundLimit,
    "move-limit" => Self::MoveLimit, "transfer-limit" => Self::TransferLimit
});
names!(Count {
    "rounds" => Self::Rounds, "moves" => Self::Moves, "pairs" => Self::Pairs,
    "transfers" => Self::Transfers
});
names!(Operation {
    "fill" => Self::Fill, "search" => Self::Search, "insert" => Self::Insert,
    "delete" => Self::Delete, "print" => Self::Print, "play" => Self::Play
});
names!(Setting {
    "TOT" => Self::Tot, "RANGE" => Self::Range, "NUM" => Self::Num, "SEED" => Self::Seed,
    "MOVES" => Self::Moves, "PAIRS" => Self::Pairs, "TRANSFERS" => Self::Transfers,
    "CAPTURE" => Self::Capture, "DUPLICATE" => Self::Duplicate, "DELETE" => Self::Delete,
    "TIE" => Self::Tie, "WAIT" => Self::Wait, "ROOTS" => Self::Roots, "RESTART" => Self::Restart,
    "LAST" => Self::Last
});

/// The name as it stands in a sentence.
impl Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.title())
    }
}

/// As it is typed.
impl Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fact::Winner(player) => write!(f, "winner {}", player.name()),
            Fact::Ending(ending) => write!(f, "ending {}", ending.name()),
            Fact::Count(count, number) => write!(f, "{} {number}", count.name()),
        }
    }
}

/// As it is typed.
impl Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Condition::Fact(fact) => fact.fmt(f),
            Condition::Duplicate => f.write_str("duplicate"),
            Condition::Fork => f.write_str("fork"),
        }
    }
}
