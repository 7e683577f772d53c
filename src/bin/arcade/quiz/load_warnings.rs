//! What the player has to be told about the question files.

use arcade::{Canvas, Context};

use crate::shell::error::CliError;
use crate::shell::theme;
use crate::shell::view::text;
use crate::shell::words::counted;
use crate::storage::{FileError, ParseError};

/// The most errors that a game prints. `arcade check` prints them all.
const MAX_PRINTED: usize = 500;

/// Skips, warnings and the like: in short on screen, and in full on stderr.
#[derive(Clone, Debug, Default)]
pub struct LoadWarnings {
    errors: Vec<FileError>,
    /// How many errors there are of each kind.
    pub summary: Option<String>,
    notes: Vec<String>,
}

impl LoadWarnings {
    /// The warnings on the files that gave nothing, on what was changed and on what was skipped.
    pub fn new(
        failures: Vec<FileError>,
        warnings: Vec<FileError>,
        skipped: Vec<FileError>,
    ) -> Self {
        let counts = [
            (skipped.len(), "entry skipped", "entries skipped"),
            (failures.len(), "file not read", "files not read"),
            (warnings.len(), "warning", "warnings"),
        ];
        let counts = counts.into_iter().filter(|&(count, ..)| count > 0);
        let counts: Vec<_> = counts.map(|(count, one, many)| counted(count, one, many)).collect();
        let summary = (!counts.is_empty()).then(|| counts.join(", ") + " (listed on exit)");
        let errors = failures
            .into_iter()
            .chain(labelled("warning", warnings))
            .chain(labelled("skipped", skipped));
        Self { errors: errors.collect(), summary, notes: Vec::new() }
    }

    /// Adds a line of the game's own.
    pub fn note(&mut self, line: String) {
        self.notes.push(line);
    }

    /// Draws the warnings in the last rows of the canvas, and returns the area above them.
    pub fn draw<'a>(&self, canvas: &'a mut Canvas) -> Canvas<'a> {
        let mut height = canvas.height();
        for line in self.notes.iter().chain(&self.summary).rev() {
            let rows = text::rows(line, canvas.width());
            height -= rows;
            text::centered(
                &mut canvas.region(0, height, canvas.width(), rows),
                line,
                theme::NOTICE,
            );
        }
        canvas.region(0, 0, canvas.width(), height)
    }

    /// Leaves the warnings on stderr when the game ends.
    pub fn warn(&self, cx: &mut Context) {
        self.errors.iter().take(MAX_PRINTED).for_each(|error| cx.warn(error.to_string()));
        if let more @ 1.. = self.errors.len().saturating_sub(MAX_PRINTED) {
            cx.warn(format!("arcade: and {more} more, which `arcade check` lists"));
        }
        self.notes.iter().for_each(|note| cx.warn(format!("arcade: {note}")));
    }

    /// The errors, and any further ones, as the reason why a game cannot start.
    pub fn into_error(mut self, further: impl IntoIterator<Item = FileError>) -> CliError {
        self.errors.extend(further);
        CliError::Files(self.errors)
    }
}

/// The errors, each with a word for its kind as `arcade check` prints it.
fn labelled(label: &str, errors: Vec<FileError>) -> impl Iterator<Item = FileError> {
    errors.into_iter().map(move |FileError { file, reason: error }| {
        let cause = format!("{label}: {}", error.cause);
        FileError { file, reason: ParseError { cause, ..error } }
    })
}
