//! Pieces of text.

use std::fmt::Display;

/// A stretch of a line, in bytes from the line's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn of(self, line: &str) -> &str {
        &line[self.start..self.end]
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// The user's text, cut to a length that fits in a message.
pub fn abridged(text: &str) -> String {
    cut(text, 60)
}

pub fn cut(text: &str, characters: usize) -> String {
    match (text.len() > characters).then(|| text.char_indices().nth(characters)).flatten() {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// "3 5 2".
pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

/// A file's bytes as text: UTF-8, unless a byte-order mark says UTF-16. Scripts may have further
/// encodings, which `syntax/decode.rs` adds because a release promised them.
pub fn text_of(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
