//! `complexity`.

use std::io::{self, Write};

use serde_json::{Value as Json, json};

use super::bounds;
use super::conditions::too_many_values;
use super::results_file::{Results, ResultsFile};
use crate::error::Result;
use crate::lab::complexity::{Operation, Row, measure};
use crate::locale::{Language, Message, Value, msg};
use crate::output::plot::{Axis, Chart, Curves, Sample, Scale, Series};
use crate::output::{Reply, Table};
use crate::runtime::{Command, Context, Group};
use crate::support::{Named, Span};
use crate::syntax::{Arguments, MAX_VALUES};

const USUAL_SIZES: [u64; 4] = [10, 100, 1_000, 10_000];
const MAX_SIZE: u64 = 1_000_000_000;

pub struct Complexity {
    operations: Vec<Operation>,
    sizes: Vec<u64>,
    file: Option<ResultsFile>,
}

impl Command for Complexity {
    const NAME: &str = "complexity";
    const GROUP: Group = Group::Experiments;

    fn parse(arguments: &mut Arguments) -> Result<Complexity> {
        let (mut operations, mut sizes): (Vec<Operation>, Vec<u64>) = (Vec::new(), Vec::new());
        loop {
            if let Some(operation) = arguments.optional() {
                operations.extend((!operations.contains(&operation)).then_some(operation));
            } else if arguments.has_list() {
                arguments.list(|arguments| add_sizes(&mut sizes, arguments))?;
            } else if arguments.mark(',').is_none() {
                break;
            }
        }
        sizes.extend(sizes.is_empty().then_some(USUAL_SIZES).into_iter().flatten());
        operations.extend(operations.is_empty().then(Operation::all).into_iter().flatten());
        Ok(Complexity { operations, sizes, file: ResultsFile::parse(arguments)? })
    }

    fn run(self, context: &mut Context) -> Result {
        self.file.iter().try_for_each(|file| file.check(context))?;
        let costs: Costs = Costs {
            rows: measure(&self.operations, &self.sizes, context.interrupt)?,
            sizes: self.sizes,
        };
        context.writer().fields(|| costs.fields())?;
        bounds::write(&self.operations, context)?;
        context.writer().write(Reply::Table(costs.table()))?;
        context.say("")?;
        context.writer().write(Reply::Paragraph(costs.title()))?;
        self.file.map_or(Ok(()), |file| file.write(context, &costs))
    }
}

fn add_sizes(sizes: &mut Vec<u64>, arguments: &mut Arguments) -> Result<bool> {
    let start: Span = arguments.next_word();
    if !arguments.has_number() {
        return Ok(false);
    }
    sizes.extend(arguments.amounts(msg!("a-size").into(), 2..=MAX_SIZE)?);
    if sizes.len() as u64 > MAX_VALUES { Err(too_many_values().at(start)) } else { Ok(true) }
}

struct Costs {
    sizes: Vec<u64>,
    rows: Vec<Row>,
}

fn formula(row: &Row) -> Value {
    // Programs read `log2` and `^2`, and people read them typeset.
    let with_square = |part: &'static str| Value::joined(part.split("^2"), "²");
    if row.is_sampled() {
        msg!("fitted", factor = Value::Decimal(Row::FITTED_FACTOR, 1)).into()
    } else {
        Value::joined(row.bound(2).0.split("log2").map(with_square), "log₂")
    }
}

impl Costs {
    fn groups(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunk_by(|one, other| one.operation == other.operation)
    }

    fn fields(&self) -> Json {
        let row = |row: &Row| {
            json!({
                "operation": row.operation.name(), "tree": row.build.name(), "counts": row.counts, "bound": row.bound(2).0,
                "bounds": Json::from_iter(self.sizes.iter().map(|&size| row.bound(size).1)), "sampled": row.is_sampled(),
            })
        };
        json!({"sizes": self.sizes, "rows": Json::from_iter(self.rows.iter().map(row))})
    }

