use super::*;
use crate::games::simon::Script;

#[test]
fn every_routine_is_free_of_mistakes() {
    for (name, text) in ROUTINES {
        let script = Script::parse(text);
        assert!(script.commands.len() >= 8 && script.skipped().len() == 0, "{name}");
    }
}

#[test]
fn only_a_bare_name_finds_a_routine() {
    let found =
        ["cmds", "cmds.txt", "./cmds.txt", "cmds.csv"].map(|n| built_in(n.as_ref()).is_some());
    assert_eq!(found, [true, true, false, false]);
}

#[test]
fn a_typed_name_is_read_as_a_shell_would() {
    for (typed, path) in [("~/a", "/h/a"), ("~a", "~a"), ("'~/a b'", "/h/a b"), ("a/~", "a/~")] {
        assert_eq!(typed_path(typed, Some("/h".into())), Path::new(path));
    }
}
