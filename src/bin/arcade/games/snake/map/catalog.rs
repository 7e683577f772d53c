//! The maps that a player can choose from: the built-in ones, and those in their maps folder.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::{Map, file};
use crate::storage::{FileError, ParseError};

/// Pairs each name with the text of its file in a folder of `levels/`.
macro_rules! embed {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"), "/levels/", $folder, "/", $name, ".map"
        )))),*]
    };
}
pub(crate) use embed;

const BUILT_IN: &[(&str, &str)] = embed![
    "snake": "easy", "moderate", "hard", "arena", "cavern", "circuit", "crossroads", "diamond",
    "fortress", "islands", "orchard", "pocket", "rooms", "stadium", "tunnels", "wormholes"
];

/// Where a map comes from.
#[derive(Clone, Debug)]
enum Source {
    BuiltIn(&'static str),
    File(PathBuf),
}

/// A map that has yet to be read.
#[derive(Clone, Debug)]
pub struct CatalogEntry {
    /// What `--map` calls it.
    pub id: String,
    source: Source,
}

impl CatalogEntry {
    /// Reads the map.
    pub fn load(&self) -> Result<Rc<Map>, FileError> {
        let map = match &self.source {
            Source::File(path) => file::read(path)?,
            Source::BuiltIn(text) => {
                let parsed = file::parse(text, Path::new(&self.id));
                parsed.map_err(|error| error.in_file(&self.id))?.map
            }
        };
        Ok(Rc::new(map))
    }
}

/// The built-in maps.
pub fn built_in() -> impl Iterator<Item = CatalogEntry> {
    BUILT_IN.iter().map(|&(id, text)| CatalogEntry { id: id.into(), source: Source::BuiltIn(text) })
}

/// The built-in maps, and then those in the user's folder by name.
pub fn list(folder: Option<&Path>) -> Vec<CatalogEntry> {
    let is_map = |path: &PathBuf| {
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
        let is_text = path.extension().is_none_or(|extension| extension == "txt");
        path.is_file() && !is_hidden && (is_text || file::has_map_extension(path))
    };
    let found = folder.into_iter().flat_map(std::fs::read_dir).flatten().flatten();
    let mut paths: Vec<PathBuf> = found.map(|entry| entry.path()).filter(is_map).collect();
    paths.sort();
    let mut entries: Vec<CatalogEntry> = built_in().collect();
    for path in paths {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_taken = entries.iter().any(|entry| entry.id.eq_ignore_ascii_case(&stem));
        let id =
            if is_taken { path.file_name().unwrap_or_default().to_string_lossy() } else { stem };
        entries.push(CatalogEntry { id: id.into_owned(), source: Source::File(path) });
    }
    entries
}

/// The map that `--map` means: a listed one, or else a file.
pub fn find(wanted: &Path, folder: Option<&Path>) -> Result<Rc<Map>, FileError> {
    let entries = list(folder);
    let is_wanted = |entry: &&CatalogEntry| wanted.as_os_str().eq_ignore_ascii_case(&entry.id);
    if let Some(entry) = entries.iter().find(is_wanted) {
        return entry.load();
    }
    let places = [Some(wanted.to_owned()), folder.map(|folder| folder.join(wanted))];
    if let Some(path) = places.into_iter().flatten().find(|path| path.exists()) {
        return file::read(&path).map(Rc::new);
    }
    let ids: Vec<&str> = entries.iter().map(|entry| entry.id.as_str()).collect();
    Err(ParseError::whole(format!("no such map or file; the maps are {}", ids.join(", ")))
        .in_file(wanted))
}
