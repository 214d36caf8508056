//! The grammar of the language, and the parser that makes statements of tokens.
//!
//! ```text
//! script     = { statement | separator | comment }
//! statement  = name { argument } [ block ]          only `for` and `repeat` take a block
//! block      = "{" script "}"
//! argument   = keyword | number | keys | values | text | expression      as the command asks
//!
//! keys       = "[" { span | "," } "]" | { span | "," }
//! values     = keys, where a span may be followed by "by" number
//! span       = number [ ".." number ]
//! number     = [ "+" | "-" ] ( digit { digit | "_" } | variable )
//! variable   = "$" name | "${" name "}"
//! text       = [ single-quoted ] { double-quoted | word | mark }         with no blank between them
//!
//! expression = term { ( "+" | "-" ) term }
//! term       = factor { ( "*" | "/" | "%" ) factor }
//! factor     = { "+" | "-" } ( number | count | "(" expression ")" )
//! count      = "rounds" | "moves" | "pairs" | "transfers"
//!
//! separator  = ";" | line end
//! comment    = "#" { any character }
//! mark       = "," | "=" | "[" | "]" | "{" | "}"
//! ```
//!
//! Inside a block, a `}` ends the block unless its own statement has a `{` for it. Anywhere else a
//! brace is text.

use std::rc::Rc;

use nom::branch::alt;
use nom::combinator::{opt, verify};
use nom::sequence::preceded;
use nom::{IResult, Parser as _};

use super::characters::is_blank;
use super::lexer::{Token, TokenKind, Tokens};
use super::statement::{Head, Statement, Vocabulary};
use crate::error::Line;
use crate::support::Span;

/// How deep loops may stand inside each other.
pub const MAX_NESTING: usize = 32;

type Parsed<'a, T> = IResult<Tokens<'a>, T, ()>;

enum Piece {
    Head(Head),
    BlockEnd,
}

fn any(mut input: Tokens) -> Parsed<Token> {
    input.next().map(|token| (input, token)).ok_or(nom::Err::Error(()))
}

fn token<'a>(kind: TokenKind) -> impl nom::Parser<Tokens<'a>, Output = Token, Error = ()> {
    verify(any, move |token: &Token| token.kind == kind)
}

fn ends_statement(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Separator | TokenKind::Comment)
}

fn separators(mut input: Tokens) -> Parsed<()> {
    while let Ok((rest, _)) = verify(any, ends_statement).parse(input) {
        input = rest;
    }
    Ok((input, ()))
}

/// The next statement's head, or the end of a block.
fn piece<'a>(input: Tokens<'a>, in_block: bool, commands: &dyn Vocabulary) -> Parsed<'a, Piece> {
    let block_end = verify(token(TokenKind::Mark('}')), |_| in_block).map(|_| Piece::BlockEnd);
    let statement = (|input: Tokens<'a>| head(input, in_block, commands)).map(Piece::Head);
    match in_block {
        true => preceded(separators, alt((block_end, statement))).parse(input),
        false => preceded(separators, statement).parse(input),
    }
}

fn head<'a>(input: Tokens<'a>, in_block: bool, commands: &dyn Vocabulary) -> Parsed<'a, Head> {
    let (rest, (name, unclosed_name)) = name(input)?;
    let command: Option<usize> = commands.find(rest.text(name));
    let takes_block: bool = command.is_some_and(|command| commands.takes_block(command));
    let (rest, (arguments, unclosed_quote)) =
        arguments(rest, unclosed_name, in_block, takes_block)?;
    let (rest, brace) = opt(token(TokenKind::Mark('{'))).parse(rest)?;
    // A word may end in characters that take no room, such as the Ctrl-Z at the end of a DOS file.
    let trimmed = |span: Span| Span {
        end: span.start + rest.text(span).trim_end_matches(is_blank).len(),
        ..span
    };
    let name: Span = trimmed(name);
    let arguments: Span = if arguments.is_empty() {
        Span { start: name.end, end: name.end }
    } else {
        trimmed(arguments)
    };
    let brace: Option<Span> = brace.map(|brace| brace.span);
    Ok((rest, Head { name, arguments, command, unclosed_quote, brace }))
}

