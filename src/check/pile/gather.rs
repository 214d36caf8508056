//! What each argument of `tj check` is: an executable, one student's work, or a class's.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::class::is_class;
use super::entry::{Entry, Kind};
use super::hand_in::{Contents, Pile};
use super::names::{bare, key, owner};
use super::neighbours::Neighbours;
use super::reader::{Format, Reader, name_from, name_of};
use super::source::extension;
use crate::check::run::Stop;
use crate::support::Interrupt;

/// `skipped` are the full paths of folders that we write to.
pub fn gather(
    arguments: &[PathBuf],
    skipped: &[PathBuf],
    interrupt: &Interrupt,
) -> Result<Pile, Stop> {
    let (mut reader, mut pile) = (Reader::new(interrupt, skipped), Pile::default());
    let mut folders: HashMap<&Path, Vec<Entry>> = HashMap::new();
    for folder in arguments.iter().map(|argument| folder_of(argument)) {
        if !folders.contains_key(folder) {
            folders.insert(
                folder,
                loose_files(
                    folder,
                    arguments.iter().any(|a| Format::of(&name_of(a)) == Format::Code),
                    &mut reader,
                )?,
            );
        }
    }
    let neighbours = HashMap::<_, _>::from_iter(
        folders.iter().map(|(folder, all)| (*folder, Neighbours::new(all))),
    );
    // In `tj check *`, a header or a `.keys` file belongs to a hand-in, and is not one itself.
    let (mut read, mut parts): (Vec<(Entry, Option<Contents>)>, HashSet<PathBuf>) =
        Default::default();
    for argument in arguments {
        let entry: Entry = if argument.exists() {
            reader.read(argument, 0)?
        } else {
            Entry { name: name_of(argument), kind: Kind::Other }
        };
        let code = entry.file().filter(|file| file.is_code());
        let program: Option<Contents> =
            code.map(|main| neighbours[folder_of(argument)].program(main));
        if let (Some(Contents::Sources(files)), true) = (&program, entry.is_program()) {
            parts.extend(files.iter().skip(1).map(|part| argument.with_file_name(&part.name)));
        }
        read.push((entry, program));
    }
    for (argument, (entry, program)) in arguments.iter().zip(read) {
        let path: String = name_from(argument.as_os_str().as_encoded_bytes());
        let first: usize = pile.hand_ins.len();
        match (&entry.kind, program) {
            _ if parts.contains(argument) || extension(&entry.name) == "keys" => {}
            (Kind::Mail(envelope, parts), _) => pile.add_mail(&path, envelope, parts),
            (Kind::Folder(_), _) if is_class(&entry) => pile.add_class(&path, "", &entry),
            (Kind::Text(_), None) => pile.passed_over.push(path),
            (kind, program) => {
                let student: usize = student_at(argument, &path, &mut pile);
                match program
                    .or(matches!(kind, Kind::Other).then(|| Contents::Executable(argument.clone())))
                {
                    Some(program) => _ = pile.push(path, student, program),
                    None => pile.add_own(&path, student, &entry, true),
                }
                let keys: Option<String> = neighbours[folder_of(argument)].keys_for(&entry.name);
                pile.hand_ins[first..].iter_mut().for_each(|hand_in| hand_in.keys = keys.clone());
            }
        }
    }
    pile.warnings.splice(0..0, reader.warnings);
    Ok(pile)
}

/// A file such as `rossi/main.c` is its folder's.
fn student_at(argument: &Path, path: &str, pile: &mut Pile) -> usize {
    let full: PathBuf = std::path::absolute(argument).unwrap_or_default();
    let full: PathBuf =
        if argument.is_dir() { argument.canonicalize().unwrap_or(full) } else { full };
    let (name, folder): (String, &Path) = (name_of(&full), folder_of(&full));
    match owner(&name) {
        own if !own.is_empty() => {
            pile.student(format!("{}/{:?}", folder.display(), key(&own)), &[&own, bare(path)])
        }
        _ if folder_of(argument) == Path::new(".") => {
            pile.student(path.to_owned(), &[bare(&name), path])
        }
        _ => pile.student(folder.display().to_string(), &[&name_of(folder), bare(path)]),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The `.keys` files that lie directly in a folder and, `with_code`, its code and data.
fn loose_files(folder: &Path, with_code: bool, reader: &mut Reader) -> Result<Vec<Entry>, Stop> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_wanted = |path: &PathBuf| {
        let name: String = name_of(path);
        let is_text: bool = matches!(Format::of(&name), Format::Code | Format::Data);
        (with_code && is_text || extension(&name) == "keys") && path.is_file()
    };
    paths.filter(is_wanted).map(|path| reader.read(&path, 0)).collect()
}
