//! The readings that a tutor requires. Every other point is left open.

use super::reading::{Reading, Turns, choice_in_words};
use crate::game::Capture;
use crate::locale::{Message, Value, msg};
use crate::runtime::{Assignment, Choice};

/// The settings that a script of `--rules` has set.
#[derive(Clone, Default)]
pub struct Required(pub Vec<Assignment>);

/// Whether a reading is as one setting has it. A point that cannot arise under it is no obstacle.
fn keeps(reading: Reading, Assignment { setting, choice }: Assignment) -> bool {
    let is_set: bool = choice != Choice::Word("none");
    let has_steps: bool = matches!(reading.turns, Turns::Moves | Turns::Pairs);
    let limits_transfers: bool =
        matches!(reading.turns, Turns::Transfers | Turns::RoundsWithoutLastTransfer);
    match setting.name {
        "MOVES" => is_set == (reading.turns == Turns::Moves),
        "PAIRS" => is_set == (reading.turns == Turns::Pairs),
        "TRANSFERS" => is_set == (limits_transfers || reading.cap.is_some()),
        "TIE" if reading.points.capture != Capture::Pair => true,
        "WAIT" if reading.turns != Turns::Moves => true,
        "RESTART" | "LAST" if !has_steps => true,
        point => reading.choices().contains(&(point, choice.to_string())),
    }
}

impl Required {
    pub fn allows(&self, reading: Reading) -> bool {
        self.0.iter().all(|&rule| keeps(reading, rule))
    }

    /// What is required, and what this reading has instead.
    pub fn complaint(&self, reading: Reading) -> Message {
        let broken = self.0.iter().copied().filter(|&rule| !keeps(reading, rule));
        let in_words = |rule: Assignment| -> Value {
            match (rule.setting.name, rule.choice) {
                ("MOVES" | "PAIRS", Choice::Number(_)) => {
                    choice_in_words("NUM", &rule.setting.name.to_lowercase()).into()
                }
                ("MOVES" | "PAIRS" | "TRANSFERS", _) => rule.into(),
                (point, choice) => choice_in_words(point, &choice.to_string()).into(),
            }
        };
        msg!(
            "refused-by-rules",
            rules = Value::joined(broken.map(in_words), "; "),
            reading = reading.name()
        )
    }
}
