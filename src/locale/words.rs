//! Recognising the words of the command language, in any language that has a catalogue.

use super::language::Language;

/// No word is longer, and a huge one is not worth a copy.
const LONGEST: usize = 64;

/// A word in small letters and without accents. `complessita'` is how a plain keyboard writes one.
pub fn folded(word: &str) -> String {
    let accented: Option<&str> =
        word.strip_suffix(['\'', '’']).filter(|stem| stem.ends_with(['a', 'A', 'u', 'U']));
    let letters = accented.unwrap_or(word).chars().take(LONGEST).flat_map(char::to_lowercase);
    let without_accent = |letter: char| match letter {
        'à'..='å' => Some('a'),
        'è'..='ë' => Some('e'),
        'ì'..='ï' => Some('i'),
        'ò'..='ö' => Some('o'),
        'ù'..='ü' => Some('u'),
        '\u{300}'..='\u{36f}' => None,
        _ => Some(letter),
    };
    letters.filter_map(without_accent).collect()
}

/// Every way to type a word, in every language.
pub fn spellings(word: &'static str) -> impl Iterator<Item = &'static str> {
    let others = Language::all().flat_map(move |language| language.catalogue().spellings(word));
    std::iter::once(word).chain(others.copied())
}

/// Which of these words was typed. The English names are tried first, since that needs no catalogue.
pub fn find_word(typed: &str, words: impl Iterator<Item = &'static str> + Clone) -> Option<usize> {
    if !typed.starts_with(char::is_alphabetic) {
        return None;
    }
    words.clone().position(|word| word.eq_ignore_ascii_case(typed)).or_else(|| {
        let typed: String = folded(typed);
        let is_typed = |spelling: &str| match spelling.is_ascii() {
            true => spelling == typed,
            false => folded(spelling) == typed,
        };
        words.clone().position(|word| spellings(word).any(is_typed))
    })
}
