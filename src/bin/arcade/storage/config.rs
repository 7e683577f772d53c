//! Reading and changing `config.toml`. Whoever owns a setting parses it.

use std::path::{Path, PathBuf};

use arcade::write_atomically;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::{FileError, ParseError, text};

/// Says whether the whole text of a config file is good.
type Check = Box<dyn Fn(&str) -> Result<(), ParseError>>;

/// A new value, and the names that lead to it, such as `["snake", "player1", "up"]`.
pub type Change<'a> = (&'a [&'a str], Value);

/// The config file, as this run of the program sees it.
pub struct Config {
    path: PathBuf,
    check: Check,
    /// The file's text if that was good, with the changes made since. They hold even if unsaved.
    text: String,
    /// Why the file could not be read, or the last change could not be saved.
    error: Option<FileError>,
}

impl Config {
    /// Reads the file in a folder. One that is missing, or fails the check, counts as empty.
    pub fn open(folder: &Path, check: impl Fn(&str) -> Result<(), ParseError> + 'static) -> Self {
        let path = folder.join("config.toml");
        let mut config = Self { path, check: Box::new(check), text: String::new(), error: None };
        match config.read() {
            Ok(text) => config.text = text,
            Err(error) => config.error = Some(error),
        }
        config
    }

    /// The settings in force, as a text that has passed the check.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Why the file cannot be read or saved, if it cannot.
    pub fn error(&self) -> Option<&FileError> {
        self.error.as_ref()
    }

    /// Changes some values, and keeps everything else in the file as it is there now. A file that
    /// cannot be read is left alone.
    pub fn change(&mut self, changes: &[Change]) {
        self.text = changed(&self.text, changes);
        self.error = self.read().and_then(|stored| self.write(&changed(&stored, changes))).err();
    }

    /// The file's text, if it is good.
    fn read(&self) -> Result<String, FileError> {
        let path = &self.path;
        // A pipe would hold up the game.
        if !path.is_file() {
            return Ok(String::new());
        }
        let bytes = text::read_bytes(path, text::MAX_SMALL_BYTES)?;
        if bytes.trim_ascii().is_empty() {
            return Ok(String::new());
        }
        let checked = text::decode(&bytes).and_then(|text| (self.check)(&text).map(|()| text));
        Ok(checked.map_err(|error| error.in_file(path))?.to_string())
    }

    /// Replaces the file, unless the text is no good or the file is read-only.
    fn write(&self, text: &str) -> Result<(), FileError> {
        let unsaved = |cause: &dyn std::fmt::Display| {
            ParseError::whole(format!("cannot be saved: {cause}")).in_file(&self.path)
        };
        (self.check)(text).map_err(|error| unsaved(&error.cause))?;
        if self.path.metadata().is_ok_and(|file| file.permissions().readonly()) {
            return Err(unsaved(&"it is read-only"));
        }
        let made = self.path.parent().map_or(Ok(()), std::fs::create_dir_all);
        made.and_then(|()| write_atomically(&self.path, text.as_bytes())).map_err(|e| unsaved(&e))
    }
}

/// Reads some of the settings from a config file's text.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ParseError> {
    toml_edit::de::from_str(text).map_err(|error| ParseError {
        line: error.span().map(|span| line_at(text, span.start)),
        cause: error.message().replace("variant", "value").replace("field", "setting"),
    })
}

/// The line of a text that holds the byte at an offset.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// A good text with some values changed or added, and its comments and layout kept.
fn changed(text: &str, changes: &[Change]) -> String {
    let mut document: DocumentMut = text.parse().unwrap_or_default();
    for (path, value) in changes {
        set(document.as_table_mut(), path, value.clone());
    }
    document.to_string()
}

/// Sets the value at a path, making the tables on the way.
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
mod tests {
    use super::*;

    fn config_of(text: &str) -> (Config, tempfile::TempDir) {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("config.toml"), text).unwrap();
        (Config::open(home.path(), |text| parse::<serde::de::IgnoredAny>(text).map(drop)), home)
    }

    #[test]
    fn a_change_keeps_comments_and_what_another_game_saved_meanwhile() {
        let (mut config, _home) = config_of("");
        let mine =
            "# Mine.\ntheme = 'light' # at work\n\n# Keys\n[snake.player1]\nup = 'z'  # AZERTY\n";
        std::fs::write(&config.path, mine).unwrap();
        config.change(&[(&["theme"], "dark".into()), (&["sound"], false.into())]);
        config.change(&[(&["snake", "player1", "up"], "x".into())]);
        let expected = "# Mine.\ntheme = \"dark\" # at work\nsound = false\n\n\
            # Keys\n[snake.player1]\nup = \"x\"  # AZERTY\n";
        assert_eq!((config.read().unwrap().as_str(), config.error()), (expected, None));
    }

    #[test]
    fn tables_in_any_style_take_new_values() {
        for text in ["", "# Only this\n", "a = { b = { c = 1 } }", "a.b.c = 1", "[a]\nb.c = 1"] {
            let changes: [Change; 2] = [(&["a", "b", "c"], 2.into()), (&["a", "d", "e"], 3.into())];
            let after = changed(text, &changes);
            let values: serde_json::Value = parse(&after).unwrap();
            assert_eq!(values, serde_json::json!({"a": {"b": {"c": 2}, "d": {"e": 3}}}), "{text}");
            assert_eq!(after.contains("# Only this"), text.starts_with('#'));
        }
    }

    #[test]
    fn a_file_that_cannot_be_read_is_never_written_over() {
        let (mut config, _home) = config_of("\ntheme = dark");
        config.change(&[(&["sound"], false.into())]);
        assert_eq!(std::fs::read_to_string(&config.path).unwrap(), "\ntheme = dark");
        assert_eq!(config.error().unwrap().reason.line, Some(2));
        assert_eq!(config.text(), "sound = false\n");
    }
}
