//! What can be told of a C file without compiling it.

use encoding_rs::Encoding;

use crate::support::text_of;

const UNIT_EXTENSIONS: [&str; 5] = ["c", "cpp", "cc", "cxx", "c++"];
const HEADER_EXTENSIONS: [&str; 3] = ["h", "hpp", "inc"];

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its path within the hand-in, with `/` between the parts.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |parts| parts.1.to_ascii_lowercase())
}

pub fn is_unit(name: &str) -> bool {
    UNIT_EXTENSIONS.contains(&extension(name).as_str())
}

pub fn is_code(name: &str) -> bool {
    is_unit(name) || HEADER_EXTENSIONS.contains(&extension(name).as_str())
}

pub fn last_part(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

/// The name without its folder and its extension.
pub fn stem(name: &str) -> &str {
    let last: &str = last_part(name);
    last.rsplit_once('.').map_or(last, |parts| parts.0)
}

impl SourceFile {
    /// Undoes what editors do and compilers refuse: UTF-16, a closing Ctrl-Z, and CR line ends.
    pub fn new(name: &str, mut bytes: Vec<u8>) -> SourceFile {
        // Any other file goes to the compiler as it is, so that its strings keep their lengths.
        if Encoding::for_bom(&bytes).is_some() {
            bytes = text_of(&bytes).into_owned().into_bytes();
        }
        bytes.pop_if(|last| *last == 0x1a);
        if !bytes.contains(&b'\n') {
            bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
        SourceFile { name: name.to_owned(), bytes }
    }

    pub fn is_code(&self) -> bool {
        is_code(&self.name)
    }

    /// The code, with blanks in the place of each comment, string and character. Every other byte
    /// keeps its place.
    pub fn bare_code(&self) -> String {
        self.without_comments(false)
    }

    pub fn without_comments(&self, keeps_strings: bool) -> String {
        let plain = |&byte: &u8| if byte.is_ascii() { char::from(byte) } else { '_' };
        let text: String = self.bytes.iter().map(plain).collect();
        let (mut code, mut rest): (String, &str) = (String::new(), &text);
        while let Some(start) = rest.find(['/', '"', '\'']) {
            code.push_str(&rest[..start]);
            rest = &rest[start..];
            let length: usize = if rest.starts_with("//") {
                rest.find('\n').unwrap_or(rest.len())
            } else if let Some(comment) = rest.strip_prefix("/*") {
                comment.find("*/").map_or(rest.len(), |end| end + 4)
            } else {
                quoted_length(rest)
            };
            let is_code: bool = if rest.starts_with('/') { length == 1 } else { keeps_strings };
            let is_kept = |c: char| c == '\n' || is_code;
            code.extend(rest[..length].chars().map(|c| if is_kept(c) { c } else { ' ' }));
            rest = &rest[length..];
        }
        code + rest
    }

    /// Whether it defines `main`, which only a definition follows with something other than `;`.
    pub fn has_main(&self) -> bool {
        let code: String = if is_unit(&self.name) { self.bare_code() } else { String::new() };
        code.match_indices("main").any(|(at, _)| {
            let is_whole: bool = !code[..at]
                .trim_end_matches("_t")
                .ends_with(|c: char| c.is_alphanumeric() || c == '_');
            let parameters: Option<&str> = code[at + 4..].trim_start().strip_prefix('(');
            let after = parameters.and_then(|rest| rest.split_once(')'));
            is_whole && after.is_some_and(|parts| !parts.1.trim_start().starts_with(';'))
        })
    }

    pub fn included_names(&self) -> impl Iterator<Item = String> {
        self.bytes.split(|&byte| byte == b'\n').filter_map(included_name)
    }
}

/// The length of the string or character that `text` starts with, or 1 if it starts with a `/`.
pub fn quoted_length(text: &str) -> usize {
    let (bytes, mut at): (&[u8], usize) = (text.as_bytes(), 1);
    while let Some(&byte) = bytes.get(at).filter(|_| bytes[0] != b'/') {
        at += if byte == b'\\' { 2 } else { 1 };
        if byte == bytes[0] || byte == b'\n' {
            break;
        }
    }
    text.ceil_char_boundary(at)
}

/// The file that a line includes, if it is an `#include`.
pub fn included_name(line: &[u8]) -> Option<String> {
    let line = text_of(line.trim_ascii_start().strip_prefix(b"#")?);
    let name: &str =
        line.trim_start().strip_prefix("include")?.trim_start().strip_prefix(['"', '<'])?;
    Some(name.split_once(['"', '>'])?.0.to_owned())
}

/// The hand-in's own file that an `#include` means. Like Windows, this ignores letter case; it also
/// ignores the folder, which may be one on the student's computer.
pub fn find_included<'a>(
    name: &str,
    from: &SourceFile,
    files: &'a [SourceFile],
) -> Option<&'a SourceFile> {
    let folder = |file: &SourceFile| file.name.rsplit_once('/').map(|parts| parts.0.to_owned());
    let is_meant = |file: &&SourceFile| {
        last_part(&file.name).eq_ignore_ascii_case(last_part(name)) && file.name != from.name
    };
    let distance = |file: &&SourceFile| {
        (folder(file) != folder(from), last_part(&file.name) != last_part(name))
    };
    files.iter().filter(is_meant).min_by_key(distance)
}

/// `main` with the files that it includes, directly or not, and the `.c` beside each such header.
pub fn needed_by<'a>(main: &'a SourceFile, files: &'a [SourceFile]) -> Vec<&'a SourceFile> {
    let (mut needed, mut done): (Vec<&SourceFile>, usize) = (vec![main], 0);
    while let Some(&file) = needed.get(done) {
        let included = file.included_names().filter_map(|name| find_included(&name, file, files));
        let partners = files.iter().filter(|other| {
            let is_partner: bool = stem(&other.name).eq_ignore_ascii_case(stem(&file.name));
            !is_unit(&file.name) && is_unit(&other.name) && is_partner && !other.has_main()
        });
        for found in included.chain(partners) {
            if !needed.iter().any(|known| known.name == found.name) {
                needed.push(found);
            }
        }
        done += 1;
    }
    needed
}

/// The sets of files to give the compiler, likeliest first: every `.c` that no file includes, and
/// then only those that `main` leads to.
pub fn units(files: &[SourceFile]) -> Vec<Vec<&SourceFile>> {
    let code = files.iter().filter(|file| file.is_code());
    let included: Vec<&SourceFile> = code
        .flat_map(|file| file.included_names().filter_map(|name| find_included(&name, file, files)))
        .collect();
    let is_compiled = |file: &&SourceFile| {
        is_unit(&file.name) && !included.iter().any(|other| other.name == file.name)
    };
    let all: Vec<&SourceFile> = files.iter().filter(is_compiled).collect();
    let main: Option<&SourceFile> = files.iter().find(|file| file.has_main());
    let needed = main.into_iter().flat_map(|main| needed_by(main, files)).filter(is_compiled);
    let needed: Vec<&SourceFile> = needed.collect();
    if needed.is_empty() || needed.len() == all.len() { vec![all] } else { vec![all, needed] }
}
