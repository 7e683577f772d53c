//! Why a command failed, and the exit status that says so.

use std::fmt;
use std::process::ExitCode;

use crate::storage::{FileError, printable};

/// Why a command failed.
#[derive(Debug)]
pub enum CliError {
    /// The command line asks for something that cannot be.
    Usage(String),
    /// Files are missing or unusable.
    Files(Vec<FileError>),
    /// A stored file cannot be read.
    Store(arcade::StoreError),
    /// Anything else.
    Other(String),
}

impl CliError {
    /// 2 for wrong usage, and 1 for the rest.
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

/// Whole lines, each with its line ending.
impl fmt::Display for CliError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(cause) | Self::Other(cause) => writeln!(f, "arcade: {}", printable(cause)),
            Self::Store(error) => writeln!(f, "{error}"),
            Self::Files(errors) => errors.iter().try_for_each(|error| writeln!(f, "{error}")),
        }
    }
}

impl From<FileError> for CliError {
    fn from(error: FileError) -> Self {
        Self::Files(vec![error])
    }
}

impl From<arcade::StoreError> for CliError {
    fn from(error: arcade::StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<arcade::Error> for CliError {
    fn from(error: arcade::Error) -> Self {
        Self::Other(error.to_string())
    }
}
