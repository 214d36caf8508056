//! One game, advanced an event at a time.

use std::hint::{cold_path, select_unpredictable};

use super::{
    Board, Both, Capture, Duplicate, Ending, Event, Outcome, Player, Reason, Rules, Tally, Transfer,
};
use crate::tree::{Key, NodeId, Side};

/// What the next step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    StartRound,
    StartPair,
    TomsTurn,
    AnnounceCapture,
    DeleteCaught,
    Transfer,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Spot {
    node: NodeId,
    parent: Option<NodeId>,
    key: Key,
}

/// A game's position. The boards are kept elsewhere, so a copy of this is a cheap bookmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    phase: Phase,
    /// Means something once the phase is `Over`. As a field of that phase it would slow every turn.
    ending: Ending,
    tally: Tally,
    /// No transfer moves a root, short of emptying Jerry's tree.
    roots: Both<Spot>,
    spots: Both<Spot>,
    before_round: Tally,
    /// The latest round left both trees as they were, so every later round will be the same.
    repeating: bool,
}

impl Game {
    /// Fails with the first player whose tree is empty.
    #[inline]
    pub fn new<B: Board>(rules: Rules, boards: &Both<B>) -> Result<Game, Player> {
        let roots = Both::try_from_fn(|player| {
            let node = boards[player].root().ok_or(player)?;
            Ok(Spot { node, parent: None, key: boards[player].key(node) })
        })?;
        let (phase, tally) = (Phase::StartRound, Tally::default());
        Ok(Game {
            rules,
            phase,
            ending: Ending::RoundLimit,
            tally,
            roots,
            spots: roots,
            before_round: tally,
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
        (self.phase == Phase::Over).then_some(Outcome { ending: self.ending, tally: self.tally })
    }

    pub fn is_between_rounds(&self) -> bool {
        self.phase == Phase::StartRound
    }

    /// The round being played, or about to be.
    pub fn round(&self) -> u64 {
        self.tally.rounds + u64::from(self.is_between_rounds())
    }

    pub fn whose_turn(&self) -> Player {
        if self.phase == Phase::TomsTurn { Player::Tom } else { Player::Jerry }
    }

    /// The keys that the players stand on. Between rounds they are back on their roots.
    pub fn positions(&self) -> Both<Key> {
        let spots = if self.is_between_rounds() { self.roots } else { self.spots };
        Both::from_fn(|player| spots[player].key)
    }

    /// Advances by one event. Once the game is over, every step yields `Ended`.
    #[inline(always)]
    pub fn step<B: Board>(&mut self, boards: &mut Both<B>) -> Event {
        match self.phase {
            Phase::StartRound => self.start_round(),
            Phase::StartPair => self.start_pair(boards),
            Phase::TomsTurn => self.take_turn(Player::Tom, &mut boards.tom),
            Phase::AnnounceCapture => {
                self.phase = Phase::DeleteCaught;
                Event::Caught { key: self.spots.jerry.key }
            }
            Phase::DeleteCaught => {
                boards.jerry.remove_caught(self.spots.jerry.key, self.rules.heir);
                self.end(Ending::Caught)
            }
            Phase::Transfer => self.transfer(boards),
            Phase::Over => self.end(self.ending),
        }
    }

    /// Plays to the end, skipping repeated rounds. `watch` sees each event, and may stop the game.
    #[inline(always)]
    pub fn finish<B: Board, E>(
        mut self,
        boards: &mut Both<B>,
        mut watch: impl FnMut(Event, &mut Both<B>) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        macro_rules! step {
            () => {{
                let event = self.step(boards);
                watch(event, boards)?;
                if let Event::Ended(outcome) = event {
                    return Ok(outcome);
                }
            }};
        }
        // This is `loop { step!() }`, laid out in the usual order of the phases. Where the compiler
        // knows the phase it drops the dispatch, which would be a third of a small game's time.
        loop {
            if self.phase == Phase::StartRound {
                step!();
            }
            while self.phase == Phase::StartPair {
                step!();
                if self.phase == Phase::TomsTurn {
                    step!();
                }
            }
            if self.phase == Phase::Transfer {
                step!();
                if self.repeating {
                    self.skip_rounds(self.repeats_ahead(u64::MAX));
                }
            } else {
                cold_path();
                step!();
            }
        }
    }

    /// How many whole rounds from here repeat the latest one, end nothing, and take at most `moves`.
    #[inline]
    pub fn repeats_ahead(&self, moves: u64) -> u64 {
        if !(self.repeating && self.is_between_rounds()) {
            return 0;
        }
        let (rules, now, before) = (self.rules, self.tally, self.before_round);
        let moves_left = rules.max_moves.map_or(moves, |max| moves.min(max - now.moves));
        let limits = [
            Some(rules.max_rounds - now.rounds - 1),
            moves_left.checked_div(now.moves - before.moves),
            rules.max_pairs.and_then(|max| (max - now.pairs).checked_div(now.pairs - before.pairs)),
            rules.max_transfers.map(|max| max - now.transfers),
        ];
        limits.into_iter().flatten().min().unwrap_or(0)
    }

    /// Counts rounds without playing them: at most as many as `repeats_ahead` gives.
    #[inline]
    pub fn skip_rounds(&mut self, rounds: u64) {
        let moves = rounds * (self.tally.moves - self.before_round.moves);
        let pairs = rounds * (self.tally.pairs - self.before_round.pairs);
        for tally in [&mut self.tally, &mut self.before_round] {
            tally.rounds += rounds;
            tally.moves += moves;
            tally.pairs += pairs;
            tally.transfers += rounds;
        }
    }

    #[inline(always)]
    fn start_round(&mut self) -> Event {
        self.before_round = self.tally;
        self.tally.rounds += 1;
        self.spots = self.roots;
        self.phase = if self.on_equal_keys() { Phase::AnnounceCapture } else { Phase::StartPair };
        Event::RoundStarted { round: self.tally.rounds, roots: self.positions() }
    }

    #[inline(always)]
    fn start_pair<B: Board>(&mut self, boards: &mut Both<B>) -> Event {
        // One test of all four links, because separate ones would be coin tosses for the processor.
        let [[a, b], [c, d]] =
            Player::BOTH.map(|player| boards[player].children(self.spots[player].node));
        if a.or(b).or(c.or(d)).is_none() {
            self.phase = Phase::Transfer;
            return Event::OnLeaves;
        }
        if is_reached(self.rules.max_pairs, self.tally.pairs) {
            return self.end(Ending::MoveLimit);
        }
        self.tally.pairs += 1;
        self.take_turn(Player::Jerry, &mut boards.jerry)
    }

    #[inline(always)]
    fn take_turn<B: Board>(&mut self, player: Player, board: &mut B) -> Event {
        let (here, other) = (self.spots[player], self.spots[player.other()].key);
        let [left, right] = board.children(here.node);
        let wants_right = match player {
            Player::Jerry => here.key > other,
            Player::Tom => here.key < other,
        };
        // Random trees make each of these choices a coin toss, so they are selections, not branches.
        let (leftmost, rightmost) = (left.or(right), right.or(left));
        let moves = leftmost.is_some();
        if is_reached(self.rules.max_moves, self.tally.moves) && moves {
            return self.end(Ending::MoveLimit);
        }
        let stay = here.node;
        let node =
            select_unpredictable(wants_right, rightmost.unwrap_or(stay), leftmost.unwrap_or(stay));
        let parent = select_unpredictable(moves, Some(here.node), here.parent);
        let (from, to) = (here.key, board.key(node));
        self.spots[player] = Spot { node, parent, key: to };
        self.tally.moves += u64::from(moves);

        let compares = player == Player::Tom || self.rules.capture == Capture::Move;
        self.phase = match player {
            _ if self.on_equal_keys() && compares => {
                cold_path();
                Phase::AnnounceCapture
            }
            Player::Jerry => Phase::TomsTurn,
            Player::Tom => Phase::StartPair,
        };
        if !moves {
            return Event::Waited { player, on: from };
        }
        let reason =
            if left.and(right).is_some() { Reason::Fork { other } } else { Reason::OnlyChild };
        Event::Moved { player, from, to, side: Side::right_if(to > from), reason }
    }

    #[inline(always)]
    fn transfer<B: Board>(&mut self, boards: &mut Both<B>) -> Event {
        if is_reached(self.rules.max_transfers, self.tally.transfers) {
            return self.end(Ending::TransferLimit);
        }
        self.tally.transfers += 1;
        let leaf = self.spots.jerry;
        let transfer = match (boards.tom.insert(leaf.key), self.rules.duplicate) {
            (true, _) => Transfer::Added,
            (false, Duplicate::Drop) => Transfer::Dropped,
            (false, Duplicate::Keep) => Transfer::Kept,
        };
        self.repeating = transfer == Transfer::Kept;
        if !self.repeating {
            boards.jerry.remove_leaf(leaf.node, leaf.parent);
        }
        if boards.jerry.root().is_none() {
            self.end(Ending::JerryEmpty);
        } else if self.tally.rounds == self.rules.max_rounds {
            self.end(Ending::RoundLimit);
        } else {
            self.phase = Phase::StartRound;
        }
        Event::Transferred { key: leaf.key, transfer }
    }

    #[inline(always)]
    fn on_equal_keys(&self) -> bool {
        self.spots.tom.key == self.spots.jerry.key
    }

    #[inline(always)]
    fn end(&mut self, ending: Ending) -> Event {
        (self.phase, self.ending) = (Phase::Over, ending);
        Event::Ended(Outcome { ending, tally: self.tally })
    }
}

/// No count comes near `u64::MAX`, so one comparison serves with a limit and without.
#[inline(always)]
fn is_reached(limit: Option<u64>, count: u64) -> bool {
    count == limit.unwrap_or(u64::MAX)
}
