//! A list of keys as it was written. Spans stay unexpanded, so a huge one costs nothing to refuse.

use std::ops::RangeInclusive;

use crate::tree::Key;

/// Inclusive, and in either direction. A single key is a span of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub first: Key,
    pub last: Key,
}

impl Span {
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
    pub(super) spans: Vec<Span>,
    pub(super) count: u64,
}

impl KeyList {
    /// Repeated keys count each time.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The key, if the list has exactly one.
    pub fn only(&self) -> Option<Key> {
        (self.count == 1).then(|| self.spans[0].first)
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.spans.iter().flat_map(|span| span.keys())
    }
}
