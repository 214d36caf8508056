//! The words of the page's own buttons and notes, and the commands that its buttons stand for.

use serde_json::{Value as Json, json};

use crate::game::Player;
use crate::locale::{Language, Value, msg};
use crate::output::page;

pub fn words(language: Language) -> Json {
    let mut words: Json = page::words(language);
    let own = [
        ("subtitle", msg!("page-subtitle")),
        ("welcome", msg!("web-welcome", version = env!("CARGO_PKG_VERSION"))),
        ("start", msg!("web-start")),
        ("keysOfTom", msg!("web-keys", player = Player::Tom)),
        ("keysOfJerry", msg!("web-keys", player = Player::Jerry)),
        ("keysWanted", msg!("web-keys-wanted")),
        ("fill", msg!("web-fill")),
        ("random", msg!("web-random")),
        ("step", msg!("web-step")),
        ("playAll", msg!("menu-play")),
        ("stop", msg!("web-stop")),
        ("cancel", msg!("web-cancel")),
        ("command", msg!("web-command")),
        ("open", msg!("web-open")),
        ("choose", msg!("web-choose")),
        ("download", msg!("web-download")),
        ("link", msg!("web-link")),
        ("linkCopied", msg!("web-link-copied")),
        ("linkToCopy", msg!("web-link-to-copy")),
        ("badLink", msg!("web-bad-link")),
        ("notKept", msg!("web-not-kept")),
        ("cut", msg!("web-cut")),
        ("full", msg!("out-of-memory")),
    ];
    own.into_iter().for_each(|(name, message)| words[name] = language.text(message).into());
    let keywords = [
        "fill", "tom", "jerry", "all", "random", "step", "back", "play", "quiz", "rewind", "load",
        "from",
    ];
    let keywords = keywords.map(|word| (word, language.text(Value::Word(word))));
    json!({"language": language.code(), "words": words, "keywords": Json::from_iter(keywords)})
}
