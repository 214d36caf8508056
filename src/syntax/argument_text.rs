//! Reading text, file names, variables' names and expressions from a statement's arguments.

use super::arguments::{Arguments, Expected};
use super::expression::Expression;
use super::lexer::unquote;
use super::variables::{name, substitute};
use crate::error::{Error, Result};
use crate::locale::msg;
use crate::support::{HaltError, Span};

/// In bytes. No system takes a longer path.
const MAX_FILE_NAME: usize = 32_767;
const MAX_VARIABLE_NAME: usize = 64;

impl Arguments<'_> {
    pub fn file(&mut self) -> Result<String> {
        let (mut name, start): (String, Span) = (self.room_for_text()?, self.next_word());
        let span: Span = self.text_word(&mut name);
        if name.len() > MAX_FILE_NAME {
            return Err(Error::syntax(msg!("name-too-long")).at(span));
        } else if name.is_empty() {
            self.skip_to(start.start);
            return Err(self.lacks(Expected::File));
        }
        self.is_after_file = true;
        Ok(name)
    }

    /// One word, or one text in quotes.
    pub fn phrase(&mut self) -> Result<String> {
        let mut text: String = self.room_for_text()?;
        if self.text_word(&mut text).is_empty() {
            return Err(Error::syntax(msg!("stops-early", wanted = msg!("a-text"))));
        }
        Ok(text)
    }

    /// The rest of the arguments, with one space between their words.
    pub fn text(&mut self) -> Result<String> {
        let mut text: String = self.room_for_text()?;
        while !self.text_word(&mut text).is_empty() && !self.is_empty() {
            text.push(' ');
        }
        Ok(text)
    }

    /// The name of a variable, in small letters, as the case of a word never matters.
    pub fn variable_name(&mut self) -> Result<String> {
        match self.next.map(|token| name(token.span.of(self.line))) {
            Some(Ok(("", name))) if name.len() <= MAX_VARIABLE_NAME => {
                self.advance();
                Ok(name.to_lowercase())
            }
            _ => Err(self.lacks(Expected::Name).help(msg!("variable-name-help"))),
        }
    }

    pub fn required_mark(&mut self, mark: char) -> Result<Span> {
        self.mark(mark).ok_or_else(|| self.lacks(Expected::Mark(mark)))
    }

    /// The rest of the arguments, as an expression.
    pub fn expression(&mut self) -> Result<Expression> {
        let expression: Result<Expression> = Expression::parse(self.line, self.next_word().start);
        self.skip_to(self.line.len());
        expression
    }

    fn room_for_text(&self) -> Result<String> {
        let mut text: String = String::new();
        let length: usize = self.next.map_or(0, |token| self.line.len() - token.span.start);
        text.try_reserve_exact(length).map_err(HaltError::from)?;
        Ok(text)
    }

    /// Appends the next word without its quotes. Single quotes keep variables out of it.
    fn text_word(&mut self, text: &mut String) -> Span {
        let start: usize = self.next.map_or(self.line.len(), |token| token.span.start);
        let rest: &str = unquote(&self.line[start..], &mut |piece, is_literal| match is_literal {
            true => text.push_str(piece),
            false => _ = substitute(piece, self.variables, text),
        });
        let span: Span = Span { start, end: self.line.len() - rest.len() };
        self.skip_to(span.end);
        span
    }
}
