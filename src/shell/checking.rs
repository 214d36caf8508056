//! `tj check`: judging the hand-ins, and writing out their marks.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::cases::case_count;
use super::flags::{CheckFlags, Flags};
use super::status::Status;
use super::streams::{self, Streams};
use super::{class_files, files, rules_file, signal};
use crate::check::report::{self, Page};
use crate::check::{self, Grader, Mark, Options, Pile, Roll, Standing};
use crate::error::{Error, Result};
use crate::locale::{Value, msg};
use crate::output::{Style, json_line};
use crate::support::Interrupt;

/// A width that no line reaches.
const UNBROKEN: usize = 1 << 20;

pub fn check(check: &CheckFlags, flags: &Flags, streams: Streams, interrupt: &Interrupt) -> Status {
    if check.template {
        return streams
            .status_of(io::stdout().write_all(check::TEMPLATE.as_bytes()).map_err(Error::from));
    }
    signal::treat_as_ctrl_c(interrupt);
    judge(check, flags, streams, interrupt).unwrap_or_else(|error| streams.complain(&error))
}

fn judge(
    check: &CheckFlags,
    flags: &Flags,
    streams: Streams,
    interrupt: &Interrupt,
) -> Result<Status> {
    let required =
        check.rules.as_deref().map(|path| rules_file::read(path, interrupt)).transpose()?;
    let options = Options {
        cases: case_count(&check.protocol, streams),
        seed: flags.cases_seed(),
        order: check.protocol.order,
        strict: check.strict,
        required: required.unwrap_or_default(),
        complexity: check.complexity,
        timeout: check.timeout,
        keys: check.keys.clone(),
        threads: flags.thread_count(),
    };
    let pile: Pile = gather(check, streams, interrupt)?;
    let finishing = signal::Finishing::begin();
    let (meter, warn) =
        (streams.meter((pile.hand_ins.len() * options.cases) as u64), |m| streams.warn(m));
    let grader = Grader { options: &options, interrupt, warn: &warn, progress: &*meter };
    let (marks, stop) = grader.mark_all(&pile.hand_ins)?;
    drop(meter);
    let roll: Roll = Roll::new(&pile, marks, check.due);
    if let (Some(stop), true) = (&stop, roll.marks.is_empty()) {
        return Ok(streams.complain(stop));
    }
    // Each is tried whatever became of the others, since the judging may have taken minutes.
    let mut written: Vec<Result> = vec![
        check
            .sheet
            .as_deref()
            .map_or(Ok(()), |path| class_files::write_sheet(path, &roll, streams)),
        check
            .feedback
            .as_deref()
            .map_or(Ok(()), |folder| class_files::write_letters(folder, &roll, streams)),
        check
            .unpack
            .as_deref()
            .map_or(Ok(()), |folder| class_files::unpack(folder, &roll, &pile, streams)),
    ];
    drop(finishing);
    written.push(print(&roll, check, flags, &options, streams.out));
    let names = |is_named: fn(&Standing) -> bool| {
        let names = Vec::from_iter(
            roll.students.iter().filter(|s| is_named(s)).map(|s| s.student.name.as_str()),
        );
        (!names.is_empty()).then(|| Value::all(names))
    };
    let without = names(|s| !s.is_left && s.counted.is_none())
        .map(|all| msg!("warn-no-program", students = all));
    let left = names(|s| s.is_left).map(|all| msg!("warn-left", students = all));
    without.into_iter().chain(left).for_each(|warning| streams.warn(warning));
    let earned: Status =
        if roll.marks.iter().all(Mark::passed) { Status::Success } else { Status::Failed };
    Ok(written
        .into_iter()
        .chain(stop.map(Err))
        .map(|result| streams.status_of(result))
        .fold(earned, Status::max))
}

/// The places for the results are tried first, so that a slip there costs no time.
fn gather(check: &CheckFlags, streams: Streams, interrupt: &Interrupt) -> Result<Pile> {
    let folders = || check.feedback.iter().chain(&check.unpack);
    folders().try_for_each(|folder| {
        files::make_folder(folder).and_then(|()| files::try_out(&folder.join("tj")))
    })?;
    check.sheet.iter().try_for_each(|path| files::try_out(path))?;
    let skipped: Vec<PathBuf> = folders().filter_map(|folder| folder.canonicalize().ok()).collect();
    let mut pile: Pile = check::gather(&check.programs, &skipped, interrupt)?;
    if !pile.passed_over.is_empty() {
        pile.warnings.push(msg!("warn-passed-over", files = Value::all(pile.passed_over.clone())));
    }
    if check.due.is_some()
        && pile.hand_ins.iter().any(|h| h.mail.as_ref().is_none_or(|m| m.date.is_none()))
    {
        pile.warnings.push(msg!("warn-undated"));
    }
    pile.warnings.drain(..).for_each(|warning| streams.warn(warning));
    match pile.students.first().filter(|_| pile.hand_ins.is_empty()) {
        _ if !pile.hand_ins.is_empty() => Ok(pile),
        Some(_) => Err(Error::new(msg!(
            "warn-no-program",
            students = Value::all(pile.students.iter().map(|s| s.name.as_str()))
        ))),
        None => Err(Error::new(msg!("no-hand-ins"))),
    }
}

fn print(
    roll: &Roll,
    check: &CheckFlags,
    flags: &Flags,
    options: &Options,
    style: Style,
) -> Result {
    let mut out = io::stdout();
    let line_width: usize = if out.is_terminal() { streams::width() } else { UNBROKEN };
    let page =
        Page { style, width: streams::width(), line_width, interrupt: &Interrupt::default() };
    match &roll.marks[..] {
        _ if flags.json => {
            writeln!(out, "{}", json_line(&report::json(roll, options, style.language)))?
        }
        marks if check.csv => out.write_all(&report::csv(marks, options)?)?,
        [only] => writeln!(out, "{}", page.describe(only)?)?,
        marks => {
            // With --feedback the pages are in its files.
            let is_shown =
                |mark: &&Mark| (!mark.passed() || check.complexity) && check.feedback.is_none();
            for mark in marks.iter().filter(is_shown) {
                writeln!(out, "{}\n", page.describe_among_others(mark)?)?;
            }
            writeln!(out, "{}", report::table(roll, style, line_width))?;
        }
    }
    Ok(())
}
