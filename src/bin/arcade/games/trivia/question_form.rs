//! A question and its options, as parts of a form.

use arcade::ui::{Form, Illustration};
use arcade::{Event, Key, Profile, Style};

use crate::questions::{MAX_TYPED_CHARS, Question, Response, RightAnswer};
use crate::quiz::Labels;
use crate::quiz::card::Mark;
use crate::shell::theme::{self, Role};
use crate::shell::words::spelled;

/// The hue of each option. Green and orange come last, since they are nearest to right and wrong.
const HUES: [usize; 6] = [2, 3, 1, 5, 4, 0];
/// What opens and closes code in a question.
const FENCE: &str = "```";

/// A text's prose and code by turns, from prose on, without the fences and the language's name.
pub fn prose_and_code(text: &str) -> impl Iterator<Item = (bool, &str)> {
    let pieces = text.split(FENCE).zip([false, true].into_iter().cycle());
    let trimmed = pieces.map(|(piece, is_code)| match piece.split_once('\n') {
        Some((language, code)) if is_code && !language.contains(' ') => (true, code.trim_end()),
        _ => (is_code, piece.trim()),
    });
    trimmed.filter(|(_, piece)| !piece.is_empty())
}

/// Adds a text that may hold code.
pub fn add_text(form: &mut Form, text: &str, style: Style, profile: Profile) {
    for (is_code, piece) in prose_and_code(&spelled(text, profile)) {
        if is_code {
            form.code(piece, style)
        } else {
            form.paragraph(piece, style)
        };
    }
}

/// Adds a question's text, and its picture if it has one.
pub fn add_question(
    form: &mut Form,
    question: &Question,
    picture: Option<&Illustration>,
    style: Style,
    profile: Profile,
) {
    add_text(form, &question.text, style, profile);
    if let Some(picture) = picture {
        form.picture(picture, "The question's picture");
    }
}

/// Adds what a question is answered with: a field, or a button for each option. Unless `can_answer`,
/// the buttons are disabled and the field is left out.
pub fn add_controls(
    form: &mut Form,
    question: &Question,
    profile: Profile,
    can_answer: bool,
    mark_of: impl Fn(usize) -> Mark,
) {
    let takes_several = matches!(question.answer, RightAnswer::AllOf(_));
    if takes_several {
        form.paragraph("Pick all that apply.", theme::NOTICE);
    }
    for (place, option) in question.options.iter().enumerate() {
        let mark = mark_of(place);
        let style = match mark {
            Mark::Open => Role::Hue(HUES[place % HUES.len()]).filled(),
            Mark::Selected => theme::STRONG.reverse(),
            Mark::Right => Role::Good.filled().bold(),
            Mark::Wrong => Role::Bad.filled(),
            Mark::Waiting | Mark::Hidden | Mark::Passed => theme::FAINT.bg(Role::Surface.color()),
        };
        let label = label(question, place, mark, profile);
        form.button(
            &label,
            &spelled(option, profile),
            style,
            can_answer.then_some(Event::Pick(place)),
        );
    }
    if can_answer && takes_several {
        form.gap().button("", "Answer", Role::Accent.filled().bold(), Event::Key(Key::Enter));
    }
    if can_answer && question.options.is_empty() {
        form.field("Type your answer", MAX_TYPED_CHARS);
    }
}

/// An option's key, after a sign so that colour is not all that tells.
pub fn label(question: &Question, place: usize, mark: Mark, profile: Profile) -> String {
    let takes_several = matches!(question.answer, RightAnswer::AllOf(_));
    let sign = match (mark, profile.is_browser()) {
        (Mark::Selected, true) if takes_several => '☑',
        (Mark::Selected, false) if takes_several => '*',
        (Mark::Selected, _) => '►',
        (Mark::Right, true) => '✓',
        (Mark::Right, false) => '+',
        (Mark::Wrong, true) => '✗',
        (Mark::Wrong, false) => 'x',
        _ => ' ',
    };
    format!("{sign} {}.", Labels::fitting(question).of(place))
}

/// Adds what a player typed, if they typed anything.
pub fn add_typed(form: &mut Form, response: &Response, profile: Profile) {
    if let Response::Typed(text) = response {
        let words =
            if text.is_empty() { "You passed.".into() } else { format!("You said: {text}") };
        form.paragraph(&spelled(words, profile), theme::STRONG);
    }
}

/// A response in words, for a review.
pub fn response_text(question: &Question, response: Option<&Response>) -> String {
    let text = response.map(|response| question.text_of(response));
    text.filter(|text| !text.is_empty()).unwrap_or("(no answer)".into())
}

/// Adds the verdict on an answer, or on the lack of one, with the right answer and the reason.
pub fn add_verdict(form: &mut Form, question: &Question, is_right: Option<bool>, profile: Profile) {
    let (word, style) = match is_right {
        Some(true) => ("Correct! ", theme::GOOD),
        Some(false) => ("Wrong! ", theme::BAD),
        None => ("", theme::NOTICE),
    };
    let answer = Labels::fitting(question).answer(question);
    form.paragraph(&spelled(format_args!("{word}The answer is {answer}"), profile), style);
    question.explanation.iter().for_each(|reason| add_text(form, reason, theme::TEXT, profile));
}
