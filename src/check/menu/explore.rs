//! Searching a menu, most promising choices first.

use super::dialogue::{Dialogue, Inputs, Step};
use super::options::MenuOption;
use super::transcript::{Choice, End, Menu, Transcript};
use super::words::{Intent, Words};
use crate::support::HaltError;

/// The search of one program ends after this much effort, in all.
const MOST_EFFORT: usize = 2_500;
const MOST_DEPTH: usize = 4;
/// What to try at a menu whose options could not be read.
const BLIND_KEYS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "0"];

/// Some choices, and the run in which they followed the search's starting point.
#[derive(Clone)]
pub struct Path {
    pub steps: Vec<Step>,
    pub transcript: Transcript,
}

impl Path {
    pub fn labels(&self) -> impl Iterator<Item = &Words> {
        labels(&self.steps)
    }

    pub fn says(&self, intent: Intent) -> bool {
        says(&self.steps, intent)
    }
}

fn labels(steps: &[Step]) -> impl Iterator<Item = &Words> {
    steps.iter().filter_map(|step| match step {
        Step::Choose(choice) => Some(&choice.option.label),
        _ => None,
    })
}

pub fn says(steps: &[Step], intent: Intent) -> bool {
    labels(steps).any(|label| intent.is_in(label))
}

pub fn same_keys(one: &[Step], other: &[Step]) -> bool {
    let key = |step: &Step| {
        if let Step::Choose(choice) = step { choice.option.key.clone() } else { String::new() }
    };
    one.iter().map(key).eq(other.iter().map(key))
}

pub struct Explorer {
    start: Vec<Step>,
    intent: Intent,
    inputs: Inputs,
    /// Keys typed and numbers drawn at the starting point.
    spent: (usize, u64),
    untried: Vec<(u32, Vec<Step>)>,
    seen: Vec<Menu>,
}

impl Explorer {
    /// `reached` is the run of `start`.
    pub fn new(start: &[Step], reached: &Transcript, intent: Intent, inputs: &Inputs) -> Explorer {
        let mut explorer = Explorer {
            start: start.to_vec(),
            intent,
            inputs: inputs.clone(),
            spent: (reached.typed_keys().len(), reached.draws()),
            untried: Vec::new(),
            seen: Vec::new(),
        };
        explorer.branch(0, &[], reached);
        explorer
    }

    /// Whether a path typed keys or drew numbers, and so may have changed a tree.
    pub fn fills(&self, path: &Path) -> bool {
        (path.transcript.typed_keys().len(), path.transcript.draws()) != self.spent
    }

    /// Tries the cheapest path that is left. One that opens a new menu is continued later.
    pub fn next(&mut self, dialogue: &mut Dialogue) -> Result<Option<Path>, HaltError> {
        let cheapest = (0..self.untried.len()).min_by_key(|&index| self.untried[index].0);
        let Some(index) = cheapest.filter(|_| dialogue.effort < MOST_EFFORT) else {
            return Ok(None);
        };
        let (cost, steps) = self.untried.remove(index);
        let plan: Vec<Step> = [&self.start[..], &steps].concat();
        let mut transcript: Transcript = dialogue.run(&plan, &self.inputs)?;
        // The choice that was looked for may only be slow.
        if cost <= 1
            && matches!(transcript.fault(), Some(crate::check::run::RunError::Hung(_)))
            && dialogue.may_be_slow()
        {
            transcript = dialogue.confirm(&plan, &self.inputs)?;
        }
        let path: Path = Path { steps, transcript };
        if !self.fills(&path) && path.steps.len() < MOST_DEPTH {
            self.branch(cost, &path.steps, &path.transcript);
        }
        Ok(Some(path))
    }

    fn branch(&mut self, cost: u32, steps: &[Step], reached: &Transcript) {
        let End::Waiting(menu) = &reached.end else { return };
        // Tom's and Jerry's choices may open the same sub-menu, so only a way back is cut off.
        let passed = |step: &Step| matches!(step, Step::Choose(choice) if choice.menu.is(menu));
        let visits: usize = self.seen.iter().filter(|seen| seen.is(menu)).count();
        if steps.iter().any(passed) || visits >= 4 {
            return;
        }
        self.seen.push(menu.clone());
        let blind = BLIND_KEYS.map(|key| MenuOption {
            key: key.into(),
            label: Words::default(),
            line_end: 0,
        });
        for option in if menu.options.is_empty() { &blind[..] } else { &menu.options } {
            let step: Step = Step::Choose(Choice { menu: menu.clone(), option: option.clone() });
            self.untried.push((cost + self.intent.cost(&option.label), [steps, &[step]].concat()));
        }
    }
}
