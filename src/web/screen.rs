//! Text on its way to the page. Of a flood, only the start and the end get there.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use serde_json::json;

use super::door::send;

/// How much of one line's output is sent as it comes, and how much of its end is kept beyond that.
const HEAD: usize = 400_000;
const TAIL: usize = 4_000;
/// What each event counts for besides its text, since many short lines cost the page more than a long one.
const OVERHEAD: usize = 100;

#[derive(Default)]
struct Buffer {
    waiting: Vec<u8>,
    sent: usize,
    is_cut: bool,
    is_quiet: bool,
}

/// Clones write to the same screen.
#[derive(Clone, Default)]
pub struct Screen(Rc<RefCell<Buffer>>);

impl Screen {
    pub fn is_quiet(&self) -> bool {
        self.0.borrow().is_quiet
    }

    pub fn set_quiet(&self, is_quiet: bool) {
        self.0.borrow_mut().is_quiet = is_quiet;
    }

    pub fn print(&mut self, text: &str) {
        let _ = self.write_all(text.as_bytes());
    }

    /// Sends what was held back, and starts to count afresh.
    pub fn finish(&self) {
        let buffer: &mut Buffer = &mut self.0.borrow_mut();
        if std::mem::take(&mut buffer.is_cut) {
            send(json!({"kind": "cut"}));
            let gap = |byte: u8| buffer.waiting.iter().position(|&own| own == byte);
            let start = gap(b'\n').filter(|&at| at < TAIL / 2).or(gap(b' '));
            buffer.waiting.drain(..start.map_or(0, |at| at + 1));
        }
        buffer.send();
        buffer.sent = 0;
    }
}

impl Buffer {
    fn send(&mut self) {
        if !self.waiting.is_empty() {
            send(json!({"kind": "text", "text": String::from_utf8_lossy(&self.waiting)}));
            self.sent += OVERHEAD + self.waiting.len();
            self.waiting.clear();
        }
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let buffer: &mut Buffer = &mut self.0.borrow_mut();
        let taken: &[u8] = &bytes[..bytes.len().min(HEAD)];
        if buffer.is_quiet {
            return Ok(bytes.len());
        }
        buffer.waiting.extend_from_slice(taken);
        if buffer.sent < HEAD && (taken.ends_with(b"\n") || buffer.waiting.len() > HEAD) {
            buffer.send();
        } else if buffer.sent >= HEAD && buffer.waiting.len() > 2 * TAIL {
            buffer.waiting.drain(..buffer.waiting.len() - TAIL);
            buffer.is_cut = true;
        }
        Ok(taken.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
