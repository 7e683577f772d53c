//! The formats that declare themselves are read word for word, and never by a guess.

use fastrand::Rng;
use serde_json::json;

use super::{answers, bank, doubts, parse_with, read, skipped, warnings};
use crate::questions::wording::letter;
use crate::questions::{Difficulty, Doubt, Format};

/// Options that typed text would take for a mark, a label, a key, a field or a list.
const OPTIONS: [&str; 24] = [
    "+1",
    "-1",
    ">7",
    "<7",
    "*p",
    "p*",
    "**x**",
    "a: b",
    "A. Smith",
    "b) c",
    "[x] y",
    "- z",
    "=2",
    "#1",
    "Answer: B",
    "x (correct)",
    "1.10",
    "007",
    "a|b",
    "\"so\"",
    "~",
    "{T}",
    "1) x",
    "é, ü",
];

/// Questions that typed text would take for something else. `@` stands for a number.
const TEXTS: [&str; 6] = [
    "Which is @?",
    "E. coli has @:",
    "Answer @ of these",
    "Is **@** bold?",
    "Time: is it @?",
    "# of legs on @?",
];

/// A question as it is written, and as it must be read.
#[derive(Debug, PartialEq)]
struct Written {
    text: String,
    options: Vec<String>,
    answer: usize,
}

/// Eight questions of two to six options. The first two prove the base and the last option.
fn random_bank(rng: &mut Rng) -> Vec<Written> {
    let question = |number: usize| {
        let mut options = OPTIONS.map(String::from).to_vec();
        rng.shuffle(&mut options);
        options.truncate(rng.usize(2..=6));
        let text = TEXTS[rng.usize(..TEXTS.len())].replace('@', &number.to_string());
        let answer = [0, options.len() - 1, rng.usize(..options.len())][number.min(2)];
        Written { text, options, answer }
    };
    (0..8).map(question).collect()
}

/// A question's options, each written with its place and whether it is right.
fn each_option(question: &Written, write: impl Fn(&str, usize, bool) -> String) -> String {
    let options = question.options.iter().enumerate();
    options.map(|(at, option)| write(option, at, at == question.answer)).collect()
}

