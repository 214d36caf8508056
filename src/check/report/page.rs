//! One program's mark in words, with all that its author needs to see the bug.

use super::functions;
use super::wording::{self, replay, settings, shown_num, undecided};
use crate::check::case::Answer;
use crate::check::fit::Shape;
use crate::check::mark::{
    Actual, Evidence, Example, Finding, Limits, Mark, Method, Requirement, Status, Verdict,
};
use crate::check::reading::{Reading, choice_in_words};
use crate::game::{Both, Count, Event, Player, Who};
use crate::locale::{Message, Value, msg};
use crate::output::{
    Board, Ink, Style, aligned, aligned_within, draw, escaped, escaped_name, narration, wrapped,
};
use crate::support::{HaltError, Interrupt, Named, cut, spaced};
use crate::tree::{Key, Order, Tree};

pub struct Page<'a> {
    pub style: Style,
    pub width: usize,
    /// Where a verdict or a note is broken. In a pipe each stays on one line, for grep.
    pub line_width: usize,
    pub interrupt: &'a Interrupt,
}

impl Page<'_> {
    /// For a screen. What matters most comes last, so that it is what stays in view.
    pub fn describe(&self, mark: &Mark) -> Result<String, HaltError> {
        Ok([self.details(mark)?, self.summary(mark)].concat().join("\n\n"))
    }

    /// In a class's list, where the name must come first.
    pub fn describe_among_others(&self, mark: &Mark) -> Result<String, HaltError> {
        Ok([self.summary(mark), self.details(mark)?].concat().join("\n\n"))
    }

    /// The verdict, its reason, and what to type to see it.
    fn summary(&self, mark: &Mark) -> Vec<String> {
        let style: Style = self.style;
        let is_failure: bool =
            !matches!(mark.verdict, Verdict::Pass | Verdict::Unsure | Verdict::Unopened);
        let verdict: String = style.plain(wording::verdict(mark.verdict)).to_uppercase();
        let verdict = style.paint(if is_failure { Ink::Error } else { Ink::Strong }, &verdict);
        let (name, detail) = (escaped_name(&mark.program), style.say(mark.detail.clone()));
        let mut sections: Vec<String> =
            vec![wrapped(&format!("{name}: {verdict} - {detail}"), self.line_width)];
        sections.extend(self.how_to_see_it(mark));
        if mark.verdict == Verdict::Unsure && mark.method == Some(Method::Menu) {
            sections.extend(advice(mark).map(|advice| self.wrapped(advice)));
        }
        sections
    }

    pub fn how_to_see_it(&self, mark: &Mark) -> Vec<String> {
        let warnings =
            (!mark.passed() && !mark.warnings.is_empty()).then(|| self.warnings(mark, 2));
        let evidence = main_finding(mark).and_then(|finding| finding.evidence.as_ref());
        warnings
            .into_iter()
            .chain(evidence.into_iter().flat_map(|shown| self.to_see_it(mark, shown)))
            .collect()
    }

    pub fn details(&self, mark: &Mark) -> Result<Vec<String>, HaltError> {
        let mut sections: Vec<String> = Vec::new();
        let main: Option<Requirement> = main_finding(mark).map(|finding| finding.requirement);
        let mut shown: Vec<(&Finding, &Evidence)> = mark
            .findings
            .iter()
            .filter_map(|finding| Some((finding, finding.evidence.as_ref()?)))
            .collect();
        shown.retain(|_| mark.verdict != Verdict::Missing);
        shown.sort_by_key(|(finding, _)| Some(finding.requirement) == main);
        for (finding, evidence) in &shown {
            if shown.len() > 1 {
                sections.push(format!(
                    "== {} ==",
                    self.style.say(wording::requirement(finding.requirement))
                ));
            }
            sections.extend(self.background(mark, finding, evidence)?);
            if Some(finding.requirement) != main {
                sections.extend(self.to_see_it(mark, evidence));
            }
        }
        if let (true, Some(&reading)) = (mark.passed(), mark.readings.first()) {
            sections.extend(self.right(mark, reading));
        }
        if mark.warnings.len() > if mark.passed() { 0 } else { 2 } {
            sections.push(self.warnings(mark, 20));
        }
        sections.extend(mark.remarks.iter().map(|remark| self.wrapped(remark.clone())));
        if matches!(mark.method, Some(Method::Menu | Method::Template)) {
            sections.push(self.requirements(mark));
        }
        let width: usize = self.width.clamp(20, 100);
        sections.extend(
            mark.functions.iter().flat_map(|all| functions::sections(all, self.style, width)),
        );
        Ok(sections)
    }

    fn warnings(&self, mark: &Mark, most: usize) -> String {
        let lines =
            mark.warnings.iter().take(most).map(|warning| escaped(&cut(warning, 150)).into_owned());
        self.section(
            msg!("title-warnings"),
            &wrapped(&Vec::from_iter(lines).join("\n"), self.line_width - 2),
        )
    }

    fn wrapped(&self, message: Message) -> String {
        wrapped(&self.style.plain(message), self.width.clamp(20, 100))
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
        let lines: String = self
            .section(title, &settings(reading, shown_num(mark), self.style.language).join("\n"));
        let doubts = undecided(&mark.readings).into_iter().filter(|doubt| doubt.0 != "CAP").map(
            |(point, choices)| {
                let choices = choices.iter().map(|choice| choice_in_words(point, choice));
                self.wrapped(msg!("undecided", choices = Value::joined(choices, "; ")))
            },
        );
        [format!("{}\n{lines}", self.style.say(played))].into_iter().chain(doubts).collect()
    }

    /// What to give the program, and how its answer then differs.
    fn to_see_it(&self, mark: &Mark, evidence: &Evidence) -> Vec<String> {
        let (advice, evidence) = match evidence.smaller.as_deref() {
            Some((advice, smaller)) => (Some(self.wrapped(advice.clone()) + "\n"), smaller),
            None => (None, evidence),
        };
        let compared = evidence.game.as_ref().and_then(|game| Some((game, game.actual.as_ref()?)));
        let mut parts: Vec<String> = Vec::new();
        if !evidence.keys.is_empty() {
            let keys: String = escaped(&cut(&evidence.keys.join(" "), 4000)).into_owned();
            let keys: String = wrapped(&keys, self.line_width.saturating_sub(2).max(20));
            let has = |sign: char| evidence.keys.iter().any(|key| key.starts_with(sign));
            let notes =
                [has('_').then(|| msg!("keys-enter")), has('[').then(|| msg!("keys-stroke"))];
            let notes = [msg!("keys-each")].into_iter().chain(notes.into_iter().flatten());
            let title: Message = msg!("title-keys", notes = Value::joined(notes, "; "));
            parts.push(advice.unwrap_or_default() + &self.section(title, &keys));
        } else if !evidence.input.is_empty() && mark.verdict != Verdict::Missing {
            let title: Message =
                if compared.is_some() { msg!("title-smallest-input") } else { msg!("title-input") };
            parts.push(
                self.section(title, &escaped(&cut(&evidence.input, 2000)).replace("\\n", "\n")),
            );
        }
        parts.extend(
            compared.map(|(game, actual)| textwrap::indent(&self.comparison(game, actual), "  ")),
        );
        if evidence.errors.contains("Sanitizer") || evidence.errors.contains("runtime error") {
            parts.push(self.wrapped(msg!("needs-sanitizer")));
        }
        parts
    }

    /// What the program said, and the game as it should have gone.
    fn background(
        &self,
        mark: &Mark,
        finding: &Finding,
        evidence: &Evidence,
    ) -> Result<Vec<String>, HaltError> {
        let Evidence { game, output, errors, .. } =
            evidence.smaller.as_ref().map_or(evidence, |smaller| &smaller.1);
        let actual: Option<&Actual> = game.as_ref().and_then(|example| example.actual.as_ref());
        let mut parts: Vec<(Message, String)> = Vec::new();
        match (actual, mark.method) {
            (Some(_), _) => {}
            (None, Some(Method::Menu)) => {
                parts.push((msg!("title-screen"), excerpt(last_lines(output))))
            }
            (None, _) => parts.push((msg!("title-printed"), excerpt(output.lines()))),
        }
        let is_build: bool = finding.requirement == Requirement::Build;
        let title: Message = if is_build { msg!("title-compiler") } else { msg!("title-errors") };
        parts.push((title, excerpt(errors.lines().filter(|line| !line.trim().is_empty()))));
        if let Some(example) = game {
            if let Some(actual) = actual {
                parts.push((
                    msg!("title-trees"),
                    self.drawing(Who::All, &example.case.trees(), self.width)?.join("\n"),
                ));
                parts.push((
                    msg!("title-game", reading = example.reading.name()),
                    self.trace(example),
                ));
                if let Some(shapes) = &actual.shapes {
                    parts.push((msg!("title-trees-after"), self.beside(example, shapes)?));
                }
            } else {
                let expected: Answer = example.reading.answer(&example.case, example.order);
                parts.push((msg!("title-expected"), expected.to_string()));
            }
            parts.push((msg!("title-replay"), replay(example, self.style.language)));
        }
        parts.retain(|part| !part.1.trim().is_empty());
        Ok(parts.into_iter().map(|(title, body)| self.section(title, &body)).collect())
    }

    fn comparison(&self, example: &Example, actual: &Actual) -> String {
        /// Two columns of this width fit in 80, beside the names of the rows.
        const ROOM: usize = 23;
        let say = |message: Message| self.style.plain(message);
        let expected: Answer = example.reading.answer(&example.case, example.order);
        // Long lists are shown from just before the first key in which they differ.
        let keys = |keys: &[Key], other: &[Key]| {
            let same: usize =
                keys.iter().zip(other).take_while(|(one, other)| one == other).count();
            let is_long: bool = spaced(keys).len().max(spaced(other).len()) > ROOM;
            let skipped: usize = if is_long && keys != other { same.saturating_sub(2) } else { 0 };
            match (keys.is_empty(), skipped) {
                (true, _) => say(msg!("empty")),
                (_, 0) => cut(&spaced(keys), ROOM),
                _ => cut(&format!("... {}", spaced(&keys[skipped..])), ROOM),
            }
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
            let (right, own) = (&expected.keys[player], &actual.keys[player]);
            Some((name, keys(right, own), keys(own, right), right != own))
        };
        let row = |name: Message, right: String, own: String| {
            (name, right.clone(), own.clone(), right != own)
        };
        let lines: [Option<(Message, String, String, bool)>; 4] = [
            actual.winner.map(|own| {
                row(msg!("row-winner"), expected.winner.name().into(), own.name().into())
            }),
            actual.turns.map(|own| row(unit, expected.turns.to_string(), own.to_string())),
            tree(Player::Tom),
            tree(Player::Jerry),
        ];
        let mut rows: Vec<Vec<String>> =
            vec![vec![String::new(), say(msg!("head-expected")), say(msg!("head-actual"))]];
        rows.extend(lines.into_iter().flatten().map(|(name, right, own, differs)| {
            vec![say(name), right, own, if differs { "<-".into() } else { String::new() }]
        }));
        aligned("<<<<", &rows)
    }

    fn drawing(
        &self,
        who: Who,
        trees: &Both<Tree>,
        width: usize,
    ) -> Result<Vec<String>, HaltError> {
        Ok(draw(
            &Board::new(who, trees, None, width.saturating_sub(2), self.interrupt)?,
            self.style,
        ))
    }

    /// Each tree as it should be after the game, and to its right the program's own.
    fn beside(&self, example: &Example, shapes: &Both<Shape>) -> Result<String, HaltError> {
        let expected: Both<Tree> = example.reading.play(&example.case, |_| ()).1;
        // Ranks always make a search tree, whatever has become of the keys. Scaled, they are as wide.
        let greatest: Key =
            shapes.tom.keys.iter().chain(&shapes.jerry.keys).copied().max().unwrap_or(0);
        let base: Key = 10_i64.pow(greatest.max(1).ilog10());
        let ranked =
            Both::from_fn(|who| shapes[who].ranks.iter().map(|&rank| base + rank as Key).collect());
        let half: usize = self.width.max(40) / 2 - 2;
        let heads = [msg!("head-expected"), msg!("head-actual")];
        let mut rows: Vec<Vec<String>> = vec![heads.map(|head| self.style.plain(head)).to_vec()];
        for who in Player::BOTH.map(Who::One) {
            let left: Vec<String> = self.drawing(who, &expected, half)?;
            let own: Board = Board::new(who, &ranked, None, half - 2, self.interrupt)?;
            let right = draw(
                &own.relabelled(|who, rank| shapes[who].keys[(rank - base) as usize]),
                self.style,
            );
            let line = |lines: &[String], at: usize| lines.get(at).cloned().unwrap_or_default();
            rows.push(Vec::new());
            rows.extend(
                (0..left.len().max(right.len()))
                    .map(|at| vec![line(&left, at) + "  ", line(&right, at)]),
            );
        }
        Ok(aligned("<<", &rows))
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
        format!(
            "{}\n{}",
            wrapped(&self.style.say(title), self.line_width),
            textwrap::indent(body, "  ").trim_end()
        )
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

/// The finding that the verdict rests on.
fn main_finding(mark: &Mark) -> Option<&Finding> {
    let shown = mark.findings.iter().filter(|finding| finding.evidence.is_some());
    shown.min_by_key(|finding| finding.note.as_ref() != Some(&mark.detail))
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
