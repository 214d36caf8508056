//! Where in a script an error stands.

use std::cell::Cell;

use crate::support::{Span, cut};

/// One line of a script.
#[derive(Debug, Default)]
pub struct Line {
    pub text: String,
    pub number: u64,
    /// The latest place asked for, in bytes and in characters. Counting goes on from there, so that
    /// many errors on one long line do not each count it from its start.
    counted: Cell<(usize, usize)>,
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

impl Line {
    pub fn new(text: String, number: u64) -> Line {
        Line { text, number, counted: Cell::default() }
    }

    pub fn place(&self, span: Span, script: Option<&str>) -> Place {
        const ROOM: usize = 72;
        let (before, word) = (&self.text[..span.start], span.of(&self.text));
        let column: usize = self.characters_before(span.start) + 1;
        let shown: String = cut(word, ROOM / 2);
        let after: &str = if shown == word { self.text[span.end..].trim_end() } else { "" };
        let room: usize = ROOM - shown.chars().count();
        let room_before: usize = room - after.chars().take(room / 3).count();
        let before: String = match before.char_indices().nth_back(room_before) {
            Some((at, first)) => format!("...{}", &before[at + first.len_utf8()..]),
            None => before.to_owned(),
        };
        let after: String = cut(after, room - room_before.min(column - 1));
        let script: Option<String> = script.map(str::to_owned);
        Place { script, line: self.number, column, excerpt: [before, shown, after] }
    }

    fn characters_before(&self, end: usize) -> usize {
        let (bytes, characters) =
            Some(self.counted.get()).filter(|known| known.0 <= end).unwrap_or((0, 0));
        self.counted.set((end, characters + self.text[bytes..end].chars().count()));
        self.counted.get().1
    }
}
