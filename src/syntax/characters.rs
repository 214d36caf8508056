//! Which characters are blanks, breaks and quotes. Text pasted from slides has many look-alikes.

use std::borrow::Cow;

/// Ctrl-Z, which DOS tools put at the end of a file.
const END_OF_FILE: char = '\u{1a}';

/// Takes no room on screen, so it never separates two words.
pub fn is_invisible(c: char) -> bool {
    matches!(c, END_OF_FILE | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// What slides and word processors put between lines, besides the usual line ends.
pub fn is_break(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_blank(c: char) -> bool {
    !c.is_ascii_graphic() && ((c.is_whitespace() && !is_break(c)) || is_invisible(c))
}

pub fn opens_single(c: char) -> bool {
    matches!(c, '\'' | '‘' | '’' | '‚')
}

pub fn opens_double(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '«')
}

/// A word with its look-alike signs and digits made plain.
pub fn plain(word: &str) -> Cow<'_, str> {
    // No keyword or number is longer than this, and a huge word is not worth a copy.
    const LONGEST: usize = 256;
    let is_plain = word.len() > LONGEST || (word.is_ascii() && !word.ends_with(END_OF_FILE));
    if is_plain { word.into() } else { made_plain(word).into() }
}

fn made_plain(word: &str) -> String {
    let visible = word.chars().filter(|&c| !is_invisible(c));
    let signs: String = visible
        .map(|c| match c {
            '\u{2010}'..='\u{2015}' | '−' => '-',
            '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
            _ => c,
        })
        .collect();
    signs.replace('…', "..")
}
