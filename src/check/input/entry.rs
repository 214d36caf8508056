//! Folders and zips, read into memory as one kind of tree. A zip is never unpacked to disk.

use std::fs::{self, File};
use std::io::{Cursor, Read, Seek};
use std::path::Path;

use zip::ZipArchive;

use super::source::{SourceFile, extension, is_code};
use crate::locale::{Message, cause, msg};

/// What one argument may hold, nested zips included, by the sizes that its zips declare.
const MAX_UNPACKED: u64 = 512 << 20;
const MAX_ENTRIES: usize = 20_000;
const MAX_SOURCE: u64 = 2 << 20;
/// Small files of these kinds go along with the sources, since a program may read them.
const DATA_EXTENSIONS: [&str; 6] = ["txt", "dat", "cfg", "ini", "csv", "keys"];
const MAX_DATA: u64 = 64 << 10;
const MAX_DEPTH: usize = 16;

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// Code, or a small data file.
    Text(Vec<u8>),
    Other,
    Folder(Vec<Entry>),
    Refused(Message),
}

/// What editors, build tools and macOS leave behind.
fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("cmake-build")
        || ["__MACOSX", "CMakeFiles", "Thumbs.db", "desktop.ini"].contains(&name)
}

impl Entry {
    /// Every text file below this entry, named by its path from here.
    pub fn files(&self) -> Vec<SourceFile> {
        let within = |entry: &Entry| -> Vec<SourceFile> {
            let mut files: Vec<SourceFile> = entry.files();
            if matches!(entry.kind, Kind::Folder(_)) {
                files
                    .iter_mut()
                    .for_each(|file| file.name = format!("{}/{}", entry.name, file.name));
            }
            files
        };
        match &self.kind {
            Kind::Text(bytes) => vec![SourceFile::new(&self.name, bytes.clone())],
            Kind::Folder(entries) => entries.iter().flat_map(within).collect(),
            Kind::Other | Kind::Refused(_) => Vec::new(),
        }
    }

    /// Why something below this entry could not be read.
    pub fn refusal(&self) -> Option<Message> {
        match &self.kind {
            Kind::Refused(why) => Some(why.clone()),
            Kind::Folder(entries) => entries.iter().find_map(Entry::refusal),
            Kind::Text(_) | Kind::Other => None,
        }
    }
}

/// Keeps count of what one argument has taken so far.
#[derive(Default)]
pub struct Reader {
    unpacked: u64,
    entries: usize,
}

impl Reader {
    pub fn read(&mut self, path: &Path, depth: usize) -> Entry {
        let name: String = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let kind = match fs::metadata(path) {
            Err(error) => Err(cause(&error)),
            Ok(found) if found.is_dir() => self.folder(path, depth),
            Ok(found) if !found.is_file() => Ok(Kind::Other),
            Ok(_) if extension(&name) == "zip" => {
                File::open(path).map_err(|error| cause(&error)).and_then(|zip| self.zip(zip, depth))
            }
            Ok(found) if is_wanted(&name, found.len()) => {
                File::open(path).map_err(|error| cause(&error)).and_then(text)
            }
            Ok(_) => Ok(Kind::Other),
        };
        Entry { kind: or_refused(kind, &name), name }
    }

    fn folder(&mut self, path: &Path, depth: usize) -> Result<Kind, Message> {
        let mut entries: Vec<Entry> = Vec::new();
        for found in path.read_dir().map_err(|error| cause(&error))?.flatten() {
            self.count(1, 0, depth)?;
            let name: String = found.file_name().to_string_lossy().into_owned();
            // A link could lead to one of the tutor's own files.
            if found.file_type().is_ok_and(|kind| kind.is_symlink()) {
                entries.push(Entry { name, kind: Kind::Other });
            } else if !is_litter(&name) {
                entries.push(self.read(&found.path(), depth + 1));
            }
        }
        entries.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(Kind::Folder(entries))
    }

