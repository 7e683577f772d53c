//! `arcade check`, mostly on question files, run as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::workbook::{row, workbook};
use serde_json::{Value, json};

/// Checks a file called `quiz`, and returns the exit status, stdout and stderr.
fn check_into(stdout: Stdio, content: &[u8], flags: &str) -> (Option<i32>, String, String) {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("quiz"), content).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    command.arg("check").args(flags.split(' ')).arg("quiz");
    command.env("ARCADE_HOME", home.path()).current_dir(&home);
    let output = command.stdout(stdout).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

/// Checks a file, capturing what is printed.
fn check(content: &[u8], flags: &str) -> (Option<i32>, String, String) {
    check_into(Stdio::piped(), content, flags)
}

/// A sheet with a header and one question, whose four options are given as XML.
fn sheet(options: &str) -> String {
    row(&["Question", "Answer", "A", "B", "C", "D"], "") + &row(&["Which?", "B"], options)
}

#[test]
fn a_skip_is_reported_and_fails_only_a_strict_check() {
    let quiz = b"Sky? {~red =blue}\n\nWhy? {}";
    let (status, stdout, stderr) = check(quiz, "--json");
    let questions = json!([{"text": "Sky?", "options": ["red", "blue"], "answer": 1}]);
    let expected = json!({"kind": "questions", "format": "gift", "questions": questions});
    assert_eq!(serde_json::from_str::<Value>(&stdout).unwrap(), expected);
    assert_eq!(
        (status, &*stderr),
        (Some(0), "quiz:3: skipped: an essay question cannot be played\n")
    );
    let (status, stdout, _) = check(quiz, "--strict");
    assert_eq!((status, &*stdout), (Some(1), "quiz: 1 question (GIFT), 1 skipped\n"));
}

#[test]
fn the_json_listing_reads_back_with_the_same_answers() {
    let listing = check(b"Sky? {~red =blue ~green}\n\nOne? {~2 =3 ~1}", "--json").1;
    let (status, again, stderr) = check(listing.as_bytes(), "--json");
    assert_eq!((status, &*stderr), (Some(0), ""));
    assert_eq!(again, listing.replace("gift", "json"));
}

/// A question of each kind that has no single right option.
const OTHER_KINDS: &[u8] =
    b"Peru? {=Lima =Rimac}\n\nPi? {#3.14:0.01}\n\nOdd? {~%50%1 ~2 ~%50%3}\n\nEven? {=2 ~3 =4}";

#[test]
fn each_kind_has_its_keys_and_reads_back_from_json_and_csv() {
    let questions = |file: &[u8]| {
        let (status, stdout, stderr) = check(file, "--json");
        assert_eq!((status, &*stderr), (Some(0), ""));
        serde_json::from_str::<Value>(&stdout).unwrap()["questions"].take()
    };
    let expected = json!([
        {"text": "Peru?", "options": [], "type": "typed", "accepted": ["Lima", "Rimac"]},
        {"text": "Pi?", "options": [], "type": "typed", "accepted": ["3.14"], "tolerances": ["0.01"]},
        {"text": "Odd?", "options": ["1", "2", "3"], "type": "all", "answers": [0, 2]},
        {"text": "Even?", "options": ["2", "3", "4"], "type": "any", "answers": [0, 2]},
    ]);
    assert_eq!(questions(OTHER_KINDS), expected);
    for flag in ["--json", "--csv"] {
        assert_eq!(questions(check(OTHER_KINDS, flag).1.as_bytes()), expected, "{flag}");
    }
}

#[test]
fn show_says_how_each_kind_is_answered() {
    let shown = check(OTHER_KINDS, "--show").1;
    for part in [
        "1. Peru?\n  * Lima\n  * Rimac\n   Answer: typed\n",
        "  * 3.14 (within 0.01)\n",
        "  *A) 1\n   B) 2\n  *C) 3\n   Answer: all of those marked\n",
        "Answer: any one of those marked\n",
    ] {
        assert!(shown.contains(part), "{part}\n{shown}");
    }
}

