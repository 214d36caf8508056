//! `tj cases`: the protocol's cases as files, for another grader.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::Status;
use super::flags::{CasesFlags, Flags};
use super::streams::Streams;
use crate::check::{self, Case, Reading};
use crate::halt::Interrupt;
use crate::interpreter::write_atomically;
use crate::locale::msg;
use crate::problem::Problem;
use crate::render::json_line;

pub fn write_cases(
    options: &CasesFlags,
    flags: &Flags,
    streams: Streams,
    interrupt: &Interrupt,
) -> Status {
    let cases: Vec<Case> = check::generate(options.protocol.count(streams), flags.cases_seed());
    let written = write_files(&cases, options, interrupt).and_then(|()| {
        let (count, folder) = (cases.len(), options.directory.display().to_string());
        let reply: String = match flags.json {
            true => json_line(&json!({"command": "cases", "cases": count, "directory": folder})),
            false => streams.out.say(msg!("wrote-cases", count = count, folder = folder)),
        };
        Ok(writeln!(io::stdout(), "{reply}")?)
    });
    streams.status_of(written)
}

fn write_files(cases: &[Case], options: &CasesFlags, interrupt: &Interrupt) -> Result<(), Problem> {
    let digits: usize = cases.len().to_string().len().max(3);
    let mut files: Vec<(PathBuf, String)> = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        let path =
            |extension: &str| options.directory.join(format!("{number:0digits$}.{extension}"));
        let answer = Reading::default().answer(case, options.protocol.order);
        files.extend([(path("in"), case.to_string()), (path("out"), answer.to_string())]);
    }
    files.retain(|(path, text)| !fs::read(path).is_ok_and(|old| old == text.as_bytes()));
    // Nothing is written unless everything may be.
    if let Some((path, _)) = files.iter().find(|file| file.0.is_file() && !options.force) {
        return Err(Problem::OtherCases(path.display().to_string()));
    }
    let name: String = options.directory.display().to_string();
    fs::create_dir_all(&options.directory).map_err(|why| Problem::Unwritable { name, why })?;
    files.iter().try_for_each(|(path, text)| {
        interrupt.check()?;
        write_atomically(path, options.force, |out| Ok(out.write_all(text.as_bytes())?))
    })
}
