//! `arcade marks`.

use std::fs;

use super::common::{printed, run};
use crate::support::pty::Pty;
use crate::support::workbook::{row, workbook};

/// Two games in the format's first version. Zoë comes late, and two questions have the same words.
const RESULTS: &str = "\
game,name,question,answer,right,seconds,points
1,\"Bob\",\"Odd one out?\",\"Bat\",yes,1.50,900
1,\"'=Ada\",\"Odd one out?\",\"Eel\",no,2.00,0
1,\"Bob\",\"Odd one out?\",\"'1/2\",no,1.00,0
1,\"'=Ada\",\"Odd one out?\",,no,,0
1,\"Zoë\",\"Odd one out?\",\"'1/2\",no,1.00,0
1,\"Bob\",\"Who flies?\",\"Bat\",yes,1.50,800
1,\"'=Ada\",\"Who flies?\",\"Bat\",yes,1.50,700
1,\"Zoë\",\"Who flies?\",\"Bat\",yes,1.50,600
2,\"Bob\",\"Who swims?\",\"Eel\",yes,0.10,1000
";

const MARKS: &str = "\
Game 1: 3 pupils, 3 questions

          Mark  Points  Pupil
      1/3  33%     700  =Ada
      2/3  67%    1700  Bob
      1/3  33%     600  Zoë

         Right  Question, the hardest first
      1/5  20%  1. Odd one out?
                   Commonest wrong answer: 1/2 (2 of 5)
      3/3 100%  2. Who flies?

Game 2: 1 pupil, 1 question

          Mark  Points  Pupil
      1/1 100%    1000  Bob

         Right  Question, the hardest first
      1/1 100%  1. Who swims?
";

/// A home folder that holds `results.csv`.
fn home_with(results: impl AsRef<[u8]>) -> Pty {
    let home = Pty::new();
    fs::write(home.home().join("results.csv"), results).unwrap();
    home
}

/// The rows that `--csv` prints for a file, after its header.
fn rows_for(results: &str) -> Vec<String> {
    let csv = printed(&home_with(results), &["marks", "results.csv", "--csv"]);
    let header = "\u{feff}game,name,right,questions,points,percent,answered,quiz,started\r\n";
    let rows = csv.strip_prefix(header).unwrap().lines();
    rows.map(|row| row.trim_end_matches(",\"\"").into()).collect()
}

#[test]
fn the_marks_are_the_same_however_a_spreadsheet_saved_the_file() {
    let bare = RESULTS.replace('"', "");
    let cells = bare.lines().map(|line| row(&Vec::from_iter(line.split(',')), ""));
    let utf16 = format!("\u{feff}{}", bare.replace(',', "\t"));
    for saved in [
        RESULTS.into(),
        RESULTS.replace(",1000", ",\"1,000\"").replace(",900", ",900.00").into(),
        format!("Class 7b\r\n{}", bare.replace(',', ";").replace('.', ",")).into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        workbook(&[("Results", cells.collect())]),
    ] {
        assert_eq!(printed(&home_with(saved), &["marks", "results.csv"]), MARKS);
    }
}

#[test]
fn the_csv_has_a_row_for_each_pupil_and_game_and_no_formula() {
    assert_eq!(
        rows_for(RESULTS),
        [
            r#"1,"'=Ada",1,3,700,33,2"#,
            r#"1,"Bob",2,3,1700,67,3"#,
            r#"1,"Zoë",1,3,600,33,2"#,
            r#"2,"Bob",1,1,1000,100,1"#
        ]
    );
}

