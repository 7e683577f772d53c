//! What the final screen says of a quiz: a guest's own mistakes, or the class's.

use arcade::Style;

use super::marks::QuestionMarks;
use super::quiz::Quiz;
use super::rules::Answer;
use crate::party::game::ReviewLine;
use crate::party::roster::Guest;
use crate::shell::theme;
use crate::shell::words::counted;

/// The most questions that the host's screen lists.
const MAX_HARDEST: usize = 5;

/// The questions that a guest did not get right, each with the answer and the reason.
pub fn of_guest(quiz: &Quiz, guest: &Guest) -> Vec<ReviewLine> {
    let mut lines = Vec::new();
    let mut missed = 0;
    for (number, (question, answers)) in (1..).zip(quiz.history()) {
        let answer = answers.get(&guest.id).copied().flatten();
        if answer.is_some_and(Answer::is_right) {
            continue;
        }
        missed += 1;
        let given = answer.map_or("(no answer)", |answer| &question.options[answer.chosen]);
        lines.extend([
            ReviewLine::default(),
            line(&format!("{number}. "), &question.text, theme::STRONG),
            line("You:   ", given, theme::BAD),
            line("Right: ", &question.options[question.answer], theme::GOOD),
        ]);
        lines.extend(question.explanation.iter().map(|why| line("Why:   ", why, theme::TEXT)));
    }
    let heading = match missed {
        0 => line("", "You made no mistakes.", theme::GOOD),
        _ => {
            let count = counted(missed, "question", "questions");
            line("", &format!("You missed {count}"), theme::NOTICE)
        }
    };
    lines.insert(0, heading);
    lines
}

/// The questions that the class missed most, as `arcade marks` counts them.
pub fn of_class(quiz: &Quiz) -> Vec<ReviewLine> {
    let mut questions = Vec::new();
    for (number, (question, answers)) in (1..).zip(quiz.history()) {
        let mut marks = QuestionMarks::new(number, &question.text);
        for answer in answers.values() {
            let given = answer.map(|answer| question.options[answer.chosen].as_str());
            marks.count(given, answer.is_some_and(Answer::is_right));
        }
        questions.push((marks, &question.options[question.answer]));
    }
    questions.retain(|(marks, _)| marks.right < marks.asked);
    questions.sort_by(|(one, _), (other, _)| one.by_difficulty(other));

    let heading = if questions.is_empty() { "Nobody missed a question." } else { "Missed most" };
    let mut lines = vec![line("", heading, theme::NOTICE)];
    for (marks, right_answer) in questions.iter().take(MAX_HARDEST) {
        let right = format!("{right_answer} ({} of {})", marks.right, marks.asked);
        lines.extend([
            ReviewLine::default(),
            line(&format!("{}. ", marks.number), marks.text, theme::STRONG),
            line("Right: ", &right, theme::GOOD),
        ]);
        lines.extend(marks.commonest_wrong().map(|wrong| line("Wrong: ", &wrong, theme::BAD)));
    }
    lines
}

/// Text beside a label.
fn line(label: &str, text: &str, style: Style) -> ReviewLine {
    ReviewLine { label: label.into(), text: text.into(), style }
}
