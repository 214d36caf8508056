//! From a tutor's inbox to marks and replies, with nothing lost.

use std::io::{Cursor, Write};

use calamine::{Data, Reader};
use mail_builder::MessageBuilder;
use mail_parser::MessageParser;
use serde_json::{Value, json};

use crate::menus::{RIGHT, marks};
use crate::support::*;

/// It speaks no protocol and has no menu, so it is judged at once.
const BROKEN: &str = "int main() { return }";

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let stored = zip::write::SimpleFileOptions::default()
            .compression_method(zip::CompressionMethod::Stored);
        zip.start_file(*name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn pile(name: &str) -> Vec<u8> {
    std::fs::read(in_project("tests/data/piles").join(name)).unwrap()
}

fn message(sender: &str, day: u8, body: &str) -> MessageBuilder<'static> {
    let date =
        mail_parser::DateTime::parse_rfc3339(&format!("2026-03-{day:02}T23:30:00Z")).unwrap();
    let from = (sender.to_uppercase(), format!("{sender}@example.org"));
    let message = MessageBuilder::new().from(from).to("tutor@example.org").subject("Esercizio");
    message
        .date(date.to_timestamp())
        .message_id(format!("{sender}.{day}@example.org"))
        .text_body(body.to_owned())
}

fn with(
    message: MessageBuilder<'static>,
    name: &str,
    bytes: impl Into<Vec<u8>>,
) -> MessageBuilder<'static> {
    message.attachment("application/octet-stream", name.to_owned(), bytes.into())
}

fn mailbox(messages: impl IntoIterator<Item = MessageBuilder<'static>>) -> String {
    let text = |message: MessageBuilder| {
        format!("From - Tue Mar 10 10:00:00 2026\n{}\n\n", message.write_to_string().unwrap())
    };
    messages.into_iter().map(text).collect()
}

fn column(marks: &[Value], field: &str) -> Value {
    marks.iter().map(|mark| mark[field].clone()).collect()
}

fn student_rows(folder: &Folder, name: &str) -> Vec<Vec<Data>> {
    let sheet = calamine::open_workbook_auto(folder.path(name))
        .unwrap()
        .worksheet_range_at(1)
        .unwrap()
        .unwrap();
    sheet.rows().skip(2).map(<[Data]>::to_vec).collect()
}

#[test]
#[ignore = "needs bsdtar; .ci/run runs it"]
fn one_command_takes_a_mailbox_of_eighty_to_a_workbook_and_eighty_replies() {
    let pasted = RIGHT.replace("    ", "\u{a0}\u{a0}").replace("printf(\"%d \"", "printf(“%d ”");
    let html = String::from_iter(
        RIGHT
            .lines()
            .map(|line| format!("<div>{}</div>", line.replace('&', "&amp;").replace('<', "&lt;"))),
    );
    let mut tar = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_size(RIGHT.len() as u64);
    tar.append_data(&mut header, "lab/main.c", RIGHT.as_bytes()).unwrap();
    let tar = tar.into_inner().unwrap();
    let archives = ["handin.rar", "handin.7z", "handin.tar.gz", "lzma.zip", "deflate64.zip"];
    let messages = (0..80).map(|number| {
        let plain = |body: &str| message(&format!("s{number}"), 10, body);
        match number % 11 {
            0 => plain(&format!("Buongiorno,\n\n{pasted}\n\nSaluti")),
            1 => plain("Vedi sotto").html_body(html.clone()),
            2 => with(plain(""), "main.c.txt", RIGHT),
            3 => with(plain(""), "lab.tar", tar.clone()),
            4 => with(with(plain(""), "gioco.c", RIGHT), "relazione.pdf", "%PDF"),
            5 => with(plain(""), "lab.zip", zipped(&[("main.c", RIGHT.as_bytes())])),
            kind => with(plain(""), archives[kind - 6], pile(archives[kind - 6])),
        }
    });
    let folder = Folder::new();
    folder.write("inbox.mbox", mailbox(messages));
    folder
        .tj(&["check", "inbox.mbox", "--cases=30", "--sheet", "m.xlsx", "--feedback", "out"])
        .exits(0);
    let rows = student_rows(&folder, "m.xlsx");
    assert_eq!(rows.len(), 80);
    for (number, row) in rows.iter().enumerate() {
        assert_eq!(
            row[..2],
            [Data::String(format!("S{number} <s{number}@example.org>")), Data::Float(30.0)]
        );
        let reply = folder.read(&format!("out/S{number} (s{number}@example.org).eml"));
        let reply = MessageParser::default().parse(&reply).unwrap();
        assert_eq!(
            reply.to().unwrap().first().unwrap().address().unwrap(),
            format!("s{number}@example.org")
        );
        assert_eq!(reply.in_reply_to().as_text().unwrap(), format!("s{number}.10@example.org"));
        assert_has(&reply.body_text(0).unwrap(), &format!("Dear S{number},"));
    }
}

