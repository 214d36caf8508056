//! Making room in a copy's arrays, where their sizes are written out and no constant sets them.

use super::trials::AMPLE;
use crate::check::pile::SourceFile;

/// A number in brackets that is smaller is more likely an index, or one place for each player.
const SMALLEST_SIZE: u64 = 5;

/// The same files, with `seen[21]` and `ordinals[] = {...}` made long enough for any trial. This
/// may change more than it should, so the copy counts only if it still plays the trials rightly.
/// Gives nothing if they have no such array.
pub fn widened(mut files: Vec<SourceFile>) -> Option<Vec<SourceFile>> {
    let mut has_changed: bool = false;
    for file in files.iter_mut().filter(|file| file.is_code()) {
        let code: String = file.bare_code();
        // Later ones first, so that the others stay in their places.
        for (open, _) in code.rmatch_indices('[') {
            let Some((size, after)) = code[open + 1..].split_once(']') else { continue };
            let value: Option<&str> = after.trim_start().strip_prefix('=').map(str::trim_start);
            let is_listed: bool = size.is_empty() && value.is_some_and(|v| v.starts_with('{'));
            if is_listed || size.parse().is_ok_and(|size| (SMALLEST_SIZE..=AMPLE).contains(&size)) {
                let room: String = (AMPLE + 1).to_string();
                file.bytes.splice(open + 1..open + 1 + size.len(), room.into_bytes());
                has_changed = true;
            }
        }
    }
    has_changed.then_some(files)
}
