//! A stream of bytes as lines of text, whichever way they end.

use std::io::{ErrorKind, Read};

use super::decode::{ReadError, Transcoder, line_text};
use crate::support::{HaltError, Interrupt};

const MAX_LINE: usize = 512 << 20;
const CHUNK: usize = 64 << 10;

pub struct Lines {
    source: Box<dyn Read>,
    /// The number of the latest line, counted from 1.
    pub number: u64,
    interrupt: Interrupt,
    transcoder: Option<Transcoder>,
    /// The latest chunk, of which `text[at..]` is unread.
    text: Vec<u8>,
    at: usize,
    /// A line that ends in CR is handed over at once, so an LF may still follow it.
    after_cr: bool,
    ended: bool,
    /// A line that was put back.
    again: Option<String>,
}

impl Lines {
    pub fn new(source: Box<dyn Read>, interrupt: &Interrupt) -> Self {
        let (interrupt, text) = (interrupt.clone(), Vec::new());
        Lines {
            source,
            number: 0,
            interrupt,
            transcoder: None,
            text,
            at: 0,
            after_cr: false,
            ended: false,
            again: None,
        }
    }

    /// Whether the next line can be had without waiting for the source.
    pub fn has_line(&self) -> bool {
        let unread = &self.text[self.at..];
        let unread = unread.strip_prefix(b"\n").filter(|_| self.after_cr).unwrap_or(unread);
        self.again.is_some() || memchr::memchr2(b'\n', b'\r', unread).is_some()
    }

    /// Makes the latest line the next one again.
    pub fn put_back(&mut self, line: String) {
        (self.again, self.number) = (Some(line), self.number - 1);
    }

    /// Replaces `line` with the next one, or returns false at the end. An error ends the input.
    pub fn read(&mut self, line: &mut String) -> Result<bool, ReadError> {
        self.number += 1;
        if let Some(again) = self.again.take() {
            *line = again;
            return Ok(true);
        }
        let mut bytes = std::mem::take(line).into_bytes();
        bytes.clear();
        bytes.shrink_to(CHUNK);
        let found = self.read_bytes(&mut bytes).inspect_err(|_| {
            (self.ended, self.at) = (true, self.text.len());
        })?;
        *line = line_text(bytes)?;
        if line.starts_with('\u{feff}') {
            line.remove(0);
        }
        Ok(found)
    }

    fn read_bytes(&mut self, line: &mut Vec<u8>) -> Result<bool, ReadError> {
        loop {
            if self.at == self.text.len() {
                if self.ended {
                    return Ok(!line.is_empty());
                }
                self.refill()?;
                continue;
            }
            if std::mem::take(&mut self.after_cr) && self.text[self.at] == b'\n' {
                self.at += 1;
            }
            let unread = &self.text[self.at..];
            let end = memchr::memchr2(b'\n', b'\r', unread);
            append(line, &unread[..end.unwrap_or(unread.len())])?;
            self.at += end.map_or(unread.len(), |end| end + 1);
            if let Some(end) = end {
                self.after_cr = unread[end] == b'\r';
                return Ok(true);
            }
        }
    }

    fn refill(&mut self) -> Result<(), ReadError> {
        let mut chunk = Vec::new();
        while self.read_more(&mut chunk)?
            && self.transcoder.is_none()
            && !Transcoder::can_tell(&chunk)
        {}
        let transcoder = match &mut self.transcoder {
            Some(transcoder) => transcoder,
            unknown => unknown.insert(Transcoder::for_start(&chunk)?),
        };
        self.text.clear();
        self.at = 0;
        transcoder.transcode(&chunk, &mut self.text);
        // The whole chunk is judged before any line of it runs.
        memchr::memchr(0, &self.text).map_or(Ok(()), |_| Err(ReadError::Nul))
    }

    /// Returns false at the end of the source.
    fn read_more(&mut self, chunk: &mut Vec<u8>) -> Result<bool, ReadError> {
        let start = chunk.len();
        chunk.resize(start + CHUNK, 0);
        let count = loop {
            self.interrupt.check()?;
            match self.source.read(&mut chunk[start..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        chunk.truncate(start + count);
        self.ended = count == 0;
        Ok(!self.ended)
    }
}

/// Grows by powers of two, so the buffer never exceeds the limit.
fn append(line: &mut Vec<u8>, more: &[u8]) -> Result<(), ReadError> {
    let length = line.len() + more.len();
    if length > MAX_LINE {
        return Err(ReadError::LineTooLong);
    }
    line.try_reserve_exact(length.next_power_of_two() - line.len()).map_err(HaltError::from)?;
    line.extend_from_slice(more);
    Ok(())
}
