//! The arithmetic of `let`: its syntax tree, its parser and its value.

use nom::bytes::complete::take_while1;
use nom::character::complete::{char, satisfy};
use nom::{IResult, Parser};

use super::characters::{is_blank, plain};
use super::number;
use super::variables::{Variables, name, reference, unknown_variable};
use crate::error::{Error, Result};
use crate::game::Count;
use crate::locale::{find_word, msg};
use crate::support::{Named, Span, abridged};

/// In bytes. It also bounds the depth of the tree, which is parsed and computed by recursion.
const MAX_LENGTH: usize = 500;

#[derive(Debug)]
pub struct Expression {
    kind: Kind,
    span: Span,
}

#[derive(Debug)]
enum Kind {
    /// Wider than a value, so that the least integer can be written with its minus sign.
    Number(i128),
    Variable(String),
    Count(Count),
    Operation(char, Box<[Expression; 2]>),
}

type Parsed<'a> = Result<(&'a str, Expression)>;

/// Parses the end of one line, and so can tell a place by how much text is left.
struct Grammar {
    end: usize,
}

impl Grammar {
    fn expression<'a>(&self, input: &'a str) -> Parsed<'a> {
        self.chain(input, "+-", |input| self.chain(input, "*/%", |input| self.factor(input)))
    }

    /// Operands with one of these operators between each two, grouped from the left.
    fn chain<'a>(
        &self,
        input: &'a str,
        operators: &str,
        operand: impl Fn(&'a str) -> Parsed<'a>,
    ) -> Parsed<'a> {
        let (mut input, mut left) = operand(input)?;
        while let Ok((rest, operator)) = operator(input, operators) {
            let (rest, right) = operand(rest)?;
            let span: Span = Span { start: left.span.start, end: right.span.end };
            (input, left) = (
                rest,
                Expression { kind: Kind::Operation(operator, Box::new([left, right])), span },
            );
        }
        Ok((input, left))
    }

    fn factor<'a>(&self, input: &'a str) -> Parsed<'a> {
        let input: &str = input.trim_start_matches(is_blank);
        let node = |rest: &'a str, kind: Kind| {
            Ok((rest, Expression { kind, span: self.between(input, rest) }))
        };
        if let Ok((rest, sign)) = operator(input, "+-") {
            let (rest, operand) = self.factor(rest)?;
            return match operand.kind {
                Kind::Number(size) if sign == '-' => node(rest, Kind::Number(-size)),
                _ => {
                    let zero: Expression = Expression { kind: Kind::Number(0), span: operand.span };
                    node(rest, Kind::Operation(sign, Box::new([zero, operand])))
                }
            };
        } else if let Ok((inside, _)) = char::<&str, ()>('(').parse(input) {
            let (rest, inner) = self.expression(inside)?;
            let unclosed =
                |_| Error::syntax(msg!("unclosed-parenthesis")).at(self.between(input, inside));
            return node(operator(rest, ")").map_err(unclosed)?.0, inner.kind);
        } else if let Ok((rest, name)) = reference(input) {
            return node(rest, Kind::Variable(name.to_owned()));
        } else if let Ok((rest, word)) = name(input) {
            let unknown = || {
                let help = msg!("bare-name-help", name = abridged(word));
                Error::syntax(msg!("bare-name", name = abridged(word)))
                    .help(help)
                    .at(self.between(input, rest))
            };
            let index: usize =
                find_word(word, Count::NAMES.iter().map(|entry| entry.0)).ok_or_else(unknown)?;
            return node(rest, Kind::Count(Count::NAMES[index].1));
        }
        let digits = take_while1::<_, &str, ()>(|c: char| c.is_alphanumeric() || "_.,".contains(c))
            .parse(input);
        let (rest, word) = digits
            .map_err(|_| Error::syntax(msg!("operand-missing")).at(self.first_word(input)))?;
        match number::span_of_amounts(word) {
            Ok((size, None)) => node(rest, Kind::Number(size)),
            other => Err(other
                .err()
                .unwrap_or(number::NumberError::Span)
                .in_word(word)
                .at(self.between(input, rest))),
        }
    }

    fn between(&self, before: &str, after: &str) -> Span {
        Span { start: self.end - before.len(), end: self.end - after.len() }
    }

    fn first_word(&self, input: &str) -> Span {
        self.between(input, input.trim_start_matches(|c: char| !c.is_whitespace()))
    }
}

/// One of these signs, or a look-alike of one, after any blanks.
fn operator<'a>(input: &'a str, signs: &str) -> IResult<&'a str, char> {
    let made_plain = |c: char| plain(c.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(c);
    satisfy(|c| signs.contains(made_plain(c)))
        .map(made_plain)
        .parse(input.trim_start_matches(is_blank))
}

impl Expression {
    /// Parses `line` from `start` to its end.
    pub(super) fn parse(line: &str, start: usize) -> Result<Expression> {
        let (grammar, input) = (Grammar { end: line.len() }, &line[start..]);
        if input.len() > MAX_LENGTH {
            let error: Error = Error::syntax(msg!("expression-too-long", limit = MAX_LENGTH));
            return Err(error.at(grammar.between(input, "")));
        }
        let (rest, expression) = grammar.expression(input)?;
        match rest.trim_start_matches(is_blank) {
            "" => Ok(expression),
            rest => Err(Error::syntax(msg!("operator-missing")).at(grammar.first_word(rest))),
        }
    }

    /// Division rounds towards zero, as it does in C.
    pub fn value(
        &self,
        variables: Variables,
        counts: &dyn Fn(Count) -> Result<u64>,
    ) -> Result<i64> {
        let exact: Result<i128> = match &self.kind {
            Kind::Number(number) => Ok(*number),
            Kind::Variable(name) => {
                variables(name).map(i128::from).ok_or_else(|| unknown_variable(name))
            }
            Kind::Count(count) => counts(*count).map(i128::from),
            Kind::Operation(operator, operands) => {
                let left: i128 = operands[0].value(variables, counts)?.into();
                let right: i128 = operands[1].value(variables, counts)?.into();
                match operator {
                    '+' => Ok(left + right),
                    '-' => Ok(left - right),
                    '*' => Ok(left * right),
                    _ if right == 0 => Err(Error::new(msg!("division-by-zero"))),
                    '/' => Ok(left / right),
                    _ => Ok(left % right),
                }
            }
        };
        let narrowed = |exact: i128| i64::try_from(exact).map_err(|_| Error::new(msg!("overflow")));
        exact.and_then(narrowed).map_err(|error| error.at(self.span))
    }
}