    fn chart(&self, rows: &[Row]) -> Chart {
        const POINTS: u32 = 60;
        let (least, most) = self
            .sizes
            .iter()
            .fold((MAX_SIZE, 0), |(least, most), &size| (least.min(size), most.max(size)));
        let along = |step: u32| {
            (least as f64 * (most as f64 / least as f64).powf(f64::from(step) / f64::from(POINTS)))
                .round() as u64
        };
        let series = |row: &Row| {
            let samples = self.sizes.iter().zip(&row.counts).map(|(&size, &y)| Sample {
                x: size as f64,
                y,
                interval: None,
            });
            let theory = (0..=POINTS).map(along).map(|size| (size as f64, row.bound(size).1));
            let build: Value = Value::Word(row.build.name());
            let name: Message = if row.is_sampled() {
                msg!("series-sampled", build = build)
            } else {
                msg!("series-exact", build = build)
            };
            Series {
                name: name.into(),
                samples: samples.collect(),
                theory: Some((formula(row), theory.collect())),
            }
        };
        let operation: Value = Value::Word(rows[0].operation.name());
        Chart {
            title: Some(msg!("operation-title", operation = operation.clone()).into()),
            x: Axis { label: msg!("axis-keys").into(), scale: Scale::Amounts },
            y: Axis { label: msg!("axis-cost", operation = operation).into(), scale: Scale::Costs },
            series: rows.iter().map(series).collect(),
        }
    }
}

impl Results for Costs {
    fn title(&self) -> Value {
        let sampled: Option<Message> =
            self.rows.iter().any(Row::is_sampled).then(|| msg!("complexity-sampled"));
        Value::joined([msg!("complexity-method")].into_iter().chain(sampled), " ")
    }

    fn table(&self) -> Table {
        let sizes = self.sizes.iter().map(|&size| Value::from(msg!("head-size", size = size)));
        let head: Vec<Value> = ["".into(), msg!("head-tree").into()]
            .into_iter()
            .chain(sizes)
            .chain([msg!("head-bound").into()])
            .collect();
        let row = |(index, row): (usize, &Row)| -> Vec<Value> {
            let name: Value =
                if index == 0 { Value::Word(row.operation.name()) } else { "".into() };
            let figure = |&count: &f64| {
                let figure: Value = Value::Decimal(
                    count,
                    usize::from(count < 100.0 || (count < 1e9 && count.fract() != 0.0)),
                );
                if row.is_sampled() { Value::Joined(vec!["~".into(), figure], "") } else { figure }
            };
            [name, Value::Word(row.build.name())]
                .into_iter()
                .chain(row.counts.iter().map(figure))
                .chain([formula(row)])
                .collect()
        };
        let rows: Vec<Vec<Value>> =
            self.groups().flat_map(|group| group.iter().enumerate().map(row)).collect();
        Table {
            naming_columns: 2,
            ..Table::new(&format!("<<{}<", ">".repeat(self.sizes.len())), head, rows)
        }
    }

    fn csv(&self) -> Vec<Vec<String>> {
        let mut lines: Vec<Vec<String>> = vec![
            "operation tree size count bound bound_value sampled"
                .split(' ')
                .map(str::to_owned)
                .collect(),
        ];
        for row in &self.rows {
            for (size, count) in self.sizes.iter().zip(&row.counts) {
                let (formula, bound): (&str, f64) = row.bound(*size);
                let cells: [&dyn ToString; 7] = [
                    &row.operation.name(),
                    &row.build.name(),
                    size,
                    count,
                    &formula,
                    &bound,
                    &row.is_sampled(),
                ];
                lines.push(cells.map(ToString::to_string).into());
            }
        }
        lines
    }

    fn plot(&self, out: &mut dyn Write, language: Language) -> io::Result<()> {
        let charts: Vec<Chart> = self.groups().map(|rows| self.chart(rows)).collect();
        Curves { title: msg!("plot-costs"), subtitle: msg!("plot-costs-legend").into(), charts }
            .write(out, language)
    }
}
