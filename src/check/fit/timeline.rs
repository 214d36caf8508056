//! A game played with no limit, and perhaps with one mistake, to see at which of its moments a
//! program stopped. The true rules are in `game/`, and a test holds these to them.

use super::mistake::Mistake::{self, *};
use super::record::Game;
use crate::game::{Both, Capture, Duplicate, Player, Rules, Tie};
use crate::tree::{Heir, Key, NodeId, Order, Side, Tree};

/// Keys are multiplied by this, which leaves room between them for a key that is inserted twice.
const SPREAD: Key = 1 << 12;

/// One way to play a round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub rules: Rules,
    pub mistake: Option<Mistake>,
    /// Which of the forms that students give the mistake.
    pub variant: u8,
}

/// All that a program may count as turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turns {
    pub rounds: i64,
    pub pairs: i64,
    pub moves: i64,
    /// Turns spent on a leaf while the other player moves on, and turns spent there at all.
    pub waits: [i64; 2],
}

/// The start of a game, or the end of one of its rounds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moment {
    pub turns: Turns,
    pub transfers: i64,
    /// The program's trees are those of this moment.
    pub is_seen: bool,
}

impl Way {
    /// The honest ways that lead to different keys, the default first.
    pub fn honest() -> Vec<Way> {
        let ties = [Tie::Left, Tie::Right, Tie::Stay].map(|tie| (Capture::Pair, tie));
        let way = |(capture, tie): (Capture, Tie), duplicate: Duplicate| {
            let rules = Rules { capture, tie, duplicate, ..Rules::default() };
            Way { rules, mistake: None, variant: 0 }
        };
        let points = [(Capture::Move, Tie::Left)].into_iter().chain(ties);
        points.flat_map(|at| [way(at, Duplicate::Drop), way(at, Duplicate::Keep)]).collect()
    }

