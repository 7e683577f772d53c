//! The one reader for text files, in whatever encoding and line ending people save them.

use std::io::{self, ErrorKind, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{FileError, ParseError, platform};

/// The largest file that is read.
pub const MAX_BYTES: u64 = 64 << 20;
/// The largest map or `config.toml`.
pub const MAX_SMALL_BYTES: u64 = 1 << 20;
/// The most lines in a text.
const MAX_LINES: usize = 2_000_000;

/// Reads a text file, with `\n` ending its lines.
pub fn read(path: &Path) -> Result<String, FileError> {
    decode(&read_bytes(path, MAX_BYTES)?).map_err(|error| error.in_file(path))
}

/// Reads a whole file, or standard input for `-`, refusing more than `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(limit + 1).read_to_end(&mut bytes);
    let outcome = match is_stdin(path) {
        true => read(&mut io::stdin()),
        false => platform::open(path).and_then(|mut file| read(&mut file)),
    };
    outcome.map_err(|error| ParseError::whole(explain(&error)).in_file(path))?;
    check_size(&bytes, limit).map_err(|error| error.in_file(path))?;
    Ok(bytes)
}

/// Refuses more than `limit` bytes.
pub fn check_size(bytes: &[u8], limit: u64) -> Result<(), ParseError> {
    if bytes.len() as u64 > limit {
        return Err(ParseError::whole(format!("is too large: the limit is {} MiB", limit >> 20)));
    }
    Ok(())
}

/// Whether a path is `-`, and no file has that name.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-") && !path.exists()
}

/// Says in plain words why a file could not be read.
fn explain(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "no such file".into(),
        ErrorKind::IsADirectory => "is a folder, not a file".into(),
        ErrorKind::PermissionDenied => "cannot be read: permission denied".into(),
        _ => format!("cannot be read: {error}"),
    }
}

/// Decoded text, with details of its encoding.
pub struct Decoded {
    pub text: String,
    /// The encoding that it was read in.
    pub encoding: &'static Encoding,
    /// Whether that is a guess, and one other than UTF-8.
    pub is_guess: bool,
    /// Whether some bytes were not valid in it, and became U+FFFD.
    pub has_errors: bool,
}

impl Decoded {
    /// Decodes bytes by their byte order mark, or else as `told`, or else by detection.
    pub fn new(bytes: &[u8], told: Option<&'static Encoding>) -> Self {
        let expected = told.unwrap_or_else(|| detect(bytes));
        let (text, encoding, has_errors) = expected.decode(bytes);
        let is_guess = told.is_none() && encoding == expected && encoding != UTF_8;
        Self { text: text.into_owned(), encoding, is_guess, has_errors }
    }
}

/// Turns a file's bytes into text with `\n` line endings.
pub fn decode(bytes: &[u8]) -> Result<String, ParseError> {
    normalize(Decoded::new(bytes, None).text)
}

/// Gives a decoded text `\n` line endings, and refuses one that is empty, too long or not text.
pub fn normalize(mut text: String) -> Result<String, ParseError> {
    if text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        return Err(ParseError::whole("is a PDF or RTF document: save it as plain text"));
    }
    // DOS ended a text file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1a').len());
    if is_binary(text.as_bytes()) {
        return Err(ParseError::whole("is a binary file, not text"));
    }
    if text.trim().is_empty() {
        return Err(ParseError::whole("is empty"));
    }
    // A CRLF file that was converted a second time ends its lines with two CRs.
    for (old, new) in [("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\0", ""), ("\u{feff}", "")]
    {
        if text.contains(old) {
            text = text.replace(old, new);
        }
    }
    if text.contains('\x1b') {
        text = without_colour_codes(&text);
    }
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(ParseError::whole("has too many lines: the limit is 2 million"));
    }
    Ok(text)
}

/// Strips ANSI codes from text copied from a terminal, since they would hide how a line starts.
fn without_colour_codes(text: &str) -> String {
    let after_code = |piece| {
        let rest = str::trim_start_matches(piece, |c: char| c.is_ascii_digit() || c == ';');
        rest.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(rest)
    };
    let mut pieces = text.split("\x1b[");
    pieces.next().into_iter().chain(pieces.map(after_code)).collect()
}

/// Detects the encoding. chardetng reads only a few megabytes a second, so it is skipped when no
/// guess is needed.
fn detect(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    // The result is moot: a byte order mark overrides it, and binary data is rejected later.
    if Encoding::for_bom(bytes).is_some() || is_binary(bytes) {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // With no Western hint, `£` is read as `Ł`.
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}

/// Whether over 4% of the bytes are control characters. In random bytes about 10% are.
fn is_binary(bytes: &[u8]) -> bool {
    let is_noise = |byte: &u8| matches!(byte, 0..=8 | 0x0e..=0x1a | 0x1c..=0x1f);
    bytes.iter().copied().filter(is_noise).count() * 25 > bytes.len()
}

#[cfg(test)]
mod tests;
