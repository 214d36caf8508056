//! What clap has to say, in the user's language and colours: help, the version, or a wrong call.

use std::io::{self, Write};

use clap::error::{ContextKind, ErrorKind};

use super::flags::help_of;
use super::status::Status;
use super::streams::Streams;
use crate::error::Error;
use crate::locale::{Message, msg};
use crate::support::abridged;

pub fn report(error: &clap::Error, streams: Streams) -> Status {
    let detail = |kind: ContextKind| {
        error.get(kind).map(|value| abridged(&value.to_string())).unwrap_or_default()
    };
    let (flag, value): (String, String) =
        (detail(ContextKind::InvalidArg), detail(ContextKind::InvalidValue));
    let name: &str = flag.split(' ').next().unwrap_or_default();
    let (why, help): (Message, Option<Message>) = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let text: String = if streams.out.color {
                error.render().ansi().to_string()
            } else {
                error.render().to_string()
            };
            return streams.status_of(
                io::stdout()
                    .write_all(text.as_bytes())
                    .and_then(|()| io::stdout().flush())
                    .map_err(Error::from),
            );
        }
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            let meant: Option<String> =
                Some(detail(ContextKind::SuggestedArg)).filter(|meant| !meant.is_empty());
            (
                msg!("call-unknown", flag = flag.as_str()),
                meant.map(|meant| msg!("did-you-mean", word = format!("`{meant}`"))),
            )
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let help: Message = help_of(name.strip_prefix("--").unwrap_or(if name == "-c" {
                "commands"
            } else {
                "files"
            }));
            let why: Message = if value.is_empty() {
                msg!("call-needs-value", flag = name)
            } else {
                msg!("call-bad-value", flag = name, value = value)
            };
            (why, Some(help))
        }
        ErrorKind::ArgumentConflict if detail(ContextKind::PriorArg) == flag => {
            (msg!("call-twice", flag = name), None)
        }
        ErrorKind::ArgumentConflict => {
            (msg!("call-conflict", one = name, other = detail(ContextKind::PriorArg)), None)
        }
        ErrorKind::MissingRequiredArgument => (msg!("call-missing", flag = flag.as_str()), None),
        ErrorKind::TooManyValues => (msg!("call-takes-no-value", flag = name), None),
        _ => (msg!("call-unreadable"), None),
    };
    streams.complain(&Error::new(why).help(help.unwrap_or(msg!("call-help"))));
    Status::WrongCall
}

pub fn wrong_call(why: Message, streams: Streams) -> Status {
    streams.complain(&Error::new(why).help(msg!("call-help")));
    Status::WrongCall
}
