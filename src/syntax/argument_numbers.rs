//! Reading numbers, and lists of them, from a statement's arguments.

use std::ops::RangeInclusive;

use super::arguments::{Arguments, Expected};
use super::keys::{KeyList, KeyRange};
use super::lexer::TokenKind;
use super::number::{self, NumberError, Wide};
use super::variables::{reference, substitute, unknown_variable};
use crate::error::{Error, Result};
use crate::locale::{Message, Value, msg};
use crate::support::{HaltError, Span, abridged};
use crate::tree::Key;

/// The most values after one `over`, and the most conditions of one `find`.
pub const MAX_VALUES: u64 = 1_000;

const KEYS: RangeInclusive<Wide> = Key::MIN as Wide..=Key::MAX as Wide;
const THIN_SPACES: [char; 2] = ['\u{2009}', '\u{202f}'];

/// What is being read, for the error that a number out of bounds gets.
type What<'a> = &'a dyn Fn() -> Value;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Key,
    /// A key among others, where a comma ends the number.
    ListedKey,
    /// An amount may have an exponent.
    Amount,
    ListedAmount,
}

impl Arguments<'_> {
    /// One amount. `what` names it in an error.
    pub fn number(&mut self, what: impl Into<Value>, allowed: RangeInclusive<u64>) -> Result<u64> {
        let what: Value = what.into();
        Ok(self.single(Form::Amount, &|| what.clone(), widen(allowed))? as u64)
    }

    pub fn key(&mut self) -> Result<Key> {
        Ok(self.single(Form::Key, &a_key, KEYS)? as Key)
    }

    /// One amount, or a span of them, lowest first.
    pub fn number_span(&mut self, what: Value) -> Result<RangeInclusive<u64>> {
        let (_, first, last) = self.span(Form::Amount, &|| what.clone(), widen(0..=u64::MAX))?;
        let last: Wide = last.unwrap_or(first);
        Ok(first.min(last) as u64..=first.max(last) as u64)
    }

    /// Whether a number or a variable comes next.
    pub fn has_number(&mut self) -> bool {
        let word: &str = self.next.map_or("", |token| token.span.of(self.line));
        let is_next: bool = word.starts_with('$') || number::is_numeral(word);
        self.expected.extend((!is_next).then_some(Expected::Number));
        is_next
    }

    /// Whether a list of numbers starts here.
    pub fn has_list(&mut self) -> bool {
        self.next.is_some_and(|token| token.kind == TokenKind::Mark('[')) || self.has_number()
    }

    /// The rest of the arguments, as keys.
    pub fn keys(&mut self) -> Result<KeyList> {
        let mut list: KeyList = KeyList::default();
        self.list(|arguments| {
            let (span, first, last) = arguments.span(Form::ListedKey, &a_key, KEYS)?;
            let range: KeyRange =
                KeyRange { first: first as Key, last: last.unwrap_or(first) as Key };
            list.push(range).map(|()| true).map_err(|error| error.at(span))
        })?;
        Ok(list)
    }

    /// The values of a `for`, as the first, the last and the distance between two.
    pub fn loop_values(&mut self) -> Result<Vec<(Key, Key, u64)>> {
        let mut spans: Vec<(Key, Key, u64)> = Vec::new();
        self.list(|arguments| {
            let (_, first, last) = arguments.span(Form::ListedAmount, &a_key, KEYS)?;
            spans.try_reserve(1).map_err(HaltError::from)?;
            spans.push((first as Key, last.unwrap_or(first) as Key, arguments.stride(last)?));
            Ok(true)
        })?;
        Ok(spans)
    }

    /// One amount of a list, or those of a span. It gives at most one more than a list may hold.
    pub fn amounts(&mut self, what: Value, allowed: RangeInclusive<u64>) -> Result<Vec<u64>> {
        let (_, first, last) = self.span(Form::ListedAmount, &|| what.clone(), widen(allowed))?;
        let (stride, last): (Wide, Wide) = (self.stride(last)?.into(), last.unwrap_or(first));
        let count: Wide = ((last - first).abs() / stride).min(MAX_VALUES.into());
        Ok((0..=count)
            .map(|index| (first + (last - first).signum() * index * stride) as u64)
            .collect())
    }

    /// Reads items between blanks or commas, perhaps in brackets, until `item` finds none.
    pub fn list(&mut self, mut item: impl FnMut(&mut Self) -> Result<bool>) -> Result {
        let (bracket, mut is_started): (Option<Span>, bool) = (self.mark('['), false);
        loop {
            while self.mark(',').is_some() {}
            match bracket {
                Some(_) if self.mark(']').is_some() => return Ok(()),
                Some(open) if self.is_empty() => {
                    return Err(Error::syntax(msg!("unclosed-bracket"))
                        .help(msg!("unclosed-bracket-help"))
                        .at(open));
                }
                None if self.is_empty() && is_started => return Ok(()),
                _ => self.interrupt.check()?,
            }
            match item(self)? {
                true => is_started = true,
                false if is_started && bracket.is_none() => return Ok(()),
                false => return Err(self.unexpected()),
            }
        }
    }

    /// The word that holds the key number `position` of a list, counted from 0.
    pub fn word_of_key(&mut self, position: u64) -> Span {
        let (mut found, mut count): (Span, u64) = (self.next_word(), 0);
        let _ = self.list(|arguments| {
            let (span, first, last) = arguments.span(Form::ListedKey, &a_key, KEYS)?;
            (found, count) = (span, count + first.abs_diff(last.unwrap_or(first)) as u64 + 1);
            Ok(count <= position)
        });
        found
    }

    fn stride(&mut self, last: Option<Wide>) -> Result<u64> {
        match last.is_some() && self.keyword("by") {
            true => Ok(self.single(
                Form::ListedAmount,
                &|| msg!("the-stride").into(),
                widen(1..=u64::MAX),
            )? as u64),
            false => Ok(1),
        }
    }

    fn single(&mut self, form: Form, what: What, allowed: RangeInclusive<Wide>) -> Result<Wide> {
        match self.span(form, what, allowed)? {
            (_, number, None) => Ok(number),
            (span, _, Some(_)) => Err(NumberError::Span.in_word(span.of(self.line)).at(span)),
        }
    }

    /// Where the next number or span stands, and its ends.
    fn span(
        &mut self,
        form: Form,
        what: What,
        allowed: RangeInclusive<Wide>,
    ) -> Result<(Span, Wide, Option<Wide>)> {
        let span: Span = self.numeral(form)?;
        let (first, last) = self.ends(span.of(self.line), form).map_err(|error| error.at(span))?;
        if let Some(outside) = [first].into_iter().chain(last).find(|end| !allowed.contains(end)) {
            let bound = |end: &Wide| u64::try_from(*end).map_or(Value::Plain(*end), Value::Count);
            let word: &str = span.of(self.line);
            let found: Value =
                if word.contains('$') { Value::Plain(outside) } else { abridged(word).into() };
            let (least, most) = (bound(allowed.start()), bound(allowed.end()));
            let message: Message =
                msg!("out-of-bounds", what = what(), least = least, most = most, found = found);
            return Err(Error::syntax(message).at(span));
        }
        while self.next.is_some_and(|token| token.span.start < span.end) {
            self.advance();
        }
        Ok((span, first, last))
    }

    fn ends(&self, word: &str, form: Form) -> Result<(Wide, Option<Wide>)> {
        let parse = |word: &str| match form {
            Form::Key | Form::ListedKey => number::span(word),
            Form::Amount | Form::ListedAmount => number::span_of_amounts(word),
        };
        if !word.bytes().any(|byte| byte == b'$') {
            return parse(word).map_err(|error| error.in_word(word));
        } else if let Ok(("", name)) = reference(word) {
            return Ok((
                (self.variables)(name).ok_or_else(|| unknown_variable(name))?.into(),
                None,
            ));
        }
        let mut text: String = String::new();
        if let Some(name) = substitute(word, self.variables, &mut text) {
            return Err(unknown_variable(name));
        }
        // `-$n` is positive if `n` is negative.
        let text: String = if word.contains("-$") { text.replace("--", "+") } else { text };
        parse(&text).map_err(|error| error.in_word(&text))
    }

    /// The next word, if it starts as a number does.
    fn numeral(&mut self, form: Form) -> Result<Span> {
        let token = self.next.filter(|token| token.kind == TokenKind::Word);
        let is_numeral = |span: &Span| {
            let word: &str = span.of(self.line);
            word.starts_with('$') || number::is_numeral(word)
        };
        let Some(span) = token.map(|token| token.span).filter(is_numeral) else {
            return Err(self.lacks(if form == Form::ListedKey {
                Expected::Keys
            } else {
                Expected::Number
            }));
        };
        let after: &str = &self.line[span.end..];
        if after.is_empty() || after.starts_with(' ') {
            return Ok(span);
        }
        // Typesetters group thousands with a thin space, which looks like no separator at all.
        if let Some(group) = after.strip_prefix(THIN_SPACES)
            && group.bytes().take_while(u8::is_ascii_digit).count() == 3
        {
            let span: Span = Span { end: self.line.len() - group.len() + 3, ..span };
            return Err(NumberError::Grouped.in_word(span.of(self.line)).at(span));
        }
        if matches!(form, Form::Key | Form::Amount) {
            // Outside a list a comma stays in the number, so that `1,500` is refused whole.
            return Ok(self.next_word());
        }
        self.remark_on_groups(span);
        Ok(span)
    }

    fn remark_on_groups(&mut self, span: Span) {
        const MARKS: [char; 3] = [',', '\u{a0}', '\u{2007}'];
        let before: Option<&str> = self.line[..span.start].strip_suffix(MARKS);
        let is_first: bool =
            !before.is_some_and(|text| text.ends_with(|c: char| c.is_ascii_digit()));
        let word: &str = span.of(self.line);
        // Only a span's last end can run on into the next number.
        let last_end: usize = span.start + word.rfind(['.', '-', '+']).map_or(0, |sign| sign + 1);
        if self.remark.is_none()
            && is_first
            && let Some(number) = number::grouped_number(&self.line[last_end..], &MARKS)
        {
            let (count, joined) = (number.split(MARKS).count(), number.replace(MARKS, ""));
            self.remark =
                Some(msg!("remark-groups", text = number, count = count, joined = joined));
        }
    }
}

fn a_key() -> Value {
    msg!("a-key").into()
}

fn widen(range: RangeInclusive<u64>) -> RangeInclusive<Wide> {
    Wide::from(*range.start())..=Wide::from(*range.end())
}
