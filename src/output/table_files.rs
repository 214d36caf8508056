//! Tables as files: CSV for programs, and TeX for a document.

use std::io::{self, Write};

use super::escape::tex;
use super::table::Table;
use crate::locale::{Language, Value};

pub fn write_csv(out: &mut dyn Write, rows: &[Vec<String>]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    writer.flush()
}

/// A `tabular` to `\input`, which needs no package. Its title is a comment above it.
pub fn write_tex(
    out: &mut dyn Write,
    title: Value,
    table: &Table,
    language: Language,
) -> io::Result<()> {
    let line = |row: &Vec<Value>| {
        Vec::from_iter(row.iter().map(|cell| tex(cell.clone(), language))).join(" & ")
    };
    let columns: String = table.alignment.replace('<', "l").replace('>', "r");
    writeln!(out, "% {}", tex(title, language))?;
    writeln!(out, "\\begin{{tabular}}{{{columns}}}\n\\hline\n{} \\\\\n\\hline", line(&table.head))?;
    table.rows.iter().try_for_each(|row| writeln!(out, "{} \\\\", line(row)))?;
    writeln!(out, "\\hline\n\\end{{tabular}}")
}
