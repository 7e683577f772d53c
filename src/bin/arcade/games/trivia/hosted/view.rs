//! How a hosted quiz looks from one seat.

use arcade::ui::{self, Extent};
use arcade::{Canvas, Style, TICKS_PER_SECOND};

use super::quiz::{Phase, Quiz};
use super::tally;
use crate::party::view::{Viewer, leaderboard};
use crate::quiz::Labels;
use crate::quiz::card::{self, Card, Look, Mark};
use crate::shell::theme::{self, Role};
use crate::shell::view::logo;
use crate::shell::view::{page, text};

/// The most rows of a large figure.
const MAX_FIGURE_ROWS: i32 = 8;
pub const TITLE: &str = "Trivia";
/// The ticks from one look of the timer to the next. Every guest's screen is drawn for each.
pub const TIMER_STEP: u32 = TICKS_PER_SECOND / 4;
/// The seconds from which the timer is urgent.
const LAST_SECONDS: u32 = 5;
/// The rows from which there is one for the topic and the score, and from which the host's screen
/// has large figures.
const ROOMY: i32 = 18;
const LARGE: i32 = 30;
/// The most columns of the host's screen.
const HOST_WIDTH: i32 = 150;

/// Draws the quiz, and returns how any question fits.
pub fn draw(canvas: &mut Canvas, viewer: &Viewer, quiz: &Quiz, topic: &str) -> Extent {
    let mut body = viewer.page(canvas, TITLE);
    let question = |canvas: &mut Canvas| draw_question(canvas, viewer, quiz, topic);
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
        _ if viewer.guest.is_none() && body.height() >= LARGE => {
            let mut column = page::column(&mut body, HOST_WIDTH);
            let (width, height) = (column.width(), column.height());
            let top = draw_figures(&mut column.region(0, 0, width, height / 4), viewer, quiz);
            question(&mut column.region(0, top, width, height - top))
        }
        _ => card::stage(&mut body, question),
    }
}

/// How many have answered, or got it right, out of how many, and which of the two it is.
fn count(viewer: &Viewer, quiz: &Quiz) -> (String, &'static str) {
    let turnout = quiz.turnout(viewer.roster);
    let answers = turnout.iter().flatten();
    let (count, what) = match quiz.phase {
        Phase::Asking => (answers.count(), "answered"),
        _ => (answers.filter(|answer| answer.is_right()).count(), "got it right"),
    };
    (format!("{count} of {}", turnout.len()), what)
}

/// The ticks left as the timer shows them, the seconds, and their role.
fn time_left(quiz: &Quiz) -> (u32, u32, Role) {
    let left = quiz.time_limit().saturating_sub(quiz.ticks / TIMER_STEP * TIMER_STEP);
    let seconds = left.div_ceil(TICKS_PER_SECOND);
    (left, seconds, if seconds <= LAST_SECONDS { Role::Bad } else { Role::Accent })
}

/// Draws the seconds and the count in large figures, and returns the rows that they took.
fn draw_figures(canvas: &mut Canvas, viewer: &Viewer, quiz: &Quiz) -> i32 {
    let (count, what) = count(viewer, quiz);
    let (_, seconds, role) = time_left(quiz);
    let time = (seconds.to_string(), if viewer.is_paused { "paused" } else { "seconds" }, role);
    let figures = match quiz.phase {
        Phase::Asking => vec![time, (count, what, Role::Notice)],
        _ => vec![(count, what, Role::Good)],
    };
    let each = canvas.width() / figures.len() as i32;
    // One size serves for every figure, so that nothing moves as they change.
    let max_rows = (canvas.height() - 3).min(MAX_FIGURE_ROWS);
    let rows = logo::height(&canvas.region(0, 0, canvas.width() / 2, 1), "00/00", max_rows);
    if rows == 0 {
        return 0;
    }
    for (x, (figure, label, role)) in (0..).step_by(each as usize).zip(&figures) {
        logo::draw_in(&mut canvas.region(x, 1, each, rows), &figure.replace(" of ", "/"), |_| {
            *role
        });
        canvas.region(x, 1, each, rows + 1).text_centered(rows, label, theme::TEXT);
    }
    rows + 3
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
    let (count, what) = count(viewer, quiz);
    text::labelled(
        canvas,
        spare,
        (&number, theme::TEXT),
        (&format!("{count} {what}"), theme::TEXT),
    );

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
    let (left, seconds, role) = time_left(quiz);
    let width = row.width();
    if is_paused {
        return draw_banner(row, &format!("Paused, with {seconds} s left"), Role::Notice.filled());
    }
    let label = row.text_right(width, 0, format_args!("{seconds:>4} s"), role.text().bold());
    ui::bar(&mut row.region(0, 0, label, 1), left, quiz.time_limit(), role.text());
}
