//! Tab completion, usage hints and highlighting at the prompt.

use std::borrow::Cow;
use std::path::{self, Path};

use rustyline::Context;
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;

use crate::commands::COMMANDS;
use crate::output::{Ink, Style, is_unsafe};
use crate::runtime::{Completion, complete, highlighted, usage_hint, with_home};
use crate::syntax::quote;

pub struct Helper {
    pub style: Style,
    /// False while a question or a key is being asked for.
    pub is_command: bool,
}

impl rustyline::Helper for Helper {}

impl Validator for Helper {}

impl Helper {
    fn candidates(&self, typed: &str) -> (usize, Vec<Pair>) {
        match complete(typed, COMMANDS, self.style.language).filter(|_| self.is_command) {
            None => (typed.len(), Vec::new()),
            Some((start, Completion::File(name))) => (start, files(&name)),
            Some((start, Completion::Words(words))) => {
                let pair = |word: String| Pair { replacement: format!("{word} "), display: word };
                (start, words.into_iter().map(pair).collect())
            }
        }
    }
}

/// rustyline's own completer escapes with backslashes, which are ordinary characters here.
fn files(typed: &str) -> Vec<Pair> {
    let (folder, start) = typed.split_at(typed.rfind(path::is_separator).map_or(0, |at| at + 1));
    let entries = Path::new(".").join(with_home(folder)).read_dir().into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let is_hidden = name.starts_with('.') && start.is_empty();
            let is_offered = name.starts_with(start) && !is_hidden && !name.contains(is_unsafe);
            is_offered.then(|| if entry.path().is_dir() { name + "/" } else { name })
        })
        .collect();
    names.sort();
    // rustyline extends by what the replacements share, and a quote at the start of one would hide that.
    if let [first, .., last] = &names[..] {
        let shared: String = first
            .chars()
            .zip(last.chars())
            .take_while(|(a, b)| a == b)
            .map(|pair| pair.0)
            .collect();
        if shared.len() > start.len() {
            return vec![Pair {
                replacement: quote(&format!("{folder}{shared}")).into_owned(),
                display: shared,
            }];
        }
    }
    let pair = |name: String| {
        let ending = if name.ends_with('/') { "" } else { " " };
        Pair {
            replacement: format!("{}{ending}", quote(&format!("{folder}{name}"))),
            display: name,
        }
    };
    names.into_iter().map(pair).collect()
}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        Ok(self.candidates(&line[..cursor]))
    }
}

/// A hint to read, which the right arrow must not type in.
pub struct Usage(String);

impl Hint for Usage {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Helper {
    type Hint = Usage;

    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<Usage> {
        usage_hint(line, COMMANDS, self.style.language)
            .filter(|_| self.is_command && cursor == line.len())
            .map(Usage)
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, _cursor: usize) -> Cow<'l, str> {
        if self.is_command { highlighted(line, COMMANDS, self.style).into() } else { line.into() }
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.style.paint(Ink::Faint, hint)
    }

    fn highlight_char(&self, _line: &str, _cursor: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(5000))]

        #[test]
        fn any_unicode_is_safe_to_complete_and_highlight(
            line in "(fill|load|set|for|let|İ|tom|[ ;#=,{}$\"'“‘«…\u{a0}\u{200b}\u{2028}\t]|\\PC){0,12}",
        ) {
            let helper = Helper { style: Style::default(), is_command: true };
            prop_assert_eq!(helper.highlight(&line, 0), line.as_str());
            for cursor in (0..=line.len()).filter(|&at| line.is_char_boundary(at)) {
                let (start, _) = helper.candidates(&line[..cursor]);
                prop_assert!(start <= cursor && line.is_char_boundary(start));
                prop_assert!(usage_hint(&line[..cursor], COMMANDS, helper.style.language).is_none_or(|hint| hint.is_ascii()));
            }
        }
    }
}
