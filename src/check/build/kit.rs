//! The C files that every hand-in is built with: the runtime, and stand-ins for Windows' headers.

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("kit/", $name)))),*] };
}

const FILES: [(&str, &str); 22] = files![
    "runtime.c",
    "calls.c",
    "steps.c",
    "chance.c",
    "memory.c",
    "input.c",
    "output.c",
    "microsoft.c",
    "hang.c",
    "circles.c",
    "server.c",
    "edge.c",
    "include/tj-prelude.h",
    "include/tj-streams.hpp",
    "include/stdio.h",
    "include/stdlib.h",
    "include/string.h",
    "include/conio.h",
    "include/io.h",
    "include/stdafx.h",
    "include/tchar.h",
    "include/windows.h"
];

/// Each header of the kit, and the others that it stands in for.
const ALIASES: [(&str, &str); 3] = [
    ("io.h", "dos.h process.h alloc.h direct.h dir.h mem.h crtdbg.h share.h corecrt.h sal.h"),
    ("stdafx.h", "pch.h targetver.h sdkddkver.h"),
    ("windows.h", "wincon.h winbase.h windef.h winuser.h synchapi.h mmsystem.h"),
];

pub fn files() -> impl Iterator<Item = (String, String)> {
    let aliases = ALIASES.into_iter().flat_map(|(header, aliases)| {
        aliases
            .split(' ')
            .map(move |alias| (format!("include/{alias}"), format!("#include <{header}>\n")))
    });
    FILES.into_iter().map(|(name, text)| (name.to_owned(), text.to_owned())).chain(aliases)
}
