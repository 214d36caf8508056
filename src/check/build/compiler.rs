//! Finding out what the C compiler can do, and running it confined.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;

use super::built::Built;
use super::copies::{copies, write_all};
use super::diagnostics::{WARNINGS, errors_only, telling_warnings};
use super::kit;
use crate::check::confine::{Confinement, Role, find_tool, own_files};
use crate::check::pile::{SourceFile, units};
use crate::check::run::executable::{Ran, run_tool};
use crate::check::run::{Pause, Program, RunError, Start, Stop};
use crate::error::Error;
use crate::locale::{Message, cause, msg};
use crate::support::Interrupt;

const COMPILE_TIME: Duration = Duration::from_secs(20);

const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";
/// Gives a variable that was never set the same wrong value in every run.
const FILL_VARIABLES: &str = "-ftrivial-auto-var-init=pattern";
/// Every `addr2line` can read this version of the table of lines.
const ALWAYS: &str = "-gdwarf-4 -g1 -O0 -U_FORTIFY_SOURCE -include tj-prelude.h";
/// What gcc 14 and clang 16 refuse unless they are told otherwise.
const OLD_C: &str = "-fgnu89-inline -Wno-implicit-int -Wno-implicit-function-declaration \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch \
    -Wno-declaration-missing-parameter-type -Wno-error=return-type";
/// The dialects to try, until one builds.
const DIALECTS: [&str; 8] = [
    "c -std=gnu17",
    "c -std=gnu17 -fcommon -DTJ_LENIENT",
    // Without Windows' names, a hand-in may have an `itoa` of its own.
    "c -std=gnu17 -fcommon -DTJ_PLAIN",
    "c -std=gnu17 -fcommon -include stdbool.h",
    "c -std=gnu2x -fcommon -include stdbool.h",
    // With no GNU names declared, it may have a `getline` or a `random` of its own.
    "c -std=c99 -fcommon",
    "c++ -fpermissive -include tj-streams.hpp",
    "c++ -fpermissive -include tj-streams.hpp -std=gnu++11 -DTJ_PLAIN",
];
/// What the compiler says when it is the machine that has failed, and not the source.
const MACHINE_FAULTS: [&str; 5] = [
    ": No space left on device",
    ": Disk quota exceeded",
    ": Too many open files",
    ": Resource temporarily unavailable",
    ": Read-only file system",
];

pub struct Compiler {
    /// The program, and any arguments that `$CC` has.
    command: Vec<OsString>,
    options: Vec<&'static str>,
    scratch: PathBuf,
    /// Holds the compiled runtime and the stand-in headers.
    kit: PathBuf,
    interrupt: Interrupt,
}

impl Compiler {
    /// Compiles the runtime, with the sanitizers if a program then runs.
    pub fn prepare(scratch: &Path, interrupt: &Interrupt) -> Result<Compiler, Error> {
        let name: OsString =
            std::env::var_os("CC").filter(|cc| !cc.is_empty()).unwrap_or("cc".into());
        let shown: String = name.to_string_lossy().into_owned();
        let unusable = |why: Message| Error::new(why).help(msg!("no-compiler-help"));
        let mut compiler = Compiler {
            command: locate(&name)
                .ok_or_else(|| unusable(msg!("no-compiler", name = shown.as_str())))?,
            options: Vec::new(),
            scratch: scratch.to_owned(),
            kit: scratch.join("kit"),
            interrupt: interrupt.clone(),
        };
        write_all(kit::files(), &compiler.kit).map_err(Stop::from)?;
        let mut complaint: String = String::new();
        for options in [&[SANITIZERS, FILL_VARIABLES][..], &[SANITIZERS], &[]] {
            compiler.options = options.to_vec();
            match compiler.try_out()? {
                Ok(()) => return Ok(compiler),
                Err(said) => complaint = said,
            }
        }
        let said: &str = complaint.lines().next().unwrap_or("-");
        Err(match said.contains("/program: Permission denied") {
            true => Stop::Machine(msg!("scratch-noexec")).into(),
            false => unusable(msg!("broken-compiler", name = shown, said = said)),
        })
    }

    /// Builds the runtime and runs a program that is known to be right.
    fn try_out(&self) -> Result<Result<(), String>, Stop> {
        let mut command: Command = self.command(&self.kit, &self.kit);
        command.args(
            "-w -O0 -fno-builtin -fno-common -U_FORTIFY_SOURCE -c runtime.c edge.c".split(' '),
        );
        command.args(self.has_sanitizers().then_some("-DTJ_SANITIZED"));
        if let Ran { fault: Some(_), errors, .. } = self.run(command)? {
            return Ok(Err(errors));
        }
        let trial = [SourceFile::new("trial.c", b"int main(void) { return 0; }\n".to_vec())];
        let built: Built = match self.build(&trial)? {
            Ok(built) => built,
            Err(said) => return Ok(Err(said)),
        };
        let mut program: Program = Program::new(Rc::new(built), &self.interrupt);
        match program.begin(Start { allowed: COMPILE_TIME, ..Start::default() }) {
            Ok(screen) if matches!(screen.pause, Pause::Exited { status: 0, .. }) => Ok(Ok(())),
            Ok(_) | Err(Stop::Unjudged(_)) => Ok(Err(program.errors.clone())),
            Err(stop) => Err(stop),
        }
    }

    pub fn interrupt(&self) -> &Interrupt {
        &self.interrupt
    }

    pub fn has_sanitizers(&self) -> bool {
        self.options.contains(&SANITIZERS)
    }

