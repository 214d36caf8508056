//! The counts and limits of 64 games, each in as few bytes as it can have.
//!
//! A lane plays only a few more rounds than it has keys. Rounds that merely repeat are skipped, and
//! counted apart, so the small counts never overflow.

use crate::game::{Duplicate, Ending, Outcome, Roots, Rules, Tally};

pub const LANES: usize = 64;

/// One byte for each game.
pub type Row = [i8; LANES];

const ENDINGS: [Ending; 5] = [
    Ending::Caught,
    Ending::JerryEmpty,
    Ending::RoundLimit,
    Ending::MoveLimit,
    Ending::TransferLimit,
];

#[derive(Clone, Copy)]
pub struct Counts {
    pub rounds: Row,
    pub transfers: Row,
    pub moves: [u16; LANES],
    pub pairs: [u16; LANES],
}

pub struct Tallies {
    rules: Rules,
    pub played: Counts,
    /// What the played counts may reach. A limit too large to hold is one that they cannot reach.
    pub limits: Counts,
    first_limits: Counts,
    pub endings: Row,
    skipped: [Tally; LANES],
}

const ZERO: Counts =
    Counts { rounds: [0; LANES], transfers: [0; LANES], moves: [0; LANES], pairs: [0; LANES] };

impl Tallies {
    pub fn new(rules: Rules) -> Tallies {
        let mut tallies: Tallies = Tallies {
            rules,
            played: ZERO,
            limits: ZERO,
            first_limits: ZERO,
            endings: [0; LANES],
            skipped: [Tally::default(); LANES],
        };
        (0..LANES).for_each(|lane| tallies.set_limits(lane));
        Tallies { first_limits: tallies.limits, ..tallies }
    }

    #[inline(always)]
    pub fn reset(&mut self) {
        self.played = ZERO;
        if self.rules.duplicate == Duplicate::Keep {
            (self.limits, self.skipped) = (self.first_limits, [Tally::default(); LANES]);
        }
    }

    fn set_limits(&mut self, lane: usize) {
        let (rules, skipped): (Rules, Tally) = (self.rules, self.skipped[lane]);
        let left = |limit: Option<u64>, used: u64, most: u64| {
            limit.map_or(most, |limit| (limit - used).min(most))
        };
        self.limits.rounds[lane] = left(Some(rules.max_rounds), skipped.rounds, 127) as i8;
        self.limits.transfers[lane] = left(rules.max_transfers, skipped.transfers, 127) as i8;
        self.limits.moves[lane] = left(rules.max_moves, skipped.moves, 65_535) as u16;
        self.limits.pairs[lane] = left(rules.max_pairs, skipped.pairs, 65_535) as u16;
    }

    /// The lane's latest round took these moves and pairs, and left both trees as they were.
    pub fn skip_repeats(&mut self, lane: usize, moves: u64, pairs: u64) {
        let now: Tally = self.tally(lane);
        let before: Tally = Tally { moves: now.moves - moves, pairs: now.pairs - pairs, ..now };
        let (rounds, skipped): (u64, &mut Tally) =
            (self.rules.repeats_allowed(before, now, u64::MAX), &mut self.skipped[lane]);
        skipped.rounds += rounds;
        skipped.transfers += rounds;
        skipped.moves += rounds * moves;
        skipped.pairs += rounds * pairs;
        self.set_limits(lane);
    }

    #[inline(always)]
    fn tally(&self, lane: usize) -> Tally {
        let (played, skipped): (&Counts, &Tally) = (&self.played, &self.skipped[lane]);
        Tally {
            rounds: skipped.rounds + played.rounds[lane] as u64,
            moves: skipped.moves + u64::from(played.moves[lane]),
            pairs: skipped.pairs + u64::from(played.pairs[lane]),
            transfers: skipped.transfers + played.transfers[lane] as u64,
        }
    }

    #[inline(always)]
    pub fn outcome(&self, lane: usize) -> Outcome {
        let (ending, mut tally): (Ending, Tally) =
            (ENDINGS[self.endings[lane] as usize], self.tally(lane));
        if self.rules.roots != Roots::Round && ending == Ending::Caught && tally.pairs == 0 {
            let has_a_turn: bool =
                self.rules.max_moves != Some(0) && self.rules.max_pairs != Some(0);
            match self.rules.roots {
                Roots::Nothing => tally.rounds = 0,
                _ => (tally.moves, tally.pairs) = (has_a_turn.into(), has_a_turn.into()),
            }
        }
        Outcome { ending, tally }
    }
}
