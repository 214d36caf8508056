//! What can be wrong with a command's text, and how to put it right.

use std::ops::RangeInclusive;

use super::arguments::Expected;
use super::number::{Flaw, Wide};
use super::{MAX_KEYS, Spec, suggest};
use crate::halt::Halt;
use crate::wording::{Grouped, abridged, listing};

#[derive(Debug, thiserror::Error)]
pub enum Mistake {
    #[error("unknown command `{0}`")]
    UnknownCommand(String),
    #[error("{}", unexpected(found.as_deref(), expected))]
    Unexpected { found: Option<String>, expected: Vec<Expected>, command: Option<&'static Spec> },
    #[error("this quote is never closed")]
    UnclosedQuote,
    #[error("this `[` is never closed")]
    UnclosedBracket,
    #[error("`{0}` {1}")]
    BadNumber(String, Flaw),
    #[error("{what} must be from {} to {}, not {found}", Grouped(*allowed.start()), Grouped(*allowed.end()))]
    OutOfBounds { what: &'static str, allowed: RangeInclusive<Wide>, found: String },
    #[error("this list has more than {} keys, which is the limit", Grouped(MAX_KEYS))]
    TooManyKeys,
    #[error("at most {} values or conditions may be listed", Grouped(*.0))]
    TooManyValues(u64),
    #[error("this file name is too long")]
    NameTooLong,
    #[error(transparent)]
    Halted(Halt),
}

/// A mistake, and the slice of the line that holds it.
#[derive(Debug)]
pub struct SyntaxError<'a> {
    pub at: &'a str,
    pub mistake: Mistake,
}

fn unexpected(found: Option<&str>, expected: &[Expected]) -> String {
    let wanted = listing(expected.iter().map(Expected::to_string), "or");
    match found {
        None => format!("the command stops where it needs {wanted}"),
        Some(found) if expected.is_empty() => format!("`{found}` is more than the command takes"),
        Some(found) => format!("expected {wanted}, found `{found}`"),
    }
}

impl Mistake {
    pub(super) fn at(self, at: &str) -> SyntaxError<'_> {
        SyntaxError { at, mistake: self }
    }

    pub(super) fn bad_number(word: &str, flaw: Flaw) -> SyntaxError<'_> {
        Mistake::BadNumber(abridged(word), flaw).at(word)
    }

    pub fn help(&self) -> Option<String> {
        Some(match self {
            Mistake::UnknownCommand(word) => suggest::for_command(word),
            Mistake::Unexpected { found, expected, command } => {
                let words = expected.iter().filter_map(Expected::word);
                match found.as_deref().and_then(|found| suggest::nearest(found, words)) {
                    Some(word) => format!("did you mean `{word}`?"),
                    None => {
                        let usage = (*command)?.usage();
                        let has_file = usage.contains("FILE") && found.is_some();
                        let quotes = if has_file { " (quote a name that has spaces)" } else { "" };
                        format!("usage: {usage}{quotes}")
                    }
                }
            }
            Mistake::UnclosedQuote => "close it, or put it inside the other kind of quotes".into(),
            Mistake::UnclosedBracket => "end the list with `]`, on the same line".into(),
            Mistake::BadNumber(_, flaw) => flaw.help().into(),
            Mistake::TooManyKeys => "list fewer; `simulate` takes larger trees".into(),
            Mistake::TooManyValues(_) => "list fewer".into(),
            Mistake::OutOfBounds { .. } | Mistake::NameTooLong | Mistake::Halted(_) => return None,
        })
    }
}
