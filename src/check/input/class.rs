//! Telling one student's folder from a whole class's, and splitting a class into hand-ins.

use std::path::PathBuf;

use super::entry::{Entry, Kind, insert};
use super::source::{SourceFile, extension, is_code, is_stray, needed_by, stem};
use crate::locale::{Message, Value, msg};

/// Moodle names each student's folder, or each of their files, `Name_123_assignsubmission_file_`.
const MOODLE: &str = "_assignsubmission_";
/// In a class's folder, a file of one of these kinds is taken for a hand-in with no C in it.
const SENT_INSTEAD: [&str; 9] = ["rar", "7z", "gz", "tar", "tgz", "pdf", "doc", "docx", "odt"];

pub struct HandIn {
    pub name: String,
    pub contents: Contents,
    /// The text of its `.keys` file.
    pub keys: Option<String>,
    pub remarks: Vec<Message>,
}

pub enum Contents {
    Executable(PathBuf),
    Sources(Vec<SourceFile>),
    /// Nothing that could be compiled, and why.
    Nothing(Message),
}

impl HandIn {
    pub fn new(name: String, contents: Contents) -> HandIn {
        HandIn { name, contents, keys: None, remarks: Vec::new() }
    }
}

#[derive(Default)]
pub struct Gathered {
    pub hand_ins: Vec<HandIn>,
    /// Files that lie among a class's hand-ins and belong to none.
    pub passed_over: Vec<String>,
}

impl Gathered {
    /// Adds a folder or a zip, as one hand-in or as several.
    pub fn add(&mut self, name: &str, entry: &Entry, keys: Option<String>) {
        let Kind::Folder(entries) = &entry.kind else {
            return self.add_student(name, entry, keys);
        };
        let is_moodle: bool = entries.iter().any(|entry| entry.name.contains(MOODLE));
        let with_programs: Vec<&Entry> = entries.iter().filter(|e| has_program(e)).collect();
        let is_student = |entry: &&&Entry| !is_stray(&entry.name);
        let is_class: bool = match with_programs[..] {
            _ if entry.name.contains(MOODLE) => false,
            _ if is_moodle => true,
            [] => false,
            // One folder around the whole class, or around one student's work.
            [only] => {
                let mut inner: Gathered = Gathered::default();
                inner.add(&only.name, only, None);
                inner.hand_ins.len() > 1
            }
            _ => with_programs.iter().filter(is_student).count() != 1,
        };
        match is_class {
            true if is_moodle => self.add_class(name, &by_student(entries)),
            true => self.add_class(name, entries),
            false => self.add_student(name, entry, keys),
        }
    }

    fn add_class(&mut self, name: &str, entries: &[Entry]) {
        let is_loose = |entry: &&Entry| matches!(entry.kind, Kind::Text(_));
        let loose: Vec<SourceFile> =
            entries.iter().filter(is_loose).flat_map(Entry::files).collect();
        let mains = loose.iter().filter(|file| file.has_main());
        let in_use: Vec<&SourceFile> = mains.flat_map(|main| needed_by(main, &loose)).collect();
        for entry in entries {
            let path: String = format!("{}/{}", name.trim_end_matches('/'), entry.name);
            let keys: Option<String> = keys_for(&entry.name, &loose);
            let file: Option<&SourceFile> = loose.iter().find(|file| file.name == entry.name);
            let kind: String = extension(&entry.name);
            match (&entry.kind, file) {
                (_, Some(main)) if main.has_main() => self.add_file(path, main, &loose),
                (_, Some(_)) if kind == "keys" || in_use.iter().any(|f| f.name == entry.name) => {}
                (Kind::Folder(_) | Kind::Refused(_), _) => self.add(&path, entry, keys),
                _ if is_code(&entry.name) || SENT_INSTEAD.contains(&kind.as_str()) => {
                    self.add_student(&path, entry, keys);
                }
                _ => self.passed_over.push(path),
            }
        }
    }

    /// Adds one C file, with those of its neighbours that it needs.
    pub fn add_file(&mut self, name: String, main: &SourceFile, neighbours: &[SourceFile]) {
        let files: Vec<SourceFile> = needed_by(main, neighbours).into_iter().cloned().collect();
        let keys: Option<String> = keys_for(&main.name, neighbours);
        self.hand_ins.push(HandIn { keys, ..HandIn::new(name, Contents::Sources(files)) });
    }

    /// Adds all that is below `entry` as one hand-in. Of several programs, the likeliest is judged.
    fn add_student(&mut self, name: &str, entry: &Entry, keys: Option<String>) {
        let mut files: Vec<SourceFile> = entry.files();
        let mut mains: Vec<&SourceFile> = files.iter().filter(|file| file.has_main()).collect();
        mains.sort_by_key(|main| (!is_stray(&main.name), main.bytes.len()));
        let main: Option<String> = mains.pop().map(|main| main.name.clone());
        let others: Vec<String> = mains.iter().map(|other| other.name.clone()).collect();
        files.retain(|file| !others.contains(&file.name));
        let contents: Contents = match (&main, entry.refusal()) {
            (Some(_), _) => Contents::Sources(files),
            (None, Some(why)) => Contents::Nothing(why),
            (None, None) if files.iter().any(SourceFile::is_code) => Contents::Sources(files),
            (None, None) => Contents::Nothing(msg!("no-source")),
        };
        let mut hand_in: HandIn = HandIn { keys, ..HandIn::new(name.to_owned(), contents) };
        if let Some(main) = main {
            hand_in.remarks.extend(entry.refusal());
            if !others.is_empty() {
                let others: Value = Value::all(others);
                hand_in.remarks.push(msg!("remark-other-programs", main = main, others = others));
            }
        }
        self.hand_ins.push(hand_in);
    }
}

fn has_program(entry: &Entry) -> bool {
    entry.files().iter().any(SourceFile::has_main)
        || (extension(&entry.name) == "zip" && entry.refusal().is_some())
}

/// `rossi.keys` belongs to `rossi.c`, `rossi.zip` and the folder `rossi`.
pub fn keys_for(name: &str, neighbours: &[SourceFile]) -> Option<String> {
    let names: [String; 2] = [stem(name), name].map(|start| format!("{start}.keys"));
    let file: &SourceFile = neighbours.iter().find(|file| names.contains(&file.name))?;
    Some(String::from_utf8_lossy(&file.bytes).into_owned())
}

/// Gives each student a folder, where Moodle has put all their files side by side.
fn by_student(entries: &[Entry]) -> Vec<Entry> {
    const FILE: &str = "_assignsubmission_file_";
    let mut students: Vec<Entry> = Vec::new();
    for Entry { name, kind } in entries {
        let split: Option<usize> = name.find(FILE).map(|start| start + FILE.len());
        match split.map(|at| name.split_at(at)) {
            Some((student, file)) if !file.is_empty() && !file.starts_with('.') => {
                insert(&mut students, &[student, file], kind.clone());
            }
            _ => insert(&mut students, &[name], kind.clone()),
        }
    }
    students
}
