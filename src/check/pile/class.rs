//! Telling one student's work from a whole class's, and splitting a class among its students.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::entry::{Entry, Envelope, Kind, insert};
use super::hand_in::{Contents, Pile};
use super::names::{bare, is_stray, key, owner};
use super::neighbours::Neighbours;
use super::source::{SourceFile, extension};
use crate::locale::{Value, msg};

/// Moodle names each student's folder, or each of their files, `Name_123_assignsubmission_file_`.
const MOODLE: &str = "_assignsubmission_";

/// How many owners the names of these entries suggest.
fn owners<'a>(entries: impl Iterator<Item = &'a Entry>) -> usize {
    let named = entries.filter(|entry| !entry.name.to_lowercase().contains("test"));
    let owners =
        named.map(|entry| (key(&owner(&entry.name)), is_stray(&entry.name) || !entry.is_work()));
    HashSet::<Vec<String>>::from_iter(
        owners.filter(|(key, is_minor)| !(key.is_empty() && *is_minor)).map(|o| o.0),
    )
    .len()
}

fn work(entry: &Entry) -> impl Iterator<Item = &Entry> + Clone {
    // A header that is damaged is no other student's.
    entry.children().iter().filter(|entry| entry.is_work() && extension(&entry.name) != "h")
}

pub fn is_class(entry: &Entry) -> bool {
    let sent = entry.children().iter().filter(|e| e.is_work() || e.holds(Entry::is_report));
    !entry.name.contains(MOODLE)
        && (entry.children().iter().any(|e| e.name.contains(MOODLE) || e.holds(Entry::is_mail))
            || owners(work(entry)) > 1
            || owners(sent) > 2
            || work(entry).any(is_class))
}

impl Pile {
    /// `group` starts the name of each student: `A/` for the class in the folder `A`.
    pub(super) fn add_class(&mut self, path: &str, group: &str, class: &Entry) {
        let entries: Vec<Entry> = by_participant(class.children());
        let neighbours: Neighbours = Neighbours::new(&entries);
        let (folders, works) =
            (work(class).filter(|entry| is_class(entry)).count(), work(class).count());
        let programs = entries.iter().filter(|entry| entry.is_program()).filter_map(Entry::file);
        let mut programs =
            BTreeMap::from_iter(programs.map(|main| (&main.name, neighbours.program(main))));
        let in_use = programs
            .values()
            .flat_map(|p| if let Contents::Sources(files) = p { &files[..] } else { &[] });
        let in_use: HashSet<String> = in_use.map(|file| file.name.clone()).collect();
        let mut known: BTreeMap<Vec<String>, usize> = BTreeMap::new();
        // Reports come last, so that each can find its student.
        let (reports, others): (Vec<&Entry>, Vec<&Entry>) =
            entries.iter().partition(|entry| entry.is_report());
        for entry in others.into_iter().chain(reports) {
            let inner: String = format!("{}/{}", path.trim_end_matches('/'), entry.name);
            let own: String = owner(&entry.name);
            let name: &str = if own.is_empty() { bare(&entry.name) } else { &own };
            let is_used: bool = entry.file().is_some_and(|file| in_use.contains(&file.name));
            // Among single students, a folder with just two programs is taken for one more student.
            let is_group: bool =
                is_class(entry) && (2 * folders >= works || owners(work(entry)) != 2);
            match &entry.kind {
                Kind::Mail(envelope, parts) => self.add_mail(&inner, envelope, parts),
                Kind::Folder(inside) if inside.is_empty() && extension(&entry.name) == "eml" => {}
                Kind::Folder(_) if is_group => {
                    let is_sure: bool =
                        works == 1 || entry.holds(|e| e.is_mail() || e.name.contains(MOODLE));
                    self.warnings
                        .extend((!is_sure).then(|| msg!("assumed-class", name = inner.as_str())));
                    let group: String = if is_sure {
                        group.to_owned()
                    } else {
                        format!("{group}{}/", bare(&entry.name))
                    };
                    self.add_class(&inner, &group, entry);
                }
                Kind::Text(_) if is_used || extension(&entry.name) == "keys" => {}
                Kind::Text(_) | Kind::Other if !entry.is_code() => self.passed_over.push(inner),
                Kind::Report if own.is_empty() => self.passed_over.push(inner),
                Kind::Report if let Some(student) = only_match(&known, &key(name)) => {
                    self.students[student].reports.push(entry.name.clone())
                }
                _ => {
                    let student: usize = match entry.name.split_once(MOODLE) {
                        Some((who, _)) => self.student(
                            who.to_owned(),
                            &[who.rsplit_once('_').map_or(who, |p| p.0), who],
                        ),
                        None => self.student(
                            format!("{path}/{:?}", key(name)),
                            &[&format!("{group}{name}"), &inner],
                        ),
                    };
                    known.insert(key(name), student);
                    let first: usize = self.hand_ins.len();
                    match entry.file().and_then(|file| programs.remove(&file.name)) {
                        Some(program) => _ = self.push(inner, student, program),
                        None => self.add_own(&inner, student, entry, !entry.name.contains(MOODLE)),
                    }
                    let keys: Option<String> = neighbours.keys_for(&entry.name);
                    self.hand_ins[first..]
                        .iter_mut()
                        .for_each(|hand_in| hand_in.keys = keys.clone());
                }
            }
        }
    }

