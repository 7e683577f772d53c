//! The JSON syntax, with the comments and trailing commas that people add to it.

use serde_json::value::RawValue;

use crate::questions::limits;
use crate::storage::ParseError;

/// Whether a text opens as JSON does. GIFT may open with a bracket or a brace too.
pub fn starts_as_json(text: &str) -> bool {
    let mut rest = text.trim_start();
    let mut opened = false;
    loop {
        rest = match (comment_length(rest.as_bytes()), rest.bytes().next()) {
            (Some(length), _) => &rest[length..],
            (None, Some(b'[' | b'{')) if !opened => {
                opened = true;
                &rest[1..]
            }
            (None, next) => return opened && next.is_none_or(|next| b"\"'{[]}".contains(&next)),
        }
        .trim_start();
    }
}

/// Blanks out comments and trailing commas, keeping every line in place, and checks the limits.
pub fn make_strict(text: &str) -> Result<String, ParseError> {
    let mut bytes = text.as_bytes().to_vec();
    let (mut at, mut depth, mut values) = (0, 0_usize, 0_usize);
    let mut last_comma = None;
    while let Some(&byte) = bytes.get(at) {
        if let Some(length) = comment_length(&bytes[at..]) {
            bytes[at..at + length].iter_mut().filter(|b| **b != b'\n').for_each(|b| *b = b' ');
            at += length;
            continue;
        }
        match byte {
            b'"' => at += string_length(&bytes[at..]) - 1,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => {
                depth = depth.saturating_sub(1);
                if let Some(comma) = last_comma {
                    bytes[comma] = b' ';
                }
            }
            b',' => values += 1,
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            last_comma = (byte == b',').then_some(at);
            limits::NESTING.check(depth)?;
        }
        at += 1;
    }
    limits::CELLS.check(values)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The documents in a text: one, or several as in JSON Lines or replies saved in a row.
pub fn documents(text: &str) -> Result<Vec<&RawValue>, ParseError> {
    let stream = serde_json::Deserializer::from_str(text).into_iter();
    stream.collect::<Result<_, _>>().map_err(|error: serde_json::Error| {
        ParseError::at(error.line(), format!("is not valid JSON: {error}"))
    })
}

/// The length of the `//` or `/* */` comment that starts some bytes, if one does.
fn comment_length(bytes: &[u8]) -> Option<usize> {
    let end = match bytes {
        [b'/', b'/', ..] => bytes.iter().position(|&byte| byte == b'\n'),
        [b'/', b'*', rest @ ..] => rest.windows(2).position(|pair| pair == b"*/").map(|at| at + 4),
        _ => return None,
    };
    Some(end.unwrap_or(bytes.len()))
}

/// The length of the string that starts some bytes, with its quotes.
fn string_length(bytes: &[u8]) -> usize {
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        at += if byte == b'\\' { 2 } else { 1 };
        if byte == b'"' {
            break;
        }
    }
    at
}
