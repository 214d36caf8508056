//! Linux's own means of confinement: Landlock for files and signals, and seccomp for the rest.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    RulesetStatus, Scope, path_beneath_rules,
};
use nix::sys::personality::{self, Persona};
use rustix::process::{Signal, set_parent_process_death_signal};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// The newest Landlock whose rights are handled here. An older kernel enforces those that it knows.
const LANDLOCK: ABI = ABI::V6;

/// The sanitizers read `/proc`. Landlock keeps other processes' memory and environment out of reach.
const SYSTEM_FILES: [&str; 13] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/proc",
    "/sys/devices/system/cpu",
    "/dev/random",
    "/dev/urandom",
];

/// The network, leaving the process group, and what would outlast the run or reach other processes.
const NEVER: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_pidfd_send_signal,
    libc::SYS_ptrace,
    libc::SYS_unshare,
    libc::SYS_bpf,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_memfd_create,
    libc::SYS_keyctl,
    libc::SYS_reboot,
    libc::SYS_init_module,
    libc::SYS_finit_module,
    libc::SYS_settimeofday,
    libc::SYS_clock_settime,
    libc::SYS_sethostname,
];

/// Landlock does not guard a file's mode, owner or dates. Only the linker needs to set any of them.
const NOT_FOR_PROGRAMS: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_truncate,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SETXATTRAT,
    REMOVEXATTRAT,
    FILE_SETATTR,
];
// Calls that are newer than the libc crate's lists. They have one number on every processor.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;

#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[i64] = &[];

/// Tries both on a thread of its own, since neither can be undone.
pub fn is_available() -> bool {
    let trial = || {
        limit_files(Path::new("/dev/null"), &[]).is_ok_and(|s| s != RulesetStatus::NotEnforced)
            && limit_calls(true).is_ok()
    };
    std::thread::Builder::new().spawn(trial).is_ok_and(|thread| thread.join().unwrap_or(false))
}

/// Applies whatever this kernel has. `is_available` says whether that is enough.
pub fn restrict(is_program: bool, writable: &Path, readable: &[PathBuf]) -> io::Result<()> {
    set_parent_process_death_signal(Some(Signal::KILL))?;
    // Runs then repeat exactly, and older AddressSanitizers start on kernels that randomise more.
    let _ = personality::set(Persona::ADDR_NO_RANDOMIZE);
    limit_files(writable, readable).map_err(io::Error::other)?;
    let _ = limit_calls(is_program);
    Ok(())
}

/// The limit counts all of a user's threads, so it is set a little above the whole system's number.
pub fn process_limit() -> u64 {
    const SPARE: u64 = 256;
    let load: String = std::fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let threads = load.split(['/', ' ']).nth(4).and_then(|count| count.parse::<u64>().ok());
    threads.map_or(u64::MAX, |threads| threads + SPARE)
}

fn limit_files(writable: &Path, readable: &[PathBuf]) -> Result<RulesetStatus, RulesetError> {
    let read = AccessFs::from_read(LANDLOCK);
    let write = AccessFs::from_all(LANDLOCK) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let restricted = Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .handle_access(AccessNet::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM_FILES, read))?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules([writable, Path::new("/dev/null")], write))?
        .restrict_self()?;
    Ok(restricted.ruleset)
}

fn limit_calls(is_program: bool) -> Result<(), Box<dyn std::error::Error>> {
    let also = NOT_FOR_PROGRAMS.iter().chain(OLDER_FORMS).filter(|_| is_program);
    let refused = BTreeMap::from_iter(NEVER.iter().chain(also).map(|&call| (call, Vec::new())));
    let refusal: SeccompAction = SeccompAction::Errno(libc::EPERM as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
