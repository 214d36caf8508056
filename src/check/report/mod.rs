//! Marks written out: a page for each program, and a sheet for them all.

mod functions;
mod json;
mod letter;
mod page;
mod sheet;
mod wording;
mod workbook;

pub use json::json;
pub use letter::{letter, reply};
pub use page::Page;
pub use sheet::{csv, table};
pub use workbook::xlsx;
