//! The copy of a hand-in that is compiled. The student's own files are only ever read.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::check::pile::{SourceFile, find_included, included_name};

pub fn copies(files: &[SourceFile]) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let bytes =
        |file: &SourceFile| if file.is_code() { portable(file, files) } else { file.bytes.clone() };
    files.iter().map(move |file| (PathBuf::from(&file.name), bytes(file)))
}

pub fn write_all(
    files: impl Iterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
    folder: &Path,
) -> io::Result<()> {
    files.into_iter().try_for_each(|(name, bytes)| {
        let path: PathBuf = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)
    })
}

/// The same lines, with each `#include` naming its file as Linux needs it named.
fn portable(file: &SourceFile, files: &[SourceFile]) -> Vec<u8> {
    let to_top: String = "../".repeat(file.name.matches('/').count());
    let mended = |line: &[u8]| -> Option<String> {
        let name: String = included_name(line)?;
        let is_quoted: bool = !line.contains(&b'<');
        Some(match find_included(&name, file, files) {
            Some(own) => format!("#include \"{to_top}{}\"\n", own.name),
            None if is_quoted && name.starts_with(['/', '.']) => return None,
            None => format!("#include <{}>\n", name.to_ascii_lowercase().replace('\\', "/")),
        })
    };
    // A comment that opens after the name must stay open, so such a line is left as it is.
    let opens_comment =
        |line: &[u8]| memchr::memmem::rfind(line, b"/*") > memchr::memmem::rfind(line, b"*/");
    let lines = file.bytes.split_inclusive(|&byte| byte == b'\n');
    let copied = lines.flat_map(|line| match mended(line) {
        Some(include) if !opens_comment(line) => include.into_bytes(),
        _ => line.to_vec(),
    });
    copied.collect()
}
