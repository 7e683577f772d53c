//! Finding and reading `config.toml`. Whoever owns a setting parses it.

use std::path::Path;

use super::{FileError, ParseError, text};

/// What `parse` makes of the file in this folder, or the default if it is missing or empty.
pub fn load<T: Default>(
    folder: &Path,
    parse: impl FnOnce(&str) -> Result<T, ParseError>,
) -> Result<T, FileError> {
    let path = folder.join("config.toml");
    let bytes =
        if path.exists() { text::read_bytes(&path, text::MAX_SMALL_BYTES)? } else { Vec::new() };
    if bytes.trim_ascii().is_empty() {
        return Ok(T::default());
    }
    text::decode(&bytes).and_then(|text| parse(&text)).map_err(|error| error.in_file(path))
}
