//! The questions of a file as `--show` prints them.

use std::fmt::Write;

use crate::questions::{Difficulty, Question};

/// Each question, with `*` before its right option and whatever else was read below them.
pub fn listing(questions: &[Question]) -> String {
    let mut text = String::new();
    for (number, question) in (1..).zip(questions) {
        text.push('\n');
        add(&mut text, &format!("{number}. "), &question.text);
        for ((at, option), letter) in question.options.iter().enumerate().zip('A'..) {
            let mark = if question.right_places().contains(&at) { '*' } else { ' ' };
            add(&mut text, &format!("  {mark}{letter}) "), option);
        }
        let time = question.time_limit.map(|seconds| format!("{seconds} s"));
        let details = [
            ("Topic", question.topic.as_deref()),
            ("Difficulty", question.difficulty.map(Difficulty::name)),
            ("Time", time.as_deref()),
            ("Hint", question.hint.as_deref()),
            ("Explanation", question.explanation.as_deref()),
        ];
        for (name, value) in details {
            value.inspect(|value| add(&mut text, &format!("   {name}: "), value));
        }
    }
    text + "\n"
}

/// Adds a labelled value, with its further lines indented to match.
fn add(text: &mut String, label: &str, value: &str) {
    let value = value.replace('\n', &format!("\n{}", " ".repeat(label.len())));
    // Writing to a string cannot fail.
    let _ = writeln!(text, "{label}{value}");
}
