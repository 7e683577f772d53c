//! The JSON syntax, with the comments and trailing commas that people add to it.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::questions::limits;
use crate::storage::ParseError;

/// A text with its comments and trailing commas blanked out, if it opens as JSON does.
pub fn make_strict(text: &str) -> Option<Result<String, ParseError>> {
    if !text.trim_start().starts_with(['[', '{', '/']) {
        return None;
    }
    let mut bytes = text.as_bytes().to_vec();
    // It stops at a slash that opens no comment, having blanked that too.
    let stray_slash = json_strip_comments::strip_slice(&mut bytes)
        .err()
        .and_then(|_| bytes.iter().zip(text.bytes()).rposition(|(&new, old)| new != old));
    // Lines have to keep their numbers, and it blanks the line breaks in a block comment.
    bytes
        .iter_mut()
        .zip(text.bytes())
        .filter(|&(_, old)| old == b'\n')
        .for_each(|(new, old)| *new = old);
    let strict = String::from_utf8_lossy(&bytes).into_owned();
    opens_as_json(&strict).then(|| match stray_slash {
        Some(at) => Err(ParseError::at(
            1 + text[..at].matches('\n').count(),
            "is not valid JSON: a / starts no comment",
        )),
        None => Ok(strict),
    })
}

/// Whether a text opens as JSON does. GIFT may open with a bracket or a brace too.
fn opens_as_json(strict: &str) -> bool {
    let inside = strict.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| inside.bytes().next().is_none_or(|next| b"\"'{[]}".contains(&next)))
}

/// Refuses JSON that has too many values or is nested too deeply.
pub fn check_limits(bytes: &[u8]) -> Result<(), ParseError> {
    let (mut at, mut values) = (0, 0_usize);
    // How many items each list or object that is open has.
    let mut open = Vec::new();
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'"' => at += string_length(&bytes[at..]) - 1,
            b'[' | b'{' => open.push(0_usize),
            b']' | b'}' => _ = open.pop(),
            _ => {}
        }
        if let (b'[' | b'{' | b',', Some(items)) = (byte, open.last_mut()) {
            (*items, values) = (*items + 1, values + 1);
            limits::JSON_ITEMS.check(*items)?;
        }
        limits::NESTING.check(open.len())?;
        at += 1;
    }
    limits::CELLS.check(values)
}

/// The documents in a text: one, or several as in JSON Lines or replies saved in a row.
pub fn documents(text: &str) -> Result<Vec<&RawValue>, ParseError> {
    let stream = serde_json::Deserializer::from_str(text).into_iter();
    let documents =
        stream.take(limits::JSON_ITEMS.most as usize + 1).collect::<Result<Vec<_>, _>>();
    let documents = documents
        .map_err(|error| ParseError::at(error.line(), format!("is not valid JSON: {error}")))?;
    limits::JSON_ITEMS.check(documents.len()).map(|()| documents)
}

/// The members of an object as they are written, unless the value is no object.
pub fn members_in_order(value: &RawValue) -> Option<Vec<(String, &RawValue)>> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(value.get()).ok()?;
    let mut members = Vec::from_iter(members);
    members.sort_by_key(|(_, value)| value.get().as_ptr());
    Some(members)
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
