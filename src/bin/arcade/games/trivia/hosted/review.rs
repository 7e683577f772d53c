//! What the final screen says of a quiz: a guest's own mistakes, or the class's.

use arcade::ui::Form;

use super::marks::QuestionMarks;
use super::question_form::prose_and_code;
use super::quiz::Quiz;
use super::rules::Answer;
use crate::party::roster::Guest;
use crate::shell::theme;
use crate::shell::words::counted;

/// The most questions that the host's screen lists.
const MAX_HARDEST: usize = 5;

/// Adds the questions that a guest was asked and did not get right, each with the answer and the reason.
pub fn add_mistakes(form: &mut Form, quiz: &Quiz, guest: &Guest) {
    let mut missed = Vec::new();
    for (number, question, answers) in quiz.history() {
        let Some(&answer) = answers.get(&guest.seat) else { continue };
        if !answer.is_some_and(Answer::is_right) {
            missed.push((number, question, answer));
        }
    }

    let count = counted(missed.len(), "question", "questions");
    match missed.is_empty() {
        true => form.row("", "You made no mistakes.", theme::GOOD),
        false => form.row("", &format!("You missed {count}"), theme::NOTICE),
    };
    for (number, question, answer) in missed {
        let given = answer.map_or("(no answer)", |answer| &question.options[answer.chosen]);
        add_question(form, number as u64, &question.text);
        form.row("You:   ", given, theme::BAD);
        form.row("Right: ", &question.options[question.answer], theme::GOOD);
        if let Some(why) = &question.explanation {
            form.row("Why:   ", why, theme::TEXT);
        }
    }
}

/// Adds the questions that the class missed most, as `arcade marks` counts them.
pub fn add_hardest(form: &mut Form, quiz: &Quiz) {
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
    form.row("", heading, theme::NOTICE);
    for (marks, right_answer) in questions.iter().take(MAX_HARDEST) {
        let right = format!("{right_answer} ({} of {})", marks.right, marks.asked);
        add_question(form, marks.number, marks.text);
        form.row("Right: ", &right, theme::GOOD);
        if let Some(wrong) = marks.commonest_wrong() {
            form.row("Wrong: ", &wrong, theme::BAD);
        }
    }
}

/// Adds a question under its number, with any code after it.
fn add_question(form: &mut Form, number: u64, text: &str) {
    let mut label = format!("{number}. ");
    form.gap();
    for (is_code, piece) in prose_and_code(text) {
        let label = std::mem::take(&mut label);
        if is_code {
            form.code(piece, theme::TEXT)
        } else {
            form.row(&label, piece, theme::STRONG)
        };
    }
}
