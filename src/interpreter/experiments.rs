//! `simulate`, `complexity` and `find`: the commands that hand their work to the lab.

use super::{Call, Fallible, Interpreter};
use crate::game::Player;
use crate::lab::find::{Condition, Found, NotFound, Search};
use crate::lab::{Simulation, Stopped, complexity};
use crate::lang::{Assignment, Who};
use crate::problem::Problem;
use crate::report::{Report, Run};

/// `find` may spend this many times the key limit: enough for five pairs of the largest trees.
const FIND_EFFORT: u64 = 5;

impl Interpreter {
    pub(super) fn simulate(&self, games: u64, over: &[Assignment], call: &mut Call) -> Fallible {
        let (settings, seed) = (self.state.settings, self.state.stream.seed);
        let rows = match over {
            [] => vec![settings],
            _ => over.iter().map(|&value| settings.with(value)).collect(),
        };
        // Every row is checked before any is played.
        let plans =
            rows.iter().map(|row| Ok((row.deal()?, row.rules))).collect::<Fallible<Vec<_>>>()?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build()?;
        let meter = call.frontend.meter(games * plans.len() as u64);
        let (key_limit, interrupt, progress) = (self.key_limit, &self.interrupt, &*meter);
        let mut runs = Vec::new();
        for (deal, rules) in plans {
            let simulation =
                Simulation { games, deal, rules, seed, key_limit, interrupt, progress };
            let odds = pool.install(|| simulation.run()).map_err(|stopped| match stopped {
                Stopped::Halted(halt) => Problem::Halted(halt),
                Stopped::GameTooLong => Problem::GameTooLong(key_limit),
            })?;
            runs.push(Run { deal, rules, odds });
        }
        drop(meter);
        if over.is_empty() {
            return call.report(Report::Simulated { run: &runs[0], seed });
        }
        call.report(Report::Swept { runs: &Vec::from_iter(over.iter().copied().zip(runs)), seed })
    }

    pub(super) fn complexity(&self, call: &mut Call) -> Fallible {
        call.report(Report::Complexity(&complexity::measure(&self.interrupt)?))
    }

    pub(super) fn find(&mut self, conditions: &[Condition], call: &mut Call) -> Fallible {
        let (deal, effort) = (self.deal_for(Who::All)?, FIND_EFFORT * self.key_limit);
        self.transaction(call, false, |state, change, interrupt, call| {
            let (rules, meter) = (state.settings.rules, call.frontend.meter(effort));
            let search = Search { conditions, deal, rules, effort, interrupt, progress: &*meter };
            let result = search.run(&mut state.stream.dice)?;
            drop(meter);
            let Found { trees, outcome, tries } = result.map_err(|NotFound { tries, met }| {
                let met = conditions.iter().copied().zip(met).collect();
                Problem::NotFound { tries, tot: deal.count(), range: deal.range(), met }
            })?;
            state.replace_tree(change, Player::Tom, trees.tom);
            state.replace_tree(change, Player::Jerry, trees.jerry);
            call.report(Report::Found {
                trees: &state.trees,
                outcome,
                tries,
                seed: state.stream.seed,
            })
        })
    }
}
