//! How a line falls into commands, and a command into words.
//!
//! ```text
//! line      = statement { (";" | break) statement }
//! statement = { blank | word } [ "#" comment ]
//! word      = [ single-quoted ] { double-quoted | bare }
//! ```
//!
//! A single quote opens only at the start of a word, and closes only at the end of one, so `Tom's` and
//! `l'albero` need no care. Curly quotes and guillemets work as straight ones do. `number.rs` has the
//! grammar of keys, and `table.rs` says what follows each command.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{take_till, take_till1, take_while1};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{opt, recognize};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Offset, Parser};

use super::Spec;

/// Ctrl-Z, which DOS tools put at the end of a file.
const END_OF_FILE: char = '\u{1a}';

/// Takes no room on screen, so it never separates two words.
pub fn is_invisible(c: char) -> bool {
    matches!(c, END_OF_FILE | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// What slides and word processors put between lines, besides the usual line ends.
fn is_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

#[inline]
pub fn is_blank(c: char) -> bool {
    !c.is_ascii_graphic() && ((c.is_whitespace() && !is_break(c)) || is_invisible(c))
}

fn opens_single(c: char) -> bool {
    matches!(c, '\'' | '‘' | '’' | '‚')
}

fn opens_double(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«')
}

/// A word with its look-alike signs and digits made plain.
#[inline]
pub fn plain(word: &str) -> Cow<'_, str> {
    // No keyword or number is longer than this, and a huge word is not worth a copy.
    const LONGEST: usize = 256;
    let is_plain = word.len() > LONGEST || (word.is_ascii() && !word.ends_with(END_OF_FILE));
    if is_plain { word.into() } else { made_plain(word).into() }
}

fn made_plain(word: &str) -> String {
    let visible = word.chars().filter(|&c| !is_invisible(c));
    let signs: String = visible
        .map(|c| match c {
            '\u{2010}'..='\u{2015}' | '−' => '-',
            '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
            _ => c,
        })
        .collect();
    signs.replace('…', "..")
}

fn single_quoted(input: &str) -> IResult<&str, &str> {
    let (body, _) = satisfy(opens_single).parse(input)?;
    let ends = body
        .match_indices(opens_single)
        .map(|(at, quote)| (&body[at + quote.len()..], &body[..at]));
    let mut at_a_words_end = ends.filter(|(rest, _)| !rest.starts_with(char::is_alphanumeric));
    // A `Failure` stops the caller from taking the quote as an ordinary character.
    let unclosed = nom::error::Error::new(input, nom::error::ErrorKind::Char);
    at_a_words_end.next().ok_or(nom::Err::Failure(unclosed))
}

fn double_quoted(input: &str) -> IResult<&str, &str> {
    let between = |open: &'static str, close: &'static str| {
        delimited(one_of(open), take_till(move |c| close.contains(c)), one_of(close))
    };
    alt((between("\"", "\""), between("«", "»"), between("\"“”„", "\"“”"))).parse(input)
}

fn bare(input: &str) -> IResult<&str, &str> {
    take_till1(|c: char| c.is_whitespace() || c == ';' || c == '#' || opens_double(c)).parse(input)
}

fn piece(input: &str) -> IResult<&str, &str> {
    alt((bare, double_quoted)).parse(input)
}

/// Appends one word to `text` with its quotes taken off, and returns the rest of the input.
pub fn unquote<'a>(input: &'a str, text: &mut String) -> &'a str {
    let (mut rest, mut next) = (input, single_quoted(input).or_else(|_| piece(input)));
    while let Ok((after, content)) = next {
        text.push_str(content);
        (rest, next) = (after, piece(after));
    }
    rest
}

/// Text as a word that reads back the same, where the grammar has a way to write it.
pub fn quote(text: &str) -> Cow<'_, str> {
    if bare(text).is_ok_and(|(rest, _)| rest.is_empty()) && !text.starts_with(opens_single) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(format!("\"{}\"", text.replace('"', "\"«\"»\"")))
    }
}

fn statement(input: &str) -> IResult<&str, &str> {
    // Most commands have no quotes and nothing but ASCII, and those need no look at their words.
    let is_simple = |byte: u8| matches!(byte, b' ' | b'(' ..= b':' | b'<' ..= b'~');
    let (simple, rest) = input.split_at(input.bytes().take_while(|&byte| is_simple(byte)).count());
    if rest.is_empty() || rest.starts_with([';', '#']) {
        return Ok((rest, simple));
    }
    let word = preceded(alt((single_quoted, piece)), many0_count(piece));
    recognize(many0_count(alt((take_while1(is_blank).map(|_| 0), word)))).parse(input)
}

/// One command's text, without its comment or the blanks around it. Every part is a slice of the line.
#[derive(Clone, Copy, Debug)]
pub struct Statement<'a> {
    pub text: &'a str,
    pub word: &'a str,
    pub arguments: &'a str,
    /// The command that `word` names, if any.
    pub spec: Option<&'static Spec>,
    /// The rest of the line, from a quote that is never closed.
    pub(super) unclosed: Option<&'a str>,
}

impl<'a> Statement<'a> {
    pub fn new(text: &'a str) -> Statement<'a> {
        let text = text.trim_matches(is_blank);
        let (word, arguments) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        let (arguments, spec) = (arguments.trim_start_matches(is_blank), Spec::named(&plain(word)));
        Statement { text, word, arguments, spec, unclosed: None }
    }
}

/// The commands on a line, skipping empty ones.
pub struct Statements<'a> {
    rest: &'a str,
}

impl<'a> Statements<'a> {
    pub fn of(line: &'a str) -> Self {
        Statements { rest: line }
    }
}

impl<'a> Iterator for Statements<'a> {
    type Item = Statement<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let input = std::mem::take(&mut self.rest);
            let rest = match statement(input) {
                Ok((rest, _)) => rest,
                Err(nom::Err::Error(stop) | nom::Err::Failure(stop)) => stop.input,
                Err(nom::Err::Incomplete(_)) => input,
            };
            if rest.starts_with(|c| opens_single(c) || opens_double(c)) {
                return Some(Statement { unclosed: Some(rest), ..Statement::new(input) });
            }
            let comment = opt(preceded(char('#'), take_till(is_break)));
            let ending: IResult<&str, _> =
                (comment, opt(satisfy(|c| c == ';' || is_break(c)))).parse(rest);
            self.rest = ending.map_or("", |(next, _)| next);
            let statement = Statement::new(&input[..input.offset(rest)]);
            if !statement.text.is_empty() {
                return Some(statement);
            }
        }
        None
    }
}
