//! The rows over a question.

use arcade::ui::Form;
use arcade::{Canvas, TICKS_PER_SECOND, ui};

use crate::games::trivia::overdrive::{self, Overdrive, SECONDS_LOST, SECONDS_WON};
use crate::games::trivia::rules::Round;
use crate::games::trivia::view;
use crate::quiz::Lighting;
use crate::shell::theme::{self, Role};
use crate::shell::view::text;

/// The seconds from which the clock is urgent.
const LAST_SECONDS: u32 = 10;
/// The fewest right answers in a row that are worth a mention.
const LEAST_STREAK: usize = 2;

/// The streak whose band fills the row.
const FULL_STREAK: i32 = 12;
/// The seconds that a full bar stands for, until the clock has held more.
const BAR_SECONDS: u32 = 90;

/// The lighting of a round, which changes at each three right answers in a row.
pub fn lighting(round: &Round) -> Lighting {
    Lighting::after(overdrive::multiplier(round.streak()) - 1)
}

/// Draws a streak as a band that grows from the middle of a row.
pub fn draw_streak(row: &mut Canvas, round: &Round) {
    let streak = round.streak();
    if streak < LEAST_STREAK {
        return;
    }
    let words = match round.overdrive() {
        Some(_) => format!(" {streak} in a row! Points x{} ", overdrive::multiplier(streak)),
        None => format!(" {streak} in a row! "),
    };
    let room = (row.width() - words.len() as i32).max(0) / 2;
    let arrows = (room * (streak as i32).min(FULL_STREAK) / FULL_STREAK) as usize;
    let band = format!("{}{words}{}", ">".repeat(arrows), "<".repeat(arrows));
    row.text_centered(0, band, Role::Notice.filled());
}

/// How a round stands while the question at a place is on screen: the question's number, the streak
/// or what is needed to win, and the score.
fn standing(round: &Round, place: usize) -> [String; 3] {
    let streak = round.streak();
    if let Some(overdrive) = round.overdrive() {
        let streak = format!("Streak {streak}: x{}", overdrive::multiplier(streak));
        return [
            format!("Question {}", place + 1),
            streak,
            format!("Points: {}", overdrive.points),
        ];
    }
    let needed = round.target().saturating_sub(round.score());
    let to_come = round.questions().len() - round.answers().len();
    let middle = match streak {
        LEAST_STREAK.. => format!("Streak {streak}"),
        _ if (1..=to_come).contains(&needed) => format!("{needed} to win"),
        _ => String::new(),
    };
    let number = format!("Question {} of {}", place + 1, round.questions().len());
    [number, middle, format!("Score: {}", round.score())]
}

/// Adds how a round stands to a form, for a browser, which shows nothing else.
pub fn add(form: &mut Form, round: &Round, place: usize) {
    let [number, middle, score] = standing(round, place);
    form.status(&number, &score, theme::TEXT);
    let Some(overdrive) = round.overdrive() else {
        let share = round.answers().len() as f32 / round.questions().len() as f32;
        form.bar(share, &middle, theme::ACCENT);
        return;
    };
    let seconds = overdrive.ticks_left.div_ceil(TICKS_PER_SECOND);
    let full = (overdrive.peak_ticks / TICKS_PER_SECOND).max(BAR_SECONDS);
    let style = if seconds <= LAST_SECONDS { theme::BAD } else { theme::ACCENT };
    form.bar(seconds as f32 / full as f32, &format!("{middle}   {seconds} s"), style);
}

/// Draws how a round stands, in two rows.
pub fn draw(canvas: &mut Canvas, round: &Round, place: usize) {
    let width = canvas.width();
    let streak = round.streak();
    let [left, middle, right] = standing(round, place);
    let mut second_row = canvas.region(0, 1, width, 1);
    match round.overdrive() {
        Some(overdrive) => {
            let verdict = round.answers().nth(place).map(|answer| answer.is_right);
            draw_clock(&mut second_row, overdrive, verdict);
        }
        None => view::draw_track(&mut second_row, round),
    }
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
    let full = overdrive.peak_ticks.max(BAR_SECONDS * TICKS_PER_SECOND);
    let bar_width = width - 10;
    let columns = |ticks: u32| (u64::from(ticks) * bar_width as u64).div_ceil(full.into()) as i32;
    ui::bar(&mut row.region(0, 0, bar_width, 1), overdrive.ticks_left, full, style);
    row.text_right(width, 0, format_args!("{seconds} s"), style);
    let Some(is_right) = verdict else { return };
    // The piece that was won is the bar's end, and the piece that was lost lies just past it.
    let (sign, change, role) =
        if is_right { ('+', SECONDS_WON, Role::Good) } else { ('-', SECONDS_LOST, Role::Bad) };
    let length = columns(change * TICKS_PER_SECOND);
    let start = columns(overdrive.ticks_left) - if is_right { length } else { 0 };
    row.region(0, 0, bar_width, 1).region(start, 0, length, 1).fill(sign, role.filled());
    row.text(width - 9, 0, format_args!("{sign}{change}"), role.text().bold());
}
