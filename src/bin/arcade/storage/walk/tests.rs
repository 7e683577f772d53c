use std::fs;
use std::os::unix::fs::symlink;

use super::*;

#[test]
fn each_visible_file_comes_once_and_in_order_whatever_links_lead_to_it() {
    let root = tempfile::tempdir().unwrap();
    let at = |name| root.path().join(name);
    fs::create_dir(at("b")).unwrap();
    for name in ["c", "b/x", "a", ".hidden", "~$lock", "a~"] {
        fs::write(at(name), "").unwrap();
    }
    for (name, target) in [("b/loop", ".."), ("d", "b"), ("e", "a"), ("f", "gone"), (".g", "gone")]
    {
        symlink(target, at(name)).unwrap();
    }
    assert_eq!(files_at(root.path()), ["a", "b/x", "c", "f"].map(|name| Ok(at(name))));
}
