//! How a round looks.

use arcade::Canvas;
use arcade::ui::{self, Extent, Menu, Scroll};

use super::rules::Round;
use super::topics::Topics;
use crate::questions::Question;
use crate::quiz::{Labels, Mark, Paragraph, Passage};
use crate::shell::theme;

/// The most columns that a round takes.
pub const WIDTH: i32 = 84;

/// The keys that answer a question with two options, with three, and so on.
pub const ANSWER_KEYS: [&str; 5] = ["1-2", "1-3", "1-4", "1-5", "1-6"];

/// The columns of the grid of topics.
pub const TOPIC_COLUMNS: usize = 2;

/// The rows above the question.
const HEADER: i32 = 4;

/// Draws the question at a place in a round, under the topic, the progress and the score.
pub fn draw_round(
    canvas: &mut Canvas,
    topic: &str,
    round: &Round,
    place: usize,
    scroll: &Scroll,
) -> Extent {
    let (width, length) = (canvas.width(), round.questions().len());
    let score =
        canvas.text_right(width, 0, format_args!("Score: {}", round.score()), theme::NOTICE);
    canvas.region(0, 0, score - 2, 1).text(0, 0, topic, theme::ACCENT);
    let left = canvas.text(0, 1, format_args!("Question {} of {length}", place + 1), theme::TEXT);
    let right =
        canvas.text_right(width, 1, format_args!("{} to win", round.target()), theme::FAINT);
    let margin = left.max(width - right) + 3;
    draw_progress(&mut canvas.region(margin, 1, width - 2 * margin, 1), round);
    canvas.region(0, 2, width, 1).fill('─', theme::FAINT);

    let chosen = round.answers().nth(place).map(|answer| answer.chosen);
    let mut below = canvas.region(0, HEADER, width, canvas.height() - HEADER);
    card(&round.questions()[place], chosen).draw(&mut below, scroll)
}

/// A question with its options, and the verdict if one of them has been chosen.
fn card(question: &Question, chosen: Option<usize>) -> Passage<'_> {
    let mut passage = Passage::default();
    if chosen.is_some() {
        let mark = |place| Mark::revealed(question, chosen, place);
        passage.question(question, Labels::Numbers, mark).verdict(
            question,
            Labels::Numbers,
            chosen,
        );
    } else {
        passage.question(question, Labels::Numbers, |_| Mark::Open);
    }
    passage
}

/// Draws a sign for each question, or a bar if there are too many for that.
fn draw_progress(canvas: &mut Canvas, round: &Round) {
    let length = round.questions().len();
    if length > canvas.width() as usize / 2 {
        return ui::bar(canvas, round.answers().len() as u32, length as u32, theme::FRAME);
    }
    let mut row = canvas.centered(2 * length as i32 - 1, 1);
    let mut answers = round.answers();
    for x in (0..row.width()).step_by(2) {
        match answers.next().map(|answer| answer.is_right()) {
            Some(true) => row.put(x, 0, '+', theme::GOOD),
            Some(false) => row.put(x, 0, 'x', theme::BAD),
            None => row.put(x, 0, '·', theme::FAINT),
        }
    }
}

/// Every question of a round, with the answer given and the right one.
pub fn review<'a>(topic: &'a str, round: &'a Round) -> Passage<'a> {
    let digits = round.questions().len().to_string().len();
    let mut passage = Passage::default();
    passage.text(topic, theme::ACCENT);
    for (number, answer) in (1..).zip(round.answers()) {
        let question = answer.question;
        let option = |place: usize, label: &str, style| {
            let label = format!("{:digits$}  {label}: ", "");
            Paragraph::new(&question.options[place], style).labelled(label)
        };
        let asked = Paragraph::new(&question.text, theme::TEXT);
        passage.optional_gap().push(asked.labelled(format!("{number:digits$}) ")));
        if answer.is_right() {
            passage.push(option(answer.chosen, "+ You said", theme::GOOD));
        } else {
            passage.push(option(answer.chosen, "x You said", theme::BAD));
            passage.push(option(question.answer, "  Answer", theme::STRONG));
        }
    }
    passage
}

/// A grid of the topics, in the order of [`Topics::choices`].
pub fn topic_menu(topics: &Topics) -> Menu {
    Menu::new(topics.choices().map(|choice| topics.name(choice))).with_columns(TOPIC_COLUMNS)
}
