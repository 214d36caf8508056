//! `stats`.

use serde_json::json;

use crate::error::Result;
use crate::game::Who;
use crate::locale::{Value, msg};
use crate::output::narration::indented;
use crate::output::{Reply, Table};
use crate::runtime::{Command, Context, Group};
use crate::support::Named;
use crate::syntax::Arguments;
use crate::tree::Measures;

pub struct Stats(Who);

impl Command for Stats {
    const NAME: &str = "stats";
    const GROUP: Group = Group::Trees;

    fn parse(arguments: &mut Arguments) -> Result<Stats> {
        Ok(Stats(arguments.optional().unwrap_or(Who::All)))
    }

    fn run(self, context: &mut Context) -> Result {
        let names: [Value; 8] = [
            msg!("stats-size").into(),
            msg!("stats-height").into(),
            indented(msg!("stats-least-height")),
            msg!("stats-leaves").into(),
            msg!("stats-least").into(),
            msg!("stats-greatest").into(),
            msg!("stats-mean-depth").into(),
            indented(msg!("stats-random-depth")),
        ];
        let mut table: Table =
            Table::new("<>>", vec!["".into()], names.map(|name| vec![name]).into());
        table.naming_columns = 1;
        for player in self.0.players() {
            let tree: Measures = context.state.trees[player].measure(context.interrupt)?;
            let (mean_depth, random_mean_depth) = (tree.mean_depth(), tree.random_mean_depth());
            let column: [Option<Value>; 8] = [
                Some(tree.size.into()),
                tree.height.map(Value::Count),
                tree.least_height().map(Value::plain),
                Some(tree.leaves.into()),
                tree.least.map(Value::from),
                tree.greatest.map(Value::from),
                mean_depth.map(|depth| Value::Decimal(depth, 2)),
                random_mean_depth.map(|depth| Value::Decimal(depth, 2)),
            ];
            table.head.push(player.into());
            table
                .rows
                .iter_mut()
                .zip(column)
                .for_each(|(row, cell)| row.push(cell.unwrap_or("-".into())));
            context.fields(json!({player.name(): {
                "size": tree.size, "height": tree.height, "leaves": tree.leaves, "path_length": tree.path_length,
                "least": tree.least, "greatest": tree.greatest, "mean_depth": mean_depth,
                "least_height": tree.least_height(), "random_mean_depth": random_mean_depth,
            }}))?;
        }
        context.writer().write(Reply::Table(table))
    }
}
