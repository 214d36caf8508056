use super::names::owner;
use super::*;

#[test]
fn a_name_s_owner_is_what_is_left_without_words_for_versions_and_for_the_exercise() {
    let names = "rossi_v2.c=rossi|rossi (1).c.txt=rossi|Relazione Rossi.pdf=Rossi|de_luca.tar.gz=de_luca|main (2).c=|\
        es_1=|v2=|tom_e_jerry.c=|s01.c=s01|studente_02.c=studente_02|rossi2.c=rossi2|N86001.c=N86001|c.c=c|e01.c=e01|es2008.c=es2008";
    for (name, expected) in names.split('|').map(|pair| pair.split_once('=').unwrap()) {
        assert_eq!(owner(name), expected, "{name}");
    }
}

#[test]
fn pasted_code_is_cut_out_and_straightened() {
    let code = |file: Option<SourceFile>| String::from_utf8(file.unwrap().bytes).unwrap();
    let text = "Ecco:\n#include <stdio.h>\nint main()\u{a0}{ puts(“a”); puts(\"“b”\"); return ‘c’; }\nSaluti\n> }\n";
    assert_eq!(
        code(pasted::in_text(text)),
        "#include <stdio.h>\nint main() { puts(\"a\"); puts(\"“b”\"); return 'c'; }\n"
    );
    let html = "<div>#include &lt;a.h&gt;</div><div>// x</div><pre>int&nbsp;main() {\n}</pre><blockquote><p>}</p></blockquote>";
    assert_eq!(code(pasted::in_html(html)), "#include <a.h>\n// x\nint main() {\n}\n");
    assert!(pasted::in_text("> int main() {\n> }\nGrazie").is_none());
}

#[test]
fn only_comments_layout_and_names_may_differ_between_programs_that_are_the_same() {
    let print = |code: &str| fingerprint(&[SourceFile::new("a.c", code.into())]);
    let original = print("int f(int a, int b) { puts(\"x y\"); return a - b; }");
    assert_eq!(
        original,
        print("/* mio */ int g(int x,\n int y)\n{puts(\"x y\");return x-y;} // fine")
    );
    for other in [
        "{ puts(\"x y\"); return b - a; }",
        "{ puts(\"x z\"); return a - b; }",
        "{ puts(\"x y\"); return a + b; }",
    ] {
        assert_ne!(original, print(&format!("int f(int a, int b) {other}")));
    }
}
