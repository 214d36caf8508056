//! Which of the files that lie side by side belong to one program.

use std::collections::HashMap;

use super::entry::Entry;
use super::hand_in::Contents;
use super::source::{SourceFile, last_part, needed_by, stem};
use crate::support::text_of;

/// The files of one folder by their stems, so that a class of thousands is not searched for each.
pub struct Neighbours<'a>(HashMap<String, Vec<&'a Entry>>);

impl<'a> Neighbours<'a> {
    pub fn new(entries: &'a [Entry]) -> Neighbours<'a> {
        let mut by_stem: HashMap<String, Vec<&Entry>> = HashMap::new();
        for entry in entries.iter().filter(|entry| entry.file().is_some() || entry.is_code()) {
            let name: &str = entry.file().map_or(&entry.name, |file| &file.name);
            by_stem.entry(stem(name).to_lowercase()).or_default().push(entry);
        }
        Neighbours(by_stem)
    }

    fn like(&self, name: &str) -> impl Iterator<Item = &'a Entry> {
        self.0.get(&stem(name).to_lowercase()).into_iter().flatten().copied()
    }

    /// `main`, the code that it needs, and the data files that this code names.
    pub fn program(&self, main: &SourceFile) -> Contents {
        let (mut near, mut done, mut named): (Vec<SourceFile>, usize, Vec<String>) =
            (vec![main.clone()], 0, Vec::new());
        while let Some(file) = near.get(done) {
            let quoted = file
                .bytes
                .split(|&byte| byte == b'"' || byte == b'\n')
                .filter(|text| text.len() < 200);
            let quoted = quoted
                .filter_map(|text| str::from_utf8(text).ok())
                .filter(|text| text.contains('.'));
            let names: Vec<String> =
                quoted.map(String::from).chain(file.included_names()).collect();
            for entry in names.iter().flat_map(|name| self.like(name)) {
                match (entry.file(), entry.refusal()) {
                    (Some(file), _) if near.iter().all(|known| known.name != file.name) => {
                        near.push(file.clone())
                    }
                    (_, Some(why)) => return Contents::Unopened(why.clone()),
                    _ => {}
                }
            }
            named.extend(names.iter().map(|name| last_part(name).to_lowercase()));
            done += 1;
        }
        let code: Vec<&SourceFile> = needed_by(&near[0], &near);
        let is_data =
            |file: &&SourceFile| !file.is_code() && named.contains(&file.name.to_lowercase());
        let data = near
            .iter()
            .filter(is_data)
            .filter(|file| code.iter().all(|known| known.name != file.name));
        Contents::Sources(code.iter().copied().chain(data).cloned().collect())
    }

    /// `rossi.keys` belongs to `rossi.c`, `rossi.zip` and the folder `rossi`.
    pub fn keys_for(&self, name: &str) -> Option<String> {
        let names: [String; 2] = [stem(name), name].map(|start| format!("{start}.keys"));
        let file: &SourceFile = names
            .iter()
            .find_map(|keys| self.like(keys).find(|entry| entry.name == *keys))?
            .file()?;
        Some(text_of(&file.bytes).into_owned())
    }
}