    pub(super) fn add_mail(&mut self, path: &str, envelope: &Arc<Envelope>, parts: &[Entry]) {
        let (forwarded, own): (Vec<Entry>, Vec<Entry>) =
            parts.iter().cloned().partition(Entry::is_mail);
        for entry in &forwarded {
            if let Kind::Mail(envelope, parts) = &entry.kind {
                self.add_mail(&format!("{path}/{}", entry.name), envelope, parts);
            }
        }
        let own = Entry { name: String::new(), kind: Kind::Folder(own) };
        let has_code: bool = own.is_work() || own.holds(Entry::is_code);
        if !has_code && !forwarded.is_empty() {
            return;
        }
        let Envelope { name, address, .. } = &**envelope;
        let shown: String = if name.is_empty() || address.is_empty() {
            format!("{name}{address}")
        } else {
            format!("{name} <{address}>")
        };
        let identity: String =
            if address.is_empty() { path.to_owned() } else { address.to_lowercase() };
        let (student, first) = (self.student(identity, &[&shown]), self.hand_ins.len());
        self.add_own(path, student, &own, false);
        // A message that only asks or thanks is no new version.
        self.hand_ins.truncate(if has_code { usize::MAX } else { first });
        self.hand_ins[first..].iter_mut().for_each(|hand_in| hand_in.mail = Some(envelope.clone()));
        let latest: &mut Option<Arc<Envelope>> = &mut self.students[student].mail;
        let time = |mail: &Envelope| mail.date.map(|date| date.to_timestamp());
        if latest.as_ref().is_none_or(|latest| time(latest) <= time(envelope)) {
            *latest = Some(envelope.clone());
        }
    }

    /// Adds all that is below `entry` as one student's. `is_guess` if no sender says that it is.
    pub(super) fn add_own(&mut self, path: &str, student: usize, entry: &Entry, is_guess: bool) {
        let reports = entry.leaves().into_iter().filter(|leaf| leaf.1.is_report());
        self.students[student].reports.extend(reports.map(|leaf| leaf.1.name.clone()));
        let first: usize = self.hand_ins.len();
        if entry.is_work() || entry.holds(Entry::is_code) || !entry.holds(Entry::is_report) {
            self.add_versions(path, student, entry);
        }
        if is_guess && self.hand_ins.len() > first + 1 {
            self.warnings.push(msg!(
                "assumed-student",
                name = path,
                count = self.hand_ins.len() - first
            ));
        }
    }

