//! `simulate`.

use super::conditions::too_many_values;
use super::results_file::ResultsFile;
use super::set::word_for;
use super::simulate_results::{Row, Sweep};
use crate::error::{Error, Result};
use crate::lab::{Simulation, SimulationError, TreeSize};
use crate::locale::{Value, msg};
use crate::runtime::{
    Assignment, Choice, Command, Context, Group, Meter, SETTINGS, Setting, Settings,
};
use crate::support::Span;
use crate::syntax::{Arguments, MAX_VALUES};

const MAX_GAMES: u64 = 1_000_000_000_000;
const MAX_COMBINATIONS: usize = 10_000;

pub struct Simulate {
    games: u64,
    /// The values after each `over`.
    axes: Vec<Vec<Assignment>>,
    file: Option<ResultsFile>,
}

impl Command for Simulate {
    const NAME: &str = "simulate";
    const GROUP: Group = Group::Experiments;

    fn parse(arguments: &mut Arguments) -> Result<Simulate> {
        let (games, mut axes) =
            (arguments.number(msg!("the-games"), 1..=MAX_GAMES)?, Vec::<Vec<Assignment>>::new());
        while axes.len() < 2 && arguments.keyword("over") {
            let name: Span = arguments.next_word();
            let index: Option<usize> =
                arguments.one_of(SETTINGS.iter().map(|setting| setting.name));
            let setting: &Setting = &SETTINGS[index.ok_or_else(|| arguments.unexpected())?];
            if axes.iter().flatten().any(|known| known.setting.name == setting.name) {
                return Err(
                    Error::syntax(msg!("over-twice", name = Value::Word(setting.name))).at(name)
                );
            }
            arguments.mark('=');
            axes.push(values(setting, arguments)?);
            if axes.iter().map(Vec::len).product::<usize>() > MAX_COMBINATIONS {
                return Err(Error::syntax(msg!("grid-too-large", limit = MAX_COMBINATIONS))
                    .help(msg!("too-many-values-help"))
                    .at(name));
            }
        }
        Ok(Simulate { games, axes, file: ResultsFile::parse(arguments)? })
    }

    fn run(self, context: &mut Context) -> Result {
        let (settings, seed): (Settings, u64) = (context.state.settings, context.state.stream.seed);
        let mut grid: Vec<Settings> = vec![settings];
        for axis in &self.axes {
            grid = grid.iter().flat_map(|row| axis.iter().map(|&value| row.with(value))).collect();
        }
        // Every row is checked before any is played.
        let sizes: Vec<TreeSize> = grid.iter().map(Settings::tree_size).collect::<Result<_>>()?;
        self.file.iter().try_for_each(|file| file.check(context))?;
        // A browser has no threads to give, and rayon then uses the one that there is.
        let threads =
            || rayon::ThreadPoolBuilder::new().num_threads(context.control.threads).build();
        let pool =
            cfg!(not(target_family = "wasm")).then(threads).transpose().map_err(|error| {
                Error::new(msg!("no-threads", why = error.to_string()))
                    .help(msg!("no-threads-help"))
            })?;
        let meter: Meter = context.host.meter(self.games * grid.len() as u64);
        let (games, key_limit, interrupt, progress) =
            (self.games, context.control.key_limit, context.interrupt, &*meter);
        let play = |(settings, size): (Settings, TreeSize)| -> Result<Row> {
            let simulation = Simulation {
                games,
                size,
                rules: settings.rules,
                seed,
                key_limit,
                interrupt,
                progress,
            };
            match pool
                .as_ref()
                .map_or_else(|| simulation.run(), |pool| pool.install(|| simulation.run()))
            {
                Ok(odds) => Ok(Row { settings, odds }),
                Err(SimulationError::Halted(halt)) => Err(halt.into()),
                Err(SimulationError::GameTooLong) => {
                    Err(Error::new(msg!("simulated-too-long", limit = key_limit))
                        .help(msg!("simulated-too-long-help")))
                }
            }
        };
        let rows: Vec<Row> = grid.into_iter().zip(sizes).map(play).collect::<Result<_>>()?;
        drop(meter);
        let sweep: Sweep = Sweep { axes: self.axes, rows, seed };
        sweep.say(context.writer())?;
        self.file.map_or(Ok(()), |file| file.write(context, &sweep))
    }
}

fn values(setting: &'static Setting, arguments: &mut Arguments) -> Result<Vec<Assignment>> {
    let mut values: Vec<Assignment> = Vec::new();
    arguments.list(|arguments| {
        let start: Span = arguments.next_word();
        match (word_for(setting, arguments), setting.numbers.clone()) {
            (Some(value), _) => values.push(value),
            (None, Some(allowed)) if arguments.has_number() => {
                let numbers: Vec<u64> = arguments.amounts(Value::Word(setting.name), allowed)?;
                values.extend(
                    numbers
                        .into_iter()
                        .map(|number| Assignment { setting, choice: Choice::Number(number) }),
                );
            }
            _ => return Ok(false),
        }
        if values.len() as u64 > MAX_VALUES { Err(too_many_values().at(start)) } else { Ok(true) }
    })?;
    if values.is_empty() { Err(arguments.unexpected()) } else { Ok(values) }
}
