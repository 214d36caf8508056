//! Figures in columns: settings, statistics, odds and costs.

use unicode_width::UnicodeWidthStr;

use super::Style;
use crate::game::{Both, Ending, Player};
use crate::lab::complexity::{Row, SIZES};
use crate::lang::{Assignment, Named, Setting};
use crate::report::Run;
use crate::tree::Measures;
use crate::wording::{Counted, Grouped};

const BAR: usize = 30;

/// Lines of aligned cells. `alignment` has `<` or `>` for each column.
pub fn table(alignment: &str, rows: &[Vec<String>]) -> String {
    let column_width = |column: usize| {
        rows.iter().filter_map(|row| Some(row.get(column)?.width())).max().unwrap_or(0)
    };
    let columns: Vec<(char, usize)> = alignment.chars().zip((0..).map(column_width)).collect();
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(&columns).map(|(cell, &(align, width))| {
            let padding = " ".repeat(width - cell.width());
            if align == '>' { padding + cell } else { format!("{cell}{padding}") }
        });
        Vec::from_iter(cells).join("  ").trim_end().to_owned()
    });
    Vec::from_iter(lines).join("\n")
}

/// A table's row, from anything that can be displayed.
macro_rules! row {
    ($($cell:expr),*) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;

pub fn settings(all: &[Assignment]) -> String {
    let row = |value: &Assignment| {
        row![value.setting().name(), value.value_text(), value.setting().summary()]
    };
    table("<<<", &Vec::from_iter(all.iter().map(row)))
}

pub fn stats(measures: &Both<Option<Measures>>) -> String {
    fn or_dash(value: Option<impl ToString>) -> String {
        value.map_or("-".into(), |value| value.to_string())
    }
    let decimal = |value: Option<f64>| or_dash(value.map(|value| format!("{value:.2}")));
    let names = [
        "",
        "size",
        "height",
        "  least possible",
        "leaves",
        "least key",
        "greatest key",
        "mean depth",
        "  of a random tree",
    ];
    let mut rows = names.map(|name| row![name]);
    for player in Player::BOTH {
        let Some(tree) = measures[player] else { continue };
        let column = row![
            player,
            Grouped(tree.size),
            or_dash(tree.height.map(Grouped)),
            or_dash(tree.least_height()),
            Grouped(tree.leaves),
            or_dash(tree.least),
            or_dash(tree.greatest),
            decimal(tree.mean_depth()),
            decimal(tree.random_mean_depth())
        ];
        rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
    }
    table("<>>", &rows)
}

/// With more decimals near 0 and 100, where two would hide the figure.
fn percent(share: f64) -> String {
    let nearness = share.min(1.0 - share);
    let decimals = if nearness > 0.0 { (-nearness.log10()).ceil().clamp(2.0, 10.0) } else { 2.0 };
    format!("{:.*}%", decimals as usize, 100.0 * share)
}

/// The size of the run, with the settings that it depends on apart from the one that varies.
fn heading(run: &Run, varied: Option<Setting>, seed: u64) -> String {
    let rules = Assignment::of_notable_rules(run.rules);
    let all = [Assignment::Tot(run.deal.count()), Assignment::Range(run.deal.range())]
        .into_iter()
        .chain(rules);
    let named = all.filter(|value| Some(value.setting()) != varied);
    let named = named.map(|value| format!("{} {}", value.setting().name(), value.value_text()));
    let (games, each) =
        (Counted(run.odds.games(), "game"), if varied.is_some() { " each" } else { "" });
    format!("{games}{each} with {} (seed {seed})", Vec::from_iter(named).join(", "))
}

pub fn odds(run: &Run, seed: u64, style: Style) -> String {
    let (odds, (low, high)) = (&run.odds, run.odds.interval());
    let mut endings = vec![row!["ending", "games", "share"]];
    endings.extend(Ending::all().filter(|&ending| odds.ended_by(ending) > 0).map(|ending| {
        row![
            ending.name(),
            Grouped(odds.ended_by(ending)),
            percent(odds.share(odds.ended_by(ending)))
        ]
    }));
    let mut text = format!(
        "{}\nTom wins {} (95% interval: {} to {}).\nA game has {:.2} rounds and {:.2} moves on average.\n\n{}",
        heading(run, None, seed),
        percent(odds.win_rate()),
        percent(low),
        percent(high),
        odds.mean_rounds(),
        odds.mean_moves(),
        table("<>>", &endings)
    );
    let captures = Vec::from_iter(odds.captures(run.rules.max_rounds));
    if let Some(most) = captures.iter().map(|bar| bar.1).max() {
        let mut bars = vec![row!["caught in round", "games", "share"]];
        bars.extend(captures.iter().map(|(rounds, count)| {
            let (first, last) = (rounds.start(), rounds.end());
            let rounds = if first == last { first.to_string() } else { format!("{first}..{last}") };
            row![
                rounds,
                Grouped(*count),
                percent(odds.share(*count)),
                style.bar(*count as f64 / most as f64, BAR)
            ]
        }));
        text += &format!("\n\n{}", table(">>><", &bars));
    }
    text
}

pub fn sweep(runs: &[(Assignment, Run)], seed: u64, style: Style) -> String {
    let Some((first, run)) = runs.first() else { return String::new() };
    let mut rows =
        vec![row![first.setting().name(), "rounds", "moves", "95% interval", "Tom wins"]];
    rows.extend(runs.iter().map(|(value, Run { odds, .. })| {
        let (low, high) = odds.interval();
        row![
            value.value_text(),
            format!("{:.2}", odds.mean_rounds()),
            format!("{:.2}", odds.mean_moves()),
            format!("{} to {}", percent(low), percent(high)),
            percent(odds.win_rate()),
            style.bar(odds.win_rate(), BAR)
        ]
    }));
    format!("{}\n{}", heading(run, Some(first.setting()), seed), table(">>>>><", &rows))
}

pub fn complexity(rows: &[Row]) -> String {
    let figure = |count: f64| {
        if count < 100.0 {
            format!("{count:.1}")
        } else {
            Grouped(count.round() as u64).to_string()
        }
    };
    let largest = SIZES[SIZES.len() - 1];
    let sizes = SIZES.map(|size| format!("n = {}", Grouped(size))).to_vec();
    let mut lines = vec![[row!["", "tree"], sizes, row!["bound", "count/bound"]].concat()];
    for group in rows.chunk_by(|a, b| a.operation == b.operation) {
        for (index, row) in group.iter().enumerate() {
            let name = if index == 0 { row.operation.name() } else { "" };
            let (formula, bound) = row.bound(largest);
            let ratio = format!("{:.2}", row.counts[SIZES.len() - 1] / bound);
            let counts = row.counts.map(figure).to_vec();
            lines.push([row![name, row.build.name()], counts, row![formula, ratio]].concat());
        }
    }
    format!(
        "{}\n\nCounted by the textbook method: comparisons for fill by insertion, and for one search,\n\
         insert or delete on average; nodes visited for print; moves in one round of play.\n\
         The last column is at n = {}.",
        table("<<>>>><>", &lines),
        Grouped(largest)
    )
}
