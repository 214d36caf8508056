//! The rules of `game/stepper.rs` on vectors. Where that has an `if`, this has a mask of lanes.
//!
//! A player is a key and the open interval around it. His left child is the earliest row whose key lies
//! between the interval's low end and his own, and his right child likewise. A transfer adds a row to
//! Tom's tree and blanks the key in Jerry's. A key that Tom has twice is harmless, as the earlier row wins.

use fearless_simd::Simd;
use fearless_simd::prelude::*;

use super::lane_tallies::{LANES, Row, Tallies};
use crate::game::{Both, Capture, Duplicate, Ending, Last, Restart, Rules, Tie, Wait};

/// No key. It is also the low end of the root's interval.
const BLANK: i8 = i8::MIN;

type Bytes<S> = <S as Simd>::i8s;
type Mask<S> = <S as Simd>::mask8s;

/// The lanes that one vector holds, starting at `first`.
#[derive(Clone, Copy)]
struct Slice<S: Simd> {
    simd: S,
    first: usize,
}

impl<S: Simd> Slice<S> {
    const WIDTH: usize = size_of::<<Bytes<S> as SimdBase<S>>::Array>();

    #[inline(always)]
    fn load(self, row: &Row) -> Bytes<S> {
        Bytes::<S>::from_slice(self.simd, &row[self.first..][..Self::WIDTH])
    }

    #[inline(always)]
    fn store(self, bytes: Bytes<S>, row: &mut Row) {
        bytes.store_slice(&mut row[self.first..][..Self::WIDTH]);
    }

    #[inline(always)]
    fn all(self, byte: i8) -> Bytes<S> {
        Bytes::<S>::splat(self.simd, byte)
    }

    #[inline(always)]
    fn everywhere(self, condition: bool) -> Mask<S> {
        Mask::<S>::splat(self.simd, condition)
    }

    /// How many more a round may count, or more than any round can.
    #[inline(always)]
    fn room(self, limits: &[u16; LANES], played: &[u16; LANES]) -> Bytes<S> {
        let mut row: Row = [0; LANES];
        for lane in self.first..self.first + Self::WIDTH {
            row[lane] = (limits[lane] - played[lane]).min(255) as i8;
        }
        self.load(&row)
    }

    #[inline(always)]
    fn add(self, bytes: Bytes<S>, totals: &mut [u16; LANES]) {
        for (total, byte) in totals[self.first..][..Self::WIDTH].iter_mut().zip(bytes.as_slice()) {
            *total += u16::from(*byte as u8);
        }
    }
}

#[derive(Clone, Copy)]
struct Walker<S: Simd> {
    key: Bytes<S>,
    low: Bytes<S>,
    high: Bytes<S>,
    left: Bytes<S>,
    right: Bytes<S>,
}

impl<S: Simd> Walker<S> {
    #[inline(always)]
    fn on_root(slice: Slice<S>, rows: &[Row]) -> Walker<S> {
        let (key, blank) = (slice.load(&rows[0]), slice.all(BLANK));
        let mut walker: Walker<S> =
            Walker { key, low: blank, high: slice.all(i8::MAX), left: blank, right: blank };
        walker.find_children(slice, rows, 0);
        walker
    }

    /// A node at some depth has its children in later rows than that.
    #[inline(always)]
    fn find_children(&mut self, slice: Slice<S>, rows: &[Row], depth: usize) {
        // Shifting an interval to the start of the bytes turns its two comparisons into one.
        let (left_shift, right_shift) =
            (slice.all(i8::MAX) - self.low, slice.all(i8::MAX) - self.key);
        let (left_end, right_end) = (self.key + left_shift, self.high + right_shift);
        let (mut left, mut right) = (slice.all(BLANK), slice.all(BLANK));
        for row in rows.get(depth + 1..).unwrap_or_default().iter().rev() {
            let keys: Bytes<S> = slice.load(row);
            left = (keys + left_shift).simd_lt(left_end).select(keys, left);
            right = (keys + right_shift).simd_lt(right_end).select(keys, right);
        }
        (self.left, self.right) = (left, right);
    }

    #[inline(always)]
    fn is_on_leaf(&self, slice: Slice<S>) -> Mask<S> {
        self.left.max(self.right).simd_eq(slice.all(BLANK))
    }

    #[inline(always)]
    fn is_on_fork(&self, slice: Slice<S>) -> Mask<S> {
        self.left.min(self.right).simd_gt(slice.all(BLANK))
    }

