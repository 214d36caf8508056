//! The names of the game's values, as scripts and JSON have them.

use super::event::{Count, Ending};
use super::player::{Player, Who};
use super::rules::{Capture, Duplicate, Last, Restart, Roots, Tie, Wait};
use crate::support::Named;
use crate::tree::{Heir, Order, Shape, Side};

impl Named for Player {
    const NAMES: &[(&str, Self)] = &[("tom", Self::Tom), ("jerry", Self::Jerry)];
}

impl Named for Who {
    const NAMES: &[(&str, Self)] =
        &[("tom", Self::One(Player::Tom)), ("jerry", Self::One(Player::Jerry)), ("all", Self::All)];
}

impl Named for Side {
    const NAMES: &[(&str, Self)] = &[("left", Self::Left), ("right", Self::Right)];
}

impl Named for Shape {
    const NAMES: &[(&str, Self)] = &[("random", Self::Random), ("balanced", Self::Balanced)];
}

impl Named for Capture {
    const NAMES: &[(&str, Self)] = &[("move", Self::Move), ("pair", Self::Pair)];
}

impl Named for Duplicate {
    const NAMES: &[(&str, Self)] = &[("drop", Self::Drop), ("keep", Self::Keep)];
}

impl Named for Tie {
    const NAMES: &[(&str, Self)] =
        &[("left", Self::Left), ("right", Self::Right), ("stay", Self::Stay)];
}

impl Named for Wait {
    const NAMES: &[(&str, Self)] =
        &[("free", Self::Free), ("counted", Self::Counted), ("always", Self::Always)];
}

impl Named for Roots {
    const NAMES: &[(&str, Self)] =
        &[("round", Self::Round), ("nothing", Self::Nothing), ("move", Self::Move)];
}

impl Named for Restart {
    const NAMES: &[(&str, Self)] = &[("free", Self::Free), ("counted", Self::Counted)];
}

impl Named for Last {
    const NAMES: &[(&str, Self)] =
        &[("all", Self::All), ("capture", Self::Capture), ("nothing", Self::Nothing)];
}

impl Named for Heir {
    const NAMES: &[(&str, Self)] =
        &[("successor", Self::Successor), ("predecessor", Self::Predecessor)];
}

impl Named for Ending {
    const NAMES: &[(&str, Self)] = &[
        ("caught", Self::Caught),
        ("jerry-empty", Self::JerryEmpty),
        ("round-limit", Self::RoundLimit),
        ("move-limit", Self::MoveLimit),
        ("transfer-limit", Self::TransferLimit),
    ];
}

impl Named for Count {
    const NAMES: &[(&str, Self)] = &[
        ("rounds", Self::Rounds),
        ("moves", Self::Moves),
        ("pairs", Self::Pairs),
        ("transfers", Self::Transfers),
    ];
}

impl Named for Order {
    const NAMES: &[(&str, Self)] =
        &[("in", Self::In), ("pre", Self::Pre), ("post", Self::Post), ("level", Self::Level)];
}
