//! `lang`.

use serde_json::json;

use crate::error::Result;
use crate::locale::{Language, msg};
use crate::runtime::{Command, Context, Group};
use crate::syntax::Arguments;

pub struct Lang(Option<Language>);

impl Command for Lang {
    const NAME: &str = "lang";
    const GROUP: Group = Group::Program;

    fn parse(arguments: &mut Arguments) -> Result<Lang> {
        let languages: Vec<Language> = Language::all().collect();
        Ok(Lang(
            arguments
                .one_of(languages.iter().map(|language| language.code()))
                .map(|index| languages[index]),
        ))
    }

    fn run(self, context: &mut Context) -> Result {
        let language: Language = self.0.unwrap_or(context.language());
        context.host.set_language(language);
        context.say(msg!("language-is"))?;
        context.fields(json!({"language": language.code()}))
    }
}
