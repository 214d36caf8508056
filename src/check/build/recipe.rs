//! A hand-in's sources as we built them, with a script that builds them again for a person to run.

use std::path::PathBuf;

use super::copies::copies;
use super::kit;
use crate::check::pile::SourceFile;

/// Plagiarism tools pass over a hidden folder.
const KIT: &str = ".tj-kit";

/// Files to write, each with its path from the folder of `--unpack`.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

pub fn shared_files() -> Files {
    kit::files().map(|(name, text)| (PathBuf::from(KIT).join(name), text.into_bytes())).collect()
}

/// `arguments` are those that the compiler was given.
pub fn own_files(files: &[SourceFile], arguments: &[String]) -> Files {
    let is_plain =
        |word: &str| word.chars().all(|c| c.is_ascii_alphanumeric() || "+-=_.,/".contains(c));
    let quoted = arguments.iter().map(|word| {
        if is_plain(word) { word.clone() } else { format!("'{}'", word.replace('\'', "'\\''")) }
    });
    let script: String = format!(
        "#!/bin/sh\n# Builds ./program as tj check did. Nothing confines it when you run it.\n\
        cd \"$(dirname \"$0\")\" &&\n\
        ${{CC:-cc}} -w -fno-builtin -DTJ_ALONE -c ../{KIT}/runtime.c ../{KIT}/edge.c &&\n\
        ${{CC:-cc}} -isystem ../{KIT}/include runtime.o edge.o -o program \\\n    {}\n",
        Vec::from_iter(quoted).join(" ")
    );
    copies(files).chain([("build.sh".into(), script.into_bytes())]).collect()
}
