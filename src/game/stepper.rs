//! One game, advanced an event at a time. This file holds all of the rules.

use super::board::Board;
use super::event::{Ending, Event, Outcome, Reason, Tally, Transfer};
use super::player::{Both, Player};
use super::rules::{Capture, Duplicate, Last, Restart, Roots, Rules, Tie, Wait};
use crate::tree::{Key, NodeId, Side};

/// What the next step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    StartRound,
    JerrysTurn,
    TomsTurn,
    AnnounceCapture,
    DeleteCaught,
    Transfer,
    /// The moves have run out, and the next step says so.
    OutOfMoves,
    Over(Ending),
}

/// Where a player stands. With the parent at hand, a leaf can be removed without a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Position {
    node: NodeId,
    parent: Option<NodeId>,
    key: Key,
}

/// A game in progress. The trees are kept elsewhere, so a copy of this is a cheap bookmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    phase: Phase,
    tally: Tally,
    /// No transfer changes a root, unless it empties Jerry's tree and so ends the game.
    roots: Both<Position>,
    positions: Both<Position>,
    before_round: Tally,
    /// The latest round left both trees as they were, so every later round will be the same.
    repeating: bool,
}

/// The rules.
impl Game {
    /// Advances by one event. Once the game is over, every step yields `Ended`.
    pub fn step<B: Board>(&mut self, trees: &mut Both<B>) -> Event {
        match self.phase {
            Phase::StartRound => self.start_round(),
            Phase::JerrysTurn => self.start_pair(trees),
            Phase::TomsTurn => self.take_turn(Player::Tom, trees),
            Phase::AnnounceCapture => self.announce_capture(),
            Phase::DeleteCaught => self.delete_caught(trees),
            Phase::Transfer => self.transfer(trees),
            Phase::OutOfMoves => self.end(Ending::MoveLimit),
            Phase::Over(ending) => self.end(ending),
        }
    }

    /// Both start on their roots. If those are equal, Jerry is caught at once.
    fn start_round(&mut self) -> Event {
        self.before_round = self.tally;
        self.tally.rounds += 1;
        self.positions = self.roots;
        self.phase = if self.on_equal_keys() { Phase::AnnounceCapture } else { Phase::JerrysTurn };
        Event::RoundStarted { round: self.tally.rounds, roots: self.positions() }
    }

    /// Jerry moves first, unless both stand on leaves and the chase can go no further.
    fn start_pair<B: Board>(&mut self, trees: &mut Both<B>) -> Event {
        if self.is_on_leaf(Player::Jerry, trees) && self.is_on_leaf(Player::Tom, trees) {
            self.phase = Phase::Transfer;
            return Event::OnLeaves;
        }
        if self.rules.max_pairs == Some(self.tally.pairs) {
            return self.end(Ending::MoveLimit);
        }
        self.tally.pairs += 1;
        self.take_turn(Player::Jerry, trees)
    }

    /// A player goes down to a child, or waits on a leaf.
    fn take_turn<B: Board>(&mut self, player: Player, trees: &mut Both<B>) -> Event {
        let here: Position = self.positions[player];
        let other: Key = self.positions[player.other()].key;
        let way_down: Option<(NodeId, Side, Reason)> = match trees[player].children(here.node) {
            [None, None] => None,
            [Some(left), None] => Some((left, Side::Left, Reason::OnlyChild)),
            [None, Some(right)] => Some((right, Side::Right, Reason::OnlyChild)),
            [Some(left), Some(right)] => match self.side_at_fork(player) {
                None => return self.announce_capture(),
                Some(Side::Left) => Some((left, Side::Left, Reason::Fork { other })),
                Some(Side::Right) => Some((right, Side::Right, Reason::Fork { other })),
            },
        };
        if way_down.is_some() || self.waiting_counts(player, trees) {
            if self.rules.max_moves == Some(self.tally.moves) {
                return self.end(Ending::MoveLimit);
            }
            self.tally.moves += 1;
        }
        let event: Event = match way_down {
            None => Event::Waited { player, on: here.key },
            Some((node, side, reason)) => {
                let key: Key = trees[player].key(node);
                self.positions[player] = Position { node, parent: Some(here.node), key };
                Event::Moved { player, from: here.key, to: key, side, reason }
            }
        };
        self.phase = self.phase_after_turn(player);
        event
    }

    /// With two children to choose from, Jerry goes away from Tom's key and Tom towards Jerry's.
    fn side_at_fork(&self, player: Player) -> Option<Side> {
        let (tom, jerry): (Key, Key) = (self.positions.tom.key, self.positions.jerry.key);
        match player {
            Player::Jerry if jerry > tom => Some(Side::Right),
            Player::Jerry => Some(Side::Left),
            Player::Tom if tom < jerry => Some(Side::Right),
            Player::Tom if tom > jerry => Some(Side::Left),
            Player::Tom => match self.rules.tie {
                Tie::Left => Some(Side::Left),
                Tie::Right => Some(Side::Right),
                Tie::Stay => None,
            },
        }
    }

    fn waiting_counts<B: Board>(&self, player: Player, trees: &mut Both<B>) -> bool {
        match self.rules.wait {
            Wait::Free => false,
            Wait::Counted => !self.is_on_leaf(player.other(), trees),
            Wait::Always => true,
        }
    }

    /// Equal keys are a capture. Otherwise it is the other player's turn.
    fn phase_after_turn(&self, player: Player) -> Phase {
        let keys_are_compared: bool = player == Player::Tom || self.rules.capture == Capture::Move;
        if keys_are_compared && self.on_equal_keys() {
            let is_too_late: bool = self.rules.last == Last::Nothing && self.is_at_limit();
            if is_too_late { Phase::OutOfMoves } else { Phase::AnnounceCapture }
        } else if player == Player::Jerry {
            Phase::TomsTurn
        } else {
            Phase::JerrysTurn
        }
    }

