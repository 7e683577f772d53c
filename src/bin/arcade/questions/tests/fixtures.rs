//! The files in tests/fixtures/questions, which hold the same questions in the shape of each export.

use super::{answers, parse_with};
use crate::questions::Format;

/// One of the files, and what it holds beyond the questions.
pub struct Fixture {
    name: &'static str,
    format: Format,
    /// The lines of the entries that cannot be played.
    skipped: &'static [usize],
    /// Whether its first question has an explanation.
    explains: bool,
}

/// Every file.
pub const FIXTURES: [Fixture; 14] = [
    Fixture { name: "aiken.txt", format: Format::Aiken, skipped: &[], explains: false },
    Fixture { name: "blooket.csv", format: Format::Csv, skipped: &[], explains: false },
    Fixture { name: "excel-97.xls", format: Format::Xls, skipped: &[], explains: true },
    Fixture { name: "handout.txt", format: Format::Text, skipped: &[], explains: false },
    Fixture { name: "kahoot.xlsx", format: Format::Xlsx, skipped: &[], explains: false },
    Fixture { name: "libreoffice.ods", format: Format::Ods, skipped: &[], explains: true },
    Fixture { name: "millionaire.txt", format: Format::Pipe, skipped: &[], explains: false },
    Fixture { name: "moodle.gift", format: Format::Gift, skipped: &[14], explains: true },
    Fixture { name: "moodle.xml", format: Format::MoodleXml, skipped: &[26], explains: true },
    Fixture { name: "open-trivia-db.json", format: Format::Json, skipped: &[], explains: false },
    Fixture { name: "open-trivia-qa", format: Format::OpenTriviaQa, skipped: &[], explains: false },
    Fixture { name: "quiz.md", format: Format::Text, skipped: &[], explains: true },
    Fixture { name: "quiz.yaml", format: Format::Yaml, skipped: &[], explains: true },
    Fixture { name: "quizizz.tsv", format: Format::Tsv, skipped: &[], explains: true },
];

impl Fixture {
    /// The file's content.
    pub fn bytes(&self) -> Vec<u8> {
        std::fs::read(format!(
            "{}/tests/fixtures/questions/{}",
            env!("CARGO_MANIFEST_DIR"),
            self.name
        ))
        .unwrap()
    }
}

#[test]
fn every_export_gives_the_same_questions() {
    for fixture @ Fixture { name, .. } in &FIXTURES {
        let bank = parse_with(fixture.bytes(), "").expect(name);
        let expected = [
            "Which gas do leaves give off?=Oxygen",
            "How much is one quarter?=25%",
            "Where is São Paulo?=Brazil",
        ];
        assert_eq!(
            (bank.format, answers(&bank)),
            (fixture.format, expected.map(String::from).into()),
            "{name}"
        );
        assert!(bank.questions.iter().all(|question| question.options.len() == 3), "{name}");
        let skipped = Vec::from_iter(bank.skipped.iter().filter_map(|skip| skip.line));
        assert_eq!(skipped, fixture.skipped, "{name}");
        let explanation = fixture.explains.then_some("They split water.");
        assert_eq!(bank.questions[0].explanation.as_deref(), explanation, "{name}");
    }
}

#[test]
fn templates_give_their_time_limits() {
    let names = [
        "blooket.csv",
        "kahoot.xlsx",
        "quizizz.tsv",
        "quiz.yaml",
        "excel-97.xls",
        "libreoffice.ods",
    ];
    for fixture in names.map(|name| FIXTURES.iter().find(|fixture| fixture.name == name).unwrap()) {
        let bank = parse_with(fixture.bytes(), "").unwrap();
        assert_eq!(bank.questions[0].time_limit, Some(20), "{}", fixture.name);
    }
}

#[test]
fn a_hidden_sheet_is_left_out_with_a_warning() {
    for fixture in
        FIXTURES.iter().filter(|fixture| [Format::Xls, Format::Ods].contains(&fixture.format))
    {
        let warnings = parse_with(fixture.bytes(), "").unwrap().warnings;
        assert_eq!(
            warnings[0].cause,
            "sheet \"Drafts\": it is hidden, so its questions are left out"
        );
    }
}
