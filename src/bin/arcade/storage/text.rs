//! The one reader for text files, in whatever encoding and line ending people save them.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::FileTypeExt;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};

use super::{FileError, ParseError};

/// The largest file that is read.
pub const MAX_BYTES: u64 = 64 << 20;
/// The largest map or `config.toml`.
pub const MAX_SMALL_BYTES: u64 = 1 << 20;
/// The most lines in a text.
const MAX_LINES: usize = 2_000_000;

/// How long a named pipe may go without a writer before it counts as empty.
const WRITER_TIMEOUT: Timespec = Timespec { tv_sec: 2, tv_nsec: 0 };

/// Reads a text file, with `\n` ending its lines.
pub fn read(path: &Path) -> Result<String, FileError> {
    decode(&read_bytes(path, MAX_BYTES)?).map_err(|error| error.in_file(path))
}

/// Reads a whole file, or standard input for `-`, refusing more than `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(limit + 1).read_to_end(&mut bytes);
    let outcome = match is_stdin(path) {
        true => read(&mut io::stdin()),
        false => open(path, &WRITER_TIMEOUT).and_then(|mut file| read(&mut file)),
    };
    outcome.map_err(|error| ParseError::whole(explain(&error)).in_file(path))?;
    check_size(&bytes, limit).map_err(|error| error.in_file(path))?;
    Ok(bytes)
}

/// Refuses more than `limit` bytes.
pub fn check_size(bytes: &[u8], limit: u64) -> Result<(), ParseError> {
    if bytes.len() as u64 > limit {
        return Err(ParseError::whole(format!("is too large: the limit is {} MiB", limit >> 20)));
    }
    Ok(())
}

/// Whether a path is `-`, and no file has that name.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-") && !path.exists()
}

/// Opens a file for reading. A plain open would wait for ever on a pipe with no writer.
fn open(path: &Path, timeout: &Timespec) -> io::Result<File> {
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC | OFlags::NOCTTY;
    let file = File::from(rustix::fs::open(path, flags, Mode::empty())?);
    if file.metadata()?.file_type().is_fifo() {
        // However the wait ends, the read tells whether anyone is writing.
        let _ = poll(&mut [PollFd::new(&file, PollFlags::IN)], Some(timeout));
    }
    rustix::fs::fcntl_setfl(&file, rustix::fs::fcntl_getfl(&file)? - OFlags::NONBLOCK)?;
    Ok(file)
}

/// Says in plain words why a file could not be read.
fn explain(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "no such file".into(),
        ErrorKind::IsADirectory => "is a folder, not a file".into(),
        ErrorKind::PermissionDenied => "cannot be read: permission denied".into(),
        _ => format!("cannot be read: {error}"),
    }
}

/// Turns a file's bytes into text with `\n` line endings.
pub fn decode(bytes: &[u8]) -> Result<String, ParseError> {
    if bytes.starts_with(b"%PDF-") || bytes.starts_with(b"{\\rtf") {
        return Err(ParseError::whole("is a PDF or RTF document: save it as plain text"));
    }
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let bytes = &bytes[bom..];
    let text = match str::from_utf8(bytes) {
        _ if encoding != UTF_8 => encoding.decode_without_bom_handling(bytes).0.into_owned(),
        Ok(text) => text.to_owned(),
        Err(_) => bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(repair_line).collect(),
    };
    // DOS ended a text file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a');
    if is_binary(text) {
        return Err(ParseError::whole("is a binary file, not text"));
    }
    if encoding == UTF_8 && is_in_another_code_page(bytes) {
        return Err(ParseError::whole("is not in UTF-8, UTF-16 or Windows-1252: save it as UTF-8"));
    }
    if text.trim().is_empty() {
        return Err(ParseError::whole("is empty"));
    }
    // A CRLF file that was converted a second time ends its lines with two CRs.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    if text.lines().count() > MAX_LINES {
        return Err(ParseError::whole("has too many lines: the limit is 2 million"));
    }
    Ok(text.replace(['\0', '\u{feff}'], ""))
}

/// Spots UTF-16 with no byte-order mark by the zero that pads each ASCII character.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let (units, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
    let zeros = |side: usize| units.iter().filter(|unit| unit[side] == 0).count();
    let pads = |side: usize| zeros(side) > (units.len() / 8).max(zeros(1 - side) * 8).max(1);
    match (pads(0), pads(1)) {
        (true, _) => UTF_16BE,
        (_, true) => UTF_16LE,
        _ => UTF_8,
    }
}

/// Whether control characters are too many to be strays. A tenth of random bytes are such.
fn is_binary(text: &str) -> bool {
    let is_noise = |byte: &u8| matches!(byte, 0..=8 | 0x0e..=0x1a | 0x1c..=0x1f);
    text.bytes().filter(is_noise).count() * 25 > text.len()
}

