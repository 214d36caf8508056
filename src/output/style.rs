//! Colour and glyphs for one output stream. No meaning rests on either.

use std::borrow::Cow;

use colored::Colorize;

use crate::game::Player;
use crate::locale::{Language, Piece, Value};

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub color: bool,
    pub ascii: bool,
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Faint,
    Strong,
    Error,
    Of(Player),
}

impl Style {
    pub fn paint(self, ink: Ink, text: &str) -> Cow<'_, str> {
        let painted = match ink {
            _ if !self.color || text.is_empty() => return Cow::Borrowed(text),
            Ink::Plain => return Cow::Borrowed(text),
            Ink::Faint => text.dimmed(),
            Ink::Strong => text.bold(),
            Ink::Error => text.red().bold(),
            Ink::Of(Player::Tom) => text.bright_blue().bold(),
            Ink::Of(Player::Jerry) => text.yellow().bold(),
        };
        Cow::Owned(painted.to_string())
    }

    /// Appends the value's words, with the names in their colours and outside text made safe.
    pub fn write(self, value: &Value, text: &mut String) {
        self.language.write(value, &mut |piece| match piece {
            Piece::Words(words) if self.ascii => {
                let twins =
                    [('→', "->"), ('₂', "2"), ('²', "^2"), ('Θ', "Theta"), ('·', "*"), ('≤', "<=")];
                text.push_str(
                    &twins
                        .iter()
                        .fold(words.to_owned(), |plain, (c, twin)| plain.replace(*c, twin)),
                )
            }
            Piece::Words(words) => text.push_str(words),
            Piece::Foreign(foreign) => text.push_str(&escaped(foreign)),
            Piece::Name(player) => text.push_str(&self.paint(Ink::Of(player), player.title())),
        });
    }

    pub fn say(self, value: impl Into<Value>) -> String {
        let mut text: String = String::new();
        self.write(&value.into(), &mut text);
        text
    }

    /// The same with no colour.
    pub fn plain(self, value: impl Into<Value>) -> String {
        Style { color: false, ..self }.say(value)
    }

    /// A bar that is `width` long when `fraction` is 1.
    pub fn bar(self, fraction: f64, width: usize) -> String {
        let length = ((fraction * width as f64).round() as usize).min(width);
        let bar = if self.ascii { "#" } else { "█" }.repeat(length);
        self.paint(Ink::Of(Player::Tom), &bar).into_owned()
    }
}

/// Would move the cursor, start an escape sequence, or reorder the text around it.
pub fn is_unsafe(c: char) -> bool {
    (c.is_control() && c != '\t') || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from outside, made safe to show on a terminal.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    Cow::Owned(safe)
}

/// A name that must stay within its line and its column.
pub fn escaped_name(name: &str) -> String {
    escaped(name).replace('\t', "\\t")
}

/// Breaks the lines that are too long between their words, and keeps each one's indent.
pub fn wrapped(text: &str, width: usize) -> String {
    let wrap = |line: &str| {
        let indent: &str = &line[..line.len() - line.trim_start().len()];
        let options = textwrap::Options::new(width).break_words(false).subsequent_indent(indent);
        textwrap::fill(line, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    };
    Vec::from_iter(text.split('\n').map(wrap)).join("\n")
}