    /// Moves in the lanes that are `playing` and not on a leaf.
    #[inline(always)]
    fn go_down(&mut self, slice: Slice<S>, playing: Mask<S>, wants_right: Mask<S>) {
        let (no_left, no_right) =
            (self.left.simd_eq(slice.all(BLANK)), self.right.simd_eq(slice.all(BLANK)));
        let right: Mask<S> = playing & !no_right & (wants_right | no_left);
        let left: Mask<S> = playing & !no_left & !right;
        (self.low, self.high) =
            (right.select(self.key, self.low), left.select(self.key, self.high));
        self.key = right.select(self.right, left.select(self.left, self.key));
    }
}

/// One round in the lanes of a slice.
struct Round<S: Simd, const IS_USUAL: bool> {
    slice: Slice<S>,
    rules: Rules,
    tom: Walker<S>,
    jerry: Walker<S>,
    /// The lanes in which the chase goes on.
    chasing: Mask<S>,
    endings: Bytes<S>,
    moves: Bytes<S>,
    pairs: Bytes<S>,
    room_for_moves: Bytes<S>,
    room_for_pairs: Bytes<S>,
}

impl<S: Simd, const IS_USUAL: bool> Round<S, IS_USUAL> {
    /// Returns the lanes in which both players have reached leaves.
    #[inline(always)]
    fn chase(&mut self, rows: &Both<Vec<Row>>) -> Mask<S> {
        let (slice, rules) = (self.slice, self.rules);
        let mut on_leaves: Mask<S> = slice.everywhere(false);
        self.end(self.tom.key.simd_eq(self.jerry.key), Ending::Caught);
        for depth in 1.. {
            let (tom_waits, jerry_waits) =
                (self.tom.is_on_leaf(slice), self.jerry.is_on_leaf(slice));
            on_leaves |= self.chasing & tom_waits & jerry_waits;
            self.chasing &= !on_leaves;
            if self.chasing.all_false() {
                break;
            }
            if !IS_USUAL {
                self.end(self.pairs.simd_eq(self.room_for_pairs), Ending::MoveLimit);
            }
            self.pairs = one_more::<S>(self.pairs, self.chasing, slice);

            self.count_move(jerry_waits, tom_waits);
            self.jerry.go_down(slice, self.chasing, self.jerry.key.simd_gt(self.tom.key));
            self.jerry.find_children(slice, &rows.jerry, depth);
            let mut wants_right: Mask<S> = self.jerry.key.simd_gt(self.tom.key);
            if IS_USUAL || rules.capture == Capture::Move {
                self.compare_keys();
            } else {
                let is_tie: Mask<S> = self.tom.key.simd_eq(self.jerry.key);
                wants_right |= is_tie & slice.everywhere(rules.tie == Tie::Right);
                self.end(
                    is_tie & self.tom.is_on_fork(slice) & slice.everywhere(rules.tie == Tie::Stay),
                    Ending::Caught,
                );
            }

            self.count_move(tom_waits, self.jerry.is_on_leaf(slice));
            self.tom.go_down(slice, self.chasing, wants_right);
            self.tom.find_children(slice, &rows.tom, depth);
            self.compare_keys();
        }
        on_leaves
    }

    #[inline(always)]
    fn count_move(&mut self, waits: Mask<S>, other_waits: Mask<S>) {
        let mut counts: Mask<S> = !waits;
        if !IS_USUAL {
            counts |= match self.rules.wait {
                Wait::Free => counts,
                Wait::Counted => !other_waits,
                Wait::Always => waits,
            };
            self.end(counts & self.moves.simd_eq(self.room_for_moves), Ending::MoveLimit);
        }
        self.moves = one_more::<S>(self.moves, counts & self.chasing, self.slice);
    }

    #[inline(always)]
    fn compare_keys(&mut self) {
        let are_equal: Mask<S> = self.tom.key.simd_eq(self.jerry.key);
        if !IS_USUAL && self.rules.last == Last::Nothing {
            self.end(are_equal & self.is_at_limit(), Ending::MoveLimit);
        }
        self.end(are_equal, Ending::Caught);
    }

    #[inline(always)]
    fn is_at_limit(&self) -> Mask<S> {
        self.moves.simd_eq(self.room_for_moves) | self.pairs.simd_eq(self.room_for_pairs)
    }

