//! A cursor over a command's arguments.
//!
//! It remembers everything that was tried at its position. Error messages, "did you mean" and Tab
//! completion all come from that record, so they cannot drift from the parsers.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::grammar::{is_blank, plain, unquote};
use super::number::{self, Flaw, Wide};
use super::{KeyList, MAX_KEYS, Mistake, Named, Span, Spec, SyntaxError};
use crate::halt::Interrupt;
use crate::tree::Key;
use crate::wording::abridged;

pub type Parsed<'a, T> = Result<T, SyntaxError<'a>>;

/// In bytes. No system takes a longer path.
const MAX_FILE_NAME: usize = 32_767;
const KEYS: RangeInclusive<Wide> = Key::MIN as Wide..=Key::MAX as Wide;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Word(&'static str),
    Number,
    Keys,
    File,
}

impl Expected {
    pub fn word(&self) -> Option<&'static str> {
        if let Expected::Word(word) = self { Some(word) } else { None }
    }
}

impl Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Expected::Word(word) => write!(f, "`{word}`"),
            Expected::Number => f.write_str("a number"),
            Expected::Keys => f.write_str("keys"),
            Expected::File => f.write_str("a file name"),
        }
    }
}

pub struct Arguments<'a> {
    rest: &'a str,
    expected: Vec<Expected>,
    command: Option<&'static Spec>,
    /// In a list a comma ends a number. Elsewhere it stays in it, so that `1,500` is refused whole.
    pub in_list: bool,
    /// A list of millions of keys takes seconds to read.
    interrupt: Option<&'a Interrupt>,
}

impl<'a> Arguments<'a> {
    pub fn new(
        text: &'a str,
        command: Option<&'static Spec>,
        interrupt: Option<&'a Interrupt>,
    ) -> Self {
        let rest = text.trim_start_matches(is_blank);
        Arguments { rest, expected: Vec::new(), command, in_list: false, interrupt }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// What could have come next.
    pub fn expected(&self) -> &[Expected] {
        &self.expected
    }

    /// What an error at this position points at.
    pub fn next_word(&self) -> &'a str {
        self.peek(|_| false)
    }

