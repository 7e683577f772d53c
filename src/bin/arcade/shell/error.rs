//! Why a command failed, and the exit status that says so.

use std::fmt;
use std::process::ExitCode;

use crate::storage::{Problem, printable};

/// Why a command failed.
#[derive(Debug)]
pub enum Failure {
    /// The command line asks for something that cannot be.
    Usage(String),
    /// Files are missing or unusable.
    Files(Vec<Problem>),
    /// Anything else.
    Other(String),
}

impl Failure {
    /// 2 for wrong usage, and 1 for the rest.
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

/// Whole lines, each with its line ending.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(cause) | Self::Other(cause) => writeln!(f, "arcade: {}", printable(cause)),
            Self::Files(problems) => {
                problems.iter().try_for_each(|problem| writeln!(f, "{problem}"))
            }
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Files(vec![problem])
    }
}

impl From<arcade::Error> for Failure {
    fn from(error: arcade::Error) -> Self {
        Self::Other(error.to_string())
    }
}
