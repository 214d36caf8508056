//! Text as tokens. They are made one at a time, so a line of millions of keys needs no list of them.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_till1};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{recognize, value};
use nom::multi::many0_count;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use super::characters::{is_blank, is_break, opens_double, opens_single};
use super::variables::name;
use crate::support::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A keyword, a number, or a piece of a name or a text.
    Word,
    Quoted,
    UnclosedQuote,
    /// One of `, = [ ] { }`.
    Mark(char),
    Separator,
    Comment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

/// The tokens from some place in a line on.
#[derive(Clone, Copy, Debug)]
pub struct Tokens<'a> {
    line: &'a str,
    at: usize,
    /// A single quote opens only at the start of a word, so that `Tom's` and `l'albero` need no care.
    starts_word: bool,
    /// One quote was never closed. No end is sought for later ones, as each search takes a whole line.
    has_open_quote: bool,
}

impl<'a> Tokens<'a> {
    /// The tokens within `span`.
    pub fn new(line: &'a str, span: Span) -> Tokens<'a> {
        Tokens { line: &line[..span.end], at: span.start, starts_word: true, has_open_quote: false }
    }

    /// Where the latest token ended.
    pub fn position(&self) -> usize {
        self.at
    }

    pub fn text(&self, span: Span) -> &'a str {
        span.of(self.line)
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        // Nearly every token is a plain word between spaces, and a script may have millions.
        let bytes: &[u8] = &self.line.as_bytes()[self.at..];
        let spaces: usize = usize::from(*bytes.first()? == b' ');
        let length: usize =
            bytes[spaces..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        if length == 0 || !matches!(bytes.get(spaces + length), None | Some(b' ')) {
            return self.next_of_any_kind();
        }
        let span: Span = Span { start: self.at + spaces, end: self.at + spaces + length };
        (self.at, self.starts_word) = (span.end, false);
        Some(Token { kind: TokenKind::Word, span })
    }
}

impl Tokens<'_> {
    fn next_of_any_kind(&mut self) -> Option<Token> {
        let input: &str = self.line[self.at..].trim_start_matches(is_blank);
        let start: usize = self.line.len() - input.len();
        let (rest, kind) = match self.has_open_quote {
            true => unclosed_quote(input).or_else(|_| token(input, false)).ok()?,
            false => token(
                input,
                self.starts_word || self.line[self.at..start].contains(char::is_whitespace),
            )
            .ok()?,
        };
        self.has_open_quote |= kind == TokenKind::UnclosedQuote;
        (self.at, self.starts_word) = (self.line.len() - rest.len(), kind == TokenKind::Separator);
        Some(Token { kind, span: Span { start, end: self.at } })
    }
}

fn token(input: &str, starts_word: bool) -> IResult<&str, TokenKind> {
    if starts_word && input.starts_with(opens_single) {
        return value(TokenKind::Quoted, single_quoted).or(unclosed_quote).parse(input);
    }
    alt((
        value(TokenKind::Word, word),
        satisfy(is_mark).map(TokenKind::Mark),
        value(TokenKind::Separator, satisfy(|c| c == ';' || is_break(c))),
        value(TokenKind::Comment, (char('#'), take_till(is_break))),
        value(TokenKind::Quoted, double_quoted),
        unclosed_quote,
    ))
    .parse(input)
}

fn unclosed_quote(input: &str) -> IResult<&str, TokenKind> {
    value(TokenKind::UnclosedQuote, satisfy(|c| opens_single(c) || opens_double(c))).parse(input)
}

fn is_mark(c: char) -> bool {
    matches!(c, ',' | '=' | '[' | ']' | '{' | '}')
}

fn ends_text(c: char) -> bool {
    c.is_whitespace() || c == ';' || c == '#' || opens_double(c)
}

/// The braces of `${name}` belong to the word.
fn word(input: &str) -> IResult<&str, &str> {
    let ends_word =
        |c: char| !c.is_ascii_alphanumeric() && (ends_text(c) || is_mark(c) || c == '$');
    let plain = || take_till1(ends_word);
    match plain().parse(input) {
        Ok((rest, word)) if !rest.starts_with('$') => Ok((rest, word)),
        _ => {
            let piece = || alt((plain(), delimited(tag("${"), name, tag("}")), tag("$")));
            recognize((piece(), many0_count(piece()))).parse(input)
        }
    }
}

/// The closing quote is the first that ends a word.
fn single_quoted(input: &str) -> IResult<&str, &str> {
    let (body, _) = satisfy(opens_single).parse(input)?;
    let ends = body
        .match_indices(opens_single)
        .map(|(at, quote)| (&body[at + quote.len()..], &body[..at]));
    let mut at_a_words_end = ends.filter(|(rest, _)| !rest.starts_with(char::is_alphanumeric));
    let unclosed = nom::error::Error::new(input, nom::error::ErrorKind::Char);
    at_a_words_end.next().ok_or(nom::Err::Error(unclosed))
}

fn double_quoted(input: &str) -> IResult<&str, &str> {
    let between = |open: &'static str, close: &'static str| {
        delimited(one_of(open), take_till(move |c| close.contains(c)), one_of(close))
    };
    alt((between("\"", "\""), between("«", "»"), between("\"“”„", "\"“”"))).parse(input)
}

/// Hands over the pieces of the text that `input` starts with, without their quotes, and says of
/// each whether it stood in single quotes. Returns the rest of the input.
pub fn unquote<'a>(input: &'a str, take: &mut dyn FnMut(&str, bool)) -> &'a str {
    let mut rest: &str = input;
    if let Ok((after, content)) = single_quoted(input) {
        take(content, true);
        rest = after;
    }
    while let Ok((after, content)) = take_till1(ends_text).or(double_quoted).parse(rest) {
        take(content, false);
        rest = after;
    }
    rest
}

/// Text as a word that reads back the same.
pub fn quote(text: &str) -> Cow<'_, str> {
    if text.is_empty() || text.contains(ends_text) || text.starts_with(opens_single) {
        Cow::Owned(format!("\"{}\"", text.replace('"', "\"«\"»\"")))
    } else {
        Cow::Borrowed(text)
    }
}
