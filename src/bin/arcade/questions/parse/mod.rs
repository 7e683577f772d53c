//! The order in which a file is tried: by the exact readers, and then by the guesser.

mod sheets;

use super::{Bank, ReadOptions, Unusable, decoding, exact, guess};
use crate::storage::BeforeTerminal;

/// Reads a question file, telling its format from its content.
pub fn parse(
    bytes: &[u8],
    options: ReadOptions,
    before: &BeforeTerminal,
) -> Result<Bank, Unusable> {
    if let Some(workbook) = exact::workbook::unpack(bytes, before) {
        return sheets::read(workbook?, options)?.usable();
    }
    let (text, guesses) = decoding::decode(bytes, options.encoding)?;
    let mut outcome = parse_text(&text, options);
    let (Ok(Bank { warnings, .. }) | Err(Unusable { warnings, .. })) = &mut outcome;
    warnings.splice(..0, guesses);
    outcome
}

/// Reads questions in any of the text formats.
pub fn parse_text(text: &str, options: ReadOptions) -> Result<Bank, Unusable> {
    // Word processors and web pages put no-break spaces where a format needs plain ones.
    let spaced = text.contains('\u{a0}').then(|| text.replace('\u{a0}', " "));
    let text = without_code_fence(spaced.as_deref().unwrap_or(text));
    let guess = || guess::read_text(text, options);
    match exact::read(text, options).transpose()? {
        Some(bank) if bank.questions.is_empty() => guess().or_else(|_| bank.usable()),
        Some(bank) => bank.usable(),
        None => guess(),
    }
}

/// Drops the fence around a text copied from a chat or a README. Lines keep their numbers.
fn without_code_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(|c| c != '\n'))
}
