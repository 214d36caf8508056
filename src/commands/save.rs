//! `save`.

use std::path::PathBuf;

use serde_json::json;

use crate::error::Result;
use crate::locale::msg;
use crate::output::narration::indented;
use crate::runtime::{Command, Context, Games, Group, State, saved};
use crate::syntax::{Arguments, quote};

pub struct Save {
    file: String,
    force: bool,
}

impl Command for Save {
    const NAME: &str = "save";
    const GROUP: Group = Group::Files;

    fn parse(arguments: &mut Arguments) -> Result<Save> {
        Ok(Save { file: arguments.file()?, force: arguments.keyword("force") })
    }

    fn run(self, context: &mut Context) -> Result {
        let Context { state, history, host, input, interrupt, .. } = context;
        let (paths, games): ([PathBuf; 1], Games) = ([input.path_of(&self.file)], state.games);
        let (settings, seed) = (state.settings, state.stream.seed);
        let mut write = |state: &mut State| {
            host.write_files(&paths, self.force, &mut |_, out| {
                saved::write(out, &state.trees, settings, seed, interrupt)
            })
        };
        let (file, from_game_start): (String, bool) =
            (paths[0].display().to_string(), games.under_way.is_some());
        if from_game_start { history.before_game(state, write) } else { write(state) }?;
        context.fields(json!({"file": file, "from_game_start": from_game_start}))?;
        context.say(if from_game_start {
            msg!("saved-from-start", file = file)
        } else {
            msg!("saved", file = file)
        })?;
        if games.just_finished {
            context
                .say(indented(msg!("saved-leftovers", file = quote(&self.file).into_owned())))?;
        }
        Ok(())
    }
}
