use std::io::{Cursor, Read};

use super::*;
use crate::commands::COMMANDS;
use crate::error::{ErrorKind, Line};
use crate::locale::Language;
use crate::support::Interrupt;

fn read<T>(text: &str, read: impl FnOnce(&mut Arguments) -> T) -> T {
    let statement = Statement::of_answer(Line::new(text.into(), 1));
    read(&mut Arguments::new(&statement, &COMMANDS, &|_| None, &Interrupt::default()))
}

#[test]
fn keys_are_read_however_they_are_written() {
    let cases: &[(&str, &[i64])] = &[
        ("-3 +7 1_000 0", &[-3, 7, 1000, 0]),
        ("1..3 3..1 -1..1", &[1, 2, 3, 3, 2, 1, -1, 0, 1]),
        ("1…3 4...5", &[1, 2, 3, 4, 5]),
        ("[1, 2,3,]", &[1, 2, 3]),
        ("[]", &[]),
        ("1,500", &[1, 500]),
        ("−3 –4\u{a0}5\u{2003}6\t７", &[-3, -4, 5, 6, 7]),
        ("\u{200b}1\u{200b}0 \u{feff} 2\u{1a}", &[10, 2]),
        (
            "-9223372036854775808 9223372036854775806..9223372036854775807",
            &[i64::MIN, i64::MAX - 1, i64::MAX],
        ),
    ];
    for (text, keys) in cases {
        let read = read(text, |arguments| arguments.keys()).unwrap();
        assert_eq!(Vec::from_iter(read.keys()), *keys, "{text}");
    }
}

#[test]
fn reading_a_list_stops_at_ctrl_c() {
    let error = read("1 2", |arguments| {
        arguments.interrupt.raise();
        arguments.keys().unwrap_err()
    });
    assert_eq!(error.kind, ErrorKind::Interrupted);
}

/// The keys of a file, or its error as "line:column message".
fn key_file(text: &str) -> String {
    let interrupt = &Interrupt::default();
    match read_key_file(
        "f",
        Lines::new(Box::new(Cursor::new(text.to_owned())), interrupt),
        interrupt,
    ) {
        Ok((keys, _)) => crate::support::spaced(keys.keys()),
        Err(error) => {
            let place = error.place.as_ref().map_or((0, 0), |place| (place.line, place.column));
            format!("{}:{} {}", place.0, place.1, Language::ENGLISH.text(error.message.clone()))
        }
    }
}

#[test]
fn a_file_of_keys_is_read_as_people_keep_it() {
    let files = [
        "5\n-3\n120",
        "5,-3,120\n",
        "5; -3; 120;",
        "5\t-3\t120",
        " 5  -3 120 ",
        "\"5\",\"-3\",\"120\"",
        "\"5\"\r\n\"−3\"\r\n\"120\"",
        "Lab 3, 2024\n\nchiavi\n5\n\n-3\n120\n\n",
        "key,\n5,\n,\n-3,\n120,",
        ";chiave\n;5\n;-3\n;120",
        "sep=;\n5;-3;120",
        "2024 exam\n5 -3 120",
        "Tom: 5 -3 120",
        "Lab 3\nTom: 5 -3 120",
        "keys,5,-3,120",
        "[5, -3, 120]",
        "#mine!\n(5, -3, 120)",
        "# 1 2\n5 -3 120 # 7",
        "\"5, -3, 120\"",
        "k1,k2,k3\n5,-3,120",
        "\u{feff}Chiavi di Tom (1-100)\n5\u{a0}\n-3\n120\n\u{1a}",
    ];
    for text in files {
        assert_eq!(key_file(text), "5 -3 120", "{text:?}");
    }
    assert_eq!(key_file("5,120,300"), "5 120 300");
}

#[test]
fn what_is_ambiguous_in_a_file_of_keys_is_named_with_its_place() {
    let cases = [
        ("tom,jerry\n1,2\n3,4", "3:1 the keys stand in more than one column"),
        ("5\n6 7", "2:3 the keys stand in more than one column"),
        ("5,\n,7", "2:2 the keys stand in more than one column"),
        ("1.500\n7", "1:1 `1.500` has a separator"),
        ("7\n1,500", "2:3 `1,500` has a separator"),
        ("1,500", "1:1 `1,500` has a separator"),
        ("7,\"1,500\"", "1:4 `1,500` has a separator"),
        ("7;1,500", "1:3 `1,500` has a separator"),
        ("7\n1\u{a0}500", "2:1 `1\u{a0}500` has a separator"),
        ("2,5;3", "1:1 `2,5` is not a whole number"),
        ("5,3,x,8\n1", "1:5 `x` stands among the keys"),
        ("5\n3\ntotal", "3:1 `total` stands among the keys"),
        ("name;key\na;3\nb;4", "3:3 the keys stand in more than one column"),
        ("Tom: 1 2\nJerry: 3 4 5", "2:8 the keys stand in more than one column"),
        ("Tom: 5 3 8\n9 1 2", "1:6 these numbers could be keys"),
        ("Tom 5\n3\n8", "1:5 these numbers could be keys"),
        ("keys,5,3,8\nmore\n9,1,2", "1:6 these numbers could be keys"),
        ("5,(3),8", "1:4 `(3)` could be a negative key"),
        ("NaN,3,8", "1:1 `NaN` stands among the keys"),
        ("key\nn/a\n8", "2:1 `n/a` stands among the keys"),
        ("5\n#DIV/0!\n8", "2:1 `#DIV/0!` stands among the keys"),
        ("99999999999999999999", "1:1 a key must be from"),
        ("title\n\n", "0:0 there are no keys"),
    ];
    for (text, error) in cases {
        assert!(key_file(text).starts_with(error), "{text:?}: {}", key_file(text));
    }
}

/// Hands over `size` bytes at a time, as a slow pipe would.
struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let size = self.1.min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

fn lines(bytes: &[u8], size: usize) -> Result<Vec<String>, ReadError> {
    let mut lines =
        Lines::new(Box::new(Trickle(Cursor::new(bytes.to_vec()), size)), &Interrupt::default());
    let (mut all, mut line) = (Vec::new(), String::new());
    while lines.read(&mut line)? {
        all.push(line.clone());
    }
    Ok(all)
}

#[test]
fn every_encoding_and_line_end_gives_the_same_lines() {
    let expected = ["echo perché…", "", "play"];
    for end in ["\n", "\r\n", "\r"] {
        let text = expected.join(end);
        let marked = format!("\u{feff}{text}{end}");
        let encodings: [Vec<u8>; 9] = [
            text.clone().into(),
            marked.clone().into(),
            encoding_rs::WINDOWS_1252.encode(&text).0.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect(),
            marked.chars().flat_map(|c| u32::from(c).to_be_bytes()).collect(),
        ];
        for (bytes, size) in
            encodings.iter().flat_map(|bytes| [1, 3, 999].map(|size| (bytes, size)))
        {
            assert_eq!(lines(bytes, size).unwrap(), expected, "{bytes:?} by {size}");
        }
    }
}

#[test]
fn what_is_not_text_is_refused() {
    for bytes in [&b"\x7fELF\x02\x01\x01\0\0\0\0"[..], b"%PDF-1.7\n", b"{\\rtf1 play}", &[0; 99]] {
        assert!(matches!(lines(bytes, 999), Err(ReadError::Binary)), "{bytes:?}");
    }
    assert!(matches!(lines(b"play\nfill tom \0", 999), Err(ReadError::Nul)));
}
