//! From programs' marks to students: which version counts, whether it is late, and whose it is like.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use mail_parser::DateTime;

use super::mark::{Filing, Mark, Status, Verdict};
use super::pile::{Contents, Envelope, HandIn, Pile, Student, fingerprint};

/// The last moment at which a hand-in is on time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Due {
    moment: DateTime,
    /// Without a time zone, it is read on each sender's own clock.
    has_zone: bool,
}

impl Due {
    /// `2026-03-10` or `10/3/2026`, then perhaps `18:00`, then perhaps `+01:00` or `Z`.
    pub fn parse(text: &str) -> Option<Due> {
        let (date, time) = text.trim().split_once(['T', ' ']).unwrap_or((text.trim(), "23:59:59"));
        let (time, zone) = time.split_at(time.find(['+', '-', 'Z']).unwrap_or(time.len()));
        let numbers = |text: &str, gap: char| -> Option<Vec<u16>> {
            text.split(gap).map(|n| n.trim().parse::<u16>().ok()).collect()
        };
        let (year, month, day) =
            match (numbers(date, '-').as_deref(), numbers(date, '/').as_deref()) {
                (Some(&[year @ 1970..=3000, month, day]), _)
                | (_, Some(&[day, month, year @ 1970..=3000])) => (year, month, day),
                _ => return None,
            };
        let (&[hour, minute] | &[hour, minute, _]) = &numbers(time, ':')?[..] else { return None };
        let second: u16 = numbers(time, ':')?.get(2).copied().unwrap_or(59);
        let local: String =
            format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}");
        let moment = DateTime::parse_rfc3339(&format!(
            "{local}{}",
            if zone.is_empty() { "Z" } else { zone }
        ))?;
        // The 30th of February comes back as another day.
        let is_real: bool =
            DateTime::from_timestamp(moment.to_timestamp_local()).to_rfc3339().starts_with(&local);
        (is_real && moment.is_valid()).then_some(Due { moment, has_zone: !zone.is_empty() })
    }

    fn is_missed_at(self, sent: DateTime) -> bool {
        match self.has_zone {
            true => sent.to_timestamp() > self.moment.to_timestamp(),
            false => sent.to_timestamp_local() > self.moment.to_timestamp_local(),
        }
    }
}

/// One student, with the places of their marks.
pub struct Standing {
    pub student: Student,
    pub versions: Vec<usize>,
    pub counted: Option<usize>,
    /// The place in the pile of the version that counts.
    pub hand_in: Option<usize>,
    /// The message to answer.
    pub mail: Option<Arc<Envelope>>,
    /// The run was stopped before all of their programs were judged.
    pub is_left: bool,
}

pub struct Roll {
    pub marks: Vec<Mark>,
    pub students: Vec<Standing>,
}

/// What could not be judged may be right, so it comes before what is known to be wrong.
fn merit(mark: &Mark) -> (u8, usize) {
    let passed: usize =
        mark.findings.iter().filter(|finding| finding.status == Status::Pass).count();
    let order = [Verdict::Unopened, Verdict::Unsure, Verdict::Pass];
    (order.iter().position(|verdict| *verdict == mark.verdict).map_or(0, |at| at as u8 + 1), passed)
}

impl Roll {
    /// `marks` has one for each of the pile's hand-ins, unless the run was stopped.
    pub fn new(pile: &Pile, marks: Vec<Option<Mark>>, due: Option<Due>) -> Roll {
        let standing = |student: &Student| {
            let (student, mail) = (student.clone(), student.mail.clone());
            Standing {
                student,
                versions: Vec::new(),
                counted: None,
                hand_in: None,
                mail,
                is_left: false,
            }
        };
        let mut roll =
            Roll { marks: Vec::new(), students: pile.students.iter().map(standing).collect() };
        let print = |h: &HandIn| {
            if let Contents::Sources(files) = &h.contents { Some(fingerprint(files)) } else { None }
        };
        let prints = Vec::from_iter(
            pile.hand_ins.iter().map(|h| print(h).filter(|all| !all.concat().is_empty())),
        );
        let mut authors: HashMap<&Vec<String>, BTreeSet<usize>> = HashMap::new();
        for (print, hand_in) in prints.iter().zip(&pile.hand_ins) {
            print
                .iter()
                .for_each(|print| _ = authors.entry(print).or_default().insert(hand_in.student));
        }
        for (at, (hand_in, mark)) in pile.hand_ins.iter().zip(marks).enumerate() {
            let own: &mut Standing = &mut roll.students[hand_in.student];
            let Some(mut mark) = mark else {
                own.is_left = true;
                continue;
            };
            let submitted: Option<DateTime> = hand_in.mail.as_ref().and_then(|mail| mail.date);
            let others = prints[at]
                .iter()
                .flat_map(|print| &authors[print])
                .filter(|&&other| other != hand_in.student);
            mark.filing = Filing {
                student: own.student.name.clone(),
                submitted,
                is_latest: false,
                is_late: due.zip(submitted).map(|(due, sent)| due.is_missed_at(sent)),
                report: own.student.reports.last().cloned(),
                same_as: others.map(|&other| pile.students[other].name.clone()).collect(),
            };
            let rank =
                |mark: &Mark| (mark.filing.submitted.map(|date| date.to_timestamp()), merit(mark));
            if own.counted.is_none_or(|best| rank(&roll.marks[best]) <= rank(&mark)) {
                (own.counted, own.hand_in) = (Some(roll.marks.len()), Some(at));
                own.mail = hand_in.mail.clone();
            }
            own.versions.push(roll.marks.len());
            roll.marks.push(mark);
        }
        for standing in &mut roll.students {
            standing.counted = standing.counted.filter(|_| !standing.is_left);
            standing.counted.into_iter().for_each(|at| roll.marks[at].filing.is_latest = true);
        }
        roll
    }

    pub fn counted(&self, standing: &Standing) -> Option<&Mark> {
        standing.counted.map(|at| &self.marks[at])
    }

    pub fn other_versions(&self, standing: &Standing) -> Vec<&Mark> {
        standing
            .versions
            .iter()
            .filter(|&&at| Some(at) != standing.counted)
            .map(|&at| &self.marks[at])
            .collect()
    }
}
