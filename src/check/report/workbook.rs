//! The spreadsheet: a sheet with a row for each program, and one with a mark for each student.

use rust_xlsxwriter::utility::{cell_range, cell_range_absolute};
use rust_xlsxwriter::{Color, Format, FormatAlign, Formula, Workbook, Worksheet, XlsxError};

use super::wording;
use crate::check::mark::{Mark, Method, Requirement, Status, Verdict};
use crate::check::roll::{Roll, Standing};
use crate::locale::{Language, Message, Value, msg};
use crate::support::{Named, cut};

/// For each requirement. Only their shares matter, but they add up to 30 so that each reads as points.
const WEIGHTS: [f64; 7] = [3.0, 3.0, 3.0, 3.0, 10.0, 4.0, 4.0];
/// The columns of the mark and of the first requirement, and the row of the weights.
const MARK: u16 = 1;
const FIRST: u16 = 3;
const OF_WEIGHTS: u32 = 1;

struct Sheet<'a>(&'a mut Worksheet, Language);

impl Sheet<'_> {
    /// The cell is text, and stays so when it is edited.
    fn text(
        &mut self,
        row: u32,
        column: u16,
        value: Value,
        status: Option<Status>,
    ) -> Result<(), XlsxError> {
        let format: Format = tinted(status).set_num_format("@");
        self.0
            .write_string_with_format(row, column, cut(&self.1.text(value), 2000), &format)
            .map(drop)
    }

    fn heads(
        &mut self,
        name: Message,
        heads: impl Iterator<Item = Message>,
    ) -> Result<u16, XlsxError> {
        let heads = Vec::from_iter(heads.map(|head| self.1.text(head)));
        self.0.set_name(self.1.text(name))?.write_row_with_format(
            0,
            0,
            &heads,
            &Format::new().set_bold(),
        )?;
        Ok(heads.len() as u16 - 1)
    }
}

fn tinted(status: Option<Status>) -> Format {
    let tint = |status: Status| Color::RGB([0xd5f0d5, 0xf8d0d0, 0xfdf0c0][status as usize]);
    status.map_or(Format::new(), |status| Format::new().set_background_color(tint(status)))
}

fn overall(mark: &Mark) -> Status {
    match mark.verdict {
        Verdict::Pass => Status::Pass,
        Verdict::Unsure | Verdict::Unopened => Status::Unknown,
        _ => Status::Fail,
    }
}

pub fn xlsx(roll: &Roll, language: Language) -> Result<Vec<u8>, XlsxError> {
    let mut workbook: Workbook = Workbook::new();
    programs(Sheet(workbook.add_worksheet(), language), &roll.marks)?;
    students(Sheet(workbook.add_worksheet().set_active(true), language), roll)?;
    workbook.save_to_buffer()
}

fn programs(mut sheet: Sheet, marks: &[Mark]) -> Result<(), XlsxError> {
    let heads = [msg!("head-program"), msg!("head-verdict")]
        .into_iter()
        .chain(Requirement::all().map(wording::requirement));
    let last: u16 = sheet.heads(
        msg!("sheet-name"),
        heads.chain([msg!("head-detail"), msg!("head-remarks"), msg!("head-student")]),
    )?;
    for (mark, row) in marks.iter().zip(1..) {
        let statuses = Requirement::all().map(|requirement| {
            let status: Option<Status> = mark.status(requirement);
            (status.map_or("".into(), |status| wording::status(status).into()), status)
        });
        let start = [
            (mark.program.as_str().into(), None),
            (wording::verdict(mark.verdict).into(), Some(overall(mark))),
        ];
        let end = [
            mark.detail.clone().into(),
            Value::joined(mark.all_remarks(), " "),
            mark.filing.student.as_str().into(),
        ];
        for ((value, status), column) in
            start.into_iter().chain(statuses).chain(end.map(|v| (v, None))).zip(0..)
        {
            sheet.text(row, column, value, status)?;
        }
    }
    sheet
        .0
        .set_freeze_panes(1, 1)?
        .autofilter(0, 0, marks.len() as u32, last)?
        .set_autofit_max_width(600)
        .autofit();
    Ok(())
}

/// What a requirement is worth to one student.
#[derive(Clone, Copy, PartialEq)]
enum Score {
    Earned(f64),
    /// We could not tell, so the tutor must.
    Open,
    /// A program of the protocol has no fills, for instance.
    NotAsked,
}

fn score(mark: Option<&Mark>, requirement: Requirement) -> Score {
    let Some(mark) = mark else { return Score::Open };
    let is_failure: bool = overall(mark) == Status::Fail && mark.verdict != Verdict::Missing;
    match mark.findings.iter().find(|finding| finding.requirement == requirement) {
        _ if mark.verdict == Verdict::Missing => Score::Open,
        Some(finding) if finding.status == Status::Pass => Score::Earned(1.0),
        // With no note of its own, it is unknown only because another failure hid it.
        Some(finding) if finding.status == Status::Fail || is_failure && finding.note.is_none() => {
            Score::Earned(0.0)
        }
        None if matches!(mark.method, Some(Method::Executable | Method::Template)) => {
            Score::NotAsked
        }
        None if is_failure => Score::Earned(0.0),
        _ => Score::Open,
    }
}

