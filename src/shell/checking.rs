//! `tj check` and `tj cases`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use rayon::prelude::*;
use serde_json::json;

use super::Status;
use super::flags::{CasesFlags, CheckFlags, Flags, ProtocolFlags};
use super::streams::{self, Streams};
use crate::check::{self, Case, Judge, Reading};
use crate::failure::Failure;
use crate::halt::Interrupt;
use crate::problem::Problem;
use crate::render::marks::{self, Mark};
use crate::render::verdict::Page;
use crate::render::{escaped, json_line};
use crate::wording::Counted;

/// Unlike the prompt's, this seed is fixed: every student must meet the same cases.
const SEED: u64 = 1;

fn cases(protocol: &ProtocolFlags, flags: &Flags, streams: Streams) -> Vec<Case> {
    let corners = check::corner_count();
    if usize::from(protocol.cases) < corners {
        streams
            .warn(&format!("fewer than {corners} cases leave some corners of the rules untried"));
    }
    check::generate(protocol.cases.into(), flags.seed.unwrap_or(SEED))
}

fn status(result: Result<(), Problem>, streams: Streams) -> Status {
    result.map_or_else(
        |problem| streams.complain(&Box::<Failure>::from(problem)),
        |()| Status::Success,
    )
}

pub fn check(
    options: &CheckFlags,
    flags: &Flags,
    streams: Streams,
    interrupt: &Interrupt,
) -> Status {
    let mut out = io::stdout();
    if options.template {
        return status(out.write_all(check::TEMPLATE.as_bytes()).map_err(Problem::from), streams);
    }
    // Being told to end is taken as Ctrl-C, so that a program that hangs does not outlive its judge.
    #[cfg(unix)]
    let _ = interrupt.raise_on(signal_hook::consts::SIGTERM);
    let cases = cases(&options.protocol, flags, streams);
    let judge =
        Judge::new(cases, options.protocol.order, options.strict, options.timeout, interrupt);
    let mut earned = Status::Success;
    let shown = judge_all(&judge, &options.programs, flags.thread_count()).and_then(|marks| {
        if !marks.iter().all(Mark::passed) {
            earned = Status::Failed;
        }
        if flags.json {
            writeln!(
                out,
                "{}",
                json_line(&marks::json(&marks, &judge, flags.seed.unwrap_or(SEED)))
            )?;
        } else if options.csv {
            marks::csv(&mut out, &marks, &judge)?;
        } else {
            let page =
                Page { judge: &judge, style: streams.out, width: streams::width(), interrupt };
            for mark in marks.iter().filter(|mark| marks.len() == 1 || !mark.passed()) {
                let gap = if marks.len() == 1 { "" } else { "\n" };
                writeln!(out, "{}{gap}", page.describe(&mark.program, &mark.verdict)?)?;
            }
            if marks.len() > 1 {
                writeln!(out, "{}", marks::text(&marks, &judge))?;
            }
        }
        Ok(())
    });
    earned.max(status(shown, streams))
}

fn judge_all(judge: &Judge, programs: &[PathBuf], threads: usize) -> Result<Vec<Mark>, Problem> {
    #[cfg(target_os = "linux")]
    let _orphans = check::Orphans::adopt();
    let meter = streams::meter((programs.len() * judge.cases.len()) as u64);
    let mark = |program: &PathBuf| {
        Ok(Mark {
            program: program.display().to_string(),
            verdict: judge.verdict(program, &*meter)?,
        })
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    pool.install(|| programs.par_iter().with_max_len(1).map(mark).collect())
}

pub fn write_cases(
    options: &CasesFlags,
    flags: &Flags,
    streams: Streams,
    interrupt: &Interrupt,
) -> Status {
    let cases = cases(&options.protocol, flags, streams);
    let written = write_files(&cases, options, interrupt).and_then(|()| {
        let (count, folder) = (cases.len() as u64, options.directory.display().to_string());
        let reply = if flags.json {
            json_line(&json!({"command": "cases", "cases": count, "directory": folder}))
        } else {
            format!(
                "Wrote {} to {}, as .in and .out files.",
                Counted(count, "case"),
                escaped(&folder)
            )
        };
        Ok(writeln!(io::stdout(), "{reply}")?)
    });
    status(written, streams)
}

fn write_files(cases: &[Case], options: &CasesFlags, interrupt: &Interrupt) -> Result<(), Problem> {
    let digits = cases.len().to_string().len().max(3);
    let mut files = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        let path =
            |extension: &str| options.directory.join(format!("{number:0digits$}.{extension}"));
        let answer = Reading::default().answer(case, options.protocol.order);
        files.extend([(path("in"), case.to_string()), (path("out"), answer.to_string())]);
    }
    // Nothing is written unless everything may be.
    let holds_other =
        |(path, text): &&(PathBuf, String)| fs::read(path).is_ok_and(|old| old != text.as_bytes());
    if let Some((path, _)) = files.iter().find(holds_other).filter(|_| !options.force) {
        return Err(Problem::OtherCases(path.display().to_string()));
    }
    let unwritable = |path: &PathBuf, why: io::Error| Problem::Unwritable {
        name: path.display().to_string(),
        why,
    };
    fs::create_dir_all(&options.directory).map_err(|why| unwritable(&options.directory, why))?;
    files.iter().try_for_each(|(path, text)| {
        interrupt.check()?;
        fs::write(path, text).map_err(|why| unwritable(path, why))
    })
}