/// Whether whole words are neither ASCII nor UTF-8, as in Cyrillic or CJK code pages.
///
/// Western text has only an accent here and there, so Windows-1252 would garble such a file.
fn is_in_another_code_page(bytes: &[u8]) -> bool {
    let is_garbled = |run: &&[u8]| {
        let invalid: usize = run.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
        run.len() >= 4 && invalid * 3 > run.len()
    };
    let garbled: usize = bytes.split(u8::is_ascii).filter(is_garbled).map(<[u8]>::len).sum();
    garbled >= 12 && garbled * 2 > bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

/// Reads a line as UTF-8, as UTF-8 with stray or missing bytes, or as Windows-1252.
fn repair_line(line: &[u8]) -> String {
    let windows = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let strays = line.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    let wide = || line.utf8_chunks().flat_map(|c| c.valid().chars()).filter(|c| !c.is_ascii());
    // Windows-1252 makes valid UTF-8 only by accident, as in `É”`, and then of rare characters.
    let is_common = |c| matches!(c, '\u{a0}'..='\u{17f}' | '\u{2000}'..='\u{27ff}' | '\u{1f000}'..);
    if strays > 0 && wide().count() <= strays && !wide().all(is_common) {
        return windows(line).into_owned();
    }
    let holds_utf8 = wide().next().is_some();
    let mut text = String::with_capacity(line.len());
    let mut unread = line.trim_ascii_end().len();
    for chunk in line.utf8_chunks() {
        text.push_str(chunk.valid());
        unread = unread.saturating_sub(chunk.valid().len() + chunk.invalid().len());
        let is_cut_off = match chunk.invalid() {
            [0xe2, 0x80] | [0xf0, 0x9f, ..] => true,
            [0xc2 | 0xc3] if text.ends_with(char::is_lowercase) => true,
            [0xc2..=0xf4] => holds_utf8 && unread == 0,
            bytes => holds_utf8 && bytes.len() > 1,
        };
        if is_cut_off {
            text.push(char::REPLACEMENT_CHARACTER);
        } else {
            text.push_str(&windows(chunk.invalid()));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(bytes: &[u8]) -> String {
        decode(bytes).unwrap_err().cause
    }

    #[test]
    fn every_line_ending_becomes_a_newline() {
        assert_eq!(decode(b"\xef\xbb\xbfa\r\nb\rc\r\r\nd\n\x1a").unwrap(), "a\nb\nc\nd\n");
    }

    #[test]
    fn reads_utf16_with_or_without_a_mark() {
        for text in ["\u{feff}Où est Київ?", "Où est Київ?"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
                assert_eq!(decode(&bytes).unwrap(), "Où est Київ?");
            }
        }
    }

    #[test]
    fn repairs_only_the_damaged_lines() {
        let bytes = ["भारत\n".as_bytes(), b"\x93caf\xe9\x94\n", b"na\xc3\xafve \x96 yes"].concat();
        assert_eq!(decode(&bytes).unwrap(), "भारत\n“café”\nnaïve – yes");
    }

    #[test]
    fn windows_1252_that_is_partly_valid_utf8_stays_whole() {
        assert_eq!(decode(b"\x93CAF\xc9\x94").unwrap(), "“CAFÉ”");
        assert_eq!(decode(b"\xab\xa0th\xe9\xa0\xbb").unwrap(), "«\u{a0}thé\u{a0}»");
    }

    #[test]
    fn a_cut_off_character_is_marked_as_lost() {
        assert_eq!(decode(b"it\xe2\x80s\ncaf\xc3\n").unwrap(), "it\u{fffd}s\ncaf\u{fffd}\n");
        assert_eq!(decode(&"भारत".as_bytes()[..10]).unwrap(), "भार\u{fffd}");
    }

    #[test]
    fn a_stray_nul_is_dropped() {
        let text = decode(b"a fixed-width export\0 leaves these").unwrap();
        assert_eq!(text, "a fixed-width export leaves these");
    }

    #[test]
    fn refuses_what_it_would_garble() {
        let russian = encoding_rs::WINDOWS_1251.encode("Какая река длиннее?").0;
        assert!(refusal(&russian).ends_with("save it as UTF-8"));
        assert_eq!(refusal(&(1..=255).collect::<Vec<u8>>()), "is a binary file, not text");
        assert_eq!(refusal(&[0; 64]), "is a binary file, not text");
        assert!(refusal(b"%PDF-1.7").starts_with("is a PDF"));
        assert_eq!(refusal(b" \r\n"), "is empty");
    }

    #[test]
    fn says_why_a_path_cannot_be_read() {
        let folder = tempfile::tempdir().unwrap();
        let cause = |path: &Path| read(path).unwrap_err().reason.cause;
        assert_eq!(cause(&folder.path().join("absent")), "no such file");
        assert_eq!(cause(folder.path()), "is a folder, not a file");
        assert_eq!(cause(Path::new("/dev/zero")), "is too large: the limit is 64 MiB");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_pipe_with_no_writer_is_empty() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pipe");
        rustix::fs::mkfifoat(rustix::fs::CWD, &path, Mode::RWXU).unwrap();
        let pipe = open(&path, &Timespec::default()).unwrap();
        assert_eq!(io::read_to_string(pipe).unwrap(), "");
    }
}
