//! A replay as one web page that needs nothing else.
//!
//! The page holds the recorded frames as data. Its script shows them, and knows none of the rules.

use std::io::{self, Write};

use serde_json::{Value as Json, json};

use super::escape::markup;
use super::narration;
use crate::game::{Event, Player, Transfer};
use crate::locale::{Language, Message, Value, msg};
use crate::replay::{Frame, LEVEL, Moment, NODE, Replay, Spot, label};
use crate::support::Named;
use crate::tree::Figure;

/// `rules` are the rules in force, for the reader.
pub fn write(
    out: &mut dyn Write,
    replay: &Replay,
    rules: &[Message],
    language: Language,
) -> io::Result<()> {
    let words = |message: Message| markup(message, language);
    let slots: [(&str, String); 15] = [
        ("language", language.code().into()),
        ("style", include_str!("page.css").into()),
        ("script", include_str!("page.js").into()),
        // Without this, a `</script>` in the data would end its element.
        ("game", game(replay, language).to_string().replace('<', "\\u003c")),
        ("rules", rules.iter().map(|rule| format!("<li>{}</li>", words(rule.clone()))).collect()),
        ("subtitle", words(msg!("page-subtitle"))),
        ("practice", words(msg!("page-practice"))),
        ("theme", words(msg!("page-theme"))),
        ("back", words(msg!("page-back"))),
        ("forward", words(msg!("page-forward"))),
        ("slider", words(msg!("page-slider"))),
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

fn game(replay: &Replay, language: Language) -> Json {
    let words = |value: Value| language.text(value).replace('\n', " ");
    let tree = |player: Player| -> Json {
        let map = &replay.maps[player];
        json!({
            "name": player.title(), "width": map.width, "levels": map.levels,
            "spots": Json::from_iter(map.spots.iter().map(|one| spot(one, map.skips_keys(one), replay.frames.len()))),
        })
    };
    let frames = replay.frames.iter().map(|one| frame(one, replay, &words));
    json!({
        "node": NODE, "level": LEVEL,
        "trees": {"tom": tree(Player::Tom), "jerry": tree(Player::Jerry)},
        "frames": Json::from_iter(frames),
        "words": {
            "play": words(msg!("page-play").into()), "pause": words(msg!("page-pause").into()),
            "right": words(msg!("page-right").into()), "wrong": words(msg!("page-wrong").into()),
            "score": words(msg!("page-score").into()), "empty": words(msg!("empty").into()),
        },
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
            object["question"] =
                words(msg!("page-question", player = player, key = from).into()).into();
            object["rule"] = words(narration::rule(player, from, side, reason).into()).into();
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
