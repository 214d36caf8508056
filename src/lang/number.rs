//! Whole numbers and spans, and what is wrong with the things that only look like them.
//!
//! ```text
//! integer = [ "+" | "-" ] digit { digit | "_" }
//! span    = integer [ (".." | "...") integer ]
//! ```

use nom::bytes::complete::{tag, take_while};
use nom::character::complete::{char, satisfy};
use nom::combinator::{all_consuming, opt, recognize};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::grammar::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("has a leading zero, as if it were a group of thousands")]
    LeadingZero,
    #[error("has a separator that could mark thousands or decimals")]
    Grouped,
    #[error("is not a whole number")]
    Fraction,
    #[error("could be a span, a subtraction or two keys")]
    Dash,
    #[error("has an exponent")]
    Exponent,
    #[error("has a sign with no number")]
    LoneSign,
    #[error("is a span with an end missing")]
    OpenSpan,
    #[error("is a span, where one number is needed")]
    Span,
    #[error("is not a number")]
    NotANumber,
}

impl Flaw {
    pub fn help(self) -> &'static str {
        match self {
            Flaw::LeadingZero | Flaw::Grouped | Flaw::Exponent => {
                "write a thousand as 1000 or 1_000"
            }
            Flaw::Fraction | Flaw::Span | Flaw::NotANumber => "write a whole number, such as 7",
            Flaw::Dash | Flaw::OpenSpan => "write a span as 1..10, with no spaces",
            Flaw::LoneSign => "write a negative key as -3 and a span as 1..10, with no spaces",
        }
    }
}

/// Wide enough for any key or seed. Larger numbers saturate, and then fail their bounds.
pub type Wide = i128;

fn integer(input: &str) -> IResult<&str, Result<Wide, Flaw>> {
    let digits = recognize((
        satisfy(|c| c.is_ascii_digit()),
        take_while(|c: char| c.is_ascii_digit() || c == '_'),
    ));
    let value = |(sign, digits): (Option<char>, &str)| {
        if digits.len() > 1 && digits.starts_with('0') {
            return Err(Flaw::LeadingZero);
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
pub fn span(word: &str) -> Result<(Wide, Option<Wide>), Flaw> {
    let word = plain(word);
    let dots = (tag(".."), opt(char('.')));
    let parsed = all_consuming((integer, opt(preceded(dots, integer)))).parse(&word);
    match parsed {
        Ok((_, (first, last))) => Ok((first?, last.transpose()?)),
        Err(_) => Err(diagnose(&word)),
    }
}

pub fn single(word: &str) -> Result<Wide, Flaw> {
    match span(word)? {
        (number, None) => Ok(number),
        (_, Some(_)) => Err(Flaw::Span),
    }
}

fn diagnose(word: &str) -> Flaw {
    if let Some((first, last)) = word.split_once("..") {
        let last = last.trim_start_matches('.');
        if first.is_empty() || last.is_empty() {
            return Flaw::OpenSpan;
        }
        return if last.contains("..") {
            Flaw::NotANumber
        } else {
            single(first).and(single(last)).err().unwrap_or(Flaw::NotANumber)
        };
    }
    let Ok((rest, _)) = integer(word) else {
        return if matches!(word, "-" | "+") { Flaw::LoneSign } else { Flaw::NotANumber };
    };
    let mut after = rest.chars();
    match (after.next(), after.take_while(char::is_ascii_digit).count()) {
        (Some('.' | ',' | '\'' | '’'), 3) => Flaw::Grouped,
        (Some('.' | ','), 1..) => Flaw::Fraction,
        (Some('-'), 1..) => Flaw::Dash,
        (Some('e' | 'E' | '^'), 1..) => Flaw::Exponent,
        _ => Flaw::NotANumber,
    }
}
