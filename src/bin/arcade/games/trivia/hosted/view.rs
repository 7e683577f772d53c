//! How a hosted quiz looks to one guest.

use arcade::ui::{self, Extent, Hint};
use arcade::{Canvas, Key, Seat, TICKS_PER_SECOND};

use super::quiz::{Attempt, Phase, Quiz};
use crate::games::trivia::TITLE;

use crate::party::leaderboard::{self, PODIUM_HEIGHT, RISE_TICKS};
use crate::party::lobby::{self, LEAVE, NEXT, START};
use crate::party::roster::Guest;
use crate::quiz::Labels;
use crate::quiz::card::{Card, Look, Mark, stage};
use crate::shell::theme;
use crate::shell::view::page;

const LOGO: &str = "TRIVIA";
/// The rows above the question.
const HEADER: i32 = 4;
/// The size of the topic grid. More topics scroll.
const TOPIC_WIDTH: i32 = 70;
const TOPIC_ROWS: i32 = 3;
/// The seconds from which the timer is urgent.
const LAST_SECONDS: u32 = 5;

/// Draws the quiz for a seat, and returns how any question fits.
pub fn draw(canvas: &mut Canvas, quiz: &Quiz, seat: Seat) -> Extent {
    let Some(viewer) = quiz.roster.at(seat) else { return Extent::default() };
    let hints = hints(quiz, &viewer.state, quiz.roster.leads(seat));
    let mut page = page::draw(canvas, TITLE, &hints);
    match quiz.phase {
        Phase::Lobby => draw_lobby(&mut page, quiz),
        Phase::Asking | Phase::Reveal => {
            return stage(&mut page, LOGO, |stage| draw_question(stage, quiz, viewer));
        }
        Phase::Leaderboard => stage(&mut page, LOGO, |stage| draw_leaderboard(stage, quiz)),
        Phase::Podium => stage(&mut page, LOGO, |stage| draw_podium(stage, quiz)),
    }
    Extent::default()
}

/// The keys that work for a guest just now.
fn hints(quiz: &Quiz, attempt: &Attempt, leads: bool) -> Vec<Hint<'static>> {
    let mut hints = match quiz.phase {
        Phase::Asking if attempt.chosen.is_none() => {
            let question = &quiz.questions[quiz.shown];
            vec![Hint::new(Labels::fitting(question).range(question), "answer")]
        }
        Phase::Lobby if leads && quiz.menu.is_some() => vec![Hint::new("Arrows", "topic"), START],
        Phase::Lobby if leads => vec![START],
        Phase::Reveal | Phase::Leaderboard if leads => vec![NEXT],
        Phase::Podium if leads && quiz.ticks >= RISE_TICKS => {
            vec![Hint::new("Enter", "play again").presses(Key::Enter)]
        }
        _ => Vec::new(),
    };
    hints.push(LEAVE);
    hints
}

/// Draws the lobby, with the topic and any choice of others.
fn draw_lobby(page: &mut Canvas, quiz: &Quiz) {
    let rows = if quiz.menu.is_some() { 1 + TOPIC_ROWS } else { 1 };
    let mut spare = lobby::draw(page, LOGO, &quiz.roster, rows);
    let topic = quiz.setup.topics.name(quiz.topic);
    spare.text_centered(0, format_args!("Topic: {topic}"), theme::ACCENT);
    if let Some(menu) = &quiz.menu {
        let (left, rows) = ((spare.width() - TOPIC_WIDTH) / 2, spare.height() - 1);
        menu.draw(&mut spare.region(left, 1, TOPIC_WIDTH, rows), theme::NOTICE);
    }
}

/// Draws the question with the viewer's own answer, and at the reveal with the right one.
fn draw_question(canvas: &mut Canvas, quiz: &Quiz, viewer: &Guest<Attempt>) -> Extent {
    let (width, question) = (canvas.width(), &quiz.questions[quiz.shown]);
    let score = format_args!("{}: {}", viewer.name, viewer.score);
    let score = canvas.text_right(width, 0, score, theme::NOTICE);
    canvas.region(0, 0, score - 2, 1).text(0, 0, quiz.setup.topics.name(quiz.topic), theme::ACCENT);
    let (number, length) = (quiz.shown + 1, quiz.questions.len());
    canvas.text(0, 1, format_args!("Question {number} of {length}"), theme::TEXT);

    let Attempt { chosen, points, ref scroll } = viewer.state;
    let attempts = || quiz.roster.present().map(|guest| &guest.state);
    let present = attempts().count();
    let mut card =
        Card::new(question, Labels::fitting(question), Look::Tiles, |place| match chosen {
            _ if quiz.phase != Phase::Asking => Mark::revealed(question, chosen, place),
            None => Mark::Open,
            Some(chosen) if chosen == place => Mark::Selected,
            Some(_) => Mark::Passed,
        });
    if quiz.phase == Phase::Asking {
        let answered = attempts().filter(|attempt| attempt.chosen.is_some()).count();
        canvas.text_right(width, 1, format_args!("{answered} of {present} answered"), theme::TEXT);
        draw_timer(&mut canvas.region(0, 2, width, 1), quiz);
        if chosen.is_some() {
            card.text("Locked in. Waiting for the others.", theme::TEXT);
        }
    } else {
        let right = attempts().filter(|attempt| attempt.points > 0).count();
        canvas.text_right(width, 1, format_args!("{right} of {present} got it right"), theme::TEXT);
        canvas.region(0, 2, width, 1).fill('─', theme::FAINT);
        card.verdict(chosen);
        if chosen.is_none() {
            card.text("You gave no answer.", theme::TEXT);
        } else if points > 0 {
            card.text(format!("+{points} points"), theme::NOTICE);
        }
    }
    card.draw(&mut canvas.region(0, HEADER, width, canvas.height() - HEADER), scroll).extent
}

/// Draws the time left as a bar and in seconds.
fn draw_timer(row: &mut Canvas, quiz: &Quiz) {
    let left = quiz.time_limit.saturating_sub(quiz.ticks);
    let (seconds, width) = (left.div_ceil(TICKS_PER_SECOND), row.width());
    let style = if seconds <= LAST_SECONDS { theme::BAD } else { theme::FRAME };
    ui::bar(&mut row.region(0, 0, width - 6, 1), left, quiz.time_limit, style);
    row.text_right(width, 0, format_args!("{seconds} s"), style.bold());
}

/// Draws the scores so far, with what the last question added.
fn draw_leaderboard(canvas: &mut Canvas, quiz: &Quiz) {
    let (number, length) = (quiz.shown + 1, quiz.questions.len());
    canvas.text_centered(1, "Leaderboard", theme::NOTICE);
    canvas.text_centered(2, format_args!("after question {number} of {length}"), theme::TEXT);
    let mut below = canvas.region(0, HEADER, canvas.width(), canvas.height() - HEADER);
    leaderboard::table(&mut below, &quiz.roster, |attempt| match attempt.points {
        0 => String::new(),
        points => format!("+{points}"),
    });
}

/// Draws the podium over the final scores.
fn draw_podium(canvas: &mut Canvas, quiz: &Quiz) {
    let (width, top) = (canvas.width(), PODIUM_HEIGHT + 3);
    canvas.text_centered(0, "Final scores", theme::NOTICE);
    leaderboard::podium(&mut canvas.region(0, 2, width, PODIUM_HEIGHT), &quiz.roster, quiz.ticks);
    let mut below = canvas.region(0, top, width, canvas.height() - top);
    leaderboard::table(&mut below, &quiz.roster, |_| String::new());
}