#[test]
fn a_folder_holds_its_pictures_and_its_table_names_them_again() {
    let home = tempfile::tempdir().unwrap();
    let mut picture = Vec::new();
    png::Encoder::new(&mut picture, 1, 1).write_header().unwrap().write_image_data(&[0]).unwrap();
    std::fs::write(home.path().join("map.png"), picture).unwrap();
    std::fs::write(home.path().join("quiz"), "Question,Answer,Image\nWhere?,Peru,map.png").unwrap();
    let run = |arguments: [&str; 3]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
        command.arg("check").args(arguments).env("ARCADE_HOME", home.path()).current_dir(&home);
        let output = command.output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
        String::from_utf8(output.stdout).unwrap()
    };
    let listing = run(["--strict", "--json", "."]);
    assert!(listing.contains(r#""picture":"map.png""#), "{listing}");
    std::fs::write(home.path().join("again"), run(["--strict", "--csv", "quiz"])).unwrap();
    assert_eq!(run(["--strict", "--json", "again"]), listing);
}

#[test]
fn show_marks_each_right_answer() {
    let quiz = b"\"Sky\nnow?\",blue,\x1b[31mred,It scatters";
    let (status, stdout, _) = check(quiz, "--show --columns question,right,wrong,explanation");
    let shown = "quiz: 1 question (CSV)\n\n1. Sky\n   now?\n  *A) blue\n   B) red\n   Explanation: It scatters\n\n";
    assert_eq!((status, &*stdout), (Some(0), shown));
}

#[test]
fn an_encoding_other_than_utf8_is_a_guess_until_it_is_named() {
    let quiz = b"Kto \x9cpi zim\xb9? {=Nied\x9fwied\x9f ~Ko\xf1}";
    let (status, _, stderr) = check(quiz, "--strict");
    assert!(status == Some(1) && stderr.contains("--encoding"), "{stderr}");
    let (status, stdout, _) = check(quiz, "--show --strict --encoding windows-1250");
    assert!(status == Some(0) && stdout.contains("Kto śpi zimą?\n  *A) Niedźwiedź"), "{stdout}");
}

#[test]
fn a_flag_that_makes_no_sense_is_wrong_usage() {
    for flags in [
        "--header",
        "--columns question",
        "--separator ab",
        "--encoding elvish",
        "--show --json",
        "--csv --json",
    ] {
        assert_eq!(check(b"Sky? {T}", flags).0, Some(2), "{flags}");
    }
}

#[test]
fn a_closed_stdout_is_no_failure() {
    let (_, writer) = std::io::pipe().unwrap();
    assert_eq!(check_into(writer.into(), b"Sky? {T}", "--json").0, Some(0));
}

#[test]
fn sheets_become_topics_and_cells_read_as_they_are_shown() {
    let cells = r#"<c s="1"><v>0.25</v></c><c s="2"><v>36526</v></c><c t="b"><v>1</v></c>
                   <c><v>0.30000000000000004</v></c>"#;
    let sheets = [("Notes", row(&["Hello"], "")), ("Sums", sheet(cells)), ("More", sheet(cells))];
    let (_, stdout, stderr) = check(&workbook(&sheets), "--json");
    assert_eq!(stderr, "");
    let questions = &serde_json::from_str::<Value>(&stdout).unwrap()["questions"];
    assert_eq!(questions[0]["options"], json!(["25%", "2000-01-01", "True", "0.3"]));
    assert_eq!([&questions[0]["topic"], &questions[1]["topic"]], ["Sums", "More"]);
}

#[test]
fn a_workbook_past_a_limit_is_refused() {
    let sparse = workbook(&[("Far", sheet(r#"<c r="XFD1048576"><v>1</v></c>"#))]);
    let mut bomb = workbook(&[("Big", sheet(""))]);
    let directory = bomb.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[directory + 24..][..4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    for (file, limit) in [(sparse, "5 million cells"), (bomb, "128 MiB")] {
        let (status, _, stderr) = check(&file, "--json");
        assert!(status == Some(1) && stderr.contains(limit), "{stderr}");
    }
}

/// An ODS sheet with a header, and a row of these cells that is repeated.
fn ods_sheet(name: &str, repeats: usize, texts: [&str; 4]) -> String {
    let cells =
        |texts: [&str; 4]| {
            String::from_iter(texts.map(|text| {
                format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>")
            }))
        };
    format!(
        r#"<table:table table:name="{name}"><table:table-row>{}</table:table-row>
           <table:table-row table:number-rows-repeated="{repeats}">{}</table:table-row></table:table>"#,
        cells(["Question", "A", "B", "Answer"]),
        cells(texts),
    )
}

#[test]
fn the_sheets_of_an_ods_file_share_one_budget() {
    let question = ["Why?", "x", "y", "A"];
    let long = "x".repeat(10_000);
    let wide = [&*long, "x", "y", "A"];
    // It leaves less than 80,000 bytes of the 128 MiB.
    let nearly_full = ods_sheet("Full", 13_415, wide);
    let spaces = r#"<text:s text:c="80"/>"#.repeat(1000);
    for (xml, limit) in [
        (ods_sheet("Wide", 14_000, wide), "128 MiB"),
        (ods_sheet(&long, 4000, question).repeat(2), "topics: the limit is 64 MiB"),
        (ods_sheet("Tall", 200_000, question).repeat(3), "500,000"),
        (nearly_full + &ods_sheet("Blank", 1, [&spaces, "", "", ""]), "128 MiB"),
    ] {
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        archive.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
        let (status, _, stderr) = check(&archive.finish().unwrap().into_inner(), "--strict");
        assert!(status == Some(1) && stderr.contains(limit), "{limit}: {stderr}");
    }
}

#[test]
fn a_guess_is_marked_and_fails_a_strict_check_unless_it_is_accepted() {
    let quiz = b"Sky?\nred\n*blue\n\nSea?\n*salt\nsweet";
    for (flags, code, guessed) in [
        ("--json", 0, json!(true)),
        ("--json --strict", 1, json!(true)),
        ("--json --strict --accept-guess", 0, Value::Null),
    ] {
        let (status, stdout, stderr) = check(quiz, flags);
        assert_eq!(
            (status, &serde_json::from_str::<Value>(&stdout).unwrap()["guessed"]),
            (Some(code), &guessed)
        );
        assert_eq!(stderr.contains("is a guess, since it is typed text"), guessed == true);
    }
}

#[test]
fn csv_prints_a_guess_as_a_table_that_is_certain_and_reads_the_same() {
    let quiz =
        "Sum?\na) =1+1\nb) 1/2\nAnswer: b (so, it is)\n\nSea?\n*a) salt\nb) sweet\nc) é".as_bytes();
    let table = check(quiz, "--csv").1;
    assert!(table.contains("Sum?,'=1+1,'1/2,,B,\"so, it is\"\n"), "{table}");
    let (status, again, stderr) = check(table.as_bytes(), "--json --strict");
    assert_eq!((status, &*stderr), (Some(0), ""));
    let questions = |json: &str| serde_json::from_str::<Value>(json).unwrap()["questions"].clone();
    assert_eq!(questions(&again), questions(&check(quiz, "--json").1));
}

#[test]
fn nothing_that_turns_text_around_is_printed() {
    let quiz = r#"[{"question": "S\u2066ky\u202e?", "options": ["b\u2067lue", "r\u200fed"], "answer": "A", "\u202ecolour": "x"},
                   {"question": "Sea?", "options": ["x", "y"], "answer": "\u2068z\u2069"}]"#;
    for flag in ["--show", "--json"] {
        let (status, stdout, stderr) = check(quiz.as_bytes(), flag);
        assert!(
            status == Some(0) && stdout.contains("Sky?") && stderr.contains("\"colour\""),
            "{stderr}"
        );
        assert!(stdout.is_ascii() && stderr.is_ascii(), "{stdout:?} {stderr:?}");
    }
}

#[test]
fn a_damaged_sheet_never_panics() {
    let signs = b"<>/\"=0919-eAZs ";
    for seed in 0..100 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut xml =
            sheet(r#"<c r="C2" s="1"><v>0.25</v></c><c s="2"><v>36526000</v></c>"#).into_bytes();
        for _ in 0..2 {
            let at = xml.len() - rng.usize(1..70);
            xml[at] = signs[rng.usize(..signs.len())];
        }
        let (status, _, stderr) =
            check(&workbook(&[("S", String::from_utf8(xml).unwrap())]), "--json");
        assert!(matches!(status, Some(0 | 1)), "seed {seed}: {stderr}");
    }
}

#[test]
fn the_first_version_of_a_map_still_opens() {
    let stored = include_bytes!("../../fixtures/stored/snake-1.map");
    let (status, stdout, stderr) = check(stored, "--json --strict");
    assert_eq!((status, &*stderr), (Some(0), ""));
    let map: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!(map["name"], "Two doors");
    let counts = ["width", "height", "walls", "portals", "starts"].map(|key| map[key].clone());
    assert_eq!(counts, [16, 6, 36, 1, 4]);
}

#[test]
fn the_first_version_of_a_commands_file_still_opens() {
    let stored = include_bytes!("../../fixtures/stored/simon-1.txt");
    let (status, stdout, stderr) = check(stored, "--json --strict");
    assert_eq!((status, &*stderr), (Some(0), ""));
    let commands = json!([
        {"says": true, "action": "right hand up"},
        {"says": true, "action": "left hand up"},
        {"says": true, "action": "hands on head"},
        {"says": false, "action": "dance"},
        {"says": false, "action": "fly"},
    ]);
    assert_eq!(serde_json::from_str::<Value>(&stdout).unwrap()["commands"], commands);
}