    fn announce_capture(&mut self) -> Event {
        self.phase = Phase::DeleteCaught;
        Event::Caught { key: self.positions.jerry.key }
    }

    /// The key on which Jerry was caught leaves his tree, and Tom has won.
    fn delete_caught<B: Board>(&mut self, trees: &mut Both<B>) -> Event {
        trees.jerry.remove_caught(self.positions.jerry.key, self.rules.heir);
        let is_at_roots: bool = self.positions == self.roots;
        match self.rules.roots {
            Roots::Nothing if is_at_roots => self.tally.rounds = 0,
            Roots::Move if is_at_roots && !self.is_at_limit() => self.use_up_a_turn(),
            _ => {}
        }
        self.end(Ending::Caught)
    }

    /// Jerry's leaf goes to Tom's tree, and a new round follows if one is left.
    fn transfer<B: Board>(&mut self, trees: &mut Both<B>) -> Event {
        if self.rules.max_transfers == Some(self.tally.transfers) {
            return self.end(Ending::TransferLimit);
        }
        if self.rules.transfer_needs_a_turn_left() && self.is_at_limit() {
            return self.end(Ending::MoveLimit);
        }
        if self.rules.restart == Restart::Counted {
            self.use_up_a_turn();
        }
        self.tally.transfers += 1;

        let leaf: Position = self.positions.jerry;
        let is_new_to_tom: bool = trees.tom.insert(leaf.key);
        let transfer: Transfer = match self.rules.duplicate {
            _ if is_new_to_tom => Transfer::Added,
            Duplicate::Drop => Transfer::Dropped,
            Duplicate::Keep => Transfer::Kept,
        };
        self.repeating = transfer == Transfer::Kept;
        if transfer != Transfer::Kept {
            trees.jerry.remove_leaf(leaf.node, leaf.parent);
        }

        self.phase = if trees.jerry.root().is_none() {
            Phase::Over(Ending::JerryEmpty)
        } else if self.tally.rounds == self.rules.max_rounds {
            Phase::Over(Ending::RoundLimit)
        } else {
            Phase::StartRound
        };
        Event::Transferred { key: leaf.key, transfer }
    }

    fn use_up_a_turn(&mut self) {
        self.tally.moves += 1;
        self.tally.pairs += 1;
    }

    fn is_at_limit(&self) -> bool {
        self.rules.max_moves == Some(self.tally.moves)
            || self.rules.max_pairs == Some(self.tally.pairs)
    }

    fn is_on_leaf<B: Board>(&self, player: Player, trees: &mut Both<B>) -> bool {
        trees[player].children(self.positions[player].node) == [None, None]
    }

    fn on_equal_keys(&self) -> bool {
        self.positions.tom.key == self.positions.jerry.key
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.phase = Phase::Over(ending);
        Event::Ended(Outcome { ending, tally: self.tally })
    }
}

/// Starting a game, and asking where it stands.
impl Game {
    /// Fails with the first player whose tree is empty.
    pub fn new<B: Board>(rules: Rules, trees: &Both<B>) -> Result<Game, Player> {
        let roots: Both<Position> = Both::try_from_fn(|player| {
            let node: NodeId = trees[player].root().ok_or(player)?;
            Ok(Position { node, parent: None, key: trees[player].key(node) })
        })?;
        Ok(Game {
            rules,
            phase: Phase::StartRound,
            tally: Tally::default(),
            roots,
            positions: roots,
            before_round: Tally::default(),
            repeating: false,
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(ending) => Some(Outcome { ending, tally: self.tally }),
            _ => None,
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        self.phase == Phase::StartRound
    }

    /// The round being played, or about to be.
    pub fn round(&self) -> u64 {
        if self.is_between_rounds() { self.tally.rounds + 1 } else { self.tally.rounds }
    }

    pub fn whose_turn(&self) -> Player {
        if self.phase == Phase::TomsTurn { Player::Tom } else { Player::Jerry }
    }

    /// The keys that the players stand on. Between rounds they are back on their roots.
    pub fn positions(&self) -> Both<Key> {
        let positions = if self.is_between_rounds() { self.roots } else { self.positions };
        Both::from_fn(|player| positions[player].key)
    }
}

/// Playing to the end. NUM may be a billion, so rounds that only repeat are counted, not played.
impl Game {
    /// `watch` sees each event that is played, and may stop the game with an error.
    pub fn finish<B: Board, E>(
        mut self,
        trees: &mut Both<B>,
        mut watch: impl FnMut(Event, &mut Both<B>) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        loop {
            let event: Event = self.step(trees);
            watch(event, trees)?;
            match event {
                Event::Ended(outcome) => return Ok(outcome),
                Event::Transferred { .. } => self.skip_rounds(self.repeats_ahead(u64::MAX)),
                _ => {}
            }
        }
    }

    /// How many whole rounds from here repeat the latest one, end nothing, and take at most `moves`.
    pub fn repeats_ahead(&self, moves: u64) -> u64 {
        if !(self.repeating && self.is_between_rounds()) {
            return 0;
        }
        self.rules.repeats_allowed(self.before_round, self.tally, moves)
    }

    /// Counts rounds without playing them: at most as many as `repeats_ahead` gives.
    pub fn skip_rounds(&mut self, rounds: u64) {
        let moves: u64 = rounds * (self.tally.moves - self.before_round.moves);
        let pairs: u64 = rounds * (self.tally.pairs - self.before_round.pairs);
        for tally in [&mut self.tally, &mut self.before_round] {
            tally.rounds += rounds;
            tally.moves += moves;
            tally.pairs += pairs;
            tally.transfers += rounds;
        }
    }
}
