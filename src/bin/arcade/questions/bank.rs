//! The questions of one file.

use std::fmt;

use serde::Serialize;

use super::detect::answers::AnswerStyle;
use super::{Question, formats};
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
}

impl From<ParseError> for Unusable {
    fn from(reason: ParseError) -> Self {
        Self { reason, skipped: Vec::new() }
    }
}

/// The flags that settle what a file leaves open.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct ReadOptions {
    /// How a table, JSON or pipe file names the right answer [default: worked out from the file]
    #[arg(long, value_name = "STYLE")]
    pub answers: Option<AnswerStyle>,
}

/// The kinds of question file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Aiken,
    Csv,
    Gift,
    Json,
    OpenTriviaQa,
    Pipe,
    Tsv,
    Xlsx,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Aiken => "Aiken",
            Self::Csv => "CSV",
            Self::Gift => "GIFT",
            Self::Json => "JSON",
            Self::OpenTriviaQa => "OpenTriviaQA",
            Self::Pipe => "pipe-separated",
            Self::Tsv => "TSV",
            Self::Xlsx => "XLSX",
        })
    }
}

/// Reads a question file, telling its format from its content.
pub fn parse(
    bytes: &[u8],
    options: ReadOptions,
    before: &BeforeTerminal,
) -> Result<Bank, Unusable> {
    usable(formats::read(bytes, options, before)?)
}

/// Reads questions in any of the text formats.
pub fn parse_text(text: &str, options: ReadOptions) -> Result<Bank, Unusable> {
    usable(formats::read_text(text, options)?)
}

/// Refuses a bank that has no question.
fn usable(bank: Bank) -> Result<Bank, Unusable> {
    if bank.questions.is_empty() {
        let reason = ParseError::whole(format!("has no usable question (read as {})", bank.format));
        return Err(Unusable { reason, skipped: bank.skipped });
    }
    Ok(bank)
}
