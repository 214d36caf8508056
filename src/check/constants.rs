//! The integer constants of a hand-in's source, and copies of it with one of them changed.
//!
//! A constant proves nothing by itself. It may be unused, or mean something else than its name says.

use std::cmp::Reverse;
use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, multispace0, one_of};
use nom::multi::many0;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use super::observe::Parameter;
use super::pile::SourceFile;
use super::words::{self, Words};

/// An expression that is longer, or a value that is larger, is no limit of this exercise.
const LONGEST_EXPRESSION: usize = 80;
const GREATEST_VALUE: i64 = 1_000_000;
const MOST_CONSTANTS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Constant {
    pub name: String,
    pub value: u64,
    pub file: String,
    pub line: usize,
    /// Where its value is written.
    span: Range<usize>,
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

impl Constant {
    /// Macros, and every name that is given a value once and never changed.
    pub fn all_in(files: &[SourceFile]) -> Vec<Constant> {
        let mut files: Vec<&SourceFile> = files.iter().filter(|file| file.is_code()).collect();
        files.sort_by_key(|file| file.has_main());
        let codes: Vec<String> = files.iter().map(|file| file.bare_code()).collect();
        let mut constants: Vec<Constant> = Vec::new();
        for (file, code) in files.iter().zip(&codes) {
            for (name, span) in definitions(code) {
                if constants.len() == MOST_CONSTANTS {
                    return constants;
                }
                let value =
                    sum(&code[span.clone()], &constants).ok().filter(|rest| rest.0.is_empty());
                let value =
                    value.map(|parsed| parsed.1).filter(|v| (1..=GREATEST_VALUE).contains(v));
                let changes = || codes.iter().map(|code| changes(name, code)).sum::<usize>();
                if let Some(value) = value.filter(|_| changes() <= 1) {
                    let line: usize = 1 + code[..span.start].matches('\n').count();
                    let (name, file) = (name.to_owned(), file.name.clone());
                    constants.push(Constant { name, value: value as u64, file, line, span });
                }
            }
        }
        constants
    }

    /// Whether it has the exercise's own name for that limit.
    pub fn has_name_of(&self, parameter: Parameter) -> bool {
        self.name.eq_ignore_ascii_case(["TOT", "RANGE", "NUM", ""][parameter as usize])
    }

    /// Whether it has that name, or one that can mean nothing else.
    pub fn is_given_as(&self, parameter: Parameter) -> bool {
        let name: Words = Words::of(&self.name);
        let is_only = |what: &str, with: &str| {
            let is_known =
                |word: &String| [what, with, "di|of"].iter().any(|list| Words::of(word).has(list));
            name.has(what) && name.has(with) && name.0.len() > 1 && name.0.iter().all(is_known)
        };
        self.has_name_of(parameter)
            || match parameter {
                Parameter::Tot => is_only(words::NODES, "n|num|numero|tot|totale"),
                Parameter::Range => is_only("val*|chiave|key|range", "max|massimo|massima"),
                Parameter::Num => {
                    is_only("turn*|round*|mosse|moves|manche", "max|massim*|limit*|n|num|numero")
                }
                Parameter::Cap => false,
            }
    }

    /// The same files, with these constants given other values.
    pub fn changed(files: &[SourceFile], values: &[(&Constant, u64)]) -> Vec<SourceFile> {
        let (mut files, mut values) = (files.to_vec(), values.to_vec());
        // Later ones first, so that the others stay in their places.
        values.sort_by_key(|(constant, _)| Reverse(constant.span.start));
        for (constant, value) in values {
            if let Some(file) = files.iter_mut().find(|file| file.name == constant.file) {
                file.bytes.splice(constant.span.clone(), format!(" {value}").into_bytes());
            }
        }
        files
    }
}

/// Each `#define NAME value` and `NAME = value`.
fn definitions(code: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let macros = code.match_indices("define").filter_map(|(at, word)| {
        let rest: &str = code[at + word.len()..].trim_start_matches([' ', '\t']);
        let name: &str = rest.split(|c| !is_in_name(c)).next()?;
        let start: usize = code.len() - rest.len() + name.len();
        let is_plain: bool =
            code[..at].trim_end().ends_with('#') && !code[start..].starts_with('(');
        is_plain.then_some((name, start, "\n"))
    });
    let assignments = code.match_indices('=').map(|(at, _)| {
        let before: &str = code[..at].trim_end();
        let name: &str = &before[before.trim_end_matches(is_in_name).len()..];
        (name, at + 1, ",;}")
    });
    macros.chain(assignments).filter_map(|(name, start, ends)| {
        let length: usize = code[start..]
            .bytes()
            .take(4 * LONGEST_EXPRESSION)
            .position(|b| ends.contains(char::from(b)))?;
        let value: &str = code[start..start + length].trim_end();
        (!name.is_empty() && value.len() <= LONGEST_EXPRESSION)
            .then_some((name, start..start + value.len()))
    })
}

/// How often a variable of this name is set, stepped or given to `scanf`.
fn changes(name: &str, code: &str) -> usize {
    let changes = code.match_indices(name).filter(|&(at, _)| {
        let (before, after) = (&code[..at], &code[at + name.len()..]);
        let is_whole: bool = !before.ends_with(is_in_name) && !after.starts_with(is_in_name);
        let (before, after) = (before.trim_end(), after.trim_start());
        let is_set: bool = after.starts_with('=') && !after.starts_with("==");
        let is_stepped: bool = ["++", "--", "+=", "-="]
            .iter()
            .any(|step| after.starts_with(step) || before.ends_with(step) && !step.ends_with('='));
        is_whole && (is_set || is_stepped || before.ends_with('&') && !before.ends_with("&&"))
    });
    changes.count()
}

fn sum<'a>(text: &'a str, known: &[Constant]) -> IResult<&'a str, i64> {
    let atom = |text: &'a str| {
        let named = take_while1(is_in_name).map_opt(|word: &str| {
            let constant = || known.iter().find(|constant| constant.name == word);
            let digits: &str = word.trim_end_matches(['u', 'U', 'l', 'L']);
            let number = match digits.to_lowercase().strip_prefix("0x") {
                Some(hexadecimal) => i64::from_str_radix(hexadecimal, 16),
                None => i64::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 }),
            };
            number.ok().or_else(|| Some(constant()?.value as i64))
        });
        let bracketed = delimited(char('('), |inner| sum(inner, known), char(')'));
        delimited(multispace0, alt((named, bracketed)), multispace0).parse(text)
    };
    let apply = |(first, rest): (i64, Vec<(char, i64)>)| {
        rest.into_iter().try_fold(first, |left, (operator, right)| match operator {
            '+' => left.checked_add(right),
            '-' => left.checked_sub(right),
            '*' => left.checked_mul(right),
            _ => left.checked_div(right),
        })
    };
    let product = |text: &'a str| (atom, many0((one_of("*/"), atom))).map_opt(apply).parse(text);
    (product, many0((one_of("+-"), product))).map_opt(apply).parse(text)
}
