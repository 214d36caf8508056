//! What the flags of `tj check` ask for.

use std::time::Duration;

use super::reading::Reading;
use crate::locale::{Message, msg};
use crate::tree::{Heir, Order};

#[derive(Clone, Debug)]
pub struct Options {
    /// How many games each program plays.
    pub cases: usize,
    pub seed: u64,
    /// The order in which programs of the protocol print their trees.
    pub order: Order,
    /// Only the default reading is accepted.
    pub strict: bool,
    /// Each function is measured too.
    pub complexity: bool,
    pub timeout: Duration,
    /// What to type into a menu that has no `.keys` file.
    pub keys: Option<String>,
    /// Zero stands for all cores.
    pub threads: usize,
}

impl Options {
    pub fn allows(&self, reading: Reading) -> bool {
        self.refusal(reading).is_none()
    }

    /// Why a reading is not accepted, and the nearest one that is.
    pub fn refusal(&self, reading: Reading) -> Option<(Message, Reading)> {
        // The exercise does not say how to delete, so even --strict leaves that open.
        let mut plain: Reading = reading;
        plain.points.heir = Heir::Successor;
        let why: Message = (self.strict && plain != Reading::default())
            .then(|| msg!("refused-by-strict", reading = plain.name()))?;
        Some((why, Reading::default()))
    }

    /// How long one hand-in may take in all.
    pub fn patience(&self) -> Duration {
        const TIMEOUTS: u32 = 12;
        TIMEOUTS * self.cases.div_ceil(200) as u32 * self.timeout.max(Duration::from_secs(2))
    }
}