/// A question as a row with six option cells, written by an independent library.
fn row(question: &Written, separator: u8, key: String) -> String {
    let mut cells = [std::slice::from_ref(&question.text), &question.options].concat();
    cells.resize(7, String::new());
    cells.push(key);
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    writer.write_record(cells).unwrap();
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// A question as an entry in one format.
fn entry(format: Format, question: &Written) -> String {
    let Written { text, options, answer } = question;
    let gift = |text: &str| {
        "\\~=#{}:".chars().fold(text.to_owned(), |text, c| text.replace(c, &format!("\\{c}")))
    };
    let xml = |text: &str| format!("<text>{}</text>", quick_xml::escape::escape(text));
    match format {
        Format::Aiken => {
            let options =
                each_option(question, |option, at, _| format!("{}. {option}\n", letter(at)));
            format!("{text}\n{options}ANSWER: {}\n", letter(*answer))
        }
        Format::OpenTriviaQa => {
            let listed =
                each_option(question, |option, at, _| format!("{} {option}\n", letter(at)));
            format!("#Q {text}\n^ {}\n{listed}\n", options[*answer])
        }
        Format::Pipe => {
            let options = each_option(question, |option, _, _| option.replace('|', "||") + "|");
            format!("{text}|{options}{answer}|The answer is: {}\n", letter(*answer))
        }
        Format::Gift => {
            let sign = |is_right| if is_right { '=' } else { '~' };
            let options = each_option(question, |option, _, right| {
                format!("{}{} ", sign(right), gift(option))
            });
            format!("{} {{{options}}}\n\n", gift(text))
        }
        Format::MoodleXml => {
            let options = each_option(question, |option, _, is_right| {
                format!("<answer fraction='{}'>{}</answer>", u8::from(is_right) * 100, xml(option))
            });
            format!(
                "<question type='multichoice'><questiontext>{}</questiontext>{options}</question>",
                xml(text)
            )
        }
        Format::Json => {
            json!({"question": text, "options": options, "answer": options[*answer]}).to_string()
        }
        Format::Yaml => {
            let options = each_option(question, |option, _, _| format!("  - '{option}'\n"));
            format!("- question: '{text}'\n  answer: {answer}\n  options:\n{options}")
        }
        Format::Tsv => row(question, b'\t', options[*answer].clone()),
        _ => row(question, b',', letter(*answer).into()),
    }
}

#[test]
fn a_bank_in_a_declared_format_comes_back_exactly() {
    let columns = "--columns question,option,option,option,option,option,option,answer";
    let files = [
        (Format::Aiken, "@", ""),
        (Format::OpenTriviaQa, "@", ""),
        (Format::Pipe, "@", ""),
        (Format::Gift, "@", ""),
        (Format::MoodleXml, "<quiz>@</quiz>", ""),
        (Format::Json, "@", ""),
        (Format::Yaml, "questions:\n@", ""),
        (Format::Csv, "Question,A,B,C,D,E,F,Answer\n@", ""),
        (Format::Tsv, "Question\tA\tB\tC\tD\tE\tF\tAnswer\n@", ""),
        (Format::Csv, "@", columns),
    ];
    for seed in 0..100 {
        let written = random_bank(&mut Rng::with_seed(seed));
        for (format, frame, flags) in files {
            let entries = String::from_iter(written.iter().map(|question| entry(format, question)));
            let file = frame.replace('@', &entries);
            let bank = parse_with(&file, flags).expect(&file);
            assert_eq!((bank.format, bank.doubts), (format, vec![]), "seed {seed}\n{file}");
            let read = bank.questions.into_iter().map(|question| Written {
                answer: question.right_places()[0],
                text: question.text,
                options: question.options,
            });
            assert_eq!(Vec::from_iter(read), written, "seed {seed}\n{file}");
        }
    }
}

#[test]
fn an_answer_line_outranks_a_sign_that_every_question_has() {
    for (options, right) in [("A. <7\nB. 7\nC. >7", ">7"), ("A. 0\nB. 1\nC. +1", "+1")] {
        let aiken = String::from_iter((0..5).map(|n| format!("pH {n}?\n{options}\nANSWER: C\n")));
        for (text, is_guessed) in [(aiken.clone(), false), (format!("Quiz\n\n{aiken}"), true)] {
            assert_eq!(read(&text), Vec::from_iter((0..5).map(|n| format!("pH {n}?={right}"))));
            assert_eq!(doubts(&text).is_empty(), !is_guessed);
        }
    }
    assert_eq!(read("P?\nA) x ✓\nB) y\nANSWER: B\nR?\nA) x\nB) y\nANSWER: A"), ["P?=y", "R?=x"]);
}

#[test]
fn a_mark_beside_every_answer_line_is_removed_and_the_reader_is_told() {
    for mark in ["Mars *", "*Mars", "Mars ✓"] {
        let text =
            String::from_iter((0..4).map(|n| format!("Red {n}?\nA) Io\nB) {mark}\nANSWER: B\n")));
        assert_eq!(bank(&text).questions[3].options, ["Io", "Mars"]);
        assert_eq!(doubts(&text), [Doubt::Giveaways]);
    }
}

#[test]
fn aiken_with_a_question_of_several_lines_keeps_its_stars() {
    assert_eq!(
        bank("Which is\nplain?\nA. **x**\nB. x\nANSWER: B").questions[0].options,
        ["**x**", "x"]
    );
}

#[test]
fn a_pipe_file_of_terms_and_long_definitions_is_no_table_with_topics() {
    let text = "Magma|Molten rock below the ground|A fish|A tree|0\nDelta|A cave|The land at a river's mouth|A star|1";
    assert_eq!(
        read(text),
        ["Magma=Molten rock below the ground", "Delta=The land at a river's mouth"]
    );
}

#[test]
fn numbered_aiken_loses_its_numbers_and_says_so() {
    let text = "1. P?\na) **x**\nb) y\nANSWER: a\n2. R?\na) x\nb) y\nANSWER: b";
    assert_eq!(read(text), ["P?=**x**", "R?=y"]);
    assert_eq!(warnings(text), "the numbering before the questions is removed");
}

#[test]
fn broken_aiken_entries_are_skipped_without_a_guess() {
    let text = "One?\nA) x\nANSWER: A\nA) x\nB) y\nANSWER: A\nOpen?\nA) x\nB) y\nFine?\nA) x\nB) y\nANSWER: B";
    assert_eq!(
        (read(text), skipped(text), doubts(text)),
        (vec!["Fine?=y".into()], vec![1, 4, 7], vec![])
    );
}

#[test]
fn a_yaml_merge_never_overrides_an_entry() {
    let shared = "fish: &fish {question: Fish?, options: [Cod, Bat], answer: Cod}\nzoo: &zoo {topic: Zoo, answer: Eel}";
    for entry in
        ["<<: *fish, question: Fur?, answer: Bat", "question: Fur?, answer: Bat, <<: [*zoo, *fish]"]
    {
        assert!(
            read(&format!("{shared}\nmore:\n- {{{entry}}}")).ends_with(&["Fur?=Bat".into()]),
            "{entry}"
        );
    }
}

#[test]
fn labels_that_every_question_has_in_order_are_removed_with_a_warning() {
    for text in [
        r#"[{"question": "P?", "options": ["A) Saw", "B) Axe"], "answer": "B) Axe"}]"#,
        r#"[{"question": "P?", "options": ["1. Saw", "2. Axe"], "answer": "Axe"}]"#,
        r#"[{"question": "P?", "correct": "B: Axe", "incorrect_answers": ["A: Saw"]}]"#,
        "Question;Answer;Options\nP?;Axe;A Saw|B Axe\nR?;Saw;A Saw|B Axe",
        r#"[{"question": "P?", "options": ["A ) Saw", "B ) Axe"], "answer": "b"}]"#,
        "Question,A,B,C,Answer\nP?,(a) Saw,(b) Axe,,B",
        "P?|A. Saw|B. Axe|1",
    ] {
        let question = &bank(text).questions[0];
        assert_eq!(
            (&question.options[..], question.right_places()[0]),
            (&["Saw", "Axe"].map(String::from)[..], 1),
            "{text}"
        );
        assert!(
            warnings(text).contains("their own letters or numbers, which are removed"),
            "{text}"
        );
    }
    assert_eq!(read("Question,A,B,Answer\nAbove G?,A flat,B sharp,A"), ["Above G?=A flat"]);
    assert_eq!(read("P?|A. Smith|B. Jones|0\nR?|Saw|Axe|1"), ["P?=A. Smith", "R?=Axe"]);
}

#[test]
fn a_stray_key_is_no_option() {
    for options in ["a: [Saw, Axe], g: true", "a: Saw, b: Axe, h: A hint"] {
        let text = format!("- {{q: P?, correct: b, {options}}}");
        assert_eq!(bank(&text).questions[0].options, ["Saw", "Axe"], "{options}");
    }
}

#[test]
fn an_option_whose_text_has_no_known_key_skips_its_question() {
    for options in ["[Saw, Axe, Ratio: 3]", "[{label: A, body: Saw}, {label: B, body: Axe}]"] {
        let text = format!(
            "- {{question: P?, answer: B, options: {options}}}\n- {{question: R?, answer: true}}"
        );
        assert_eq!((read(&text), skipped(&text)), (vec!["R?=True".into()], vec![1]), "{options}");
    }
}

#[test]
fn json_that_is_not_open_trivia_dbs_stays_as_it_is_written() {
    let text = r#"[{"question": "What is &amp;?", "options": [2.50, 1e3], "answer": "A"},
                   {"question": "Less?", "correct": "&lt;", "wrong": ["&gt;", "<"]}]"#;
    assert_eq!(read(text), ["What is &amp;?=2.50", "Less?=&lt;"]);
    assert!(warnings(text).starts_with("HTML entities"));
}

