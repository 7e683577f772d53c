//! A document as text: a JSON object whose first `version` key is the store's, and the rest the game's.

use std::fmt;

use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::Document;

/// The key of the format's version, as it is written.
const VERSION_KEY: &str = "\"version\"";

/// A document with its version in front.
#[derive(Serialize, Deserialize)]
struct Versioned<D> {
    version: u64,
    #[serde(flatten)]
    document: D,
}

/// Why a text gave no document.
pub enum DecodeError {
    Damaged(serde_json::Error),
    /// It has this later version.
    Newer(u64),
}

impl From<serde_json::Error> for DecodeError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error)
    }
}

/// The text of a document, or why it has none that can be read back.
pub fn encode<D: Document>(document: &D) -> Result<String, String> {
    let text = serde_json::to_string_pretty(&Versioned { version: D::VERSION, document });
    let text = text.map_err(|error| error.to_string())? + "\n";
    match decode::<D>(text.as_bytes()) {
        Err(DecodeError::Damaged(error)) => {
            Err(format!("it could not be read back, as happens with a NaN: {error}"))
        }
        _ => Ok(text),
    }
}

/// The document in a text, whose version is looked at before anything else.
pub fn decode<D: Document>(bytes: &[u8]) -> Result<D, DecodeError> {
    let text = serde_json::from_slice::<&RawValue>(bytes)?.get();
    let number = serde_json::Deserializer::from_str(text).deserialize_map(FirstVersion)?.get();
    let version = number.parse().map_err(|_| {
        <serde_json::Error as de::Error>::custom("its version is not a whole number")
    })?;
    if version > D::VERSION {
        return Err(DecodeError::Newer(version));
    }
    // `flatten` cannot read numbers as keys, so the document is read by itself. What only `flatten`
    // accepts, such as a stray key beside `deny_unknown_fields`, still has to open.
    let by_itself = serde_json::from_str(&without_version(text, number));
    let flattened = || serde_json::from_str::<Versioned<D>>(text).map(|stored| stored.document);
    Ok(by_itself.or_else(|error| flattened().map_err(|_| error))?)
}

/// An object's text without the entry whose value is `number`, which is a slice of that text. Every
/// other line keeps its number, for errors.
fn without_version(text: &str, number: &str) -> String {
    let offset = number.as_ptr().addr() - text.as_ptr().addr();
    let before = text[..offset].rsplit_once(VERSION_KEY).map_or("", |(before, _)| before);
    let after = &text[offset + number.len()..];
    match after.trim_start().strip_prefix(',') {
        Some(after) => [before, after].concat(),
        None => [before.trim_end().trim_end_matches(','), after].concat(),
    }
}

/// Finds the value of an object's first `version` key. A later one is a field of the document.
struct FirstVersion;

impl<'de> Visitor<'de> for FirstVersion {
    type Value = &'de RawValue;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object with a version")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut version = None;
        while let Some(key) = entries.next_key::<String>()? {
            match version {
                None if key == "version" => version = Some(entries.next_value()?),
                _ => _ = entries.next_value::<IgnoredAny>()?,
            }
        }
        version.ok_or_else(|| de::Error::missing_field("version"))
    }
}

#[cfg(test)]
mod tests;
