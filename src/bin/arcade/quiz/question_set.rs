//! The questions that a game has, and what went wrong in reading them.

use std::path::{Path, PathBuf};

use arcade::Profile;

use super::LoadWarnings;
use crate::questions::{self, Loaded, Question, ReadOptions};
use crate::shell::error::CliError;
use crate::shell::words::counted;
use crate::storage::BeforeTerminal;
use crate::storage::walk::files_at;

/// The question files named on a command line.
#[derive(Debug, clap::Args)]
pub struct Sources {
    /// Question files, or folders of them, to play in place of the built-in questions: tables,
    /// workbooks, typed text, Markdown, JSON, YAML, GIFT, Moodle XML, OpenTriviaQA or pipe-separated
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: ReadOptions,
}

impl Sources {
    /// Reads the files. It fails only if none of them holds a question.
    pub fn read(&self, before: &BeforeTerminal) -> Result<QuestionSet, CliError> {
        let question_set = QuestionSet::from(questions::load(&self.files, self.reading, before));
        if question_set.questions.is_empty() {
            return Err(question_set.warnings.into_error([]));
        }
        Ok(question_set)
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
            question.options.iter().chain([&question.text]).any(|text| text.contains(is_lost))
        };
        if let count @ 1.. = self.questions.iter().filter(suffers).count() {
            let questions = counted(count, "question needs", "questions need");
            self.warnings.note(format!("{questions} a UTF-8 terminal, without --ascii"));
        }
        self
    }

    /// The questions in a folder that may well be empty or missing.
    pub fn in_folder(folder: &Path, reading: ReadOptions, before: &BeforeTerminal) -> Self {
        let is_missing = !folder.is_dir();
        let is_empty = || folder.read_dir().is_ok() && files_at(folder).iter().all(Result::is_err);
        if is_missing || is_empty() {
            return Self::default();
        }
        questions::load(&[folder.into()], reading, before).into()
    }
}

impl From<Loaded> for QuestionSet {
    fn from(mut loaded: Loaded) -> Self {
        Self {
            questions: std::mem::take(&mut loaded.questions),
            warnings: LoadWarnings::new(loaded),
        }
    }
}
