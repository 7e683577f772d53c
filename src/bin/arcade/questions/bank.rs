//! The questions of one file.

use std::fmt;

use serde::Serialize;

use super::Question;
use crate::storage::ParseError;

/// What a file gave: at least one question, and the entries that were left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bank {
    pub format: Format,
    pub questions: Vec<Question>,
    /// The entries that are not usable, each with its line and the reason.
    pub skipped: Vec<ParseError>,
    /// What was ignored, changed or doubted.
    pub warnings: Vec<ParseError>,
    /// How the layout was guessed, if it was: one line, or one for each such sheet of a workbook.
    pub guesses: Vec<ParseError>,
    /// Why the answers could be read in two ways, which refuses the file.
    pub(super) ambiguity: Option<ParseError>,
    /// How many of the skips are for a letter or number that points past the options.
    pub(super) answers_past_options: usize,
}

/// Why a file gave no question at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unusable {
    pub reason: ParseError,
    /// The entries that were found, none of them usable.
    pub skipped: Vec<ParseError>,
    /// What was ignored, changed or doubted on the way.
    pub warnings: Vec<ParseError>,
}

impl From<ParseError> for Unusable {
    fn from(reason: ParseError) -> Self {
        Self { reason, skipped: Vec::new(), warnings: Vec::new() }
    }
}

/// The kinds of question file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Aiken,
    Csv,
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
    /// Refuses a bank that has no question, or whose answers are ambiguous.
    pub(super) fn usable(mut self) -> Result<Self, Unusable> {
        self.ambiguity.take().map_or(Ok(()), Err)?;
        if !self.questions.is_empty() {
            return Ok(self);
        }
        let mut cause = format!("has no usable question (read as {})", self.format);
        if let Some(ParseError { line: Some(line), cause: why }) = self.skipped.first() {
            cause += &format!("; line {line} is the first that does not fit: {why}");
        }
        let Self { skipped, warnings, .. } = self;
        Err(Unusable { reason: ParseError::whole(cause), skipped, warnings })
    }
}
