//! The measured cost of a program's functions, as a table and as data.

use serde_json::{Value as Json, json};

use crate::check::measure::{Classes, Growth, Measured, Row};
use crate::locale::{Language, Message, Value, msg};
use crate::output::{Style, aligned_within, escaped_name, wrapped};
use crate::support::Named;

pub fn sections(Measured { rows, remarks }: &Measured, style: Style, width: usize) -> Vec<String> {
    let say = |message: Message| wrapped(&style.plain(message), width);
    let Some(first) = rows.first() else { return Vec::new() };
    if let Some(why) =
        first.why_not.clone().filter(|_| rows.iter().all(|row| row.why_not == first.why_not))
    {
        return vec![say(msg!("functions-unmeasured", why = why))];
    }
    let typeset =
        |text: &'static str| style.plain(Value::formula(if text == "n^2" { "n²" } else { text }));
    let class = |growth: Option<Growth>| typeset(growth.map_or("-", Growth::name));
    let bound = |classes: Classes| typeset(classes.bound().unwrap_or("-"));
    let has_one_file: bool = rows.iter().all(|row| row.file == first.file);
    let line = |row: &Row| -> Vec<String> {
        let place =
            if has_one_file { row.line.to_string() } else { format!("{}:{}", row.file, row.line) };
        let [balanced, chain] = row.time.0.map(class);
        vec![
            escaped_name(&row.name),
            escaped_name(&place),
            balanced,
            chain,
            bound(row.time),
            bound(row.stack),
        ]
    };
    let heads =
        [msg!("head-function"), msg!("head-line"), msg!("head-balanced"), msg!("head-chain")];
    let heads = heads.into_iter().chain([msg!("head-time"), msg!("head-stack")]);
    let mut table: Vec<Vec<String>> = vec![heads.map(|head| style.plain(head)).collect()];
    table.extend(rows.iter().filter(|row| row.time.0 != [None; 2]).map(line));
    let table: String = textwrap::indent(&aligned_within("<><<<<", &table, width), "  ");

    let mut reasons: Vec<(Message, Vec<String>)> = Vec::new();
    for (row, why) in rows.iter().filter_map(|row| Some((row, row.why_not.clone()?))) {
        let name: String = format!("{} ({})", escaped_name(&row.name), line(row)[1]);
        match reasons.iter_mut().find(|reason| reason.0 == why) {
            Some(reason) => reason.1.push(name),
            None => reasons.push((why, vec![name])),
        }
    }
    let reasons = reasons
        .into_iter()
        .map(|(why, names)| say(msg!("not-measured", names = names.join(", "), why = why)));
    let sizes = rows.iter().map(|row| &row.counts).find(|counts| !counts.is_empty());
    let [least, most] = sizes.map_or([0; 2], |counts| [counts[0].0, counts[counts.len() - 1].0]);
    let notes = reasons.chain([say(msg!("functions-method", least = least, most = most))]);
    let parts = [
        format!("{}\n{}", say(msg!("title-functions")), table.trim_end()),
        Vec::from_iter(notes).join("\n"),
    ];
    parts.into_iter().chain(remarks.iter().cloned().map(say)).collect()
}

pub fn json(measured: &Measured, language: Language) -> Json {
    let function = |row: &Row| {
        let counts = row.counts.iter().map(
            |(size, [balanced, chain])| json!({"size": size, "balanced": balanced, "chain": chain}),
        );
        let [balanced, chain] = row.time.0.map(|growth| growth.map(Growth::name));
        let stack = row.stack.0.map(|growth| growth.map(Growth::name));
        json!({
            "name": row.name, "file": row.file, "line": row.line, "counts": Json::from_iter(counts),
            "balanced": balanced, "chain": chain, "bound": row.time.bound(),
            "stack": {"balanced": stack[0], "chain": stack[1], "bound": row.stack.bound()},
            "note": row.why_not.clone().map(|why| language.text(why)),
        })
    };
    Json::from_iter(measured.rows.iter().map(function))
}