#[test]
fn a_released_file_has_one_name_for_each_pupil() {
    let released = include_str!("../../fixtures/stored/results-1.csv");
    assert_eq!(rows_for(released)[2], r#"1,"Cy",1,2,935,50,1"#);
    let respelled = "\
game,name,question,answer,right,seconds,points
1,drop,One?,A,yes,1,500
1,Sam (B),One?,A,yes,1,500
1,B,One?,C,no,1,0
1,DROP,Two?,A,yes,1,500
1,Ann (DROP),Three?,A,yes,1,500
";
    assert_eq!(
        rows_for(respelled),
        [r#"1,"B",0,3,0,0,1"#, r#"1,"drop",3,3,1500,100,3"#, r#"1,"Sam (B)",1,3,500,33,1"#]
    );
}

#[test]
fn rows_in_a_file_beside_the_results_are_counted() {
    let (first, rest) = RESULTS.split_at(RESULTS.find("2,\"Bob\",\"Who").unwrap());
    let home = home_with(first);
    let header = RESULTS.lines().next().unwrap();
    fs::write(home.home().join("results.more-1.csv"), format!("{header}\n{rest}")).unwrap();
    assert_eq!(printed(&home, &["marks", "results.csv"]), MARKS);
}

#[test]
fn a_bad_row_or_file_is_named() {
    for (results, marks, error) in [
        (
            format!("{RESULTS}3,Cy,Who?,Bat,maybe,1,0\n"),
            MARKS,
            ":11: the row is left out: its `right`",
        ),
        (format!("{RESULTS}3,\"Cy\",\"Who fl"), MARKS, ":11: a quote is not closed"),
        ("question,answer\nWho?,Bat\n".into(), "", ": is not a results file"),
    ] {
        let output = run(&home_with(results), &["marks", "results.csv"]);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.starts_with(&format!("results.csv{error}")), "{said}");
        assert_eq!((output.status.code(), &*output.stdout), (Some(1), marks.as_bytes()));
    }
}

#[test]
fn the_marks_name_the_quiz_and_its_date_and_can_be_a_grid() {
    let home = home_with(include_str!("../../fixtures/stored/results-2.csv"));
    // Older rows of the same number are another game.
    fs::write(home.home().join("results.more-1.csv"), RESULTS).unwrap();
    let grid = printed(&home, &["marks", "results.csv", "--grid"]);
    let expected = "\
Game 1, Zoo, 2026-12-31 at 09:15: 2 pupils, 1 question

          Mark   1  Pupil
      0/1   0%   0  007
      1/1 100%   1  Ada

             1. Who flies?
";
    assert!(grid.ends_with(expected), "{grid}");
    let csv = printed(&home, &["marks", "results.csv", "--grid", "--csv"]);
    assert!(csv.contains("started,\"Q1: Who flies?\"\r\n1,\"'007\",0,1,0,0,0,\"Zoo\","), "{csv}");
}

#[test]
fn older_rows_give_the_same_marks_sorted_by_name_or_joined_with_another_class() {
    let mut lines = Vec::from_iter(RESULTS.lines());
    lines[1..].sort_unstable();
    assert_eq!(rows_for(&lines.join("\n")), rows_for(RESULTS));
    let joined = format!("{RESULTS}\u{feff}{}\n1,Di,Other?,Bat,yes,1,500\n", lines[0]);
    assert!(rows_for(&joined).contains(&r#"1,"Di",1,1,500,100,1"#.into()));
    assert!(rows_for(RESULTS).iter().all(|row| rows_for(&joined).contains(row)));
}

#[test]
fn older_rows_that_cannot_be_told_apart_get_their_lines_named_and_no_mark() {
    let header = RESULTS.lines().next().unwrap();
    for (rows, said) in [
        ("7,One? 7,One? Ada,One? 7,Two? 7,Two? Ada,Two?", "lines 2-3, 5-6 cannot be told apart"),
        ("Ada,One? Ada,Two? Bob,Three?", "lines 2-4 cannot be told apart"),
        ("Ada,One? header Ada,Two?", "results.csv:4: game 1 has no marks"),
    ] {
        let line = |row| if row == "header" { header.into() } else { format!("1,{row},A,yes,1,9") };
        let text = Vec::from_iter(["header"].into_iter().chain(rows.split(' ')).map(line));
        let output = run(&home_with(text.join("\n")), &["marks", "results.csv"]);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.contains(said), "{error}");
        assert_eq!((output.status.code(), &*output.stdout), (Some(1), &b"No marks.\n"[..]));
    }
}

#[test]
fn a_retyped_heading_or_a_lost_column_changes_no_mark_unnoticed() {
    let stored = include_str!("../../fixtures/stored/results-2.csv");
    let marks = |text: &str| printed(&home_with(text), &["marks", "results.csv", "--csv"]);
    assert_eq!(marks(&stored.replace("game_id", "Game Id")), marks(stored));
    assert_eq!(marks(&stored.replace(",quiz,", ",notes,")), marks(stored).replace("Zoo", ""));

    let home = home_with(stored.replace("game_id", "notes"));
    let output = home.command(env!("CARGO_BIN_EXE_arcade")).args(["marks", "results.csv"]).output();
    let errors = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(errors.contains("results.csv:2: the row is left out: its `game_id` is ''"), "{errors}");
}
