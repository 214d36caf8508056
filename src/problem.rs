//! Why a command failed, and how to put it right.

use std::io;

use crate::check::CheckError;
use crate::game::Player;
use crate::halt::Halt;
use crate::lab::find::{Condition, Fact};
use crate::lang::{Mistake, Named, Unreadable};
use crate::locale::{Language, Message};
use crate::report::Sample;
use crate::tree::Key;
use crate::wording::{Counted, Grouped, cause, listing};

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Syntax(Mistake),
    #[error(transparent)]
    Halted(#[from] Halt),
    #[error("cannot write the output: {}", cause(.0))]
    Output(#[from] io::Error),

    #[error("{0}'s tree is empty")]
    EmptyTree(Player),
    #[error("a game is under way, so the {0} cannot change")]
    GameUnderWay(&'static str),
    #[error("TOT is {} and RANGE is {}, but distinct keys need TOT <= RANGE", Grouped(*tot), Grouped(*range))]
    RangeTooSmall { tot: u64, range: u64 },
    #[error("the two trees would hold {} keys, and the limit is {}", Grouped(*keys), Grouped(*limit))]
    TooManyKeys { keys: u64, limit: u64 },
    #[error("one simulated game visited more than {} keys, which is the limit", Grouped(*.0))]
    GameTooLong(u64),
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("no such game in {} of random trees with TOT {tot} and RANGE {range}", Counted(*tries, "pair"))]
    NotFound { tries: u64, tot: u64, range: u64, met: Vec<(Condition, u64)> },

    #[error("{key} is outside 1..{range}")]
    KeyOutsideRange { key: Key, range: u64 },
    #[error("{0} has been given already, and the keys must be distinct")]
    KeyRepeated(Key),
    #[error("that is {}, but {player} needs only {} more", Counted(*given, "key"), Grouped(*needed))]
    SurplusKeys { player: Player, given: u64, needed: u64 },
    #[error("the input ended while {player} still needed {}", Counted(*needed, "key"))]
    KeysMissing { player: Player, needed: u64 },

    #[error("there is nothing to {what}{}", if *in_script { " in this script" } else { "" })]
    NothingTo { what: &'static str, in_script: bool },
    #[error("no game has finished yet")]
    NoResult,
    #[error("the game is still under way, so it has no result")]
    NoResultYet,
    #[error("expected {expected}, but the game had {actual}")]
    ResultDiffers { expected: Fact, actual: Fact },
    #[error("expected {player}'s keys to be {expected}, but they are {actual}")]
    KeysDiffer { player: Player, expected: Sample, actual: Sample, position: u64 },

    #[error("cannot read {name}: {why}")]
    Unreadable { name: String, why: Unreadable },
    #[error("this file was saved in format {0}, which is newer than this tj")]
    NewerFormat(u64),
    #[error("scripts are loaded more than {0} deep")]
    LoadTooDeep(usize),
    #[error("{0} exists already")]
    FileExists(String),
    #[error("{0} exists already, and holds something else")]
    OtherCases(String),
    #[error("cannot write {name}: {}", cause(why))]
    Unwritable { name: String, why: io::Error },
    #[error("the name must end in .svg or .dot")]
    UnknownPicture,
    #[error("the menu needs plain text and a keyboard or standard input")]
    NoMenu,
    #[error("{}", Language::ENGLISH.text(.0.clone()))]
    Said(Message, Option<Message>),
}

impl From<CheckError> for Problem {
    fn from(error: CheckError) -> Problem {
        match error {
            CheckError::Halted(halt) => Problem::Halted(halt),
            CheckError::Failed { why, help } => Problem::Said(why, help),
        }
    }
}

impl From<Mistake> for Problem {
    fn from(mistake: Mistake) -> Problem {
        if let Mistake::Halted(halt) = mistake {
            Problem::Halted(halt)
        } else {
            Problem::Syntax(mistake)
        }
    }
}

impl Problem {
    pub fn help(&self) -> Option<String> {
        Some(match self {
            Problem::Syntax(mistake) => return mistake.help(),
            Problem::EmptyTree(player) => {
                format!("fill it with `fill {0} random` or `fill {0} 5 2 8`", player.name())
            }
            Problem::GameUnderWay(_) => {
                "`play` finishes it, `rewind` goes back to before it, and `clear all` abandons it"
                    .into()
            }
            Problem::RangeTooSmall { tot, range } => {
                format!("`set RANGE {tot}` or more, or `set TOT {range}` or less")
            }
            Problem::TooManyKeys { .. } => "use fewer keys; `simulate` takes any TOT".into(),
            Problem::GameTooLong(_) => "lower NUM".into(),
            Problem::Threads(_) => "ask for fewer with --threads".into(),
            Problem::NotFound { met, .. } => {
                let counts =
                    met.iter().map(|(what, count)| format!("{} had `{what}`", Grouped(*count)));
                format!(
                    "of those, {}; ask for less, or change TOT, RANGE or NUM",
                    listing(counts, "and")
                )
            }
            Problem::KeyOutsideRange { .. }
            | Problem::KeyRepeated(_)
            | Problem::SurplusKeys { .. } => "no key of that line was taken".into(),
            Problem::KeysMissing { player, .. } => {
                format!(
                    "give TOT keys on the next lines, or any number as `fill {} 5 2 8`",
                    player.name()
                )
            }
            Problem::NothingTo { in_script: true, .. } => {
                "a loaded script cannot reach back past its own start".into()
            }
            Problem::NoResult | Problem::NoResultYet => "`play` plays one to its end".into(),
            Problem::KeysDiffer { position, .. } => {
                format!("they first differ at position {}", Grouped(*position))
            }
            Problem::Unreadable { why: Unreadable::Binary | Unreadable::Nul, .. } => {
                "a script is plain text: save it as UTF-8".into()
            }
            Problem::NewerFormat(_) => "install a later release".into(),
            Problem::LoadTooDeep(_) => "does a script load itself?".into(),
            Problem::FileExists(_) => "add `force` to replace it".into(),
            Problem::OtherCases(_) => "add --force to replace such files".into(),
            Problem::UnknownPicture => "for example, `export chase.svg`".into(),
            Problem::NoMenu => "run `tj --menu`, without --json".into(),
            Problem::Said(_, help) => Language::ENGLISH.text(help.clone()?),
            _ => return None,
        })
    }

    /// Whether the caret belongs under the command's arguments, not its name.
    pub fn blames_arguments(&self) -> bool {
        use Problem::*;
        matches!(
            self,
            TooManyKeys { .. }
                | NotFound { .. }
                | ResultDiffers { .. }
                | KeysDiffer { .. }
                | Unreadable { .. }
                | LoadTooDeep(_)
                | FileExists(_)
                | Unwritable { .. }
                | UnknownPicture
        )
    }

    pub fn is_interrupt(&self) -> bool {
        matches!(self, Problem::Halted(Halt::Interrupted))
    }
}
