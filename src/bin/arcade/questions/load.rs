//! Gathering questions from files and folders.

use std::path::{Path, PathBuf};

use super::{Question, ReadOptions, parse, wording};
use crate::storage::walk::files_at;
use crate::storage::{BeforeTerminal, FileError, ParseError, text};

/// The questions of several files, and all that went wrong on the way.
#[derive(Clone, Debug, Default)]
pub struct Loaded {
    /// Each has a topic: its file's name, if the file gives it none.
    pub questions: Vec<Question>,
    pub skipped: Vec<FileError>,
    pub warnings: Vec<FileError>,
    /// How each guessed layout was guessed.
    pub guesses: Vec<FileError>,
    /// The files and folders that gave nothing.
    pub failures: Vec<FileError>,
}

/// Reads the given files, and the files in the given folders. A bad file never costs the others.
pub fn load(paths: &[PathBuf], options: ReadOptions, before: &BeforeTerminal) -> Loaded {
    let mut loaded = Loaded::default();
    for found in paths.iter().flat_map(|path| files_at(path)) {
        if let Err(error) = found.and_then(|file| loaded.add_file(&file, options, before)) {
            loaded.failures.push(error);
        }
    }
    loaded
}

impl Loaded {
    /// Adds what one file holds, or says why it holds nothing.
    fn add_file(
        &mut self,
        file: &Path,
        options: ReadOptions,
        before: &BeforeTerminal,
    ) -> Result<(), FileError> {
        let locate = |errors: Vec<ParseError>| errors.into_iter().map(|error| error.in_file(file));
        let bytes = text::read_bytes(file, text::MAX_BYTES)?;
        let bank = parse(&bytes, options, before).map_err(|unusable| {
            self.skipped.extend(locate(unusable.skipped));
            self.warnings.extend(locate(unusable.warnings));
            unusable.reason.in_file(file)
        })?;
        let stem = wording::one_line(&file.file_stem().unwrap_or_default().to_string_lossy());
        let name = stem.filter(|_| !text::is_stdin(file)).unwrap_or_else(|| "Questions".into());
        for mut question in bank.questions {
            question.topic.get_or_insert_with(|| name.clone());
            self.questions.push(question);
        }
        self.skipped.extend(locate(bank.skipped));
        self.warnings.extend(locate(bank.warnings));
        self.guesses.extend(locate(bank.guesses));
        Ok(())
    }
}
