//! Reading and changing `config.toml`. Whoever owns a setting parses it.

mod unused;

use std::path::{Path, PathBuf};

use arcade::write_atomically;
use encoding_rs::Encoding;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};
pub use unused::{UnusedKeys, unused_keys};

use super::text::{self, Decoded};
use super::{FileError, ParseError, platform};

/// Validates a config file's text, and returns its unused keys.
type Check = Box<dyn Fn(&str) -> Result<UnusedKeys, ParseError>>;

/// A key path, such as `["snake", "player1", "up"]`, and its new value.
pub type Change<'a> = (&'a [&'a str], Value);

/// The config file, as this run of the program sees it.
pub struct Config {
    folder: PathBuf,
    check: Check,
    /// The file's text if it was valid, plus later changes, which apply even if saving them failed.
    pub text: String,
    /// A warning for each key that this version does not know.
    pub warnings: Vec<FileError>,
    /// Why the file could not be read, or the last change could not be saved.
    pub error: Option<FileError>,
}

/// A valid config file, as read from disk.
#[derive(Default)]
struct StoredConfig {
    /// Its text, with `\n` ending its lines.
    text: String,
    unused: UnusedKeys,
    has_byte_order_mark: bool,
    has_crlf: bool,
    /// Whether decoding guessed or had errors, so that writing the text back could corrupt it.
    is_guess: bool,
}

impl Config {
    /// Reads the file in a folder. One that is missing, or fails the check, counts as empty.
    pub fn open(
        folder: &Path,
        check: impl Fn(&str) -> Result<UnusedKeys, ParseError> + 'static,
    ) -> Self {
        let mut config = Self {
            folder: folder.into(),
            check: Box::new(check),
            text: String::new(),
            warnings: Vec::new(),
            error: None,
        };
        match config.read() {
            Ok(StoredConfig { text, unused, .. }) => {
                let warnings = unused.warnings(&text).into_iter();
                config.warnings = warnings.map(|warning| warning.in_file(config.path())).collect();
                config.text = text;
            }
            Err(error) => config.error = Some(error),
        }
        config
    }

    /// Changes some values, and keeps everything else in the file as it is there now. A file that
    /// cannot be read is left alone.
    pub fn change(&mut self, changes: &[Change]) {
        self.text = changed(&self.text, changes);
        self.error = self.save(changes).err();
    }

    /// Where the file is.
    fn path(&self) -> PathBuf {
        self.folder.join("config.toml")
    }

    /// Reads and validates the file. A missing one counts as empty.
    fn read(&self) -> Result<StoredConfig, FileError> {
        let path = self.path();
        // Reading a pipe would block the game.
        if !platform::is_file(&path) {
            return Ok(StoredConfig::default());
        }
        let bytes = text::read_bytes(&path, text::MAX_SMALL_BYTES)?;
        let decoded = Decoded::new(&bytes, None);
        let mut stored = StoredConfig {
            has_byte_order_mark: Encoding::for_bom(&bytes).is_some(),
            has_crlf: decoded.text.contains("\r\n"),
            is_guess: decoded.is_guess || decoded.has_errors,
            ..StoredConfig::default()
        };
        if !decoded.text.trim().is_empty() {
            stored.text = text::normalize(decoded.text).map_err(|error| error.in_file(&path))?;
            stored.unused = (self.check)(&stored.text).map_err(|error| error.in_file(&path))?;
        }
        Ok(stored)
    }

    /// Reads, changes and replaces the file, under a lock against other processes.
    fn save(&self, changes: &[Change]) -> Result<(), FileError> {
        let path = self.path();
        let unsaved = |cause: &dyn std::fmt::Display| {
            ParseError::whole(format!("cannot be saved: {cause}")).in_file(&path)
        };
        let _lock = platform::lock(&self.folder).map_err(|error| unsaved(&error))?;
        let stored = self.read()?;
        if stored.is_guess {
            return Err(unsaved(&"it is not in UTF-8, so save it as that in an editor"));
        }
        if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
            return Err(unsaved(&"it is read-only"));
        }
        let mut text = changed(&stored.text, changes);
        (self.check)(&text).map_err(|error| unsaved(&error.cause))?;
        if stored.has_crlf {
            text = text.replace('\n', "\r\n");
        }
        if stored.has_byte_order_mark {
            text.insert(0, '\u{feff}');
        }
        write_atomically(&path, text.as_bytes()).map_err(|error| unsaved(&error))
    }
}

/// Reads some of the settings from a config file's text.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ParseError> {
    toml_edit::de::from_str(text).map_err(|error| parse_error(text, &error))
}

/// Converts a TOML error, replacing serde's terms with "value" and "setting".
fn parse_error(text: &str, error: &toml_edit::de::Error) -> ParseError {
    ParseError {
        line: error.span().map(|span| line_at(text, span.start)),
        cause: error.message().replace("variant", "value").replace("field", "setting"),
    }
}

/// The line of a text that holds the byte at an offset.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Applies changes to valid TOML text, preserving its comments and layout.
fn changed(text: &str, changes: &[Change]) -> String {
    let mut document: DocumentMut = text.parse().unwrap_or_default();
    for (path, value) in changes {
        set(document.as_table_mut(), path, value.clone());
    }
    document.to_string()
}

/// Sets the value at a path, creating any missing tables.
fn set(table: &mut dyn TableLike, path: &[&str], mut value: Value) {
    let Some((name, rest)) = path.split_first() else { return };
    match table.get_mut(name) {
        Some(Item::Value(old)) if rest.is_empty() => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        Some(inner) => {
            inner.as_table_like_mut().into_iter().for_each(|t| set(t, rest, value.clone()))
        }
        None if rest.is_empty() => _ = table.insert(name, Item::Value(value)),
        None => {
            let mut inner = Table::new();
            inner.set_implicit(true);
            set(&mut inner, rest, value);
            table.insert(name, Item::Table(inner));
        }
    }
}

#[cfg(test)]
mod tests;
