//! A list of keys as it was written. Spans stay unexpanded, so a huge one costs nothing to refuse.

use std::ops::RangeInclusive;

use crate::error::{Error, Result};
use crate::locale::msg;
use crate::support::HaltError;
use crate::tree::Key;

/// The most keys in the two trees together, and in one list.
pub const MAX_KEYS: u64 = 20_000_000;

/// Inclusive, and in either direction. A single key is a span of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyRange {
    pub first: Key,
    pub last: Key,
}

impl KeyRange {
    /// Saturates for the one span that holds 2⁶⁴ keys.
    pub fn count(self) -> u64 {
        self.first.abs_diff(self.last).saturating_add(1)
    }

    pub fn keys(self) -> impl Iterator<Item = Key> {
        let direction: Key = if self.first <= self.last { 1 } else { -1 };
        (0..self.count()).map(move |offset| self.first + direction * offset as Key)
    }

    pub fn ascending(self) -> RangeInclusive<Key> {
        self.first.min(self.last)..=self.first.max(self.last)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyList {
    ranges: Vec<KeyRange>,
    count: u64,
}

impl KeyList {
    pub fn push(&mut self, range: KeyRange) -> Result {
        self.count = self.count.saturating_add(range.count());
        if self.count > MAX_KEYS {
            return Err(Error::syntax(msg!("list-too-long", limit = MAX_KEYS))
                .help(msg!("list-too-long-help")));
        }
        self.ranges.try_reserve(1).map_err(HaltError::from)?;
        self.ranges.push(range);
        Ok(())
    }

    /// Repeated keys count each time.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The key, if the list has exactly one.
    pub fn only(&self) -> Option<Key> {
        (self.count == 1).then(|| self.ranges[0].first)
    }

    pub fn ranges(&self) -> &[KeyRange] {
        &self.ranges
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.ranges.iter().flat_map(|range| range.keys())
    }
}
