//! The syntax tree. A script is a list of statements, and a loop's statement holds another such list.

use std::rc::Rc;

use crate::error::Line;
use crate::support::Span;

/// What stands between two separators. It holds spans, and leaves the text in its line.
#[derive(Clone, Copy, Debug)]
pub struct Head {
    pub name: Span,
    /// Their tokens are made again as the command reads them, since there may be millions.
    pub arguments: Span,
    /// The command that `name` names, by its place in the list of commands.
    pub command: Option<usize>,
    pub unclosed_quote: Option<Span>,
    /// The `{` that opens its block.
    pub brace: Option<Span>,
}

impl Head {
    pub fn span(&self) -> Span {
        Span { start: self.name.start, end: self.arguments.end }
    }
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub line: Rc<Line>,
    pub head: Head,
    pub block: Option<Rc<[Statement]>>,
}

impl Statement {
    /// As it was typed, without its block.
    pub fn text(&self) -> &str {
        self.head.span().of(&self.line.text)
    }

    pub fn name(&self) -> &str {
        self.head.name.of(&self.line.text)
    }
}

impl Statement {
    /// A line that answers a question. All of it, up to any comment, counts as arguments.
    pub fn of_answer(line: Line) -> Statement {
        let end: usize = line.text.find('#').unwrap_or(line.text.len());
        let (name, arguments): (Span, Span) = (Span::default(), Span { start: 0, end });
        let head: Head = Head { name, arguments, command: None, unclosed_quote: None, brace: None };
        Statement { line: Rc::new(line), head, block: None }
    }
}

/// What the parser must know of the commands.
pub trait Vocabulary {
    fn names(&self) -> Vec<&'static str>;
    fn find(&self, name: &str) -> Option<usize>;
    fn takes_block(&self, command: usize) -> bool;
}
