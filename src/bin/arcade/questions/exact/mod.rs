//! One reader for each format, and the choice between them.

mod delimited;
mod gift;
pub mod markup;
mod moodle;
mod moodle_xml;
pub mod open_trivia_qa;
mod pipe;
pub mod table;
mod tree;
pub mod workbook;
mod xml;

use super::bank::Unusable;
use super::guess::{nearest, typed};
use super::{Bank, Format, ReadOptions};
use crate::storage::ParseError;

/// What a reader makes of a file: nothing if it is in another format, else a bank or a refusal.
pub type Attempt = Option<Result<Bank, ParseError>>;

/// The interface of a text format.
type Reader = fn(&str, ReadOptions) -> Attempt;

/// The formats that are told by how a text opens.
const DOCUMENT_READERS: [Reader; 3] = [tree::read, moodle_xml::read, tree::yaml::read];

/// The formats that are told by their lines, the least mistakable first.
const LINE_READERS: [Reader; 6] = [
    open_trivia_qa::read,
    delimited::read_by_names,
    pipe::read,
    gift::read,
    delimited::read_by_contents,
    typed::read,
];

/// The size from which a text is refused unread if no reader takes its start.
const LARGE_BYTES: usize = 8 << 20;

/// Reads a text in whichever format it is.
pub fn read_text(text: &str, options: ReadOptions) -> Result<Bank, Unusable> {
    // Word processors and web pages put no-break spaces where a format needs plain ones.
    let spaced = text.contains('\u{a0}').then(|| text.replace('\u{a0}', " "));
    let text = without_code_fence(spaced.as_deref().unwrap_or(text));
    let document = DOCUMENT_READERS.iter().find_map(|read| read(text, options));
    if let Some(outcome) = document.or_else(|| as_told(text, options)) {
        return outcome?.usable();
    }
    let as_table = || delimited::explain_refusal(text, options);
    let may_be_quiz =
        text.len() < LARGE_BYTES || best_attempt(table::sample_text(text), options).is_some();
    let Some(outcome) = may_be_quiz.then(|| best_attempt(text, options)).flatten() else {
        return Err(as_table().unwrap_or_else(|| nearest::refusal(text)).into());
    };
    let bank = outcome?;
    let may_be_other_table = matches!(bank.format, Format::Pipe | Format::Gift | Format::Text);
    bank.usable().map_err(|unusable| {
        let reason = may_be_other_table.then(as_table).flatten().unwrap_or(unusable.reason);
        Unusable { reason, ..unusable }
    })
}

/// Reads a table as `--columns` says, unless the text is one of several files and is no table.
fn as_told(text: &str, options: ReadOptions) -> Attempt {
    let told = delimited::read_by_flags(text, options)?;
    let is_other_format = || {
        let readers: [Reader; 3] = [open_trivia_qa::read, gift::read, typed::read];
        readers.iter().filter_map(|read| read(text, options)).find(is_clean)
    };
    if is_clean(&told) { Some(told) } else { is_other_format().or(Some(told)) }
}

/// The first clean reading, or else the fullest, since one format's text can quote another's marks.
fn best_attempt(text: &str, options: ReadOptions) -> Attempt {
    let count = |outcome: &Result<Bank, _>| outcome.as_ref().map_or(0, |bank| bank.questions.len());
    let mut best = None;
    for outcome in LINE_READERS.iter().filter_map(|read| read(text, options)) {
        let is_best = best.as_ref().is_none_or(|best| match best {
            // A reader that refuses a text has seen that it is ambiguous or past a limit.
            Err(_) => is_clean(&outcome) && !is_table(&outcome),
            Ok(_) if outcome.is_err() => count(best) == 0,
            Ok(_) => count(&outcome) > count(best),
        });
        if is_best && is_clean(&outcome) {
            return Some(outcome);
        }
        best = if is_best { Some(outcome) } else { best };
    }
    best
}

/// Whether a reading has questions, and at most one skip for every ten of them.
fn is_clean(outcome: &Result<Bank, ParseError>) -> bool {
    let is_mostly_usable = |bank: &Bank| bank.questions.len() >= (bank.skipped.len() * 10).max(1);
    outcome.as_ref().is_ok_and(is_mostly_usable)
}

/// Whether a text was read as rows of cells.
fn is_table(outcome: &Result<Bank, ParseError>) -> bool {
    outcome
        .as_ref()
        .is_ok_and(|bank| matches!(bank.format, Format::Csv | Format::Tsv | Format::Pipe))
}

/// Drops the fence around a text copied from a chat or a README. Lines keep their numbers.
fn without_code_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(|c| c != '\n'))
}
