//! Standard output and standard error: their colour, language and width, and progress bars.

use std::env;
use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::time::Duration;

use clap::{ColorChoice, ValueEnum};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::status::Status;
use crate::error::{Error, Result};
use crate::locale::{Language, Message, Value, msg};
use crate::output::{Ink, PAGE_WIDTH, Style, errors};
use crate::runtime::Meter;

/// colored decides by standard output alone, so it is told always to paint, and each stream has a
/// style that says whether to ask it.
#[derive(Clone, Copy)]
pub struct Streams {
    pub out: Style,
    pub err: Style,
    /// The line being typed is on the terminal wherever the other two go.
    pub prompt: Style,
}

/// A variable of the environment that is set and not empty.
fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(|value| value.to_string_lossy().into_owned())
}

/// In gettext's order: LANGUAGE lists the choices in the place of the locale, unless that is C.
fn system_language() -> Option<Language> {
    let locale: Option<String> = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return None;
    }
    let choices: String = variable("LANGUAGE").or(locale).or_else(sys_locale::get_locale)?;
    choices.split(':').take_while(|choice| *choice != "C").find_map(Language::of)
}

fn has_color(choice: ColorChoice, is_terminal: bool) -> bool {
    let is = |name: &str, value: &str| variable(name).is_some_and(|own| own == value);
    match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto if variable("NO_COLOR").is_some() => false,
        ColorChoice::Auto if variable("CLICOLOR_FORCE").is_some_and(|value| value != "0") => true,
        ColorChoice::Auto => is_terminal && !is("CLICOLOR", "0") && !is("TERM", "dumb"),
    }
}

impl Streams {
    pub fn new(color: ColorChoice, ascii: bool, language: Option<Language>) -> Streams {
        colored::control::set_override(true);
        #[cfg(windows)]
        let _ = colored::control::set_virtual_terminal(true);
        let language: Option<Language> = language.or_else(|| Language::of(&variable("TJ_LANG")?));
        let language: Language = language.or_else(system_language).unwrap_or_default();
        let style =
            |is_terminal: bool| Style { color: has_color(color, is_terminal), ascii, language };
        Streams {
            out: style(io::stdout().is_terminal()),
            err: style(io::stderr().is_terminal()),
            prompt: style(true),
        }
    }

    /// Help and wrong calls need a language and colours before the flags have been parsed.
    pub fn before_parsing(arguments: &[OsString]) -> Streams {
        let words: Vec<&str> = arguments
            .iter()
            .filter_map(|word| word.to_str())
            .take_while(|word| *word != "--")
            .collect();
        let value_of = |flag: &str| {
            let after = |(index, word): (usize, &&str)| -> Option<String> {
                match word.strip_prefix(flag)? {
                    "" => words.get(index + 1).map(|value| value.to_string()),
                    rest => rest.strip_prefix('=').map(str::to_owned),
                }
            };
            words.iter().enumerate().find_map(after)
        };
        let color: Option<ColorChoice> =
            value_of("--color").and_then(|value| ColorChoice::from_str(&value, false).ok());
        Streams::new(
            color.unwrap_or_default(),
            false,
            value_of("--lang").and_then(|code| Language::of(&code)),
        )
    }

    pub fn warn_of_unknown_language(self, chosen: Option<Language>) {
        if let Some(code) =
            variable("TJ_LANG").filter(|code| chosen.is_none() && Language::of(code).is_none())
        {
            self.warn(msg!(
                "warn-language",
                code = code,
                codes = Value::any(Language::all().map(Language::code))
            ));
        }
    }

    pub fn in_language(self, language: Language) -> Streams {
        let [out, err, prompt] =
            [self.out, self.err, self.prompt].map(|style| Style { language, ..style });
        Streams { out, err, prompt }
    }

    /// Shows an error, and returns the status that it earns.
    pub fn complain(self, error: &Error) -> Status {
        let width: Option<usize> =
            terminal_size::terminal_size_of(io::stderr()).map(|(width, _)| width.0.into());
        Status::of(error)
            .inspect(|_| to_stderr(&errors::describe(error, self.err, width)))
            .unwrap_or(Status::Success)
    }

    pub fn status_of(self, result: Result) -> Status {
        result.map_or_else(|error| self.complain(&error), |()| Status::Success)
    }

    pub fn warn(self, message: Message) {
        let label: String = self.err.plain(msg!("label-warning"));
        to_stderr(&format!("{} {}\n", self.err.paint(Ink::Strong, &label), self.err.say(message)));
    }

    /// A progress bar on standard error, if that is a terminal. Quick work ends before it appears.
    pub fn meter(self, total: u64) -> Meter {
        const QUICK: Duration = Duration::from_millis(300);
        if !io::stderr().is_terminal() {
            return Box::new(|_| ());
        }
        let bar: ProgressBar =
            ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        let template: Message =
            msg!("progress", bar = "{bar:30}", percent = "{percent}", time = "{eta}");
        if let Ok(style) = ProgressStyle::with_template(&self.err.plain(template)) {
            bar.set_style(style.progress_chars("=> "));
        }
        Box::new(move |done| {
            if bar.is_hidden() && bar.elapsed() > QUICK {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.inc(done);
        })
    }
}

/// If standard error cannot be written, there is nowhere left to say so.
pub fn to_stderr(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// A terminal sees each line as it is made. Anything else gets large blocks.
pub fn buffered_stdout() -> BufWriter<Stdout> {
    BufWriter::with_capacity(if io::stdout().is_terminal() { 0 } else { 1 << 16 }, io::stdout())
}

pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(PAGE_WIDTH, |(width, _)| width.0.into())
}
