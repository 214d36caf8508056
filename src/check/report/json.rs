//! The marks as one JSON object. Programs rely on its fields, so they are only ever added to.

use serde_json::{Value, json};

use super::functions;
use super::wording::{replay, settings, shown_num, undecided};
use crate::check::mark::{Evidence, Filing, Finding, Limits, Mark, Method, Status};
use crate::check::options::Options;
use crate::check::roll::{Roll, Standing};
use crate::locale::Language;
use crate::support::{Named, cut};

pub fn json(roll: &Roll, options: &Options, language: Language) -> Value {
    let marks: &[Mark] = &roll.marks;
    let student = |standing: &Standing| {
        let program: Option<&String> = roll.counted(standing).map(|mark| &mark.program);
        json!({"student": standing.student.name, "program": program, "report": standing.student.reports.last()})
    };
    json!({
        "command": "check",
        "cases": options.cases,
        "seed": options.seed.to_string(),
        "passed": marks.iter().filter(|mark| mark.passed()).count(),
        "students": Value::from_iter(roll.students.iter().map(student)),
        "programs": Value::from_iter(marks.iter().map(|mark| program(mark, options, language))),
    })
}

fn program(mark: &Mark, options: &Options, language: Language) -> Value {
    let mut object: Value = json!({
        "program": mark.program, "verdict": mark.verdict.name(), "pass": mark.passed(),
        "detail": language.text(mark.detail.clone()),
    });
    if let Some(reading) = mark.readings.first() {
        object["reading"] = Value::from_iter(reading.choices());
        object["matched"] = mark.matched.into();
        if mark.passed() {
            object["settings"] = settings(*reading, shown_num(mark), Language::ENGLISH).into();
            object["undecided"] = Value::from_iter(undecided(&mark.readings));
        }
    }
    let failures = mark.findings.iter().filter(|finding| finding.status == Status::Fail);
    let evidence = failures.filter_map(|finding| finding.evidence.as_ref());
    if let Some(evidence) = evidence.min_by_key(|evidence| evidence.game.is_none()) {
        object["failure"] = failure(evidence, mark.method);
    }
    let statuses = mark.findings.iter().map(|f| (f.requirement.name(), f.status.name()));
    let note = |f: &Finding| Some((f.requirement.name(), language.text(f.note.clone()?)));
    object["mistake"] = mark.mistake.map(Named::name).into();
    let Filing { student, submitted, is_latest, is_late, report, same_as } = mark.filing.clone();
    object["student"] = student.into();
    object["submitted"] = submitted.map(|date| date.to_rfc3339()).into();
    (object["latest"], object["late"]) = (is_latest.into(), is_late.into());
    (object["report"], object["same_as"]) = (report.into(), same_as.into());
    object["method"] = mark.method.map(Method::name).into();
    object["requirements"] = Value::from_iter(statuses);
    object["notes"] = Value::from_iter(mark.findings.iter().filter_map(note));
    object["remarks"] = Value::from_iter(mark.all_remarks().map(|r| language.text(r)));
    object["warnings"] = mark.warnings.clone().into();
    if options.complexity {
        object["functions"] =
            functions::json(&mark.functions.clone().unwrap_or_default(), language);
    }
    if mark.method == Some(Method::Menu) {
        let Limits { tot, range, num } = mark.limits;
        object["limits"] = json!({"TOT": tot, "RANGE": range, "NUM": num});
        object["games"] = mark.cases.into();
    }
    object
}

/// `input` and `expected` have the protocol's form, whatever the program's is.
fn failure(evidence: &Evidence, method: Option<Method>) -> Value {
    let mut object: Value = json!({});
    if let Some(example) = &evidence.game {
        let is_whole: bool = example.actual.is_some();
        object["input"] = example.case.to_string().into();
        object["expected"] =
            example.reading.answer(&example.case, example.order).to_string().into();
        object["actual"] = cut(&evidence.output, if is_whole { 1 << 16 } else { 1000 }).into();
        object["replay"] = replay(example, Language::ENGLISH).into();
    } else if !evidence.output.is_empty() {
        object["actual"] = cut(&evidence.output, 1 << 16).into();
    }
    if method == Some(Method::Menu) {
        object["keys"] = evidence.input.clone().into();
    }
    if !evidence.errors.is_empty() {
        object["errors"] = cut(&evidence.errors, 2000).into();
    }
    object
}
