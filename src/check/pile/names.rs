//! What a file's name says of whose it is.

use super::reader::Format;

/// Files that are left over from earlier tries.
const STRAY: &str = "old backup bak copy copia vecchio vecchia test tests prova prove bozza";
/// Words that tell one version, or one part of the work, from another. A small number may follow.
const GENERIC: &str = "v ver versione version rev es ese esercizio esercitazione exercise ex lab laboratorio \
    lasd asd main src source sorgente sorgenti codice code prog programma program progetto project \
    gioco game albero alberi tree trees abr bst tom jerry tomjerry tomejerry tomandjerry tj e and su di \
    consegna soluzione solution finale final definitivo definitiva ultimo ultima nuovo nuova new corretto \
    corretta fixed fix relazione report complessita complessità documentazione testo traccia voti elenco appunti untitled \
    senzanome pasted c";

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

pub fn is_stray(path: &str) -> bool {
    path.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| is_among(STRAY, word))
}

/// The name without extensions such as `.c.txt` and `.tar.gz`.
pub fn bare(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, _)) if !stem.is_empty() && Format::of(name) != Format::Other => bare(stem),
        _ => name,
    }
}

/// What is left of a name without the words that any student might use: `rossi` for `rossi_v2.c`, and
/// nothing for `main (1).c`. A number by itself stays, since `studente_02` is not `studente_01`.
pub fn owner(name: &str) -> String {
    let name: &str = bare(name);
    let is_small =
        |digits: &str| digits.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
    let copy = name
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('))
        .filter(|parts| is_small(parts.1));
    let name: &str = copy.map_or(name, |parts| parts.0.trim_end());
    let words =
        Vec::from_iter(name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    let (mut kept, mut follows_generic): (Vec<&str>, bool) = Default::default();
    for word in &words {
        let letters: String = word.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
        let is_known: bool = is_among(GENERIC, &letters) || is_among(STRAY, &letters);
        // A lone letter may be an initial, or the whole of a short name.
        let is_word: bool =
            letters.len() > 1 || letters == "v" && word.len() > 1 || follows_generic;
        let is_numbered: bool = word.len() <= letters.len() + 2;
        follows_generic =
            is_numbered && (is_known && is_word || letters.is_empty() && follows_generic);
        kept.extend((!follows_generic).then_some(word));
    }
    if kept.len() == words.len() { name.to_owned() } else { kept.join("_") }
}

/// The same for `Rossi Mario` and `mario_rossi`.
pub fn key(owner: &str) -> Vec<String> {
    let lower: String = owner.to_lowercase();
    let mut words = Vec::from_iter(
        lower.split([' ', '_', '-', '.', ',']).filter(|w| !w.is_empty()).map(String::from),
    );
    words.sort();
    words
}