    fn zip(&mut self, source: impl Read + Seek, depth: usize) -> Result<Kind, Message> {
        let damaged = |error: zip::result::ZipError| msg!("zip-damaged", why = error.to_string());
        let mut zip = ZipArchive::new(source).map_err(damaged)?;
        let sizes =
            (0..zip.len()).map(|index| zip.by_index_raw(index).map_or(0, |file| file.size()));
        let size: u64 = sizes.fold(0, u64::saturating_add);
        self.count(zip.len(), size, depth)?;
        let mut entries: Vec<Entry> = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index(index).map_err(damaged)?;
            // Many zip tools write UTF-8 names without saying so.
            let path: String = match str::from_utf8(file.name_raw()) {
                Ok(path) => path.to_owned(),
                Err(_) => file.name().map_err(damaged)?.into_owned(),
            };
            // Without these parts, no name can lead out of the folder that it is copied to.
            let parts = path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
            let parts: Vec<&str> = parts.collect();
            let Some(&name) = parts.last() else { continue };
            if parts.len() > MAX_DEPTH || parts.iter().any(|part| is_litter(part)) {
                continue;
            }
            let size: u64 = file.size();
            let kind = if file.is_dir() {
                Ok(Kind::Folder(Vec::new()))
            } else if extension(name) == "zip" {
                let mut bytes: Vec<u8> = Vec::new();
                let read = file.take(size).read_to_end(&mut bytes).map_err(|error| cause(&error));
                read.and_then(|_| self.zip(Cursor::new(bytes), depth + 4))
            } else if is_wanted(name, size) && !file.is_symlink() {
                text(file.take(size))
            } else {
                Ok(Kind::Other)
            };
            insert(&mut entries, &parts, or_refused(kind, name));
        }
        Ok(Kind::Folder(entries))
    }

    /// What is refused is not counted, so that one bad zip leaves room for the rest of a class.
    fn count(&mut self, entries: usize, size: u64, depth: usize) -> Result<(), Message> {
        let (entries, unpacked) = (self.entries + entries, self.unpacked.saturating_add(size));
        if entries > MAX_ENTRIES || unpacked > MAX_UNPACKED || depth > MAX_DEPTH {
            return Err(msg!("too-large", size = MAX_UNPACKED >> 20, files = MAX_ENTRIES));
        }
        (self.entries, self.unpacked) = (entries, unpacked);
        Ok(())
    }
}

fn or_refused(kind: Result<Kind, Message>, name: &str) -> Kind {
    kind.unwrap_or_else(|why| Kind::Refused(msg!("cannot-read", file = name, why = why)))
}

fn is_wanted(name: &str, size: u64) -> bool {
    is_code(name) || (DATA_EXTENSIONS.contains(&extension(name).as_str()) && size <= MAX_DATA)
}

fn text(source: impl Read) -> Result<Kind, Message> {
    let mut bytes: Vec<u8> = Vec::new();
    source.take(MAX_SOURCE + 1).read_to_end(&mut bytes).map_err(|error| cause(&error))?;
    if bytes.len() as u64 > MAX_SOURCE {
        return Err(msg!("source-too-large", size = MAX_SOURCE >> 20));
    }
    Ok(Kind::Text(bytes))
}

/// Puts an entry at the end of a path, making the folders on the way.
pub fn insert(entries: &mut Vec<Entry>, path: &[&str], kind: Kind) {
    let [name, below @ ..] = path else { return };
    let index: usize = entries.partition_point(|entry| entry.name.as_str() < *name);
    if entries.get(index).is_none_or(|entry| entry.name != *name) {
        entries.insert(index, Entry { name: name.to_string(), kind: Kind::Folder(Vec::new()) });
    }
    match (&mut entries[index].kind, below.is_empty()) {
        (Kind::Folder(inner), false) => insert(inner, below, kind),
        (Kind::Folder(inner), true) if inner.is_empty() => entries[index].kind = kind,
        _ => {}
    }
}
