//! Writing marks without destroying anyone's work.
//!
//! Each sheet and letter holds a checksum of itself, its seal. A file whose seal is missing or wrong
//! has been edited or is not ours, so it is given another name before a new one takes its place.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::files::{unwritable, write_file};
use super::streams::Streams;
use crate::check::OWN_REPLY;
use crate::error::Result;
use crate::locale::msg;

const BLANK_SEAL: &str = "00000000";

/// A reply has its seal in its first header, and the others have it in their last line.
fn seal_span(bytes: &[u8]) -> Option<Range<usize>> {
    let start: usize = if bytes.starts_with(OWN_REPLY.as_bytes()) {
        OWN_REPLY.len()
    } else {
        bytes.len().checked_sub(BLANK_SEAL.len() + 1)?
    };
    Some(start..start + BLANK_SEAL.len()).filter(|span| span.end <= bytes.len())
}

fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    if let Some(span) = seal_span(&bytes) {
        bytes[span.clone()].copy_from_slice(BLANK_SEAL.as_bytes());
        let mut checksum = flate2::Crc::new();
        checksum.update(&bytes);
        bytes[span].copy_from_slice(format!("{:08x}", checksum.sum()).as_bytes());
    }
    bytes
}

pub fn sealed_letter(text: &str) -> Vec<u8> {
    sealed(format!("{text}\n-- \ntj {BLANK_SEAL}\n").into_bytes())
}

pub fn sealed_reply(message: &[u8]) -> Vec<u8> {
    sealed([format!("{OWN_REPLY}{BLANK_SEAL}\r\n").as_bytes(), message].concat())
}

/// A workbook is a zip, whose last two bytes give the length of a comment that follows.
pub fn sealed_workbook(mut zip: Vec<u8>) -> Vec<u8> {
    let comment: String = format!("tj {BLANK_SEAL}\n");
    zip.splice(
        zip.len() - 2..,
        (comment.len() as u16).to_le_bytes().into_iter().chain(comment.bytes()),
    );
    sealed(zip)
}

/// With `spares_any`, even a file that is as we wrote it is kept.
pub fn write_sealed(path: &Path, bytes: &[u8], spares_any: bool, streams: Streams) -> Result {
    let is_ours = |old: Vec<u8>| {
        old == bytes || !spares_any && seal_span(&old).is_some() && sealed(old.clone()) == old
    };
    if path.is_file() && !fs::read(path).is_ok_and(is_ours) {
        // A copy leaves a link or a file with several names as it is.
        set_aside(path, |kept| fs::copy(path, kept).map(drop), streams)?;
    }
    write_file(path, true, bytes)
}

/// Lets `keep` save what is at `path` as `name.kept-1.txt`, or under the next number that is free.
pub fn set_aside(
    path: &Path,
    keep: impl FnOnce(&Path) -> std::io::Result<()>,
    streams: Streams,
) -> Result {
    let numbered = |number: u32| match path.extension().filter(|_| path.is_file()) {
        Some(extension) => path.with_extension(format!("kept-{number}.{}", extension.display())),
        None => path.with_added_extension(format!("kept-{number}")),
    };
    let kept: PathBuf =
        (1..).map(numbered).find(|free| fs::symlink_metadata(free).is_err()).unwrap_or_default();
    keep(&kept).map_err(|error| unwritable(&kept, error.into()))?;
    streams.warn(msg!(
        "warn-kept",
        file = path.display().to_string(),
        kept = kept.display().to_string()
    ));
    Ok(())
}
