use super::*;

fn named_pipe() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
    (folder, path)
}

#[test]
fn a_reader_who_comes_late_gets_every_byte_in_order() {
    let (_folder, path) = named_pipe();
    let bytes: Vec<u8> = (0..300_000_u32).map(|n| (n % 251) as u8).collect();
    let mut file = OutputFile::create(&path).unwrap();
    bytes.chunks(7000).for_each(|chunk| file.write_all(chunk).unwrap());
    let reader = std::thread::spawn(move || std::fs::read(path).unwrap());
    while let Err(error) = file.finish() {
        assert_eq!(error.kind(), ErrorKind::TimedOut);
    }
    drop(file);
    assert!(reader.join().unwrap() == bytes);
}

#[test]
fn what_is_kept_for_an_absent_reader_is_bounded() {
    let (_folder, path) = named_pipe();
    let mut file = OutputFile::create(path).unwrap();
    file.write_all(&vec![0; MAX_UNREAD + 1]).unwrap();
    assert_eq!(file.write(b"more").unwrap_err().to_string(), "nothing is reading it");
}
