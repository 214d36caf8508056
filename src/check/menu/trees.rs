//! Judging the trees that a game leaves, apart from where the program stops and what it counts.

use super::driver::Played;
use crate::check::case::Case;
use crate::check::reading::Reading;
use crate::game::{Both, Capture, Duplicate, Event, Game, Player, Rules, Tally, Tie, Transfer};
use crate::locale::{Message, msg};
use crate::tree::{Key, Order, Tree};

/// The trees at a point where a game may stop: at its start, or after a transfer or a capture.
#[derive(Clone, Debug)]
pub struct Stage {
    pub trees: Both<Vec<Key>>,
    pub tally: Tally,
    /// The moves and pairs of the round that led here.
    pub last_round: (u64, u64),
    pub is_capture: bool,
}

/// All the stages of a game that has no limit.
pub struct Course {
    pub stages: Vec<Stage>,
}

/// The readings of how the players move, the default first. Only these can change the stages.
pub fn ways() -> Vec<Rules> {
    let captures = [
        (Capture::Move, Tie::Left),
        (Capture::Pair, Tie::Left),
        (Capture::Pair, Tie::Right),
        (Capture::Pair, Tie::Stay),
    ];
    let with = |duplicate: Duplicate| {
        captures.map(|(capture, tie)| Rules { capture, tie, duplicate, ..Rules::default() })
    };
    [with(Duplicate::Drop), with(Duplicate::Keep)].concat()
}

impl Course {
    pub fn under_each_way(case: &Case) -> Vec<Course> {
        ways().into_iter().map(|way| Course::new(case, way)).collect()
    }

    pub fn new(case: &Case, way: Rules) -> Course {
        let mut trees: Both<Tree> = case.trees();
        let keys =
            |trees: &Both<Tree>| Both::from_fn(|player| trees[player].keys(Order::In).collect());
        let start = Stage {
            trees: keys(&trees),
            tally: Tally::default(),
            last_round: (0, 0),
            is_capture: false,
        };
        let mut stages: Vec<Stage> = vec![start];
        let Ok(mut game) = Game::new(Rules { max_rounds: u64::MAX, ..way }, &trees) else {
            return Course { stages };
        };
        while game.outcome().is_none() {
            let event: Event = game.step(&mut trees);
            let is_capture: bool = matches!(event, Event::Ended(_));
            if is_capture || matches!(event, Event::Transferred { .. }) {
                let (tally, before) = (game.tally(), stages[stages.len() - 1].tally);
                let last_round: (u64, u64) =
                    (tally.moves - before.moves, tally.pairs - before.pairs);
                stages.push(Stage { trees: keys(&trees), tally, last_round, is_capture });
            }
            // Every later round would be the same.
            if matches!(event, Event::Transferred { transfer: Transfer::Kept, .. }) {
                break;
            }
        }
        Course { stages }
    }

    /// The stage that the program's trees are at.
    pub fn reached(&self, played: &Played) -> Option<usize> {
        self.stages.iter().position(|stage| played.shows(&stage.trees))
    }
}

/// How the games stand under one way of moving.
pub struct Progress {
    pub way: Rules,
    /// For each game, the stage that it reached, if any.
    pub stages: Vec<Option<Stage>>,
    /// What is wrong with each game, if anything.
    pub faults: Vec<Option<Message>>,
}

impl Progress {
    pub fn new(games: &[Played], way: Rules) -> Progress {
        let courses: Vec<Course> =
            games.iter().map(|played| Course::new(&played.case, way)).collect();
        let reached: Vec<Option<usize>> =
            courses.iter().zip(games).map(|(course, played)| course.reached(played)).collect();
        let stages: Vec<Option<Stage>> = courses
            .iter()
            .zip(&reached)
            .map(|(course, index)| index.map(|i| course.stages[i].clone()))
            .collect();
        let fault = |index: usize| -> Option<Message> {
            let (played, Some(stage)) = (&games[index], &stages[index]) else {
                return Some(impossible(&games[index]));
            };
            let next: Option<&Stage> =
                reached[index].and_then(|at| courses[index].stages.get(at + 1));
            // No limit can explain a stop short of what the same program is seen to go beyond.
            let is_within_reach = |next: &Stage| {
                let peers = stages
                    .iter()
                    .zip(games)
                    .filter(|(_, other)| other.asked_num == played.asked_num);
                next.tally.moves == 0
                    || peers
                        .filter_map(|peer| peer.0.as_ref())
                        .any(|further| is_beyond(further, next))
            };
            // With one list missing, Jerry's tree may be empty, and the one seen be from before the game.
            let if_both_seen =
                |why: Message| if played.after.len() % 2 == 0 { why } else { impossible(played) };
            match (played.winner, next.filter(|next| next.is_capture)) {
                (Some(Player::Tom), Some(_)) => Some(if_both_seen(msg!("caught-key-kept"))),
                (_, Some(capture)) if is_within_reach(capture) => {
                    Some(if_both_seen(msg!("capture-missed")))
                }
                // The exercise does not say who wins when Jerry's tree is empty.
                (Some(Player::Tom), None) if !stage.is_capture && !stage.trees.jerry.is_empty() => {
                    Some(msg!("tom-wins-uncaught"))
                }
                // After a transfer, "Jerry has escaped" may be about that round alone.
                (Some(Player::Jerry), _) if stage.is_capture && stage.tally.transfers == 0 => {
                    Some(msg!("jerry-wins-caught"))
                }
                _ => None,
            }
        };
        Progress { way, faults: (0..games.len()).map(fault).collect(), stages }
    }

    pub fn fault_count(&self) -> usize {
        self.faults.iter().flatten().count()
    }

    /// The reading under which to show a game of this way.
    pub fn reading(&self) -> Reading {
        Reading { points: self.way, ..Reading::default() }
    }
}

fn impossible(played: &Played) -> Message {
    let mut neighbours = played.after.iter().flat_map(|keys| keys.windows(2));
    match neighbours.find(|pair| pair[0] == pair[1]) {
        Some(_) => msg!("trees-repeat-a-key"),
        None if played.case.keys.tom[0] == played.case.keys.jerry[0] => {
            msg!("trees-after-equal-roots")
        }
        None => msg!("trees-impossible"),
    }
}

fn is_beyond(further: &Stage, stage: &Stage) -> bool {
    further.tally.rounds >= stage.tally.rounds
        && further.tally.transfers >= stage.tally.transfers
        && further.tally.pairs > stage.tally.pairs
        && further.tally.moves > stage.tally.moves + 1
        && further.last_round.0 > stage.last_round.0 + 1
        && further.last_round.1 > stage.last_round.1
}