fn students(mut sheet: Sheet, roll: &Roll) -> Result<(), XlsxError> {
    let heads = [msg!("head-student"), msg!("head-mark"), msg!("head-verdict")].into_iter();
    let notes = [
        msg!("head-submitted"),
        msg!("head-late"),
        msg!("head-report"),
        msg!("head-same-as"),
        msg!("head-program"),
        msg!("head-other-versions"),
        msg!("head-detail"),
    ];
    sheet.heads(
        msg!("sheet-students"),
        heads.chain(Requirement::all().map(wording::requirement)).chain(notes),
    )?;
    let editable = Format::new()
        .set_bold()
        .set_align(FormatAlign::Center)
        .set_background_color(Color::RGB(0xdde8fb));
    sheet.text(OF_WEIGHTS, 0, msg!("sheet-weights").into(), None)?;
    sheet.0.write_row_with_format(OF_WEIGHTS, FIRST, WEIGHTS, &editable)?;
    for (standing, row) in roll.students.iter().zip(OF_WEIGHTS + 1..) {
        student(&mut sheet, row, roll, standing)?;
    }
    sheet.0.set_freeze_panes(OF_WEIGHTS + 1, MARK + 1)?.set_autofit_max_width(320).autofit();
    sheet.0.set_landscape().set_print_fit_to_pages(1, 0);
    Ok(())
}

fn student(sheet: &mut Sheet, row: u32, roll: &Roll, standing: &Standing) -> Result<(), XlsxError> {
    let (mark, last): (Option<&Mark>, u16) =
        (roll.counted(standing), FIRST + WEIGHTS.len() as u16 - 1);
    sheet.text(row, 0, standing.student.name.as_str().into(), None)?;
    sheet.text(
        row,
        MARK + 1,
        wording::standing(mark, standing.is_left).into(),
        Some(mark.map_or(Status::Unknown, overall)),
    )?;
    let (mut earned, mut asked, mut is_open): (f64, f64, bool) = Default::default();
    for ((requirement, weight), column) in Requirement::all().zip(WEIGHTS).zip(FIRST..) {
        let centred = |status: Option<Status>| tinted(status).set_align(FormatAlign::Center);
        match score(mark, requirement) {
            Score::Earned(share) => {
                (earned, asked) = (earned + share * weight, asked + weight);
                let status: Status = if share > 0.0 { Status::Pass } else { Status::Fail };
                sheet.0.write_number_with_format(row, column, share, &centred(Some(status)))?
            }
            Score::Open => {
                is_open = true;
                sheet.0.write_blank(row, column, &centred(Some(Status::Unknown)))?
            }
            Score::NotAsked => {
                sheet.0.write_string_with_format(row, column, "-", &centred(None))?
            }
        };
    }
    let (own, weights) = (
        cell_range(row, FIRST, row, last),
        cell_range_absolute(OF_WEIGHTS, FIRST, OF_WEIGHTS, last),
    );
    let share: String = format!("SUMPRODUCT({weights},{own})/SUMIF({own},\"<>-\",{weights})");
    let result: String =
        if is_open { String::new() } else { (30.0 * earned / asked).round().to_string() };
    // An empty result would be written as a zero, which programs that do not calculate would show.
    sheet.0.set_formula_result_default("");
    let formula = Formula::new(format!("=IF(COUNTBLANK({own})>0,\"\",ROUND(30*{share},0))"))
        .set_result(result);
    sheet.0.write_formula_with_format(
        row,
        MARK,
        formula,
        &Format::new().set_bold().set_align(FormatAlign::Center),
    )?;

    let others = roll.other_versions(standing).into_iter().map(|other| other.program.as_str());
    let notes: [Option<Value>; 7] = [
        mark.and_then(|mark| mark.filing.submitted).map(|date| wording::date(date).into()),
        mark.filter(|mark| mark.filing.is_late == Some(true)).map(|_| msg!("head-late").into()),
        standing.student.reports.last().map(|file| file.as_str().into()),
        mark.map(|mark| Value::joined(mark.filing.same_as.iter().map(String::as_str), "; ")),
        mark.map(|mark| mark.program.as_str().into()),
        Some(Value::joined(others, "; ")),
        mark.map(|mark| mark.detail.clone().into()),
    ];
    notes.into_iter().zip(last + 1..).try_for_each(|(note, column)| {
        note.map_or(Ok(()), |note| sheet.text(row, column, note, None))
    })
}
