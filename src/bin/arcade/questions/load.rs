//! Gathering questions from files and folders.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Question, ReadOptions, parse, wording};
use crate::storage::{FileError, ParseError, text};

/// The questions of several files, and all that went wrong on the way.
#[derive(Clone, Debug, Default)]
pub struct Loaded {
    /// Each has a topic: its file's name, if the file gives it none.
    pub questions: Vec<Question>,
    pub skipped: Vec<FileError>,
    pub warnings: Vec<FileError>,
    /// The files and folders that gave nothing.
    pub failures: Vec<FileError>,
}

/// Reads the given files, and the files in the given folders. A bad file never costs the others.
pub fn load(paths: &[PathBuf], options: ReadOptions) -> Loaded {
    let mut loaded = Loaded::default();
    for found in paths.iter().flat_map(|path| files_at(path)) {
        if let Err(error) = found.and_then(|file| loaded.add_file(&file, options)) {
            loaded.failures.push(error);
        }
    }
    loaded
}

impl Loaded {
    /// Adds what one file holds, or says why it holds nothing.
    fn add_file(&mut self, file: &Path, options: ReadOptions) -> Result<(), FileError> {
        let locate = |errors: Vec<ParseError>| errors.into_iter().map(|error| error.in_file(file));
        let bank = parse(&text::read_bytes(file)?, options).map_err(|unusable| {
            self.skipped.extend(locate(unusable.skipped));
            unusable.reason.in_file(file)
        })?;
        let stem = wording::one_line(&file.file_stem().unwrap_or_default().to_string_lossy());
        let name = stem.unwrap_or_else(|| "Questions".into());
        for mut question in bank.questions {
            question.topic.get_or_insert_with(|| name.clone());
            self.questions.push(question);
        }
        self.skipped.extend(locate(bank.skipped));
        self.warnings.extend(locate(bank.warnings));
        Ok(())
    }
}

/// The file at a path, or the files in the folder there and in its subfolders, sorted by name.
pub fn files_at(path: &Path) -> Vec<Result<PathBuf, FileError>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    let mut pending = vec![path.to_owned()];
    while let Some(next) = pending.pop() {
        // Links can lead to one place twice, or round in a loop.
        if fs::canonicalize(&next).is_ok_and(|real| !seen.insert(real)) {
            continue;
        }
        if next.is_dir() {
            match visible_entries(&next) {
                Ok(entries) => pending.extend(entries.into_iter().rev()),
                Err(error) => found
                    .push(
                        Err(ParseError::whole(format!("cannot be read: {error}")).in_file(&next)),
                    ),
            }
        } else if next.is_file() || !next.exists() {
            // A broken link is kept so that it is reported; pipes and devices are passed over.
            found.push(Ok(next));
        }
    }
    if found.is_empty() {
        found.push(Err(ParseError::whole("is a folder with no files in it").in_file(path)));
    }
    found
}

/// A folder's entries in order, without hidden files, Office lock files and editors' backups.
fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if !matches!(name.as_encoded_bytes(), [b'.', ..] | [b'~', b'$', ..] | [.., b'~']) {
            entries.push(folder.join(name));
        }
    }
    entries.sort();
    Ok(entries)
}
