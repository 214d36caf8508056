//! From the arguments of `tj check` to students and their programs. Their files are only ever read.
//!
//! `reader` opens folders, archives and mail as one kind of tree, and `class` says whose each file is.

mod archives;
#[cfg(unix)]
mod bsdtar;
mod class;
mod entry;
mod gather;
mod hand_in;
mod likeness;
mod mail;
mod names;
mod neighbours;
mod pasted;
mod reader;
mod source;
#[cfg(test)]
mod tests;

pub use entry::Envelope;
pub use gather::gather;
pub use hand_in::{Contents, HandIn, Pile, Student};
pub use likeness::fingerprint;
pub use mail::OWN_REPLY;
pub use pasted::PASTED;
pub use source::{SourceFile, find_included, included_name, units};
