//! The CSV file of every guest's answers.

use std::fmt::Write as _;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use arcade::TICKS_PER_SECOND;

use super::rules::Answer;
use crate::questions::Question;
use crate::storage::{FileError, ParseError, printable, text};

/// Without this, Excel takes the file for the system's old encoding.
const BYTE_ORDER_MARK: char = '\u{feff}';
const HEADER: &str = "game,name,question,answer,right,seconds,points";
/// What a spreadsheet takes for the start of a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A file that only ever grows. Games are numbered on from the last that it has.
pub struct ResultsFile {
    path: PathBuf,
    file: File,
    game: u64,
    /// What the file has yet to take, after a write that failed.
    unwritten: Vec<u8>,
}

impl ResultsFile {
    /// Opens a file of earlier results, or starts a new one.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::try_open(path).map_err(|error| file_error(path, &error))
    }

    /// Does the work of [`Self::open`].
    fn try_open(path: &Path) -> io::Result<Self> {
        if text::is_stdin(path) || path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let file = File::options().read(true).append(true).create(true).open(path)?;
        // A file system that has no locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other("another server is writing to it"));
        }
        let (game, unwritten) = continuation(&file)?;
        let mut results = Self { path: path.into(), file, game, unwritten: unwritten.into() };
        results.write_out().map(|()| results)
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
        let (game, asked, mut rows) = (self.game, cell(&question.text), String::new());
        for (name, answer) in answers {
            let given = answer.map(|answer| cell(&question.options[answer.chosen]));
            let seconds =
                answer.map(|answer| f64::from(answer.ticks) / f64::from(TICKS_PER_SECOND));
            let _ = write!(
                rows,
                "{game},{},{asked},{},{},{},{}\r\n",
                cell(&name),
                given.unwrap_or_default(),
                if answer.is_some_and(|answer| answer.is_right()) { "yes" } else { "no" },
                seconds.map(|seconds| format!("{seconds:.2}")).unwrap_or_default(),
                answer.map_or(0, |answer| answer.points),
            );
        }
        self.unwritten.extend(rows.bytes());
    }

    /// Writes the rows that have been added. Any that fail are kept for the next time.
    pub fn save(&mut self) -> Result<(), FileError> {
        self.follow_path()
            .and_then(|()| self.write_out())
            .map_err(|error| file_error(&self.path, &error))
    }

    /// Whether some rows are not in the file.
    pub fn is_behind(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// Opens the path again if it leads to another file now, as it does once a spreadsheet has saved it.
    fn follow_path(&mut self) -> io::Result<()> {
        let identity = |found: std::fs::Metadata| (found.dev(), found.ino());
        if self.path.metadata().ok().map(identity) != Some(identity(self.file.metadata()?)) {
            self.file = Self::try_open(&self.path)?.file;
        }
        Ok(())
    }

    /// Writes as much as the file takes.
    fn write_out(&mut self) -> io::Result<()> {
        while self.is_behind() {
            match self.file.write(&self.unwritten)? {
                0 => return Err(ErrorKind::WriteZero.into()),
                length => _ = self.unwritten.drain(..length),
            }
        }
        Ok(())
    }
}

/// An error that says what `--results` could not do.
fn file_error(path: &Path, error: &io::Error) -> FileError {
    ParseError::whole(format!("cannot keep results here: {error}")).in_file(path)
}

/// The highest number of a game in a file, and what has to come before the next row.
fn continuation(file: &File) -> io::Result<(u64, String)> {
    let (mut reader, mut line) = (BufReader::new(file), Vec::new());
    if reader.by_ref().take(2 * HEADER.len() as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok((0, format!("{BYTE_ORDER_MARK}{HEADER}\r\n")));
    }
    // A spreadsheet that saves the file again may add quotes, and drop the mark.
    if String::from_utf8_lossy(&line).replace([BYTE_ORDER_MARK, '"'], "").trim_end() != HEADER {
        let cause = format!("its first line is not {HEADER}, so give --results another name");
        return Err(io::Error::other(cause));
    }
    let (mut game, mut is_ended) = (0, true);
    while !line.is_empty() {
        is_ended = line.ends_with(b"\n");
        let text = String::from_utf8_lossy(&line);
        let number = text.split(',').next().and_then(|first| first.trim_matches('"').parse().ok());
        game = game.max(number.unwrap_or(0));
        line.clear();
        reader.read_until(b'\n', &mut line)?;
    }
    Ok((game, if is_ended { "" } else { "\r\n" }.into()))
}

