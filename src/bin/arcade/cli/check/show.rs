//! The questions of a file as `--show` prints them.

use std::fmt::Write;

use crate::questions::Question;

/// Each question, with `*` before its right answers and whatever else was read below them.
pub fn listing(questions: &[Question]) -> String {
    let mut text = String::new();
    for (number, question) in (1..).zip(questions) {
        text.push('\n');
        add(&mut text, &format!("{number}. "), &question.text);
        for ((is_right, answer), letter) in question.marked_answers().iter().zip('A'..) {
            let mark = if *is_right { '*' } else { ' ' };
            let label =
                if question.options.is_empty() { String::new() } else { format!("{letter})") };
            add(&mut text, &format!("  {mark}{label} "), answer);
        }
        for (name, value) in question.details() {
            add(&mut text, &format!("   {name}: "), &value);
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
