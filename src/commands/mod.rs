//! The commands. Each has one file, or shares one with its close family, and one line in `list.rs`.

mod bounds;
mod complexity;
mod conditions;
mod echo;
mod edit;
mod exam;
mod exam_search;
mod exam_sheets;
mod expect;
mod export;
mod fill;
mod fill_by_hand;
mod find;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod help;
mod impossible;
mod language;
mod list;
mod load;
mod loops;
mod menu;
#[cfg(test)]
mod parsing_tests;
mod play;
mod quit;
mod quiz;
pub mod recording;
mod results_file;
mod room;
mod rules_in_force;
mod save;
mod search;
mod set;
mod show;
mod simulate;
mod simulate_results;
mod stats;
mod step;
#[cfg(test)]
mod tests;
mod undo;
mod variable;

pub use list::COMMANDS;
pub use menu::run_menu;
