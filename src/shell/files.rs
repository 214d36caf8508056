//! The one writer of files. Each is written beside its place as a draft, and then renamed, so that it
//! is either whole and new or untouched.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::{NamedTempFile, TempPath};

use crate::error::{Error, ErrorKind, Result};
use crate::locale::{Message, msg};
use crate::runtime::WriteFile;

/// Linux gives up on a chain of links at this length.
const MOST_LINKS: usize = 40;

/// The drafts that exist, so that a signal that ends the process can remove them.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the drafts and lets `end` end the process, before another can be made or renamed.
pub fn remove_drafts_and(end: impl FnOnce()) {
    let drafts: MutexGuard<Vec<PathBuf>> = drafts();
    drafts.iter().for_each(|draft| _ = fs::remove_file(draft));
    end();
}

pub fn write_file(path: &Path, force: bool, contents: &[u8]) -> Result {
    write_files(&[path.to_owned()], force, &mut |_, out| Ok(out.write_all(contents)?))
}

/// No file takes its place until all are written. An existing one is replaced only with `force`.
pub fn write_files(paths: &[PathBuf], force: bool, write: WriteFile) -> Result {
    let targets =
        paths.iter().map(|path| Target::of(path, force).map_err(|error| unwritable(path, error)));
    let targets: Vec<Target> = targets.collect::<Result<_>>()?;
    let mut written: Vec<TempPath> = Vec::new();
    for (index, (target, path)) in targets.iter().zip(paths).enumerate() {
        written.push(
            target.draft(&mut |out| write(index, out)).map_err(|error| unwritable(path, error))?,
        );
    }
    let mut drafts: MutexGuard<Vec<PathBuf>> = drafts();
    drafts.retain(|draft| !written.iter().any(|own| **own == **draft));
    for ((draft, target), path) in written.into_iter().zip(&targets).zip(paths) {
        let moved =
            if force { draft.persist(&target.path) } else { draft.persist_noclobber(&target.path) };
        moved.map_err(|failed| unwritable(path, failed.error.into()))?;
    }
    drop(drafts);
    // Until its folder is on disk, a power cut could undo a rename. Not every system can sync a folder.
    let mut folders: Vec<&Path> = targets.iter().map(Target::folder).collect();
    folders.dedup();
    folders
        .into_iter()
        .for_each(|folder| _ = File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}

/// Finds out whether a file could be written there, and writes none.
pub fn try_out(path: &Path) -> Result {
    let draft = Target::of(path, true).and_then(|target| target.draft(&mut |_| Ok(())));
    let draft: TempPath = draft.map_err(|error| unwritable(path, error))?;
    drafts().retain(|other| **other != *draft);
    Ok(())
}

pub fn open(path: &Path) -> io::Result<Box<dyn io::Read>> {
    Ok(Box::new(File::open(path)?))
}

pub fn make_folder(path: &Path) -> Result {
    fs::create_dir_all(path).map_err(|error| unwritable(path, error.into()))
}

pub fn unwritable(path: &Path, error: Error) -> Error {
    let file: String = path.display().to_string();
    match error.kind {
        ErrorKind::Output(io::ErrorKind::AlreadyExists) => {
            Error::new(msg!("file-exists", file = file))
                .help(msg!("file-exists-help"))
                .on_arguments()
        }
        ErrorKind::Output(_) => {
            Error::new(msg!("cannot-write", file = file, why = error.message.clone()))
                .on_arguments()
        }
        _ => error,
    }
}

struct Target {
    path: PathBuf,
    old: Option<Metadata>,
}

impl Target {
    fn of(given: &Path, force: bool) -> Result<Target> {
        let refuse = |why: Message| Err(Error::of(ErrorKind::Output(io::ErrorKind::Other), why));
        let old: Option<Metadata> = fs::metadata(given).ok();
        // Through a symbolic link, even one to nothing, it is the file that is written and not the link.
        let links = std::iter::successors(Some(given.to_owned()), |link| {
            Some(link.parent()?.join(fs::read_link(link).ok()?))
        });
        let path: PathBuf = links.take(MOST_LINKS).last().unwrap_or_default();
        match &old {
            Some(old) if !old.is_file() => refuse(msg!("not-a-regular-file")),
            _ if path.is_symlink() => refuse(msg!("link-loop")),
            _ if !force && fs::symlink_metadata(given).is_ok() => {
                Err(io::Error::from(io::ErrorKind::AlreadyExists).into())
            }
            Some(old) if old.permissions().readonly() => refuse(msg!("read-only")),
            _ => Ok(Target { path, old }),
        }
    }

    fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }

    fn draft(&self, write: &mut dyn FnMut(&mut dyn Write) -> Result) -> Result<TempPath> {
        let draft: NamedTempFile = {
            let mut drafts: MutexGuard<Vec<PathBuf>> = drafts();
            // Opened as any new file is, where tempfile by itself would make it private.
            let draft: NamedTempFile = tempfile::Builder::new()
                .prefix(".tj-")
                .make_in(self.folder(), |path| File::create_new(path))?;
            drafts.push(draft.path().to_owned());
            draft
        };
        if let Some(old) = &self.old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        let mut out: BufWriter<&File> = BufWriter::with_capacity(1 << 16, draft.as_file());
        write(&mut out)?;
        out.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
        Ok(draft.into_temp_path())
    }
}
