//! The list of commands, in the order in which help and the manual give them.

use super::{
    complexity, echo, edit, exam, expect, export, fill, find, help, language, load, loops, menu,
    play, quit, quiz, save, search, set, show, simulate, stats, step, undo, variable,
};
use crate::runtime::{Commands, Spec};

pub static COMMANDS: Commands = Commands(&[
    Spec::of::<fill::Fill>(),
    Spec::of::<edit::Insert>(),
    Spec::of::<edit::Delete>(),
    Spec::of::<search::Search>(),
    Spec::of::<edit::Clear>(),
    Spec::of::<show::Print>(),
    Spec::of::<show::Draw>(),
    Spec::of::<stats::Stats>(),
    Spec::of::<play::Play>(),
    Spec::of::<step::Step>(),
    Spec::of::<undo::Rewind>(),
    Spec::of::<set::Set>(),
    Spec::of::<undo::Undo>(),
    Spec::of::<undo::Redo>(),
    Spec::of::<simulate::Simulate>(),
    Spec::of::<complexity::Complexity>(),
    Spec::of::<find::Find>(),
    Spec::of::<quiz::Quiz>(),
    Spec::of::<exam::Exam>(),
    Spec::of::<menu::Menu>(),
    Spec::of::<save::Save>(),
    Spec::of::<load::Load>(),
    Spec::of::<export::Export>(),
    Spec::of::<variable::Let>(),
    Spec::of::<loops::For>(),
    Spec::of::<loops::Repeat>(),
    Spec::of::<expect::Expect>(),
    Spec::of::<echo::Echo>(),
    Spec::of::<echo::Pause>(),
    Spec::of::<help::Help>(),
    Spec::of::<language::Lang>(),
    Spec::of::<quit::Quit>(),
]);
