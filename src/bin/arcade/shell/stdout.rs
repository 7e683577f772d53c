//! Printing a command's result.

use std::io::{self, BufWriter, ErrorKind, Write};

use super::error::CliError;

/// Writes to standard output.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), CliError> {
    write_with(|out| out.write_all(bytes.as_ref()))
}

/// Gives `write` buffered standard output. A reader that leaves early, as `head` does, is no failure.
pub fn write_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), CliError> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(CliError::Other(format!("input or output failed: {error}")))
        }
        _ => Ok(()),
    }
}
