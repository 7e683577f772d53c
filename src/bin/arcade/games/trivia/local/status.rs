//! The two rows over a question.

use arcade::{Canvas, TICKS_PER_SECOND, ui};

use crate::games::trivia::overdrive::{self, Overdrive, SECONDS_LOST, SECONDS_WON, START_SECONDS};
use crate::games::trivia::rules::Round;
use crate::games::trivia::view;
use crate::shell::theme;
use crate::shell::view::text;

/// The seconds from which the clock is urgent.
const LAST_SECONDS: u32 = 10;
/// The fewest right answers in a row that are worth a mention.
const LEAST_STREAK: usize = 2;

/// Draws how a round stands while the question at a place is on screen.
pub fn draw(canvas: &mut Canvas, round: &Round, place: usize) {
    let width = canvas.width();
    let streak = round.streak();
    let (left, middle, right) = match round.overdrive() {
        Some(overdrive) => {
            let verdict = round.answers().nth(place).map(|answer| answer.is_right());
            draw_clock(&mut canvas.region(0, 1, width, 1), overdrive, verdict);
            let streak = format!("Streak {streak}: x{}", overdrive::multiplier(streak));
            (format!("Question {}", place + 1), streak, format!("Points: {}", overdrive.points))
        }
        None => {
            view::draw_track(&mut canvas.region(0, 1, width, 1), round);
            let needed = round.target().saturating_sub(round.score());
            let to_come = round.questions().len() - round.answers().len();
            let middle = match streak {
                LEAST_STREAK.. => format!("Streak {streak}"),
                _ if (1..=to_come).contains(&needed) => format!("{needed} to win"),
                _ => String::new(),
            };
            let left = format!("Question {} of {}", place + 1, round.questions().len());
            (left, middle, format!("Score: {}", round.score()))
        }
    };
    let start = canvas.text(0, 0, left, theme::TEXT) + 1;
    let end = canvas.text_right(width, 0, right, theme::NOTICE) - 1;
    let style = if streak >= LEAST_STREAK { theme::GOOD } else { theme::FAINT };
    canvas.region(start, 0, end - start, 1).text_centered(
        0,
        text::shortened(&middle, end - start),
        style,
    );
}

/// Draws the time left as a bar and in seconds, with what a verdict has just done to it.
fn draw_clock(row: &mut Canvas, overdrive: Overdrive, verdict: Option<bool>) {
    let seconds = overdrive.ticks_left.div_ceil(TICKS_PER_SECOND);
    let width = row.width();
    let style = if seconds <= LAST_SECONDS { theme::BAD } else { theme::ACCENT };
    let full = START_SECONDS * TICKS_PER_SECOND;
    ui::bar(&mut row.region(0, 0, width - 10, 1), overdrive.ticks_left, full, style);
    row.text_right(width, 0, format_args!("{seconds} s"), style);
    match verdict {
        Some(true) => row.text(width - 9, 0, format_args!("+{SECONDS_WON}"), theme::GOOD),
        Some(false) => row.text(width - 9, 0, format_args!("-{SECONDS_LOST}"), theme::BAD),
        None => 0,
    };
}
