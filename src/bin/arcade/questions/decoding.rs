//! Decoding a question file, with a warning wherever that took a guess.

use encoding_rs::Encoding;

use super::exact::open_trivia_qa;
use super::limits;
use crate::storage::ParseError;
use crate::storage::text::{self, Decoded};

/// The most bytes in non-ASCII lines for which a file is guessed entry by entry, which is slow.
const MAX_MIXED_BYTES: usize = 2 << 20;

/// The text of a file, and the warnings about its encoding.
pub fn decode(
    bytes: &[u8],
    told: Option<&'static Encoding>,
) -> Result<(String, Vec<ParseError>), ParseError> {
    let whole = Decoded::new(bytes, told);
    let warnings = Vec::from_iter(warning(&whole, "the file"));
    let text = text::normalize(whole.text).map_err(|mut error| {
        if told.is_none() && bytes.contains(&0) && !bytes.starts_with(b"%PDF-") {
            error.cause += "; if it is UTF-16, use --encoding utf-16le or --encoding utf-16be";
        }
        error
    })?;
    let may_be_mixed =
        !warnings.is_empty() && told.is_none() && whole.encoding.is_ascii_compatible();
    let non_ascii_bytes = || text::non_ascii_lines(bytes).map(<[u8]>::len).sum::<usize>();
    if may_be_mixed && open_trivia_qa::is_in(&text) && non_ascii_bytes() <= MAX_MIXED_BYTES {
        return decode_entries(bytes);
    }
    Ok((text, warnings))
}

/// Decodes OpenTriviaQA entry by entry, since its entries were pasted together from many sources.
fn decode_entries(bytes: &[u8]) -> Result<(String, Vec<ParseError>), ParseError> {
    let starts = || (1..bytes.len()).filter(|&at| bytes[at - 1..].starts_with(b"\n#Q"));
    limits::MAX_ENTRIES.check(starts().count())?;
    let mut text = String::new();
    let mut warnings = Vec::new();
    let mut start = 0;
    let mut line = 1;
    for end in starts().chain([bytes.len()]) {
        let entry = Decoded::new(&bytes[start..end], None);
        warnings
            .extend(warning(&entry, "the entry").map(|found| ParseError::at(line, found.cause)));
        line += entry.text.matches('\n').count();
        text += &entry.text;
        start = end;
    }
    Ok((text::normalize(text)?, warnings))
}

/// Says that the encoding of `subject` was guessed, or does not fit all of it.
fn warning(decoded: &Decoded, subject: &str) -> Option<ParseError> {
    let name = decoded.encoding.name();
    let other = if name == "windows-1250" { "windows-1252" } else { "windows-1250" };
    let remedy = format!("if letters look wrong, name the encoding, as in --encoding {other}");
    if decoded.is_guess {
        let cause = format!("{subject} is read as {name}, by a guess; {remedy}");
        return Some(ParseError::whole(cause));
    }
    let at = decoded.has_errors.then(|| decoded.text.find(char::REPLACEMENT_CHARACTER))??;
    let line = 1 + decoded.text[..at].matches('\n').count();
    Some(ParseError::at(line, format!("{subject} has bytes that are not valid {name}; {remedy}")))
}
