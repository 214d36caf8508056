//! Whether two programs are the same but for comments, layout and names.

use std::collections::HashMap;

use super::source::SourceFile;

const KEYWORDS: &str = "break case char const continue default define do double else enum extern float for \
    goto if int long return short signed sizeof static struct switch typedef union unsigned void while \
    NULL malloc calloc free printf scanf rand";

/// Each file's tokens, with every name replaced by its place in the order of first use.
pub fn fingerprint(files: &[SourceFile]) -> Vec<String> {
    let mut prints: Vec<String> = files.iter().filter(|file| file.is_code()).map(tokens).collect();
    prints.sort();
    prints
}

fn tokens(file: &SourceFile) -> String {
    let code: String = file.without_comments(true);
    let is_include =
        |line: &&str| line.trim_start().trim_start_matches(['#', ' ']).starts_with("include");
    let code: String =
        code.lines().filter(|line| !is_include(line)).flat_map(|line| [line, "\n"]).collect();
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let (mut names, mut print, mut rest): (HashMap<&str, usize>, String, &str) =
        (HashMap::new(), String::new(), code.trim());
    while !rest.is_empty() {
        let length: usize = match rest.starts_with(['"', '\'']) {
            true => super::source::quoted_length(rest),
            false => rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()).max(1),
        };
        let (token, next): (&str, usize) = (&rest[..length], names.len());
        let is_name: bool = token.starts_with(|c: char| is_in_name(c) && !c.is_ascii_digit());
        match is_name && !KEYWORDS.split_whitespace().any(|word| word == token) {
            true => print += &format!("${} ", names.entry(token).or_insert(next)),
            false => print += &format!("{token} "),
        }
        rest = rest[length..].trim_start();
    }
    print
}
