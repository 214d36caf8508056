//! What each argument of `tj check` is: an executable, a C file, a folder or a zip.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::class::{Contents, Gathered, HandIn, keys_for};
use super::entry::{Entry, Reader};
use super::source::{SourceFile, extension, is_code, needed_by};

pub fn gather(arguments: &[PathBuf]) -> Gathered {
    let mut folders: HashMap<&Path, Vec<SourceFile>> = HashMap::new();
    for argument in arguments.iter().filter(|argument| is_source(argument)) {
        folders.entry(folder_of(argument)).or_insert_with_key(|folder| loose_files(folder));
    }
    let neighbours = |path: &Path| folders.get(folder_of(path)).map_or(&[][..], Vec::as_slice);
    let file = |path: &Path| neighbours(path).iter().find(|file| file.name == name_of(path));
    // In `tj check *`, a header or a `.keys` file belongs to a hand-in, and is not one itself.
    let mut parts: Vec<PathBuf> = Vec::new();
    for argument in arguments {
        let needed = file(argument).filter(|main| main.has_main()).into_iter();
        let needed = needed.flat_map(|main| needed_by(main, neighbours(argument))).skip(1);
        parts.extend(needed.map(|part| argument.with_file_name(&part.name)));
        if is_source(argument) {
            parts.extend([argument.with_extension("keys"), argument.with_added_extension("keys")]);
        }
    }

    let mut gathered: Gathered = Gathered::default();
    for argument in arguments.iter().filter(|argument| !parts.contains(argument)) {
        let name: String = argument.display().to_string();
        if let Some(main) = file(argument).filter(|file| file.is_code()) {
            gathered.add_file(name, main, neighbours(argument));
        } else if is_source(argument) {
            let entry: Entry = Reader::default().read(argument, 0);
            gathered.add(&name, &entry, keys_for(&entry.name, neighbours(argument)));
        } else {
            gathered.hand_ins.push(HandIn::new(name, Contents::Executable(argument.clone())));
        }
    }
    gathered
}

fn is_source(path: &Path) -> bool {
    let name: String = name_of(path);
    path.is_dir() || (path.exists() && (is_code(&name) || extension(&name) == "zip"))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The code and the `.keys` files that lie directly in a folder.
fn loose_files(folder: &Path) -> Vec<SourceFile> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_wanted = |path: &PathBuf| {
        path.is_file() && (is_code(&name_of(path)) || extension(&name_of(path)) == "keys")
    };
    paths.filter(is_wanted).flat_map(|path| Reader::default().read(&path, 0).files()).collect()
}
