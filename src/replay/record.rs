//! Playing a game to make a replay of it.

use super::frames::{Frame, Moment, Replay};
use super::map::{Map, Stops};
use crate::game::{Both, Event, Game, Player, RoundEnd, Tally, Transfer};
use crate::support::{HaltError, Interrupt};
use crate::tree::{Detail, Key, NodeId, Tree};

/// The most that is shown whole, and what is shown of a larger tree. A game's paths come on top.
const ALONE: [Detail; 2] =
    [Detail { subtrees: 64, levels: 24 }, Detail { subtrees: 10, levels: 10 }];
const IN_A_GAME: [Detail; 2] =
    [Detail { subtrees: 20, levels: 24 }, Detail { subtrees: 0, levels: 14 }];

#[derive(Clone, Copy)]
pub enum Extent {
    /// Every move to the end of the game, unless there are more than this.
    Game {
        most_moves: usize,
    },
    Round {
        most_moves: usize,
    },
    /// Only how the round ends, or how it stands when the game comes to be this one.
    Summary {
        until: Option<Game>,
    },
}

#[derive(Debug)]
pub enum RecordError {
    Halted(HaltError),
    TooLong,
}

impl From<HaltError> for RecordError {
    fn from(halt: HaltError) -> RecordError {
        RecordError::Halted(halt)
    }
}

/// One frame of the trees as they stand.
pub fn still(trees: &Both<Tree>, interrupt: &Interrupt) -> Result<Replay, HaltError> {
    still_in(ALONE, trees, interrupt)
}

/// The same with nothing folded, however large the trees are.
pub fn still_whole(trees: &Both<Tree>, interrupt: &Interrupt) -> Result<Replay, HaltError> {
    still_in([Detail { subtrees: usize::MAX, levels: usize::MAX }; 2], trees, interrupt)
}

fn still_in(
    detail: [Detail; 2],
    trees: &Both<Tree>,
    interrupt: &Interrupt,
) -> Result<Replay, HaltError> {
    let maps =
        Both::try_from_fn(|player| Map::new(&trees[player], Stops::default(), detail, interrupt))?;
    Ok(Replay { maps, frames: vec![Frame::new(0, Moment::Still, Tally::default())] })
}

/// Plays on from the start of a round.
pub fn record(
    game: &mut Game,
    trees: &mut Both<Tree>,
    extent: Extent,
    interrupt: &Interrupt,
) -> Result<Replay, RecordError> {
    // Tom's tree only grows and Jerry's only shrinks, so these two hold every node that is ever seen.
    let jerry_at_start: Tree = trees.jerry.try_clone()?;
    let mut recorder: Recorder = Recorder {
        frames: Vec::new(),
        positions: game.positions(),
        stops: Both::default(),
        caught: None,
    };
    recorder.play(game, trees, extent, interrupt)?;
    let Recorder { mut frames, mut stops, caught, .. } = recorder;
    let heir: Option<Key> = caught.and_then(|(_, fork)| Some(trees.jerry.key(fork?)));
    stops.jerry.changed.extend(heir);
    if let Some(last) = frames.last_mut() {
        last.heir = caught.map(|caught| caught.0).zip(heir);
    }
    let mut maps: Both<Map> = Both {
        tom: Map::new(&trees.tom, stops.tom, IN_A_GAME, interrupt)?,
        jerry: Map::new(&jerry_at_start, stops.jerry, IN_A_GAME, interrupt)?,
    };
    for (index, frame) in frames.iter().enumerate() {
        let Moment::Event(Event::Transferred { key, transfer }) = frame.moment else { continue };
        if let Some(spot) = maps.tom.spot_of(key).filter(|_| transfer == Transfer::Added) {
            maps.tom.spots[spot].frames.start = index;
        }
        if let Some(spot) = maps.jerry.spot_of(key).filter(|_| transfer != Transfer::Kept) {
            maps.jerry.spots[spot].frames.end = index + 1;
        }
    }
    if let Some((key, _)) = caught {
        maps.jerry.delete(key, heir, frames.len() - 1);
    }
    Ok(Replay { maps, frames })
}

