//! How a hosted quiz looks from one seat.

use arcade::ui::{self, Extent};
use arcade::{Canvas, Style, TICKS_PER_SECOND};

use super::quiz::{Phase, Quiz};
use super::tally;
use crate::party::roster::Guest;
use crate::party::view::{Viewer, leaderboard};
use crate::quiz::Labels;
use crate::quiz::card::{self, Card, Look, Mark};
use crate::shell::theme::{self, Role};
use crate::shell::view::{logo, text};

pub const TITLE: &str = "Trivia";
/// The ticks from one look of the timer to the next. Every guest's screen is drawn for each.
pub const TIMER_STEP: u32 = TICKS_PER_SECOND / 4;
/// The seconds from which the timer is urgent.
const LAST_SECONDS: u32 = 5;
/// The rows from which there is one for the topic and the score.
const ROOMY: i32 = 18;

/// Draws the quiz, and returns how any question fits.
pub fn draw(canvas: &mut Canvas, viewer: &Viewer, quiz: &Quiz, topic: &str) -> Extent {
    let mut body = viewer.page(canvas, TITLE);
    match quiz.phase {
        Phase::Leaderboard => {
            let heading =
                format!("Leaderboard after {} of {}", quiz.shown + 1, quiz.questions.len());
            leaderboard::draw(&mut body, viewer, &heading, |guest| match quiz.answer_of(guest) {
                Some(answer) if answer.is_right() => format!("+{}", answer.points),
                _ => String::new(),
            });
            Extent::default()
        }
        Phase::Void => {
            let words = format!("Question {} is void. It counts for nobody.", quiz.shown + 1);
            text::centered(&mut logo::above(&mut body, "VOID", 2), &words, theme::NOTICE);
            Extent::default()
        }
        _ => card::stage(&mut body, |canvas| draw_question(canvas, viewer, quiz, topic)),
    }
}

/// How many have answered, or got it right, out of how many.
fn count(viewer: &Viewer, quiz: &Quiz) -> String {
    let turnout = quiz.turnout(viewer.roster);
    let answers = turnout.iter().flatten();
    let (count, what) = match quiz.phase {
        Phase::Asking => (answers.count(), "answered"),
        _ => (answers.filter(|answer| answer.is_right()).count(), "got it right"),
    };
    format!("{count} of {} {what}", turnout.len())
}

/// Draws the question with the viewer's own answer, and at the reveal with the right one.
fn draw_question(canvas: &mut Canvas, viewer: &Viewer, quiz: &Quiz, topic: &str) -> Extent {
    let top = draw_header(canvas, viewer, quiz, topic);
    let mut below = canvas.region(0, top, canvas.width(), canvas.height() - top);
    let question = quiz.question();
    let answer = viewer.guest.and_then(|guest| quiz.answer_of(guest));
    let chosen = answer.map(|answer| answer.chosen);
    let is_asking = quiz.phase == Phase::Asking;
    if viewer.guest.is_none() && !is_asking {
        return tally::draw(&mut below, question, &quiz.turnout(viewer.roster), viewer.scroll);
    }
    let mut card =
        Card::new(question, Labels::fitting(question), Look::Tiles, |place| match chosen {
            _ if !is_asking => Mark::revealed(question, chosen, place),
            Some(chosen) if chosen == place => Mark::Selected,
            None if !viewer.is_paused || viewer.guest.is_none() => Mark::Open,
            _ => Mark::Waiting,
        });
    if !is_asking {
        card.verdict(chosen);
    } else if chosen.is_some() {
        card.text("Locked in. Waiting for the others.", theme::TEXT);
    }
    card.draw(&mut below, viewer.scroll).extent
}

/// Draws what is above the question, and returns the rows that it took.
fn draw_header(canvas: &mut Canvas, viewer: &Viewer, quiz: &Quiz, topic: &str) -> i32 {
    let width = canvas.width();
    let spare = i32::from(canvas.height() >= ROOMY);
    if spare > 0 {
        let score = viewer.guest.map(|guest| format!("{}: {}", guest.name, guest.score));
        text::labelled(
            canvas,
            0,
            (topic, theme::ACCENT),
            (&score.unwrap_or_default(), theme::NOTICE),
        );
    }
    let number = format!("Question {} of {}", quiz.shown + 1, quiz.questions.len());
    let has_mistyped =
        |guest: &Guest| quiz.mistyped.contains(&guest.seat) && quiz.answer_of(guest).is_none();
    let keys = Labels::fitting(quiz.question()).range(quiz.question());
    let advice = format!(" Answer with {keys} ");
    let label = match viewer.guest.is_some_and(has_mistyped) {
        true => (advice.as_str(), Role::Notice.filled().bold()),
        false => (number.as_str(), theme::TEXT),
    };
    text::labelled(canvas, spare, label, (&count(viewer, quiz), theme::TEXT));

    let mut row = canvas.region(0, spare + 1, width, 1);
    match (quiz.phase, viewer.guest.map(|guest| quiz.answer_of(guest))) {
        (Phase::Asking, _) => draw_timer(&mut row, quiz, viewer.is_paused),
        (_, None) => row.fill('─', theme::FRAME),
        (_, Some(None)) => draw_banner(&mut row, "You gave no answer", Role::Notice.filled()),
        (_, Some(Some(answer))) if answer.is_right() => {
            draw_banner(&mut row, &format!("+{} points", answer.points), Role::Good.filled());
        }
        (_, Some(Some(_))) => draw_banner(&mut row, "No points", Role::Bad.filled()),
    }
    2 + 2 * spare
}

/// Fills a row, with some words in its middle.
fn draw_banner(row: &mut Canvas, words: &str, style: Style) {
    row.fill(' ', style);
    row.text_centered(0, words, style.bold());
}

/// Draws the time left as a bar and in seconds.
fn draw_timer(row: &mut Canvas, quiz: &Quiz, is_paused: bool) {
    let left = quiz.time_limit().saturating_sub(quiz.ticks / TIMER_STEP * TIMER_STEP);
    let seconds = left.div_ceil(TICKS_PER_SECOND);
    let role = if seconds <= LAST_SECONDS { Role::Bad } else { Role::Accent };
    let width = row.width();
    if is_paused {
        return draw_banner(row, &format!("Paused, with {seconds} s left"), Role::Notice.filled());
    }
    let label = row.text_right(width, 0, format_args!("{seconds:>4} s"), role.text().bold());
    ui::bar(&mut row.region(0, 0, label, 1), left, quiz.time_limit(), role.text());
}
