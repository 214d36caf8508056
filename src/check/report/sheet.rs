//! The marks of several programs together: as a table, as CSV and as a spreadsheet.

use std::io;

use rust_xlsxwriter::{Color, Format, Workbook, Worksheet, XlsxError};

use super::wording;
use crate::check::mark::{Mark, Method, Requirement, Status, Verdict};
use crate::check::options::Options;
use crate::locale::{Language, Message, Value, msg};
use crate::output::{Style, aligned_within, escaped_name};
use crate::support::{Named, cut};

pub fn table(marks: &[Mark], style: Style, line_width: usize) -> String {
    let heads = [msg!("head-program"), msg!("head-verdict"), msg!("head-detail")];
    let mut rows: Vec<Vec<String>> = vec![heads.map(|head| style.plain(head)).to_vec()];
    rows.extend(marks.iter().map(|mark| {
        let words = [wording::verdict(mark.verdict), mark.detail.clone()].map(|m| style.plain(m));
        [vec![escaped_name(&mark.program)], words.to_vec()].concat()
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
    format!("{}\n\n{total}", aligned_within("<<<", &rows, line_width))
}

/// For programs to read, so it is in English whatever the language.
pub fn csv(marks: &[Mark], options: &Options) -> io::Result<Vec<u8>> {
    const RELEASED_POINTS: usize = 4;
    let heads = "program verdict matched cases num capture duplicate delete detail".split(' ');
    let points = "tie wait roots restart last cap remarks".split(' ');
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

pub fn xlsx(marks: &[Mark], language: Language) -> Result<Vec<u8>, XlsxError> {
    let mut workbook: Workbook = Workbook::new();
    let sheet: &mut Worksheet = workbook.add_worksheet();
    sheet.set_name(language.text(msg!("sheet-name")))?;
    let heads = [msg!("head-program"), msg!("head-verdict")].into_iter();
    let heads = heads.chain(Requirement::all().map(wording::requirement));
    let heads: Vec<Message> = heads.chain([msg!("head-detail"), msg!("head-remarks")]).collect();
    for (head, column) in heads.iter().zip(0..) {
        sheet.write_string_with_format(
            0,
            column,
            language.text(head.clone()),
            &Format::new().set_bold(),
        )?;
    }
    for (mark, row) in marks.iter().zip(1..) {
        let overall: Status = match mark.verdict {
            Verdict::Pass => Status::Pass,
            Verdict::Unsure => Status::Unknown,
            _ => Status::Fail,
        };
        let statuses = Requirement::all().map(|requirement| {
            let status: Option<Status> = mark.status(requirement);
            (status.map_or("".into(), |status| wording::status(status).into()), status)
        });
        let start: [(Value, Option<Status>); 2] = [
            (mark.program.as_str().into(), None),
            (wording::verdict(mark.verdict).into(), Some(overall)),
        ];
        let end =
            [(mark.detail.clone().into(), None), (Value::joined(mark.all_remarks(), " "), None)];
        for ((value, status), column) in start.into_iter().chain(statuses).chain(end).zip(0..) {
            sheet.write_string_with_format(
                row,
                column,
                cut(&language.text(value), 2000),
                &format(status),
            )?;
        }
    }
    sheet.set_freeze_panes(1, 1)?.autofilter(0, 0, marks.len() as u32, heads.len() as u16 - 1)?;
    sheet.set_autofit_max_width(600).autofit();
    workbook.save_to_buffer()
}

/// Every cell is text, and stays so when it is edited.
fn format(status: Option<Status>) -> Format {
    let text: Format = Format::new().set_num_format("@");
    match status {
        None => text,
        Some(Status::Pass) => text.set_background_color(Color::RGB(0xd5f0d5)),
        Some(Status::Fail) => text.set_background_color(Color::RGB(0xf8d0d0)),
        Some(Status::Unknown) => text.set_background_color(Color::RGB(0xfdf0c0)),
    }
}