/// Someone's text as a quoted cell of one line. Where a spreadsheet would take it for a formula, or
/// change it as it does `1/2` and `007`, an apostrophe comes first.
fn cell(text: &str) -> String {
    let text = printable(text);
    let is_figures = text.contains(|c: char| c.is_ascii_digit())
        && !text.contains(|c: char| c.is_alphabetic() && !"eE".contains(c));
    let is_plain_number =
        text.len() < 12 && text.parse::<f64>().is_ok_and(|number| number.to_string() == text);
    let needs_mark = text.trim_start().starts_with(FORMULA_SIGNS) || is_figures && !is_plain_number;
    // Where lists are separated by semicolons, a spreadsheet starts a cell after each.
    let guard = |text: String, sign| text.replace(&format!(";{sign}"), &format!("; {sign}"));
    let text = FORMULA_SIGNS.into_iter().fold(text, guard).replace('"', "\"\"");
    format!("\"{}{text}\"", if needs_mark { "'" } else { "" })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::quiz::testing::question;

    /// Adds a game of one question, which Ada gets right and Bob does not answer.
    fn play(results: &mut ResultsFile) {
        let answer = Answer { chosen: 1, ticks: 90, points: 900 };
        results.start_game();
        results.add(
            &question("Who?", &["Eel", "Bat"], 1),
            [("Ada".into(), Some(answer)), ("Bob".into(), None)].into_iter(),
        );
    }

    /// The rows that [`play`] adds.
    fn rows(game: u64) -> String {
        format!(
            "{game},\"Ada\",\"Who?\",\"Bat\",yes,1.50,900\r\n{game},\"Bob\",\"Who?\",,no,,0\r\n"
        )
    }

    #[test]
    fn text_stays_text() {
        for (text, expected) in [
            ("Zoë, \"Z\"", r#""Zoë, ""Z""""#),
            ("=1+1", "\"'=1+1\""),
            ("+a", "\"'+a\""),
            ("-5", "\"'-5\""),
            ("\t@a\nb\x1b", "\"' @a b?\""),
            ("a;=b;c", "\"a; =b;c\""),
            ("1/2", "\"'1/2\""),
            ("007", "\"'007\""),
            ("1e5", "\"'1e5\""),
            ("3.14", "\"3.14\""),
            ("3 men", "\"3 men\""),
        ] {
            assert_eq!(cell(text), expected);
        }
    }

    #[test]
    fn earlier_results_are_kept_and_games_are_numbered_on() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("results.csv");
        let stored = include_str!("../../../../../../tests/fixtures/stored/results-1.csv");
        let cut_short = format!("{HEADER}\n\"7\",Cy\n2,De");
        for (before, between, game) in [
            (String::new(), format!("\u{feff}{HEADER}\r\n"), 1),
            (format!("\u{feff}{HEADER}\r\n{}", rows(1)), String::new(), 2),
            (cut_short, "\r\n".into(), 8),
            (stored.into(), String::new(), 2),
        ] {
            fs::write(&path, &before).unwrap();
            let mut results = ResultsFile::open(&path).unwrap();
            play(&mut results);
            results.save().unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), before + &between + &rows(game));
        }
    }

    #[test]
    fn a_file_that_is_not_free_for_results_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let [quiz, busy, lost] =
            ["quiz.csv", "busy.csv", "no/r.csv"].map(|n| folder.path().join(n));
        fs::write(&quiz, "question,answer\n").unwrap();
        let _first = ResultsFile::open(&busy).unwrap();
        for (path, cause) in [
            (&*quiz, "its first line is not game,name"),
            (&busy, "another server"),
            (&lost, "No such file"),
            (folder.path(), "not an ordinary file"),
        ] {
            let error = ResultsFile::open(path).err().unwrap().to_string();
            assert!(error.contains(cause), "{error}");
        }
        assert_eq!(fs::read_to_string(quiz).unwrap(), "question,answer\n");
    }

    #[test]
    fn rows_go_on_in_a_file_that_was_saved_again_meanwhile() {
        let folder = tempfile::tempdir().unwrap();
        let [path, draft] = ["results.csv", "draft"].map(|name| folder.path().join(name));
        let mut results = ResultsFile::open(&path).unwrap();
        for _ in 0..2 {
            play(&mut results);
            results.save().unwrap();
            fs::copy(&path, &draft).and_then(|_| fs::rename(&draft, &path)).unwrap();
        }
        assert!(fs::read_to_string(path).unwrap().ends_with(&(rows(1) + &rows(2))));
    }

    #[test]
    fn rows_that_could_not_be_written_are_written_later() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("results.csv");
        let mut results = ResultsFile::open(&path).unwrap();
        let writable = std::mem::replace(&mut results.file, File::open(&path).unwrap());
        play(&mut results);
        assert!(results.save().is_err() && results.is_behind());
        results.file = writable;
        play(&mut results);
        results.save().unwrap();
        assert!(fs::read_to_string(path).unwrap().ends_with(&(rows(1) + &rows(2))));
    }
}
