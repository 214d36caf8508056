//! Both trees, whole, as Graphviz input.

use std::io::Write;

use super::svg::colour;
use crate::game::{Both, Player};
use crate::halt::Interrupt;
use crate::lang::Named;
use crate::problem::Problem;
use crate::tree::{Order, Tree};

pub fn write(
    out: &mut dyn Write,
    trees: &Both<Tree>,
    interrupt: &Interrupt,
) -> Result<(), Problem> {
    writeln!(
        out,
        "digraph trees {{\n  graph [ordering=out, nodesep=0.15, ranksep=0.3, fontname=Helvetica];"
    )?;
    writeln!(
        out,
        "  node [fontname=Helvetica, width=0.45, height=0.45, margin=0.03];\n  edge [arrowhead=none];"
    )?;
    for player in Player::BOTH {
        write_tree(out, player, &trees[player], interrupt)?;
    }
    Ok(writeln!(out, "}}")?)
}

/// Graphviz has no left and right, and centres a lone child. So each parent gets three children in
/// order: an invisible one held straight below it, and on either side the child or an invisible stand-in.
/// Inside a cluster only a very heavy edge stays straight.
fn write_tree(
    out: &mut dyn Write,
    player: Player,
    tree: &Tree,
    interrupt: &Interrupt,
) -> Result<(), Problem> {
    let (name, colour) = (player.name(), colour(player));
    writeln!(
        out,
        "  subgraph cluster_{name} {{\n    label=\"{player}\"; fontcolor=\"{colour}\"; color=\"#d0d4da\";"
    )?;
    writeln!(out, "    node [color=\"{colour}\"];")?;
    if tree.is_empty() {
        writeln!(out, "    \"{name} empty\" [label=\"(empty)\", shape=plaintext];")?;
    }
    for node in tree.walk(Order::Pre) {
        interrupt.check()?;
        let (key, [left, right]) = (tree.key(node), tree.children(node));
        writeln!(out, "    \"{name} {key}\" [label=\"{key}\"];")?;
        if left.or(right).is_none() {
            continue;
        }
        for (place, child, weight) in
            [("left", left, 1), ("middle", None, 10_000), ("right", right, 1)]
        {
            match child {
                Some(child) => {
                    writeln!(out, "    \"{name} {key}\" -> \"{name} {}\";", tree.key(child))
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
