//! The verdicts of several programs together: as a table, as CSV and as JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::escaped;
use super::tables::{row, table};
use super::verdict::{EXAMPLE_NUM, replay, settings, summary, undecided, word};
use crate::check::{Case, Judge, Reading, Verdict};
use crate::wording::cut;

pub struct Mark {
    pub program: String,
    pub verdict: Verdict,
}

impl Mark {
    pub fn passed(&self) -> bool {
        matches!(self.verdict, Verdict::Right(_))
    }

    /// The reading that it follows or comes nearest to, and how many of its answers that explains.
    fn reading(&self, judge: &Judge) -> Option<(Reading, usize)> {
        match &self.verdict {
            Verdict::Right(readings) => Some((readings[0], judge.cases.len())),
            Verdict::Wrong { nearest, matched, .. } => Some((*nearest, *matched)),
            Verdict::Faulty { .. } => None,
        }
    }
}

pub fn text(marks: &[Mark], judge: &Judge) -> String {
    let mut rows = vec![row!["program", "verdict", "detail"]];
    rows.extend(marks.iter().map(|Mark { program, verdict }| {
        row![escaped(program), word(verdict), escaped(&summary(verdict, judge.cases.len()))]
    }));
    let passed = marks.iter().filter(|mark| mark.passed()).count();
    format!("{}\n\n{passed} of {} programs pass.", table("<<<", &rows), marks.len())
}

pub fn csv(mut out: impl Write, marks: &[Mark], judge: &Judge) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record([
        "program",
        "verdict",
        "matched",
        "cases",
        "num",
        "capture",
        "duplicate",
        "delete",
        "detail",
    ])?;
    for mark in marks {
        // A spreadsheet would take a name like `=1+1` for a formula. `./=1+1` is the same file.
        let folder =
            if mark.program.trim_start().starts_with(['=', '+', '-', '@']) { "./" } else { "" };
        let reading = mark.reading(judge);
        let matched = reading.map(|reading| reading.1.to_string()).unwrap_or_default();
        let choices = reading.map_or([""; 4], |reading| reading.0.choices().map(|choice| choice.1));
        let start = row![
            format!("{folder}{}", escaped(&mark.program)),
            word(&mark.verdict),
            matched,
            judge.cases.len()
        ];
        let detail = row![escaped(&summary(&mark.verdict, judge.cases.len()))];
        sheet.write_record([start, choices.map(String::from).to_vec(), detail].concat())?;
    }
    // Written apart from the csv crate, whose errors would hide a closed pipe.
    out.write_all(&sheet.into_inner().map_err(|failed| failed.into_error())?)
}

pub fn json(marks: &[Mark], judge: &Judge, seed: u64) -> Value {
    json!({
        "command": "check",
        "cases": judge.cases.len(),
        "seed": seed.to_string(),
        "passed": marks.iter().filter(|mark| mark.passed()).count(),
        "programs": Value::from_iter(marks.iter().map(|mark| program_json(mark, judge))),
    })
}

fn program_json(mark: &Mark, judge: &Judge) -> Value {
    let mut object = json!({
        "program": mark.program, "verdict": word(&mark.verdict), "pass": mark.passed(),
        "detail": summary(&mark.verdict, judge.cases.len()),
    });
    if let Some((reading, matched)) = mark.reading(judge) {
        object["reading"] = Value::from_iter(reading.choices());
        object["matched"] = matched.into();
    }
    let failure = |reading: Reading, case: &Case, actual: &str| {
        let expected = reading.answer(case, judge.order).to_string();
        let replay = replay(reading, case, judge.order);
        json!({"input": case.to_string(), "expected": expected, "actual": actual, "replay": replay})
    };
    match &mark.verdict {
        Verdict::Right(readings) => {
            object["settings"] = settings(readings[0], EXAMPLE_NUM).into();
            object["undecided"] = Value::from_iter(undecided(readings));
        }
        Verdict::Wrong { nearest, example, .. } => {
            object["failure"] = failure(*nearest, &example.case, &example.printed.output);
        }
        Verdict::Faulty { example, .. } => {
            let output = cut(&example.printed.output, 1000);
            object["failure"] = failure(Reading::default(), &example.case, &output);
        }
    }
    object
}