    fn is(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    pub fn timeline(&self, game: &Game) -> Vec<Moment> {
        let keys: &Both<Vec<Key>> = &game.record.case.keys;
        let mut trees: Both<Tree> =
            Both::from_fn(|player| keys[player].iter().map(|key| key * SPREAD).collect());
        let mut now =
            Moment { turns: Turns::default(), transfers: 0, is_seen: is_seen(game, &trees) };
        let (mut moments, mut tom): (Vec<Moment>, Option<NodeId>) = (vec![now], None);
        while moments.len() <= 3 * keys.jerry.len()
            && let Some((at, is_caught)) = self.chase(&trees, tom, &mut now.turns)
        {
            let key: Key = trees.jerry.key(at.jerry);
            tom = self.is(TomDoesNotRestart).then_some(at.tom);
            if is_caught {
                moments.push(Moment { is_seen: self.shows_capture(game, trees, key), ..now });
                break;
            }
            let has_changed: bool = self.transfer(&mut trees, key, moments.len() as Key);
            now = Moment { transfers: now.transfers + 1, is_seen: is_seen(game, &trees), ..now };
            moments.push(now);
            if !has_changed {
                break;
            }
        }
        moments
    }

    /// Plays a round, which Tom starts on `tom` or else on his root. Gives the nodes on which it ends,
    /// and whether Jerry is caught there.
    fn chase(
        &self,
        trees: &Both<Tree>,
        tom: Option<NodeId>,
        turns: &mut Turns,
    ) -> Option<(Both<NodeId>, bool)> {
        let mut at = Both { tom: tom.or(trees.tom.root())?, jerry: trees.jerry.root()? };
        let key = |at: Both<NodeId>, who: Player| plain(trees[who].key(at[who]));
        let is_on_leaf = |at: Both<NodeId>, who: Player| trees[who].children(at[who]) == [None; 2];
        let have_met = |at: Both<NodeId>| key(at, Player::Tom) == key(at, Player::Jerry);
        let is_cut_short = |at: Both<NodeId>| {
            let [tom, jerry] = Player::BOTH.map(|who| is_on_leaf(at, who));
            self.is(RoundEndsAtFirstLeaf) && [tom || jerry, jerry, tom][self.variant as usize % 3]
        };
        turns.rounds += 1;
        if have_met(at) && !self.is(NoComparisonAtRoots) {
            return Some((at, true));
        }
        let first: Player = if self.is(TomMovesFirst) { Player::Tom } else { Player::Jerry };
        while !(is_cut_short(at) || Player::BOTH.iter().all(|&who| is_on_leaf(at, who))) {
            turns.pairs += 1;
            let before: Both<NodeId> = at;
            for who in [first, first.other()] {
                let seen: Both<NodeId> = if self.is(TomChasesOldKey) { before } else { at };
                match trees[who].children(at[who]) {
                    [None, None] => {
                        turns.waits[0] += i64::from(!is_on_leaf(at, who.other()));
                        turns.waits[1] += 1;
                    }
                    [Some(only), None] | [None, Some(only)] => {
                        (at[who], turns.moves) = (only, turns.moves + 1)
                    }
                    [Some(left), Some(right)] => {
                        match self.side(who, key(seen, Player::Tom), key(seen, Player::Jerry)) {
                            Some(Side::Left) => at[who] = left,
                            Some(Side::Right) => at[who] = right,
                            None => return Some((at, true)),
                        }
                        turns.moves += 1;
                    }
                }
                let is_compared: bool = match self.is(NoComparisonAfterTom) {
                    true => who == Player::Jerry,
                    false => who != first || self.rules.capture == Capture::Move,
                };
                if is_compared && have_met(at) {
                    return Some((at, true));
                } else if is_cut_short(at) && self.variant % 6 >= 3 {
                    return Some((at, have_met(at)));
                }
            }
        }
        Some((at, have_met(at) && !(self.is(NoComparisonAfterTom) && self.variant >= 2)))
    }

    fn side(&self, who: Player, tom: Key, jerry: Key) -> Option<Side> {
        let own_mistake = [TomWrongWay, JerryWrongWay][who as usize];
        let is_reversed: bool = self.is(own_mistake) || self.is(BothWrongWay);
        match (who, self.rules.tie) {
            _ if tom != jerry => Some(Side::right_if((jerry > tom) != is_reversed)),
            (Player::Jerry, _) => Some(Side::right_if(self.variant % 2 == 1)),
            (Player::Tom, Tie::Stay) => None,
            (Player::Tom, tie) => Some(Side::right_if(tie == Tie::Right)),
        }
    }

    /// Returns whether either tree has changed. A key that goes in twice is set apart by `nudge`.
    fn transfer(&self, trees: &mut Both<Tree>, key: Key, nudge: Key) -> bool {
        let sizes: [usize; 2] = [trees.tom.len(), trees.jerry.len()];
        let is_new: bool = trees.tom.find(key).is_none();
        if is_new && !self.is(LeafNotInserted) {
            trees.tom.insert(key);
        } else if self.is(KeyInsertedTwice) {
            trees.tom.insert(if self.variant == 0 { key + nudge } else { key - nudge });
        }
        let heir: Heir = if self.variant < 6 { Heir::Successor } else { Heir::Predecessor };
        if (is_new || self.rules.duplicate == Duplicate::Drop) && !self.is(LeafNotRemoved) {
            trees.jerry.delete(key, heir);
        }
        sizes != [trees.tom.len(), trees.jerry.len()]
    }

    /// A faulty deletion may work in some games, so the right result is always allowed.
    fn shows_capture(&self, game: &Game, mut trees: Both<Tree>, key: Key) -> bool {
        if self.is(CaughtKeyStays) && is_seen(game, &trees) {
            return true;
        }
        let had: Vec<Key> = in_order(&trees.jerry);
        trees.jerry.delete(key, Heir::Successor);
        let (tom, jerry) = (in_order(&trees.tom), in_order(&trees.jerry));
        let is_part_of = |keys: &[Key], whole: &[Key]| keys.iter().all(|key| whole.contains(key));
        let has_lost = |left: &[Key]| {
            left.is_sorted_by(|a, b| a < b) && left != tom && is_part_of(left, &jerry)
        };
        let is_jumbled = |left: &[Key]| !left.is_sorted_by(|a, b| a < b) && is_part_of(left, &had);
        let is_wrong_so: bool = self.is(DeletionBreaksOrder) && game.pieces().any(is_jumbled)
            || self.is(DeletionLosesSubtree)
                && (game.pieces().all(|left| left == tom) || game.pieces().any(has_lost));
        is_seen(game, &trees) || is_wrong_so && game.has(tom.len(), || tom.clone())
    }
}

fn plain(spread: Key) -> Key {
    (spread + SPREAD / 2).div_euclid(SPREAD)
}

fn in_order(tree: &Tree) -> Vec<Key> {
    tree.keys(Order::In).map(plain).collect()
}

fn is_seen(game: &Game, trees: &Both<Tree>) -> bool {
    game.ended_with_read(trees, plain)
}

/// How many rounds of honest play its trees show, if any honest play can leave them.
pub fn progress(game: &Game) -> Option<usize> {
    let rounds = |way: Way| way.timeline(game).iter().position(|moment| moment.is_seen);
    Way::honest().into_iter().filter_map(rounds).max()
}
