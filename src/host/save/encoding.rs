//! A document as JSON: an object with the store's `version` key, beside the game's own keys.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::Document;

/// The key of the format's version, as it is written.
const VERSION_KEY: &str = "\"version\"";
/// The keys that the store itself writes.
const RESERVED_KEYS: [&str; 2] = ["version", "$document"];

/// A document with its version in front.
#[derive(Serialize, Deserialize)]
struct Versioned<D> {
    version: u64,
    #[serde(flatten)]
    document: D,
}

/// A document that has a reserved key, kept apart from its version.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Nested<D> {
    version: u64,
    #[serde(rename = "$document")]
    document: D,
}

/// Why decoding failed.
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

/// Serialises a document, and checks that it can be read back.
pub fn encode<D: Document>(document: &D) -> Result<String, String> {
    let version = D::VERSION;
    let text = match has_reserved_key(document) {
        true => serde_json::to_string_pretty(&Nested { version, document }),
        false => serde_json::to_string_pretty(&Versioned { version, document }),
    };
    let text = text.map_err(|error| error.to_string())? + "\n";
    let Err(DecodeError::Damaged(error)) = decode::<D>(text.as_bytes()) else { return Ok(text) };
    // serde_json writes `null` for a float that is not finite.
    match error.to_string().contains("null, expected f") {
        true => Err("it holds a NaN or an infinity, which JSON cannot store".into()),
        false => Err(format!("it could not be read back: {error}")),
    }
}

/// Whether a document has a key that the store itself writes.
fn has_reserved_key(document: &impl Serialize) -> bool {
    let keys = serde_json::to_string(document)
        .and_then(|text| serde_json::from_str::<BTreeMap<String, IgnoredAny>>(&text));
    keys.is_ok_and(|keys| RESERVED_KEYS.iter().any(|&key| keys.contains_key(key)))
}

/// Deserialises a document, checking its version first.
pub fn decode<D: Document>(bytes: &[u8]) -> Result<D, DecodeError> {
    let text = serde_json::from_slice::<&RawValue>(bytes)?.get();
    let number = serde_json::Deserializer::from_str(text).deserialize_map(FirstVersion)?.get();
    let version = number.parse().map_err(|_| {
        <serde_json::Error as de::Error>::custom("its version is not a whole number")
    })?;
    if version > D::VERSION {
        return Err(DecodeError::Newer(version));
    }
    if serde_json::from_str::<Nested<IgnoredAny>>(text).is_ok() {
        return Ok(serde_json::from_str::<Nested<D>>(text)?.document);
    }
    // `flatten` cannot deserialise numeric keys, so try without it first. Fall back for what only
    // `flatten` accepts, such as a stray key with `deny_unknown_fields`.
    let by_itself = serde_json::from_str(&without_version(text, number));
    let flattened = || serde_json::from_str::<Versioned<D>>(text).map(|stored| stored.document);
    Ok(by_itself.or_else(|error| flattened().map_err(|_| error))?)
}

/// Removes the version entry from an object's text. `number` is its value, as a slice of `text`.
/// Line numbers are preserved for errors.
fn without_version(text: &str, number: &str) -> String {
    let offset = number.as_ptr().addr() - text.as_ptr().addr();
    let before = text[..offset].rsplit_once(VERSION_KEY).map_or("", |(before, _)| before);
    let after = &text[offset + number.len()..];
    match after.trim_start().strip_prefix(',') {
        Some(after) => [before, after].concat(),
        None => [before.trim_end().trim_end_matches(','), after].concat(),
    }
}

/// Finds the value of an object's first `version` key. Stored files may have a second, which is a
/// field of the document.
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
