//! What a tutor writes to one student, as text and as the draft of a reply.

use std::io;

use mail_builder::MessageBuilder;
use mail_builder::headers::raw::Raw;

use super::page::Page;
use super::wording;
use crate::check::mark::{Mark, Verdict};
use crate::check::pile::Envelope;
use crate::check::roll::{Roll, Standing};
use crate::locale::{Message, Value, msg};
use crate::output::wrapped;
use crate::support::{HaltError, cut};

/// The student is shown the hand-in's own name, and not the tutor's folders.
fn own_name(mark: &Mark) -> Value {
    let mut parts = mark.program.trim_end_matches('/').rsplit('/');
    match (mark.filing.submitted, parts.next().unwrap_or_default()) {
        (Some(date), _) => msg!("letter-message-of", date = wording::date(date)).into(),
        (None, name) if name.contains("_assignsubmission_") => "Moodle".into(),
        (None, name) => name.into(),
    }
}

pub fn letter(roll: &Roll, standing: &Standing, page: &Page) -> Result<String, HaltError> {
    let say = |message: Message| wrapped(&page.style.plain(message), page.width.min(78));
    let name: &str = &standing.student.name;
    let greeted: &str = name.split(" <").next().unwrap_or(name).rsplit('/').next().unwrap_or(name);
    let mut parts: Vec<String> = vec![
        say(msg!("letter-heading", student = name)),
        say(msg!("letter-greeting", name = greeted)),
    ];
    let Some(mark) = roll.counted(standing) else {
        let report =
            standing.student.reports.last().map(|file| msg!("letter-report", file = file.as_str()));
        let body = [msg!("letter-no-program")].into_iter().chain(report);
        parts.extend(body.chain([msg!("letter-closing")]).map(say));
        return Ok(parts.join("\n\n") + "\n");
    };
    let (program, detail) = (own_name(mark), mark.detail.clone());
    parts.push(say(match mark.verdict {
        Verdict::Pass => msg!("letter-pass", program = program, detail = detail),
        Verdict::Unsure => msg!("letter-unsure", program = program, detail = detail),
        Verdict::Unopened => msg!("letter-unopened", program = program, detail = detail),
        Verdict::NoBuild => msg!("letter-no-build", program = program, detail = detail),
        _ => msg!("letter-wrong", program = program, detail = detail),
    }));
    parts.extend(page.how_to_see_it(mark));
    let others = Vec::from_iter(roll.other_versions(standing).into_iter().map(own_name));
    let notes = [
        (!others.is_empty()).then(|| match mark.filing.submitted {
            Some(_) => msg!("letter-latest", others = Value::all(others)),
            None => msg!("letter-best", others = Value::all(others)),
        }),
        (mark.filing.is_late == Some(true)).then(|| msg!("letter-late")),
        mark.filing.report.as_deref().map(|file| msg!("letter-report", file = file)),
    ];
    parts.extend(notes.into_iter().flatten().map(say));
    let details: Vec<String> = page.details(mark)?;
    parts.extend((!details.is_empty()).then(|| say(msg!("letter-details-below"))));
    parts.push(say(msg!("letter-closing")));
    Ok([parts, details].concat().join("\n\n") + "\n")
}

/// Nothing that a student wrote can end a header, or add a recipient. Gives nothing if there is no
/// address that is safe to write to.
pub fn reply(mail: &Envelope, letter: &str) -> io::Result<Option<Vec<u8>>> {
    let text = |text: &str| cut(&text.replace(char::is_control, " ").replace("=?", "= ?"), 200);
    let is_plain = |word: &&String| {
        word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && !host.is_empty())
            && word.len() < 250
            && word.chars().all(|c| c.is_ascii_graphic() && !"<>,;:\"()\\".contains(c))
    };
    let Some(address) = mail.reply_to.iter().chain([&mail.address]).find(is_plain) else {
        return Ok(None);
    };
    let is_reply: bool =
        mail.subject.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("re:"));
    let subject: String = format!("{}{}", if is_reply { "" } else { "Re: " }, text(&mail.subject));
    let mut draft =
        MessageBuilder::new().subject(subject).header("X-Unsent", Raw::new("1")).text_body(letter);
    draft = if mail.name.is_empty() {
        draft.to(address.as_str())
    } else {
        draft.to((text(&mail.name), address.clone()))
    };
    if let Some(tutor) = mail.recipient.as_ref().filter(is_plain) {
        draft = draft.from(tutor.as_str());
    }
    let thread: Vec<String> = mail.thread.iter().filter(is_plain).cloned().collect();
    if let Some(own) = mail.thread.last().filter(is_plain) {
        draft = draft.in_reply_to(own.as_str()).references(thread);
    }
    draft.write_to_vec().map(Some)
}
