//! Students, and the programs that they have handed in.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use super::entry::Envelope;
use super::source::SourceFile;
use crate::locale::Message;

#[derive(Clone, Debug, Default)]
pub struct Student {
    /// No two students have the same.
    pub name: String,
    pub reports: Vec<String>,
    /// Their latest message.
    pub mail: Option<Arc<Envelope>>,
}

pub struct HandIn {
    pub name: String,
    /// A place in the pile's students.
    pub student: usize,
    pub mail: Option<Arc<Envelope>>,
    pub contents: Contents,
    /// The text of its `.keys` file.
    pub keys: Option<String>,
    pub remarks: Vec<Message>,
}

pub enum Contents {
    Executable(PathBuf),
    Sources(Vec<SourceFile>),
    /// It was opened, and holds no C.
    NoSource,
    Unopened(Message),
}

#[derive(Default)]
pub struct Pile {
    pub students: Vec<Student>,
    pub hand_ins: Vec<HandIn>,
    /// Files that lie among a class's hand-ins and belong to none.
    pub passed_over: Vec<String>,
    pub warnings: Vec<Message>,
    places: HashMap<String, usize>,
    names: HashSet<String>,
}

impl Pile {
    /// The student who has this key. A new one gets the first of these names that is free.
    pub(super) fn student(&mut self, key: String, names: &[&str]) -> usize {
        *self.places.entry(key).or_insert_with(|| {
            let numbered = (2..).map(|copy| format!("{} ({copy})", names[0]));
            let mut names = names.iter().map(|name| name.to_string()).chain(numbered);
            let name: String =
                names.find(|name| self.names.insert(name.to_lowercase())).unwrap_or_default();
            self.students.push(Student { name, ..Student::default() });
            self.students.len() - 1
        })
    }

    pub(super) fn push(&mut self, name: String, student: usize, contents: Contents) -> &mut HandIn {
        self.hand_ins.push_mut(HandIn {
            name,
            student,
            mail: None,
            contents,
            keys: None,
            remarks: Vec::new(),
        })
    }
}
