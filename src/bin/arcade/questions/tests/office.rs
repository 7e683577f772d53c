//! Word files, and what workbooks hold besides plain cells.

use std::io::{Cursor, Write};

use super::{answers, parse_with};
use crate::questions::{Bank, Doubt, Format};
use crate::storage::ParseError;

/// A ZIP archive of some named parts.
fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Reads a Word file with this body. List 1 has numbers and then letters, and list 2 starts them again.
fn word(body: &str) -> Bank {
    let level = |level, format| {
        format!("<w:lvl w:ilvl='{level}'><w:start w:val='1'/><w:numFmt w:val='{format}'/></w:lvl>")
    };
    let numbering = format!(
        "<w:numbering><w:abstractNum w:abstractNumId='7'>{}{}</w:abstractNum>\
         <w:num w:numId='1'><w:abstractNumId w:val='7'/></w:num>\
         <w:num w:numId='2'><w:abstractNumId w:val='7'/><w:lvlOverride w:ilvl='1'><w:startOverride w:val='1'/></w:lvlOverride></w:num></w:numbering>",
        level(0, "decimal"),
        level(1, "lowerLetter"),
    );
    let styles = "<w:styles><w:style w:styleId='Strong'><w:rPr><w:b/></w:rPr></w:style></w:styles>";
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    let parts = [
        ("word/document.xml", &*document),
        ("word/numbering.xml", &numbering),
        ("word/styles.xml", styles),
    ];
    parse_with(archive(&parts), "").expect(body)
}

/// A run with some properties.
fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

/// A paragraph of some runs, at a level of a list. List 0 is none. Its end mark is bold.
fn item(list: usize, level: usize, runs: &str) -> String {
    let numbering =
        format!("<w:numPr><w:ilvl w:val='{level}'/><w:numId w:val='{list}'/></w:numPr>");
    format!("<w:p><w:pPr>{numbering}<w:rPr><w:b/></w:rPr></w:pPr>{runs}</w:p>")
}

/// A paragraph of plain text for each line.
fn paragraphs(text: &str) -> String {
    text.split('\n').map(|line| item(0, 0, &run("", line))).collect()
}

/// A table of some rows, whose cells are split by `|`. A cell in stars is bold.
fn table(rows: &[&str]) -> String {
    let cell = |text: &str| {
        let properties = if text.starts_with('*') { "<w:b/>" } else { "" };
        format!("<w:tc>{}</w:tc>", item(0, 0, &run(properties, text.trim_matches('*'))))
    };
    let row =
        |cells: &&str| format!("<w:tr>{}</w:tr>", String::from_iter(cells.split('|').map(cell)));
    format!("<w:tbl>{}</w:tbl>", String::from_iter(rows.iter().map(row)))
}

#[test]
fn any_emphasis_marks_the_right_option_in_word() {
    for mark in [
        "<w:b/>",
        "<w:u w:val='single'/>",
        "<w:highlight w:val='yellow'/>",
        "<w:color w:val='00B050'/>",
        "<w:rStyle w:val='Strong'/>",
    ] {
        let question = run("", "Which is ") + &run(mark, "not") + &run("", " a fish?");
        let plain = run("<w:b w:val='0'/><w:color w:val='333333'/>", "Cod");
        let marked = run(mark, "Ba") + &run(mark, "t") + &run("", " ");
        let bank = word(
            &[item(1, 0, &question), item(1, 1, &plain), item(1, 1, &marked)].concat().repeat(2),
        );
        assert_eq!(answers(&bank), ["Which is not a fish?=Bat"; 2], "{mark}");
        assert_eq!(bank.questions[1].options, ["Cod", "Bat"]);
        assert_eq!((bank.format, bank.doubts), (Format::Docx, vec![Doubt::TypedText]));
    }
}

