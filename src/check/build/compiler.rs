//! Finding out what the C compiler can do, and running it confined.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::copies::{EMPTY_HEADERS, write_copies};
use crate::check::confine::{Confinement, Role};
use crate::check::input::{SourceFile, units};
use crate::check::run::{Group, Stopwatch};
use crate::support::{HaltError, Interrupt};

const COMPILE_TIME: Duration = Duration::from_secs(20);

const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";
/// Gives a variable that was never set the same wrong value in every run.
const FILL_VARIABLES: &str = "-ftrivial-auto-var-init=pattern";
const ALWAYS: &str = "-w -g1 -O0 -U_FORTIFY_SOURCE";
/// What gcc 14 and clang 16 refuse unless they are told otherwise.
const OLD_C: &str = "-fgnu89-inline -Wno-implicit-int -Wno-implicit-function-declaration \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch \
    -Wno-declaration-missing-parameter-type";
/// The dialects to try, until one builds.
const DIALECTS: [&str; 5] = [
    "c -std=gnu17",
    "c -std=gnu17 -fcommon -DTJ_LENIENT",
    "c -std=gnu17 -fcommon -include stdbool.h",
    // With no GNU names declared, a hand-in may have a `getline` or a `random` of its own.
    "c -std=c99 -fcommon",
    "c++ -fpermissive",
];

#[derive(Debug)]
pub enum CompilerError {
    Missing(String),
    /// The compiler's name, and what it said of a program that is known to be right.
    Broken(String, String),
    Scratch(io::Error),
    Halted(HaltError),
}

impl From<io::Error> for CompilerError {
    fn from(error: io::Error) -> Self {
        CompilerError::Scratch(error)
    }
}

/// A hand-in that is ready to run. Dropping it removes its folder.
pub struct Built {
    _folder: TempDir,
    /// What it must read besides its sources: itself, and its compiler's libraries.
    pub readable: Vec<PathBuf>,
    pub program: PathBuf,
    /// The copy of the sources, which is also where the program runs.
    pub sources: PathBuf,
}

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
    /// Compiles the runtime with the sanitizers if `works` finds that a program then runs.
    pub fn prepare(
        scratch: &Path,
        interrupt: &Interrupt,
        works: impl Fn(&Built) -> bool,
    ) -> Result<Compiler, CompilerError> {
        let name: OsString =
            std::env::var_os("CC").filter(|cc| !cc.is_empty()).unwrap_or("cc".into());
        let shown: String = name.to_string_lossy().into_owned();
        let mut compiler = Compiler {
            command: locate(&name).ok_or_else(|| CompilerError::Missing(shown.clone()))?,
            options: Vec::new(),
            scratch: scratch.to_owned(),
            kit: scratch.join("kit"),
            interrupt: interrupt.clone(),
        };
        fs::create_dir(&compiler.kit)?;
        let files = [
            ("runtime.c", include_str!("runtime.c")),
            ("fflush.hpp", include_str!("fflush.hpp")),
            ("conio.h", include_str!("conio.h")),
            ("windows.h", include_str!("windows.h")),
        ];
        for (name, text) in files.into_iter().chain(EMPTY_HEADERS.map(|name| (name, ""))) {
            fs::write(compiler.kit.join(name), text)?;
        }
        let trial = [SourceFile::new("trial.c", b"int main(void) { return 0; }\n".to_vec())];
        let mut complaint: String = String::new();
        for options in [&[SANITIZERS, FILL_VARIABLES][..], &[SANITIZERS], &[]] {
            compiler.options = options.to_vec();
            let built = match compiler.compile_runtime()? {
                Ok(()) => compiler.build(&trial)?,
                Err(said) => Err(said),
            };
            match built {
                Ok(built) if works(&built) => return Ok(compiler),
                Ok(_) => {}
                Err(said) => complaint = said,
            }
        }
        interrupt.check().map_err(CompilerError::Halted)?;
        Err(CompilerError::Broken(shown, complaint))
    }

    pub fn has_sanitizers(&self) -> bool {
        self.options.contains(&SANITIZERS)
    }

    /// The inner error is what the compiler said of the first dialect.
    pub fn build(&self, files: &[SourceFile]) -> Result<Result<Built, String>, CompilerError> {
        let folder: TempDir = tempfile::tempdir_in(&self.scratch)?;
        let (sources, program) = (folder.path().join("src"), folder.path().join("program"));
        if let Err(error) = write_copies(files, &sources) {
            return Ok(Err(error.to_string()));
        }
        let mut first_complaint: Option<String> = None;
        for units in units(files) {
            for dialect in DIALECTS {
                let is_cpp: bool = dialect.starts_with("c++");
                let mut command: Command = self.command(folder.path(), &sources);
                command.args(self.options.iter().chain([&ALWAYS]).flat_map(|o| o.split(' ')));
                match is_cpp {
                    true => command.args(["-include", "fflush.hpp"]),
                    false => command.args(OLD_C.split_whitespace()).arg("-Dfflush=tj_fflush"),
                };
                command.arg("-I").arg(&self.kit).arg(self.kit.join("runtime.o"));
                // The `./` keeps a file's name from being taken for an option.
                command.arg("-x").args(dialect.split(' '));
                command.args(units.iter().map(|unit| format!("./{}", unit.name)));
                command.arg("-o").arg(&program).arg("-lm").args(is_cpp.then_some("-lstdc++"));
                match self.run(command, folder.path())? {
                    Ok(()) => {
                        let readable =
                            [vec![program.clone()], own_files(Path::new(&self.command[0]))]
                                .concat();
                        return Ok(Ok(Built { _folder: folder, readable, program, sources }));
                    }
                    Err(said) if said.is_empty() => return Ok(Err(said)),
                    // What C says of a missing `<iostream>` would not help its author.
                    Err(said) if is_cpp && units.iter().any(|unit| uses_cpp(unit)) => {
                        first_complaint = Some(said)
                    }
                    Err(said) => first_complaint = first_complaint.or(Some(said)),
                }
            }
        }
        let said: String = first_complaint.unwrap_or_default();
        Ok(Err(said.replace(&format!("{}/", sources.display()), "")))
    }

    fn compile_runtime(&self) -> Result<Result<(), String>, CompilerError> {
        let mut command: Command = self.command(&self.kit, &self.kit);
        command.args(["-w", "-O0", "-fno-builtin", "-U_FORTIFY_SOURCE", "-c", "runtime.c"]);
        command.args(self.has_sanitizers().then_some("-DTJ_SANITIZED"));
        self.run(command, &self.kit)
    }

    fn command(&self, writable: &Path, start_in: &Path) -> Command {
        let compiler: &Path = Path::new(&self.command[0]);
        let readable: Vec<PathBuf> = [vec![self.kit.clone()], own_files(compiler)].concat();
        let confinement = Confinement { role: Role::Compiler, writable, readable: &readable };
        let mut command: Command = confinement.command(compiler);
        command.args(&self.command[1..]).current_dir(start_in);
        command
    }

    /// A compiler that runs out of time has said nothing.
    fn run(
        &self,
        mut command: Command,
        folder: &Path,
    ) -> Result<Result<(), String>, CompilerError> {
        let log: PathBuf = folder.join("compiler.log");
        let file: File = File::create(&log)?;
        command.stdin(std::process::Stdio::null()).stdout(file.try_clone()?).stderr(file);
        let mut group: Group = Group::spawn(command)?;
        let stopwatch: Stopwatch = Stopwatch::start(COMPILE_TIME);
        loop {
            self.interrupt.check().map_err(CompilerError::Halted)?;
            match group.status() {
                Some(status) if status.success() => return Ok(Ok(())),
                Some(_) => return Ok(Err(String::from_utf8_lossy(&fs::read(&log)?).into_owned())),
                None if stopwatch.has_run_out(group.id()) => return Ok(Err(String::new())),
                None => std::thread::sleep(Duration::from_millis(2)),
            }
        }
    }
}