fn choices(event: Event, trees: &Both<Tree>) -> [Option<Key>; 2] {
    let Event::Moved { player, from, .. } = event else { return [None, None] };
    let tree: &Tree = &trees[player];
    let children = tree.find(from).map_or([None, None], |node| tree.children(node));
    children.map(|child| Some(tree.key(child?)))
}

struct Recorder {
    frames: Vec<Frame>,
    positions: Both<Key>,
    stops: Both<Stops>,
    /// The key on which Jerry was caught, and its node if that has two children.
    caught: Option<(Key, Option<NodeId>)>,
}

impl Recorder {
    fn play(
        &mut self,
        game: &mut Game,
        trees: &mut Both<Tree>,
        extent: Extent,
        interrupt: &Interrupt,
    ) -> Result<(), RecordError> {
        let (mut moves, mut is_waiting): (usize, bool) = (0, false);
        loop {
            interrupt.check()?;
            let (round, event): (u64, Event) = (game.round(), game.step(trees));
            self.follow(event, &trees.jerry);
            let is_shown: bool = match (event, extent) {
                (Event::RoundStarted { .. }, _) => true,
                (Event::Moved { .. } | Event::Waited { .. }, Extent::Summary { .. }) => false,
                (
                    Event::Moved { .. },
                    Extent::Game { most_moves } | Extent::Round { most_moves },
                ) => {
                    moves += 1;
                    (moves <= most_moves).then_some(true).ok_or(RecordError::TooLong)?
                }
                // Only a player's first wait in a round is news.
                (Event::Waited { .. }, _) => !std::mem::replace(&mut is_waiting, true),
                _ => RoundEnd::by(event).is_some(),
            };
            if is_shown {
                let choices: [Option<Key>; 2] = choices(event, trees);
                let frame: Frame = Frame::new(round, Moment::Event(event), game.tally());
                self.frames.push(Frame { positions: Some(self.positions), choices, ..frame });
            }
            let last: Moment = match (game.outcome(), extent) {
                (Some(outcome), _) => Moment::AfterGame(outcome),
                (None, Extent::Game { .. }) if game.is_between_rounds() => {
                    is_waiting = false;
                    self.skip_repeats(game);
                    continue;
                }
                (None, _) if game.is_between_rounds() => Moment::AfterRound,
                (None, Extent::Summary { until }) if until == Some(*game) => {
                    self.stop_here();
                    let frame: Frame = Frame::new(round, Moment::UnderWay, game.tally());
                    self.frames.push(Frame { positions: Some(self.positions), ..frame });
                    return Ok(());
                }
                (None, _) => continue,
            };
            self.frames.push(Frame::new(round, last, game.tally()));
            return Ok(());
        }
    }

    fn follow(&mut self, event: Event, jerry: &Tree) {
        match event {
            Event::RoundStarted { roots, .. } => self.positions = roots,
            Event::Moved { player, to, .. } => self.positions[player] = to,
            Event::Caught { key } => {
                self.caught = Some((key, jerry.find(key).filter(|&node| jerry.is_fork(node))))
            }
            Event::Transferred { key, transfer: Transfer::Added } => {
                _ = self.stops.tom.changed.insert(key)
            }
            _ => {}
        }
        if RoundEnd::by(event).is_some() {
            self.stop_here();
        }
    }

    fn stop_here(&mut self) {
        Player::BOTH
            .into_iter()
            .for_each(|player| _ = self.stops[player].reached.insert(self.positions[player]));
    }

    fn skip_repeats(&mut self, game: &mut Game) {
        let (first, rounds): (u64, u64) = (game.round(), game.repeats_ahead(u64::MAX));
        if rounds > 1 {
            game.skip_rounds(rounds);
            let moment: Moment = Moment::Repeats { first, last: game.tally().rounds };
            self.frames.push(Frame::new(first, moment, game.tally()));
        }
    }
}
