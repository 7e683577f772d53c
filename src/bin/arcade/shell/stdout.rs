//! Printing a command's result.

use std::io::{self, ErrorKind, Write};

use super::error::CliError;

/// Writes to standard output. A reader that leaves early, as `head` does, is no failure.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), CliError> {
    match io::stdout().write_all(bytes.as_ref()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(CliError::Other(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}
