//! One game, advanced an event at a time. This file holds the rules of the chase, and `turns.rs`
//! does the counting.

use super::board::Board;
use super::event::{Ending, Event, Outcome, Reason, Tally, Transfer};
use super::player::{Both, Player};
use super::rules::{Capture, Duplicate, Rules, Tie};
use super::turns::Turns;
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

impl Position {
    fn is_leaf(self, tree: &mut impl Board) -> bool {
        tree.children(self.node) == [None, None]
    }
}

/// A game in progress. The trees are kept elsewhere, so a copy of this is a cheap bookmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    phase: Phase,
    turns: Turns,
    /// No transfer changes a root, unless it empties Jerry's tree and so ends the game.
    roots: Both<Position>,
    positions: Both<Position>,
    /// The latest round left both trees as they were, so every later round will be the same.
    repeating: bool,
}

/// The rules.
impl Game {
    /// Advances by one event. Once the game is over, every step yields `Ended`.
    pub fn step<B: Board>(&mut self, trees: &mut Both<B>) -> Event {
        let next: Result<Event, Ending> = match self.phase {
            Phase::StartRound => Ok(self.start_round()),
            Phase::JerrysTurn => self.start_pair(trees),
            Phase::TomsTurn => self.take_turn(Player::Tom, trees),
            Phase::AnnounceCapture => Ok(self.announce_capture()),
            Phase::DeleteCaught => Err(self.delete_caught(trees)),
            Phase::Transfer => self.transfer(trees),
            Phase::OutOfMoves => Err(Ending::MoveLimit),
            Phase::Over(ending) => Err(ending),
        };
        next.unwrap_or_else(|ending| self.end(ending))
    }

    /// Both start on their roots. If those are equal, Jerry is caught at once.
    fn start_round(&mut self) -> Event {
        self.turns.start_round();
        self.positions = self.roots;
        self.phase = if self.on_equal_keys() { Phase::AnnounceCapture } else { Phase::JerrysTurn };
        Event::RoundStarted { round: self.round(), roots: self.positions() }
    }

    /// Jerry moves first, unless both stand on leaves and the chase can go no further.
    fn start_pair<B: Board>(&mut self, trees: &mut Both<B>) -> Result<Event, Ending> {
        let Both { tom, jerry } = self.positions;
        if jerry.is_leaf(&mut trees.jerry) && tom.is_leaf(&mut trees.tom) {
            self.phase = Phase::Transfer;
            return Ok(Event::OnLeaves);
        }
        self.turns.start_pair(&self.rules)?;
        self.take_turn(Player::Jerry, trees)
    }

    /// A player goes down to a child, or waits on a leaf.
    fn take_turn<B: Board>(
        &mut self,
        player: Player,
        trees: &mut Both<B>,
    ) -> Result<Event, Ending> {
        let (here, other): (Position, Position) =
            (self.positions[player], self.positions[player.other()]);
        let (node, side, reason) = match trees[player].children(here.node) {
            [None, None] => {
                self.turns.count_wait(&self.rules, || other.is_leaf(&mut trees[player.other()]))?;
                self.phase = self.phase_after_turn(player);
                return Ok(Event::Waited { player, on: here.key });
            }
            [Some(left), None] => (left, Side::Left, Reason::OnlyChild),
            [None, Some(right)] => (right, Side::Right, Reason::OnlyChild),
            [Some(left), Some(right)] => match self.side_at_fork(player) {
                None => return Ok(self.announce_capture()),
                Some(Side::Left) => (left, Side::Left, Reason::Fork { other: other.key }),
                Some(Side::Right) => (right, Side::Right, Reason::Fork { other: other.key }),
            },
        };
        self.turns.count_move(&self.rules)?;
        let key: Key = trees[player].key(node);
        self.positions[player] = Position { node, parent: Some(here.node), key };
        self.phase = self.phase_after_turn(player);
        Ok(Event::Moved { player, from: here.key, to: key, side, reason })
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

    /// Equal keys are a capture. Otherwise it is the other player's turn.
    fn phase_after_turn(&self, player: Player) -> Phase {
        let keys_are_compared: bool = player == Player::Tom || self.rules.capture == Capture::Move;
        if keys_are_compared && self.on_equal_keys() {
            let is_too_late: bool = self.turns.is_too_late_to_catch(&self.rules);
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
    fn delete_caught<B: Board>(&mut self, trees: &mut Both<B>) -> Ending {
        trees.jerry.remove_caught(self.positions.jerry.key, self.rules.heir);
        if self.positions == self.roots {
            self.turns.count_capture_at_roots(&self.rules);
        }
        Ending::Caught
    }

    /// Jerry's leaf goes to Tom's tree, and a new round follows if one is left.
    fn transfer<B: Board>(&mut self, trees: &mut Both<B>) -> Result<Event, Ending> {
        self.turns.count_transfer(&self.rules)?;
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
        } else if self.turns.is_last_round(&self.rules) {
            Phase::Over(Ending::RoundLimit)
        } else {
            Phase::StartRound
        };
        Ok(Event::Transferred { key: leaf.key, transfer })
    }

    fn on_equal_keys(&self) -> bool {
        self.positions.tom.key == self.positions.jerry.key
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.phase = Phase::Over(ending);
        Event::Ended(Outcome { ending, tally: self.turns.tally })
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
            turns: Turns::default(),
            roots,
            positions: roots,
            repeating: false,
        })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn tally(&self) -> Tally {
        self.turns.tally
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(ending) => Some(Outcome { ending, tally: self.turns.tally }),
            _ => None,
        }
    }

    pub fn is_between_rounds(&self) -> bool {
        self.phase == Phase::StartRound
    }

    /// The round being played, or about to be.
    pub fn round(&self) -> u64 {
        if self.is_between_rounds() { self.turns.tally.rounds + 1 } else { self.turns.tally.rounds }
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
        self.turns.repeats_allowed(&self.rules, moves)
    }

    /// Counts rounds without playing them: at most as many as `repeats_ahead` gives.
    pub fn skip_rounds(&mut self, rounds: u64) {
        self.turns.repeat_round(rounds);
    }
}
