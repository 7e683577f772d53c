use super::*;

fn names_in(folder: &Path) -> Vec<std::ffi::OsString> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect()
}

#[test]
fn a_save_removes_what_a_killed_one_left() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(".arcade-draft-0"), "half of something longer").unwrap();
    write_atomically(&home.path().join("a"), b"new").unwrap();
    assert_eq!(names_in(home.path()), ["a"]);
    assert_eq!(fs::read(home.path().join("a")).unwrap(), b"new");
}

#[test]
fn a_link_to_a_file_that_does_not_exist_yet_stays_a_link() {
    let home = tempfile::tempdir().unwrap();
    let link = home.path().join("link");
    std::os::unix::fs::symlink("target", &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(home.path().join("target")).unwrap(), b"new");
}

#[test]
fn a_save_that_is_under_way_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let (path, draft) = claim_draft(home.path()).unwrap();
    write_atomically(&home.path().join("a"), b"new").unwrap();
    assert!(is_at(&draft, &path));
    assert_eq!(names_in(home.path()).len(), 2);
}
