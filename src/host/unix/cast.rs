//! Recording a game as an asciicast v2 file: a JSON header, then one JSON array for each event.

use std::fmt::Write;
use std::path::Path;
use std::time::Instant;

use crate::grid::Size;
use crate::host::Error;
use crate::host::recorder::RecordingFile;

/// Hides the cursor and turns wrapping off, as frames expect. The modes that make a terminal report
/// things are left out, since they would have the viewer's terminal type into their shell.
const OPENING: &[u8] = b"\x1b[?25l\x1b[?7l";
/// Undoes that, and leaves the cursor under the last frame.
const CLOSING: &[u8] = b"\x1b[m\x1b[?7h\x1b[?25h\x1b[9999H\r\n";

/// A recording in progress.
pub struct Cast {
    file: RecordingFile,
    start: Instant,
    /// The window's size, once the header has been written.
    size: Option<Size>,
    line: String,
}

impl Cast {
    /// Starts a recording in this file.
    pub fn create(path: &Path) -> Result<Self, Error> {
        let file = RecordingFile::create(path)?;
        Ok(Self { file, start: Instant::now(), size: None, line: String::new() })
    }

    /// Records the window's size. This comes before any output.
    pub fn resize(&mut self, size: Size) {
        let (width, height) = (size.width.max(1), size.height.max(1));
        match self.size.replace(size) {
            Some(old) if old == size => {}
            Some(_) => self.event('r', format!("{width}x{height}").as_bytes()),
            None => {
                let header =
                    format!("{{\"version\": 2, \"width\": {width}, \"height\": {height}}}\n");
                self.file.write(&header);
                self.output(OPENING);
            }
        }
    }

    /// Records bytes for the terminal.
    pub fn output(&mut self, bytes: &[u8]) {
        if !bytes.is_empty() && self.size.is_some() {
            self.event('o', bytes);
        }
    }

    /// Ends the recording. Fails if any of it could not be written.
    pub fn finish(mut self) -> Result<(), Error> {
        self.output(CLOSING);
        self.file.finish()
    }

    /// Records an event of some kind, now.
    fn event(&mut self, kind: char, bytes: &[u8]) {
        let line = &mut self.line;
        let _ = write!(line, "[{:.4}, \"{kind}\", \"", self.start.elapsed().as_secs_f64());
        for c in String::from_utf8_lossy(bytes).chars() {
            let _ = match c {
                '"' | '\\' => write!(line, "\\{c}"),
                ..' ' => write!(line, "\\u{:04x}", c as u32),
                _ => line.write_char(c),
            };
        }
        line.push_str("\"]\n");
        self.file.write(line);
        line.clear();
    }
}
