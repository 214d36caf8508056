//! The names and the commands that reports share.

use mail_parser::DateTime;

use crate::check::mark::{Example, Mark, Requirement, Status, Verdict};
use crate::check::reading::Reading;
use crate::game::Player;
use crate::locale::{Language, Message, Value, msg};
use crate::runtime::Settings;
use crate::support::{Named, spaced};

/// The NUM with which a reading's `set` lines are shown, where a program has none of its own.
const EXAMPLE_NUM: u64 = 5;

pub fn verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Pass => msg!("verdict-pass"),
        Verdict::Wrong => msg!("verdict-wrong"),
        Verdict::Crash => msg!("verdict-crash"),
        Verdict::Hang => msg!("verdict-hang"),
        Verdict::EndlessOutput => msg!("verdict-endless-output"),
        Verdict::Unreadable => msg!("verdict-unreadable"),
        Verdict::Missing => msg!("verdict-missing"),
        Verdict::NoBuild => msg!("verdict-no-build"),
        Verdict::Unsure => msg!("verdict-unsure"),
        Verdict::Unopened => msg!("verdict-unopened"),
    }
}

/// A student's verdict, or why there is none.
pub fn standing(mark: Option<&Mark>, is_left: bool) -> Message {
    match mark {
        Some(mark) => verdict(mark.verdict),
        None if is_left => msg!("standing-left"),
        None => msg!("standing-no-program"),
    }
}

/// As the sender's clock had it.
pub fn date(DateTime { year, month, day, hour, minute, .. }: DateTime) -> String {
    format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}")
}

pub fn requirement(requirement: Requirement) -> Message {
    match requirement {
        Requirement::Build => msg!("requirement-build"),
        Requirement::RandomFill => msg!("requirement-random-fill"),
        Requirement::HandFill => msg!("requirement-hand-fill"),
        Requirement::Print => msg!("requirement-print"),
        Requirement::Game => msg!("requirement-game"),
        Requirement::Turns => msg!("requirement-turns"),
        Requirement::Memory => msg!("requirement-memory"),
    }
}

pub fn status(status: Status) -> Message {
    match status {
        Status::Pass => msg!("status-pass"),
        Status::Fail => msg!("status-fail"),
        Status::Unknown => msg!("status-unknown"),
    }
}

pub fn shown_num(mark: &Mark) -> u64 {
    mark.limits.num.unwrap_or(EXAMPLE_NUM)
}

/// The `set` commands that turn the defaults into this reading.
pub fn settings(reading: Reading, num: u64, language: Language) -> Vec<String> {
    let rules = Settings { rules: reading.rules(num), ..Settings::default() }.notable();
    rules
        .filter(|rule| !["TOT", "RANGE"].contains(&rule.setting.name))
        .map(|rule| language.text(Value::joined([Value::Word("set"), rule.into()], " ")))
        .collect()
}

/// Only numbers and fixed words go into it, so its quotes are safe in any shell.
pub fn replay(Example { case, reading, order, .. }: &Example, language: Language) -> String {
    let say = |words: &[&'static str]| {
        language.text(Value::joined(words.iter().map(|word| Value::Word(word)), " "))
    };
    let fills = Player::BOTH
        .map(|player| format!("{} {}", say(&["fill", player.name()]), spaced(&case.keys[player])));
    let rest = [&["draw"][..], &["play", "trace"], &["print", "all", order.name()]].map(say);
    let commands = [settings(*reading, case.num, language), fills.into(), rest.into()].concat();
    let flag: String = match language {
        Language::ENGLISH => String::new(),
        other => format!(" --lang {}", other.code()),
    };
    format!("tj{flag} -c \"{}\"", commands.join("; "))
}

/// The open points on which these readings differ, each with the choices left.
pub fn undecided(readings: &[Reading]) -> Vec<(&'static str, Vec<String>)> {
    let mut points = Vec::from(Reading::default().choices().map(|(point, _)| (point, Vec::new())));
    for reading in readings {
        for ((_, left), (_, choice)) in points.iter_mut().zip(reading.choices()) {
            if !left.contains(&choice) {
                left.push(choice);
            }
        }
    }
    points.retain(|point| point.1.len() > 1);
    points
}
