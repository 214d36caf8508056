//! `tj cases`: the protocol's cases as files, for another grader.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::files::{make_folder, write_files};
use super::flags::{CasesFlags, Flags, ProtocolFlags};
use super::status::Status;
use super::streams::Streams;
use crate::check::{self, Case, Reading};
use crate::error::{Error, Result};
use crate::locale::msg;
use crate::output::json_line;
use crate::support::Interrupt;

pub fn write_cases(
    options: &CasesFlags,
    flags: &Flags,
    streams: Streams,
    interrupt: &Interrupt,
) -> Status {
    let cases: Vec<Case> =
        check::generate(case_count(&options.protocol, streams), flags.cases_seed());
    let written = write_all(&cases, options, interrupt).and_then(|()| {
        let (count, folder) = (cases.len(), options.directory.display().to_string());
        let reply: String = match flags.json {
            true => json_line(&json!({"command": "cases", "cases": count, "directory": folder})),
            false => streams.out.say(msg!("wrote-cases", count = count, folder = folder)),
        };
        Ok(writeln!(io::stdout(), "{reply}")?)
    });
    streams.status_of(written)
}

fn write_all(cases: &[Case], options: &CasesFlags, interrupt: &Interrupt) -> Result {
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
        return Err(Error::new(msg!("other-cases", file = path.display().to_string()))
            .help(msg!("other-cases-help")));
    }
    make_folder(&options.directory)?;
    let (paths, texts): (Vec<PathBuf>, Vec<String>) = files.into_iter().unzip();
    write_files(&paths, options.force, &mut |index, out| {
        interrupt.check()?;
        Ok(out.write_all(texts[index].as_bytes())?)
    })
}

pub fn case_count(flags: &ProtocolFlags, streams: Streams) -> usize {
    let corners: usize = check::corner_count();
    if usize::from(flags.cases) < corners {
        streams.warn(msg!("warn-few-cases", corners = corners));
    }
    flags.cases.into()
}
