//! One program's verdict in words, with all that its author needs to see the bug.

use std::process::ExitStatus;

use super::drawing::{self, Board};
use super::tables::{row, table};
use super::{Ink, Style, escaped, narration};
use crate::check::{
    Answer, Case, Counterexample, Fault, Judge, MAX_OUTPUT, Reading, Turns, Verdict,
};
use crate::game::Event;
use crate::halt::{Halt, Interrupt};
use crate::lang::{Assignment, Named, Who};
use crate::tree::Order;
use crate::wording::{Counted, cut, listing, spaced};

/// The NUM with which a reading's `set` lines are shown.
pub const EXAMPLE_NUM: u64 = 5;

/// One word, for a mark sheet.
pub fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Right(_) => "pass",
        Verdict::Wrong { .. } => "wrong",
        Verdict::Faulty { fault: Fault::NotStarted(_), .. } => "missing",
        Verdict::Faulty { fault: Fault::Crashed(_), .. } => "crash",
        Verdict::Faulty { fault: Fault::Hung(_), .. } => "hang",
        Verdict::Faulty { fault: Fault::Flooded, .. } => "endless-output",
        Verdict::Faulty { fault: Fault::Unreadable(_), .. } => "unreadable",
    }
}

/// One line, for the same.
pub fn summary(verdict: &Verdict, cases: usize) -> String {
    match verdict {
        Verdict::Right(readings) => {
            let others = match readings.len() as u64 - 1 {
                0 => String::new(),
                others => format!(", or {}", Counted(others, "other")),
            };
            format!("right under {}{others}", reading_name(readings[0]))
        }
        Verdict::Wrong { refused: Some(reading), .. } => {
            format!("right under {}, which --strict does not accept", reading_name(*reading))
        }
        Verdict::Wrong { nearest, matched, .. } => {
            format!("{matched} of {cases} answers fit {}", reading_name(*nearest))
        }
        Verdict::Faulty { fault, .. } => match fault {
            Fault::NotStarted(why) => format!("cannot be started: {why}"),
            Fault::Crashed(status) => crash(*status),
            Fault::Hung(timeout) => {
                format!("timed out: no answer within {} s", timeout.as_secs_f64())
            }
            Fault::Flooded => format!("stopped after printing over {} KiB", MAX_OUTPUT >> 10),
            Fault::Unreadable(why) => why.to_string(),
        },
    }
}

fn crash(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..=255) => format!("exited with status {code}, where main should return 0"),
        _ => format!("was killed ({status})"),
    }
}

fn reading_name(reading: Reading) -> String {
    let departures =
        Vec::from_iter(reading.departures().map(|(point, choice)| format!("{point} {choice}")));
    if departures.is_empty() {
        "the default reading".into()
    } else {
        format!("the reading {}", departures.join(" + "))
    }
}

/// The `set` commands that turn the defaults into this reading.
pub fn settings(reading: Reading, num: u64) -> Vec<String> {
    Assignment::of_notable_rules(reading.rules(num)).map(|rule| rule.to_string()).collect()
}

/// Only numbers and fixed words go into it, so its quotes are safe in any shell.
pub fn replay(reading: Reading, case: &Case, order: Order) -> String {
    format!(
        "tj -c \"{}; fill tom {}; fill jerry {}; draw; play trace; print all {}\"",
        settings(reading, case.num).join("; "),
        spaced(&case.keys.tom),
        spaced(&case.keys.jerry),
        order.name()
    )
}

/// The open points on which these readings differ, each with the choices left.
pub fn undecided(readings: &[Reading]) -> Vec<(&'static str, Vec<&'static str>)> {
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

pub struct Page<'a> {
    pub judge: &'a Judge,
    pub style: Style,
    pub width: usize,
    pub interrupt: &'a Interrupt,
}

