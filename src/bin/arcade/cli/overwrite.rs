//! Keeps the flags that write files from replacing anything but their own earlier output.
//!
//! In `arcade trivia --cast quiz.csv`, one forgotten word would otherwise cost the quiz.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use serde::Deserialize;

use crate::games::{simon, snake};
use crate::storage::{FileError, ParseError, text};

/// A file's lines, as far as they are text.
type Lines<'a> = &'a mut dyn Iterator<Item = String>;

/// A flag that writes a file.
struct OutputFlag {
    name: &'static str,
    /// What it writes, in words.
    kind: &'static str,
    /// Whether a file is of that kind, in a version that this program knows.
    recognises: fn(Lines) -> bool,
}

const OUTPUT_FLAGS: [OutputFlag; 3] = [
    OutputFlag { name: "cast", kind: "a screen recording", recognises: is_cast },
    OutputFlag { name: "record", kind: "a replay of this version", recognises: snake::is_replay },
    OutputFlag { name: "log", kind: "a log of Simon's", recognises: simon::is_log },
];

/// Refuses a command whose output would replace a file that may be wanted. Each of its paths comes
/// with the name of its argument.
pub(super) fn guard(paths: &[(&str, &Path)]) -> Result<(), FileError> {
    for flag @ OutputFlag { name, .. } in &OUTPUT_FLAGS {
        let Some((_, path)) = paths.iter().find(|(id, _)| id == name) else { continue };
        let others = paths.iter().filter(|(id, _)| id != name).map(|&(_, other)| other);
        if let Some(reason) = flag.objection(path, others) {
            let cause = format!(
                "{reason}, so --{name} leaves it alone: give --{name} another name, or add --force"
            );
            return Err(ParseError::whole(cause).in_file(path));
        }
    }
    Ok(())
}

impl OutputFlag {
    /// Why the flag may not write to a path, given the command's other paths.
    fn objection<'a>(
        &self,
        path: &Path,
        mut others: impl Iterator<Item = &'a Path>,
    ) -> Option<String> {
        if others.any(|other| is_same_file(path, other)) {
            return Some("is named twice in this command".into());
        }
        let found = path.metadata().ok().filter(|found| found.is_file())?;
        if found.permissions().readonly() {
            return Some("is read-only".into());
        }
        let is_own = |file: File| {
            let lines = BufReader::new(file.take(text::MAX_BYTES)).split(b'\n');
            let decode = |line: Vec<u8>| String::from_utf8_lossy(&line).into_owned();
            (self.recognises)(&mut lines.map_while(Result::ok).map(decode))
        };
        let may_replace = found.len() == 0 || File::open(path).is_ok_and(is_own);
        (!may_replace).then(|| format!("holds something other than {}", self.kind))
    }
}

/// Whether two paths lead to one ordinary file, through links or not, or would once it exists.
fn is_same_file(a: &Path, b: &Path) -> bool {
    match (a.metadata(), b.metadata()) {
        (Ok(a), Ok(b)) => a.is_file() && (a.dev(), a.ino()) == (b.dev(), b.ino()),
        _ => std::path::absolute(a).ok() == std::path::absolute(b).ok(),
    }
}

/// Whether a file begins with the header that `--cast` writes, and no other program's.
fn is_cast(lines: Lines) -> bool {
    /// The first line of a recording.
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Header {
        version: u8,
        width: u16,
        height: u16,
    }
    let header = lines.next().and_then(|line| serde_json::from_str(&line).ok());
    matches!(header, Some(Header { version: 2, width: 1.., height: 1.. }))
}
