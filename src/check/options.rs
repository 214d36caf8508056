//! What the flags of `tj check` ask for.

use std::time::Duration;

use super::reading::Reading;
use super::required::Required;
use crate::locale::{Message, msg};
use crate::tree::{Heir, Order};

#[derive(Clone)]
pub struct Options {
    /// How many games each program plays.
    pub cases: usize,
    pub seed: u64,
    /// The order in which programs of the protocol print their trees.
    pub order: Order,
    /// Only the default reading is accepted.
    pub strict: bool,
    pub required: Required,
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
        self.required.allows(reading) && !(self.strict && plain(reading) != Reading::default())
    }

    /// Why a reading is not accepted, and the nearest one that is.
    pub fn refusal(&self, reading: Reading) -> Option<(Message, Reading)> {
        let why: Message = match self.strict {
            _ if self.allows(reading) => return None,
            true => msg!("refused-by-strict", reading = plain(reading).name()),
            false => self.required.complaint(reading),
        };
        let distance = |other: &Reading| {
            other.choices().iter().filter(|c| !reading.choices().contains(c)).count()
        };
        let nearest =
            Reading::all().into_iter().filter(|other| self.allows(*other)).min_by_key(distance);
        Some((why, nearest.unwrap_or_default()))
    }

    /// How long one hand-in may take in all.
    pub fn patience(&self) -> Duration {
        const TIMEOUTS: u32 = 12;
        TIMEOUTS * self.cases.div_ceil(200) as u32 * self.timeout.max(Duration::from_secs(2))
    }
}

/// A menu prints its trees in order, and the exercise does not say how to delete. So for a menu even
/// `--strict` leaves that open.
fn plain(mut reading: Reading) -> Reading {
    reading.points.heir = Heir::Successor;
    reading
}
