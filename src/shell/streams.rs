//! Standard output and standard error: their colour, their width, and progress bars.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::time::Duration;

use clap::ColorChoice;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Status;
use super::flags::Flags;
use crate::failure::Failure;
use crate::interpreter::Meter;
use crate::problem::Problem;
use crate::render::{Ink, PAGE_WIDTH, Style, errors, escaped};

/// colored decides by standard output alone, so it is told always to paint, and each stream has a
/// style that says whether to ask it.
#[derive(Clone, Copy)]
pub struct Streams {
    pub out: Style,
    pub err: Style,
    /// The line being typed is on the terminal wherever the other two go.
    pub prompt: Style,
}

impl Streams {
    pub fn new(flags: &Flags) -> Streams {
        colored::control::set_override(true);
        #[cfg(windows)]
        let _ = colored::control::set_virtual_terminal(true);
        let is_unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|term| term == "dumb");
        let style = |is_terminal: bool| {
            let color = match flags.color {
                ColorChoice::Always => true,
                ColorChoice::Never => false,
                ColorChoice::Auto => is_terminal && !is_unwanted,
            };
            Style { color, ascii: flags.ascii, ..Style::default() }
        };
        Streams {
            out: style(io::stdout().is_terminal()),
            err: style(io::stderr().is_terminal()),
            prompt: style(true),
        }
    }

    /// Shows a failure, and returns the status that it earns.
    pub fn complain(self, failure: &Failure) -> Status {
        Status::of(failure)
            .inspect(|_| to_stderr(&errors::describe(failure, self.err)))
            .unwrap_or(Status::Success)
    }

    pub fn status_of(self, result: Result<(), Problem>) -> Status {
        result.map_or_else(
            |problem| self.complain(&Box::<Failure>::from(problem)),
            |()| Status::Success,
        )
    }

    pub fn warn(self, message: &str) {
        to_stderr(&format!("{} {}\n", self.err.paint(Ink::Strong, "warning:"), escaped(message)));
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

/// A progress bar on standard error, if that is a terminal. Quick work ends before it appears.
pub fn meter(total: u64) -> Meter {
    const QUICK: Duration = Duration::from_millis(300);
    if !io::stderr().is_terminal() {
        return Box::new(|_| ());
    }
    let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
    if let Ok(style) =
        ProgressStyle::with_template("[{bar:30}] {percent}%, {eta} left (Ctrl-C stops)")
    {
        bar.set_style(style.progress_chars("=> "));
    }
    Box::new(move |done| {
        if bar.is_hidden() && bar.elapsed() > QUICK {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(done);
    })
}
