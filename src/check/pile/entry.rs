//! What folders, archives and messages hold, as one kind of tree in memory.

use std::sync::Arc;

use mail_parser::DateTime;

use super::source::{SourceFile, is_code};
use crate::locale::Message;

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// C with a `main`.
    Program(SourceFile),
    /// Other code, or a small data file.
    Text(SourceFile),
    Report,
    Other,
    /// A folder or an archive.
    Folder(Vec<Entry>),
    Mail(Arc<Envelope>, Vec<Entry>),
    /// It could not be opened, and why.
    Refused(Message),
}

/// What is needed of a message to say whose it is, and to answer it.
#[derive(Clone, Debug, Default)]
pub struct Envelope {
    pub name: String,
    pub address: String,
    pub reply_to: Option<String>,
    pub recipient: Option<String>,
    pub subject: String,
    pub date: Option<DateTime>,
    /// The ids of the thread, ending with this message's own.
    pub thread: Vec<String>,
}

impl Kind {
    pub fn of(file: SourceFile) -> Kind {
        if file.has_main() { Kind::Program(file) } else { Kind::Text(file) }
    }
}

impl Entry {
    /// What lies directly in a folder. A message's parts are its sender's, and not the folder's.
    pub fn children(&self) -> &[Entry] {
        if let Kind::Folder(entries) = &self.kind { entries } else { &[] }
    }

    /// All that is below this entry and is no folder, each with its path from here.
    pub fn leaves(&self) -> Vec<(String, &Entry)> {
        fn collect<'a>(entry: &'a Entry, folder: &str, leaves: &mut Vec<(String, &'a Entry)>) {
            let path: String =
                format!("{folder}{}", entry.file().map_or(&entry.name, |file| &file.name));
            match &entry.kind {
                Kind::Folder(entries) => {
                    entries.iter().for_each(|e| collect(e, &format!("{path}/"), leaves))
                }
                _ => leaves.push((path, entry)),
            }
        }
        let mut leaves: Vec<(String, &Entry)> = Vec::new();
        let tops = if let Kind::Folder(entries) = &self.kind {
            entries
        } else {
            std::slice::from_ref(self)
        };
        tops.iter().for_each(|entry| collect(entry, "", &mut leaves));
        leaves
    }

    pub fn holds(&self, is_it: fn(&Entry) -> bool) -> bool {
        is_it(self) || self.children().iter().any(|entry| entry.holds(is_it))
    }

    pub fn file(&self) -> Option<&SourceFile> {
        if let Kind::Program(file) | Kind::Text(file) = &self.kind { Some(file) } else { None }
    }

    pub fn refusal(&self) -> Option<&Message> {
        if let Kind::Refused(why) = &self.kind { Some(why) } else { None }
    }

    pub fn is_program(&self) -> bool {
        matches!(self.kind, Kind::Program(_))
    }

    pub fn is_report(&self) -> bool {
        matches!(self.kind, Kind::Report)
    }

    pub fn is_mail(&self) -> bool {
        matches!(self.kind, Kind::Mail(..))
    }

    /// Whether it holds a program, or might if it could be opened.
    pub fn is_work(&self) -> bool {
        self.holds(|entry| entry.is_program() || entry.refusal().is_some())
    }

    pub fn is_code(&self) -> bool {
        is_code(self.file().map_or(&self.name, |file| &file.name))
    }
}

/// Puts an entry at the end of a path, making the folders on the way. A second file of one name is
/// kept as `name (2).c`.
pub fn insert(entries: &mut Vec<Entry>, path: &[&str], mut kind: Kind) {
    let [name, below @ ..] = path else { return };
    let (stem, extension) = name.split_at(name.find('.').unwrap_or(name.len()));
    let mut name: String = name.to_string();
    for copy in 2.. {
        match entries.binary_search_by(|entry| entry.name.cmp(&name)) {
            Ok(at)
                if let (Kind::Folder(inner), false) = (&mut entries[at].kind, below.is_empty()) =>
            {
                return insert(inner, below, kind);
            }
            Ok(_) => name = format!("{stem} ({copy}){extension}"),
            Err(at) if below.is_empty() => {
                if let (Kind::Program(file) | Kind::Text(file), 3..) = (&mut kind, copy) {
                    file.name = name.clone();
                }
                return entries.insert(at, Entry { name, kind });
            }
            Err(at) => {
                entries.insert(at, Entry { name: name.clone(), kind: Kind::Folder(Vec::new()) })
            }
        }
    }
}
