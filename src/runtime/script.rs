//! The one loop that the prompt, files, pipes and `load` all run: read a line, parse it, run it.

use std::rc::Rc;

use super::context::{Context, Spec};
use super::history::Entry;
use super::host::Prompt;
use super::saved;
use super::state::{Change, Stream};
use crate::error::{Error, ErrorKind, Line, Result};
use crate::locale::{Language, Value, msg};
use crate::support::{Span, abridged};
use crate::syntax::{Parser, Statement, is_blank, unknown_command};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnError {
    Stop,
    /// `--keep-going`. Ctrl-C still stops the run.
    NextCommand,
    /// At a prompt, where what follows on the line probably counted on what failed.
    NextLine,
}

struct Run<'a, 'b> {
    context: &'a mut Context<'b>,
    on_error: OnError,
    parser: Parser,
    /// The lines of a saved file are being run. They say nothing, and one sentence sums them up.
    is_restoring: bool,
}

/// Runs the context's input to its end, or to `quit`.
pub fn run(context: &mut Context, on_error: OnError) -> Result {
    let mut run: Run = Run { context, on_error, parser: Parser::default(), is_restoring: false };
    let result: Result = run.lines();
    run.context.writer().mute(false);
    result
}

/// Runs one line as if it had been typed.
pub fn run_text(context: &mut Context, text: String) -> Result {
    let mut run: Run =
        Run { context, on_error: OnError::Stop, parser: Parser::default(), is_restoring: false };
    run.line(&Rc::new(Line::new(text, 0))).and_then(|()| run.end())
}

impl Run<'_, '_> {
    fn lines(&mut self) -> Result {
        let mut line: Rc<Line> = Rc::default();
        while !self.context.control.is_quitting {
            // A line's memory is used again, unless an open block still holds the line.
            let mut text: String = Rc::get_mut(&mut line)
                .map(|line| std::mem::take(&mut line.text))
                .unwrap_or_default();
            let Some(number) = self.read(&mut text)? else { return self.end() };
            match Rc::get_mut(&mut line) {
                Some(line) => *line = Line::new(text, number),
                None => line = Rc::new(Line::new(text, number)),
            }
            self.heed_header(&line)?;
            self.line(&line)?;
        }
        Ok(())
    }

    fn read(&mut self, text: &mut String) -> Result<Option<u64>> {
        let Context { state, control, host, input, .. } = self.context;
        let (game, is_in_block) = (state.games.under_way.as_ref(), self.parser.is_in_block());
        let prompt = || match is_in_block {
            true => Prompt::Continuation,
            false => Prompt::for_command(game),
        };
        match input.read(*host, prompt, text) {
            // Ctrl-C drops a block that is being typed.
            Err(error)
                if error.kind == ErrorKind::Interrupted && input.is_dialogue() && is_in_block =>
            {
                self.parser.abandon();
                self.read(text)
            }
            Ok(Some(number))
                if input.is_dialogue()
                    && !is_in_block
                    && game.is_some()
                    && text.chars().all(is_blank) =>
            {
                let language: Language = host.writer().style().language;
                *text =
                    control.latest_step.clone().map(|step| language.text(step)).unwrap_or_default();
                Ok(Some(number))
            }
            read => read,
        }
    }

    fn line(&mut self, line: &Rc<Line>) -> Result {
        let (commands, mut at) = (self.context.control.commands, 0);
        while let Some(statement) = self.parser.next(line, &mut at, &commands) {
            if self.is_restoring
                && !statement
                    .head
                    .command
                    .is_some_and(|c| saved::COMMANDS.contains(&commands.0[c].name))
            {
                self.end_restoring()?;
            }
            match run_statement(self.context, &statement) {
                Ok(()) if self.context.control.is_quitting => break,
                Ok(()) => {}
                Err(error) if self.on_error == OnError::NextLine => return self.survive(error),
                Err(error) => self.survive(error)?,
            }
        }
        Ok(())
    }

