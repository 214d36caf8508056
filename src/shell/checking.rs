//! `tj check`: judging the hand-ins, and writing out their marks.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::cases::case_count;
use super::files::{make_folder, write_file};
use super::flags::{CheckFlags, Flags};
use super::signal;
use super::status::Status;
use super::streams::{self, Streams};
use crate::check::report::{self, Page};
use crate::check::{self, Grader, Mark, Options};
use crate::error::{Error, Result};
use crate::locale::{Value, msg};
use crate::output::{PAGE_WIDTH, Style, json_line};
use crate::support::Interrupt;

/// A width that no line reaches.
const UNBROKEN: usize = 1 << 20;

pub fn check(check: &CheckFlags, flags: &Flags, streams: Streams, interrupt: &Interrupt) -> Status {
    if check.template {
        return streams
            .status_of(io::stdout().write_all(check::TEMPLATE.as_bytes()).map_err(Error::from));
    }
    signal::treat_as_ctrl_c(interrupt);
    let options = Options {
        cases: case_count(&check.protocol, streams),
        seed: flags.cases_seed(),
        order: check.protocol.order,
        strict: check.strict,
        complexity: check.complexity,
        timeout: check.timeout,
        keys: check.keys.clone(),
        threads: flags.thread_count(),
    };
    let marks: Vec<Mark> = match judge(check, &options, streams, interrupt) {
        Ok(marks) => marks,
        Err(error) => return streams.complain(&error),
    };
    let earned: Status =
        if marks.iter().all(Mark::passed) { Status::Success } else { Status::Failed };
    // Each is tried whatever became of the others, since the judging may have taken minutes.
    let written = [
        check.sheet.as_deref().map_or(Ok(()), |path| write_sheet(path, &marks, streams.out)),
        check
            .feedback
            .as_deref()
            .map_or(Ok(()), |folder| write_feedback(folder, &marks, streams.out, interrupt)),
        print(&marks, check, flags, &options, streams.out, interrupt),
    ];
    written.into_iter().map(|result| streams.status_of(result)).fold(earned, Status::max)
}

fn judge(
    check: &CheckFlags,
    options: &Options,
    streams: Streams,
    interrupt: &Interrupt,
) -> Result<Vec<Mark>> {
    let gathered = check::gather(&check.programs);
    if !gathered.passed_over.is_empty() {
        streams.warn(msg!("warn-passed-over", files = Value::all(gathered.passed_over)));
    }
    if gathered.hand_ins.is_empty() {
        return Err(Error::new(msg!("no-hand-ins")));
    }
    let meter = streams.meter((gathered.hand_ins.len() * options.cases) as u64);
    let warn = |message| streams.warn(message);
    Grader { options, interrupt, warn: &warn, progress: &*meter }.mark_all(&gathered.hand_ins)
}

fn print(
    marks: &[Mark],
    check: &CheckFlags,
    flags: &Flags,
    options: &Options,
    style: Style,
    interrupt: &Interrupt,
) -> Result {
    let mut out = io::stdout();
    let line_width: usize = if out.is_terminal() { streams::width() } else { UNBROKEN };
    let page = Page { style, width: streams::width(), line_width, interrupt };
    match marks {
        _ if flags.json => {
            writeln!(out, "{}", json_line(&report::json(marks, options, style.language)))?
        }
        _ if check.csv => out.write_all(&report::csv(marks, options)?)?,
        [only] => writeln!(out, "{}", page.describe(only)?)?,
        _ => {
            // With --feedback the pages are in its files.
            for mark in marks
                .iter()
                .filter(|mark| (!mark.passed() || check.complexity) && check.feedback.is_none())
            {
                writeln!(out, "{}\n", page.describe(mark)?)?;
            }
            writeln!(out, "{}", report::table(marks, style, line_width))?;
        }
    }
    Ok(())
}

fn write_sheet(path: &Path, marks: &[Mark], style: Style) -> Result {
    write_file(path, true, &report::xlsx(marks, style.language).map_err(io::Error::other)?)
}

fn write_feedback(folder: &Path, marks: &[Mark], style: Style, interrupt: &Interrupt) -> Result {
    make_folder(folder)?;
    let page = Page {
        style: Style { color: false, ..style },
        width: PAGE_WIDTH,
        line_width: PAGE_WIDTH,
        interrupt,
    };
    let mut taken: HashSet<String> = HashSet::new();
    for mark in marks {
        // The student is shown the hand-in's own name, and not the tutor's folders.
        let own_name: &str =
            mark.program.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let stem: String = file_stem(own_name);
        let names =
            (1..).map(
                |copy| if copy == 1 { format!("{stem}.txt") } else { format!("{stem}-{copy}.txt") },
            );
        let name: String =
            names.into_iter().find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        let text: String = page.describe(&Mark { program: own_name.to_owned(), ..mark.clone() })?;
        write_file(&folder.join(name), true, format!("{text}\n").as_bytes())?;
    }
    Ok(())
}

/// A hand-in's name without its extension, and with nothing that a file's name cannot hold.
fn file_stem(name: &str) -> String {
    let is_source =
        |extension: &str| ["c", "cpp", "zip"].contains(&extension.to_lowercase().as_str());
    let stem: &str =
        name.rsplit_once('.').filter(|parts| is_source(parts.1)).map_or(name, |parts| parts.0);
    let safe = stem
        .trim_start_matches('.')
        .chars()
        .map(|c| if c.is_control() || "\\:*?\"<>|".contains(c) { '_' } else { c });
    let safe: String = safe.collect();
    if safe.is_empty() {
        "hand-in".into()
    } else {
        safe[..safe.floor_char_boundary(200)].to_owned()
    }
}
