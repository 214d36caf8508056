//! The exercise's numbered menu. Each choice runs an ordinary command, and shows which.

use super::console::Console;
use super::keyboard::Keyboard;
use crate::failure::Failure;
use crate::interpreter::{Frontend, Interpreter, OnError, Prompt, read_line};
use crate::lang::{Statements, is_blank};
use crate::problem::Problem;
use crate::render::escaped;
use crate::report::Report;
use crate::settings::Settings;
use crate::wording::abridged;

/// Choice 1 onwards, with their commands. A `set` is completed by a question.
const CHOICES: [(&str, &str); 9] = [
    ("Fill Tom's tree at random", "fill tom random"),
    ("Fill Jerry's tree at random", "fill jerry random"),
    ("Fill Tom's tree by hand", "fill tom manual"),
    ("Fill Jerry's tree by hand", "fill jerry manual"),
    ("Play", "play"),
    ("Print both trees in order", "print all"),
    ("Change TOT", "set TOT"),
    ("Change RANGE", "set RANGE"),
    ("Change NUM", "set NUM"),
];

/// What ends a choice early.
enum Stop {
    Leave,
    Failed(Box<Failure>),
}

impl<F: Into<Box<Failure>>> From<F> for Stop {
    fn from(failure: F) -> Stop {
        Stop::Failed(failure.into())
    }
}

struct Menu<'a> {
    interpreter: &'a mut Interpreter,
    console: &'a mut Console,
    keyboard: &'a mut Keyboard,
}

pub fn run(
    interpreter: &mut Interpreter,
    console: &mut Console,
    keyboard: &mut Keyboard,
) -> Result<(), Box<Failure>> {
    let mut menu = Menu { interpreter, console, keyboard };
    loop {
        match menu.serve() {
            Ok(()) => {}
            Err(Stop::Leave) => return Ok(()),
            Err(Stop::Failed(failure)) => match failure.problem {
                Problem::KeysMissing { .. } => return Ok(()),
                Problem::Output(_) | Problem::Unreadable { .. } => return Err(failure),
                _ if failure.problem.is_interrupt() && !menu.keyboard.is_terminal() => {
                    return Err(failure);
                }
                _ => menu.console.complain(&failure),
            },
        }
    }
}

fn listing(Settings { tot, range, rules }: Settings) -> String {
    let choices = CHOICES
        .iter()
        .zip(1..)
        .map(|((what, command), number)| format!("  {number}  {what:29} {command}\n"));
    format!(
        "\nTOT {tot}, RANGE {range}, NUM {}\n{}  0  Leave the menu",
        rules.max_rounds,
        String::from_iter(choices)
    )
}

impl Menu<'_> {
    /// Shows the choices, and carries out one.
    fn serve(&mut self) -> Result<(), Stop> {
        self.say(&listing(self.interpreter.settings()))?;
        let command = self.choose()?;
        let Some(setting) = command.strip_prefix("set ") else { return self.execute(command) };
        loop {
            let answer = self.ask(&format!("New {setting}"))?;
            let line = format!("{command} {answer}");
            // An answer is a value, and never a further command.
            if answer.is_empty() || Statements::of(&line).count() != 1 {
                self.say("Please give one whole number.")?;
                continue;
            }
            match self.execute(&line) {
                Err(Stop::Failed(failure)) if matches!(failure.problem, Problem::Syntax(_)) => {
                    self.console.complain(&failure);
                }
                result => return result,
            }
        }
    }

    fn choose(&mut self) -> Result<&'static str, Stop> {
        loop {
            let answer = self.ask("Your choice")?.to_lowercase();
            match answer.parse::<usize>() {
                Ok(number @ 1..=9) => return Ok(CHOICES[number - 1].1),
                Ok(0) => return Err(Stop::Leave),
                _ if ["q", "quit", "exit"].contains(&answer.as_str()) => return Err(Stop::Leave),
                _ => self.say("Please give a number from 0 to 9.")?,
            }
        }
    }

    fn ask(&mut self, question: &str) -> Result<String, Stop> {
        let mut answer = String::new();
        if !read_line(self.keyboard, self.console, Prompt::Question(question), &mut answer)? {
            return Err(Stop::Leave);
        }
        Ok(answer.trim_matches(is_blank).to_owned())
    }

    fn execute(&mut self, command: &str) -> Result<(), Stop> {
        self.say(&format!("tj> {}", escaped(&abridged(command))))?;
        self.interpreter.run_line(command, self.keyboard, self.console, OnError::Stop)?;
        Ok(())
    }

    fn say(&mut self, text: &str) -> Result<(), Stop> {
        Ok(self.console.sink().report(Report::Say(text))?)
    }
}
