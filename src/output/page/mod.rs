//! A replay as one web page that needs nothing else.
//!
//! The page holds the recorded frames as data. Its script shows them, and knows none of the rules. The
//! `board` files and their helpers are shared with the prompt in `web/`.

use std::io::{self, Write};

use serde_json::{Value as Json, json};

use super::escape::markup;
use super::narration;
use crate::game::{Event, Player, Transfer};
use crate::locale::{Language, Message, Value, msg};
use crate::replay::{Frame, LEVEL, Moment, NODE, Replay, Spot, label};
use crate::support::Named;
use crate::tree::Figure;

/// Each comes after those that it imports, so together they make one script.
const SCRIPTS: [&str; 5] = [
    include_str!("dom.js"),
    include_str!("pane.js"),
    include_str!("score.js"),
    include_str!("board.js"),
    include_str!("page.js"),
];

/// `rules` are the rules in force, for the reader.
pub fn write(
    out: &mut dyn Write,
    replay: &Replay,
    rules: &[Message],
    language: Language,
) -> io::Result<()> {
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    let data: Json = json!({"game": game(replay, language), "words": words(language)});
    let words = |message: Message| markup(message, language);
    let slots: [(&str, String); 11] = [
        ("language", language.code().into()),
        ("style", [include_str!("board.css"), include_str!("page.css")].concat()),
        ("board", include_str!("board.html").into()),
        ("script", lines.filter(|line| !line.starts_with("import ")).collect()),
        // Without this, a `</script>` in the data would end its element.
        ("data", data.to_string().replace('<', "\\u003c")),
        ("rules", rules.iter().map(|rule| format!("<li>{}</li>", words(rule.clone()))).collect()),
        ("subtitle", words(msg!("page-subtitle"))),
        ("rules-title", words(msg!("rules-in-force"))),
        ("legend", words(msg!("page-legend"))),
        ("keys", words(msg!("page-keys"))),
        ("no-script", words(msg!("page-no-script"))),
    ];
    // The template's slots are written `@name@`.
    for (index, piece) in include_str!("page.html").split('@').enumerate() {
        let slot = slots.iter().find(|slot| index % 2 == 1 && slot.0 == piece);
        out.write_all(slot.map_or(piece, |slot| &slot.1).as_bytes())?;
    }
    Ok(())
}

/// The words that the board's script needs.
pub fn words(language: Language) -> Json {
    let words = [
        ("practice", msg!("page-practice")),
        ("theme", msg!("page-theme")),
        ("back", msg!("page-back")),
        ("forward", msg!("page-forward")),
        ("slider", msg!("page-slider")),
        ("play", msg!("page-play")),
        ("pause", msg!("page-pause")),
        ("right", msg!("page-right")),
        ("wrong", msg!("page-wrong")),
        ("score", msg!("page-score")),
        ("again", msg!("page-again")),
        ("goLeft", msg!("page-go", side = Value::Word("left"))),
        ("goRight", msg!("page-go", side = Value::Word("right"))),
        ("empty", msg!("empty")),
    ];
    Json::from_iter(words.map(|(name, message)| (name, language.text(message))))
}

/// `dom.js` describes these fields.
pub fn game(replay: &Replay, language: Language) -> Json {
    let words = |value: Value| language.text(value).replace('\n', " ");
    let tree = |player: Player| -> Json {
        let map = &replay.maps[player];
        let spots = map.spots.iter().map(|one| spot(one, map.skips_keys(one), replay.frames.len()));
        json!({"width": map.width, "levels": map.levels, "spots": Json::from_iter(spots)})
    };
    json!({
        "node": NODE, "level": LEVEL,
        "trees": {"tom": tree(Player::Tom), "jerry": tree(Player::Jerry)},
        "frames": Json::from_iter(replay.frames.iter().map(|one| frame(one, replay, &words))),
    })
}

/// Keys are text, as JavaScript would round a large one.
fn spot(spot: &Spot, skips_keys: bool, frames: usize) -> Json {
    json!({
        "label": label(spot.figure), "folded": matches!(spot.figure, Figure::Folded(_)),
        "x": spot.x, "width": spot.width, "level": spot.level, "parent": spot.parent, "skips": skips_keys,
        "first": spot.frames.start, "end": spot.frames.end.min(frames),
    })
}

fn frame(frame: &Frame, replay: &Replay, words: &dyn Fn(Value) -> String) -> Json {
    let (title, caption) = narration::caption(frame);
    let mut object: Json = json!({"title": words(title.into()), "caption": words(caption)});
    for (player, key) in
        frame.positions.iter().flat_map(|keys| Player::BOTH.map(|player| (player, keys[player])))
    {
        object[player.name()] =
            json!({"spot": replay.maps[player].spot_of(key), "key": key.to_string()});
    }
    match frame.moment {
        Moment::Event(Event::RoundStarted { .. }) => object["kind"] = "start".into(),
        Moment::Event(Event::Moved { player, from, side, reason, .. }) => {
            object["kind"] = player.name().into();
            object["question"] = json!({
                "player": player.name(),
                "text": words(msg!("page-question", player = player, key = from).into()),
                "choices": frame.choices.map(|key| Some(key?.to_string())),
                "answer": side as usize,
                "rule": words(narration::rule(player, from, side, reason).into()),
            });
        }
        Moment::Event(Event::Caught { .. }) => object["kind"] = "capture".into(),
        Moment::Event(Event::Transferred { key, transfer }) => {
            object["kind"] = "transfer".into();
            object["arrival"] =
                replay.maps.tom.spot_of(key).filter(|_| transfer == Transfer::Added).into();
        }
        _ => object["kind"] = "other".into(),
    }
    object
}
