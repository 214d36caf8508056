//! Ctrl-C, full disks and closed pipes in a batch run.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::support::*;

/// Sends a script, interrupts it once it has printed something, and returns the rest of its output.
fn interrupted(flags: &[&str], script: &str) -> String {
    let folder = Folder::new();
    let mut command = folder.command(TJ);
    let mut child = command
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    writeln!(input, "{script}").unwrap();
    output.fill_buf().unwrap();
    folder.sh(&format!("kill -INT {}", child.id())).ok();
    let mut rest = String::new();
    output.read_to_string(&mut rest).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    rest
}

#[test]
fn ctrl_c_ends_a_batch_run_with_130() {
    assert_eq!(interrupted(&[], "echo waiting for input"), "waiting for input\n");
    assert_eq!(interrupted(&["--keep-going"], "echo a; simulate 1000000000000; echo b"), "a\n");
}

#[test]
fn interrupted_json_is_still_json() {
    for command in ["play trace", "print"] {
        let output =
            interrupted(&["--json"], &format!("fill tom 1..2000000; fill jerry 0; {command}"));
        let last: serde_json::Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
        assert_eq!(last["error"], "interrupted");
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_status_so_far() {
    let status = |command: &str| {
        Folder::new().sh(&format!("{command} | head -c 1 > /dev/null; exit ${{PIPESTATUS[0]}}"))
    };
    status("tj -c 'fill tom 1..1000000; print; oops'").ok();
    status("tj --json -c 'fill tom 1..1000000; print'").ok();
    status("tj --menu < <(yes 6)").ok();
    let failed = status("tj --keep-going -c 'oops; fill tom 1..1000000; print'").exits(1);
    assert_eq!(failed.err.matches("error").count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_reported() {
    for call in ["-c help", "--help", "--version", "check --help", "check --template"] {
        let ran = Folder::new().sh(&format!("tj {call} > /dev/full"));
        ran.fails(1, "cannot write the output: no space left");
    }
    Folder::new().sh("tj -c oops 2> /dev/full").exits(1);
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_whole() {
    for command in ["save a.dot force", "export a.dot force"] {
        let folder = Folder::new();
        let script = format!("trap '' XFSZ; ulimit -f 8; tj -c 'fill all 1..99999; {command}'");
        folder.write("a.dot", "mine").sh(&script).fails(1, "cannot write a.dot: file too large");
        assert_eq!(
            (folder.read("a.dot"), folder.sh("ls -A").ok()),
            ("mine".into(), "a.dot\n".into())
        );
    }
}

#[test]
fn a_path_that_cannot_be_written_is_reported() {
    tj(&["-c", "save no/such/a.tj"]).fails(1, "cannot write no/such/a.tj: no such file");
    Folder::new().sh("mkfifo pipe; tj -c 'save pipe force'").fails(1, "not a regular file");
    Folder::new().sh("touch a; chmod 444 a; tj -c 'save a force'").fails(1, "read-only");
}

#[test]
fn saving_keeps_links_and_permissions() {
    let folder = Folder::new();
    folder.sh("umask 022; touch real; chmod 640 real; ln -s real link; tj -c 'save link force; save new'").ok();
    assert_has(&folder.read("real"), "format 1");
    let mode = |name| folder.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("real"), mode("new")), (0o640, 0o644));
}

#[test]
fn force_writes_through_a_link_to_nothing() {
    let folder = Folder::new();
    folder.sh("ln -s real link; tj -c 'save link'").fails(1, "exists already");
    folder.sh("tj -c 'save link force' && test -L link").ok();
    assert_has(&folder.read("real"), "format 1");
    folder.sh("ln -s a b; ln -s b a; tj -c 'save a force'").fails(1, "links never end");
}

#[test]
fn a_signal_during_a_write_leaves_no_draft() {
    for (signal, command) in [("TERM", "save"), ("HUP", "export"), ("QUIT", "save")] {
        let folder = Folder::new();
        let commands = format!("fill all 1..200000; repeat 9999 {{ {command} a.dot force }}");
        let mut child =
            folder.command(TJ).args(["-c", &commands]).stdout(Stdio::null()).spawn().unwrap();
        // It is held still while a draft is there, so the signal is sure to arrive during a write.
        let script = format!(
            "until kill -STOP {0}; compgen -G '.tj-*'; do kill -CONT {0}; sleep 0.01; done
            # A job in the background inherits an ignored SIGQUIT, and one under nohup an ignored SIGHUP.
            if [[ $(trap -p {signal}) ]]; then kill -TERM {0}; else kill -{signal} {0}; fi
            kill -CONT {0}",
            child.id()
        );
        folder.sh(&script).ok();
        assert!(!child.wait().unwrap().success());
        assert_eq!(folder.sh("ls -A | grep '^.tj'").out, "", "{signal}");
    }
}
