//! What the final screen says of a quiz: a guest's own mistakes, or the class's.

use arcade::Style;

use super::marks::QuestionMarks;
use super::quiz::Quiz;
use super::rules::Answer;
use crate::party::roster::Guest;
use crate::shell::theme;
use crate::shell::view::passage::{Paragraph, Passage};
use crate::shell::words::counted;

/// The most questions that the host's screen lists.
const MAX_HARDEST: usize = 5;

/// The questions that a guest was asked and did not get right, each with the answer and the reason.
pub fn of_guest(quiz: &Quiz, guest: &Guest) -> Passage {
    let mut missed = Vec::new();
    for (number, question, answers) in quiz.history() {
        let Some(&answer) = answers.get(&guest.seat) else { continue };
        if !answer.is_some_and(Answer::is_right) {
            missed.push((number, question, answer));
        }
    }

    let mut passage = Passage::default();
    let count = counted(missed.len(), "question", "questions");
    match missed.is_empty() {
        true => passage.text("You made no mistakes.", theme::GOOD),
        false => passage.text(format!("You missed {count}"), theme::NOTICE),
    };
    for (number, question, answer) in missed {
        let given = answer.map_or("(no answer)", |answer| &question.options[answer.chosen]);
        passage.gap().push(line(&format!("{number}. "), &question.text, theme::STRONG));
        passage.push(line("You:   ", given, theme::BAD));
        passage.push(line("Right: ", &question.options[question.answer], theme::GOOD));
        if let Some(why) = &question.explanation {
            passage.push(line("Why:   ", why, theme::TEXT));
        }
    }
    passage
}

/// The questions that the class missed most, as `arcade marks` counts them.
pub fn of_class(quiz: &Quiz) -> Passage {
    let mut questions = Vec::new();
    for (number, question, answers) in quiz.history() {
        let mut marks = QuestionMarks::new(number as u64, &question.text);
        for answer in answers.values() {
            let given = answer.map(|answer| question.options[answer.chosen].as_str());
            marks.count(given, answer.is_some_and(Answer::is_right));
        }
        questions.push((marks, &question.options[question.answer]));
    }
    questions.retain(|(marks, _)| marks.right < marks.asked);
    questions.sort_by(|(one, _), (other, _)| one.by_difficulty(other));

    let heading = if questions.is_empty() { "Nobody missed a question." } else { "Missed most" };
    let mut passage = Passage::default();
    passage.text(heading, theme::NOTICE);
    for (marks, right_answer) in questions.iter().take(MAX_HARDEST) {
        let right = format!("{right_answer} ({} of {})", marks.right, marks.asked);
        passage.gap().push(line(&format!("{}. ", marks.number), marks.text, theme::STRONG));
        passage.push(line("Right: ", &right, theme::GOOD));
        if let Some(wrong) = marks.commonest_wrong() {
            passage.push(line("Wrong: ", &wrong, theme::BAD));
        }
    }
    passage
}

/// Text beside a label.
fn line(label: &str, text: &str, style: Style) -> Paragraph {
    Paragraph::new(text, style).labelled(label, style)
}
