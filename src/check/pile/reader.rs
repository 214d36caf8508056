//! Reading one file or folder, wherever it lies, within the limits that each student has.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use super::entry::{Entry, Kind, insert};
use super::pasted;
use super::source::{SourceFile, extension, is_code};
use crate::check::run::{Stop, is_exhaustion};
use crate::locale::{Message, cause, msg};
use crate::support::{Interrupt, text_of};

const MAX_SOURCE: u64 = 2 << 20;
const MAX_DATA: u64 = 64 << 10;
/// An archive or a message that lies within another is held in memory while it is read.
const MAX_INNER: u64 = 256 << 20;
/// Of one student's sources and data. Nothing else is kept, so nothing else counts in full.
const MAX_KEPT: u64 = 32 << 20;
pub const MAX_DEPTH: usize = 24;
/// Small files of these kinds go along with the sources, since a program may read them.
const DATA: [&str; 6] = ["txt", "dat", "cfg", "ini", "csv", "keys"];
const REPORTS: [&str; 6] = ["pdf", "doc", "docx", "odt", "rtf", "pages"];
const ARCHIVES: [&str; 11] =
    ["zip", "zipx", "tar", "gz", "tgz", "7z", "rar", "xz", "txz", "bz2", "zst"];

/// What a file's name says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Code,
    Data,
    /// Moodle's online text.
    WebPage,
    Report,
    Archive,
    Message,
    Mailbox,
    Outlook,
    Other,
}

impl Format {
    pub fn of(name: &str) -> Format {
        match extension(name).as_str() {
            _ if is_code(name) => Format::Code,
            _ if name.eq_ignore_ascii_case("winmail.dat") => Format::Outlook,
            _ if name.ends_with("onlinetext.html") => Format::WebPage,
            "msg" | "pst" => Format::Outlook,
            "eml" => Format::Message,
            "mbox" | "mbx" => Format::Mailbox,
            other if DATA.contains(&other) => Format::Data,
            other if REPORTS.contains(&other) => Format::Report,
            other if ARCHIVES.contains(&other) => Format::Archive,
            _ => Format::Other,
        }
    }

    pub fn is_read(self) -> bool {
        !matches!(self, Format::Report | Format::Outlook | Format::Other)
    }
}

/// What editors, build tools and macOS leave behind.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("cmake-build")
        || ["__MACOSX", "CMakeFiles", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Each byte that is not UTF-8 stands for itself, so two names that differ stay different.
pub fn name_from(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks
        .flat_map(|chunk| {
            chunk.valid().chars().chain(chunk.invalid().iter().map(|&b| char::from(b)))
        })
        .collect()
}

pub fn name_of(path: &Path) -> String {
    name_from(path.file_name().unwrap_or_default().as_encoded_bytes())
}

/// Why a file was not read: its own fault, or one that must stop the whole run.
pub enum Failure {
    Refused(Message),
    Stopped(Stop),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.raw_os_error() {
            _ if is_exhaustion(&error) => Failure::Stopped(error.into()),
            Some(_) => Failure::Refused(cause(&error)),
            None => Failure::Refused(msg!("file-damaged", why = error.to_string())),
        }
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Failure {
        Failure::Stopped(stop)
    }
}

pub struct Reader<'a> {
    pub interrupt: &'a Interrupt,
    /// Where the marks go, which may be among the hand-ins.
    pub skipped: &'a [PathBuf],
    pub warnings: Vec<Message>,
    /// What has been kept for the student whose files are being read.
    pub(super) kept: u64,
    /// How many archives and messages lie around the file that is being read.
    pub(super) nesting: usize,
}

