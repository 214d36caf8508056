//! What a built hand-in prints between one read and the next, with the runtime's marks taken out.

use std::ops::Range;

use super::fault::RunError;

/// Starts a mark. Its first byte also ends one.
pub(super) const MARK: &[u8] = b"\x1e\x1f";

/// How the program is reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadKind {
    Number,
    Word,
    Character,
    Line,
}

/// Why the output has stopped.
#[derive(Clone, Debug, PartialEq)]
pub enum Pause {
    /// `site` stands for the place in the program. `draws` counts the calls of `rand` so far.
    Reading {
        kind: ReadKind,
        site: u64,
        draws: u64,
    },
    Exited {
        status: i32,
        unfreed: i64,
    },
    Failed(RunError),
}

/// A number that one of the program's `printf`s filled in.
#[derive(Clone, Debug)]
pub struct Number {
    pub value: i64,
    /// Stands for the `printf`, and for which of its arguments this was.
    pub slot: u64,
    pub span: Range<usize>,
    /// It was an integer argument, and not some digits in a string.
    pub is_computed: bool,
}

#[derive(Clone, Debug)]
pub struct Screen {
    pub text: String,
    pub numbers: Vec<Number>,
    pub pause: Pause,
}

impl Screen {
    pub fn new(output: &[u8], pause: Pause) -> Screen {
        let mut screen = Screen { text: String::new(), numbers: Vec::new(), pause };
        let (mut rest, mut slot): (&[u8], Option<(u64, bool)>) = (output, None);
        let mut cleaner: EscapeCodes = EscapeCodes::default();
        while !rest.is_empty() {
            let (text, mark) =
                rest.split_at(memchr::memmem::find(rest, MARK).unwrap_or(rest.len()));
            let start: usize = screen.text.len();
            match str::from_utf8(text) {
                Ok(text) => screen.text.extend(text.chars().filter(|&c| cleaner.keeps(c))),
                // Latin-1, whose bytes are the first characters of Unicode.
                Err(_) => screen
                    .text
                    .extend(text.iter().map(|&b| char::from(b)).filter(|&c| cleaner.keeps(c))),
            }
            slot.into_iter().for_each(|(slot, is_computed)| screen.note(start, slot, is_computed));
            let (letter, value, after) = split_mark(mark).unwrap_or((0, "", &[]));
            slot =
                value.parse().ok().filter(|_| b"NS".contains(&letter)).map(|s| (s, letter == b'N'));
            rest = after;
        }
        screen
    }

    /// Notes the numbers in the text from `start` on.
    fn note(&mut self, mut start: usize, slot: u64, is_computed: bool) {
        while let Some(offset) = self.text[start..].find(|c: char| c.is_ascii_digit()) {
            let first: usize = start + offset;
            let is_negative: bool = is_computed && self.text[start..first].ends_with('-');
            start = first + self.text[first..].bytes().take_while(u8::is_ascii_digit).count();
            let span: Range<usize> = first - usize::from(is_negative)..start;
            if let Ok(value) = self.text[span.clone()].parse() {
                self.numbers.push(Number { value, slot, span, is_computed });
            }
        }
    }
}

/// The letter and the text of the mark that `bytes` starts with, and what follows the mark.
pub(super) fn split_mark(bytes: &[u8]) -> Option<(u8, &str, &[u8])> {
    let (&letter, rest) = bytes.strip_prefix(MARK)?.split_first()?;
    let end: usize = memchr::memchr(MARK[0], rest)?;
    Some((letter, str::from_utf8(&rest[..end]).unwrap_or_default(), &rest[end + 1..]))
}

/// Text without the codes that colour a terminal or clear it.
pub fn without_escape_codes(text: &str) -> String {
    let mut cleaner: EscapeCodes = EscapeCodes::default();
    text.chars().filter(|&c| cleaner.keeps(c)).collect()
}

/// How far into an escape code the text is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum EscapeCodes {
    #[default]
    Outside,
    AfterEscape,
    AfterBracket,
}

impl EscapeCodes {
    fn keeps(&mut self, c: char) -> bool {
        let was_outside: bool = *self == EscapeCodes::Outside;
        *self = match (*self, c) {
            (_, '\x1b') => EscapeCodes::AfterEscape,
            (EscapeCodes::AfterEscape, '[' | '(') => EscapeCodes::AfterBracket,
            (EscapeCodes::AfterBracket, ' '..='?') => EscapeCodes::AfterBracket,
            _ => EscapeCodes::Outside,
        };
        was_outside && !matches!(c, '\x1b' | '\r' | '\x07')
    }
}
