//! The `help` pages, made from the command table.

use super::tables::{row, table};
use crate::lang::{COMMANDS, Spec, Topic};

const LEGEND: &str = "\
WHO is tom, jerry or all. KEYS are numbers or spans: 5 2 8 10..14
`;` separates commands, and `#` starts a comment.
`help COMMAND` says more, and `help rules` explains the game.";

const RULES: &str = "\
Tom and Jerry each have a binary search tree, and the trees never rebalance.

1. Each round starts with both on their roots.
2. They take turns to move down to a child, Jerry first. On a leaf, one waits.
   With one child there is no choice. With two:
     Jerry flees: right if his key is greater than Tom's, otherwise left.
     Tom chases: right if his key is less than Jerry's, otherwise left.
3. Whenever their keys are equal, Tom has caught Jerry and wins. That key is
   deleted from Jerry's tree.
4. If both reach leaves with different keys, Jerry's leaf moves to Tom's tree.
5. Jerry wins if his tree is then empty, or if that was round NUM.

The exercise can be read in other ways. `set` lists them: MOVES, PAIRS,
TRANSFERS, CAPTURE, DUPLICATE and DELETE.";

pub fn page(topic: Option<Topic>) -> String {
    match topic {
        None => {
            let rows = COMMANDS.iter().map(|spec| row![spec.usage(), spec.summary]);
            format!("{}\n\n{LEGEND}", table("<<", &Vec::from_iter(rows)))
        }
        Some(Topic::Rules) => RULES.into(),
        Some(Topic::Command(spec @ Spec { summary, details, example, .. })) => {
            let text = textwrap::fill(&format!("{summary}. {details}"), 78);
            format!("{}\n\n{text}\n\nExample: {example}", spec.usage())
        }
    }
}
