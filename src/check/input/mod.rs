//! From the arguments of `tj check` to a list of hand-ins. Files are read here, and never written.

mod class;
mod entry;
mod gather;
mod source;

pub use class::{Contents, HandIn};
pub use gather::gather;
pub use source::{SourceFile, find_included, included_name, units};
