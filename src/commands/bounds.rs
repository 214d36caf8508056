//! The best, average and worst case of each operation, which `complexity` gives before its counts.

use serde_json::{Value as Json, json};

use crate::error::Result;
use crate::lab::complexity::Operation;
use crate::locale::{Value, msg};
use crate::output::{Reply, Table};
use crate::runtime::Context;
use crate::support::Named;

const COLUMNS: [&str; 5] = ["best", "average", "worst", "by_height", "space"];
const ONE_PATH: [&str; 5] = ["Θ(1)", "Θ(log n)", "Θ(n)", "O(h)", "O(1)"];

/// Each row's name for programs, its name for people, and its bounds.
fn rows(operation: Operation) -> Vec<(&'static str, Value, [&'static str; 5])> {
    let named = |bounds| vec![(operation.name(), Value::Word(operation.name()), bounds)];
    match operation {
        Operation::Fill => named(["Θ(n log n)", "Θ(n log n)", "Θ(n²)", "O(n·h)", "O(1)"]),
        Operation::Search | Operation::Insert | Operation::Delete => named(ONE_PATH),
        Operation::Print => named(["Θ(n)", "Θ(n)", "Θ(n)", "Θ(n)", "O(h)"]),
        Operation::Play => vec![
            ("round", msg!("a-round").into(), ["Θ(1)", "O(log n)", "Θ(n)", "O(h)", "O(1)"]),
            ("game", msg!("a-game").into(), ["Θ(1)", "O(r log n)", "Θ(r·n)", "O(r·h)", "O(1)"]),
        ],
    }
}

pub fn write(operations: &[Operation], context: &mut Context) -> Result {
    let all = || operations.iter().copied().flat_map(rows);
    let object = |(name, _, bounds): (&str, Value, [&str; 5])| {
        Json::from_iter([("operation", name)].into_iter().chain(COLUMNS.into_iter().zip(bounds)))
    };
    context.writer().fields(|| json!({"cases": Json::from_iter(all().map(object))}))?;
    let heads = [
        msg!("head-best"),
        msg!("head-average"),
        msg!("head-worst"),
        msg!("head-by-height"),
        msg!("head-space"),
    ];
    let head: Vec<Value> = ["".into()].into_iter().chain(heads.map(Value::from)).collect();
    let cells = all()
        .map(|(_, name, bounds)| [name].into_iter().chain(bounds.map(Value::formula)).collect());
    let table = Table { naming_columns: 1, ..Table::new("<<<<<<", head, cells.collect()) };
    context.writer().write(Reply::Table(table))?;
    context.say("")?;
    let game = operations.contains(&Operation::Play).then(|| msg!("complexity-game"));
    let notes = [msg!("complexity-cases")].into_iter().chain(game);
    context.writer().write(Reply::Paragraph(Value::joined(notes, " ")))?;
    context.say("")
}
