//! Processes that leave their group, as daemons do. Only Linux lets us adopt them; a Windows job cannot
//! be left in the first place.

use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

/// While this lives, descendants that lose their parent become our children. Dropping it kills them.
pub struct Orphans {
    /// Children that are not the programs', such as the `tee` of a shell's `> >(tee log)`.
    spared: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Orphans {
        let _ = set_child_subreaper(Some(getpid()));
        Orphans { spared: children() }
    }
}

fn children() -> Vec<Pid> {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok());
    String::from_iter(lists)
        .split_whitespace()
        .filter_map(|pid| Pid::from_raw(pid.parse().ok()?))
        .collect()
}

impl Drop for Orphans {
    fn drop(&mut self) {
        // Killing one generation hands over the next.
        for _generation in 0..100 {
            let mut orphans = children();
            orphans.retain(|child| !self.spared.contains(child));
            if orphans.is_empty() {
                break;
            }
            for orphan in orphans {
                let _ = kill_process(orphan, Signal::KILL)
                    .and_then(|()| waitpid(Some(orphan), WaitOptions::empty()));
            }
        }
    }
}
