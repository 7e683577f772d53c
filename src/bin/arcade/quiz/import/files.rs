//! Question files that have been read, and may wait for their owner's word.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use arcade::Context;

use super::{Accepted, Audience, Part, ReadFlags, Review};
use crate::questions::one_line;
use crate::quiz::{LoadWarnings, QuestionSet};
use crate::shell::app::App;
use crate::shell::error::CliError;
use crate::storage::walk::files_at;
use crate::storage::{BeforeTerminal, FileError, ParseError, text};

/// One file.
struct OpenFile {
    path: PathBuf,
    parts: Vec<Part>,
}

impl OpenFile {
    /// Has its tables shown if it gives no question, so that their columns can be named.
    fn offer_tables(&mut self) {
        if self.parts.iter().all(|part| part.bank.questions.is_empty()) {
            for part in &mut self.parts {
                part.is_waiting = !part.doubts.is_empty() && part.bank.table.is_some();
            }
        }
    }
}

/// Several files, and those that could not be opened.
#[derive(Default)]
pub struct OpenFiles {
    files: Vec<OpenFile>,
    failures: Vec<FileError>,
}

impl OpenFiles {
    /// Reads the given files, and the files in the given folders. A bad file never costs the others.
    pub fn read(app: &App, paths: &[PathBuf], flags: &ReadFlags, before: &BeforeTerminal) -> Self {
        let accepted = Accepted::recall(&app.folders);
        let open = |path: PathBuf| {
            let bytes = text::read_bytes(&path, text::MAX_BYTES)?;
            let parts = Part::all_in(&path, bytes, flags, &accepted, before)
                .map_err(|error| error.in_file(&path))?;
            Ok(OpenFile { path, parts })
        };
        let mut all = Self::default();
        for named in paths {
            for found in files_without_pictures(named) {
                match found.and_then(open) {
                    Ok(mut file) => {
                        // A folder may well hold tables of other things.
                        if file.path == *named {
                            file.offer_tables();
                        }
                        all.files.push(file);
                    }
                    Err(error) => all.failures.push(error),
                }
            }
        }
        all
    }

    /// The files in a folder that may well be empty or missing.
    pub fn in_folder(app: &App, folder: &Path, flags: &ReadFlags, before: &BeforeTerminal) -> Self {
        let is_empty = || folder.read_dir().is_ok() && files_at(folder).iter().all(Result::is_err);
        if !folder.is_dir() || is_empty() {
            return Self::default();
        }
        Self::read(app, &[folder.into()], flags, before)
    }

    /// The first part that its owner has yet to see, with the path of its file.
    pub(super) fn next_to_show(&mut self) -> Option<(&Path, &mut Part)> {
        self.files.iter_mut().find_map(|file| {
            Some((&*file.path, file.parts.iter_mut().find(|part| part.is_waiting)?))
        })
    }

    /// Whether the owner has yet to see a guess.
    pub fn needs_review(&self) -> bool {
        self.files.iter().flat_map(|file| &file.parts).any(|part| part.is_waiting)
    }

    /// Shows each guess on this terminal, and gives the questions, or nothing if the owner leaves.
    pub fn reviewed(
        self,
        app: &App,
        audience: Audience,
        _: &BeforeTerminal,
    ) -> Result<Option<QuestionSet>, CliError> {
        if !self.needs_review() {
            return Ok(Some(self.into_set()));
        }
        let shared = Rc::new(RefCell::new(self));
        let ended = app.options.run(Review::new(app, &shared, audience, Context::pop));
        let files = shared.take();
        match ended {
            Err(arcade::Error::NoTerminal | arcade::Error::DumbTerminal) => Err(files.unasked()),
            Err(error) => Err(error.into()),
            Ok(()) => Ok((!files.needs_review()).then(|| files.into_set())),
        }
    }

    /// Why nothing is played where there is no terminal to ask on.
    fn unasked(self) -> CliError {
        let errors = self.files.iter().flat_map(|file| {
            let parts = file.parts.iter().filter(|part| part.is_waiting);
            let notes = parts.filter_map(|part| part.guess_note().or(part.bank.refusal()));
            notes.map(|note| note.in_file(&file.path))
        });
        let last = ParseError::whole("nothing is played, since there is no terminal to ask on");
        CliError::Files(errors.chain([last.in_file("arcade")]).collect())
    }

    /// The questions, each with a topic: its file's name, if the file gives it none.
    pub fn into_set(self) -> QuestionSet {
        let Self { files, mut failures } = self;
        let mut questions = Vec::new();
        let mut warnings = Vec::new();
        let mut skipped = Vec::new();
        for OpenFile { path, parts, .. } in files {
            let bank = Part::join(parts);
            let locate = |error: ParseError| error.in_file(&path);
            failures.extend(bank.refusal().map(locate));
            warnings.extend(bank.warnings.into_iter().map(locate));
            skipped.extend(bank.skipped.into_iter().map(locate));
            let name = topic_of_file(&path);
            for mut question in bank.questions {
                question.topic.get_or_insert_with(|| name.clone());
                questions.push(question);
            }
        }
        QuestionSet { questions, warnings: LoadWarnings::new(failures, warnings, skipped) }
    }
}

/// The file at a path, or the files in the folder there, other than pictures that stand among them.
pub fn files_without_pictures(path: &Path) -> Vec<Result<PathBuf, FileError>> {
    let is_picture = |found: &Result<PathBuf, FileError>| {
        let extension = found.as_ref().ok().and_then(|path| path.extension());
        extension.is_some_and(|own| {
            ["png", "jpg", "jpeg"].iter().any(|known| own.eq_ignore_ascii_case(known))
        })
    };
    let mut files = files_at(path);
    if !files.iter().all(is_picture) {
        files.retain(|found| !is_picture(found));
    }
    files
}

/// The topic of a file's questions that name none.
pub fn topic_of_file(path: &Path) -> String {
    let stem = one_line(&path.file_stem().unwrap_or_default().to_string_lossy());
    stem.filter(|_| !text::is_stdin(path)).unwrap_or_else(|| "Questions".into())
}