impl Page<'_> {
    pub fn describe(&self, program: &str, verdict: &Verdict) -> Result<String, Halt> {
        let ink = if matches!(verdict, Verdict::Right(_)) { Ink::Strong } else { Ink::Error };
        let (word, summary) =
            (word(verdict).to_uppercase(), summary(verdict, self.judge.cases.len()));
        let heading = format!(
            "{}: {} - {}",
            escaped(program),
            self.style.paint(ink, &word),
            escaped(&summary)
        );
        let sections = match verdict {
            Verdict::Right(readings) => self.right(readings),
            Verdict::Wrong { nearest, example, actual, .. } => {
                self.wrong(*nearest, &example.case, actual)?
            }
            Verdict::Faulty { fault: Fault::NotStarted(_), .. } => Vec::new(),
            Verdict::Faulty { example, .. } => self.faulty(example),
        };
        Ok([vec![heading], sections].concat().join("\n\n"))
    }

    fn right(&self, readings: &[Reading]) -> Vec<String> {
        let meaning = match readings[0].turns {
            Turns::Rounds => "rounds",
            Turns::RoundsWithoutLastTransfer => "rounds, with no transfer in the last",
            Turns::Transfers => "transfers, so there may be NUM + 1 rounds",
            Turns::Moves => "single moves",
            Turns::Pairs => "pairs of turns",
        };
        let (cases, lines) =
            (self.judge.cases.len() as u64, settings(readings[0], EXAMPLE_NUM).join("\n"));
        let title = format!(
            "That explains its answers to {}. NUM counts {meaning}.\nTo play as it does with NUM = {EXAMPLE_NUM}",
            Counted(cases, "case")
        );
        let doubts = undecided(readings).into_iter().map(|(point, choices)| {
            format!("Its answers cannot tell these apart: {point} {}.", listing(choices, "and"))
        });
        [section(&title, &lines)].into_iter().chain(doubts).collect()
    }

    fn wrong(&self, reading: Reading, case: &Case, actual: &Answer) -> Result<Vec<String>, Halt> {
        let mut trace = Vec::new();
        let expected = reading.play(case, self.judge.order, |event| {
            trace.extend(narration::event(event, self.style));
            if let Event::Ended(outcome) = event {
                trace.push(narration::outcome(outcome));
            }
        });
        let order = format!("{}-order", self.judge.order.name());
        let names = [
            format!("winner, {}", reading.counted().name()),
            format!("Tom, {order}"),
            format!("Jerry, {order}"),
        ];
        let (expected, actual) = (expected.to_string(), actual.to_string());
        let mut rows = vec![row!["", "expected", "actual"]];
        for (name, (expected, actual)) in
            names.into_iter().zip(expected.lines().zip(actual.lines()))
        {
            let shown = |line: &str| if line.is_empty() { "(empty)".into() } else { cut(line, 60) };
            rows.push(row![
                name,
                shown(expected),
                shown(actual),
                if expected == actual { "" } else { "<- differs" }
            ]);
        }
        let board = Board { who: Who::All, trees: &case.trees(), positions: None };
        let drawing =
            drawing::draw(board, self.width.saturating_sub(2), self.style, self.interrupt)?;
        Ok(vec![
            section("The smallest input found that it gets wrong", &case.to_string()),
            section("The answers", &self.style.paint_names(&table("<<<<", &rows))),
            section("The trees", &drawing.join("\n")),
            section(
                &format!("The game under {}", reading_name(reading)),
                &self.style.paint_names(&trace.join("\n")),
            ),
            section("To replay it", &replay(reading, case, self.judge.order)),
        ])
    }

    fn faulty(&self, Counterexample { case, printed }: &Counterexample) -> Vec<String> {
        let expected = Reading::default().answer(case, self.judge.order).to_string();
        let streams = [("It printed", &printed.output), ("On standard error", &printed.errors)];
        let streams = streams.into_iter().filter(|stream| !stream.1.trim().is_empty());
        let mut sections = vec![section("The input", &case.to_string())];
        sections.extend(streams.map(|(title, text)| section(title, &glimpse(text))));
        sections.push(section("Expected, under the default reading", &expected));
        sections.push(section("To replay it", &replay(Reading::default(), case, self.judge.order)));
        sections
    }
}

fn section(title: &str, body: &str) -> String {
    format!("{title}:\n{}", textwrap::indent(body, "  ").trim_end())
}

/// The start of what a program printed, made safe to show.
fn glimpse(text: &str) -> String {
    const LINES: usize = 6;
    let lines = text.lines().take(LINES).map(|line| escaped(&cut(line, 76)).into_owned());
    Vec::from_iter(lines.chain(text.lines().nth(LINES).map(|_| "...".into()))).join("\n")
}
