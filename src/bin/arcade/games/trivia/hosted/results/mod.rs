//! The rows of every guest's answers, and where they are kept.

pub mod cell;
mod file;

use std::fmt::Write as _;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};

use arcade::{Context, TICKS_PER_SECOND};
use cell::cell;
pub use file::HEADER;
use file::ResultsFile;

use super::rules::Answer;
use crate::questions::Question;
use crate::storage::{FileError, ParseError, platform, printable};

/// The most spare files, which take rows when the host's file cannot be written.
const MAX_SPARE_FILES: u32 = 99;
/// The alphabet of game ids. With no vowels or digits, an id never reads as a word, date or number.
const ID_LETTERS: &[u8; 16] = b"bcdfghjkmnpqrstv";
/// The format of a game's start time. The `at` stops a spreadsheet from reformatting it as a date.
const STARTED_FORMAT: &str = "%Y-%m-%d at %H:%M";

/// The results of a server. Games are numbered on from the last in its files.
pub struct Results {
    file: ResultsFile,
    /// The fallback file, for rows that could not be written to the host's.
    spare: Option<ResultsFile>,
    /// The last error from writing the host's file.
    failure: Option<FileError>,
    game: GameLabel,
    /// The rows buffered until a write succeeds.
    unwritten: String,
    /// Whether this server has added any rows.
    has_rows: bool,
}

/// The columns that identify a row's game.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameLabel {
    /// When it began. This, the quiz and the id are empty in rows of the format's first version.
    pub started: String,
    pub number: u64,
    pub quiz: String,
    /// A random id, unique across files.
    pub id: String,
}

/// One guest's part in a question.
pub struct GuestResult<'a> {
    /// The guest's number, unique within the game.
    pub guest: usize,
    pub name: &'a str,
    pub answer: Option<&'a Answer>,
}

/// Whether a question counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Validity {
    Counted,
    Void,
}

impl Results {
    /// Opens a file of earlier results, or starts a new one.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Ok(Self {
            file: ResultsFile::open(path).map_err(|error| file_error(path, &error))?,
            spare: None,
            failure: None,
            game: GameLabel { number: last_game(path), ..GameLabel::default() },
            unwritten: String::new(),
            has_rows: false,
        })
    }

    /// Starts a new game of `quiz`, to which later rows belong.
    pub fn start_game(&mut self, quiz: &str) {
        // The game's own generator would give the same id to every run with one `--seed`.
        let random = RandomState::new().hash_one(());
        let letter = |place: u32| char::from(ID_LETTERS[(random >> (4 * place)) as usize % 16]);
        self.game = GameLabel {
            started: platform::now().format(STARTED_FORMAT).to_string(),
            number: self.game.number.saturating_add(1),
            quiz: quiz.into(),
            id: (0..10).map(letter).collect(),
        };
    }

    /// Buffers a row for each guest's answer, or lack of one, to question `number`. Rows for a void
    /// question cancel the earlier ones.
    pub fn add<'a>(
        &mut self,
        number: usize,
        question: &Question,
        validity: Validity,
        guests: impl Iterator<Item = GuestResult<'a>>,
    ) {
        let GameLabel { started, number: game, quiz, id } = &self.game;
        let asked = cell(&question.text);
        for GuestResult { guest, name, answer } in guests {
            self.has_rows = true;
            let answer = answer.filter(|_| validity == Validity::Counted);
            let right = match validity {
                Validity::Void => "void",
                _ if answer.is_some_and(|answer| answer.is_right()) => "yes",
                _ => "no",
            };
            let given = answer.map(|answer| cell(&question.text_of(&answer.response)));
            let seconds =
                answer.map(|answer| f64::from(answer.ticks) / f64::from(TICKS_PER_SECOND));
            let _ = write!(
                self.unwritten,
                "{game},{},{asked},{},{right},{},{},{started},{},{number},{guest},{id}\r\n",
                cell(name),
                given.unwrap_or_default(),
                seconds.map(|seconds| format!("{seconds:.2}")).unwrap_or_default(),
                answer.map_or(0, |answer| answer.points),
                cell(quiz),
            );
        }
    }

    /// Writes the buffered rows to the host's file, or else to a spare file. If both fail, they
    /// stay buffered for the next call.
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

    /// A warning for the host if rows are unwritten or in a spare file. It names no folder.
    pub fn trouble(&self) -> Option<String> {
        if !self.unwritten.is_empty() {
            return Some("The results cannot be written.".into());
        }
        let name = self.spare.as_ref()?.path.file_name()?;
        Some(format!("Some results are in {}", printable(&name.to_string_lossy())))
    }

    /// Retries the save, reports where the rows are, and fails the game if any are lost.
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

    /// Writes the buffered rows to a spare file. Returns whether that succeeded.
    fn save_beside(&mut self) -> bool {
        if let Some(spare) = &mut self.spare
            && spare.append(&self.unwritten).is_ok()
        {
            return true;
        }
        for path in spare_paths(&self.file.path) {
            let is_new = path.symlink_metadata().is_err();
            let append = |mut spare: ResultsFile| spare.append(&self.unwritten).map(|()| spare);
            match ResultsFile::open(&path).and_then(append) {
                Ok(spare) => {
                    self.spare = Some(spare);
                    return true;
                }
                Err(_) if is_new => {
                    let _ = std::fs::remove_file(path);
                    break;
                }
                Err(_) => {}
            }
        }
        false
    }
}

/// Whether `path` can be opened as a results file. Creates the file if it is missing.
pub fn can_keep_results(path: &Path) -> bool {
    ResultsFile::open(path).is_ok()
}

/// The highest game number in a results file and its spare files, or 0.
pub fn last_game(path: &Path) -> u64 {
    let files = spare_paths(path).chain([path.into()]).filter(|path| path.is_file());
    files.map(|path| file::last_game(&path)).max().unwrap_or(0)
}

/// Says in a line where the results are, and in another how to get marks from them.
fn marks_advice(path: &Path) -> [String; 2] {
    let path = path.display().to_string();
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    let argument =
        if is_plain { path.clone() } else { format!("'{}'", path.replace('\'', r"'\''")) };
    [format!("The results are in {path}"), format!("For the marks, run: arcade marks {argument}")]
}

/// The paths of a results file's spare files: `results.more-1.csv` and so on for `results.csv`.
pub fn spare_paths(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let path = path.to_owned();
    (1..=MAX_SPARE_FILES).map(move |number| path.with_extension(format!("more-{number}.csv")))
}

/// An error that says what `--results` could not do.
fn file_error(path: &Path, error: &io::Error) -> FileError {
    ParseError::whole(format!("cannot keep results here: {error}")).in_file(path)
}

#[cfg(test)]
mod tests;
