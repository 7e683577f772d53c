use super::*;

#[test]
fn guessed_layouts_are_named_once_on_screen_and_each_on_exit() {
    let guesses = ["a", "b"].map(|file| ParseError::whole("guessed").in_file(file)).into();
    let skipped = vec![ParseError::at(3, "no answer").in_file("a")];
    let warnings = LoadWarnings::new(Loaded { guesses, skipped, ..Loaded::default() });
    let summary = "Layout guessed: see arcade check --show. 1 entry skipped (listed on exit)";
    assert_eq!(warnings.summary.as_deref(), Some(summary));
    let lines = Vec::from_iter(warnings.errors.iter().map(FileError::to_string));
    assert_eq!(lines, ["a: warning: guessed", "b: warning: guessed", "a:3: skipped: no answer"]);
}
