//! A problem together with where it stands in its script.

use nom::Offset;

use crate::problem::Problem;
use crate::wording::cut;

/// A problem, with its place once that is known.
#[derive(Debug)]
pub struct Failure {
    pub problem: Problem,
    pub place: Option<Place>,
    /// The `load` commands that led there, innermost first.
    pub loaded_from: Vec<Place>,
}

impl<P: Into<Problem>> From<P> for Box<Failure> {
    fn from(problem: P) -> Self {
        Box::new(Failure { problem: problem.into(), place: None, loaded_from: Vec::new() })
    }
}

/// Where a word stands, and as much of its line as is worth showing.
#[derive(Debug, PartialEq, Eq)]
pub struct Place {
    /// Absent for a line typed at the prompt.
    pub script: Option<String>,
    pub line: u64,
    pub column: usize,
    /// The text before the word, the word, and the text after it.
    pub excerpt: [String; 3],
}

impl Place {
    /// `word` must be a slice of `text`.
    pub fn new(script: Option<&str>, line: u64, text: &str, word: &str) -> Place {
        const ROOM: usize = 72;
        let (before, rest) = text.split_at(text.offset(word));
        let column = before.chars().count() + 1;
        let shown = cut(word, ROOM / 2);
        let after = if shown == word { rest[word.len()..].trim_end() } else { "" };
        let room = ROOM - shown.chars().count();
        let room_before = room - after.chars().take(room / 3).count();
        let before = match before.char_indices().nth_back(room_before) {
            Some((at, first)) => format!("...{}", &before[at + first.len_utf8()..]),
            None => before.to_owned(),
        };
        let after = cut(after, room - room_before.min(column - 1));
        Place { script: script.map(str::to_owned), line, column, excerpt: [before, shown, after] }
    }
}
