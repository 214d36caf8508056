//! Telling how a script is encoded, and refusing what is not text.

use std::io;

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};

use crate::error::{Error, ErrorKind};
use crate::locale::{Message, cause, msg};
use crate::support::HaltError;

#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    Binary,
    Nul,
    LineTooLong,
    Halted(HaltError),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> ReadError {
        ReadError::Io(error)
    }
}

impl From<HaltError> for ReadError {
    fn from(halt: HaltError) -> ReadError {
        ReadError::Halted(halt)
    }
}

impl ReadError {
    /// The error as it is shown, for the source of this name.
    pub fn in_source(self, name: &str) -> Error {
        let (why, is_binary): (Message, bool) = match self {
            ReadError::Halted(halt) => return halt.into(),
            ReadError::Io(error) => (cause(&error), false),
            ReadError::LineTooLong => (msg!("line-too-long"), false),
            ReadError::Binary => (msg!("not-text"), true),
            ReadError::Nul => (msg!("has-nul"), true),
        };
        let error: Error =
            Error::of(ErrorKind::Unreadable, msg!("cannot-read", file = name, why = why));
        if is_binary { error.help(msg!("not-text-help")) } else { error }.on_arguments()
    }
}

/// Turns wide encodings into UTF-8. Single bytes pass through, to be judged a line at a time.
pub enum Transcoder {
    Bytes,
    Utf16(Decoder),
    Utf32 { unit: fn([u8; 4]) -> u32, partial: Vec<u8> },
}

impl Transcoder {
    /// Whether these first bytes settle the encoding. A whole line always does, so that a program that
    /// sends one line and waits is answered.
    pub fn can_tell(start: &[u8]) -> bool {
        start.len() >= 4 || start.contains(&b'\n') || start.contains(&b'\r')
    }

    /// Goes by the byte-order mark or, without one, by the zero bytes in the first characters.
    pub fn for_start(start: &[u8]) -> Result<Transcoder, ReadError> {
        let utf32 = |unit| Transcoder::Utf32 { unit, partial: Vec::new() };
        let is_control = |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
        Ok(match start {
            [0xff, 0xfe, 0, 0, ..] => utf32(u32::from_le_bytes),
            [0, 0, 0xfe, 0xff, ..] => utf32(u32::from_be_bytes),
            [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => {
                Transcoder::Utf16(UTF_16LE.new_decoder_with_bom_removal())
            }
            [0xfe, 0xff, ..] | [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => {
                Transcoder::Utf16(UTF_16BE.new_decoder_with_bom_removal())
            }
            _ if start.starts_with(b"%PDF-") || start.starts_with(b"{\\rtf") => {
                return Err(ReadError::Binary);
            }
            _ if start.iter().filter(is_control).count() > start.len() / 16 + 2
                && (start.contains(&0) || str::from_utf8(start).is_err()) =>
            {
                return Err(ReadError::Binary);
            }
            _ => Transcoder::Bytes,
        })
    }

    /// Appends a chunk to `text`. An empty chunk is the end of the input.
    pub fn transcode(&mut self, chunk: &[u8], text: &mut Vec<u8>) {
        match self {
            Transcoder::Bytes => text.extend_from_slice(chunk),
            Transcoder::Utf16(decoder) => {
                let mut decoded = String::with_capacity(2 * chunk.len() + 16);
                let _ = decoder.decode_to_string(chunk, &mut decoded, chunk.is_empty());
                text.extend_from_slice(decoded.as_bytes());
            }
            Transcoder::Utf32 { unit, partial } => {
                partial.extend_from_slice(chunk);
                let (units, rest) = partial.as_chunks::<4>();
                let characters = units.iter().map(|&bytes| char::from_u32(unit(bytes)));
                let decoded: String =
                    characters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
                text.extend_from_slice(decoded.as_bytes());
                *partial = rest.to_vec();
            }
        }
    }
}

/// UTF-8 if it is valid, and otherwise Windows-1252, which Notepad and PowerShell long wrote.
pub fn line_text(bytes: Vec<u8>) -> Result<String, HaltError> {
    String::from_utf8(bytes).or_else(|error| {
        let mut text = String::new();
        text.try_reserve_exact(
            error.as_bytes().iter().map(|b| if b.is_ascii() { 1 } else { 3 }).sum(),
        )?;
        for piece in error.as_bytes().chunks(1 << 16) {
            text.push_str(&encoding_rs::WINDOWS_1252.decode_without_bom_handling(piece).0);
        }
        Ok(text)
    })
}
