//! One program's mark in words, with all that its author needs to see the bug.

use super::wording::{self, replay, settings, shown_num, undecided};
use crate::check::case::Answer;
use crate::check::mark::{
    Actual, Evidence, Example, Finding, Limits, Mark, Method, Requirement, Status, Verdict,
};
use crate::check::reading::{Reading, Turns};
use crate::game::{Count, Event, Player, Who};
use crate::locale::{Message, Value, msg};
use crate::output::{
    Board, Ink, Style, aligned, aligned_within, draw, escaped, escaped_name, narration, wrapped,
};
use crate::support::{HaltError, Interrupt, Named, cut, spaced};
use crate::tree::{Key, Order};

pub struct Page<'a> {
    pub style: Style,
    pub width: usize,
    /// Where a verdict or a note is broken. In a pipe each stays on one line, for grep.
    pub line_width: usize,
    pub interrupt: &'a Interrupt,
}

impl Page<'_> {
    pub fn describe(&self, mark: &Mark) -> Result<String, HaltError> {
        let style: Style = self.style;
        let ink: Ink = if matches!(mark.verdict, Verdict::Pass | Verdict::Unsure) {
            Ink::Strong
        } else {
            Ink::Error
        };
        let verdict: String = style.plain(wording::verdict(mark.verdict)).to_uppercase();
        let (name, detail) = (escaped_name(&mark.program), style.say(mark.detail.clone()));
        let mut sections: Vec<String> = vec![wrapped(
            &format!("{name}: {} - {detail}", style.paint(ink, &verdict)),
            self.line_width,
        )];
        if matches!(mark.method, Some(Method::Menu | Method::Template)) {
            sections.push(self.requirements(mark));
        }
        if let (true, Some(&reading)) = (mark.passed(), mark.readings.first()) {
            sections.extend(self.right(mark, reading));
        }
        let shown: Vec<&Finding> = mark
            .findings
            .iter()
            .filter(|f| f.evidence.is_some() && mark.verdict != Verdict::Missing)
            .collect();
        for finding in &shown {
            if shown.len() > 1 {
                sections.push(format!(
                    "== {} ==",
                    style.say(wording::requirement(finding.requirement))
                ));
            }
            sections.extend(self.evidence(mark, finding)?);
        }
        if mark.verdict == Verdict::Unsure && mark.method == Some(Method::Menu) {
            sections.extend(advice(mark).map(|advice| self.wrapped(advice)));
        }
        sections.extend(mark.remarks.iter().map(|remark| self.wrapped(remark.clone())));
        Ok(sections.join("\n\n"))
    }

    fn wrapped(&self, message: Message) -> String {
        textwrap::fill(&self.style.plain(message), self.width.clamp(20, 100))
    }

    fn requirements(&self, mark: &Mark) -> String {
        let row = |finding: &Finding| -> Vec<String> {
            // The heading has given one of the notes already.
            let note = finding.note.clone().filter(|note| *note != mark.detail);
            let cells =
                [wording::requirement(finding.requirement), wording::status(finding.status)];
            cells.into_iter().chain(note).map(|cell| self.style.plain(cell)).collect()
        };
        let rows: Vec<Vec<String>> = mark.findings.iter().map(row).collect();
        textwrap::indent(&aligned_within("<<<", &rows, self.line_width.saturating_sub(2)), "  ")
    }

    fn right(&self, mark: &Mark, reading: Reading) -> Vec<String> {
        let meaning: Message = match reading.turns {
            Turns::Rounds => msg!("num-counts-rounds"),
            Turns::RoundsWithoutLastTransfer => msg!("num-counts-rounds-no-last-transfer"),
            Turns::Transfers => msg!("num-counts-transfers"),
            Turns::Moves => msg!("num-counts-moves"),
            Turns::Pairs => msg!("num-counts-pairs"),
        };
        let played: Message = match mark.limits {
            Limits { tot: Some(tot), range: Some(range), .. } => {
                msg!(
                    "explains-games",
                    games = mark.cases,
                    tot = Value::plain(tot),
                    range = Value::plain(range)
                )
            }
            _ => msg!("explains-cases", cases = mark.cases),
        };
        let title: Message = msg!("to-play-alike", num = Value::plain(shown_num(mark)));
        let lines: String = self.section(title, &settings(reading, shown_num(mark)).join("\n"));
        let doubts = undecided(&mark.readings).into_iter().map(|(point, choices)| {
            self.style.say(msg!("undecided", point = point, choices = Value::all(choices)))
        });
        [format!("{} {}\n{lines}", self.style.say(played), self.style.say(meaning))]
            .into_iter()
            .chain(doubts)
            .collect()
    }

    fn evidence(&self, mark: &Mark, finding: &Finding) -> Result<Vec<String>, HaltError> {
        let Some(Evidence { game, input, output, errors }) = &finding.evidence else {
            return Ok(Vec::new());
        };
        let is_menu: bool = mark.method == Some(Method::Menu);
        let compared = game.as_ref().and_then(|example| Some((example, example.actual.as_ref()?)));
        let title: Message = match (is_menu, compared) {
            (true, _) => msg!("title-keys"),
            (false, Some(_)) => msg!("title-smallest-input"),
            (false, None) => msg!("title-input"),
        };
        let mut parts: Vec<(Message, String)> =
            vec![(title, escaped(&cut(input, 2000)).replace("\\n", "\n"))];
        if let Some((example, actual)) = compared {
            parts.push((msg!("title-answers"), self.comparison(example, actual)));
        } else if is_menu {
            parts.push((msg!("title-screen"), excerpt(last_lines(output))));
        } else {
            parts.push((msg!("title-printed"), excerpt(output.lines())));
        }
        let title: Message = if finding.requirement == Requirement::Build {
            msg!("title-compiler")
        } else {
            msg!("title-errors")
        };
        parts.push((title, excerpt(errors.lines().filter(|line| is_telling(line)))));
        if let Some(example) = game {
            if compared.is_some() || is_menu {
                parts.push((msg!("title-trees"), self.drawing(example)?));
                parts.push((
                    msg!("title-game", reading = example.reading.name()),
                    self.trace(example),
                ));
            } else {
                let expected: Answer = example.reading.answer(&example.case, example.order);
                parts.push((msg!("title-expected"), expected.to_string()));
            }
            parts.push((msg!("title-replay"), replay(example)));
        }
        parts.retain(|part| !part.1.trim().is_empty());
        Ok(parts.into_iter().map(|(title, body)| self.section(title, &body)).collect())
    }

    fn comparison(&self, example: &Example, actual: &Actual) -> String {
        let say = |message: Message| self.style.plain(message);
        let expected: Answer = example.reading.answer(&example.case, example.order);
        let keys = |keys: &[Key]| {
            if keys.is_empty() { say(msg!("empty")) } else { cut(&spaced(keys), 60) }
        };
        let unit: Message = match example.reading.counted() {
            Count::Moves => msg!("row-moves"),
            Count::Pairs => msg!("row-pairs"),
            _ => msg!("row-rounds"),
        };
        let tree = |player: Player| {
            let name: Message = match example.order {
                Order::In => msg!("row-in-order", player = player),
                _ => msg!("row-pre-order", player = player),
            };
            (name, keys(&expected.keys[player]), Some(keys(&actual.keys[player])))
        };
        let lines: [(Message, String, Option<String>); 4] = [
            (
                msg!("row-winner"),
                expected.winner.name().into(),
                actual.winner.map(|w| w.name().into()),
            ),
            (unit, expected.turns.to_string(), actual.turns.map(|turns| turns.to_string())),
            tree(Player::Tom),
            tree(Player::Jerry),
        ];
        let mut rows: Vec<Vec<String>> =
            vec![vec![String::new(), say(msg!("head-expected")), say(msg!("head-actual"))]];
        rows.extend(lines.into_iter().map(|(name, expected, actual)| {
            let differs: bool = actual.as_ref().is_some_and(|actual| *actual != expected);
            vec![
                say(name),
                expected,
                actual.unwrap_or("-".into()),
                if differs { say(msg!("differs")) } else { String::new() },
            ]
        }));
        aligned("<<<<", &rows)
    }

    fn drawing(&self, example: &Example) -> Result<String, HaltError> {
        let width: usize = self.width.saturating_sub(2);
        let board: Board =
            Board::new(Who::All, &example.case.trees(), None, width, self.interrupt)?;
        Ok(draw(&board, self.style).join("\n"))
    }

    fn trace(&self, example: &Example) -> String {
        const MOST_LINES: usize = 80;
        let mut lines: Vec<String> = Vec::new();
        let (outcome, _) = example.reading.play(&example.case, |event: Event| {
            lines.extend(narration::event(event).map(|line| self.style.say(line)))
        });
        if lines.len() > MOST_LINES {
            lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, ["...".to_owned()]);
        }
        lines.push(self.style.say(narration::outcome(outcome)));
        lines.join("\n")
    }

    fn section(&self, title: Message, body: &str) -> String {
        format!("{}\n{}", self.style.say(title), textwrap::indent(body, "  ").trim_end())
    }
}