    /// Shows an error, unless it ends the run.
    fn survive(&mut self, error: Error) -> Result {
        let goes_on: bool = match self.on_error {
            OnError::Stop => false,
            OnError::NextCommand => !error.ends_the_run(),
            OnError::NextLine => !matches!(error.kind, ErrorKind::Output(_)),
        };
        if !goes_on {
            return Err(error);
        }
        self.context.host.complain(&error, self.context.input.is_dialogue());
        Ok(())
    }

    fn end(&mut self) -> Result {
        self.end_restoring()?;
        // An unclosed block fails as a statement, so that it is reported as any other would be.
        let Some(unclosed) = self.parser.abandon() else { return Ok(()) };
        run_statement(self.context, &unclosed).or_else(|error| self.survive(error))
    }

    fn heed_header(&mut self, line: &Line) -> Result {
        let Some(format) =
            saved::format_named_by(&line.text).filter(|_| !self.parser.is_in_block())
        else {
            return Ok(());
        };
        if format > saved::NEWEST_FORMAT && line.number == 1 {
            let place =
                line.place(Span { start: 0, end: line.text.len() }, self.context.input.name());
            return Err(Error::new(msg!("newer-format", format = format))
                .help(msg!("newer-format-help"))
                .placed(place));
        }
        // A file of format 1 sets only the readings that it knows, so its first line resets the others.
        let Context { state, history, .. } = self.context;
        if format == 1 && saved::as_in_format_1(state.settings) != state.settings {
            state.replace_settings(saved::as_in_format_1(state.settings));
            history.record(Entry::new(abridged(&line.text), state.take_change(), false));
        }
        self.is_restoring =
            line.number == 1 && matches!(self.context.input, super::input::Input::Script { .. });
        self.context.host.writer().mute(self.is_restoring);
        Ok(())
    }

    fn end_restoring(&mut self) -> Result {
        if !std::mem::take(&mut self.is_restoring) {
            return Ok(());
        }
        self.context.writer().mute(false);
        let (trees, settings) =
            (&self.context.state.trees, Value::joined(self.context.state.settings.notable(), ", "));
        self.context.say(msg!(
            "restored",
            tom = trees.tom.len(),
            jerry = trees.jerry.len(),
            settings = settings
        ))
    }
}

/// Runs one statement. If it succeeds its changes are recorded, and if it fails they are put back.
pub fn run_statement(context: &mut Context, statement: &Statement) -> Result {
    let spec: Option<&Spec> =
        statement.head.command.map(|command| &context.control.commands.0[command]);
    match spec {
        Some(spec) => context.writer().begin(spec.name, statement.text()),
        None => {
            context.writer().begin(&abridged(statement.name()).to_lowercase(), statement.text())
        }
    }?;
    let stream: Stream = context.state.stream.clone();
    let result: Result =
        execute(context, statement, spec).map_err(|error| context.locate(error, statement));
    let (starts_game, mut change): (bool, Change) =
        (std::mem::take(&mut context.state.starts_game), context.state.take_change());
    if result.is_err() {
        change.swap(context.state);
        context.state.stream = stream;
    } else if !change.is_empty() {
        context.history.record(Entry::new(abridged(statement.text()), change, starts_game));
    }
    let ended: Result = context.writer().end(result.as_ref().err());
    result.and(ended)
}

fn execute(context: &mut Context, statement: &Statement, spec: Option<&Spec>) -> Result {
    if let Some(quote) = statement.head.unclosed_quote {
        let quoted: Span = Span { end: statement.head.arguments.end, ..quote };
        return Err(Error::syntax(msg!("unclosed-quote"))
            .help(msg!("unclosed-quote-help"))
            .at(quoted));
    } else if let (Some(brace), None) = (statement.head.brace, &statement.block) {
        return Err(Error::syntax(msg!("unclosed-block"))
            .help(msg!("unclosed-block-help"))
            .at(brace));
    }
    let spec: &Spec =
        spec.ok_or_else(|| unknown_command(statement.name(), context.control.commands.names()))?;
    (spec.execute)(context, statement).map_err(|mut error| {
        if error.kind == ErrorKind::Syntax && error.help.is_none() && error.place.is_none() {
            error.help = Some(msg!("usage", usage = spec.help("usage")));
        }
        error
    })
}
