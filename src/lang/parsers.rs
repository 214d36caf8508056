//! The parsers that are too long for a row of the command table.

use super::arguments::{Arguments, Parsed};
use super::{
    Assignment, COMMANDS, Command, Expectation, Fill, KeyList, Mistake, Named, Setting, Spec,
    Statement, Stride, Topic, Who,
};
use crate::game::Count;
use crate::halt::Interrupt;
use crate::lab::find::{Condition, Fact};
use crate::tree::Order;
use crate::wording::abridged;

const MAX_GAMES: u64 = 1_000_000_000_000;
const MAX_VALUES: u64 = 1_000;

impl<'a> Statement<'a> {
    pub fn parse(&self, interrupt: &'a Interrupt) -> Parsed<'a, Command> {
        if let Some(quote) = self.unclosed {
            return Err(Mistake::UnclosedQuote.at(quote));
        }
        let unknown = || Mistake::UnknownCommand(abridged(self.word)).at(self.word);
        let spec = self.spec.ok_or_else(unknown)?;
        let mut arguments = Arguments::new(self.arguments, Some(spec), Some(interrupt));
        let command = (spec.parse)(&mut arguments)?;
        arguments.end().map(|()| command)
    }
}

/// A line that answers `fill WHO manual`: keys, and perhaps a comment.
pub fn parse_key_line<'a>(line: &'a str, interrupt: &'a Interrupt) -> Parsed<'a, KeyList> {
    let mut arguments =
        Arguments::new(line.split_once('#').map_or(line, |parts| parts.0), None, Some(interrupt));
    if arguments.is_empty() {
        return Ok(KeyList::default());
    }
    let keys = arguments.keys()?;
    arguments.end().map(|()| keys)
}

/// The word of such a line that holds its key number `position`, counted from 0.
pub fn key_in_line<'a>(line: &'a str, position: u64, interrupt: &Interrupt) -> &'a str {
    let mut keys = 0;
    let reaches_it = |word: &&str| {
        keys += parse_key_line(word, interrupt).map_or(0, |list| list.count());
        keys > position || interrupt.check().is_err()
    };
    line.split(|c: char| c.is_whitespace() || ",[]".contains(c)).find(reaches_it).unwrap_or(line)
}

pub fn fill<'a>(arguments: &mut Arguments<'a>) -> Parsed<'a, Command> {
    let who = arguments.required()?;
    let fill = match arguments.optional() {
        Some(shape) => Fill::Drawn(shape),
        None if arguments.keyword("manual") && arguments.is_empty() => Fill::Manual,
        None => Fill::Listed(arguments.keys()?),
    };
    Ok(Command::Fill(who, fill))
}

pub fn who_or_all(arguments: &mut Arguments) -> Who {
    arguments.optional().unwrap_or(Who::All)
}

pub fn order(arguments: &mut Arguments) -> Order {
    arguments.optional().unwrap_or(Order::In)
}

pub fn step<'a>(arguments: &mut Arguments<'a>) -> Parsed<'a, Command> {
    Ok(Command::Step(if arguments.keyword("round") {
        Stride::Round
    } else if arguments.is_empty() {
        Stride::Moves(1)
    } else {
        Stride::Moves(arguments.number("the number of moves", 1..=u64::MAX)?)
    }))
}

pub fn set<'a>(arguments: &mut Arguments<'a>) -> Parsed<'a, Command> {
    let Some(setting) = arguments.optional::<Setting>() else { return Ok(Command::Set(None)) };
    arguments.mark('=');
    Ok(Command::Set(Some(setting.value(arguments)?)))
}

pub fn simulate<'a>(arguments: &mut Arguments<'a>) -> Parsed<'a, Command> {
    let games = arguments.number("the number of games", 1..=MAX_GAMES)?;
    let over = if arguments.keyword("over") { sweep(arguments)? } else { Vec::new() };
    Ok(Command::Simulate { games, over })
}

fn sweep<'a>(arguments: &mut Arguments<'a>) -> Parsed<'a, Vec<Assignment>> {
    let can_vary = |setting: &Setting| *setting != Setting::Seed;
    let names = Setting::all().filter(can_vary).map(Setting::name);
    let setting = arguments.lookup(names, |word| Setting::named(word).filter(can_vary));
    let setting = setting.ok_or_else(|| arguments.unexpected())?;
    arguments.mark('=');
    arguments.in_list = true;
    let (bracket, mut values) = (arguments.mark('['), Vec::new());
    loop {
        let next = arguments.next_word();
        if let Some(value) = setting.word_value(arguments) {
            values.push(value);
        } else if arguments.is_empty() && !values.is_empty() {
            return bracket.map_or(Ok(values), |open| Err(Mistake::UnclosedBracket.at(open)));
        } else {
            let (allowed, assign) = setting.numeric().ok_or_else(|| arguments.unexpected())?;
            let [first, last] = arguments.numbers(setting.name(), allowed)?;
            let nth = |offset| if first <= last { first + offset } else { first - offset };
            values.extend((0..=first.abs_diff(last).min(MAX_VALUES)).map(nth).map(assign));
        }
        if values.len() as u64 > MAX_VALUES {
            return Err(Mistake::TooManyValues(MAX_VALUES).at(next));
        }
        arguments.mark(',');
        if bracket.is_some() && arguments.mark(']').is_some() {
            return Ok(values);
        }
    }
}

fn fact<'a>(arguments: &mut Arguments<'a>) -> Parsed<'a, Option<Fact>> {
    Ok(if arguments.keyword("winner") {
        Some(Fact::Winner(arguments.required()?))
    } else if arguments.keyword("ending") {
        Some(Fact::Ending(arguments.required()?))
    } else if let Some(count) = arguments.optional::<Count>() {
        Some(Fact::Count(count, arguments.number(count.name(), 0..=u64::MAX)?))
    } else {
        None
    })
}

pub fn find<'a>(arguments: &mut Arguments<'a>) -> Parsed<'a, Command> {
    let mut conditions = Vec::new();
    loop {
        let condition = match fact(arguments)? {
            Some(fact) => Condition::Fact(fact),
            None if arguments.keyword("duplicate") => Condition::Duplicate,
            None if arguments.keyword("fork") => Condition::Fork,
            None if conditions.is_empty() => return Err(arguments.unexpected()),
            None => return Ok(Command::Find(conditions)),
        };
        conditions.push(condition);
        if conditions.len() as u64 == MAX_VALUES && !arguments.is_empty() {
            return Err(Mistake::TooManyValues(MAX_VALUES).at(arguments.next_word()));
        }
    }
}

pub fn expect<'a>(arguments: &mut Arguments<'a>) -> Parsed<'a, Command> {
    Ok(Command::Expect(match fact(arguments)? {
        Some(fact) => Expectation::Result(fact),
        None => Expectation::Keys(arguments.required()?, order(arguments), arguments.keys()?),
    }))
}

pub fn help<'a>(arguments: &mut Arguments<'a>) -> Parsed<'a, Command> {
    Ok(Command::Help(match arguments.lookup(COMMANDS.iter().map(|spec| spec.name), Spec::named) {
        Some(spec) => Some(Topic::Command(spec)),
        None => arguments.keyword("rules").then_some(Topic::Rules),
    }))
}
