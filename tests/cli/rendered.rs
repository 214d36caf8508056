//! The page in a real browser, and the TeX files in a real TeX. `.ci/run` installs both.

use crate::support::*;

/// Opens the page from its file with `visitor.js` added, and returns what that saw.
fn visit(folder: &Folder, size: &str) -> Vec<String> {
    let visitor = format!("<script>{}</script></body>", include_str!("../data/visitor.js"));
    folder.write("visited.html", folder.read("game.html").replace("</body>", &visitor));
    // Chromium refuses to start its own sandbox as root. Motion is off, since fades ignore virtual time.
    let browser = format!(
        "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
         --disable-background-networking --disable-component-update --user-data-dir=profile \
         $([ $(id -u) = 0 ] && echo --no-sandbox) --window-size={size} --virtual-time-budget=60000 \
         --force-prefers-reduced-motion --dump-dom \"file://$PWD/visited.html\""
    );
    let page = folder.sh(&browser).exits(0).out;
    let seen = page.split("<pre id=\"seen\">").nth(1).expect("the visitor finishes");
    seen.split("</pre>").next().unwrap().lines().map(str::to_owned).collect()
}

#[test]
#[ignore = "needs chromium; .ci/run runs it"]
fn the_page_goes_to_the_end_and_back_and_takes_an_answer() {
    let folder = Folder::new();
    folder.tj(&["-c", THREE_ROUNDS, "-c", "export game.html"]).ok();
    assert!(!folder.read("game.html").contains("http"), "the page needs no network");
    let start = "Round 1 | Tom 2 6 7 12 15 | Jerry 1 3 4 7 12 15";
    let end = "After the game | Tom 1 2 3 6 7 12 15 | Jerry 4 7 15";
    let expected = [
        format!("opened: {start}"),
        format!("forward: {end}"),
        format!("back: {start}"),
        format!("End key: {end}"),
        format!("slider: {start}"),
        format!("played: {end}"),
        "asked: Where does Jerry go from 4? Click the node.".into(),
        "wrong: Not there. With two children, Jerry flees from Tom's key: 4 &lt; 7, so he goes left.".into(),
        "right: Where does Tom go from 7? Click the node.".into(),
        "right again: Score 1/2".into(),
    ];
    for size in ["1280,720", "500,900"] {
        assert_eq!(visit(&folder, size), expected);
    }
}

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
            exam 3 exam.tex; simulate 100 over TOT 2 3 over MOVES none 5 to odds.tex; complexity to costs.tex
            set TOT 100; set RANGE 1000; fill all random; export large.tex round 1"
        );
        let replies = folder
            .tj(&["--lang", language, "--seed=1", "--json", "-c", &commands])
            .exits(0)
            .objects();
        for reply in replies.iter().filter(|reply| reply["command"] == "export") {
            let name = reply["file"].as_str().unwrap().trim_end_matches(".tex");
            assert_eq!(pages(&folder, name), reply["frames"], "{name}");
        }
        assert_eq!([pages(&folder, "exam"), pages(&folder, "exam-solutions")], [3, 3]);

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
