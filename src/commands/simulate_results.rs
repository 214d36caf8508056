//! The results of `simulate` as sentences, tables, fields and plots.

use std::io::{self, Write};

use serde_json::{Value as Json, json};

use super::results_file::Results;
use crate::error::Result;
use crate::game::Ending;
use crate::lab::Odds;
use crate::locale::{Language, Message, Value, msg};
use crate::output::narration::ending_in_brief;
use crate::output::plot::{Axis, Chart, Curves, HeatMap, Sample, Scale, Series};
use crate::output::{Reply, Table, Writer};
use crate::runtime::{Assignment, Choice, Setting, Settings};
use crate::support::Named;

pub struct Row {
    pub settings: Settings,
    pub odds: Odds,
}

/// A row for each combination of the axes' values. With no axis there is one row.
pub struct Sweep {
    pub axes: Vec<Vec<Assignment>>,
    pub rows: Vec<Row>,
    pub seed: u64,
}

impl Sweep {
    fn varied(&self) -> impl Iterator<Item = &'static Setting> {
        self.axes.iter().map(|axis| axis[0].setting)
    }

    fn choices(&self, row: &Row) -> impl Iterator<Item = Choice> {
        self.varied().map(|setting| setting.in_force(row.settings).choice)
    }

    pub fn say(&self, writer: &mut dyn Writer) -> Result {
        writer.fields(|| self.fields())?;
        writer.say(self.title())?;
        if self.axes.is_empty() {
            self.rows[0].say(writer)
        } else {
            writer.write(Reply::Table(self.table()))
        }
    }

    fn fields(&self) -> Json {
        let row = |row: &Row| -> Json {
            let values =
                self.varied().map(|setting| (setting.name, setting.in_force(row.settings).choice));
            let mut fields: Json =
                row.fields(json!({"value": self.choices(row).next().map(Json::from)}));
            fields["settings"] = Json::from_iter(values);
            fields
        };
        let mut fields: Json = match self.varied().next() {
            None => self.rows[0].fields(json!({})),
            Some(first) => {
                json!({"over": first.name, "rows": Json::from_iter(self.rows.iter().map(row))})
            }
        };
        fields["seed"] = self.seed.to_string().into();
        fields
    }

    fn curve(&self, axis: &[Assignment]) -> Chart {
        let numbers: Option<Vec<u64>> = axis.iter().map(|value| value.choice.number()).collect();
        let x =
            |index: usize| numbers.as_ref().map_or(index as f64, |numbers| numbers[index] as f64);
        let sample = |(index, row): (usize, &Row)| Sample {
            x: x(index),
            y: row.odds.win_rate(),
            interval: Some(row.odds.interval()),
        };
        let samples: Vec<Sample> = self.rows.iter().enumerate().map(sample).collect();
        let (label, names) = names(axis);
        Chart {
            title: None,
            x: Axis {
                label,
                scale: if numbers.is_some() { Scale::Amounts } else { Scale::Names(names) },
            },
            y: Axis { label: msg!("axis-wins").into(), scale: Scale::Percent },
            series: vec![Series { name: msg!("head-wins").into(), samples, theory: None }],
        }
    }
}

fn names(axis: &[Assignment]) -> (Value, Vec<Value>) {
    (Value::Word(axis[0].setting.name), axis.iter().map(|value| value.choice.into()).collect())
}

impl Results for Sweep {
    /// The size of the run, with the settings that it depends on apart from those that vary.
    fn title(&self) -> Value {
        let is_fixed =
            |one: &Assignment| self.varied().all(|setting| setting.name != one.setting.name);
        let settings: Value = Value::joined(self.rows[0].settings.notable().filter(is_fixed), ", ");
        let (games, seed): (u64, Value) = (self.rows[0].odds.games(), Value::plain(self.seed));
        match self.axes.is_empty() {
            true => msg!("simulated", games = games, settings = settings, seed = seed).into(),
            false => msg!("simulated-each", games = games, settings = settings, seed = seed).into(),
        }
    }

    fn table(&self) -> Table {
        let figures: [Message; 4] =
            [msg!("head-rounds"), msg!("head-moves"), msg!("head-interval"), msg!("head-wins")];
        let head: Vec<Value> = self
            .varied()
            .map(|setting| Value::Word(setting.name))
            .chain(figures.map(Value::from))
            .collect();
        let row = |row @ Row { odds, .. }: &Row| -> Vec<Value> {
            let means = [odds.mean_rounds(), odds.mean_moves()].map(|mean| Value::Decimal(mean, 2));
            self.choices(row)
                .map(Value::from)
                .chain(means)
                .chain([interval(odds).into(), Value::percent(odds.win_rate())])
                .collect()
        };
        let bars: Vec<f64> = self.rows.iter().map(|row| row.odds.win_rate()).collect();
        let table: Table =
            Table::new(&">".repeat(head.len()), head, self.rows.iter().map(row).collect());
        Table { bars, naming_columns: self.axes.len(), ..table }
    }

