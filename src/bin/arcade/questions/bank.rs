//! The questions of one file.

use std::fmt;

use serde::Serialize;

use super::{Question, ReadOptions, decoding, exact};
use crate::storage::{BeforeTerminal, ParseError};

/// What a file gave: at least one question, and the entries that were left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bank {
    pub format: Format,
    pub questions: Vec<Question>,
    /// The entries that are not usable, each with its line and the reason.
    pub skipped: Vec<ParseError>,
    /// The guesses that were needed to read the file.
    pub warnings: Vec<ParseError>,
}

/// Why a file gave no question at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unusable {
    pub reason: ParseError,
    /// The entries that were found, none of them usable.
    pub skipped: Vec<ParseError>,
    /// The guesses that were made on the way.
    pub warnings: Vec<ParseError>,
}

impl From<ParseError> for Unusable {
    fn from(reason: ParseError) -> Self {
        Self { reason, skipped: Vec::new(), warnings: Vec::new() }
    }
}

/// The kinds of question file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

/// Reads a question file, telling its format from its content.
pub fn parse(
    bytes: &[u8],
    options: ReadOptions,
    before: &BeforeTerminal,
) -> Result<Bank, Unusable> {
    if let Some(outcome) = exact::workbook::read(bytes, options, before) {
        return outcome?.usable();
    }
    let (text, guesses) = decoding::decode(bytes, options.encoding)?;
    let mut outcome = parse_text(&text, options);
    let (Ok(Bank { warnings, .. }) | Err(Unusable { warnings, .. })) = &mut outcome;
    warnings.splice(..0, guesses);
    outcome
}

/// Reads questions in any of the text formats.
pub fn parse_text(text: &str, options: ReadOptions) -> Result<Bank, Unusable> {
    exact::read_text(text, options)
}

impl Bank {
    /// Refuses a bank that has no question.
    pub(super) fn usable(self) -> Result<Self, Unusable> {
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