#[test]
fn a_number_that_starts_no_count_is_part_of_its_question() {
    assert_eq!(
        read("2001: who made it?\nA. Kubrick\nB. Lucas\nANSWER: A"),
        ["2001: who made it?=Kubrick"]
    );
}

#[test]
fn a_time_limit_that_cannot_be_read_is_named_once() {
    let bank =
        bank("Question,A,B,Answer,Time\nP,x,y,A,20\nR,x,y,A,1m30s\nS,x,y,A,thirty\nT,x,y,A,none");
    let [warning] = &bank.warnings[..] else { panic!("{:?}", bank.warnings) };
    assert_eq!((warning.line, answers(&bank).len()), (Some(3), 4));
    assert!(warning.cause.starts_with("time limits such as \"1m30s\" are ignored"));
}

#[test]
fn a_scale_of_difficulty_may_start_at_zero() {
    for levels in [[0, 1, 2], [1, 2, 3], [0, 5, 10], [1, 8, 15]] {
        let rows = String::from_iter(levels.map(|level| format!("P,x,y,A,{level}\n")));
        let questions = bank(&format!("Question,A,B,Answer,Level\n{rows}")).questions;
        let found = Vec::from_iter(questions.iter().filter_map(|question| question.difficulty));
        assert_eq!(found, [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard], "{levels:?}");
    }
}

#[test]
fn no_exact_reader_imports_the_guesser() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bin/arcade/questions/exact");
    for file in walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap) {
        let source = std::fs::read_to_string(file.path()).unwrap_or_default();
        let mut code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        assert!(!code.any(|line| line.contains("guess")), "{}", file.path().display());
    }
}
