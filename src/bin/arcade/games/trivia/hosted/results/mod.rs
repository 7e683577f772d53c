//! The rows of every guest's answers, and where they are kept.

pub mod cell;
mod file;

use std::fmt::Write as _;
use std::io;
use std::path::{Path, PathBuf};

use arcade::{Context, TICKS_PER_SECOND};
use cell::cell;
pub use file::HEADER;
use file::ResultsFile;

use super::rules::Answer;
use crate::questions::Question;
use crate::storage::{FileError, ParseError, printable};

/// The most names that are tried for a file beside the host's.
const MAX_SPARE_NAMES: u32 = 9;

/// The results of a server. Games are numbered on from the last in the host's file.
pub struct Results {
    file: ResultsFile,
    /// The file beside it, for rows that the host's did not take.
    spare: Option<ResultsFile>,
    /// Why the host's file last took no rows.
    failure: Option<FileError>,
    game: u64,
    /// The rows that no file has taken yet.
    unwritten: String,
    /// Whether this server has added any.
    has_rows: bool,
}

impl Results {
    /// Opens a file of earlier results, or starts a new one.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let file = ResultsFile::open(path).map_err(|error| file_error(path, &error))?;
        let game = file.last_game;
        Ok(Self {
            file,
            spare: None,
            failure: None,
            game,
            unwritten: String::new(),
            has_rows: false,
        })
    }

    /// Gives the rows that follow the next number.
    pub fn start_game(&mut self) {
        self.game = self.game.saturating_add(1);
    }

    /// Adds a row for each guest's answer to a question, or their lack of one.
    pub fn add(
        &mut self,
        question: &Question,
        answers: impl Iterator<Item = (String, Option<Answer>)>,
    ) {
        let game = self.game;
        let asked = cell(&question.text);
        for (name, answer) in answers {
            self.has_rows = true;
            let given = answer.map(|answer| cell(&question.options[answer.chosen]));
            let seconds =
                answer.map(|answer| f64::from(answer.ticks) / f64::from(TICKS_PER_SECOND));
            let _ = write!(
                self.unwritten,
                "{game},{},{asked},{},{},{},{}\r\n",
                cell(&name),
                given.unwrap_or_default(),
                if answer.is_some_and(|answer| answer.is_right()) { "yes" } else { "no" },
                seconds.map(|seconds| format!("{seconds:.2}")).unwrap_or_default(),
                answer.map_or(0, |answer| answer.points),
            );
        }
    }

    /// Writes the rows that have been added: in the host's file, or else in one beside it. If
    /// neither takes them, they are kept for the next time.
    pub fn save(&mut self) {
        if self.unwritten.is_empty() {
            return;
        }
        if let Err(error) = self.file.append(&self.unwritten) {
            self.failure = Some(file_error(&self.file.path, &error));
            if !self.save_beside() {
                return;
            }
        }
        self.unwritten.clear();
    }

    /// What the host has to know of where the rows are, in a line that names no folder.
    pub fn trouble(&self) -> Option<String> {
        if !self.unwritten.is_empty() {
            return Some("The results cannot be written.".into());
        }
        let name = self.spare.as_ref()?.path.file_name()?;
        Some(format!("Some results are in {}", printable(&name.to_string_lossy())))
    }

    /// Tries once more, says where rows have gone, and fails the game if any are lost.
    pub fn close(&mut self, cx: &mut Context) {
        self.save();
        if self.has_rows {
            marks_advice(&self.file.path).into_iter().for_each(|line| cx.warn(line));
        }
        let Some(failure) = &self.failure else { return };
        if let Some(spare) = &self.spare {
            cx.warn(failure.to_string());
            cx.warn(format!("The rows that it did not take are in {}", spare.path.display()));
        }
        if !self.unwritten.is_empty() {
            cx.fail(format!("{failure}. Rows lost: {}", self.unwritten.lines().count()));
        }
    }

    /// Writes the rows in a file beside the host's, and returns whether one took them.
    fn save_beside(&mut self) -> bool {
        if let Some(spare) = &mut self.spare
            && spare.append(&self.unwritten).is_ok()
        {
            return true;
        }
        // Only a new file is taken, since its games are numbered as the host's are.
        let is_new = |path: &PathBuf| path.symlink_metadata().is_err();
        let Some(path) = spare_paths(&self.file.path).find(is_new) else { return false };
        let spare = ResultsFile::open(&path)
            .and_then(|mut spare| spare.append(&self.unwritten).map(|()| spare));
        let is_saved = spare.is_ok();
        match spare {
            Ok(spare) => self.spare = Some(spare),
            Err(_) => _ = std::fs::remove_file(path),
        }
        is_saved
    }
}

/// Whether a server could keep its results at a path. If there is no file, one is started.
pub fn can_keep_results(path: &Path) -> bool {
    ResultsFile::open(path).is_ok()
}

/// Says in a line where the results are, and in another how to get marks from them.
pub fn marks_advice(path: &Path) -> [String; 2] {
    let path = path.display().to_string();
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    let argument =
        if is_plain { path.clone() } else { format!("'{}'", path.replace('\'', r"'\''")) };
    [format!("The results are in {path}"), format!("For the marks, run: arcade marks {argument}")]
}

/// The paths of the files beside a results file: `results.more-1.csv` and so on for `results.csv`.
pub fn spare_paths(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let path = path.to_owned();
    (1..=MAX_SPARE_NAMES).map(move |number| path.with_extension(format!("more-{number}.csv")))
}

/// An error that says what `--results` could not do.
fn file_error(path: &Path, error: &io::Error) -> FileError {
    ParseError::whole(format!("cannot keep results here: {error}")).in_file(path)
}

#[cfg(test)]
mod tests;