    pub fn unexpected(&self) -> SyntaxError<'a> {
        let at = self.next_word();
        let (found, expected) = ((!at.is_empty()).then(|| abridged(at)), self.expected.clone());
        Mistake::Unexpected { found, expected, command: self.command }.at(at)
    }

    pub fn end(&self) -> Parsed<'a, ()> {
        if self.is_empty() { Ok(()) } else { Err(self.unexpected()) }
    }

    /// Takes the next word if `recognise` knows it, and otherwise notes that `words` were on offer.
    pub fn lookup<T>(
        &mut self,
        words: impl Iterator<Item = &'static str>,
        recognise: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let word = self.peek(|c| matches!(c, '=' | ',' | '['));
        let found = recognise(&plain(word));
        match found {
            Some(_) => self.take(word),
            None => self.expected.extend(words.map(Expected::Word)),
        }
        found
    }

    pub fn keyword(&mut self, keyword: &'static str) -> bool {
        let matches = |word: &str| word.eq_ignore_ascii_case(keyword).then_some(());
        self.lookup(std::iter::once(keyword), matches).is_some()
    }

    pub fn optional<T: Named>(&mut self) -> Option<T> {
        self.lookup(T::NAMES.iter().map(|entry| entry.0), T::named)
    }

    pub fn required<T: Named>(&mut self) -> Parsed<'a, T> {
        self.optional().ok_or_else(|| self.unexpected())
    }

    /// Takes a punctuation mark if it is next.
    pub fn mark(&mut self, mark: char) -> Option<&'a str> {
        let found = self.rest.starts_with(mark).then(|| &self.rest[..mark.len_utf8()])?;
        self.take(found);
        Some(found)
    }

    pub fn number(&mut self, what: &'static str, allowed: RangeInclusive<u64>) -> Parsed<'a, u64> {
        Ok(self.single(what, widen(allowed))? as u64)
    }

    pub fn key(&mut self) -> Parsed<'a, Key> {
        Ok(self.single("a key", KEYS)? as Key)
    }

    /// A number, or a span of them.
    pub fn numbers(
        &mut self,
        what: &'static str,
        allowed: RangeInclusive<u64>,
    ) -> Parsed<'a, [u64; 2]> {
        let (_, ends) = self.span(Expected::Number, what, widen(allowed))?;
        Ok(ends.map(|end| end as u64))
    }

    /// The rest of the command, as keys: spans between blanks or commas, in optional brackets.
    pub fn keys(&mut self) -> Parsed<'a, KeyList> {
        self.in_list = true;
        let (bracket, mut list) = (self.mark('['), KeyList::default());
        loop {
            while self.mark(',').is_some() {}
            match bracket {
                Some(_) if self.mark(']').is_some() => return Ok(list),
                Some(open) if self.is_empty() => return Err(Mistake::UnclosedBracket.at(open)),
                None if self.is_empty() && list.count > 0 => return Ok(list),
                _ => {}
            }
            let (word, [first, last]) = self.span(Expected::Keys, "a key", KEYS)?;
            let span = Span { first: first as Key, last: last as Key };
            list.count = list.count.saturating_add(span.count());
            if list.count > MAX_KEYS {
                return Err(Mistake::TooManyKeys.at(word));
            }
            let may_go_on = self.interrupt.map_or(Ok(()), Interrupt::check);
            may_go_on
                .and_then(|()| Ok(list.spans.try_reserve(1)?))
                .map_err(|halt| Mistake::Halted(halt).at(word))?;
            list.spans.push(span);
        }
    }

    pub fn file(&mut self) -> Parsed<'a, String> {
        let (before, mut name) = (self.rest, self.room_for_text()?);
        let written = self.text_word(&mut name);
        if name.len() > MAX_FILE_NAME {
            return Err(Mistake::NameTooLong.at(written));
        } else if name.is_empty() {
            (self.rest, self.expected) = (before, vec![Expected::File]);
            return Err(self.unexpected());
        }
        Ok(name)
    }

    /// The rest of the command, with one space between its words.
    pub fn text(&mut self) -> Parsed<'a, String> {
        let mut text = self.room_for_text()?;
        while !self.text_word(&mut text).is_empty() && !self.is_empty() {
            text.push(' ');
        }
        Ok(text)
    }

    fn room_for_text(&self) -> Parsed<'a, String> {
        let mut text = String::new();
        let reserved = text.try_reserve_exact(self.rest.len());
        reserved.map(|()| text).map_err(|error| Mistake::Halted(error.into()).at(self.rest))
    }

    /// Appends the next word, and returns it as it was written.
    fn text_word(&mut self, text: &mut String) -> &'a str {
        let written = &self.rest[..self.rest.len() - unquote(self.rest, text).len()];
        self.take(written);
        written
    }

    fn single(&mut self, what: &'static str, allowed: RangeInclusive<Wide>) -> Parsed<'a, Wide> {
        let word = self.numeral(Expected::Number)?;
        let value = number::single(word).map_err(|flaw| Mistake::bad_number(word, flaw))?;
        self.accept(word, [value], what, allowed)?;
        Ok(value)
    }

    fn span(
        &mut self,
        expected: Expected,
        what: &'static str,
        allowed: RangeInclusive<Wide>,
    ) -> Parsed<'a, (&'a str, [Wide; 2])> {
        let word = self.numeral(expected)?;
        let (first, last) = number::span(word).map_err(|flaw| Mistake::bad_number(word, flaw))?;
        let ends = [first, last.unwrap_or(first)];
        self.accept(word, ends, what, allowed)?;
        Ok((word, ends))
    }

    /// The next word, if it starts as a number does.
    fn numeral(&mut self, expected: Expected) -> Parsed<'a, &'a str> {
        let word = self.peek(|c| matches!(c, ',' | ']') && self.in_list);
        let starts_number = |c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '.');
        if !word.starts_with(starts_number) && !plain(word).starts_with(starts_number) {
            self.expected.push(expected);
            return Err(self.unexpected());
        }
        // Typesetters group thousands with a thin space, which looks like no separator at all.
        if let Some(group) = self.rest[word.len()..].strip_prefix(['\u{2009}', '\u{202f}'])
            && group.bytes().take_while(u8::is_ascii_digit).count() == 3
        {
            let end = self.rest.len() - group.len() + 3;
            return Err(Mistake::bad_number(&self.rest[..end], Flaw::Grouped));
        }
        Ok(word)
    }

    fn accept<const N: usize>(
        &mut self,
        word: &'a str,
        values: [Wide; N],
        what: &'static str,
        allowed: RangeInclusive<Wide>,
    ) -> Parsed<'a, ()> {
        if !values.iter().all(|value| allowed.contains(value)) {
            return Err(Mistake::OutOfBounds { what, allowed, found: abridged(word) }.at(word));
        }
        self.take(word);
        Ok(())
    }

    fn peek(&self, stops_at: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c: char| c.is_whitespace() || stops_at(c));
        &self.rest[..end.unwrap_or(self.rest.len())]
    }

    fn take(&mut self, word: &str) {
        self.rest = self.rest[word.len()..].trim_start_matches(is_blank);
        self.expected.clear();
    }
}

fn widen(range: RangeInclusive<u64>) -> RangeInclusive<Wide> {
    Wide::from(*range.start())..=Wide::from(*range.end())
}
