//! What a built hand-in prints between one read and the next, with the runtime's marks taken out.

use std::ops::Range;
use std::sync::Arc;

use super::fault::RunError;
use super::memory::{Block, Memory, addresses};

/// Starts a mark. Its first byte also ends one.
pub(super) const MARK: &[u8] = b"\x1e\x1f";

/// How the program is reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadKind {
    Number,
    Word,
    Character,
    Line,
    /// As `getch` reads: one key, with no Enter.
    Keystroke,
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
    /// Stands for the `printf`, and for which of its arguments this was.
    pub slot: u64,
    pub span: Range<usize>,
}

/// The most that one call of a function has taken, as `build/kit/steps.c` counts it.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// Its address.
    pub function: u64,
    /// Those that have returned, not counting its own calls of itself.
    pub calls: u64,
    pub steps: u64,
    /// Prints, reads, draws, mallocs and frees.
    pub effects: u64,
    /// In bytes.
    pub stack: u64,
}

#[derive(Clone, Debug)]
pub struct Screen {
    pub text: String,
    pub numbers: Vec<Number>,
    /// Each state of the memory that was seen on the way, if it was asked for.
    pub memories: Vec<Memory>,
    /// Only a copy that counts its steps has any.
    pub costs: Vec<Cost>,
    /// How often it called `system("pause")`, which waits for a key on Windows.
    pub windows_pauses: usize,
    pub pause: Pause,
}

impl Screen {
    /// `blocks` are the latest that the run has shown, since it shows them only when they change.
    pub fn new(output: &[u8], pause: Pause, blocks: &mut Arc<[Block]>) -> Screen {
        let (text, numbers, memories, costs) = Default::default();
        let mut screen = Screen { text, numbers, memories, costs, windows_pauses: 0, pause };
        let (mut rest, mut slot): (&[u8], Option<u64>) = (output, None);
        let mut cleaner: EscapeCodes = EscapeCodes::default();
        let finder = memchr::memmem::Finder::new(MARK);
        while !rest.is_empty() {
            let (text, mark) = rest.split_at(finder.find(rest).unwrap_or(rest.len()));
            let start: usize = screen.text.len();
            screen.text.extend(String::from_utf8_lossy(text).chars().filter(|&c| cleaner.keeps(c)));
            let (letter, value, after) = split_mark(mark).unwrap_or((0, "", &[]));
            slot.take().into_iter().for_each(|slot| screen.note(start, slot));
            match letter {
                b'N' | b'S' => slot = u64::from_str_radix(value, 16).ok(),
                b'B' => *blocks = value.split(' ').filter_map(Block::read).collect(),
                b'V' => {
                    screen.memories.push(Memory { blocks: blocks.clone(), held: addresses(value) })
                }
                b'C' if let [function, calls, steps, effects, stack] = addresses(value)[..] => {
                    screen.costs.push(Cost { function, calls, steps, effects, stack })
                }
                b'W' => screen.windows_pauses += 1,
                _ => {}
            }
            rest = after;
        }
        screen
    }

    /// Where and how it waits to read, if it does.
    pub fn waiting(&self) -> Option<(u64, ReadKind)> {
        match self.pause {
            Pause::Reading { site, kind, .. } => Some((site, kind)),
            _ => None,
        }
    }

    pub fn waits_at(&self, site: u64) -> bool {
        self.waiting().is_some_and(|at| at.0 == site)
    }

    /// The last line that has a word in it.
    pub fn question(&self) -> &str {
        self.text.lines().rfind(|line| line.contains(char::is_alphabetic)).unwrap_or("").trim()
    }

    /// Notes the numbers in the text from `start` on.
    fn note(&mut self, mut start: usize, slot: u64) {
        while let Some(offset) = self.text[start..].find(|c: char| c.is_ascii_digit()) {
            let first: usize = start + offset;
            let is_negative: bool = self.text[start..first].trim_start() == "-";
            start = first + self.text[first..].bytes().take_while(u8::is_ascii_digit).count();
            self.numbers.push(Number { slot, span: first - usize::from(is_negative)..start });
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
