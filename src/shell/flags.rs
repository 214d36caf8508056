//! The command line. The help of a flag is the catalogues' `flag-NAME`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{
    Arg, ArgAction, Args, ColorChoice, Command, CommandFactory, FromArgMatches, Parser, Subcommand,
    value_parser,
};

use crate::check::Due;
use crate::locale::{Language, Message, msg};
use crate::support::Named;
use crate::tree::Order;

#[derive(Parser)]
#[command(
    name = "tj",
    bin_name = "tj",
    version,
    max_term_width = 100,
    disable_help_subcommand = true
)]
pub struct Flags {
    pub files: Vec<PathBuf>,
    #[arg(short = 'c', allow_hyphen_values = true)]
    pub commands: Vec<String>,
    #[arg(short = 'i')]
    pub interactive: bool,
    #[arg(long)]
    pub menu: bool,
    #[arg(long)]
    pub keep_going: bool,
    #[arg(long)]
    pub echo: bool,
    #[arg(long, requires = "files", conflicts_with_all = ["commands", "interactive", "menu", "keep_going", "echo"])]
    pub test: bool,
    #[arg(long, global = true, value_parser = language())]
    pub lang: Option<Language>,
    #[arg(long, global = true, value_parser = seed)]
    pub seed: Option<u64>,
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, default_value = "auto", global = true)]
    pub color: ColorChoice,
    #[arg(long, global = true)]
    pub ascii: bool,
    #[arg(long, global = true, value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[command(subcommand)]
    pub tool: Option<Tool>,
}

#[derive(Subcommand)]
pub enum Tool {
    Check(CheckFlags),
    Cases(CasesFlags),
}

#[derive(Args)]
pub struct CheckFlags {
    #[arg(required_unless_present = "template")]
    pub programs: Vec<PathBuf>,
    #[arg(long, conflicts_with_all = ["programs", "csv"])]
    pub template: bool,
    #[arg(long)]
    pub strict: bool,
    #[arg(long, conflicts_with = "strict")]
    pub rules: Option<PathBuf>,
    #[arg(long, value_parser = due)]
    pub due: Option<Due>,
    #[arg(long)]
    pub complexity: bool,
    #[arg(long, default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    #[arg(long)]
    pub csv: bool,
    #[arg(long, value_parser = sheet)]
    pub sheet: Option<PathBuf>,
    #[arg(long)]
    pub feedback: Option<PathBuf>,
    #[arg(long)]
    pub unpack: Option<PathBuf>,
    #[arg(long, allow_hyphen_values = true)]
    pub keys: Option<String>,
    #[command(flatten)]
    pub protocol: ProtocolFlags,
}

#[derive(Args)]
pub struct CasesFlags {
    pub directory: PathBuf,
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub protocol: ProtocolFlags,
}

#[derive(Args)]
pub struct ProtocolFlags {
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u16).range(1..=10_000))]
    pub cases: u16,
    #[arg(long, default_value = "pre", value_parser = order())]
    pub order: Order,
}

// A value that is refused is answered with its flag's help, so these give no reason of their own.
const REFUSED: &str = "";

fn sheet(name: &str) -> Result<PathBuf, &'static str> {
    name.to_lowercase().ends_with(".xlsx").then(|| name.into()).ok_or(REFUSED)
}

fn due(text: &str) -> Result<Due, &'static str> {
    Due::parse(text).ok_or(REFUSED)
}

fn order() -> impl TypedValueParser<Value = Order> {
    PossibleValuesParser::new(["pre", "in"]).try_map(|word| Order::named(&word).ok_or(REFUSED))
}

fn language() -> impl TypedValueParser<Value = Language> {
    |code: &str| Language::of(code).ok_or(REFUSED)
}

fn seed(text: &str) -> Result<u64, &'static str> {
    text.replace('_', "").parse().map_err(|_| REFUSED)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds: Option<f64> =
        text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(REFUSED)
}

pub fn help_of(flag: &str) -> Message {
    Message::named(format!("flag-{}", flag.replace('_', "-")))
}

/// Gives a command and its flags their words.
fn in_language(command: Command, language: Language) -> Command {
    let name: String = command.get_name().to_owned();
    let text = |message: Message| language.text(message);
    let part = |part: &str| text(Message::named(format!("tool-{name}{part}")));
    let describe = |flag: Arg| {
        let help: Message = help_of(flag.get_id().as_str());
        let heading: Message =
            if flag.is_positional() { msg!("heading-arguments") } else { msg!("heading-options") };
        let flag: Arg =
            flag.help(text(help.clone()).replace('\n', " ")).help_heading(text(heading));
        match flag.get_action().takes_values() {
            true => flag
                .value_name(text(Message::named(format!("{}.value", help.id))))
                .hide_default_value(true)
                .hide_possible_values(true),
            false => flag,
        }
    };
    let help: Arg = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let version: Option<Arg> = command
        .get_version()
        .map(|_| Arg::new("version").short('V').long("version").action(ArgAction::Version));
    let heading = *command.get_styles().get_usage();
    let usage: String =
        format!("{heading}{}{heading:#} {}", text(msg!("heading-usage")), part(".usage"));
    command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(help)
        .args(version)
        .mut_args(describe)
        .about(part(""))
        .subcommand_help_heading(text(msg!("heading-commands")))
        .help_template(format!("{{about}}\n\n{usage}\n\n{{all-args}}\n\n{}", part(".example")))
        .mut_subcommands(|tool| in_language(tool, language))
}

impl Flags {
    pub fn read(arguments: &[OsString], language: Language) -> Result<Flags, clap::Error> {
        Flags::from_arg_matches(
            &in_language(Flags::command(), language).try_get_matches_from(arguments)?,
        )
    }

    /// The conflicts that clap cannot see across a subcommand.
    pub fn conflict(&self) -> Option<Message> {
        let runs_scripts: bool = !self.files.is_empty() || !self.commands.is_empty();
        let for_scripts: bool =
            runs_scripts || self.interactive || self.menu || self.keep_going || self.echo;
        let with_json = |other: &str| msg!("call-conflict", one = "--json", other = other);
        match &self.tool {
            None if self.json && self.menu => Some(with_json("--menu")),
            Some(_) if for_scripts => Some(msg!("tools-take-no-scripts")),
            Some(Tool::Check(check)) if self.json && check.csv => Some(with_json("--csv")),
            Some(Tool::Check(check)) if self.json && check.template => {
                Some(with_json("--template"))
            }
            _ => None,
        }
    }

    /// A fresh seed is kept short, so that it is easy to copy from a projector.
    pub fn script_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| rand::random_range(0..1_000_000_000))
    }

    /// Unlike a script's, this seed is fixed: every student must meet the same cases.
    pub fn cases_seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }

    /// Zero stands for all cores.
    pub fn thread_count(&self) -> usize {
        self.threads.map_or(0, usize::from)
    }
}
