//! Finding a program that was pasted into a message, and undoing what the mail program did to it.

use mail_parser::decoders::html::html_to_text;

use super::source::SourceFile;

/// The name that such a program is given.
pub const PASTED: &str = "pasted-code.c";

pub fn in_html(html: &str) -> Option<SourceFile> {
    // The library ends a line only at `<br>` and `</p>`.
    let (mut marked, mut is_verbatim, mut quotes): (String, bool, i32) = Default::default();
    for piece in html.split('<').skip(usize::from(html.starts_with('<'))) {
        let (tag, text) = piece.split_once('>').unwrap_or(("", piece));
        let (name, is_end) = (
            tag.split([' ', '\n', '\r']).next().unwrap_or("").trim_matches('/'),
            tag.starts_with('/'),
        );
        let name: String = name.to_ascii_lowercase();
        is_verbatim = if name == "pre" { !is_end } else { is_verbatim };
        quotes += if name == "blockquote" { 1 - 2 * i32::from(is_end) } else { 0 };
        let ends_line: bool = ["br", "div", "p", "pre", "li", "tr"].contains(&name.as_str());
        marked += &if ends_line { "<br>".to_owned() } else { format!("<{tag}>") };
        // What is quoted is an older message.
        if quotes <= 0 {
            marked += &text.replace('\n', if is_verbatim { "<br>" } else { " " });
        }
    }
    in_text(&html_to_text(&marked).replace("\n\n", "\n"))
}

/// From the first directive or declaration to the last closing brace.
pub fn in_text(text: &str) -> Option<SourceFile> {
    let lines: Vec<String> =
        text.lines().filter(|line| !line.starts_with('>')).map(straightened).collect();
    let starts = ["#include", "# include", "#define", "typedef ", "struct ", "int ", "void "];
    let first: usize = lines
        .iter()
        .position(|line| starts.iter().any(|start| line.trim_start().starts_with(start)))?;
    let ends = |line: &String| {
        line.split("//")
            .next()
            .unwrap_or("")
            .split("/*")
            .next()
            .unwrap_or("")
            .trim_end()
            .ends_with('}')
    };
    let last: usize = lines.iter().rposition(ends)?;
    let file: SourceFile =
        SourceFile::new(PASTED, (lines.get(first..=last)?.join("\n") + "\n").into_bytes());
    file.has_main().then_some(file)
}

/// A curly quote within a string that has straight ones is the student's own text.
fn straightened(line: &str) -> String {
    let (mut is_in_string, mut previous): (bool, char) = (false, ' ');
    let straight =
        line.chars().filter(|c| !matches!(c, '\u{200b}' | '\u{feff}' | '\u{ad}')).map(|c| {
            is_in_string ^= c == '"' && !matches!(previous, '\\' | '\'');
            previous = c;
            match c {
                '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' => ' ',
                '“' | '”' | '„' | '«' | '»' if !is_in_string => '"',
                '‘' | '’' => '\'',
                '–' | '−' => '-',
                c => c,
            }
        });
    // Word processors make a dash of `--` too.
    straight.collect::<String>().replace('—', "--")
}
