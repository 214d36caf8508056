//! Writing a file so that it is either whole and new, or untouched.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use crate::problem::Problem;

/// Writes beside the target, then renames. An existing file is replaced only with `force`.
pub fn write_atomically(
    path: &Path,
    force: bool,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Problem>,
) -> Result<(), Problem> {
    replace(path, force, write).map_err(|problem| {
        let name = path.display().to_string();
        match problem {
            Problem::Output(why) if why.kind() == ErrorKind::AlreadyExists => {
                Problem::FileExists(name)
            }
            Problem::Output(why) => Problem::Unwritable { name, why },
            other => other,
        }
    })
}

fn replace(
    path: &Path,
    force: bool,
    write: impl FnOnce(&mut dyn Write) -> Result<(), Problem>,
) -> Result<(), Problem> {
    // Through a symbolic link, it is the file that is replaced and not the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        Some(_) if !force => Err(ErrorKind::AlreadyExists.into()),
        Some(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        _ => Ok(()),
    }?;
    // Opened as any new file is, where tempfile by itself would make it private.
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft =
        tempfile::Builder::new().prefix(".tj-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    let mut out = BufWriter::with_capacity(1 << 16, draft.as_file());
    write(&mut out)?;
    out.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
    let moved = if force { draft.persist(&path) } else { draft.persist_noclobber(&path) };
    moved.map_err(|failed| failed.error)?;
    Ok(())
}
