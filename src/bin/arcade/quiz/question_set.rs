//! The questions that a game has, and what went wrong in reading them.

use std::path::PathBuf;

use arcade::Profile;

use super::LoadWarnings;
use super::import::{Audience, OpenFiles, ReadFlags};
use crate::questions::{self, Question, ReadOptions};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::shell::words::counted;
use crate::storage::BeforeTerminal;

/// The question files named on a command line.
#[derive(Debug, clap::Args)]
pub struct Sources {
    /// Question files, or folders of them, to play in place of the built-in questions: tables,
    /// workbooks, Word files, typed text, Markdown, JSON, YAML, GIFT, Moodle XML, OpenTriviaQA or pipe-separated
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: ReadFlags,
    #[command(flatten)]
    pub audience: Audience,
}

impl Sources {
    /// Reads the files, and shows their owner any guess. It gives nothing if they leave, and fails
    /// if no file holds a question.
    pub fn read(
        &self,
        app: &App,
        before: &BeforeTerminal,
    ) -> Result<Option<QuestionSet>, CliError> {
        let files = OpenFiles::read(app, &self.files, &self.reading, before);
        match files.reviewed(app, self.audience, before)? {
            Some(empty) if empty.questions.is_empty() => Err(empty.warnings.into_error([])),
            question_set => Ok(question_set),
        }
    }

    /// The names of the files, under which their best scores are kept, unless there are none.
    pub fn name(&self) -> Option<String> {
        let names = self.files.iter().map(|path| path.file_name().unwrap_or(path.as_os_str()));
        let names: Vec<_> = names.map(|name| name.to_string_lossy()).collect();
        (!names.is_empty()).then(|| names.join(", "))
    }
}

/// Questions that are ready to play.
#[derive(Debug, Default)]
pub struct QuestionSet {
    pub questions: Vec<Question>,
    pub warnings: LoadWarnings,
}

impl QuestionSet {
    /// The questions of banks that are part of the program.
    pub fn built_in(banks: &[&str]) -> Self {
        let parse = |bank: &&str| questions::parse_text(bank, ReadOptions::default()).ok();
        let questions = banks.iter().filter_map(parse).flat_map(|bank| bank.questions).collect();
        Self { questions, warnings: LoadWarnings::default() }
    }

    /// Notes how many questions have letters of which this terminal can show nothing.
    pub fn shown_on(mut self, profile: Profile) -> Self {
        // Latin letters only lose their accents.
        let is_lost = |c: char| profile.is_ascii() && c.is_alphabetic() && c > '\u{17f}';
        let suffers = |question: &&Question| {
            let mut texts = question.options.iter().chain([&question.text]);
            texts.any(|text| text.contains(is_lost)) || question.answer_text().contains(is_lost)
        };
        if let count @ 1.. = self.questions.iter().filter(suffers).count() {
            let questions = counted(count, "question needs", "questions need");
            self.warnings.note(format!("{questions} a UTF-8 terminal, without --ascii"));
        }
        self
    }
}
