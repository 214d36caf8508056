//! Both trees, whole, as Graphviz input.

use std::io::Write;

use super::palette::colour;
use crate::error::Result;
use crate::game::{Both, Player};
use crate::locale::{Language, msg};
use crate::support::{HaltError, Named};
use crate::tree::Key;

/// A key, and the keys of its left and right child.
pub type Family = (Key, [Option<Key>; 2]);

pub fn write(
    out: &mut dyn Write,
    mut trees: Both<impl Iterator<Item = std::result::Result<Family, HaltError>>>,
    language: Language,
) -> Result {
    writeln!(
        out,
        "digraph trees {{\n  graph [ordering=out, nodesep=0.15, ranksep=0.3, fontname=Helvetica];"
    )?;
    writeln!(
        out,
        "  node [fontname=Helvetica, width=0.45, height=0.45, margin=0.03];\n  edge [arrowhead=none];"
    )?;
    for player in Player::BOTH {
        write_tree(out, player, &mut trees[player], language)?;
    }
    Ok(writeln!(out, "}}")?)
}

/// Graphviz has no left and right, and centres a lone child. So each parent gets three children in
/// order: an invisible one held straight below it, and on either side the child or an invisible stand-in.
/// Inside a cluster only a very heavy edge stays straight.
fn write_tree(
    out: &mut dyn Write,
    player: Player,
    families: impl Iterator<Item = std::result::Result<Family, HaltError>>,
    language: Language,
) -> Result {
    let (name, colour) = (player.name(), colour(player));
    let (title, mut families) = (player.title(), families.peekable());
    writeln!(
        out,
        "  subgraph cluster_{name} {{\n    label=\"{title}\"; fontcolor=\"{colour}\"; color=\"#d0d4da\";"
    )?;
    writeln!(out, "    node [color=\"{colour}\"];")?;
    if families.peek().is_none() {
        let empty: String = language.text(msg!("empty"));
        writeln!(out, "    \"{name} empty\" [label=\"{empty}\", shape=plaintext];")?;
    }
    for family in families {
        let (key, [left, right]): Family = family?;
        writeln!(out, "    \"{name} {key}\" [label=\"{key}\"];")?;
        if left.or(right).is_none() {
            continue;
        }
        for (place, child, weight) in
            [("left", left, 1), ("middle", None, 10_000), ("right", right, 1)]
        {
            match child {
                Some(child) => {
                    writeln!(out, "    \"{name} {key}\" -> \"{name} {child}\";")
                }
                None => writeln!(
                    out,
                    "    \"{name} {key} {place}\" [label=\"\", width=0.05, style=invis];\n    \
                     \"{name} {key}\" -> \"{name} {key} {place}\" [style=invis, weight={weight}];"
                ),
            }?;
        }
    }
    Ok(writeln!(out, "  }}")?)
}