    /// The inner error is what the compiler said of the likeliest dialect.
    pub fn build(&self, files: &[SourceFile]) -> Result<Result<Built, String>, Stop> {
        self.build_with(files, "")
    }

    /// Builds a program that counts its steps.
    pub fn build_counting(&self, files: &[SourceFile]) -> Result<Result<Built, String>, Stop> {
        self.build_with(files, "-finstrument-functions -fsanitize-coverage=trace-pc")
    }

    fn build_with(&self, files: &[SourceFile], more: &str) -> Result<Result<Built, String>, Stop> {
        let folder: TempDir = tempfile::tempdir_in(&self.scratch)?;
        let (sources, program) = (folder.path().join("src"), folder.path().join("program"));
        write_all(copies(files), &sources).map_err(|error| match error.kind() {
            // A name that the file system refuses is no fault of the machine.
            ErrorKind::InvalidFilename | ErrorKind::InvalidInput | ErrorKind::NotADirectory => {
                Stop::Unjudged(cause(&error))
            }
            _ => error.into(),
        })?;
        let mut first_complaint: Option<String> = None;
        for units in units(files) {
            for dialect in dialects(files) {
                let mut command: Command = self.command(folder.path(), &sources);
                command.args(more.split_whitespace()).arg("-isystem").arg(self.kit.join("include"));
                command.args(["runtime.o", "edge.o"].map(|object| self.kit.join(object)));
                command.args(self.arguments(dialect, &units)).arg("-o").arg(&program);
                let ran: Ran = self.run(command)?;
                let said: String = ran.errors.replace(&format!("{}/", sources.display()), "");
                if ran.fault.is_none() {
                    let readable: Vec<PathBuf> =
                        [vec![program.clone()], own_files(Path::new(&self.command[0]))].concat();
                    let (warnings, arguments) =
                        (telling_warnings(&said), self.arguments(dialect, &units));
                    return Ok(Ok(Built {
                        _folder: folder,
                        readable,
                        program,
                        sources,
                        warnings,
                        arguments,
                    }));
                } else if said.contains("cc1plus") && first_complaint.is_none() {
                    return Err(Stop::Unjudged(msg!("no-cpp-compiler")));
                }
                first_complaint.get_or_insert(errors_only(&said));
            }
        }
        Ok(Err(first_complaint.unwrap_or_default()))
    }

    /// Those of the first try.
    pub fn likeliest_arguments(&self, files: &[SourceFile]) -> Vec<String> {
        self.arguments(dialects(files)[0], &units(files)[0])
    }

    fn arguments(&self, dialect: &str, units: &[&SourceFile]) -> Vec<String> {
        let is_cpp: bool = dialect.starts_with("c++");
        let options = [ALWAYS, WARNINGS, if is_cpp { "" } else { OLD_C }, "-x", dialect];
        let options = self.options.iter().chain(&options).flat_map(|o| o.split_whitespace());
        // The `./` keeps a file's name from being taken for an option.
        let units = units.iter().map(|unit| format!("./{}", unit.name));
        let libraries = ["-lm"].into_iter().chain(is_cpp.then_some("-lstdc++"));
        options.map(String::from).chain(units).chain(libraries.map(String::from)).collect()
    }

    fn command(&self, writable: &Path, start_in: &Path) -> Command {
        let compiler: &Path = Path::new(&self.command[0]);
        let readable: Vec<PathBuf> = [vec![self.kit.clone()], own_files(compiler)].concat();
        let confinement = Confinement { role: Role::Tool, writable, readable: &readable };
        let mut command: Command = confinement.command(compiler);
        command.args(&self.command[1..]).current_dir(start_in);
        command
    }

    fn run(&self, command: Command) -> Result<Ran, Stop> {
        let ran: Ran = run_tool(command, COMPILE_TIME, &self.interrupt)?;
        // A line that starts with a space quotes the source, which may say anything.
        let own_lines = || ran.errors.lines().filter(|line| !line.starts_with(' '));
        let is_said =
            |fault: &&str| own_lines().any(|line| line.contains(fault) && !line.contains('#'));
        match (&ran.fault, MACHINE_FAULTS.into_iter().find(is_said)) {
            (Some(RunError::Hung(..)), _) => Err(Stop::Unjudged(msg!("build-too-slow"))),
            (Some(_), Some(fault)) => {
                Err(Stop::Machine(msg!("verbatim", text = fault[2..].to_lowercase())))
            }
            _ => Ok(ran),
        }
    }
}

fn dialects(files: &[SourceFile]) -> [&'static str; 8] {
    let (mut dialects, is_cpp) = (DIALECTS, files.iter().any(uses_cpp));
    dialects.sort_by_key(|dialect| is_cpp && !dialect.starts_with("c++"));
    dialects
}

fn uses_cpp(file: &SourceFile) -> bool {
    let has = |text: &str| memchr::memmem::find(&file.bytes, text.as_bytes()).is_some();
    ["<iostream>", "<cstdio>", "<bits/stdc++.h>", "using namespace "].into_iter().any(has)
}

/// The compiler's full path and its arguments. `$CC` is one path, or else a command with spaces.
fn locate(name: &OsString) -> Option<Vec<OsString>> {
    find_tool(name).map(|path| vec![path.into()]).or_else(|| {
        let mut words = name.to_str()?.split_whitespace();
        let program: OsString = find_tool(words.next()?)?.into();
        Some([program].into_iter().chain(words.map(OsString::from)).collect())
    })
}
