//! Reading what a sanitizer says of a memory error.

use super::fault::{MemoryError, Place};

/// The error in a report, and the report with its bare addresses made into the hand-in's own lines.
pub fn read_report(
    report: &str,
    locate: &mut dyn FnMut(&[u64]) -> Vec<Option<Place>>,
) -> Option<(MemoryError, String)> {
    const MOST_LINES: usize = 60;
    let (first, (stated, kind)) = report.lines().enumerate().find_map(|(index, line)| {
        if let Some((place, what)) = line.split_once(": runtime error: ") {
            return Some((index, (stated_place(place), what)));
        }
        let what: &str = line.split_once("ERROR: AddressSanitizer: ")?.1;
        Some((index, (None, what.trim_start_matches("attempting ").split([' ', ':']).next()?)))
    })?;
    let lines = report.lines().skip(first).take_while(|line| !line.starts_with("SUMMARY"));
    let lines: Vec<&str> = lines.take(MOST_LINES).collect();
    let addresses: Vec<u64> = lines.iter().filter_map(|line| own_address(line)).collect();
    let places: Vec<Option<Place>> = locate(&addresses);
    let place: Option<Place> = stated.or_else(|| places.iter().flatten().next().cloned());

    let mut places = places.into_iter();
    let told = lines.into_iter().filter_map(|line| match own_address(line) {
        Some(_) => places.next()?.map(|at| format!("    {} {}:{}", at.function, at.file, at.line)),
        None if line.trim_start().starts_with('#') => None,
        None => Some(line.to_owned()),
    });
    Some((MemoryError { kind: kind.to_owned(), place }, Vec::from_iter(told).join("\n")))
}

/// The `0x12ab` of `#0 0x55555555 (/tmp/x/program+0x12ab)`.
fn own_address(line: &str) -> Option<u64> {
    u64::from_str_radix(line.split_once("/program+0x")?.1.split_once(')')?.0, 16).ok()
}

/// `./albero.c:29:5`, without its column.
fn stated_place(text: &str) -> Option<Place> {
    let mut parts = text.trim_start_matches(['.', '/']).split(':');
    let (file, line) = (parts.next()?.to_owned(), parts.next()?.trim().parse().ok()?);
    Some(Place { function: String::new(), file, line })
}
