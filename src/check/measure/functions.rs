//! The functions that a hand-in defines, including those that are never called.

use std::ops::RangeInclusive;

use crate::check::pile::SourceFile;

const MOST_FUNCTIONS: usize = 300;

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub file: String,
    /// From its name to its closing brace.
    pub lines: RangeInclusive<usize>,
    /// The names and keywords in its body.
    words: Vec<String>,
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The length of the text up to the bracket that closes the one that it starts with.
fn bracketed(text: &str, [open, close]: [u8; 2]) -> usize {
    let mut depth: i32 = 0;
    let closes = |byte: u8| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    };
    text.bytes().position(closes).map_or(text.len(), |at| at + 1)
}

impl Function {
    pub fn all_in(files: &[SourceFile]) -> Vec<Function> {
        let code = files.iter().filter(|file| file.is_code());
        code.flat_map(Function::in_file).take(MOST_FUNCTIONS).collect()
    }

    fn in_file(file: &SourceFile) -> Vec<Function> {
        let mut is_directive: bool = false;
        let without_directives = |line: &str| {
            let is_blanked: bool = is_directive || line.trim_start().starts_with('#');
            is_directive = is_blanked && line.trim_end().ends_with('\\');
            if is_blanked { "\n".to_owned() } else { format!("{line}\n") }
        };
        let code: String = file.bare_code().lines().map(without_directives).collect();
        let line = |at: usize| 1 + code[..at].matches('\n').count();
        let (mut functions, mut at): (Vec<Function>, usize) = (Vec::new(), 0);
        while let Some(open) = code[at..].find('(').map(|offset| at + offset) {
            let head: &str = code[..open].trim_end();
            let start: usize = head.trim_end_matches(is_in_name).len();
            at = open + bracketed(&code[open..], *b"()");
            // Old C declares the parameters between the bracket and the body.
            let between: &str = code[at..].split(['{', '(', '=']).next().unwrap_or("");
            let body: usize = at + between.len();
            let is_definition: bool = code[body..].starts_with('{')
                && !between.trim_start().starts_with([';', ','])
                && start < head.len();
            if is_definition && functions.len() < MOST_FUNCTIONS {
                at = body + bracketed(&code[body..], *b"{}");
                let words = code[body..at].split(|c| !is_in_name(c)).map(str::to_owned).collect();
                let (name, file) = (head[start..].to_owned(), file.name.clone());
                functions.push(Function { name, file, lines: line(start)..=line(at - 1), words });
            }
        }
        functions
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    pub fn can_repeat(&self) -> bool {
        ["for", "while", "goto", &self.name].iter().any(|word| self.mentions(word))
    }
}
