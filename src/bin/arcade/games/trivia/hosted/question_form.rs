//! A question and its options, as parts of a form.

use arcade::ui::Form;
use arcade::{Event, Profile, Style};

use crate::questions::Question;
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

/// Adds a button for each option. Those that are [open](Mark::Open) send their places if `can_pick`.
pub fn add_options(
    form: &mut Form,
    question: &Question,
    profile: Profile,
    can_pick: bool,
    mark_of: impl Fn(usize) -> Mark,
) {
    for (place, option) in question.options.iter().enumerate() {
        let mark = mark_of(place);
        let style = match mark {
            Mark::Open => Role::Hue(HUES[place % HUES.len()]).filled(),
            Mark::Selected => theme::STRONG.reverse(),
            Mark::Right => Role::Good.filled().bold(),
            Mark::Wrong => Role::Bad.filled(),
            Mark::Waiting | Mark::Hidden | Mark::Passed => theme::FAINT.bg(Role::Surface.color()),
        };
        let event = (can_pick && mark == Mark::Open).then_some(Event::Pick(place));
        form.button(
            &label(question, place, mark, profile),
            &spelled(option, profile),
            style,
            event,
        );
    }
}

/// An option's key, after a sign so that colour is not all that tells.
pub fn label(question: &Question, place: usize, mark: Mark, profile: Profile) -> String {
    let sign = match (mark, profile.is_browser()) {
        (Mark::Selected, _) => '►',
        (Mark::Right, true) => '✓',
        (Mark::Right, false) => '+',
        (Mark::Wrong, true) => '✗',
        (Mark::Wrong, false) => 'x',
        _ => ' ',
    };
    format!("{sign} {}.", Labels::fitting(question).of(place))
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
