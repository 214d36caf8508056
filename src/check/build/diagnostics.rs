//! What the compiler says, without the noise.

/// The warnings that are asked for. `telling_warnings` keeps only some of what they bring.
pub const WARNINGS: &str = "-Wreturn-type -Wparentheses -Wformat -Wuninitialized -Wempty-body";

/// A warning that points at a bug has one of these pairs: its option, and some of its words.
const TELLING: [(&str, &str); 8] = [
    ("-Wreturn-type", "control reaches end"),
    ("-Wreturn-type", "does not return a value"),
    ("-Wreturn-type", "no return statement"),
    ("-Wparentheses", "assignment"),
    ("-Wformat", "type 'int *'"),
    ("-Wformat", "type 'char *'"),
    ("-Wuninitialized", "uninitialized"),
    ("-Wempty-body", "'if'"),
];

/// Each as `file:line: text`.
pub fn telling_warnings(said: &str) -> Vec<String> {
    let telling = said.lines().filter_map(|line| {
        let (place, text) = line.split_once(": warning: ")?;
        let (text, option) = text.rsplit_once(" [")?;
        let is_telling = |&(name, words): &(&str, &str)| {
            // `scanf("%s", &name)` passes the right address with the wrong type.
            option.starts_with(name) && text.contains(words) && !text.contains("(*)[")
        };
        let place: &str = place.trim_start_matches("./").rsplit_once(':')?.0;
        (TELLING.iter().any(is_telling) && !place.starts_with('/'))
            .then(|| format!("{place}: {text}"))
    });
    let mut warnings: Vec<String> = telling.collect();
    warnings.dedup();
    warnings
}

/// The errors, each with the lines of code that it quotes.
pub fn errors_only(said: &str) -> String {
    let mut is_kept: bool = true;
    let kept = said.lines().filter(|line| {
        if !line.starts_with(' ') && (line.contains(": ") || line.ends_with(':')) {
            is_kept = is_error(line);
        }
        is_kept
    });
    let errors: String = Vec::from_iter(kept).join("\n");
    if errors.is_empty() { said.to_owned() } else { errors }
}

pub fn first_error(said: &str) -> &str {
    let line: &str = said.lines().find(|line| is_error(line)).unwrap_or(said);
    // The linker starts with its own name, and with an address.
    let of_linker = ["undefined reference", "multiple definition"].map(|words| line.find(words));
    line[of_linker.into_iter().flatten().next().unwrap_or(0)..].trim_start_matches("./")
}

fn is_error(line: &str) -> bool {
    [": error: ", ": fatal error: ", "undefined reference", "multiple definition"]
        .iter()
        .any(|sign| line.contains(sign))
}
