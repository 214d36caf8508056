//! "Did you mean": for slips of the hand, and for the exercise's own language.

use super::COMMANDS;

const ITALIAN: &[(&str, &str)] = &[
    ("aiuto", "help"),
    ("annulla", "undo"),
    ("bilanciato", "balanced"),
    ("cancella", "delete"),
    ("carica", "load"),
    ("casuale", "random"),
    ("cerca", "search"),
    ("disegna", "draw"),
    ("elimina", "delete"),
    ("entrambi", "all"),
    ("esci", "quit"),
    ("esporta", "export"),
    ("gioca", "play"),
    ("imposta", "set"),
    ("inserisci", "insert"),
    ("manuale", "manual"),
    ("passo", "step"),
    ("regole", "rules"),
    ("riempi", "fill"),
    ("ripeti", "redo"),
    ("salva", "save"),
    ("simula", "simulate"),
    ("stampa", "print"),
    ("svuota", "clear"),
    ("trova", "find"),
    ("tutti", "all"),
];

/// What people type in other tools.
const HABITS: &[(&str, &str)] =
    &[("?", "help"), ("add", "insert"), ("both", "all"), ("remove", "delete"), ("show", "draw")];

/// The choice that `typed` most likely stands for.
pub fn nearest(typed: &str, choices: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    let translated =
        ITALIAN.iter().chain(HABITS).find(|entry| entry.0 == typed).map(|entry| entry.1);
    let allowed = (typed.chars().count() / 3).max(1);
    let distance = |choice: &str| match choice.to_lowercase() {
        choice if Some(choice.as_str()) == translated => 0,
        choice if choice.starts_with(&typed) => 1,
        choice => 2 * strsim::osa_distance(&typed, &choice),
    };
    let scored = choices.map(|choice| (distance(choice), choice));
    scored
        .filter(|scored| scored.0 <= 2 * allowed)
        .min_by_key(|scored| scored.0)
        .map(|scored| scored.1)
}

pub fn for_command(typed: &str) -> String {
    if typed.contains('\u{1b}') {
        "the text has a terminal's colour codes in it: remove them".into()
    } else if let Some(name) = nearest(typed, COMMANDS.iter().map(|spec| spec.name)) {
        format!("did you mean `{name}`?")
    } else if typed.starts_with(|c: char| c.is_ascii_digit()) {
        "keys go on their command's line, before any `;`, as in `fill tom 3 5 2`".into()
    } else if matches!(typed, "tj>" | ">" | "$" | "•" | "-" | "*") {
        "leave out the prompt or bullet that came with the pasted text".into()
    } else {
        "`help` lists the commands".into()
    }
}
