//! The saved-file format: an ordinary script, so that it needs no reader of its own.

use std::io::Write;

use super::settings::Settings;
use crate::error::Result;
use crate::game::{Both, Player};
use crate::output::write_keys;
use crate::support::{Interrupt, Named};
use crate::tree::{Order, Tree};

const HEADER: &str = "# tj saved game, format ";
pub const NEWEST_FORMAT: u64 = 2;
/// Format 1 has lines for this many settings, which are the first ones.
const SETTINGS_OF_FORMAT_1: usize = 9;
/// The commands that a saved file is made of.
pub const COMMANDS: [&str; 4] = ["clear", "set", "fill", "insert"];
/// Keeps lines far below the limit on their length, yet few: on a chain, each costs a walk down it.
const KEYS_PER_LINE: usize = 1_000_000;

/// The format that a file's first line names.
pub fn format_named_by(line: &str) -> Option<u64> {
    line.strip_prefix(HEADER)?.trim().parse().ok()
}

/// With the settings that format 1 has no lines for at their defaults.
pub fn as_in_format_1(settings: Settings) -> Settings {
    Settings::default().assignments().skip(SETTINGS_OF_FORMAT_1).fold(settings, Settings::with)
}

pub fn write(
    mut out: &mut dyn Write,
    trees: &Both<Tree>,
    settings: Settings,
    seed: u64,
    interrupt: &Interrupt,
) -> Result {
    // The older format is written whenever it can hold the game, so that an older tj opens it too.
    let (format, lines): (u64, usize) = if settings == as_in_format_1(settings) {
        (1, SETTINGS_OF_FORMAT_1)
    } else {
        (NEWEST_FORMAT, usize::MAX)
    };
    writeln!(out, "{HEADER}{format}")?;
    writeln!(
        out,
        "# The seed was {seed}. Keys are in preorder, which gives back the shape.\nclear all"
    )?;
    settings.assignments().take(lines).try_for_each(|assignment| writeln!(out, "{assignment}"))?;
    for player in Player::BOTH {
        let (mut keys, mut command) = (trees[player].keys(Order::Pre).peekable(), "fill");
        while keys.peek().is_some() {
            write!(out, "{} {} ", std::mem::replace(&mut command, "insert"), player.name())?;
            write_keys(&mut out, keys.by_ref().take(KEYS_PER_LINE), b" ", interrupt)?;
            writeln!(out)?;
        }
    }
    Ok(())
}
