//! Judging a hand-in from its source: building it, and finding out whether it has a menu.

use std::path::Path;

use super::build::{Built, Compiler, first_error};
use super::confine;
use super::input::SourceFile;
use super::judge::{Judged, MenuJudge};
use super::mark::{Evidence, Finding, Mark, Method, Requirement, Verdict};
use super::protocol::Judge;
use super::run::executable::Ran;
use super::run::{Pause, Program, RunError, Screen, Start, Stop};
use crate::error::Error;
use crate::locale::{Message, msg};
use crate::support::Interrupt;

pub struct SourceJudge<'a> {
    compiler: Compiler,
    protocol: &'a Judge<'a>,
}

impl<'a> SourceJudge<'a> {
    pub fn new(
        scratch: &Path,
        protocol: &'a Judge<'a>,
        interrupt: &Interrupt,
        warn: &dyn Fn(Message),
    ) -> Result<SourceJudge<'a>, Error> {
        let compiler: Compiler = Compiler::prepare(scratch, interrupt)?;
        if !confine::is_available() {
            warn(msg!("warn-unconfined"));
        }
        if !compiler.has_sanitizers() {
            warn(msg!("warn-no-sanitizers"));
        }
        Ok(SourceJudge { compiler, protocol })
    }

    pub fn mark(&self, files: &[SourceFile], keys: Option<&str>) -> Result<Mark, Stop> {
        let built: Built = match self.compiler.build(files)? {
            Ok(built) => built,
            Err(said) => return Ok(not_built(&said, files)),
        };
        let mut mark: Mark = self.mark_built(&built, files, keys)?;
        mark.findings.insert(0, Finding::pass(Requirement::Build));
        if mark.status(Requirement::Memory).is_none() {
            mark.note_sound_memory(self.compiler.has_sanitizers());
        }
        Ok(Mark { warnings: built.warnings.clone(), ..mark })
    }

    fn mark_built(
        &self,
        built: &Built,
        files: &[SourceFile],
        keys: Option<&str>,
    ) -> Result<Mark, Stop> {
        let options = self.protocol.options;
        let mut program: Program = Program::new(built, self.compiler.interrupt());
        let start: Start = Start { allowed: options.timeout, ..Start::default() };
        let has_text = |text: &str| {
            files.iter().any(|file| memchr::memmem::find(&file.bytes, text.as_bytes()).is_some())
        };
        let is_on_template: bool = has_text("`tj check` expects") && has_text("read_tree()");
        // The protocol's answer comes after its input, and a menu comes before.
        let opening: Screen = program.begin(start)?;
        let speaks_first: bool = opening.waiting().is_some() && !opening.text.trim().is_empty();
        let mut status: i32 = 0;
        let mut run = |input: &str| run_whole(&mut program, start, input, &mut status);
        if (is_on_template || !speaks_first)
            && self.protocol.is_spoken_by(&mut run, is_on_template)?
        {
            let mut mark: Mark = self.protocol.mark(&mut run, &|_| ())?;
            mark.remarks
                .extend((status != 0).then(|| msg!("remark-status", status = i64::from(status))));
            return Ok(Mark { method: Some(Method::Template), ..mark });
        }
        let keys: Option<&str> = keys.or(options.keys.as_deref());
        let Judged { mark, .. } =
            MenuJudge::new(program, &self.compiler, files, options).judge(keys)?;
        Ok(Mark { method: Some(Method::Menu), ..mark })
    }
}

/// Gives a program all of its input, and then the end of it. `status` keeps any that is not zero.
fn run_whole(
    program: &mut Program,
    start: Start,
    input: &str,
    status: &mut i32,
) -> Result<Ran, Stop> {
    /// A menu that does not look at what `scanf` returns would go on reading for ever.
    const READS_PAST_THE_END: usize = 8;
    let mut lines = input.lines().map(Some).chain([None; READS_PAST_THE_END]);
    let (mut screen, mut output): (Screen, String) = (program.begin(start)?, String::new());
    let fault: Option<RunError> = loop {
        output += &screen.text;
        screen = match (screen.pause, lines.next()) {
            (Pause::Reading { .. }, Some(Some(line))) => program.answer(line, false)?,
            (Pause::Reading { .. }, Some(None)) => program.end_input()?,
            (Pause::Reading { .. }, None) => break Some(RunError::Unreadable(msg!("reads-on"))),
            (Pause::Failed(fault), _) => break Some(fault),
            (Pause::Exited { status: exited, .. }, _) => {
                *status = if exited == 0 { *status } else { exited };
                break None;
            }
        };
    };
    Ok(Ran { output, errors: program.errors.clone(), fault })
}

fn not_built(said: &str, files: &[SourceFile]) -> Mark {
    let why: Message = match said.contains("main") && !files.iter().any(SourceFile::has_main) {
        true => msg!("no-main"),
        false => msg!("build-failed", error = first_error(said)),
    };
    let evidence: Evidence = Evidence { errors: said.to_owned(), ..Evidence::default() };
    let finding: Finding = Finding::fail(Requirement::Build, why.clone()).with(evidence);
    Mark::new(Verdict::NoBuild, why, vec![finding])
}