/// A name takes in all that touches it, so that an unknown one is shown whole.
fn name(input: Tokens) -> Parsed<(Span, Option<Span>)> {
    let (mut rest, first) = any(input)?;
    let mut name: Span = first.span;
    let is_part = |token: &Token| {
        !ends_statement(token)
            && !matches!(token.kind, TokenKind::Mark('}') | TokenKind::UnclosedQuote)
    };
    while let Ok((after, token)) = any(rest)
        && token.span.start == name.end
        && is_part(&token)
    {
        (rest, name.end) = (after, token.span.end);
    }
    Ok((rest, (name, (first.kind == TokenKind::UnclosedQuote).then_some(first.span))))
}

/// Their span, and the first quote among them that is never closed.
fn arguments(
    mut input: Tokens,
    mut unclosed: Option<Span>,
    in_block: bool,
    takes_block: bool,
) -> Parsed<(Span, Option<Span>)> {
    let (mut start, mut open_braces): (Option<usize>, usize) = (None, 0);
    while let Ok((rest, token)) = any(input) {
        match token.kind {
            // What follows an open quote was meant as text, and must not run. But a block must end.
            _ if unclosed.is_some() && !in_block && !takes_block => {}
            TokenKind::Separator | TokenKind::Comment => break,
            TokenKind::Mark('{') if takes_block => break,
            TokenKind::Mark('}') if in_block && open_braces == 0 => break,
            TokenKind::Mark('{') => open_braces += 1,
            TokenKind::Mark('}') => open_braces = open_braces.saturating_sub(1),
            TokenKind::UnclosedQuote => unclosed = unclosed.or(Some(token.span)),
            _ => {}
        }
        (input, start) = (rest, start.or(Some(token.span.start)));
    }
    let end: usize = input.position();
    Ok((input, (Span { start: start.unwrap_or(end), end }, unclosed)))
}

/// The heads on one line, whatever blocks they stand in. The prompt colours and completes by these.
pub fn outline(line: &str, commands: &dyn Vocabulary) -> Vec<Head> {
    let (mut input, mut heads) =
        (Tokens::new(line, Span { start: 0, end: line.len() }), Vec::new());
    while let Ok((rest, piece)) = piece(input, true, commands) {
        input = rest;
        if let Piece::Head(head) = piece {
            heads.push(head);
        }
    }
    heads
}

/// Gathers the heads of one line after another into whole statements.
#[derive(Default)]
pub struct Parser {
    /// The blocks that are still open, outermost first, each with its statements so far.
    open: Vec<(Statement, Vec<Statement>)>,
}

impl Parser {
    /// The next whole statement that ends in `line`, from `at` on. It moves `at` past that.
    pub fn next(
        &mut self,
        line: &Rc<Line>,
        at: &mut usize,
        commands: &dyn Vocabulary,
    ) -> Option<Statement> {
        let mut input: Tokens = Tokens::new(&line.text, Span { start: *at, end: line.text.len() });
        while *at < line.text.len() {
            let (rest, piece) = piece(input, !self.open.is_empty(), commands).ok()?;
            (input, *at) = (rest, rest.position());
            let statement: Statement = match piece {
                Piece::Head(head) if head.brace.is_some() => {
                    self.open
                        .push((Statement { line: line.clone(), head, block: None }, Vec::new()));
                    continue;
                }
                Piece::Head(head) => Statement { line: line.clone(), head, block: None },
                Piece::BlockEnd => {
                    let (statement, mut block) = self.open.pop()?;
                    // A loop this deep is refused when it is run. Its block goes now, since freeing
                    // a tree of any depth could overflow the stack.
                    block.retain(|_| self.open.len() < MAX_NESTING);
                    Statement { block: Some(block.into()), ..statement }
                }
            };
            match self.open.last_mut() {
                Some((_, block)) => block.push(statement),
                None => return Some(statement),
            }
        }
        None
    }

    pub fn is_in_block(&self) -> bool {
        !self.open.is_empty()
    }

    /// Gives up the open blocks. Returns the innermost one's statement, which has a brace and no block.
    pub fn abandon(&mut self) -> Option<Statement> {
        std::mem::take(&mut self.open).pop().map(|open| open.0)
    }
}