#[test]
fn emphasis_in_word_ends_with_its_option_on_a_shared_line() {
    let tab = "<w:r><w:tab/></w:r>";
    let options = [&run("", "A. x"), tab, &run("<w:b/>", "B. y"), tab, &run("", "C. z")].concat();
    assert_eq!(answers(&word(&(paragraphs("P?") + &item(0, 0, &options)))), ["P?=y"]);
}

#[test]
fn words_own_labels_are_what_an_answer_names() {
    let options = |list| item(list, 1, &run("", "x")) + &item(list, 1, &run("", "y"));
    let listed =
        [item(1, 0, &run("", "P?")), options(1), item(1, 0, &run("", "R?")), options(1)].concat();
    assert_eq!(answers(&word(&(listed + &paragraphs("Answers\n2. a\n1. b")))), ["P?=y", "R?=x"]);
    let restarted = [
        paragraphs("P?"),
        options(1),
        paragraphs("Answer: B\nR?"),
        options(2),
        paragraphs("Answer: A"),
    ];
    assert_eq!(answers(&word(&restarted.concat())), ["P?=y", "R?=x"]);
}

#[test]
fn a_word_table_holds_questions_or_lays_out_options() {
    let rows = table(&["*Question*|*A*|*B*|*Answer*", "Is \"P\", so?|x|y|*B*"]);
    assert_eq!(answers(&word(&(paragraphs("Year 7") + &rows))), ["Is \"P\", so?=y"]);
    let laid_out = paragraphs("1. P?") + &table(&["A. w|B. x", "*C. y*|D. z"]);
    assert_eq!(answers(&word(&laid_out)), ["P?=y"]);
    let marked = table(&["*No*|*Question*|*A*|*B*", "1|P?|Ash|*Elm*", "2|R?|*Oak*|Yew"]);
    assert_eq!(answers(&word(&marked)), ["P?=Elm", "R?=Oak"]);
}

#[test]
fn word_keeps_raised_text_drops_deleted_text_and_skips_pictures() {
    let power = run("", "1. What is 2")
        + &run("<w:vertAlign w:val='superscript'/>", "3")
        + &format!("<w:del>{}</w:del>", run("", "9"))
        + &run("", "?");
    let picture = "<w:p><w:r><w:drawing><a:blip/></w:drawing></w:r></w:p>";
    let options = paragraphs("A. 8\nB. 23\nAnswer: A");
    let bank =
        word(&[&item(0, 0, &power), &options, &paragraphs("2. Who?"), picture, &options].concat());
    assert_eq!(answers(&bank), ["What is 2³?=8"]);
    assert!(bank.skipped[0].cause.contains("needs a picture"));
}

#[test]
fn an_archive_of_another_kind_is_refused() {
    let refusal = parse_with(archive(&[("ppt/presentation.xml", "<a/>")]), "").unwrap_err();
    assert!(refusal.cause.contains("another kind of archive"));
}

#[test]
fn workbooks_keep_raised_and_lowered_text_and_the_picture_beside_a_row() {
    for name in ["formatted.xlsx", "formatted.xls", "formatted.ods"] {
        let path = format!("{}/tests/fixtures/questions/{name}", env!("CARGO_MANIFEST_DIR"));
        let bank = parse_with(std::fs::read(path).unwrap(), "").unwrap();
        assert_eq!(answers(&bank)[..2], ["What is 2³?=8", "Which is water?=H₂O"], "{name}");
        assert_eq!(bank.questions[0].options, ["8", "23", "-1.5"], "{name}");
        let pictures = bank.questions.iter().map(|question| question.illustration().is_some());
        if name.ends_with("xls") {
            assert_eq!(
                bank.skipped,
                [ParseError::at(4, "the picture is in an XLS file: save it as XLSX")]
            );
        } else {
            assert_eq!(Vec::from_iter(pictures), [false, false, true], "{name}");
        }
        assert_eq!(
            Vec::from_iter(bank.warnings.iter().map(|stray| stray.line)),
            [Some(9)],
            "{name}"
        );
    }
}
