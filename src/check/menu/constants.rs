//! The numbers that a hand-in's source gives names to, and which of them are its TOT, RANGE and NUM.

use super::words::{TRANSFERS, Words};
use crate::check::input::SourceFile;

/// Larger numbers are not the exercise's.
const LARGEST: u64 = 1_000_000_000;

#[derive(Debug, Default)]
pub struct Constants {
    named: Vec<(String, u64)>,
    /// Every number that is written anywhere, in ascending order.
    pub literals: Vec<u64>,
}

impl Constants {
    pub fn of(files: &[SourceFile]) -> Constants {
        let mut constants: Constants = Constants::default();
        let mut code: Vec<&SourceFile> = files.iter().filter(|file| file.is_code()).collect();
        code.sort_by_key(|file| !file.name.to_lowercase().ends_with(".h"));
        for file in code {
            file.bare_code().lines().for_each(|line| constants.read_line(&tokens(line)));
        }
        constants.literals.sort_unstable();
        constants.literals.dedup();
        constants
    }

    /// Finds `#define NAME value` and `NAME = value`.
    fn read_line(&mut self, tokens: &[&str]) {
        let numbers = tokens.iter().filter_map(|token| token.parse::<u64>().ok());
        self.literals.extend(numbers.filter(|number| (1..=LARGEST).contains(number)));
        if let ["#", "define", name, value @ ..] = tokens {
            return self.define(name, value, 1);
        }
        // A plain variable that starts at 1 is a counter.
        let least: u64 = if tokens.contains(&"const") || tokens.contains(&"enum") { 1 } else { 2 };
        for part in tokens.split(|token| [",", ";", "{", "}"].contains(token)) {
            if let Some(at) = part.iter().position(|token| *token == "=").filter(|&at| at > 0) {
                self.define(part[at - 1], &part[at + 1..], least);
            }
        }
    }

    /// Understands a number or a name, or two of them with an operator between.
    fn define(&mut self, name: &str, expression: &[&str], least: u64) {
        let operand = |token: &str| -> Option<u64> {
            let named = || self.named.iter().find(|known| known.0 == token).map(|known| known.1);
            token.parse().ok().or_else(named)
        };
        let bare: Vec<&str> =
            expression.iter().copied().filter(|t| !["(", ")"].contains(t)).collect();
        let value: Option<u64> = match bare[..] {
            [only] => operand(only),
            [left, operator, right] => {
                operand(left).zip(operand(right)).and_then(|(a, b)| match operator {
                    "+" => a.checked_add(b),
                    "-" => a.checked_sub(b),
                    "*" => a.checked_mul(b),
                    "/" => a.checked_div(b),
                    _ => None,
                })
            }
            _ => None,
        };
        let is_name: bool = name.starts_with(|c: char| c.is_ascii_alphabetic());
        let is_wanted = |value: &u64| is_name && (least..=LARGEST).contains(value);
        if let Some(value) = value.filter(is_wanted).filter(|_| self.named.len() < 1000) {
            self.named.push((name.to_owned(), value));
        }
    }

    /// The values of the names that pass the first of the tests that any name passes.
    fn best(&self, tests: &[&dyn Fn(&Words) -> bool]) -> Vec<u64> {
        let passing = |test: &&dyn Fn(&Words) -> bool| {
            let named = self.named.iter().filter(|(name, _)| test(&words_of(name)));
            let mut values: Vec<u64> = named.map(|known| known.1).collect();
            values.sort_unstable();
            values.dedup();
            (!values.is_empty()).then_some(values)
        };
        tests.iter().find_map(passing).unwrap_or_default()
    }

    /// TOT, if one name clearly is that.
    pub fn tot(&self) -> Option<u64> {
        let is_bound = |name: &Words| name.has("max*|min*");
        let values: Vec<u64> = self.best(&[
            &|name| name.list() == ["tot"],
            &|name| name.has("nod*|nnod*|numnod*|totnod*|tree size") && !is_bound(name),
            &|name| name.has("tot") && !is_bound(name) && !name.has("turn*"),
        ]);
        values.first().copied().filter(|_| values.len() == 1)
    }

    /// A size for a tree that takes any number of keys.
    pub fn likely_tot(&self) -> Option<u64> {
        self.tot().or(self.best(&[&|name| name.has("tot|nod*")]).first().copied())
    }

    pub fn range(&self) -> Option<u64> {
        let values: Vec<u64> = self.best(&[
            &|name| name.list() == ["range"],
            &|name| name.has("range|intervallo|maxval*|valmax|maxkey") && !name.has("min*"),
            &|name| name.has("max*|mass*") && name.has("val*|key*|chiav*"),
        ]);
        values.first().copied().filter(|_| values.len() == 1)
    }

    /// What may be the limit on turns.
    pub fn turn_limits(&self) -> Vec<u64> {
        let is_num = |name: &Words| {
            name.has("num")
                && name
                    .list()
                    .iter()
                    .all(|w| ["num", "max", "default", "def"].contains(&w.as_str()))
        };
        let names_turns =
            |name: &Words| name.has("turn*|maxturn*|numturn*|round*|mosse|moves|manche");
        self.best(&[&|name| is_num(name) || names_turns(name)])
    }

    /// What may be a cap on transfers or restarts.
    pub fn caps(&self) -> Vec<u64> {
        self.best(&[&|name| name.has(TRANSFERS) || name.has("maxtra*|maxri*|maxre*")])
    }

    /// The most transfers that the program says it allows. A last transfer may follow the last restart.
    pub fn most_transfers(&self) -> Option<u64> {
        let is_limit = |name: &Words| name.has("max*|lim*|num|n");
        let transfers =
            self.best(&[&|name| is_limit(name) && name.has("trasf*|transf*|maxtra*|spost*")]);
        let restarts = self.best(&[&|name| is_limit(name) && name.has("ripart*|restart*")]);
        transfers.into_iter().chain(restarts.into_iter().map(|most| most + 1)).max()
    }

    pub fn has_named(&self, value: u64) -> bool {
        self.named.iter().any(|known| known.1 == value)
    }
}

/// `MAX_TURNI` and `maxTurni` are both "max turni".
fn words_of(name: &str) -> Words {
    let mut spaced: String = String::new();
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    Words::of(&spaced)
}

/// Names, numbers and single signs.
fn tokens(line: &str) -> Vec<&str> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let (mut tokens, mut rest): (Vec<&str>, &str) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let length: usize =
            rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}
