//! Starting a program through a copy of `tj` that first gives up its rights.

use std::ffi::OsString;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::check::run::{MAX_FILE, MAX_MEMORY};

const CONFINE: &str = "--internal-confine";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The compiler, or another of the machine's programs that is given a student's file.
    Tool,
    Program,
}

pub struct Confinement<'a> {
    pub role: Role,
    pub writable: &'a Path,
    /// Besides the system's files.
    pub readable: &'a [PathBuf],
}

/// Whether this system can keep a program from files and from the network.
pub fn is_available() -> bool {
    #[cfg(target_os = "linux")]
    return super::kernel::is_available();
    #[cfg(not(target_os = "linux"))]
    false
}

/// The full path of a program, which is looked for on PATH if its name is bare.
pub fn find_tool(name: impl AsRef<Path>) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = match name.as_ref().components().count() {
        1 => std::env::split_paths(&std::env::var_os("PATH")?).collect(),
        _ => vec![PathBuf::new()],
    };
    let is_program = |path: &PathBuf| {
        path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
    };
    std::path::absolute(folders.iter().map(|folder| folder.join(&name)).find(is_program)?).ok()
}

/// What a tool that is installed outside the system's folders must be able to read.
pub fn own_files(tool: &Path) -> Vec<PathBuf> {
    let real: PathBuf = tool.canonicalize().unwrap_or_else(|_| tool.to_owned());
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

impl Confinement<'_> {
    /// A command that runs `program` confined, with none of the tutor's environment but PATH.
    pub fn command(&self, program: &Path) -> Command {
        let mut command: Command = Command::new(std::env::current_exe().unwrap_or("tj".into()));
        command.arg(CONFINE).arg(if self.role == Role::Tool { "tool" } else { "program" });
        command.arg(self.writable).args(self.readable).arg("--").arg(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("LC_ALL", "C").env("TMPDIR", self.writable).env("HOME", self.writable);
        command
    }
}

/// Does a helper's work, if that is what this process was started for.
pub fn run_as_helper(arguments: &[OsString]) -> Option<ExitCode> {
    #[cfg(target_os = "linux")]
    if super::warden::run_if_asked(arguments) {
        return Some(ExitCode::SUCCESS);
    }
    let [_, flag, role, writable, rest @ ..] = arguments else { return None };
    let end: usize =
        rest.iter().position(|argument| argument == "--").filter(|_| flag == CONFINE)?;
    let (program, program_arguments) = rest[end + 1..].split_first()?;
    let role: Role = if role == "tool" { Role::Tool } else { Role::Program };
    let readable: Vec<PathBuf> = rest[..end].iter().map(PathBuf::from).collect();
    let error: io::Error = match confine(role, Path::new(writable), &readable) {
        Ok(()) => Command::new(program).args(program_arguments).exec(),
        Err(error) => error,
    };
    eprintln!("{}: {error}", program.display());
    Some(ExitCode::FAILURE)
}

fn confine(role: Role, writable: &Path, readable: &[PathBuf]) -> io::Result<()> {
    lower(Resource::Core, 0)?;
    lower(Resource::Fsize, MAX_FILE)?;
    // AddressSanitizer reserves terabytes of addresses, so a program's memory is watched instead.
    if role == Role::Tool {
        // macOS refuses this limit, which is no reason not to compile.
        let _ = lower(Resource::Data, MAX_MEMORY);
    }
    #[cfg(target_os = "linux")]
    {
        lower(Resource::Nproc, super::kernel::process_limit())?;
        super::kernel::restrict(role == Role::Program, writable, readable)?;
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (writable, readable);
    Ok(())
}

fn lower(resource: Resource, limit: u64) -> io::Result<()> {
    let limit: Option<u64> = Some(getrlimit(resource).current.map_or(limit, |now| now.min(limit)));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}
