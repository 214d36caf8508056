//! The marks of several programs together: as a table, and as CSV.

use std::io;

use super::wording;
use crate::check::mark::{Filing, Mark, Method, Requirement, Status, Verdict};
use crate::check::options::Options;
use crate::check::roll::Roll;
use crate::locale::{Language, Message, Value, msg};
use crate::output::{Style, aligned_within, escaped_name};
use crate::support::Named;

pub fn table(roll: &Roll, style: Style, line_width: usize) -> String {
    let marks: &[Mark] = &roll.marks;
    // A message's number says nothing of whose it is.
    let has_mail: bool = roll.students.iter().any(|standing| standing.mail.is_some());
    let first: Message = if has_mail { msg!("head-student") } else { msg!("head-program") };
    let heads = [first, msg!("head-verdict"), msg!("head-detail")];
    let mut rows: Vec<Vec<String>> = vec![heads.map(|head| style.plain(head)).to_vec()];
    rows.extend(marks.iter().map(|mark| {
        let Filing { student, is_latest, is_late, same_as, .. } = &mark.filing;
        let notes = [
            (!is_latest).then(|| msg!("note-not-counted")),
            (*is_late == Some(true)).then(|| msg!("head-late")),
            same_as
                .first()
                .map(|other| msg!("note-same-as", student = other.as_str(), count = same_as.len())),
        ];
        let notes = notes.into_iter().flatten().map(|note| format!(" [{}]", style.plain(note)));
        let name: &str =
            if has_mail { student.split(" <").next().unwrap_or(student) } else { &mark.program };
        let detail: String = style.plain(mark.detail.clone()) + &String::from_iter(notes);
        vec![escaped_name(name), style.plain(wording::verdict(mark.verdict)), detail]
    }));
    let count = |verdict: Verdict| marks.iter().filter(|mark| mark.verdict == verdict).count();
    let mut total: String =
        style.plain(msg!("programs-pass", passed = count(Verdict::Pass), total = marks.len()));
    if count(Verdict::Unsure) > 0 {
        total = format!(
            "{total} {}",
            style.plain(msg!("programs-unsure", count = count(Verdict::Unsure)))
        );
    }
    if roll.students.len() != marks.len() {
        let passed: usize =
            marks.iter().filter(|mark| mark.passed() && mark.filing.is_latest).count();
        total += &format!(
            " {}",
            style.plain(msg!("students-pass", passed = passed, total = roll.students.len()))
        );
    }
    format!("{}\n\n{total}", aligned_within("<<<", &rows, line_width))
}

/// For programs to read, so it is in English whatever the language.
pub fn csv(marks: &[Mark], options: &Options) -> io::Result<Vec<u8>> {
    const RELEASED_POINTS: usize = 4;
    let heads = "program verdict matched cases num capture duplicate delete detail".split(' ');
    let points =
        "tie wait roots restart last cap remarks student submitted latest late report same_as"
            .split(' ');
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record(heads.chain(Requirement::all().map(Requirement::name)).chain(points))?;
    for mark in marks {
        let choices = mark.readings.first().map(|reading| reading.choices().map(|choice| choice.1));
        let choices: [String; 10] = choices.unwrap_or_default();
        let cases: usize =
            if mark.method == Some(Method::Menu) { mark.cases } else { options.cases };
        let mut row: Vec<String> = vec![
            inert(&mark.program, "./"),
            mark.verdict.name().into(),
            mark.matched.map(|matched| matched.to_string()).unwrap_or_default(),
            cases.to_string(),
        ];
        row.extend_from_slice(&choices[..RELEASED_POINTS]);
        row.push(inert(&Language::ENGLISH.text(mark.detail.clone()), "'"));
        row.extend(Requirement::all().map(|r| mark.status(r).map_or("", Status::name).to_owned()));
        row.extend_from_slice(&choices[RELEASED_POINTS..]);
        row.push(inert(&Language::ENGLISH.text(Value::joined(mark.all_remarks(), " ")), "'"));
        let Filing { student, submitted, is_latest, is_late, report, same_as } = &mark.filing;
        row.extend([
            inert(student, "'"),
            submitted.map(|date| date.to_rfc3339()).unwrap_or_default(),
            is_latest.to_string(),
            is_late.map(|is_late| is_late.to_string()).unwrap_or_default(),
            inert(report.as_deref().unwrap_or(""), "./"),
            inert(&same_as.join("; "), "'"),
        ]);
        sheet.write_record(row)?;
    }
    sheet.into_inner().map_err(|failed| failed.into_error())
}

/// Text that no spreadsheet takes for a formula, not even one that splits cells at `;`. A name gets
/// `./` in front, which is the same file.
fn inert(text: &str, guard: &str) -> String {
    let is_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let text: String = escaped_name(text);
    let parts = text.split(';').enumerate().map(|(index, part)| match is_formula(part) {
        true => format!("{}{part}", if index == 0 { guard } else { "'" }),
        false => part.to_owned(),
    });
    Vec::from_iter(parts).join(";")
}
