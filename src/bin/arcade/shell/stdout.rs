//! Printing a command's result.

use std::io::{self, BufWriter, ErrorKind, Write};

use super::error::CliError;

/// Writes to standard output.
pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), CliError> {
    write_with(|out| out.write_all(bytes.as_ref()))
}

/// Prints compact JSON as a line. DEL and the C1 controls, which JSON allows in a string and a
/// terminal may obey, are escaped.
pub fn print_json(json: &str) -> Result<(), CliError> {
    write_with(|out| {
        let mut rest = json;
        while let Some((at, control)) = rest.char_indices().find(|(_, c)| c.is_control()) {
            write!(out, "{}\\u{:04x}", &rest[..at], u32::from(control))?;
            rest = &rest[at + control.len_utf8()..];
        }
        writeln!(out, "{rest}")
    })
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