    fn csv(&self) -> Vec<Vec<String>> {
        let figures =
            "games tom_wins win_rate interval_low interval_high mean_rounds mean_moves".split(' ');
        let head = self
            .varied()
            .map(|setting| setting.name)
            .chain(figures)
            .chain(Ending::all().map(Ending::name));
        let row = |row @ Row { odds, .. }: &Row| -> Vec<String> {
            let (low, high): (f64, f64) = odds.interval();
            let mut cells: Vec<String> =
                self.choices(row).map(|choice| choice.to_string()).collect();
            cells.extend([odds.games(), odds.tom_wins()].map(|count| count.to_string()));
            cells.extend(
                [odds.win_rate(), low, high, odds.mean_rounds(), odds.mean_moves()]
                    .map(|figure| figure.to_string()),
            );
            cells.extend(Ending::all().map(|ending| odds.ended_by(ending).to_string()));
            cells
        };
        std::iter::once(head.map(str::to_owned).collect())
            .chain(self.rows.iter().map(row))
            .collect()
    }

    fn plot(&self, out: &mut dyn Write, language: Language) -> io::Result<()> {
        let (title, subtitle): (Message, Value) = (msg!("plot-wins"), self.title());
        match &self.axes[..] {
            [] => Curves {
                title: msg!("plot-captures"),
                subtitle,
                charts: vec![self.rows[0].capture_chart()],
            }
            .write(out, language),
            [axis] => {
                Curves { title, subtitle, charts: vec![self.curve(axis)] }.write(out, language)
            }
            [x, y, ..] => {
                let shares: Vec<f64> = self.rows.iter().map(|row| row.odds.win_rate()).collect();
                HeatMap {
                    title,
                    subtitle,
                    x: names(x),
                    y: names(y),
                    legend: msg!("axis-wins"),
                    shares,
                }
                .write(out, language)
            }
        }
    }
}

fn interval(odds: &Odds) -> Message {
    let (low, high): (f64, f64) = odds.interval();
    msg!("from-to", low = Value::percent(low), high = Value::percent(high))
}

impl Row {
    fn say(&self, writer: &mut dyn Writer) -> Result {
        let odds: &Odds = &self.odds;
        writer.say(msg!(
            "win-rate",
            rate = Value::percent(odds.win_rate()),
            interval = interval(odds)
        ))?;
        writer.say(msg!(
            "game-means",
            rounds = Value::Decimal(odds.mean_rounds(), 2),
            moves = Value::Decimal(odds.mean_moves(), 2)
        ))?;
        let table = |alignment: &str, first: Message, counts: Vec<(Value, u64)>| {
            let rows = counts
                .into_iter()
                .map(|(name, count)| vec![name, count.into(), Value::percent(odds.share(count))]);
            Table::new(
                alignment,
                [first, msg!("head-games"), msg!("head-share")].map(Value::from).into(),
                rows.collect(),
            )
        };
        let endings = Ending::all()
            .map(|ending| (Value::from(ending_in_brief(ending)), odds.ended_by(ending)));
        writer.say("")?;
        writer.write(Reply::Table(table(
            "<>>",
            msg!("head-ending"),
            endings.filter(|row| row.1 > 0).collect(),
        )))?;
        let captures: Vec<(Value, u64)> = self.captures();
        let Some(most) = captures.iter().map(|bar| bar.1).max() else { return Ok(()) };
        let bars: Vec<f64> = captures.iter().map(|bar| bar.1 as f64 / most as f64).collect();
        writer.say("")?;
        writer.write(Reply::Table(Table { bars, ..table(">>>", msg!("head-caught-in"), captures) }))
    }

    fn captures(&self) -> Vec<(Value, u64)> {
        let name = |(first, last): (u64, u64)| {
            Value::from(if first == last { first.to_string() } else { format!("{first}..{last}") })
        };
        self.odds
            .captures(self.settings.rules.max_rounds)
            .map(|(rounds, games)| (name(rounds.into_inner()), games))
            .collect()
    }

    fn capture_chart(&self) -> Chart {
        let (mut names, counts): (Vec<Value>, Vec<u64>) = self.captures().into_iter().unzip();
        names.extend(names.is_empty().then(|| Value::plain(1)));
        let sample = |(index, &count): (usize, &u64)| Sample {
            x: index as f64,
            y: self.odds.share(count),
            interval: None,
        };
        Chart {
            title: None,
            x: Axis { label: msg!("head-caught-in").into(), scale: Scale::Names(names) },
            y: Axis { label: msg!("axis-share").into(), scale: Scale::Percent },
            series: vec![Series {
                name: msg!("head-wins").into(),
                samples: counts.iter().enumerate().map(sample).collect(),
                theory: None,
            }],
        }
    }

    /// Adds the figures to an object.
    fn fields(&self, mut fields: Json) -> Json {
        let odds: &Odds = &self.odds;
        let captures = odds.captures(self.settings.rules.max_rounds).map(|(rounds, games)| {
            json!({"first_round": rounds.start(), "last_round": rounds.end(), "games": games})
        });
        (fields["games"], fields["tom_wins"]) = (odds.games().into(), odds.tom_wins().into());
        (fields["mean_rounds"], fields["mean_moves"]) =
            (odds.mean_rounds().into(), odds.mean_moves().into());
        (fields["win_rate"], fields["interval"]) = (odds.win_rate().into(), json!(odds.interval()));
        fields["endings"] =
            Json::from_iter(Ending::all().map(|ending| (ending.name(), odds.ended_by(ending))));
        fields["captures"] = Json::from_iter(captures);
        fields
    }
}
