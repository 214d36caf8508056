//! The rules as sentences, for someone who has no other statement of them.

use crate::game::{Capture, Duplicate, Last, Restart, Roots, Rules, Wait};
use crate::locale::{Message, Value, msg};
use crate::support::Named;

pub fn rules_in_force(rules: Rules) -> Vec<Message> {
    let word = |name: &'static str| Value::Word(name);
    let sentences: [Option<Message>; 15] = [
        Some(msg!("law-round")),
        Some(msg!("law-fork")),
        (rules.capture == Capture::Pair).then(|| msg!("law-tie", tie = word(rules.tie.name()))),
        Some(msg!(
            "law-capture",
            capture = word(rules.capture.name()),
            heir = word(rules.heir.name())
        )),
        Some(msg!("law-transfer")),
        Some(if rules.duplicate == Duplicate::Drop { msg!("law-drop") } else { msg!("law-keep") }),
        Some(msg!("law-end", rounds = rules.max_rounds)),
        rules.max_moves.map(|limit| msg!("law-moves", limit = limit)),
        rules.max_pairs.map(|limit| msg!("law-pairs", limit = limit)),
        rules.max_transfers.map(|limit| msg!("law-transfers", limit = limit)),
        (rules.wait != Wait::Free).then(|| msg!("law-wait", wait = word(rules.wait.name()))),
        (rules.roots != Roots::Round).then(|| msg!("law-roots", roots = word(rules.roots.name()))),
        (rules.restart == Restart::Counted).then(|| msg!("law-restart")),
        (rules.last == Last::Capture).then(|| msg!("law-last-capture")),
        (rules.last == Last::Nothing).then(|| msg!("law-last-nothing")),
    ];
    sentences.into_iter().flatten().collect()
}
