//! The colours of pictures, as `#rrggbb`. No meaning rests on colour alone.

use crate::game::Player;
use crate::replay::{Node, Role};
use crate::tree::Figure;

pub const INK: &str = "#1f2933";
pub const GREY: &str = "#6b7785";
pub const PALE: &str = "#eceff3";
pub const RED: &str = "#c81e1e";
pub const WHITE: &str = "#ffffff";

pub fn colour(player: Player) -> &'static str {
    match player {
        Player::Tom => "#1d5fbf",
        Player::Jerry => "#b85c00",
    }
}

/// How a node is painted, in any format.
pub struct Paint {
    pub fill: &'static str,
    pub line: &'static str,
    pub thickness: f64,
    pub is_dashed: bool,
    pub text: &'static str,
}

pub fn paint(node: &Node) -> Paint {
    let own: &str = colour(node.player);
    let plain: Paint =
        Paint { fill: WHITE, line: own, thickness: 1.2, is_dashed: false, text: INK };
    match (node.role, node.figure) {
        (Role::Here | Role::Caught, _) => Paint { fill: own, thickness: 3.0, text: WHITE, ..plain },
        (Role::Arrived, _) => {
            Paint { line: colour(Player::Jerry), thickness: 2.5, is_dashed: true, ..plain }
        }
        (_, Figure::Folded(_)) => Paint { fill: PALE, line: PALE, text: GREY, ..plain },
        (Role::Path, _) => Paint { thickness: 3.0, ..plain },
        (Role::Plain, _) => plain,
    }
}

/// The colour and thickness of the line from a node up to its parent.
pub fn edge(node: &Node) -> (&'static str, f64) {
    match node.role {
        Role::Plain | Role::Arrived => (GREY, 1.4),
        _ => (colour(node.player), 4.5),
    }
}
