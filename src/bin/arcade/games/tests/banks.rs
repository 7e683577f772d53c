//! The built-in questions of both quizzes, taken together.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::quiz::tests::clean_bank;

#[test]
fn no_built_in_question_is_asked_twice() {
    let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let folders = ["trivia", "millionaire"].map(|game| levels.join(game).read_dir().unwrap());
    let mut asked = HashSet::new();
    for file in folders.into_iter().flatten() {
        for question in clean_bank(&fs::read_to_string(file.unwrap().path()).unwrap()) {
            let letters = question.text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
            assert!(asked.insert(letters), "{:?} is asked twice", question.text);
        }
    }
    assert_eq!(asked.len(), 780 + 225);
}
