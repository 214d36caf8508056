//! Judging a hand-in from its source: building it, and finding out whether it has a menu.

use std::path::Path;
use std::rc::Rc;

use super::build::{Built, Compiler, first_error};
use super::confine;
use super::judge::judge_menu;
use super::mark::{Evidence, Finding, Mark, Method, Requirement, Verdict};
use super::measure::{Driver, measure};
use super::pile::{PASTED, SourceFile};
use super::protocol::Judge;
use super::run::{Pause, Program, Screen, Start, Stop};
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
        let built: Rc<Built> = match self.compiler.build(files)? {
            Ok(built) => Rc::new(built),
            Err(said) => {
                let compiler_arguments: Vec<String> = self.compiler.likeliest_arguments(files);
                return Ok(Mark { compiler_arguments, ..not_built(&said, files) });
            }
        };
        let (mut mark, driver) = self.mark_built(&built, files, keys)?;
        if self.protocol.options.complexity {
            mark.functions =
                Some(measure(&self.compiler, files, (&driver, &mark), self.protocol.options)?);
        }
        mark.findings.insert(0, Finding::pass(Requirement::Build));
        if mark.status(Requirement::Memory).is_none() {
            mark.note_sound_memory(self.compiler.has_sanitizers());
        }
        Ok(Mark {
            warnings: built.warnings.clone(),
            compiler_arguments: built.arguments.clone(),
            ..mark
        })
    }

    fn mark_built(
        &self,
        built: &Rc<Built>,
        files: &[SourceFile],
        keys: Option<&str>,
    ) -> Result<(Mark, Driver), Stop> {
        let options = self.protocol.options;
        let mut program: Program = Program::new(built.clone(), self.compiler.interrupt());
        let start: Start = Start { allowed: options.timeout, ..Start::default() };
        let has_text = |text: &str| {
            files.iter().any(|file| memchr::memmem::find(&file.bytes, text.as_bytes()).is_some())
        };
        let is_on_template: bool = has_text("`tj check` expects") && has_text("read_tree()");
        // The protocol's answer comes after its input, and a menu comes before.
        let opening: Screen = program.begin(start)?;
        let speaks_first: bool = opening.waiting().is_some() && !opening.text.trim().is_empty();
        let mut status: i32 = 0;
        let mut run = |input: &str| {
            let (ran, last) = program.run_whole(start, input)?;
            if let Pause::Exited { status: exited, .. } = last.pause
                && exited != 0
            {
                status = exited;
            }
            Ok(ran)
        };
        if (is_on_template || !speaks_first)
            && self.protocol.is_spoken_by(&mut run, is_on_template)?
        {
            let mut mark: Mark = self.protocol.mark(&mut run, &|_| ())?;
            mark.remarks
                .extend((status != 0).then(|| msg!("remark-status", status = i64::from(status))));
            return Ok((Mark { method: Some(Method::Template), ..mark }, Driver::Protocol));
        }
        let keys: Option<&str> = keys.or(options.keys.as_deref());
        let (mark, driver) = judge_menu(program, (&self.compiler, files), options, keys)?;
        Ok((Mark { method: Some(Method::Menu), ..mark }, driver))
    }
}

fn not_built(said: &str, files: &[SourceFile]) -> Mark {
    let why: Message = match said.contains("main") && !files.iter().any(SourceFile::has_main) {
        true => msg!("no-main"),
        false => msg!("build-failed", error = first_error(said)),
    };
    let evidence: Evidence = Evidence { errors: said.to_owned(), ..Evidence::default() };
    // The mail may have broken its lines, or we may have cut it out wrongly.
    if files.iter().any(|file| file.name == PASTED) {
        let why: Message = msg!("pasted-no-build", error = why);
        let finding: Finding = Finding::unknown(Requirement::Build, Some(why.clone()));
        return Mark::new(Verdict::Unsure, why, vec![finding.with(evidence)]);
    }
    let finding: Finding = Finding::fail(Requirement::Build, why.clone()).with(evidence);
    Mark::new(Verdict::NoBuild, why, vec![finding])
}
