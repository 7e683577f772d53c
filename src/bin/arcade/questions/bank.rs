//! The questions of one file.

use std::fmt;

use encoding_rs::Encoding;
use serde::Serialize;

use super::picture::PendingPicture;
use super::{AnswerStyle, Doubt, MAX_OPTIONS, Question, TablePreview};
use crate::storage::ParseError;

/// What a file or one of its sheets gave, and how it was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bank {
    pub format: Format,
    pub questions: Vec<Question>,
    /// The entries that are not usable, each with its line and the reason.
    pub skipped: Vec<ParseError>,
    /// What was ignored or changed.
    pub warnings: Vec<ParseError>,
    /// What makes the reading a guess.
    pub doubts: Vec<Doubt>,
    /// How the answers were read, if any is a letter, a number or a text.
    pub answers: Option<AnswerStyle>,
    pub encoding: Option<&'static Encoding>,
    pub table: Option<TablePreview>,
    /// What is wrong with the file as a whole, if it has no question.
    pub(super) refusal: Option<ParseError>,
    /// The pictures that are yet to be loaded.
    pub(super) pending_pictures: Vec<PendingPicture>,
}

impl From<ParseError> for Bank {
    fn from(refusal: ParseError) -> Self {
        Self { refusal: Some(refusal), ..Self::default() }
    }
}

/// The kinds of question file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Aiken,
    Csv,
    Docx,
    Gift,
    Json,
    MoodleXml,
    Ods,
    OpenTriviaQa,
    Pipe,
    #[default]
    Text,
    Tsv,
    Xls,
    Xlsx,
    Yaml,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Aiken => "Aiken",
            Self::Csv => "CSV",
            Self::Docx => "Word",
            Self::Gift => "GIFT",
            Self::Json => "JSON",
            Self::MoodleXml => "Moodle XML",
            Self::Ods => "ODS",
            Self::OpenTriviaQa => "OpenTriviaQA",
            Self::Pipe => "pipe-separated",
            Self::Text => "typed text",
            Self::Tsv => "TSV",
            Self::Xls => "XLS",
            Self::Xlsx => "XLSX",
            Self::Yaml => "YAML",
        })
    }
}

impl Bank {
    /// Why it has no question, if it has none.
    pub fn refusal(&self) -> Option<ParseError> {
        let mut cause = format!("has no usable question (read as {})", self.format);
        if let Some(ParseError { line: Some(line), cause: why }) = self.skipped.first() {
            cause += &format!("; line {line} is the first that does not fit: {why}");
        }
        self.questions.is_empty().then(|| self.refusal.clone().unwrap_or(ParseError::whole(cause)))
    }

    /// Whether any of its questions has options.
    pub fn has_options(&self) -> bool {
        self.questions.iter().any(|question| !question.options.is_empty())
    }

    /// How much of its file it accounts for. A question with options outweighs the typed ones that
    /// its lines could be taken for, unless most of those options are themselves questions.
    pub(super) fn fullness(&self) -> usize {
        let weight = |Question { options, .. }: &Question| {
            let asking = options.iter().filter(|option| option.contains('?')).count();
            if asking * 2 < options.len() { MAX_OPTIONS + 2 } else { 1 }
        };
        self.questions.iter().map(weight).sum()
    }

    /// Adds a doubt, unless it has it.
    pub(super) fn doubt(&mut self, doubt: Doubt) {
        if !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }
}
