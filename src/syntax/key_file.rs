//! Keys as people keep them in a file: one column or one row, perhaps under a title.

use super::characters::{is_blank, is_invisible, opens_double, opens_single};
use super::keys::{KeyList, KeyRange};
use super::lines::Lines;
use super::number::{self, NumberError};
use crate::error::{Blame, Error, Line, Result};
use crate::locale::{Message, Value, msg};
use crate::support::{Interrupt, Span, abridged};
use crate::tree::Key;

/// Spaces that typesetters and spreadsheets put inside a number.
const GROUP_SPACES: [char; 4] = ['\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];

/// The keys of a file, and how many lines above them were taken for a title.
pub fn read_key_file(
    name: &str,
    mut lines: Lines,
    interrupt: &Interrupt,
) -> Result<(KeyList, u64)> {
    let (mut reader, mut text): (Reader, String) = (Reader::default(), String::new());
    let (mut last_title, mut earlier_title): (Line, Line) = Default::default();
    let mut doubtful: Option<(Line, Span)> = None;
    while lines.read(&mut text).map_err(|error| error.in_source(name))? {
        let line: Line = Line::new(text, lines.number);
        if let Some(cell) = failed_cell(&line.text) {
            return Err(placed(not_a_key(cell.of(&line.text)).at(cell), &line, name));
        }
        if reader.keys.count() == 0 && is_title(&line.text) {
            (reader.title_lines, text) = (reader.title_lines + 1, String::new());
            doubtful = doubtful.or_else(|| {
                let keys: Span = keys_after_label(&line.text)?;
                Some((Line::new(line.text.clone(), line.number), keys))
            });
            earlier_title = std::mem::replace(&mut last_title, line);
            continue;
        }
        reader.take_row(&line.text, 0, interrupt).map_err(|error| placed(error, &line, name))?;
        text = line.text;
    }
    // Two rows of one form, such as `a;3` and `b;4`, are a table with labels and not a title.
    if reader.keys.count() == 0
        && let Some(number) = first_number(&last_title.text)
        && first_number(&earlier_title.text).is_some_and(|earlier| earlier.0 == number.0)
    {
        let error: Error = Error::new(msg!("two-columns")).help(msg!("key-file-help"));
        return Err(placed(error.at(number.1), &last_title, name));
    }
    // In `Tom: 5 3 8` or `keys,5,3,8` the title shares its line with the keys.
    if let (0, Some(((label, true), _))) = (reader.keys.count(), first_number(&last_title.text)) {
        reader.title_lines -= 1;
        doubtful.take_if(|doubtful| doubtful.0.number == last_title.number);
        reader
            .take_row(&last_title.text, label, interrupt)
            .map_err(|error| placed(error, &last_title, name))?;
    }
    if let Some((line, keys)) = doubtful.filter(|_| reader.keys.count() > 0) {
        let error: Error = Error::new(msg!("title-or-keys")).help(msg!("title-or-keys-help"));
        return Err(placed(error.at(keys), &line, name));
    }
    match reader.keys.count() {
        0 => Err(Error::new(msg!("no-keys-in-file", file = name))
            .help(msg!("key-file-help"))
            .on_arguments()),
        _ => Ok((reader.keys, reader.title_lines)),
    }
}

fn placed(error: Error, line: &Line, name: &str) -> Error {
    match error.blame {
        Blame::Text(span) => error.placed(line.place(span, Some(name))),
        _ => error,
    }
}

#[derive(Default)]
struct Reader {
    keys: KeyList,
    title_lines: u64,
    /// The column of the keys so far, or `None` once a row has had several.
    column: Option<usize>,
}

impl Reader {
    fn take_row(&mut self, row: &str, labels: usize, interrupt: &Interrupt) -> Result {
        let is_first_row: bool = self.keys.count() == 0;
        for (index, span) in words(row).skip(labels).enumerate() {
            interrupt.check()?;
            let range: KeyRange =
                key(row, span, is_first_row && index == 0).map_err(|error| error.at(span))?;
            let column: Option<usize> =
                (index == 0).then(|| row[..span.start].matches([',', ';']).count());
            if !is_first_row && (column.is_none() || column != self.column) {
                let whole: Option<&str> =
                    number::grouped_number(row.trim(), &[',']).filter(|n| *n == row.trim());
                let error: Error = match whole {
                    Some(number) => NumberError::Grouped.in_word(number),
                    None => Error::new(msg!("two-columns")).help(msg!("key-file-help")),
                };
                return Err(error.at(span));
            }
            self.column = column;
            self.keys.push(range).map_err(|error| error.at(span))?;
        }
        Ok(())
    }
}

fn key(row: &str, span: Span, is_first: bool) -> Result<KeyRange> {
    let word: &str = span.of(row);
    // A file that holds only `1,500` could mean one key or two.
    let is_alone =
        |number: &&str| number.len() == row.trim().len() && number.matches(',').count() == 1;
    let with_comma = is_first.then(|| number::grouped_number(&row[span.start..], &[','])).flatten();
    let with_space =
        number::grouped_number(row[span.start..].trim_start_matches('-'), &GROUP_SPACES);
    if let Some(number) = with_comma.filter(is_alone).or(with_space) {
        return Err(NumberError::Grouped.in_word(number));
    } else if !number::is_numeral(word) {
        return Err(not_a_key(word));
    } else if row[..span.start].ends_with('(') && row[span.end..].starts_with(')') {
        return Err(
            Error::new(msg!("key-in-brackets", word = abridged(word))).help(msg!("write-negative"))
        );
    }
    let (first, last) = number::span(word).map_err(|error| error.in_word(word))?;
    let (least, most, what): (Value, Value, Message) =
        (Key::MIN.into(), (Key::MAX as u64).into(), msg!("a-key"));
    match (Key::try_from(first), Key::try_from(last.unwrap_or(first))) {
        (Ok(first), Ok(last)) => Ok(KeyRange { first, last }),
        _ => Err(Error::new(msg!(
            "out-of-bounds",
            what = what,
            least = least,
            most = most,
            found = abridged(word)
        ))),
    }
}

fn not_a_key(word: &str) -> Error {
    Error::new(msg!("text-among-keys", word = abridged(word))).help(msg!("key-file-help"))
}

/// A cell in which a spreadsheet had no number to give. It would pass for a title or a comment.
fn failed_cell(row: &str) -> Option<Span> {
    const MARKS: [&str; 9] = ["nan", "inf", "infinity", "na", "n/a", "n/d", "null", "#n/a", "#n/d"];
    let is_failed = |cell: &&str| {
        let is_error_code: bool = cell.starts_with('#')
            && cell.ends_with(['!', '?'])
            && !cell.contains(|c: char| c == ' ' || c.is_lowercase());
        is_error_code || MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
    };
    let cell: &str =
        row.split([',', ';', '\t']).map(|cell| cell.trim_matches([' ', '"'])).find(is_failed)?;
    row.find(cell).map(|start| Span { start, end: start + cell.len() })
}

fn is_number(row: &str) -> impl Fn(&Span) -> bool {
    move |span: &Span| number::is_numeral(span.of(row)) && span.of(row).contains(char::is_numeric)
}

/// Where a row's first number is, and the row's form: the words before that number, and whether more follow.
fn first_number(row: &str) -> Option<((usize, bool), Span)> {
    let mut numbers = words(row).enumerate().filter(|word| is_number(row)(&word.1));
    let (labels, span): (usize, Span) = numbers.next()?;
    Some(((labels, numbers.next().is_some()), span))
}

/// The numbers of a title such as `Tom: 5 3 8`, which could as well be keys. Those of `Lab 3, 2024` could not.
fn keys_after_label(row: &str) -> Option<Span> {
    let ((labels, _), first): (_, Span) = first_number(row)?;
    let numbers: Vec<Span> = words(row).skip(labels).take(100).collect();
    let label: String = row[..first.start].to_lowercase();
    let fewest: usize = match label.trim_matches(|c: char| !c.is_alphabetic()) {
        "tom" | "jerry" => 1,
        _ if label.contains([':', '=']) => 2,
        _ => 3,
    };
    let is_list: bool =
        numbers.len() >= fewest && numbers.iter().all(|n| number::span(n.of(row)).is_ok());
    is_list.then_some(Span { end: numbers.last()?.end, ..first })
}

/// A title starts with a word, or has no fewer words than numbers, as in "2024 exam".
fn is_title(row: &str) -> bool {
    let kinds: Vec<bool> = words(row).take(100).map(|word| is_number(row)(&word)).collect();
    let numbers: usize = kinds.iter().filter(|is_number| **is_number).count();
    let has_cells: bool = row.contains([',', ';', '\t']);
    kinds.first().is_some_and(|starts_with_number| {
        !starts_with_number || (2 * numbers <= kinds.len() && !has_cells)
    })
}

/// The words of a row, without their quotes.
fn words(row: &str) -> impl Iterator<Item = Span> {
    let row: &str = row.split('#').next().unwrap_or(row);
    let is_quote = |c: char| opens_double(c) || opens_single(c) || c == '»';
    let is_gap =
        move |c: char| is_blank(c) || c.is_whitespace() || is_quote(c) || ",;[](){}".contains(c);
    let digit_before = move |at: usize| row[..at].ends_with(|c: char| c.is_ascii_digit());
    let digit_after = move |at: usize| row[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    // Where something else separates the cells, a comma between two digits is inside a number.
    let mut gaps = row.trim_matches(is_gap).match_indices([';', '\t', ' ']).map(|found| found.0);
    let (has_other_gaps, mut at): (bool, usize) =
        (gaps.next().is_some() && !row.starts_with(char::is_alphabetic), 0);
    let is_one_cell = move |start: usize| {
        let has_one_comma = |cell: (&str, &str)| cell.0.matches(',').nth(1).is_none();
        row[..start].ends_with(is_quote)
            && row[start..].split_once(is_quote).is_some_and(has_one_comma)
    };
    std::iter::from_fn(move || {
        let start: usize = at + row[at..].find(|c: char| !is_gap(c))?;
        let ends_word = |&(offset, c): &(usize, char)| match c {
            ',' | '\'' if digit_before(start + offset) && digit_after(start + offset) => {
                c == ',' && !has_other_gaps && !is_one_cell(start)
            }
            _ => is_gap(c) && !is_invisible(c),
        };
        at = row[start..].char_indices().find(ends_word).map_or(row.len(), |end| start + end.0);
        Some(Span { start, end: at })
    })
}