impl<'a> Reader<'a> {
    pub fn new(interrupt: &'a Interrupt, skipped: &'a [PathBuf]) -> Reader<'a> {
        Reader { interrupt, skipped, warnings: Vec::new(), kept: 0, nesting: 0 }
    }

    pub fn read(&mut self, path: &Path, depth: usize) -> Result<Entry, Stop> {
        self.interrupt.check()?;
        let name: String = name_of(path);
        let kind: Result<Kind, Failure> = self.on_disk(path, &name, depth);
        Ok(Entry { kind: or_refused(kind, &name)?, name })
    }

    fn on_disk(&mut self, path: &Path, name: &str, depth: usize) -> Result<Kind, Failure> {
        let found: fs::Metadata = fs::metadata(path)?;
        self.kept = if self.nesting == 0 { 0 } else { self.kept };
        if found.is_dir() && depth < MAX_DEPTH {
            let mut entries: Vec<Entry> = Vec::new();
            let mut paths: Vec<PathBuf> =
                path.read_dir()?.map(|e| Ok(e?.path())).collect::<io::Result<_>>()?;
            paths.sort();
            for inner in paths.iter().filter(|inner| !is_litter(&name_of(inner))) {
                let is_skipped =
                    || inner.canonicalize().is_ok_and(|real| self.skipped.contains(&real));
                // A link could lead to one of the tutor's own files.
                let kind: Kind = match inner.is_symlink() {
                    true => Kind::Other,
                    false if !self.skipped.is_empty() && is_skipped() => continue,
                    false => self.read(inner, depth + 1)?.kind,
                };
                insert(&mut entries, &[&name_of(inner)], kind);
            }
            return Ok(Kind::Folder(entries));
        }
        let open = || File::open(path).map(BufReader::new);
        match Format::of(name) {
            _ if !found.is_file() => Ok(Kind::Other),
            Format::Archive => self.archive(name, &mut open()?),
            Format::Mailbox => self.mailbox(open()?),
            // Thunderbird's mailboxes have no extension.
            Format::Other if !name.contains('.') && open()?.fill_buf()?.starts_with(b"From ") => {
                self.mailbox(open()?)
            }
            format if format.is_read() => self.file(name, &mut open()?),
            _ => self.file(name, &mut io::empty()),
        }
    }

    /// Reads as much of a file as its kind needs, which for most kinds is nothing.
    pub(super) fn file(&mut self, name: &str, source: &mut dyn Read) -> Result<Kind, Failure> {
        self.interrupt.check().map_err(Stop::from)?;
        let format: Format = Format::of(name);
        let (most, share): (u64, u64) = match format {
            Format::Report => return Ok(Kind::Report),
            Format::Outlook => return Err(Failure::Refused(msg!("outlook-format"))),
            Format::Other => return Ok(Kind::Other),
            Format::Code | Format::Data | Format::WebPage => (MAX_SOURCE, 1),
            Format::Archive | Format::Message | Format::Mailbox => (MAX_INNER, 64),
        };
        if self.kept > MAX_KEPT || self.nesting > MAX_DEPTH / 4 {
            return Err(Failure::Refused(msg!("too-large", size = MAX_KEPT >> 20)));
        }
        let mut bytes: Vec<u8> = Vec::new();
        source.take(most + 1).read_to_end(&mut bytes)?;
        let size: u64 = bytes.len() as u64;
        self.kept += 1024 + size / share;
        match format {
            Format::Data if size > MAX_SOURCE => Ok(Kind::Other),
            _ if size > most => Err(Failure::Refused(msg!("source-too-large", size = most >> 20))),
            Format::Archive => self.archive(name, &mut Cursor::new(bytes)),
            Format::Message => self.message(&bytes),
            Format::Mailbox => self.mailbox(Cursor::new(bytes)),
            Format::WebPage => Ok(pasted::in_html(&text_of(&bytes)).map_or(Kind::Other, Kind::of)),
            Format::Data => Ok(data_or_code(SourceFile::new(name, bytes))),
            _ => Ok(Kind::of(SourceFile::new(name, bytes))),
        }
    }
}

/// Mail servers refuse some kinds of file, and Notepad adds to names, so C may come as `main.c.txt`.
fn data_or_code(file: SourceFile) -> Kind {
    let stem: &str = file.name.rsplit_once('.').map_or("", |parts| parts.0);
    let name: String = if is_code(stem) { stem.to_owned() } else { format!("{stem}.c") };
    let code = SourceFile { name, bytes: file.bytes.clone() };
    let is_program =
        || code.bytes.trim_ascii_start().starts_with(b"#") || code.bytes.starts_with(b"/");
    match extension(&file.name).as_str() {
        "txt" if is_code(stem) || is_program() && code.has_main() => Kind::of(code),
        _ if file.bytes.len() as u64 <= MAX_DATA => Kind::Text(file),
        _ => Kind::Other,
    }
}

/// A file that cannot be read costs only that file.
pub fn or_refused(kind: Result<Kind, Failure>, name: &str) -> Result<Kind, Stop> {
    match kind {
        Ok(kind) => Ok(kind),
        Err(Failure::Stopped(stop)) => Err(stop),
        Err(Failure::Refused(_))
            if Format::of(name) == Format::Data && !is_code(name.trim_end_matches(".txt")) =>
        {
            Ok(Kind::Other)
        }
        Err(Failure::Refused(why)) => {
            Ok(Kind::Refused(msg!("cannot-open", file = name, why = why)))
        }
    }
}
