//! Times `arcade check` on 5,000 and 50,000 questions in each format.

#[path = "../tests/integration/support/mod.rs"]
mod support;

use std::process::Command;
use std::time::Instant;

use support::workbook;

/// Each format's name, its header, and an entry in which `@` stands for the question.
const FORMATS: [(&str, &str, &str); 12] = [
    ("pipe", "", "@|Oslo|Bern|Rome|Riga|0|It is in the north\n"),
    ("CSV", "Question,A,B,C,D,Answer\n", "\"@\",Oslo,Bern,Rome,Riga,A\n"),
    (
        "JSON",
        "",
        r#"{"question":"@","correct_answer":"Oslo","incorrect_answers":["Bern","Rome","Riga"]}"#,
    ),
    ("OpenTriviaQA", "", "#Q @\n^ Oslo\nA Oslo\nB Bern\nC Rome\nD Riga\n\n"),
    ("Aiken", "", "@\nA) Oslo\nB) Bern\nC) Rome\nD) Riga\nANSWER: A\n\n"),
    ("GIFT", "", "@ {=Oslo ~Bern ~Rome ~Riga}\n\n"),
    ("TSV", "Question\tA\tB\tC\tD\tAnswer\n", "@\tOslo\tBern\tRome\tRiga\tOslo\n"),
    ("CSV by guess", "", "@,Oslo,Bern,Rome,Riga,A\n"),
    ("typed text", "", "@\n*Oslo\nBern\nRome\nRiga\n\n"),
    ("Markdown", "", "### @\n\n- [x] Oslo\n- [ ] Bern\n- [ ] Rome\n- [ ] Riga\n\n"),
    ("YAML", "", "- question: @\n  options: [Oslo, Bern, Rome, Riga]\n  answer: Oslo\n"),
    ("JSON by guess", "", r#"{"swali":"@","yote":["Oslo","Bern","Rome","Riga"],"jibu":"Oslo"}"#),
];

/// A question in Moodle XML.
const MOODLE_ENTRY: &str = r#"<question type="multichoice">
<questiontext format="html"><text><![CDATA[<p>@</p>]]></text></questiontext>
<answer fraction="100"><text>Oslo</text></answer><answer fraction="0"><text>Bern</text></answer>
<answer fraction="0"><text>Rome</text></answer><answer fraction="0"><text>Riga</text></answer>
</question>
"#;

fn main() {
    println!("{:<14}{:>11}{:>11}{:>7}", "format", "5,000", "50,000", "ratio");
    for (name, header, entry) in FORMATS {
        compare(name, |count| text(header, entry, count).into_bytes());
    }
    compare("Moodle XML", |count| (text("<quiz>", MOODLE_ENTRY, count) + "</quiz>").into_bytes());
    let header = workbook::row(&["Question", "A", "B", "C", "D", "Answer"], "");
    let entry = workbook::row(&["@", "Oslo", "Bern", "Rome", "Riga", "A"], "");
    compare("XLSX", |count| workbook::workbook(&[("Quiz", text(&header, &entry, count))]));
}

/// A header and that many different questions.
fn text(header: &str, entry: &str, count: usize) -> String {
    let question = |n| entry.replace('@', &format!("Which city is stop {n} of the tour?"));
    [header.to_owned()].into_iter().chain((0..count).map(question)).collect()
}

/// Prints a format's times for both sizes.
fn compare(name: &str, file: impl Fn(usize) -> Vec<u8>) {
    let [small, large] = [5_000, 50_000].map(|count| milliseconds(&file(count), count));
    println!("{name:<14}{small:>8.0} ms{large:>8.0} ms{:>7.1}", large / small);
}

/// The best of five runs on a file, each of which must find every question.
fn milliseconds(content: &[u8], count: usize) -> f64 {
    let home = tempfile::tempdir().expect("a temporary folder");
    let path = home.path().join("quiz");
    std::fs::write(&path, content).expect("a writable folder");
    let run = |_| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
        let start = Instant::now();
        let output = command.arg("check").arg(&path).env("ARCADE_HOME", home.path()).output();
        let elapsed = start.elapsed();
        let stdout = output.expect("arcade runs").stdout;
        assert!(String::from_utf8_lossy(&stdout).contains(&format!(" {count} questions")));
        elapsed.as_secs_f64() * 1000.0
    };
    (0..5).map(run).fold(f64::INFINITY, f64::min)
}
