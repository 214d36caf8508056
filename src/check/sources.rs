//! Judging a hand-in from its source: building it, and finding out whether it has a menu.

use std::path::Path;
use std::time::Duration;

use super::build::{Built, Compiler, CompilerError};
use super::confine::{self, Confinement, Role};
use super::input::SourceFile;
use super::mark::{Evidence, Finding, Mark, Method, Requirement, Verdict};
use super::menu::MenuJudge;
use super::protocol::Judge;
use super::run::executable::Ran;
use super::run::{Pause, RunError, Screen, Server, Start};
use crate::locale::{Message, msg};
use crate::support::{HaltError, Interrupt};

pub struct SourceJudge<'a> {
    compiler: Compiler,
    protocol: &'a Judge<'a>,
    interrupt: &'a Interrupt,
}

impl<'a> SourceJudge<'a> {
    pub fn new(
        scratch: &Path,
        protocol: &'a Judge<'a>,
        interrupt: &'a Interrupt,
        warn: &dyn Fn(Message),
    ) -> Result<SourceJudge<'a>, CompilerError> {
        let works = |built: &Built| {
            let start: Start = Start { allowed: Duration::from_secs(10), ..Start::default() };
            let screen = server(built, interrupt).begin(start);
            screen.is_ok_and(|screen| matches!(screen.pause, Pause::Exited { status: 0, .. }))
        };
        let compiler: Compiler = Compiler::prepare(scratch, interrupt, works)?;
        if !confine::is_available() {
            warn(msg!("warn-unconfined"));
        }
        if !compiler.has_sanitizers() {
            warn(msg!("warn-no-sanitizers"));
        }
        Ok(SourceJudge { compiler, protocol, interrupt })
    }

    pub fn mark(&self, files: &[SourceFile], keys: Option<&str>) -> Result<Mark, CompilerError> {
        let built: Built = match self.compiler.build(files)? {
            Ok(built) => built,
            Err(said) => return Ok(not_built(&said, files)),
        };
        let mut mark: Mark = self.mark_built(&built, files, keys).map_err(CompilerError::Halted)?;
        mark.findings.insert(0, Finding::pass(Requirement::Build));
        if mark.status(Requirement::Memory).is_none() {
            mark.note_sound_memory(self.compiler.has_sanitizers());
        }
        Ok(mark)
    }

    fn mark_built(
        &self,
        built: &Built,
        files: &[SourceFile],
        keys: Option<&str>,
    ) -> Result<Mark, HaltError> {
        let (options, cores) = (self.protocol.options, self.protocol.cores);
        let mut server: Server = server(built, self.interrupt);
        let start: Start = Start { allowed: options.timeout, ..Start::default() };
        let mut status: i32 = 0;
        let mut run = |input: &str, names_lines: bool| {
            run_whole(&mut server, Start { names_lines, ..start }, input, &mut status)
        };
        let has_text = |text: &str| {
            files.iter().any(|file| memchr::memmem::find(&file.bytes, text.as_bytes()).is_some())
        };
        let is_on_template: bool = has_text("`tj check` expects") && has_text("read_tree()");
        if self.protocol.is_spoken_by(&mut run, is_on_template)? {
            let mut mark: Mark = self.protocol.mark(&mut run, &|_| ())?;
            mark.remarks
                .extend((status != 0).then(|| msg!("remark-status", status = i64::from(status))));
            return Ok(Mark { method: Some(Method::Template), ..mark });
        }
        let keys: Option<&str> = keys.or(options.keys.as_deref());
        let mark: Mark = MenuJudge::new(server, files, options, cores).mark(keys)?;
        Ok(Mark { method: Some(Method::Menu), ..mark })
    }
}

fn server<'a>(built: &'a Built, interrupt: &'a Interrupt) -> Server<'a> {
    let command = || {
        let confinement = Confinement {
            role: Role::Program,
            writable: &built.sources,
            readable: &built.readable,
        };
        confinement.command(&built.program)
    };
    Server::new(command, &built.sources, interrupt)
}

/// Gives a program all of its input, and then the end of it. `status` keeps any that is not zero.
fn run_whole(
    server: &mut Server,
    start: Start,
    input: &str,
    status: &mut i32,
) -> Result<Ran, HaltError> {
    /// A menu that does not look at what `scanf` returns would go on reading for ever.
    const READS_PAST_THE_END: usize = 8;
    let mut lines = input.lines().map(Some).chain([None; READS_PAST_THE_END]);
    let (mut screen, mut output): (Screen, String) = (server.begin(start)?, String::new());
    let fault: Option<RunError> = loop {
        output += &screen.text;
        screen = match (screen.pause, lines.next()) {
            (Pause::Reading { .. }, Some(Some(line))) => server.answer(line)?,
            (Pause::Reading { .. }, Some(None)) => server.end_input()?,
            (Pause::Reading { .. }, None) => break Some(RunError::Unreadable(msg!("reads-on"))),
            (Pause::Failed(fault), _) => break Some(fault),
            (Pause::Exited { status: exited, .. }, _) => {
                *status = if exited == 0 { *status } else { exited };
                break None;
            }
        };
    };
    Ok(Ran { output, errors: server.errors.clone(), fault })
}

fn not_built(said: &str, files: &[SourceFile]) -> Mark {
    let is_error = |line: &&str| {
        ["error", "undefined reference", "multiple definition"]
            .iter()
            .any(|sign| line.contains(sign))
    };
    let why: Message = match said.lines().find(is_error) {
        _ if said.is_empty() => msg!("build-too-slow"),
        _ if said.contains("main") && !files.iter().any(SourceFile::has_main) => msg!("no-main"),
        first => msg!("build-failed", error = first.unwrap_or(said).trim_start_matches("./")),
    };
    let evidence: Evidence = Evidence { errors: said.to_owned(), ..Evidence::default() };
    let finding: Finding = Finding::fail(Requirement::Build, why.clone()).with(evidence);
    Mark::new(Verdict::NoBuild, why, vec![finding])
}
