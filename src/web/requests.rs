//! The requests that the page can make. `web/engine.js` describes their fields.

use std::cell::RefCell;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value as Json, json};

use super::door::send;
use super::host::{Browser, COLUMNS, Files, Typed};
use super::{view, words};
use crate::commands::COMMANDS;
use crate::error::{Error, Result};
use crate::locale::Language;
use crate::output::Style;
use crate::runtime::{
    self, Completion, Host, Input, Interpreter, OnError, complete, highlighted, usage_hint,
};
use crate::support::HaltError;
use crate::syntax::quote;

thread_local! {
    /// All that lasts from one request to the next.
    static KEPT: RefCell<Option<(Interpreter, Files)>> = const { RefCell::new(None) };
}

fn text<'a>(request: &'a Json, field: &str) -> &'a str {
    request[field].as_str().unwrap_or_default()
}

pub fn serve(request: &[u8], contents: Vec<u8>) {
    colored::control::set_override(true);
    let request: Json = serde_json::from_slice(request).unwrap_or_default();
    let language = text(&request, "language").split(',').find_map(Language::of);
    let style = Style { color: true, ascii: false, language: language.unwrap_or_default() };
    KEPT.with_borrow_mut(|kept| {
        let seed: u64 = request["seed"].as_u64().unwrap_or_default();
        let (interpreter, files) =
            kept.get_or_insert_with(|| (Interpreter::new(COMMANDS, seed), Files::new()));
        match text(&request, "kind") {
            "words" => send(words::words(style.language)),
            "assist" => send(assist(&request, style)),
            "file" => _ = files.insert(text(&request, "name").to_owned(), contents.into()),
            _ => run(&request, style, interpreter, files),
        }
    });
}

/// What the prompt shows of a line that is being typed, and what Tab would offer.
fn assist(request: &Json, style: Style) -> Json {
    let (line, before): (&str, &str) = (text(request, "line"), text(request, "before"));
    let names = request["files"].as_array().into_iter().flatten().filter_map(Json::as_str);
    let (start, choices): (usize, Vec<String>) = match complete(before, COMMANDS, style.language) {
        None => (before.len(), Vec::new()),
        Some((start, Completion::Words(words))) => (start, words),
        Some((start, Completion::File(typed))) => {
            let fitting = names.filter(|name| name.starts_with(&typed));
            (start, fitting.map(|name| quote(name).into_owned()).collect())
        }
    };
    json!({
        "painted": highlighted(line, COMMANDS, style),
        "hint": usage_hint(line, COMMANDS, style.language),
        "kept": &before[..start],
        "choices": choices,
        "quoted": quote(line),
    })
}

fn run(request: &Json, style: Style, interpreter: &mut Interpreter, files: &mut Files) {
    COLUMNS.store(request["columns"].as_u64().unwrap_or(80).clamp(20, 500) as usize, Relaxed);
    let lines = request["lines"].as_array().into_iter().flatten().filter_map(Json::as_str);
    let is_full: bool = request["isFull"] == true;
    let why: HaltError = if is_full { HaltError::OutOfMemory } else { HaltError::Interrupted };
    let typed = Typed {
        lines: lines.map(str::to_owned).collect(),
        shown: request["shown"].as_u64().unwrap_or_default() as usize,
        stop: request["stopAt"].as_u64().map(|count| (count, why)),
        is_closed: request["isClosed"] == true,
    };
    let is_quiet: bool = request["isQuiet"] == true;
    let mut host: Browser = Browser::new(style, files, typed, is_quiet);
    let (input, on_error): (Input, OnError) = match request["script"].as_str() {
        Some(script) => (Input::of_text("<link>", script, host.interrupt()), OnError::Stop),
        None => (Input::Dialogue, OnError::NextLine),
    };
    host.set_echo(!input.is_dialogue());
    let ran: Result = interpreter.with(&mut host, input, |context| runtime::run(context, on_error));
    let complain = |host: &mut Browser, error: Error| host.complain(&error, false);
    ran.unwrap_or_else(|error| complain(&mut host, error));
    host.interrupt().take();
    let mut done: Json =
        interpreter.with(&mut host, Input::Dialogue, view::view).unwrap_or(json!({}));
    if request["wantsPractice"] == true {
        match interpreter.with(&mut host, Input::Dialogue, view::practice) {
            Ok(game) => done["practice"] = game,
            Err(error) => complain(&mut host, error),
        }
    }
    host.screen.finish();
    (done["kind"], done["question"]) = ("done".into(), host.question.take().into());
    send(done);
}
