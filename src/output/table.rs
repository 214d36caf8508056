//! Figures in columns.

use textwrap::core::display_width;

use super::style::{Style, wrapped};
use crate::locale::Value;

const GAP: &str = "  ";
const LONGEST_BAR: usize = 30;
/// A last column of text is broken into lines only if it has this much room.
const LEAST_TEXT: usize = 20;

#[derive(Clone, Default)]
pub struct Table {
    /// `<` or `>` for each column.
    pub alignment: String,
    /// Empty if the columns have no names.
    pub head: Vec<Value>,
    pub rows: Vec<Vec<Value>>,
    /// Empty, or for each row the length of a bar, from 0 to 1.
    pub bars: Vec<f64>,
    /// How many columns name a row, and so are repeated when a wide table is cut in two.
    pub naming_columns: usize,
}

impl Table {
    pub fn new(alignment: &str, head: Vec<Value>, rows: Vec<Vec<Value>>) -> Table {
        Table { alignment: alignment.into(), head, rows, ..Table::default() }
    }

    /// As text of at most `width` columns, where that can be done. Only a table that `may_split` is cut.
    pub fn text(&self, style: Style, width: usize, may_split: bool) -> String {
        let all = Some(&self.head).filter(|head| !head.is_empty()).into_iter().chain(&self.rows);
        let mut rows: Vec<Vec<String>> =
            all.map(|row| row.iter().map(|cell| style.say(cell.clone())).collect()).collect();
        let widths: Vec<usize> = column_widths(&rows, self.alignment.len());
        let used =
            |columns: &[usize]| -> usize { columns.iter().map(|width| width + GAP.len()).sum() };
        let room_for_last: usize =
            width.saturating_sub(used(&widths[..widths.len().saturating_sub(1)]));
        if used(&widths) <= width + GAP.len() || !(may_split || self.alignment.ends_with('<')) {
            let length: usize = width.saturating_sub(used(&widths)).min(LONGEST_BAR);
            rows.iter_mut()
                .rev()
                .zip(self.bars.iter().rev())
                .for_each(|(row, bar)| row.push(style.bar(*bar, length)));
            aligned(&format!("{}<", self.alignment), &rows)
        } else if self.alignment.ends_with('<') && (room_for_last >= LEAST_TEXT || !may_split) {
            aligned_within(&self.alignment, &rows, width)
        } else {
            self.in_parts(&rows, &widths, width)
        }
    }

    fn in_parts(&self, rows: &[Vec<String>], widths: &[usize], width: usize) -> String {
        let mut parts: Vec<Vec<usize>> = Vec::new();
        for column in self.naming_columns..widths.len() {
            let used =
                |part: &Vec<usize>| -> usize { part.iter().map(|&c| widths[c] + GAP.len()).sum() };
            match parts.last_mut() {
                Some(part) if used(part) + widths[column] <= width => part.push(column),
                _ => parts.push((0..self.naming_columns).chain([column]).collect()),
            }
        }
        let part = |columns: &Vec<usize>| {
            let alignment: String =
                columns.iter().map(|&column| &self.alignment[column..=column]).collect();
            let cells = |row: &Vec<String>| {
                columns.iter().map(|&c| row.get(c).cloned().unwrap_or_default()).collect()
            };
            aligned(&alignment, &Vec::from_iter(rows.iter().map(cells)))
        };
        Vec::from_iter(parts.iter().map(part)).join("\n\n")
    }
}

/// Like `aligned`, but the last column is text, which is broken into lines to fit `width`.
pub fn aligned_within(alignment: &str, rows: &[Vec<String>], width: usize) -> String {
    let others: Vec<usize> = column_widths(rows, alignment.len().saturating_sub(1));
    let used: usize = others.iter().map(|width| width + GAP.len()).sum();
    let room: usize = width.saturating_sub(used).max(LEAST_TEXT);
    aligned(alignment, &Vec::from_iter(rows.iter().flat_map(|row| with_last_wrapped(row, room))))
}

fn with_last_wrapped(row: &[String], room: usize) -> Vec<Vec<String>> {
    let Some((last, others)) = row.split_last() else { return vec![Vec::new()] };
    let line = |(index, text): (usize, &str)| {
        let before =
            others.iter().map(|cell| if index == 0 { cell.clone() } else { String::new() });
        before.chain([text.to_owned()]).collect()
    };
    wrapped(last, room).split('\n').enumerate().map(line).collect()
}

fn column_widths(rows: &[Vec<String>], columns: usize) -> Vec<usize> {
    let widest =
        |column: usize| rows.iter().filter_map(|row| Some(display_width(row.get(column)?))).max();
    (0..columns).map(|column| widest(column).unwrap_or(0)).collect()
}

/// Lines of aligned cells. `alignment` has `<` or `>` for each column.
pub fn aligned(alignment: &str, rows: &[Vec<String>]) -> String {
    let columns: Vec<(char, usize)> =
        alignment.chars().zip(column_widths(rows, alignment.len())).collect();
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(&columns).map(|(cell, &(align, width))| {
            let padding: String = " ".repeat(width - display_width(cell));
            if align == '>' { padding + cell } else { format!("{cell}{padding}") }
        });
        Vec::from_iter(cells).join(GAP).trim_end().to_owned()
    });
    Vec::from_iter(lines).join("\n")
}
