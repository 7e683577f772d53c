//! What the final screen says of a quiz: a guest's own mistakes, or the class's.

use arcade::ui::Form;

use super::marks::QuestionMarks;
use super::quiz::Quiz;
use super::rules::Answer;
use crate::games::trivia::question_form::{prose_and_code, response_text};
use crate::party::roster::Guest;
use crate::questions::Question;
use crate::shell::theme;
use crate::shell::words::counted;

/// The most questions that the host's screen lists.
const MAX_HARDEST: usize = 5;

/// Adds the questions that a guest was asked and did not get right, each with the answer and the reason.
pub fn add_mistakes(form: &mut Form, quiz: &Quiz, guest: &Guest) {
    let mut missed = Vec::new();
    for (number, question, answers) in quiz.history() {
        let Some(answer) = answers.get(&guest.seat).map(Option::as_ref) else { continue };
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
        let given = response_text(question, answer.map(|answer| &answer.response));
        add_question(form, number as u64, &question.text);
        form.row("You:   ", &given, theme::BAD);
        form.row("Right: ", &question.answer_text(), theme::GOOD);
        if let Some(why) = &question.explanation {
            form.row("Why:   ", why, theme::TEXT);
        }
    }
}

/// Adds the questions that the class missed most, as `arcade marks` counts them.
pub fn add_hardest(form: &mut Form, quiz: &Quiz) {
    // What was typed stays off the host's screen, which the class may see.
    let picked = |question: &Question, answer: &Option<Answer>| {
        let response = answer.as_ref().map(|answer| &answer.response);
        response.filter(|one| !one.places().is_empty()).map(|one| question.text_of(one))
    };
    let given = quiz.history().map(|(_, question, answers)| {
        Vec::from_iter(answers.values().map(|answer| picked(question, answer)))
    });
    let given = Vec::from_iter(given);
    let mut questions = Vec::new();
    for ((number, question, answers), given) in quiz.history().zip(&given) {
        let mut marks = QuestionMarks::new(number as u64, &question.text);
        for (answer, given) in answers.values().zip(given) {
            marks.count(given.as_deref(), answer.as_ref().is_some_and(Answer::is_right));
        }
        questions.push((marks, question.answer_text()));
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
