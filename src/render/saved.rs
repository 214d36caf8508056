//! The saved-file format: an ordinary script, so that it needs no reader of its own.

use std::io::Write;

use crate::game::{Both, Player};
use crate::halt::Interrupt;
use crate::lang::Named;
use crate::problem::Problem;
use crate::settings::Settings;
use crate::tree::{Order, Tree};

const HEADER: &str = "# tj saved game, format ";
const FORMAT: u64 = 1;

/// Keeps lines far below the limit on their length, yet few: on a chain, each costs a walk down it.
const KEYS_PER_LINE: usize = 1_000_000;

/// The format that a file's first line names, if it is one from a later release.
pub fn newer_format(line: &str) -> Option<u64> {
    line.strip_prefix(HEADER)?.trim().parse().ok().filter(|&format| format > FORMAT)
}

pub fn write(
    mut out: &mut dyn Write,
    trees: &Both<Tree>,
    settings: &Settings,
    seed: u64,
    interrupt: &Interrupt,
) -> Result<(), Problem> {
    writeln!(
        out,
        "{HEADER}{FORMAT}\n# The seed was {seed}. Keys are in preorder, which gives back the shape."
    )?;
    writeln!(out, "clear all")?;
    settings.assignments().try_for_each(|assignment| writeln!(out, "{assignment}"))?;
    for player in Player::BOTH {
        let (mut keys, mut command) = (trees[player].keys(Order::Pre).peekable(), "fill");
        while keys.peek().is_some() {
            write!(out, "{} {} ", std::mem::replace(&mut command, "insert"), player.name())?;
            super::write_keys(&mut out, keys.by_ref().take(KEYS_PER_LINE), b" ", interrupt)?;
            writeln!(out)?;
        }
    }
    Ok(())
}
