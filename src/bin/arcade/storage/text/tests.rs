use encoding_rs::{SHIFT_JIS, UTF_16BE, WINDOWS_1251, WINDOWS_1252};

use rustix::event::Timespec;
use rustix::fs::Mode;

use super::*;

fn refusal(bytes: &[u8]) -> String {
    decode(bytes).unwrap_err().cause
}

#[test]
fn every_line_ending_becomes_a_newline() {
    assert_eq!(decode(b"\xef\xbb\xbfa\r\nb\rc\r\r\nd\n\x1a").unwrap(), "a\nb\nc\nd\n");
}

#[test]
fn reads_utf16_by_its_mark_or_when_told() {
    let bytes = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    let marked = Decoded::new(&bytes("\u{feff}Où est Київ?"), None);
    let told = Decoded::new(&bytes("Où est Київ?"), Some(UTF_16BE));
    for decoded in [marked, told] {
        assert_eq!((&*decoded.text, decoded.is_guess), ("Où est Київ?", false));
    }
}

#[test]
fn a_short_text_is_detected_with_a_western_hint() {
    for (text, encoding) in [
        ("Who won £50?", WINDOWS_1252),
        ("Какая река длиннее?", WINDOWS_1251),
        ("日本でいちばん高い山はどれですか", SHIFT_JIS),
        ("भारत की राजधानी", UTF_8),
    ] {
        assert_eq!(detect(&encoding.encode(text).0), encoding, "{text}");
    }
}

#[test]
fn colour_codes_are_dropped() {
    assert_eq!(decode(b"\x1b[1;31mA) red\x1b[0m [1m").unwrap(), "A) red [1m");
}

#[test]
fn a_stray_nul_is_dropped() {
    let text = decode(b"a fixed-width export\0 leaves these").unwrap();
    assert_eq!(text, "a fixed-width export leaves these");
}

#[test]
fn refuses_what_is_not_text() {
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
    let pipe = platform::open_within(&path, &Timespec::default()).unwrap();
    assert_eq!(io::read_to_string(pipe).unwrap(), "");
}
