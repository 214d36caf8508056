//! A cursor over a statement's arguments, from which a command reads what it needs.
//!
//! It remembers everything that was tried at its position. Error messages, "did you mean" and Tab
//! completion all come from that record, so they always agree with the commands.

use super::characters::plain;
use super::lexer::{Token, TokenKind, Tokens};
use super::statement::{Statement, Vocabulary};
use super::suggest::nearest;
use super::variables::Variables;
use crate::error::{Error, Result};
use crate::locale::{Message, Value, find_word, msg};
use crate::support::{Interrupt, Named, Span, abridged};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Word(&'static str),
    Mark(char),
    Number,
    Keys,
    File,
    Name,
}

impl Expected {
    pub fn word(&self) -> Option<&'static str> {
        if let Expected::Word(word) = self { Some(word) } else { None }
    }

    fn in_words(&self) -> Value {
        match *self {
            Expected::Word(word) => Value::typed(Value::Word(word)),
            Expected::Mark(mark) => Value::typed(mark.to_string()),
            Expected::Number => msg!("a-number").into(),
            Expected::Keys => msg!("some-keys").into(),
            Expected::File => msg!("a-file-name").into(),
            Expected::Name => msg!("a-variable-name").into(),
        }
    }
}

pub struct Arguments<'a> {
    pub statement: &'a Statement,
    pub commands: &'a dyn Vocabulary,
    /// The line, up to the end of the arguments.
    pub(super) line: &'a str,
    pub(super) next: Option<Token>,
    rest: Tokens<'a>,
    pub(super) expected: Vec<Expected>,
    pub(super) variables: Variables<'a>,
    /// Whether the latest argument was a file's name, which a stray word may be the rest of.
    pub(super) is_after_file: bool,
    /// A list of millions of keys takes seconds to read.
    pub(super) interrupt: &'a Interrupt,
    /// Something that was accepted, but may not mean what its author thought.
    pub remark: Option<Message>,
    /// The keywords taken so far, if someone has asked for them by putting a list here.
    pub keywords: Option<Vec<(Span, &'static str)>>,
}

impl<'a> Arguments<'a> {
    pub fn new(
        statement: &'a Statement,
        commands: &'a dyn Vocabulary,
        variables: Variables<'a>,
        interrupt: &'a Interrupt,
    ) -> Self {
        let span: Span = statement.head.arguments;
        let line: &str = &statement.line.text[..span.end];
        let mut rest: Tokens = Tokens::new(line, span);
        let (next, expected) = (rest.next(), Vec::new());
        Arguments {
            statement,
            commands,
            line,
            next,
            rest,
            expected,
            variables,
            is_after_file: false,
            interrupt,
            remark: None,
            keywords: None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.next.is_none()
    }

    /// What could have come next.
    pub fn expected(&self) -> &[Expected] {
        &self.expected
    }

    /// What an error at this position points at: all up to the next blank.
    pub fn next_word(&self) -> Span {
        let start: usize = self.next.map_or(self.line.len(), |token| token.span.start);
        let length: Option<usize> = self.line[start..].find(char::is_whitespace);
        Span { start, end: length.map_or(self.line.len(), |length| start + length) }
    }

    pub fn unexpected(&self) -> Error {
        let span: Span = self.next_word();
        let found: String = abridged(span.of(self.line));
        let wanted: Value = Value::any(self.expected.iter().map(Expected::in_words));
        let meant: Option<Value> = nearest(&found, self.expected.iter().filter_map(Expected::word));
        let help: Option<Message> = match meant {
            _ if (self.variables)(&found).is_some() => {
                Some(msg!("bare-name-help", name = found.as_str()))
            }
            Some(word) => Some(msg!("did-you-mean", word = word)),
            None => self.is_after_file.then(|| msg!("quote-file-help")),
        };
        let message: Message = match (found.is_empty(), self.expected.is_empty()) {
            (true, _) => msg!("stops-early", wanted = wanted),
            (false, true) => msg!("too-much", found = found),
            (false, false) => msg!("unexpected", wanted = wanted, found = found),
        };
        Error::syntax(message).help(help).at(span)
    }

    pub fn end(&self) -> Result {
        if self.is_empty() { Ok(()) } else { Err(self.unexpected()) }
    }

    /// Takes the next token if it is one of these words in some language, and says which.
    pub fn one_of(&mut self, words: impl Iterator<Item = &'static str> + Clone) -> Option<usize> {
        let token: Option<Token> = self.next.filter(|token| token.kind == TokenKind::Word);
        let found =
            token.and_then(|t| Some((t, find_word(&plain(t.span.of(self.line)), words.clone())?)));
        let Some((token, index)) = found else {
            self.expected.extend(words.map(Expected::Word));
            return None;
        };
        if let Some(keywords) = &mut self.keywords {
            keywords.extend(words.clone().nth(index).map(|word| (token.span, word)));
        }
        self.advance();
        Some(index)
    }

    pub fn keyword(&mut self, keyword: &'static str) -> bool {
        self.one_of(std::iter::once(keyword)).is_some()
    }

    pub fn optional<T: Named>(&mut self) -> Option<T> {
        self.one_of(T::NAMES.iter().map(|entry| entry.0)).map(|index| T::NAMES[index].1)
    }

    pub fn required<T: Named>(&mut self) -> Result<T> {
        self.optional().ok_or_else(|| self.unexpected())
    }

    /// Takes a punctuation mark if it is next.
    pub fn mark(&mut self, mark: char) -> Option<Span> {
        let token: Token = self.next.filter(|token| token.kind == TokenKind::Mark(mark))?;
        self.advance();
        Some(token.span)
    }

    /// Notes one more thing that would have done here, and fails.
    pub(super) fn lacks(&mut self, expected: Expected) -> Error {
        self.expected.push(expected);
        self.unexpected()
    }

    pub(super) fn advance(&mut self) {
        self.next = self.rest.next();
        self.expected.clear();
        self.is_after_file = false;
    }

    /// Goes on from a place in the line.
    pub(super) fn skip_to(&mut self, start: usize) {
        self.rest = Tokens::new(self.line, Span { start, end: self.line.len() });
        self.advance();
    }
}