/// What to do about an `unsure`.
fn advice(mark: &Mark) -> Option<Message> {
    let is_unknown = |requirement: Requirement| mark.status(requirement) == Some(Status::Unknown);
    match () {
        () if is_unknown(Requirement::Game) || is_unknown(Requirement::HandFill) => {
            Some(msg!("advice-keys"))
        }
        () if is_unknown(Requirement::Turns) => Some(msg!("advice-count")),
        () if is_unknown(Requirement::RandomFill) => Some(msg!("advice-random")),
        () => None,
    }
}

/// Leaves out a sanitizer's rulers, and its frames inside libraries.
fn is_telling(line: &str) -> bool {
    let is_noise =
        ["=====", "DEADLYSIGNAL", "libsanitizer", "/lib/", "sysdeps", "/program+", "../csu"];
    !line.trim().is_empty() && !is_noise.iter().any(|noise| line.contains(noise))
}

fn last_lines(text: &str) -> impl Iterator<Item = &str> {
    const SHOWN: usize = 14;
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let skipped: usize = lines.len().saturating_sub(SHOWN);
    lines.into_iter().skip(skipped)
}

/// The start of what a program printed, made safe to show.
fn excerpt<'a>(mut lines: impl Iterator<Item = &'a str>) -> String {
    const SHOWN: usize = 14;
    let mut shown: Vec<String> =
        lines.by_ref().take(SHOWN).map(|line| escaped(&cut(line, 96)).into_owned()).collect();
    shown.extend(lines.next().map(|_| "...".to_owned()));
    shown.join("\n")
}
