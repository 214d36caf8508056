//! Messages and mailboxes: who sent what, and when.

use std::io::{BufRead, Cursor};
use std::sync::Arc;

use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Address, Message, MessageParser, MessagePart, MimeHeaders, PartType};

use super::entry::{Entry, Envelope, Kind, insert};
use super::pasted;
use super::reader::{Failure, Reader, or_refused};
use super::source::SourceFile;
use crate::locale::msg;

/// How the replies that we write start. One that is found among the hand-ins is not one of them.
pub const OWN_REPLY: &str = "X-Tj-Seal: ";

impl Reader<'_> {
    pub(super) fn mailbox(&mut self, source: impl BufRead) -> Result<Kind, Failure> {
        let mut entries: Vec<Entry> = Vec::new();
        for (message, number) in MessageIterator::new(source).zip(1..) {
            self.kept = if self.nesting == 0 { 0 } else { self.kept };
            let name: String = format!("{number}");
            let kind: Kind = or_refused(self.message(message?.contents()), &name)?;
            entries.push(Entry { name, kind });
        }
        if entries.is_empty() {
            Err(Failure::Refused(msg!("not-mail")))
        } else {
            Ok(Kind::Folder(entries))
        }
    }

    pub(super) fn message(&mut self, bytes: &[u8]) -> Result<Kind, Failure> {
        let bytes: &[u8] = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if bytes.starts_with(OWN_REPLY.as_bytes()) {
            return Ok(Kind::Folder(Vec::new()));
        }
        let message =
            MessageParser::default().parse(bytes).filter(|message| message.from().is_some());
        let message: Message = message.ok_or(Failure::Refused(msg!("not-mail")))?;
        // A student's archive is not the outermost, even in a message that is read from the disk.
        self.nesting += 1;
        let entries: Result<Vec<Entry>, Failure> = self.parts(&message);
        self.nesting -= 1;
        Ok(Kind::Mail(Arc::new(envelope(&message)), entries?))
    }

    fn parts(&mut self, message: &Message) -> Result<Vec<Entry>, Failure> {
        let mut entries: Vec<Entry> = Vec::new();
        for part in &message.parts {
            let name: &str = match (&part.body, part.attachment_name()) {
                (PartType::Message(_), _) => "forwarded.eml",
                (_, name) => name.and_then(|name| name.rsplit(['/', '\\']).next()).unwrap_or(""),
            };
            if !name.trim_start_matches('.').is_empty() {
                let kind: Result<Kind, Failure> = match part.is_encoding_problem {
                    true if super::reader::Format::of(name).is_read() => {
                        Err(Failure::Refused(msg!("attachment-cut")))
                    }
                    _ => self.file(name, &mut Cursor::new(contents(message, part))),
                };
                insert(&mut entries, &[name], or_refused(kind, name)?);
            }
        }
        if !entries.iter().any(Entry::is_work)
            && let Some(code) = body_code(message)
        {
            insert(&mut entries, &[pasted::PASTED], Kind::of(code));
        }
        Ok(entries)
    }
}

/// A text part's bytes as they were attached. The parser would take them for the charset that the
/// mail program guessed, and so spoil a file in UTF-16.
fn contents(message: &Message, part: &MessagePart) -> Vec<u8> {
    let raw = message.raw_message.get(part.offset_body as usize..part.offset_end as usize);
    let raw = raw.filter(|_| part.is_text() && part.encoding == mail_parser::Encoding::Base64);
    raw.and_then(mail_parser::decoders::base64::base64_decode)
        .unwrap_or_else(|| part.contents().to_vec())
}

/// The HTML comes first, since mail programs break the long lines of the plain text.
fn body_code(message: &Message) -> Option<SourceFile> {
    let bodies = message
        .html_bodies()
        .chain(message.text_bodies())
        .filter(|part| part.attachment_name().is_none());
    bodies.into_iter().find_map(|part| match &part.body {
        PartType::Html(html) => pasted::in_html(html),
        PartType::Text(text) => {
            let has = |name: &str, value: &str| {
                part.content_type()
                    .and_then(|kind| kind.attribute(name))
                    .is_some_and(|own| own.eq_ignore_ascii_case(value))
            };
            // In flowed text, a line that ends in a blank goes on in the next.
            let joint: &str = if has("delsp", "yes") { "" } else { " " };
            let text: String = text.replace("\r\n", "\n");
            pasted::in_text(&if has("format", "flowed") {
                text.replace("\n ", "\n").replace(" \n", joint)
            } else {
                text
            })
        }
        _ => None,
    })
}

fn envelope(message: &Message) -> Envelope {
    let address = |header: Option<&Address>| Some(header?.first()?.address()?.trim().to_owned());
    let earlier =
        message.references().as_text_list().unwrap_or_default().iter().map(|id| id.to_string());
    Envelope {
        name: message.from().and_then(|from| from.first()?.name()).unwrap_or("").trim().to_owned(),
        address: address(message.from()).unwrap_or_default(),
        reply_to: address(message.reply_to()),
        recipient: address(message.to()),
        subject: message.subject().unwrap_or("").to_owned(),
        date: message
            .date()
            .copied()
            .or_else(|| message.received()?.date)
            .filter(|date| date.is_valid()),
        thread: message
            .message_id()
            .map_or(Vec::new(), |own| earlier.chain([own.to_owned()]).collect()),
    }
}
