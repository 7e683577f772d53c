//! Imports run one way, as docs/architecture.md says.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The library's folders and the binary's. Each may import only those in later groups.
const LIBRARY: &[&[&str]] = &[&["host"], &["scene"], &["ansi", "ui"], &["grid"], &["input"]];
const BINARY: &[&[&str]] =
    &[&["cli"], &["games"], &["quiz", "party"], &["shell", "questions"], &["storage"]];
const GAMES: &[&[&str]] = &[&["snake", "simon", "trivia", "millionaire"]];

/// Each file under `root` that names, after `prefix`, a folder that it may not import.
fn wrong_imports(root: &str, prefix: &str, groups: &[&[&str]]) -> Vec<String> {
    let mut wrong = Vec::new();
    for (rank, folder) in
        (0..).zip(groups).flat_map(|(rank, all)| all.iter().map(move |one| (rank, one)))
    {
        let walk = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(root).join(folder));
        for file in walk.into_iter().map(Result::unwrap).filter(|entry| entry.path().is_file()) {
            let source = fs::read_to_string(file.path()).unwrap();
            let barred = groups[..=rank].iter().copied().flatten().filter(|other| *other != folder);
            let found = barred.filter(|other| source.contains(&format!("{prefix}{other}")));
            wrong.extend(found.map(|other| format!("{} imports {other}", file.path().display())));
        }
    }
    wrong
}

#[test]
fn no_folder_imports_one_above_or_beside_it() {
    assert_eq!(wrong_imports("src", "use crate::", LIBRARY), [""; 0]);
    assert_eq!(wrong_imports("src/bin/arcade", "crate::", BINARY), [""; 0]);
    assert_eq!(wrong_imports("src/bin/arcade/games", "crate::games::", GAMES), [""; 0]);
}
