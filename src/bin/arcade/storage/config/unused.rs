//! Finding the keys of `config.toml` that nothing reads.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use toml_edit::{Document, TableLike};

use super::{line_at, parse_error};
use crate::storage::ParseError;

/// The most keys that are warned of.
const MAX_WARNINGS: usize = 20;

/// The names that lead to a key, such as `["snake", "player1", "up"]`.
type KeyPath = Vec<String>;

/// The keys and whole sections of a file that its readers have no use for.
#[derive(Default)]
pub struct UnusedKeys(BTreeSet<KeyPath>);

/// Reads some of the settings from a config file's text, and returns the keys that were left over.
pub fn unused_keys<T: DeserializeOwned>(text: &str) -> Result<UnusedKeys, ParseError> {
    let mut unused = UnusedKeys::default();
    let note = |path: serde_ignored::Path| _ = unused.0.insert(names_in(&path));
    let read = text.parse().and_then(|toml: toml_edit::de::Deserializer| {
        serde_ignored::deserialize::<_, _, T>(toml, note)
    });
    read.map(|_| unused).map_err(|error| parse_error(text, &error))
}

/// The names in a path.
fn names_in(path: &serde_ignored::Path) -> KeyPath {
    match path {
        serde_ignored::Path::Map { parent, key } => [names_in(parent), vec![key.clone()]].concat(),
        _ => Vec::new(),
    }
}

impl UnusedKeys {
    /// The keys that neither this reader nor another one uses.
    pub fn unused_by_both(self, other: Self) -> Self {
        let paths = self.0.union(&other.0);
        Self(paths.filter(|path| self.covers(path) && other.covers(path)).cloned().collect())
    }

    /// A warning for each key, in the order of the file's text.
    pub fn warnings(&self, text: &str) -> Vec<ParseError> {
        let Ok(document) = Document::parse(text) else { return Vec::new() };
        let located = self.0.iter().map(|path| (offset_of(document.as_table(), path), path));
        let warning = |(offset, path): (Option<usize>, &KeyPath)| ParseError {
            line: offset.map(|offset| line_at(text, offset)),
            cause: format!("`{}` is not a setting of this version, and is ignored", path.join(".")),
        };
        BTreeSet::from_iter(located).into_iter().take(MAX_WARNINGS).map(warning).collect()
    }

    /// Whether a key is among these, or is in a section that is.
    fn covers(&self, path: &[String]) -> bool {
        (1..=path.len()).any(|length| self.0.contains(&path[..length]))
    }
}

/// The offset in the text of the key at a path in a table.
fn offset_of(table: &dyn TableLike, path: &[String]) -> Option<usize> {
    let (key, item) = table.get_key_value(path.first()?)?;
    match &path[1..] {
        [] => key.span().map(|span| span.start),
        rest => offset_of(item.as_table_like()?, rest),
    }
}
