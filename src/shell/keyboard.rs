//! Standard input, shared by the script that arrives on it, the prompt and the menu.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::rc::Rc;

use super::line_editor::LineEditor;
use super::signal::WatchedStdin;
use super::streams::Streams;
use crate::support::Interrupt;
use crate::interpreter::{Input, Prompt, Script};
use crate::lang::Unreadable;
use crate::render::escaped;
use crate::support::abridged;

const NAME: &str = "<stdin>";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Script,
    /// A dialogue through a pipe, as with the menu.
    PipedDialogue,
    Terminal,
}

#[derive(Clone)]
pub struct Keyboard {
    role: Role,
    /// rustyline is for terminals only: on a pipe it keeps byte-order marks and may print its prompt.
    pipe: Rc<RefCell<Script<WatchedStdin>>>,
    /// Made when first needed, so that a batch run never touches the history.
    editor: Rc<RefCell<Option<LineEditor>>>,
    streams: Streams,
    interrupt: Interrupt,
}

impl Keyboard {
    pub fn new(streams: Streams, interrupt: &Interrupt) -> Keyboard {
        let pipe = Rc::new(RefCell::new(Script::new(NAME, WatchedStdin, interrupt)));
        Keyboard {
            role: Role::Script,
            pipe,
            editor: Rc::default(),
            streams,
            interrupt: interrupt.clone(),
        }
    }

    /// The same input, but prompted, and asked again after a slip.
    pub fn for_dialogue(&self) -> Keyboard {
        let role = if io::stdin().is_terminal() { Role::Terminal } else { Role::PipedDialogue };
        Keyboard { role, ..self.clone() }
    }

    pub fn is_terminal(&self) -> bool {
        self.role == Role::Terminal
    }
}

fn prompt_text(prompt: Prompt) -> String {
    match prompt {
        Prompt::Command(None) => "tj> ".into(),
        Prompt::Command(Some(game)) => {
            format!("tj (round {}, {} to move)> ", game.round(), game.whose_turn())
        }
        Prompt::Key { player, number, count } => format!("{player}, key {number} of {count}: "),
        Prompt::Question(question) => format!("{question}: "),
    }
}

impl Input for Keyboard {
    fn read(&mut self, prompt: Prompt, line: &mut String) -> Result<bool, Unreadable> {
        match self.role {
            Role::Script => self.pipe.borrow_mut().read(prompt, line),
            Role::PipedDialogue => {
                // The answer is shown too, as a terminal would. A failed write shows up at the next report.
                let show = |text: &str| {
                    _ = write!(io::stdout(), "{text}").and_then(|()| io::stdout().flush())
                };
                show(&self.streams.out.paint_names(&prompt_text(prompt)));
                let found = self.pipe.borrow_mut().read(prompt, line)?;
                show(&format!("{}\n", escaped(&abridged(line))));
                Ok(found)
            }
            Role::Terminal => {
                let mut slot = self.editor.borrow_mut();
                let editor = match &mut *slot {
                    Some(editor) => editor,
                    empty => empty.insert(LineEditor::new(self.streams, &self.interrupt)?),
                };
                editor.read(&prompt_text(prompt), matches!(prompt, Prompt::Command(_)), line)
            }
        }
    }

    fn may_wait(&self) -> bool {
        self.role != Role::Script || self.pipe.borrow().may_wait()
    }

    fn position(&self) -> Option<(&str, u64)> {
        let line = self.pipe.borrow().position()?.1;
        (self.role == Role::Script).then_some((NAME, line))
    }
}
