//! Marks written out: a page for each program, and a sheet for them all.

mod functions;
mod json;
mod page;
mod sheet;
mod wording;

pub use json::json;
pub use page::Page;
pub use sheet::{csv, table, xlsx};
