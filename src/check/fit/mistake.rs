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
        ("tom-moves-first", Mistake::TomMovesFirst),
        ("tom-wrong-way", Mistake::TomWrongWay),
        ("jerry-wrong-way", Mistake::JerryWrongWay),
        ("both-wrong-way", Mistake::BothWrongWay),
        ("tom-chases-old-key", Mistake::TomChasesOldKey),
        ("round-ends-at-first-leaf", Mistake::RoundEndsAtFirstLeaf),
        ("no-comparison-after-tom", Mistake::NoComparisonAfterTom),
        ("no-comparison-at-roots", Mistake::NoComparisonAtRoots),
        ("leaf-not-removed", Mistake::LeafNotRemoved),
        ("leaf-not-inserted", Mistake::LeafNotInserted),
        ("key-inserted-twice", Mistake::KeyInsertedTwice),
        ("caught-key-stays", Mistake::CaughtKeyStays),
        ("deletion-loses-subtree", Mistake::DeletionLosesSubtree),
        ("deletion-breaks-order", Mistake::DeletionBreaksOrder),
        ("limit-off-by-one", Mistake::LimitOffByOne),
        ("limit-restarts", Mistake::LimitRestarts),
        ("limit-checked-late", Mistake::LimitCheckedLate),
        ("limit-ignored", Mistake::LimitIgnored),
        ("no-restart", Mistake::NoRestart),
        ("no-count", Mistake::NoCount),
        ("left-over-state", Mistake::LeftOverState),
        ("trees-swapped", Mistake::TreesSwapped),
    ];
}

impl Mistake {
    /// Those that change how a round is played, each with how many variants of it are tried. The
    /// faults of deletion come last, since they allow any wrong tree of their kind.
    pub(super) const OF_PLAY: [(Mistake, u8); 14] = [
        (Mistake::CaughtKeyStays, 1),
        (Mistake::TomMovesFirst, 2),
        (Mistake::TomWrongWay, 1),
        (Mistake::JerryWrongWay, 1),
        (Mistake::BothWrongWay, 1),
        (Mistake::TomChasesOldKey, 1),
        (Mistake::RoundEndsAtFirstLeaf, 12),
        (Mistake::NoComparisonAfterTom, 4),
        (Mistake::NoComparisonAtRoots, 2),
        (Mistake::LeafNotRemoved, 1),
        (Mistake::LeafNotInserted, 1),
        (Mistake::KeyInsertedTwice, 2),
        (Mistake::DeletionLosesSubtree, 1),
        (Mistake::DeletionBreaksOrder, 1),
    ];

    pub fn message(self) -> Message {
        Message::named(format!("mistake-{}", self.name()))
    }

    pub fn requirement(self) -> Requirement {
        if self.name().starts_with("limit") { Requirement::Turns } else { Requirement::Game }
    }
}
