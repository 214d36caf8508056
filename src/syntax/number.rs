//! Whole numbers and spans, and what is wrong with the things that only look like them.

use nom::bytes::complete::{tag, take_while};
use nom::character::complete::{char, digit1, one_of, satisfy, u8};
use nom::combinator::{all_consuming, opt, recognize};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::characters::plain;
use crate::error::Error;
use crate::locale::{Message, msg};
use crate::support::abridged;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    LeadingZero,
    Grouped,
    Fraction,
    Dash,
    Exponent,
    LoneSign,
    OpenSpan,
    Span,
    NotANumber,
}

impl NumberError {
    pub fn in_word(self, word: &str) -> Error {
        let word: String = abridged(word);
        let (why, help): (Message, Message) = match self {
            NumberError::LeadingZero => {
                (msg!("number-leading-zero", word = word), msg!("write-thousand"))
            }
            NumberError::Grouped => (msg!("number-grouped", word = word), msg!("write-thousand")),
            NumberError::Exponent => (msg!("number-exponent", word = word), msg!("write-thousand")),
            NumberError::Fraction => (msg!("number-fraction", word = word), msg!("write-whole")),
            NumberError::Span => (msg!("number-is-span", word = word), msg!("write-whole")),
            NumberError::NotANumber => (msg!("number-not", word = word), msg!("write-whole")),
            NumberError::Dash => (msg!("number-dash", word = word), msg!("write-span")),
            NumberError::OpenSpan => (msg!("number-open-span", word = word), msg!("write-span")),
            NumberError::LoneSign => {
                (msg!("number-lone-sign", word = word), msg!("write-negative"))
            }
        };
        Error::syntax(why).help(help)
    }
}

/// Wide enough for any key or seed. Larger numbers saturate, and then fail their bounds.
pub type Wide = i128;

fn integer(input: &str) -> IResult<&str, Result<Wide, NumberError>> {
    let digits = recognize((
        satisfy(|c| c.is_ascii_digit()),
        take_while(|c: char| c.is_ascii_digit() || c == '_'),
    ));
    let value = |(sign, digits): (Option<char>, &str)| {
        if digits.len() > 1 && digits.starts_with('0') {
            return Err(NumberError::LeadingZero);
        }
        let mut values =
            digits.bytes().filter(u8::is_ascii_digit).map(|digit| u64::from(digit - b'0'));
        let size = values.try_fold(0u64, |size, digit| size.checked_mul(10)?.checked_add(digit));
        let size = size.map_or(Wide::MAX, Wide::from);
        Ok(if sign == Some('-') { -size } else { size })
    };
    (opt(char('-').or(char('+'))), digits).map(value).parse(input)
}

/// The ends of a span. A lone number has no second end.
pub fn span(word: &str) -> Result<(Wide, Option<Wide>), NumberError> {
    // Most numbers are a few plain digits, and a list may have millions.
    if let Some(number) =
        word.parse::<u64>().ok().filter(|_| word.starts_with(|c| ('1'..='9').contains(&c)))
    {
        return Ok((number.into(), None));
    }
    let word = plain(word);
    let dots = (tag(".."), opt(char('.')));
    let parsed = all_consuming((integer, opt(preceded(dots, integer)))).parse(&word);
    match parsed {
        Ok((_, (first, last))) => Ok((first?, last.transpose()?)),
        Err(_) => Err(diagnose(&word)),
    }
}

/// The same, for an amount such as a number of games, which may be written `1e6` or `2.5e6`.
pub fn span_of_amounts(word: &str) -> Result<(Wide, Option<Wide>), NumberError> {
    let end = |text: &str| with_exponent(text).or_else(|| single(text).ok());
    span(word).or_else(|error| {
        let ends: Option<(Wide, Option<Wide>)> = match word.split_once("..") {
            None => end(word).map(|amount| (amount, None)),
            Some((first, last)) => end(first).zip(end(last).map(Some)),
        };
        ends.ok_or(error)
    })
}

fn with_exponent(word: &str) -> Option<Wide> {
    let parts: IResult<&str, (&str, Option<&str>, u8)> =
        all_consuming((digit1, opt(preceded(char('.'), digit1)), preceded(one_of("eE"), u8)))
            .parse(word);
    let (_, (whole, decimals, exponent)) = parts.ok()?;
    let decimals: &str = decimals.unwrap_or("");
    let zeros: usize = usize::from(exponent).checked_sub(decimals.len())?;
    let digits: u64 =
        whole.get(..whole.len().min(21)).map(|whole| [whole, decimals].concat())?.parse().ok()?;
    Some(Wide::from(digits).saturating_mul(Wide::saturating_pow(10, zeros as u32)))
}

/// Whether a word starts as a number does.
pub fn is_numeral(word: &str) -> bool {
    let starts_number = |c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '.');
    word.starts_with(starts_number) || plain(word).starts_with(starts_number)
}

/// The start of `text`, if that looks like one number with its thousands set off by one of `marks`.
pub fn grouped_number<'a>(text: &'a str, marks: &[char]) -> Option<&'a str> {
    let digits = |text: &str| text.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let head: usize = Some(digits(text)).filter(|length| (1..=3).contains(length))?;
    let mut rest: &str = &text[head..];
    // No number that fits in 64 bits has more groups than this.
    for _group in 0..6 {
        match rest.strip_prefix(marks) {
            Some(group) if digits(group) == 3 => rest = &group[3..],
            _ => break,
        }
    }
    let goes_on: bool = rest.strip_prefix(marks).is_some_and(|next| digits(next) > 0);
    Some(&text[..text.len() - rest.len()]).filter(|number| number.len() > head && !goes_on)
}

pub fn single(word: &str) -> Result<Wide, NumberError> {
    match span(word)? {
        (number, None) => Ok(number),
        (_, Some(_)) => Err(NumberError::Span),
    }
}

fn diagnose(word: &str) -> NumberError {
    if let Some((first, last)) = word.split_once("..") {
        let last = last.trim_start_matches('.');
        if first.is_empty() || last.is_empty() {
            return NumberError::OpenSpan;
        }
        return if last.contains("..") {
            NumberError::NotANumber
        } else {
            single(first).and(single(last)).err().unwrap_or(NumberError::NotANumber)
        };
    }
    let Ok((rest, _)) = integer(word) else {
        return if matches!(word, "-" | "+") {
            NumberError::LoneSign
        } else {
            NumberError::NotANumber
        };
    };
    let mut after = rest.chars();
    match (after.next(), after.take_while(char::is_ascii_digit).count()) {
        (Some('.' | ',' | '\'' | '’'), 3) => NumberError::Grouped,
        (Some('.' | ','), 1..) => NumberError::Fraction,
        (Some('-'), 1..) => NumberError::Dash,
        (Some('e' | 'E' | '^'), 1..) => NumberError::Exponent,
        _ => NumberError::NotANumber,
    }
}
