//! The JSON syntax, with the comments and trailing commas that people add to it.

use serde::de::IgnoredAny;

use super::node::{TreeBuilder, TreeNode, Value};
use crate::questions::Format;
use crate::questions::lines::LineCounter;
use crate::storage::ParseError;

/// The documents of a text that opens as JSON does. GIFT may open with a bracket or a brace too.
pub fn parse(text: &str) -> Option<Result<Vec<TreeNode<'_>>, ParseError>> {
    let mut strict =
        text.trim_start().starts_with(['[', '{', '/']).then(|| text.as_bytes().to_vec())?;
    // It blanks comments and trailing commas in place. What it cannot is left for serde to report.
    let _ = json_strip_comments::strip_slice(&mut strict);
    // It blanks the line breaks in a block comment too, and lines have to keep their numbers.
    text.match_indices('\n').for_each(|(at, _)| strict[at] = b'\n');
    let [b'[' | b'{', inside @ ..] = strict.trim_ascii_start() else { return None };
    if inside.trim_ascii_start().first().is_some_and(|next| !b"\"'{[]}".contains(next)) {
        return None;
    }
    let mut documents = serde_json::Deserializer::from_slice(&strict).into_iter::<IgnoredAny>();
    Some(match documents.find_map(Result::err) {
        Some(error) => Err(ParseError::at(error.line(), format!("is not valid JSON: {error}"))),
        None => build(text, &strict),
    })
}

/// Builds the tree of a valid text, of which `strict` is a copy with the comments blanked.
///
/// serde's own tree has no line numbers, and rewrites a number such as `2.50`.
fn build<'a>(text: &'a str, strict: &[u8]) -> Result<Vec<TreeNode<'a>>, ParseError> {
    let mut tree = TreeBuilder::default();
    let mut lines = LineCounter::new(text);
    let mut at = 0;
    while let Some(&byte) = strict.get(at) {
        let length = token_length(&strict[at..]);
        match byte {
            b'[' | b'{' => tree.open(lines.line_at(at))?,
            b']' => tree.close_list().and_then(|node| tree.add(node))?,
            b'}' => tree.close_object(Format::Json).and_then(|node| tree.add(node))?,
            b'"' | b'-' | b'0'..=b'9' | b't' | b'f' | b'n' => {
                let value = scalar(&text[at..at + length]);
                tree.add(TreeNode { line: lines.line_at(at), value })?;
            }
            _ => {}
        }
        at += length;
    }
    Ok(tree.documents)
}

/// The length of the string, word or number that starts some valid JSON, or else 1.
fn token_length(bytes: &[u8]) -> usize {
    if bytes[0] != b'"' {
        let is_in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
        return bytes.iter().take_while(is_in_word).count().max(1);
    }
    let mut at = 1;
    while bytes[at] != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

/// The value of a string, word or number.
fn scalar(token: &str) -> Value<'_> {
    match token {
        "null" => Value::Text("".into()),
        "true" | "false" => Value::Bool(token == "true"),
        _ if !token.starts_with('"') => Value::Text(token.into()),
        _ if !token.contains('\\') => Value::Text(token[1..token.len() - 1].into()),
        // Half of a `\u` pair is no character, so its string stays as it is written.
        _ => Value::Text(serde_json::from_str(token).unwrap_or(token.into())),
    }
}
