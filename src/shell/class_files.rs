//! The files that `tj check` writes for a class: the workbook, the letters and the sources.

use std::collections::HashSet;
use std::io;
use std::path::Path;

#[cfg(unix)]
use super::files::{make_folder, write_file};
use super::keeping::{sealed_letter, sealed_reply, sealed_workbook, write_sealed};
use super::streams::Streams;
use crate::check::report::{self, Page};
use crate::check::{Pile, Roll};
use crate::error::Result;
use crate::output::{PAGE_WIDTH, Style};
use crate::support::Interrupt;

pub fn write_sheet(path: &Path, roll: &Roll, streams: Streams) -> Result {
    let workbook: Vec<u8> = report::xlsx(roll, streams.out.language).map_err(io::Error::other)?;
    // Half of a class must not take the place of all of it.
    let is_partial: bool = roll.students.iter().any(|standing| standing.is_left);
    write_sealed(path, &sealed_workbook(workbook), is_partial, streams)
}

/// One letter that cannot be written does not stop the others.
pub fn write_letters(folder: &Path, roll: &Roll, streams: Streams) -> Result {
    let (style, interrupt) = (Style { color: false, ..streams.out }, &Interrupt::default());
    let page = Page { style, width: PAGE_WIDTH, line_width: 78, interrupt };
    let students =
        roll.students.iter().zip(file_stems(roll)).filter(|(standing, _)| !standing.is_left);
    let written = students.map(|(standing, stem)| {
        let letter: String = report::letter(roll, standing, &page)?;
        write_sealed(&folder.join(format!("{stem}.txt")), &sealed_letter(&letter), false, streams)?;
        let reply =
            standing.mail.as_ref().map(|mail| report::reply(mail, &letter)).transpose()?.flatten();
        reply.map_or(Ok(()), |reply| {
            write_sealed(&folder.join(format!("{stem}.eml")), &sealed_reply(&reply), false, streams)
        })
    });
    written.fold(Ok(()), Result::and)
}

/// A student's folder that holds other sources is moved aside whole, so that no two versions mix.
#[cfg(unix)]
pub fn unpack(folder: &Path, roll: &Roll, pile: &Pile, streams: Streams) -> Result {
    use std::fs;

    use crate::check::{Contents, recipe};
    let write_all = |folder: &Path, files: recipe::Files| -> Result {
        files.iter().try_for_each(|(name, bytes)| {
            let path = folder.join(name);
            make_folder(path.parent().unwrap_or(folder))?;
            if fs::read(&path).is_ok_and(|old| old == *bytes) {
                Ok(())
            } else {
                write_file(&path, true, bytes)
            }
        })
    };
    write_all(folder, recipe::shared_files())?;
    for (standing, stem) in roll.students.iter().zip(file_stems(roll)) {
        let contents = standing.hand_in.map(|at| &pile.hand_ins[at].contents);
        let (Some(mark), Some(Contents::Sources(sources))) = (roll.counted(standing), contents)
        else {
            continue;
        };
        let (own, files) =
            (folder.join(stem), recipe::own_files(sources, &mark.compiler_arguments));
        let is_same =
            |(name, bytes): &(_, Vec<u8>)| fs::read(own.join(name)).is_ok_and(|old| old == *bytes);
        if own.exists() && !files.iter().all(is_same) {
            super::keeping::set_aside(&own, |kept| fs::rename(&own, kept), streams)?;
        }
        write_all(&own, files)?;
    }
    Ok(())
}

#[cfg(not(unix))]
pub fn unpack(_: &Path, _: &Roll, _: &Pile, _: Streams) -> Result {
    Err(crate::error::Error::new(crate::locale::msg!("sources-need-unix")))
}

/// Each student's name with nothing that a file's name cannot hold. No two are alike, even where
/// letter case does not count.
fn file_stems(roll: &Roll) -> Vec<String> {
    let mut taken: HashSet<String> = HashSet::new();
    let stem = |name: &str| {
        let name: String = name.replace('<', "(").replace('>', ")");
        let safe: String = name.replace(|c: char| c.is_control() || "/\\:*?\"|".contains(c), "_");
        let safe: &str = safe.trim_start_matches(['.', '-', ' ']).trim_end_matches(['.', ' ']);
        let safe: &str =
            if safe.is_empty() { "hand-in" } else { &safe[..safe.floor_char_boundary(180)] };
        let mut names =
            [safe.to_owned()].into_iter().chain((2..).map(|copy| format!("{safe} ({copy})")));
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    roll.students.iter().map(|standing| standing.student.name.as_str()).map(stem).collect()
}