fn uses_cpp(file: &SourceFile) -> bool {
    let has = |text: &str| memchr::memmem::find(&file.bytes, text.as_bytes()).is_some();
    ["<iostream>", "<cstdio>", "using namespace "].into_iter().any(has)
}

/// The compiler's full path and its arguments. `$CC` is one path, or else a command with spaces.
fn locate(name: &OsString) -> Option<Vec<OsString>> {
    let on_path = |name: &Path| -> Option<OsString> {
        let folders: Vec<PathBuf> = match name.components().count() {
            1 => std::env::split_paths(&std::env::var_os("PATH")?).collect(),
            _ => vec![PathBuf::new()],
        };
        let is_program = |path: &PathBuf| {
            path.metadata()
                .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
        };
        let path: PathBuf = folders.iter().map(|folder| folder.join(name)).find(is_program)?;
        Some(std::path::absolute(path).ok()?.into())
    };
    on_path(Path::new(name)).map(|path| vec![path]).or_else(|| {
        let mut words = name.to_str()?.split_whitespace();
        let program: OsString = on_path(Path::new(words.next()?))?;
        Some([program].into_iter().chain(words.map(OsString::from)).collect())
    })
}

/// What a compiler that is installed outside the system's folders must be able to read.
fn own_files(compiler: &Path) -> Vec<PathBuf> {
    let real: PathBuf = fs::canonicalize(compiler).unwrap_or_else(|_| compiler.to_owned());
    let prefix: Option<&Path> =
        real.parent().filter(|bin| bin.ends_with("bin")).and_then(Path::parent);
    let parts = prefix.into_iter().flat_map(|prefix| {
        let named = ["bin", "lib", "lib64", "libexec", "include"].map(|part| prefix.join(part));
        // A cross compiler keeps its headers in a folder such as `x86_64-conda-linux-gnu`.
        let entries = prefix.read_dir().into_iter().flatten().flatten();
        let targets =
            entries.filter(|entry| entry.file_name().to_string_lossy().contains("-linux-"));
        named.into_iter().chain(targets.map(|entry| entry.path()))
    });
    parts.chain([real.clone()]).collect()
}
