//! 7z, rar and the rarer archives, which the system's `bsdtar` opens under the same confinement as
//! the compiler.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::time::Duration;

use super::archives::Listing;
use super::reader::{Failure, Format, Reader, is_litter};
use super::source::extension;
use crate::check::confine::{Confinement, Role, find_tool, own_files};
use crate::check::run::Stop;
use crate::check::run::executable::{Ran, run_tool};
use crate::locale::msg;

const TIME: Duration = Duration::from_secs(20);
const MOST_FILES: usize = 2000;
const NEVER_ASKED: &str = "--passphrase=none";

impl Reader<'_> {
    pub(super) fn through_bsdtar(
        &mut self,
        name: &str,
        source: &mut dyn Read,
        listing: &mut Listing,
    ) -> Result<(), Failure> {
        let is_zip: bool = extension(name) == "zip";
        let Some(tool) = find_tool("bsdtar") else {
            return Err(Failure::Refused(if is_zip {
                msg!("not-an-archive")
            } else {
                msg!("needs-bsdtar")
            }));
        };
        let scratch = tempfile::TempDir::with_prefix("tj-").map_err(Stop::from)?;
        let folder = scratch.path().canonicalize().map_err(Stop::from)?;
        let copy = File::create(folder.join("archive"))
            .and_then(|mut file| std::io::copy(source, &mut file));
        copy.and_then(|_| fs::create_dir(folder.join("out"))).map_err(Stop::from)?;
        let readable = own_files(&tool);
        let bsdtar = |arguments: &[String]| -> Result<Ran, Stop> {
            let mut command =
                Confinement { role: Role::Tool, writable: &folder, readable: &readable }
                    .command(&tool);
            command.current_dir(&folder).env("LC_ALL", "C.UTF-8").args([
                NEVER_ASKED,
                "--exclude=.git",
                "-f",
                "archive",
            ]);
            command.args(arguments);
            let ran: Ran = run_tool(command, TIME, self.interrupt)?;
            match ran.errors.contains("No space left") || ran.errors.contains("Write failed") {
                true => Err(std::io::Error::from(std::io::ErrorKind::StorageFull).into()),
                false => Ok(ran),
            }
        };
        let refusal = |said: &str| match said.to_lowercase() {
            lower if lower.contains("crypt") || lower.contains("passphrase") => msg!("file-locked"),
            lower if lower.contains("unrecognized archive") || lower.is_empty() => {
                msg!("not-an-archive")
            }
            _ => msg!(
                "file-damaged",
                why = said.lines().next().unwrap_or("").rsplit(": ").next().unwrap_or("")
            ),
        };
        let listed: Ran = bsdtar(&["-t".to_owned()])?;
        let paths = Vec::from_iter(listed.output.lines().filter(|path| !path.ends_with('/')));
        if listed.fault.is_some() || paths.is_empty() || paths.len() > MOST_FILES {
            return Err(Failure::Refused(refusal(&listed.errors)));
        }
        // Bulky files that are of no use stay in the archive.
        let unused = paths.iter().filter(|path| !Format::of(path).is_read());
        let unused = BTreeSet::from_iter(
            unused.filter_map(|path| path.rsplit_once('.')).map(|parts| parts.1),
        );
        let unused = unused.into_iter().filter(|end| end.chars().all(char::is_alphanumeric));
        let options = [
            "-x",
            "-C",
            "out",
            "--no-same-permissions",
            "--no-xattrs",
            "--no-acls",
            "--no-fflags",
            "-o",
            "-m",
        ];
        let options = options
            .map(String::from)
            .into_iter()
            .chain(unused.map(|end| format!("--exclude=*.{end}")));
        let ran: Ran = bsdtar(&Vec::from_iter(options))?;
        for path in paths
            .into_iter()
            .filter(|path| !path.split('/').any(|part| is_litter(part) && part != "."))
        {
            let complaint = ran.errors.lines().find(|line| line.starts_with(&format!("{path}: ")));
            let is_blamed: bool = ran.fault.is_some()
                && !ran.errors.lines().any(|line| !line.starts_with("bsdtar: "));
            let file = folder.join("out").join(path.trim_start_matches('/'));
            self.add(listing, path, || match complaint {
                Some(said) => Err(Failure::Refused(refusal(said))),
                None if is_blamed || !file.exists() => Err(Failure::Refused(refusal(&ran.errors))),
                // A link could lead to one of the tutor's own files.
                None if file.canonicalize()? != file => {
                    Err(Failure::Refused(msg!("not-a-regular-file")))
                }
                None if !file.is_file() => Err(Failure::Refused(msg!("not-a-regular-file"))),
                None => Ok(File::open(&file)?),
            })?;
        }
        Ok(())
    }
}
