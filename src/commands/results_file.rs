//! `... to FILE`, with which an experiment writes a table or a plot.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::error::{Error, Result};
use crate::locale::{Language, Value, msg};
use crate::output::{Table, table_files};
use crate::runtime::Context;
use crate::syntax::Arguments;

/// In small letters.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// An experiment's results, in each of the forms that a file can have.
pub trait Results {
    fn title(&self) -> Value;
    fn table(&self) -> Table;
    /// A header and the rows, the same in every language.
    fn csv(&self) -> Vec<Vec<String>>;
    fn plot(&self, out: &mut dyn Write, language: Language) -> std::io::Result<()>;
}

pub struct ResultsFile {
    file: String,
    force: bool,
}

impl ResultsFile {
    pub fn parse(arguments: &mut Arguments) -> Result<Option<ResultsFile>> {
        if !arguments.keyword("to") {
            return Ok(None);
        }
        let (span, file) = (arguments.next_word(), arguments.file()?);
        if !["csv", "tex", "svg"].contains(&extension(Path::new(&file)).as_str()) {
            return Err(Error::syntax(msg!("unknown-results-file")).at(span));
        }
        Ok(Some(ResultsFile { file, force: arguments.keyword("force") }))
    }

    /// An experiment may take hours, so a file that cannot be written is found out before it starts.
    pub fn check(&self, context: &mut Context) -> Result {
        let mut is_writable: bool = false;
        let tried: Result<String> =
            context.write_file(context.input.path_of(&self.file), self.force, |_| {
                is_writable = true;
                // Failing here leaves no file behind.
                Err(Error::new(msg!("interrupted")))
            });
        if is_writable { Ok(()) } else { tried.map(drop) }
    }

    pub fn write(&self, context: &mut Context, results: &dyn Results) -> Result {
        let (path, language): (PathBuf, Language) =
            (context.input.path_of(&self.file), context.language());
        let kind: String = extension(&path);
        let file: String = context.write_file(path, self.force, |out| match kind.as_str() {
            "csv" => Ok(table_files::write_csv(out, &results.csv())?),
            "tex" => Ok(table_files::write_tex(out, results.title(), &results.table(), language)?),
            _ => Ok(results.plot(out, language)?),
        })?;
        context.fields(json!({"file": file}))?;
        context.say(if kind == "svg" {
            msg!("wrote-plot", file = file)
        } else {
            msg!("wrote-table", file = file)
        })
    }
}