    fn add_versions(&mut self, path: &str, student: usize, entry: &Entry) {
        let leaves: Vec<(String, &Entry)> = entry.leaves();
        let file = |(name, entry): &(String, &Entry)| {
            Some(SourceFile { name: name.clone(), ..entry.file()?.clone() })
        };
        let (strays, mut mains): (Vec<_>, Vec<_>) =
            leaves.iter().filter(|leaf| leaf.1.is_program()).partition(|leaf| is_stray(&leaf.0));
        let strays = if mains.is_empty() {
            mains = strays;
            Vec::new()
        } else {
            strays
        };
        if mains.len() > 1 {
            let shared = entry.children().iter().filter(|child| !child.is_work());
            for version in work(entry) {
                let inner: String = format!("{}/{}", path.trim_end_matches('/'), version.name);
                let with_shared = || Entry {
                    kind: Kind::Folder(shared.clone().chain([version]).cloned().collect()),
                    ..Entry::clone(version)
                };
                self.add_versions(
                    &inner,
                    student,
                    &if version.is_program() { with_shared() } else { version.clone() },
                );
            }
            return;
        }
        let unopened = |is_code: bool| {
            leaves
                .iter()
                .find_map(|leaf| leaf.1.refusal().filter(|_| leaf.1.is_code() == is_code))
                .cloned()
        };
        let is_kept = |leaf: &&(String, &Entry)| strays.iter().all(|stray| stray.0 != leaf.0);
        let files: Vec<SourceFile> = leaves.iter().filter(is_kept).filter_map(file).collect();
        let contents: Contents =
            match unopened(true).or(unopened(false).filter(|_| mains.is_empty())) {
                Some(why) => Contents::Unopened(why),
                None if files.iter().any(SourceFile::is_code) => Contents::Sources(files),
                None => Contents::NoSource,
            };
        let remarks = &mut self.push(path.to_owned(), student, contents).remarks;
        if let Some((main, _)) = mains.first() {
            let others: Value = Value::all(strays.iter().map(|stray| stray.0.clone()));
            remarks.extend(unopened(false));
            remarks.extend(
                (!strays.is_empty())
                    .then(|| msg!("remark-other-programs", main = main.as_str(), others = others)),
            );
        }
    }
}

/// The one student whose name has all of these words, or is made only of them.
fn only_match(known: &BTreeMap<Vec<String>, usize>, words: &[String]) -> Option<usize> {
    let is_within =
        |part: &[String], whole: &[String]| part.iter().all(|word| whole.contains(word));
    known.get(words).copied().or_else(|| {
        let mut alike =
            known.iter().filter(|(name, _)| is_within(name, words) || is_within(words, name));
        alike.next().filter(|_| alike.next().is_none()).map(|found| *found.1)
    })
}

/// Gives each of Moodle's participants one folder. It has one for each kind of submission, or none.
fn by_participant(entries: &[Entry]) -> Vec<Entry> {
    let (moodle, mut students): (Vec<Entry>, Vec<Entry>) =
        entries.iter().cloned().partition(|e| e.name.contains(MOODLE));
    let mut folders: BTreeMap<&str, Entry> = BTreeMap::new();
    for entry in &moodle {
        let (who, rest) = entry.name.split_once(MOODLE).unwrap_or_default();
        let file: &str = rest.split_once('_').map_or("", |parts| parts.1);
        let is_own_folder: bool = file.is_empty() || file.starts_with('.');
        let name: String = if is_own_folder {
            entry.name.clone()
        } else {
            entry.name[..entry.name.len() - file.len()].to_owned()
        };
        let folder: &mut Entry =
            folders.entry(who).or_insert(Entry { name, kind: Kind::Folder(Vec::new()) });
        let Kind::Folder(inside) = &mut folder.kind else { continue };
        match entry.kind.clone() {
            Kind::Folder(own) if is_own_folder => {
                own.into_iter().for_each(|e| insert(inside, &[&e.name], e.kind))
            }
            Kind::Program(mut own) | Kind::Text(mut own) if !is_own_folder => {
                own.name = own.name.strip_prefix(&folder.name).unwrap_or(&own.name).to_owned();
                insert(inside, &[file], Kind::of(own));
            }
            kind => insert(inside, &[if is_own_folder { &entry.name } else { file }], kind),
        }
    }
    students.extend(folders.into_values());
    students
}