    /// Every game starts out marked as a capture, so that ending needs no note.
    #[inline(always)]
    fn end(&mut self, lanes: Mask<S>, ending: Ending) {
        if ending != Ending::Caught {
            self.endings =
                (lanes & self.chasing).select(self.slice.all(ending as i8), self.endings);
        }
        self.chasing &= !lanes;
    }

    /// Makes the transfer in the lanes that are `chasing`, and returns those in which Jerry keeps his leaf.
    #[inline(always)]
    fn transfer(&mut self, rows: &mut Both<Vec<Row>>, tallies: &mut Tallies) -> Mask<S> {
        let (slice, leaf): (Slice<S>, Bytes<S>) = (self.slice, self.jerry.key);
        let transfers: Bytes<S> = slice.load(&tallies.played.transfers);
        self.end(transfers.simd_eq(slice.load(&tallies.limits.transfers)), Ending::TransferLimit);
        if !IS_USUAL && self.rules.transfer_needs_a_turn_left() {
            self.end(self.is_at_limit(), Ending::MoveLimit);
        }
        if self.rules.restart == Restart::Counted {
            self.moves = one_more::<S>(self.moves, self.chasing, slice);
            self.pairs = one_more::<S>(self.pairs, self.chasing, slice);
        }
        slice.store(one_more::<S>(transfers, self.chasing, slice), &mut tallies.played.transfers);

        let mut is_kept: Mask<S> = slice.everywhere(false);
        if self.rules.duplicate == Duplicate::Keep {
            for row in &rows.tom {
                is_kept |= slice.load(row).simd_eq(leaf);
            }
        }
        let lost: Bytes<S> = (self.chasing & !is_kept).select(leaf, slice.all(BLANK));
        slice.store(lost, rows.tom.push_mut([BLANK; LANES]));
        for row in &mut rows.jerry {
            let keys: Bytes<S> = slice.load(row);
            slice.store(keys.simd_eq(lost).select(slice.all(BLANK), keys), row);
        }
        self.end(slice.load(&rows.jerry[0]).simd_eq(slice.all(BLANK)), Ending::JerryEmpty);
        self.end(
            slice.load(&tallies.played.rounds).simd_eq(slice.load(&tallies.limits.rounds)),
            Ending::RoundLimit,
        );
        is_kept & self.chasing
    }
}

#[inline(always)]
fn one_more<S: Simd>(counts: Bytes<S>, lanes: Mask<S>, slice: Slice<S>) -> Bytes<S> {
    counts + lanes.select(slice.all(1), slice.all(0))
}

/// Plays the game in every lane to its end. `IS_USUAL` promises the default MOVES, PAIRS, WAIT and CAPTURE.
#[inline(always)]
pub fn play<S: Simd, const IS_USUAL: bool>(
    simd: S,
    rows: &mut Both<Vec<Row>>,
    tallies: &mut Tallies,
    rules: Rules,
) {
    let toms_keys: usize = rows.tom.len();
    for first in (0..LANES).step_by(Slice::<S>::WIDTH) {
        let slice: Slice<S> = Slice { simd, first };
        let (mut playing, mut endings) = (slice.everywhere(true), slice.all(Ending::Caught as i8));
        while playing.any_true() {
            let Tallies { played, limits, .. } = tallies;
            slice.store(
                one_more::<S>(slice.load(&played.rounds), playing, slice),
                &mut played.rounds,
            );
            let mut round: Round<S, IS_USUAL> = Round {
                slice,
                rules,
                endings,
                tom: Walker::on_root(slice, &rows.tom),
                jerry: Walker::on_root(slice, &rows.jerry),
                chasing: playing,
                moves: slice.all(0),
                pairs: slice.all(0),
                room_for_moves: slice.room(&limits.moves, &played.moves),
                room_for_pairs: slice.room(&limits.pairs, &played.pairs),
            };
            round.chasing = round.chase(rows);
            let repeating: Mask<S> = round.transfer(rows, tallies);
            slice.add(round.moves, &mut tallies.played.moves);
            slice.add(round.pairs, &mut tallies.played.pairs);
            if repeating.any_true() {
                for lane in (0..Slice::<S>::WIDTH).filter(|&lane| repeating.test(lane)) {
                    let [moves, pairs]: [u8; 2] =
                        [round.moves.as_slice()[lane] as u8, round.pairs.as_slice()[lane] as u8];
                    tallies.skip_repeats(first + lane, moves.into(), pairs.into());
                }
            }
            (playing, endings) = (round.chasing, round.endings);
        }
        slice.store(endings, &mut tallies.endings);
        rows.tom.truncate(toms_keys);
    }
}