#[test]
#[ignore = "needs bsdtar; .ci/run runs it"]
fn each_pile_gives_its_students() {
    let piles = [
        ("alike-names", "bianchi wrong, neri pass, rossi pass, verdi wrong", ""),
        ("damaged", "damaged unopened", ""),
        (
            "groups",
            "A/rossi pass, A/verdi pass, B/neri pass, B/rossi wrong",
            "A is taken for a group",
        ),
        ("locked-pdf", "rossi pass, verdi pass", "voti.pdf"),
        ("moodle", "Due B pass, Tre C pass, Uno A pass", ""),
        ("one-program", "neri unopened, rossi pass", "no mark, for bianchi and verdi"),
        ("same-entry", "rossi pass, verdi pass", "two files named rossi.c"),
        (
            "versions",
            "neri pass, rossi pass, verdi pass",
            "rossi is taken for one student with 2 versions",
        ),
    ];
    for (name, expected, warning) in piles {
        let (folder, name) = (Folder::new(), format!("{name}.zip"));
        let ran = folder.write(&name, pile(&name)).tj(&[
            "check",
            "--json",
            "--cases=65",
            &name,
            "--feedback",
            "out",
        ]);
        let marks = ran.objects()[0]["programs"].as_array().unwrap().clone();
        let counted = marks.iter().filter(|mark| mark["latest"] == true);
        let told = Vec::from_iter(
            counted.map(|mark| format!("{} {}", mark["student"], mark["verdict"]).replace('"', "")),
        );
        assert_eq!(told.join(", "), expected);
        assert_has(&ran.err, warning);
        for student in marks.iter().map(|mark| mark["student"].as_str().unwrap()) {
            assert_has(
                &folder.read(&format!("out/{}.txt", student.replace('/', "_"))),
                &format!("exercise: {student}\n"),
            );
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_latest_version_counts_and_a_bare_date_includes_its_day() {
    let renamed = "/* mio */ int  main()\n{\n return\n}";
    let folder = Folder::new();
    let messages = [
        with(message("ada", 11, ""), "b.zip", "not a zip"),
        with(message("ada", 9, ""), "a.c", BROKEN),
        with(message("bea", 10, ""), "a.c", renamed),
        with(message("bea", 12, "Grazie"), "relazione.docx", "PK"),
        message("cleo", 10, "In allegato il programma"),
        message("dina", 10, "#include <stdio.h>\nint main() { return }"),
    ];
    folder.write("inbox", mailbox(messages));
    let marks =
        marks(&folder, &["inbox", "--due", "10/3/2026", "--sheet", "m.xlsx", "--feedback", "out"]);
    assert_eq!(column(&marks, "verdict"), json!(["unopened", "no-build", "no-build", "unsure"]));
    assert_eq!(column(&marks, "latest"), json!([true, false, true, true]));
    assert_eq!(column(&marks, "late"), json!([true, false, false, false]));
    assert_eq!(column(&marks, "report"), json!([null, null, "relazione.docx", null]));
    assert_eq!(marks[2]["same_as"], json!(["ADA <ada@example.org>", "DINA <dina@example.org>"]));
    assert_eq!(marks[2]["submitted"], "2026-03-10T23:30:00Z");
    let given = student_rows(&folder, "m.xlsx").into_iter().map(|row| row[1].to_string());
    assert_eq!(Vec::from_iter(given), ["", "0", "", ""]);
    assert_has(&folder.read("out/CLEO (cleo@example.org).txt"), "I found no C program");
    let in_rome = crate::menus::marks(&folder, &["inbox", "--due", "2026-03-10T23:59+01:00"]);
    assert_eq!(in_rome[2]["late"], true);
    folder.tj(&["check", "inbox", "--due", "2026-02-30"]).fails(2, "--due");
}

#[test]
fn a_student_s_text_stays_text_in_a_reply() {
    let hostile = "From: =?utf-8?q?Eve=0D=0ABcc:_x@example.org_../../a?= <eve@example.org>\r\nMessage-ID: <a@b>\r\n\
        Reply-To: \"a@example.org, b\"@example.org\r\nSubject: =?utf-8?q?Ciao=0D=0ACc:_y@example.org?=\r\n\
        Content-Type: text/plain; name=\"../a.c\"\r\n\r\nint main() { return }\r\n";
    let folder = Folder::new();
    folder.write("in/m.eml", hostile).tj(&["check", "in", "--feedback", "in/out"]).exits(1);
    let reply = folder.sh("cat in/out/*.eml").ok();
    let reply = MessageParser::default().parse(&reply).unwrap();
    let recipients =
        Vec::from_iter(reply.all_to().flat_map(|to| to.iter()).map(|to| to.address().unwrap()));
    assert_eq!((recipients, reply.cc(), reply.bcc()), (vec!["eve@example.org"], None, None));
    assert_eq!(
        marks(&folder, &["in", "--feedback", "in/out"]).len(),
        1,
        "our own reply is no hand-in"
    );
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn what_was_edited_or_is_not_ours_is_kept_and_the_rest_is_replaced() {
    let folder = Folder::new();
    folder
        .write("c/ada.c", BROKEN)
        .write("c/bea.c", BROKEN)
        .write("out/ada.txt", "La mia relazione");
    let run = || {
        folder
            .tj(&["check", "--cases=65", "c", "--sheet", "m.xlsx", "--feedback", "out"])
            .exits(1)
            .err
    };
    assert_has(&run(), "kept as out/ada.kept-1.txt");
    assert_eq!(folder.read("out/ada.kept-1.txt"), "La mia relazione");
    folder.write("c/bea.c", "int main() { 1 }");
    assert_eq!(run(), "");
    folder.sh("sed -i.old s/Dear/Cara/ out/bea.txt; printf x >> m.xlsx; cp m.xlsx edited").ok();
    assert_eq!(run().lines().count(), 2);
    assert_has(&folder.read("out/bea.kept-1.txt"), "Cara bea");
    folder.sh("cmp edited m.kept-1.xlsx").ok();
    let ran = folder
        .sh("CC=none tj check c --sheet nowhere/m.xlsx")
        .fails(1, "cannot write nowhere/m.xlsx");
    assert_eq!(ran.out, "");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_stopped_run_writes_the_finished_marks_and_says_who_is_left() {
    for signal in ["INT", "TERM"] {
        let folder = Folder::new();
        folder.write("c/ada.c", BROKEN).write(
            "c/bea.c",
            "#include <stdio.h>\nint main() { fclose(fopen(\"up\", \"w\")); for (;;); }",
        );
        let ran = folder.sh(&format!(
            "mkdir tmp; set -m; TMPDIR=$PWD/tmp tj check c --threads 1 --timeout 600 --sheet m.xlsx --feedback out &
            until [ -e tmp/*/.tmp*/src/up ]; do sleep 0.05; done; kill -{signal} $!; wait $!"
        ));
        assert_has(&ran.exits(130).err, "before these were judged: bea");
        assert_eq!(folder.sh("ls out").ok(), "ada.txt\n");
        assert_eq!(student_rows(&folder, "m.xlsx")[1][2], Data::String("not judged yet".into()));
    }
}

#[test]
fn too_few_file_handles_stop_the_run_and_fail_nobody() {
    let folder = Folder::new();
    let ran = folder
        .write("a.c", RIGHT)
        .sh("ulimit -n 9; tj check a.c")
        .fails(1, "through no student's fault");
    assert!(ran.out.is_empty() && !ran.err.contains("gcc"), "{}", ran.err);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_class_of_300_with_bulky_attachments_judges_its_last_student_as_its_first() {
    let (folder, bulk) = (Folder::new(), vec![b'x'; 2 << 20]);
    let report = ("relazione.pdf", &bulk[..]);
    let (whole, only_report) = (zipped(&[("main.c", RIGHT.as_bytes()), report]), zipped(&[report]));
    let own = |n: usize| if n.is_multiple_of(23) { &whole[..] } else { &only_report[..] };
    let names =
        Vec::from_iter((0..300).flat_map(|n| (0..70).map(move |at| format!("s{n:03}/.git/{at}"))));
    let students = Vec::from_iter((0..300).map(|n| format!("s{n:03}/lab.zip")));
    let files = names
        .iter()
        .map(|name| (name.as_str(), &b"x"[..]))
        .chain(students.iter().enumerate().map(|(n, name)| (name.as_str(), own(n))));
    let marks = marks(folder.write("all.zip", zipped(&Vec::from_iter(files))), &["all.zip"]);
    assert_eq!(column(&marks, "verdict"), json!(vec!["pass"; 14]));
    assert_eq!((&marks[13]["student"], &marks[13]["report"]), (&json!("s299"), &json!(report.0)));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_current_folder_latin_1_names_and_data_files_are_all_found() {
    let folder = Folder::new();
    folder
        .write("p", "int main() { return\n#include \"dati.txt\"\n}")
        .write("dati.txt", "#error data");
    folder.sh(r"cp p $'nicol\xf2.c'; cp p $'nicol\xf3.c'").ok();
    for arguments in [".", "*.c"] {
        let marks = folder.sh(&format!("tj check --json {arguments}")).objects().remove(0);
        let marks = marks["programs"].as_array().unwrap();
        assert_eq!(column(marks, "student"), json!(["nicolò", "nicoló"]));
        assert_has(&marks[1]["detail"].to_string(), "#error data");
    }
}

#[test]
fn rules_require_what_the_script_sets_and_nothing_else() {
    let folder = Folder::new();
    folder.write("a.c", RIGHT).write("none.tj", "set TOT 5");
    let verdict =
        |script: &str| marks(folder.write("r.tj", script), &["a.c", "--rules", "r.tj"]).remove(0);
    assert_eq!(
        verdict("set CAPTURE move; set TIE right; fill all random; export x.svg")["verdict"],
        "pass"
    );
    assert!(!folder.path("x.svg").exists());
    assert_has(
        &verdict("set MOVES 7")["detail"].to_string(),
        "require this: a turn is one player's move",
    );
    folder.tj(&["check", "a.c", "--rules", "none.tj"]).fails(1, "sets no reading");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn unpacked_sources_build_with_their_script_and_show_the_same_fault() {
    let folder = Folder::new();
    let source = std::fs::read(in_project("tests/data/handins/s02.c")).unwrap();
    let mark = marks(
        folder.write("c/d'angelo $x.c", source).write("c/bea.c", BROKEN),
        &["c", "--unpack", "u"],
    )
    .remove(1);
    let keys = mark["failure"]["keys"].as_str().unwrap().replace(' ', "\n").replace('_', "");
    let ran =
        folder.write("keys", keys + "\n").sh("cd u/d*; sh build.sh && ./program < ../../keys");
    assert_has(&ran.err, "heap-use-after-free");
    assert_has(&ran.out, "Crea albero di Jerry\n");
    assert_has(
        &folder.write("u/bea/bea.c", "mine").tj(&["check", "c/bea.c", "--unpack", "u"]).err,
        "kept as u/bea.kept-1",
    );
}
