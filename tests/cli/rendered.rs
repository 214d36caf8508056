//! The TeX files in a real TeX, which `.ci/run` installs. The pages have their tests in `web/tests/`.

use crate::support::*;

/// Builds a file, and returns its number of pages.
fn pages(folder: &Folder, name: &str) -> u64 {
    let log = folder.sh(&format!("max_print_line=999 pdflatex -halt-on-error -interaction=nonstopmode {name} | iconv -c -f utf-8 -t ascii; exit ${{PIPESTATUS[0]}}")).exits(0).out;
    assert!(!log.contains("Overfull"), "{log}");
    let written = log.split(&format!("Output written on {name}.pdf (")).nth(1).unwrap();
    written.split(' ').next().unwrap().parse().unwrap()
}

#[test]
#[ignore = "needs pdflatex; .ci/run runs it"]
fn slides_sheets_and_tables_build_in_every_language() {
    for language in ["en", "it"] {
        let folder = Folder::new();
        let commands = format!(
            "{THREE_ROUNDS}; export game.tex; fill tom -20..20; fill jerry 30..21; export chain.tex round 1
            exam 30 exam.tex title '«Università» 100% & \\bye_#1 $x^2' date 12/6/2027; simulate 100 over TOT 2 3 over MOVES none 5 to odds.tex; complexity to costs.tex
            set TOT 100; set RANGE 1000; fill all random; export large.tex round 1"
        );
        let replies = folder
            .tj(&["--lang", language, "--seed=1", "--json", "-c", &commands])
            .exits(0)
            .objects();
        for reply in replies.iter().filter(|reply| reply["command"] == "export") {
            let name = reply["file"].as_str().unwrap().trim_end_matches(".tex");
            assert_eq!(pages(&folder, name) - 1, reply["frames"], "{name}");
        }
        assert_eq!([pages(&folder, "exam"), pages(&folder, "exam-solutions")], [30, 31]);

        let slides = folder.read("game.tex");
        let picture = slides
            .split("\\begin{tikzpicture}")
            .nth(2)
            .unwrap()
            .split("\\end{tikzpicture}")
            .next()
            .unwrap();
        let notes = format!(
            "\\documentclass[landscape]{{article}}\\usepackage{{tikz}}\\textwidth=20cm\\begin{{document}}
            \\input{{odds}}\n\n\\input{{costs}}\\newpage
            \\begin{{tikzpicture}}{picture}\\end{{tikzpicture}}\\end{{document}}"
        );
        assert_eq!(pages(folder.write("notes.tex", notes), "notes"), 2);
    }
}
