//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, ColorChoice, CommandFactory, Parser, Subcommand, value_parser};

use super::streams::Streams;
use crate::lang::Named;
use crate::locale::{Language, msg};
use crate::tree::Order;

/// Tom & Jerry: a pursuit on two binary search trees.
///
/// With no files or commands, tj opens a prompt, or runs standard input if that is a pipe.
#[derive(Parser)]
#[command(
    name = "tj",
    bin_name = "tj",
    version,
    max_term_width = 100,
    disable_help_subcommand = true
)]
#[command(
    after_help = "Try:  tj -c \"fill all random; draw; play\"\n`tj -c help` lists the commands."
)]
pub struct Flags {
    /// Scripts to run, in order; `-` is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Run these commands, after any files; may be repeated
    #[arg(short = 'c', value_name = "COMMANDS", allow_hyphen_values = true)]
    pub commands: Vec<String>,

    /// Stay at the prompt afterwards
    #[arg(short = 'i')]
    pub interactive: bool,

    /// Start in the exercise's numbered menu
    #[arg(long)]
    pub menu: bool,

    /// Go on after an error, and still exit 1
    #[arg(long)]
    pub keep_going: bool,

    /// Show each command before its output
    #[arg(long)]
    pub echo: bool,

    /// Start the random stream from this number
    #[arg(long, value_name = "N", global = true, value_parser = seed)]
    pub seed: Option<u64>,

    /// Print one JSON object on one line for each command
    #[arg(long, global = true)]
    pub json: bool,

    /// When to use colour; auto honours NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto", global = true)]
    pub color: ColorChoice,

    /// Draw without box characters
    #[arg(long, global = true)]
    pub ascii: bool,

    /// Threads for simulate and check [default: all cores]
    #[arg(long, value_name = "N", global = true, value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    #[command(subcommand)]
    pub tool: Option<Tool>,
}

#[derive(Subcommand)]
pub enum Tool {
    /// Judge students' programs, from their C source or as executables
    Check(CheckFlags),
    /// Write check's cases as .in and .out files, under the default reading
    Cases(CasesFlags),
}

#[derive(Args)]
pub struct CheckFlags {
    /// A .c file, a folder or a .zip (one student's, or a whole class's), or an executable
    #[arg(value_name = "PROGRAM", required_unless_present = "template")]
    pub programs: Vec<PathBuf>,

    /// Print a C file to start from
    #[arg(long, conflicts_with_all = ["programs", "csv"])]
    pub template: bool,

    /// Accept only the default reading
    #[arg(long)]
    pub strict: bool,

    /// Seconds allowed for each case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,

    /// Print a mark sheet as CSV
    #[arg(long)]
    pub csv: bool,

    /// Write the mark sheet to this .xlsx file
    #[arg(long, value_name = "FILE.xlsx", value_parser = sheet)]
    pub sheet: Option<PathBuf>,

    /// Write one text file for each student into this folder
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,

    /// The keys that fill by hand, print, play and print, such as "2 {T} {J} 4 3 4 0"
    #[arg(long, value_name = "KEYS", allow_hyphen_values = true)]
    pub keys: Option<String>,

    #[command(flatten)]
    pub protocol: ProtocolFlags,
}

#[derive(Args)]
pub struct CasesFlags {
    /// The folder to write to; it is made if need be
    #[arg(value_name = "DIR")]
    pub directory: PathBuf,

    /// Replace files that hold other cases
    #[arg(long)]
    pub force: bool,

    #[command(flatten)]
    pub protocol: ProtocolFlags,
}

#[derive(Args)]
pub struct ProtocolFlags {
    /// How many cases: the corner cases first, then random ones
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u16).range(1..=10_000))]
    pub cases: u16,

    /// The order in which the final trees are printed
    #[arg(long, default_value = "pre", value_parser = order())]
    pub order: Order,
}

impl ProtocolFlags {
    pub fn count(&self, streams: Streams) -> usize {
        let corners: usize = crate::check::corner_count();
        if usize::from(self.cases) < corners {
            streams.warn(&streams.err.plain(msg!("warn-few-cases", corners = corners)));
        }
        self.cases.into()
    }
}

fn sheet(name: &str) -> Result<PathBuf, String> {
    let is_xlsx: bool = name.to_lowercase().ends_with(".xlsx");
    if is_xlsx { Ok(name.into()) } else { Err(Language::ENGLISH.text(msg!("sheet-not-xlsx"))) }
}

fn order() -> impl TypedValueParser<Value = Order> {
    PossibleValuesParser::new(["pre", "in"])
        .try_map(|word| Order::named(&word).ok_or("unknown order"))
}

fn seed(text: &str) -> Result<u64, &'static str> {
    text.replace('_', "").parse().map_err(|_| "a seed is a whole number from 0 to 2^64 - 1")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give the seconds as a number from 0.001 to 3600")
}

impl Flags {
    /// Exits on the conflicts that clap cannot see across a subcommand.
    pub fn validated(self) -> Flags {
        let runs_scripts = !self.files.is_empty() || !self.commands.is_empty();
        let for_scripts =
            runs_scripts || self.interactive || self.menu || self.keep_going || self.echo;
        let conflict = match &self.tool {
            None if self.json && self.menu => "--json cannot be used with --menu",
            Some(_) if for_scripts => {
                "check and cases take no scripts; a script of that name is ./check"
            }
            Some(Tool::Check(check)) if self.json && (check.csv || check.template) => {
                "--json cannot be used with --csv or --template"
            }
            _ => return self,
        };
        Flags::command().error(ErrorKind::ArgumentConflict, conflict).exit()
    }

    /// Unlike the prompt's, this seed is fixed: every student must meet the same cases.
    pub fn cases_seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }

    /// Zero stands for all cores.
    pub fn thread_count(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }
}
