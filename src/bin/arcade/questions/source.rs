//! The parts of a file that are read each in its own way: a text, or a sheet.

use super::exact::markup::without_bold;
use super::exact::table::Table;
use super::exact::workbook::{self, Sheet};
use super::{Bank, Doubt, Format, PictureLoader, ReadOptions, exact, guess};
use crate::storage::text::{self, Decoded};
use crate::storage::{BeforeTerminal, ParseError};

/// A text or a sheet. It can be read again with other options, even while a game has the terminal.
pub enum Source {
    /// A text file, not yet decoded.
    Bytes(Vec<u8>),
    /// The text of a Word file.
    Word(String),
    Sheet(Sheet),
}

impl Source {
    /// The sources in a file. Its kind is told from its content.
    pub fn all_in(bytes: Vec<u8>, before: &BeforeTerminal) -> Result<Vec<Self>, ParseError> {
        workbook::unpack(&bytes, before).unwrap_or_else(|| Ok(vec![Self::Bytes(bytes)]))
    }

    /// Whether it is a hidden sheet, which is never played.
    pub fn is_hidden(&self) -> bool {
        matches!(self, Self::Sheet(sheet) if sheet.is_hidden)
    }

    /// Reads its questions. If there are none, the bank says why.
    pub fn read(&self, options: &ReadOptions, pictures: &PictureLoader) -> Bank {
        let outcome = match self {
            Self::Bytes(bytes) => read_bytes(bytes, options),
            Self::Word(text) => read_text(text, options).map(as_word),
            Self::Sheet(sheet) => read_table(&sheet.table, options),
        };
        outcome.map_or_else(Bank::from, |bank| pictures.complete(bank))
    }
}

/// Reads a text that must hold questions.
pub fn parse_text(text: &str, options: ReadOptions) -> Result<Bank, ParseError> {
    let bank = PictureLoader::default().complete(read_text(text, &options)?);
    bank.refusal().map_or(Ok(bank), Err)
}

/// Decodes a text file, and reads it.
fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Bank, ParseError> {
    let Decoded { text, encoding, is_guess, has_errors } = Decoded::new(bytes, options.encoding);
    let text = text::normalize(text).map_err(|mut error| {
        if options.encoding.is_none() && bytes.contains(&0) && !bytes.starts_with(b"%PDF-") {
            error.cause += "; if it is UTF-16, use --encoding utf-16le or --encoding utf-16be";
        }
        error
    })?;
    let mut bank = Bank { encoding: Some(encoding), ..read_text(&text, options)? };
    if is_guess || has_errors && options.encoding.is_none() {
        bank.doubts.push(Doubt::Encoding(encoding));
    }
    if has_errors && let Some(at) = text.lines().position(|line| line.contains('\u{fffd}')) {
        let cause = format!("some bytes are not valid {}: try --encoding", encoding.name());
        bank.warnings.insert(0, ParseError::at(at + 1, cause));
    }
    Ok(bank)
}

/// The bank of a Word file's text. Its formatting declares nothing, and emphasis may mark no answer.
fn as_word(mut bank: Bank) -> Bank {
    let texts = bank.questions.iter_mut().flat_map(|q| q.options.iter_mut().chain([&mut q.text]));
    texts.for_each(|text| *text = without_bold(text));
    bank.doubt(Doubt::TypedText);
    Bank { format: Format::Docx, ..bank }
}

/// Reads a text in the format that accounts for it, or else by a guess.
fn read_text(text: &str, options: &ReadOptions) -> Result<Bank, ParseError> {
    // Word processors and web pages put no-break spaces where a format needs plain ones.
    let spaced = text.contains('\u{a0}').then(|| text.replace('\u{a0}', " "));
    let text = without_code_fence(spaced.as_deref().unwrap_or(text));
    let Some(bank) = exact::read(text, options).transpose()? else {
        return guess::read_text(text, options);
    };
    let is_told = options.columns.is_some() && bank.table.is_some();
    let may_be_other = bank.questions.is_empty()
        || bank.doubts.contains(&Doubt::UnreadOptions)
        // Typed text can be valid YAML, with its options as part of the question.
        || bank.format == Format::Yaml && !bank.has_options()
        || bank.doubts.contains(&Doubt::RivalQuestion)
        || bank.format == Format::Pipe && guess::has_other_columns(text, &bank);
    let guessed = (may_be_other && !is_told).then(|| guess::read_text(text, options));
    Ok(fuller(bank, guessed))
}

/// Reads a sheet by its header, or else by a guess.
fn read_table(table: &Table, options: &ReadOptions) -> Result<Bank, ParseError> {
    match table.read_exactly(options).transpose()? {
        Some(bank) if !bank.questions.is_empty() => Ok(bank),
        Some(bank) => Ok(fuller(bank, guess::read_table(table, options))),
        None => guess::read_table(table, options).unwrap_or(Ok(Bank::default())),
    }
}

/// A guessed bank, if it is no less full than the exact one, and finds options unless that is empty.
fn fuller(exact: Bank, guessed: Option<Result<Bank, ParseError>>) -> Bank {
    let is_as_full = |bank: &Bank| {
        bank.fullness() >= exact.fullness().max(1) && (bank.has_options() || exact.fullness() == 0)
    };
    guessed.and_then(Result::ok).filter(is_as_full).unwrap_or(exact)
}

/// Drops the fence around a text copied from a chat or a README. Lines keep their numbers.
fn without_code_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(|c| c != '\n'))
}
