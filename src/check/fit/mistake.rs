//! The mistakes that have a name. JSON gives these ids, so they never change.

use crate::check::mark::Requirement;
use crate::locale::Message;
use crate::support::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    TomMovesFirst,
    TomWrongWay,
    JerryWrongWay,
    BothWrongWay,
    TomChasesOldKey,
    RoundEndsAtFirstLeaf,
    NoComparisonAfterTom,
    NoComparisonAtRoots,
    TomDoesNotRestart,
    LeafNotRemoved,
    LeafNotInserted,
    KeyInsertedTwice,
    CaughtKeyStays,
    DeletionLosesSubtree,
    DeletionBreaksOrder,
    LimitOffByOne,
    LimitRestarts,
    LimitCheckedLate,
    LimitIgnored,
    NoRestart,
    NoCount,
    LeftOverState,
    TreesSwapped,
}

impl Named for Mistake {
    const NAMES: &'static [(&'static str, Self)] = &[
        ("tom-moves-first", Self::TomMovesFirst),
        ("tom-wrong-way", Self::TomWrongWay),
        ("jerry-wrong-way", Self::JerryWrongWay),
        ("both-wrong-way", Self::BothWrongWay),
        ("tom-chases-old-key", Self::TomChasesOldKey),
        ("round-ends-at-first-leaf", Self::RoundEndsAtFirstLeaf),
        ("no-comparison-after-tom", Self::NoComparisonAfterTom),
        ("no-comparison-at-roots", Self::NoComparisonAtRoots),
        ("tom-does-not-restart", Self::TomDoesNotRestart),
        ("leaf-not-removed", Self::LeafNotRemoved),
        ("leaf-not-inserted", Self::LeafNotInserted),
        ("key-inserted-twice", Self::KeyInsertedTwice),
        ("caught-key-stays", Self::CaughtKeyStays),
        ("deletion-loses-subtree", Self::DeletionLosesSubtree),
        ("deletion-breaks-order", Self::DeletionBreaksOrder),
        ("limit-off-by-one", Self::LimitOffByOne),
        ("limit-restarts", Self::LimitRestarts),
        ("limit-checked-late", Self::LimitCheckedLate),
        ("limit-ignored", Self::LimitIgnored),
        ("no-restart", Self::NoRestart),
        ("no-count", Self::NoCount),
        ("left-over-state", Self::LeftOverState),
        ("trees-swapped", Self::TreesSwapped),
    ];
}

impl Mistake {
    /// Those that change how a round is played, each with how many variants of it are tried. The
    /// faults of deletion come last, since they allow any wrong tree of their kind.
    pub(super) const OF_PLAY: [(Mistake, u8); 15] = [
        (Self::CaughtKeyStays, 1),
        (Self::TomMovesFirst, 2),
        (Self::TomWrongWay, 1),
        (Self::JerryWrongWay, 1),
        (Self::BothWrongWay, 1),
        (Self::TomChasesOldKey, 1),
        (Self::RoundEndsAtFirstLeaf, 12),
        (Self::NoComparisonAfterTom, 4),
        (Self::NoComparisonAtRoots, 2),
        (Self::TomDoesNotRestart, 1),
        (Self::LeafNotRemoved, 1),
        (Self::LeafNotInserted, 1),
        (Self::KeyInsertedTwice, 2),
        (Self::DeletionLosesSubtree, 1),
        (Self::DeletionBreaksOrder, 1),
    ];

    pub fn message(self) -> Message {
        Message::named(format!("mistake-{}", self.name()))
    }

    pub fn requirement(self) -> Requirement {
        if self.name().starts_with("limit") { Requirement::Turns } else { Requirement::Game }
    }
}
